<!-- A scrolling column of sections. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, which the keyboard must reach) -->
<div class="page" tabindex="0">{@render children()}</div>

<style>
  .page {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1160px);
    align-content: start;
    gap: var(--space-5);
    padding: var(--space-4) var(--space-5) var(--space-5);
    overflow: auto;
  }

  .page > :global(section) {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: start;
    gap: var(--space-3);
  }

  .page > :global(section > p) {
    max-width: 760px;
    overflow-wrap: anywhere;
  }
</style>
