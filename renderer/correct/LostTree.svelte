<!-- A tree or a graph that does not fit the corrected text, over the text that it was made on. -->
<script lang="ts">
  import type { LostTree } from '../../core/api/corrections.ts';
  import { drawPicture } from '../../core/draw/graph/views.ts';
  import { pictureOf } from '../../core/draw/graph/picture.ts';
  import type { Graph } from '../../core/graph/graph.ts';
  import { editorOf } from '../annotate/editing.svelte.ts';
  import Drawing from '../drawing/Drawing.svelte';

  const { lost }: { lost: LostTree } = $props();
  let width = $state(800);
  const scene = $derived(
    editorOf(lost.task)?.draw(lost.item, lost.tree, width).scene ??
      drawPicture(pictureOf(lost.tree as Graph, undefined)),
  );
</script>

<div bind:clientWidth={width}>
  <p class="clip muted">Made on: {lost.item.text.slice(0, 400)}</p>
  {#await scene then drawn}
    <Drawing scene={drawn} name="{lost.item.id}-{lost.layer}" label="The tree on its earlier text" />
  {/await}
</div>

<style>
  div {
    display: flex;
    flex-direction: column;
    height: min(240px, 30vh);
    border-bottom: 1px solid var(--border);
  }

  p {
    flex: none;
    padding: var(--space-1) var(--space-3);
  }
</style>
