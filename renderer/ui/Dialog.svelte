<!-- A modal dialog, open while it is mounted. Its first field takes the focus. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    width?: number;
    /** Without it, the dialog cannot be dismissed. */
    onclose?: () => void;
    /** Makes the content a form, sent by Enter or by a button of type submit. */
    onsubmit?: () => unknown;
    children: Snippet;
    footer?: Snippet;
  }
  const { title, width = 480, onclose, onsubmit, children, footer }: Props = $props();

  function open(dialog: HTMLDialogElement): void {
    dialog.showModal();
    (
      dialog.querySelector<HTMLElement>('[data-initial]') ??
      dialog.querySelector<HTMLElement>('input, textarea, .primary')
    )?.focus();
  }

  let sending = false;

  /** A second Enter does not send again what is still on its way. */
  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (sending) return;
    sending = true;
    try {
      await onsubmit?.();
    } finally {
      sending = false;
    }
  }

  /** It stays open until its owner unmounts it, who may have something to ask first. */
  function dismiss(event: Event & { currentTarget: HTMLDialogElement }): void {
    if (!event.currentTarget.isConnected) return;
    // Chromium lets a second Escape close it whatever the page says.
    if (event.type === 'close') event.currentTarget.showModal();
    else if (event.cancelable) event.preventDefault();
    else return;
    onclose?.();
  }
</script>

<dialog aria-label={title} style:width="{width}px" oncancel={dismiss} onclose={dismiss} {@attach open}>
  <header class="row">
    <h2 class="spacer">{title}</h2>
    {#if onclose}<button class="quiet" aria-label="Close" onclick={onclose}><X size={16} /></button>{/if}
  </header>
  <form onsubmit={submit}>
    {@render children()}
    {#if footer}<footer class="row">{@render footer()}</footer>{/if}
  </form>
</dialog>

<style>
  dialog {
    max-width: 94vw;
    max-height: 92vh;
    padding: var(--space-3) var(--space-4) var(--space-4);
    border: 1px solid var(--border);
    border-radius: 10px;
    background: var(--surface);
    color: inherit;
    box-shadow: var(--shadow);
  }

  dialog::backdrop {
    background: rgb(10 14 20 / 45%);
  }

  form {
    display: flex;
    flex-direction: column;
    gap: var(--space-3);
    margin-top: var(--space-2);
  }

  footer {
    justify-content: flex-end;
  }
</style>
