<!-- Which layers are compared and adjudicated. -->
<script lang="ts">
  import { counted } from '../../core/text/count.ts';
  import { app } from '../app/app.svelte.ts';
  import Dialog from '../ui/Dialog.svelte';
  import Checklist from './Checklist.svelte';
  import { team } from './team.svelte.ts';

  const { usual }: { usual: readonly string[] } = $props();
  let chosen = $state.raw<string[]>();
  const current = $derived(team.layers ?? usual);

  function choose(layers: string[] | undefined): void {
    [team.layers, chosen] = [layers, undefined];
  }
</script>

<button class="quiet" title={current.join(', ')} onclick={() => (chosen = [...current])}>
  {current.length > 0 ? counted(current.length, 'layer') : 'Choose layers'}…
</button>
{#if chosen}
  <Dialog title="Layers to compare" onclose={() => (chosen = undefined)} onsubmit={() => choose(chosen)}>
    <Checklist legend="Layers" names={app.project?.layers.map(({ name }) => name) ?? []} bind:chosen />
    {#snippet footer()}
      <button type="button" onclick={() => choose(undefined)}>Every person's</button>
      <button class="primary">Compare these</button>
    {/snippet}
  </Dialog>
{/if}
