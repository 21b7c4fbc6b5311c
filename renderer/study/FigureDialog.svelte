<!-- The open sentence's tree and graphs in one figure, to save. -->
<script lang="ts">
  import { drawDependencies } from '../../core/draw/graph/dependencies.ts';
  import { drawJointly } from '../../core/draw/graph/joint.ts';
  import { drawLayered } from '../../core/draw/graph/layered.ts';
  import type { Scene } from '../../core/draw/scene.ts';
  import { graphKinds, isBilexical } from '../../core/graph/graph.ts';
  import Drawing from '../drawing/Drawing.svelte';
  import { comparison, reentranciesShown } from '../graph/comparison.svelte.ts';
  import { workerLayout } from '../graph/layout.ts';
  import { Answer } from '../ui/answer.svelte.ts';
  import Dialog from '../ui/Dialog.svelte';

  const { onclose }: { onclose(): void } = $props();
  const figure = new Answer<Scene>();
  const { clauses } = $derived(comparison);

  $effect(() => {
    const graphs = graphKinds.flatMap((kind) => comparison.views[kind].graph ?? []);
    const options = { hideReentrancies: !reentranciesShown.value, folded: comparison.views.amr.folded };
    if (!clauses) return;
    void figure.take(
      drawJointly(clauses, graphs, async (picture) =>
        isBilexical(picture) ? drawDependencies(picture) : drawLayered(picture, workerLayout(), options),
      ),
    );
  });
</script>

<Dialog title="Tree and graphs in one figure" width={1100} {onclose}>
  <div class="figure">
    {#if figure.fault}
      <p class="empty danger" role="alert">{figure.fault}</p>
    {:else if figure.value}
      <Drawing scene={figure.value} name="{clauses?.item.id}-figure" label="Tree and graphs" least={0.1} />
    {/if}
  </div>
</Dialog>

<style>
  .figure {
    display: flex;
    height: 76vh;
  }
</style>
