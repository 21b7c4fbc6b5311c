<!-- The field in which a sentence or a unit is retyped, with the other corrections as buttons. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { languageOf } from '../../core/text/item.ts';
  import { clauseEditor } from '../clauses/editor.svelte.ts';
  import CommandButton from '../commands/CommandButton.svelte';
  import { leaveControl } from '../commands/field.ts';
  import { type Passage, retyping } from './retyping.svelte.ts';

  const { passage }: { passage: Passage } = $props();
  let value = $derived(passage.typed);

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' && event.key !== 'Escape') return;
    event.preventDefault();
    leaveControl();
    if (event.key === 'Enter') void retyping.save(value);
    else retyping.close();
  }

  function takeFocus(field: HTMLTextAreaElement): void {
    field.value = passage.typed;
    field.focus();
    field.setSelectionRange(...untrack(() => passage.selection));
  }
</script>

<div role="group" aria-label="Correction">
  <textarea
    aria-label="Text"
    lang={languageOf(passage.typed)}
    spellcheck="false"
    rows="1"
    bind:value
    {onkeydown}
    {@attach takeFocus}></textarea>
  <div class="row">
    <button class="primary" onclick={() => retyping.save(value)}>Save<kbd>Enter</kbd></button>
    <button class="quiet" onclick={() => retyping.close()}>Cancel<kbd>Esc</kbd></button>
    <span class="spacer"></span>
    {#if passage.item.kind === 'sentence' && value === passage.item.text}
      <div class="row">
        <span class="muted">Outside the field:</span>
        <CommandButton id="inside-word" label="Inside the word" />
        <CommandButton id="cut-word" label={clauseEditor.inside ? 'Cut the word' : 'Join words'} />
        <CommandButton id="split-sentence" label="Split sentence" />
        <CommandButton id="join-sentence" label="Join next" />
      </div>
    {/if}
  </div>
</div>

<style>
  [role='group'] {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
    padding: var(--space-2) var(--space-3) var(--space-1);
    border-bottom: 1px solid var(--border);
    background: var(--tint-1);
  }

  textarea {
    max-height: 25vh;
    padding: var(--space-1) var(--space-2);
    font-size: var(--text-large);
    line-height: 1.5;
    resize: none;
    field-sizing: content;
  }

  .row {
    flex-wrap: wrap;
    gap: var(--space-1);
    font-size: var(--text-small);
  }

  .row :global(button) {
    gap: var(--space-1);
    min-height: 26px;
    padding: 0 var(--space-2);
  }
</style>
