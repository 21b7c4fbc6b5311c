<!-- A form that says what to learn from, beside a section with the results. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
</script>

<div class="columns">{@render children()}</div>

<style>
  .columns {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 640px) minmax(280px, 1fr);
    min-height: 0;
  }

  .columns > :global(*) {
    display: flex;
    flex-direction: column;
    gap: var(--space-5);
    padding: var(--space-4);
    overflow-y: auto;
  }

  .columns > :global(section) {
    border-left: 1px solid var(--border);
  }

  .columns :global {
    fieldset {
      display: grid;
      gap: var(--space-2);
      margin: 0;
      padding: 0;
      border: 0;
    }

    legend {
      padding: 0 0 var(--space-2);
      font-weight: 600;
    }

    :is(td, th):first-child {
      padding-left: 0;
    }

    .number {
      text-align: right;
    }

    article {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: var(--space-2);
      max-width: 520px;
    }

    h2 {
      font-size: var(--text);
    }
  }
</style>
