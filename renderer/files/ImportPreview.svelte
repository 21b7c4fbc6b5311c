<script lang="ts">
  import FileText from '@lucide/svelte/icons/file-text';
  import { drawClauseTree } from '../../core/draw/clause-tree.ts';
  import type { Entry } from '../../core/formats/format.ts';
  import { fileNameOf } from '../../core/formats/source.ts';
  import { features } from '../app/feature.ts';
  import Drawing from '../drawing/Drawing.svelte';

  const { entries }: { entries: readonly Entry[] } = $props();
  const shownCharacters = 3_000;
  let chosen = $state(0);
  const entry = $derived(entries[Math.min(chosen, entries.length - 1)]);
  const several = $derived(entries.some(({ file }) => file !== entries[0].file));
  const mixed = $derived(entries.some(({ item }) => item.kind !== entries[0].item.kind));
  const Special = $derived(entry && features.find(({ preview }) => preview?.applies(entry))?.preview?.component);
</script>

<div class="preview">
  {#if entry}
    <div class="records">
      {#each entries as other, at (at)}
        {#if several && other.file !== entries[at - 1]?.file}
          <p class="muted clip file" title={other.file}>{fileNameOf(other.file ?? '')}</p>
        {/if}
        <button type="button" class="quiet" aria-pressed={other === entry} onclick={() => (chosen = at)}>
          {#if mixed && other.item.kind === 'document'}<FileText size={14} aria-label="Document" role="img" />{/if}
          <span class="clip">{other.item.text.slice(0, 200)}</span>
        </button>
      {/each}
    </div>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <div class="record" tabindex="0" role="group" aria-label="The chosen record">
      {#if Special}
        <Special {entry} />
      {:else if entry.trees.clauses}
        <Drawing
          scene={drawClauseTree(entry.item, entry.trees.clauses)}
          name={entry.item.id}
          label="Clause tree"
          tools={false}
        />
      {:else}
        <h3>{entry.item.id}</h3>
        {#if entry.item.tokens.length > 0}
          <p>
            {#each entry.item.tokens.slice(0, 300) as span, at (at)}<span>{entry.item.text.slice(...span)}</span>{/each}
          </p>
        {:else}
          {#each entry.item.text.slice(0, shownCharacters).split('\n') as paragraph, at (at)}<p>{paragraph}</p>{/each}
          {#if entry.item.text.length > shownCharacters}<p class="muted">…</p>{/if}
        {/if}
        {#each entry.analyses as { source }, at (at)}<pre>{source.slice(0, 3000)}</pre>{/each}
      {/if}
    </div>
  {:else}
    <p class="empty">No record can be read with these settings.</p>
  {/if}
</div>

<style>
  .preview {
    display: flex;
    height: min(300px, 38vh);
    overflow: hidden;
    border: 1px solid var(--border);
    border-radius: var(--radius);
  }

  /* The layouts above it leave less room. */
  :global(fieldset) ~ .preview {
    height: clamp(120px, 100vh - 450px, 300px);
  }

  .records,
  .record {
    display: flex;
    flex-direction: column;
    overflow-y: auto;
  }

  .records {
    flex: none;
    width: 280px;
    padding: var(--space-1);
    border-right: 1px solid var(--border);
  }

  .records button > :global(svg) {
    flex: none;
  }

  .file {
    flex: none;
    padding: var(--space-1) var(--space-2) 0;
    font-size: var(--text-small);
  }

  .record {
    flex: 1;
    min-width: 0;
  }

  .record :is(h3, p, pre) {
    margin: var(--space-3) var(--space-3) 0;
  }

  pre {
    overflow-wrap: anywhere;
    white-space: pre-wrap;
    color: var(--muted);
    font-size: var(--text-small);
  }

  .record p span {
    display: inline-block;
    margin: 2px;
    padding: 0 var(--space-1);
    border-radius: 4px;
    background: var(--raised);
    font-size: var(--text-large);
  }
</style>
