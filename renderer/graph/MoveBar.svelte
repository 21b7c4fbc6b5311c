<!-- Moves the selected node to another clause. -->
<script lang="ts">
  import { clausePaint, tintPaint } from '../../core/draw/palette.ts';
  import { clausesOf } from '../../core/hca/tree.ts';
  import { comparison } from './comparison.svelte.ts';
  import type { GraphView } from './graph-view.svelte.ts';

  const { view }: { view: GraphView } = $props();
  const node = $derived(view.selected === undefined ? undefined : view.graph?.nodes[view.selected]);
</script>

{#if node && view.placement && comparison.clauses}
  <div class="row move" role="group" aria-label="Move the node">
    <span class="clip"><b>{node.label}</b> <span class="muted">is in</span></span>
    {#each clausesOf(comparison.clauses.tree).keys() as clause (clause)}
      {const here = $derived(view.placement?.clauses[view.selected!] === clause)}
      <button
        aria-pressed={here}
        title="Move it to C{clause + 1}"
        style:color="var(--{clausePaint(clause)})"
        style:background-color={here ? `var(--${tintPaint(clause)})` : undefined}
        style:border-color={here ? 'currentColor' : undefined}
        onclick={() => view.move(view.selected!, clause)}
      >
        C{clause + 1}
      </button>
    {/each}
    {#if node.home !== undefined}
      <button class="quiet" title="Let the alignment decide" onclick={() => view.move(view.selected!, undefined)}>
        Reset
      </button>
    {/if}
  </div>
{:else if comparison.onScreen && view.kind === 'amr' && view.placement?.owners.some((clause) => clause > 0)}
  <p class="row move muted"><span class="clip">Drag a node to another clause; click a clause to fold it.</span></p>
{/if}

<style>
  .move {
    flex: none;
    flex-wrap: wrap;
    min-height: 33px;
    gap: var(--space-1);
    padding: var(--space-1) var(--space-3);
    border-top: 1px solid var(--border);
    font-size: var(--text-small);
  }

  button {
    min-height: 24px;
    font-weight: 600;
  }
</style>
