<script lang="ts">
  import { comparison } from '../graph/comparison.svelte.ts';
  import FigureDialog from './FigureDialog.svelte';

  let open = $state(false);
  const { amr, sdg } = comparison.views;
</script>

<button
  class="quiet"
  title="The tree and the graphs in one picture"
  disabled={!comparison.clauses || !(amr.graph ?? sdg.graph)}
  onclick={() => (open = true)}
>
  Figure…
</button>
{#if open}<FigureDialog onclose={() => (open = false)} />{/if}
