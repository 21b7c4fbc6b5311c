<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronUp from '@lucide/svelte/icons/chevron-up';
  import X from '@lucide/svelte/icons/x';
  import { latinKey } from '../commands/layouts.ts';
  import { finder } from './find.svelte.ts';

  let field: HTMLInputElement;
  const total = $derived(finder.matches.length);
  const tally = $derived.by(() => {
    if (total === 0) return finder.words.trim() ? 'No matches' : '';
    if (finder.current >= 0) return `${finder.current + 1} of ${total}`;
    return total === 1 ? '1 match' : `${total} matches`;
  });

  $effect(() => {
    if (!finder.summoned) return;
    field.focus();
    field.select();
    finder.summoned = false;
  });

  /** What an input method has yet to convert is not looked for. */
  function typed(event: Event): void {
    if (!(event as InputEvent).isComposing) finder.lookFor(field.value);
  }

  function onkeydown(event: KeyboardEvent): void {
    const letter = event.ctrlKey || event.metaKey ? latinKey(event).toLowerCase() : undefined;
    if (event.key === 'Enter' || event.key === 'F3' || letter === 'g') finder.step(event.shiftKey ? -1 : 1);
    else if (event.key === 'Escape') finder.shown = false;
    else if (letter === 'f') field.select();
    else return;
    event.preventDefault();
  }
</script>

<search class="bar">
  <input
    bind:this={field}
    aria-label="Find in the document"
    placeholder="Find in the document"
    autocomplete="off"
    maxlength="1000"
    value={finder.words}
    oninput={typed}
    oncompositionend={typed}
    {onkeydown}
  />
  <button
    class="quiet"
    aria-label="Previous match"
    title="Previous match (⇧Enter)"
    disabled={total === 0}
    onclick={() => finder.step(-1)}
  >
    <ChevronUp size={16} />
  </button>
  <button
    class="quiet"
    aria-label="Next match"
    title="Next match (Enter)"
    disabled={total === 0}
    onclick={() => finder.step(1)}
  >
    <ChevronDown size={16} />
  </button>
  <span class={['spacer', total === 0 ? 'danger' : 'muted']} role="status">{tally}</span>
  <button class="quiet" aria-label="Stop finding" title="Stop finding (Esc)" onclick={() => (finder.shown = false)}>
    <X size={16} />
  </button>
</search>

<style>
  .bar {
    gap: var(--space-1);
    min-height: 38px;
    padding: 0 var(--space-1) 0 var(--space-2);
  }

  input {
    flex: 0 1 280px;
    min-width: 0;
  }

  span {
    font-size: var(--text-small);
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
</style>
