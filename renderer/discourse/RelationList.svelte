<!-- The relations of the tree's set. Typing narrows them, and Enter takes the first. -->
<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import { setConnective } from '../../core/discourse/edits.ts';
  import { rootLabel } from '../../core/discourse/tree.ts';
  import CommandButton from '../commands/CommandButton.svelte';
  import { fieldKeys, leaveControl } from '../commands/field.ts';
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
  const usual = $derived(relationSets.usual.name && relationSets.named(relationSets.usual.name));

  $effect(() => {
    if (editor.typing) fields[editor.typing]?.focus();
  });

  function choose(label: string): void {
    editor.label(label);
    leaveControl();
  }

  function step(by: 1 | -1): void {
    place = (place + by + found.length) % Math.max(1, found.length);
  }

  function onfocus(): void {
    place = Math.max(
      0,
      found.findIndex(({ label }) => label === editor.arc.relation),
    );
    editor.typing = 'relation';
  }

  function onblur(): void {
    editor.typing = undefined;
    query = '';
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
      onchange={({ currentTarget }) => editor.useSet(currentTarget.value)}
    >
      {#each offered as name (name)}<option value={name}>{relationSets.named(name).title}</option>{/each}
    </select>
    <CommandButton id="relation-sets" icon={Pencil} />
  </div>
  {#if editor.set.versions?.rivals.length || relationSets.usual.rivals.length > 0}
    <button class="note danger" onclick={() => relationSets.edit(editor.set.name)}>Settle conflicting versions…</button>
  {:else if usual && usual.name !== editor.set.name}
    <button class="note quiet usual" onclick={() => editor.useSet(usual.name)}>
      Use the project's set, {usual.title}
    </button>
  {/if}
  <input
    bind:this={fields.relation}
    bind:value={query}
    aria-label="Find a relation"
    placeholder="Find a relation (R)"
    oninput={() => (place = 0)}
    {onblur}
    {onfocus}
    onkeydown={fieldKeys({
      ArrowDown: () => step(1),
      ArrowUp: () => step(-1),
      Enter: () => marked && editor.label(marked),
      Escape() {},
    })}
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
    {:else if editor.foreign.has(editor.unit)}
      <strong class="danger">{editor.arc.relation}</strong> is not in {editor.set.title}. Choose a label above, or add
      it to the set with the pencil.
    {:else}<span class="muted">Point at a label for its definition.</span>{/if}
  </p>
  <label class="row muted connective">
    Connective
    <input
      bind:this={fields.connective}
      value={editor.arc.connective ?? ''}
      disabled={!editor.arc.head}
      placeholder="M"
      onkeydown={fieldKeys({ Enter() {}, Escape: (field) => (field.value = editor.arc.connective ?? '') })}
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

  .note {
    flex: none;
    text-align: left;
    white-space: normal;
  }

  .usual {
    color: var(--accent);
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
