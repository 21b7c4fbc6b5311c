<!-- The team's guidelines as they were typed, with Markdown's headings set off. -->
<script lang="ts">
  import { team } from '../team.svelte.ts';

  const parts = $derived((team.role?.guidelines ?? '').split(/^#{1,6}[ \t]+(.*)$/m).map((part) => part.trim()));
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, which the keyboard must reach) -->
<section aria-label="Guidelines" tabindex="0">
  {#each parts as part, at (at)}
    {#if part && at % 2 === 1}<h2>{part}</h2>{:else if part}<p>{part}</p>{/if}
  {/each}
</section>

<style>
  section {
    display: grid;
    flex: 1 1 0;
    align-content: start;
    gap: var(--space-2);
    padding: var(--space-3);
    overflow-y: auto;
  }

  p {
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
</style>
