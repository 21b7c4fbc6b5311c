<script lang="ts">
  import { notices } from './notices.svelte.ts';

  /** As a popover it stands above an open dialog too. */
  const raise = (element: HTMLElement): void => element.showPopover();
</script>

{#key notices.current}
  {#if notices.current}
    <p popover="manual" role="alert" class={notices.current.kind} {@attach raise}>{notices.current.text}</p>
  {/if}
{/key}

<style>
  p {
    inset: auto 0 190px;
    max-width: 640px;
    margin: 0 auto;
    padding: var(--space-2) var(--space-4);
    border: 0;
    border-radius: var(--radius);
    background: var(--ink);
    color: var(--surface);
    box-shadow: var(--shadow);
    overflow-wrap: anywhere;
    pointer-events: none;
  }

  .error {
    background: var(--danger);
  }
</style>
