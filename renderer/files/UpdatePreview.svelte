<!-- What a corrected file would change, with the words that differ marked. -->
<script lang="ts">
  import { changesIn, describeUpdate, type UpdateSummary } from '../../core/project/updates.ts';
  import { markedChanges } from './marked-changes.ts';

  const { summary }: { summary: UpdateSummary } = $props();
  const more = $derived(changesIn(summary) - summary.counts.annotation - summary.changes.length);
</script>

<p role="status">
  {#if changesIn(summary) + summary.anticipated === 0}
    The file is as it was imported, so there is nothing to update.
  {:else}
    {describeUpdate(summary)}. {changesIn(summary) > 0 ? 'Their trees follow.' : 'No text would change.'}
  {/if}
</p>
{#if summary.changes.length > 0}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="changes" role="region" aria-label="Changes" tabindex="0">
    {#each summary.changes as { kind, item, before, after, worked }, at (at)}
      <span class="kind">{kind}</span>
      <span class="muted clip" title={item}>{item ?? ''}</span>
      <p class="text">
        {#each markedChanges(before, after) as { text, mark }, piece (piece)}
          {#if mark === 'removed'}<del>{text}</del>{:else if mark === 'added'}<ins>{text}</ins>{:else}{text}{/if}
        {/each}
        {#if worked.length > 0}<span class="muted worked">annotated in {worked.join(', ')}</span>{/if}
      </p>
    {/each}
    {#if more > 0}<p class="muted more">and {more.toLocaleString('en')} more</p>{/if}
  </div>
{/if}

<style>
  .changes {
    display: grid;
    grid-template-columns: auto fit-content(160px) 1fr;
    align-items: baseline;
    gap: var(--space-2) var(--space-3);
    max-height: 42vh;
    padding: var(--space-3);
    overflow-y: auto;
    border: 1px solid var(--border);
    border-radius: var(--radius);
  }

  .kind {
    font-size: var(--text-small);
    font-weight: 600;
    text-transform: capitalize;
  }

  .text {
    overflow-wrap: anywhere;
  }

  .worked {
    margin-left: var(--space-2);
    font-size: var(--text-small);
    white-space: nowrap;
  }

  .more {
    grid-column: 1 / -1;
  }
</style>
