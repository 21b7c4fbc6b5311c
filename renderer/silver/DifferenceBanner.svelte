<script lang="ts">
  import { procedures } from '../../core/silver/index.ts';
  import { clauseEditor as editor } from '../clauses/editor.svelte.ts';
  import { silver } from './silver.svelte.ts';
</script>

{#if silver.differences.length > 0}
  <div class="bar" role="group" aria-label="Differences between the silver layers">
    <span class="muted">Silver differs ({procedures.join(' / ')})</span>
    {#each silver.differences as { token, readings } (token)}
      <button class="quiet" title="Move the cursor there" onclick={() => editor.moveTo(token)}>
        <b>{editor.words[token]}</b>
        {readings.join(' / ')}
      </button>
    {/each}
  </div>
{/if}

<style>
  .bar {
    min-height: 30px;
    overflow-x: auto;
    font-size: var(--text-small);
    white-space: nowrap;
  }

  button {
    min-height: 24px;
  }

  b {
    padding: 0 var(--space-1);
    border: 1.5px dashed var(--caution);
    border-radius: 4px;
    font-weight: 600;
  }
</style>
