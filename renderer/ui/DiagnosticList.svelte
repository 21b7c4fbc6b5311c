<script lang="ts">
  import type { Diagnostics } from '../../core/api/files.ts';
  import { fileNameOf } from '../../core/formats/source.ts';
  import { counted } from '../../core/text/count.ts';

  const { diagnostics }: { diagnostics: Diagnostics } = $props();
  const { shown, errors, warnings } = $derived(diagnostics);
</script>

{#if shown.length > 0}
  <section>
    <h3>
      {[errors > 0 && `${counted(errors, 'error')} (left out)`, warnings > 0 && counted(warnings, 'warning')]
        .filter(Boolean)
        .join(', ')}
      {errors + warnings > shown.length ? `· the first ${shown.length}` : ''}
    </h3>
    <div role="log" aria-label="Diagnostics">
      {#each shown as { severity, file, line, message }, at (at)}
        <p>
          <strong class={severity}>{severity}</strong>
          {#if file}<span class="muted">{fileNameOf(file)}{line ? `:${line}` : ''}</span>{/if}
          {message}
        </p>
      {/each}
    </div>
  </section>
{/if}

<style>
  div {
    max-height: 104px;
    margin-top: var(--space-1);
    overflow-y: auto;
    font-size: var(--text-small);
    overflow-wrap: anywhere;
  }

  .error {
    color: var(--danger);
  }

  .warning {
    color: var(--caution);
  }
</style>
