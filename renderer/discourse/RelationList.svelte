<!-- The relations of the tree's set. Typing narrows them, and Enter takes the first. -->
<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import { setConnective } from '../../core/discourse/edits.ts';
  import { rootLabel } from '../../core/discourse/tree.ts';
  import CommandButton from '../commands/CommandButton.svelte';
  import { discourseEditor as editor } from './editor.svelte.ts';
  import { relationsInUse, searchRelations, shortLabel } from './sets/labels.ts';
  import { relationSets } from './sets/sets.svelte.ts';

  let query = $state('');
  let place = $state(0);
  let pointed = $state<string>();
  const fields = $state<Partial<Record<'relation' | 'connective', HTMLInputElement>>>({});
  const labels = $derived(
    editor.tree.units.map(({ relation }) => relation).filter((label) => label && label !== rootLabel),
  );
  const all = $derived(relationsInUse(editor.set, labels));
  const found = $derived(searchRelations(all, query));
  const marked = $derived(editor.typing === 'relation' ? found.at(place)?.label : undefined);
  const explained = $derived(all.find(({ label }) => label === (pointed ?? marked ?? editor.arc.relation)));
  const offered = $derived(new Set([...relationSets.all.map(({ name }) => name), editor.set.name]));

  $effect(() => {
    if (editor.typing) fields[editor.typing]?.focus();
  });

  /** Gives the keyboard back to the editor. */
  function leave(): void {
    (document.activeElement as HTMLElement | null)?.blur();
  }

  function choose(label: string): void {
    editor.label(label);
    leave();
  }

  function onkeydown(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.isComposing) return;
    if (step) place = (place + step + found.length) % Math.max(1, found.length);
    else if (event.key === 'Enter' && marked) choose(marked);
    else if (event.key === 'Escape') leave();
    else return;
    event.preventDefault();
  }

  function onfocus(): void {
    place = Math.max(
      0,
      found.findIndex(({ label }) => label === editor.arc.relation),
    );
    editor.typing = 'relation';
  }

  function onConnectiveKey(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    if (event.isComposing || (event.key !== 'Enter' && event.key !== 'Escape')) return;
    if (event.key === 'Escape') event.currentTarget.value = editor.arc.connective ?? '';
    event.preventDefault();
    leave();
  }

  function saveConnective({ currentTarget: { value } }: { currentTarget: HTMLInputElement }): void {
    editor.typing = undefined;
    if (value.trim() !== (editor.arc.connective ?? '')) editor.apply(setConnective(editor.tree, editor.unit, value));
  }
</script>

<aside aria-label="Relations">
  <div class="row">
    <select
      class="spacer"
      aria-label="Relation set"
      value={editor.set.name}
      onchange={({ currentTarget }) => (editor.useSet(currentTarget.value), leave())}
    >
      {#each offered as name (name)}<option value={name}>{relationSets.named(name).title}</option>{/each}
    </select>
    <CommandButton id="relation-sets" icon={Pencil} />
  </div>
  <input
    bind:this={fields.relation}
    bind:value={query}
    aria-label="Find a relation"
    placeholder="Find a relation (R)"
    oninput={() => (place = 0)}
    onblur={() => ([editor.typing, query] = [undefined, ''])}
    {onfocus}
    {onkeydown}
  />
  <div class="labels">
    {#each found as { label } (label)}
      <button
        class={['quiet', { marked: label === marked }]}
        title={label}
        aria-pressed={label === editor.arc.relation}
        onpointerdown={(event) => event.preventDefault()}
        onpointermove={() => (pointed = label)}
        onpointerleave={() => (pointed = undefined)}
        onclick={() => choose(label)}
        {@attach (button) =>
          void (label === (marked ?? editor.arc.relation) && button.scrollIntoView({ block: 'nearest' }))}
      >
        <span class="clip"><bdi>{shortLabel(label)}</bdi></span>
      </button>
    {:else}
      <p class="muted">{query ? 'No relation matches.' : 'This set has no labels yet. Add some with the pencil.'}</p>
    {/each}
  </div>
  <p class="guideline" data-testid="guideline">
    {#if explained}
      <strong>{explained.label}</strong>
      {explained.description}
      <span class="muted">{explained.unified ? `Unified: ${explained.unified}.` : 'Unmapped.'}</span>
    {:else}<span class="muted">Point at a label for its definition.</span>{/if}
  </p>
  <label class="row muted connective">
    Connective
    <input
      bind:this={fields.connective}
      value={editor.arc.connective ?? ''}
      disabled={!editor.arc.head}
      placeholder="M"
      onkeydown={onConnectiveKey}
      onblur={saveConnective}
    />
  </label>
</aside>

<style>
  aside {
    display: flex;
    flex: none;
    flex-direction: column;
    gap: var(--space-1);
    width: 224px;
    padding: var(--space-2);
    border-left: 1px solid var(--border);
    background: var(--raised);
    font-size: var(--text-small);
  }

  .row {
    gap: 2px;
  }

  select {
    min-width: 0;
  }

  .connective {
    gap: var(--space-2);
  }

  .connective input {
    flex: 1;
    width: 0;
    color: var(--ink);
  }

  .labels {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    overflow-y: auto;
  }

  .labels button {
    flex: none;
    min-height: 24px;
  }

  .labels .clip {
    direction: rtl;
  }

  .labels .marked {
    border-color: var(--accent);
  }

  .guideline {
    flex: none;
    min-height: 76px;
    padding-top: var(--space-1);
    border-top: 1px solid var(--border);
    overflow-wrap: anywhere;
  }
</style>
