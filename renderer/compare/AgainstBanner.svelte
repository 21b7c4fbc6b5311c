<!-- Names the layer that the tree is set against, explains the red marks, and walks through them. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { describeMistake } from '../../core/compare/marks.ts';
  import { counted } from '../../core/text/count.ts';
  import { session } from '../annotate/session.svelte.ts';
  import CommandButton from '../commands/CommandButton.svelte';
  import { against } from './against.svelte.ts';

  const { layer, reference, mistakes, current } = $derived(against);
  const name = $derived(reference?.layer ?? layer ?? '');
  const layers = $derived(new Set([...session.versions.map((version) => version.layer), name]));
  const said = $derived.by(() => {
    if (!reference) return `${name} has no tree here.`;
    if (reference === session.shown) return 'This is that tree. Show another tab, or edit this one.';
    if (mistakes.length === 0) return 'No differences.';
    if (current < 0) return counted(mistakes.length, 'difference');
    return `${current + 1} of ${mistakes.length} · ${describeMistake(mistakes[current], name)}`;
  });
</script>

{#if layer !== undefined}
  <div class="bar" role="group" aria-label="Differences from another layer">
    <label class="row">
      <span class="muted">Against</span>
      <select value={name} onchange={(event) => against.choose(event.currentTarget.value)}>
        {#each layers as own (own)}<option>{own}</option>{/each}
      </select>
    </label>
    <span class="spacer said" role="status" title={said}>{said}</span>
    {#if mistakes.length > 0}
      <span class="row legend muted"><span class="stroke"></span>wrong<span class="stroke dotted"></span>missed</span>
    {/if}
    <CommandButton id="next-difference" label="Next" />
    <CommandButton id="against" icon={X} />
  </div>
{/if}

<style>
  .bar {
    min-height: 32px;
    font-size: var(--text-small);
    white-space: nowrap;
  }

  .said {
    display: -webkit-box;
    min-width: 0;
    overflow: hidden;
    line-height: 15px;
    white-space: normal;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  select,
  .bar :global(button) {
    min-height: 24px;
  }

  select {
    max-width: 170px;
  }

  .legend {
    gap: var(--space-1);
  }

  .stroke {
    width: 16px;
    border-top: 2px solid var(--danger);
  }

  .dotted {
    margin-left: var(--space-2);
    border-top-style: dotted;
  }
</style>
