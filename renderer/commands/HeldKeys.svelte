<script lang="ts">
  import { keyLabel } from './command.ts';
  import { heldKeys } from './held-keys.svelte.ts';

  const shown = 12;
</script>

{#if heldKeys.keys.length > 0}
  <p class="row" role="status" aria-label="Held keys">
    Held for the next item:
    {#if heldKeys.keys.length > shown}…{/if}
    {#each heldKeys.keys.slice(-shown) as { key, shiftKey }, at (at)}
      <kbd>{keyLabel(`${shiftKey ? 'Shift+' : ''}${key === ' ' ? 'Space' : key}`)}</kbd>
    {/each}
    <span class="muted">Esc drops them.</span>
  </p>
{/if}

<style>
  p {
    position: fixed;
    bottom: 40px;
    left: 50%;
    z-index: 2;
    gap: var(--space-1);
    padding: var(--space-2) var(--space-4);
    border: 1px solid var(--caution);
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: var(--shadow);
    white-space: nowrap;
    translate: -50%;
    /* An item that comes at once is not worth a word. */
    animation: wait 0.25s;
  }

  @keyframes wait {
    from,
    to {
      opacity: 0;
    }
  }
</style>
