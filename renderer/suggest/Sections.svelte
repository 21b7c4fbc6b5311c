<!-- A scrolling column of ruled sections. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
</script>

<div class="page">{@render children()}</div>

<style>
  .page {
    padding: 0 var(--space-4);
    overflow-y: auto;
  }

  .page > :global(section) {
    display: grid;
    gap: var(--space-3);
    max-width: 760px;
    padding: var(--space-4) 0;
  }

  .page > :global(section + section) {
    border-top: 1px solid var(--border);
  }

  .page :global(h2) {
    font-size: var(--text);
  }
</style>
