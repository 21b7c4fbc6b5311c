<script lang="ts">
  import type { Diagnostics } from '../../core/api/files.ts';
  import type { Diagnostic } from '../../core/formats/format.ts';
  import { fileNameOf } from '../../core/formats/source.ts';
  import { counted } from '../../core/text/count.ts';

  const { diagnostics }: { diagnostics: Diagnostics } = $props();
  const { kinds, errors, warnings } = $derived(diagnostics);
</script>

{#snippet said({ file, line, message }: Diagnostic)}
  {#if file}<span class="muted" title={file}>{fileNameOf(file)}{line ? `:${line}` : ''}</span>{/if}
  {message}
{/snippet}

{#if kinds.length > 0}
  <section>
    {#if errors + warnings > 0}
      <h3>
        {[errors > 0 && `${counted(errors, 'error')} (left out)`, warnings > 0 && counted(warnings, 'warning')]
          .filter(Boolean)
          .join(', ')}
      </h3>
    {/if}
    <div role="log" aria-label="Diagnostics">
      {#each kinds as { count, first } (first)}
        {const { severity } = $derived(first[0])}
        {#if count === 1}
          <p><strong class={severity}>{severity}</strong> {@render said(first[0])}</p>
        {:else}
          <details>
            <summary>
              <strong class={severity}>{counted(count, severity)}</strong> like {@render said(first[0])}
            </summary>
            {#each first.slice(1) as other, at (at)}<p>{@render said(other)}</p>{/each}
            {#if count > first.length}<p class="muted">and {(count - first.length).toLocaleString('en')} more</p>{/if}
          </details>
        {/if}
      {/each}
    </div>
  </section>
{/if}

<style>
  div {
    max-height: 132px;
    margin-top: var(--space-1);
    overflow-y: auto;
    font-size: var(--text-small);
    overflow-wrap: anywhere;
  }

  summary {
    cursor: pointer;
  }

  details p {
    margin-left: var(--space-4);
  }

  .error {
    color: var(--danger);
  }

  .warning {
    color: var(--caution);
  }
</style>
