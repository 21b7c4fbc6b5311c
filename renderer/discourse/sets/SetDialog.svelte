<script lang="ts">
  import { onMount, tick } from 'svelte';
  import type { RelationSet } from '../../../core/discourse/relations/relation-set.ts';
  import { acceptedLabel, builtInSets, otherSet } from '../../../core/discourse/relations/sets.ts';
  import { writeRelationSets } from '../../../core/formats/discourse/relation-sets.ts';
  import { counted } from '../../../core/text/count.ts';
  import { notify } from '../../app/notices.svelte.ts';
  import { fieldKeys } from '../../commands/field.ts';
  import { download } from '../../drawing/export.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import { ask } from '../../ui/question.svelte.ts';
  import Rivals from '../../ui/Rivals.svelte';
  import { Drafts, renamedIn, type Row } from './drafts.svelte.ts';
  import { differenceFrom, relationFor } from './labels.ts';
  import LabelTable from './LabelTable.svelte';
  import { relationSets } from './sets.svelte.ts';

  const opening = relationSets.editing!;
  const drafts = new Drafts(opening.unmapped);
  let name = $state(drafts.saved(opening.name) ? opening.name : drafts.all[0].name);
  let fault = $state<string>();
  let table = $state<ReturnType<typeof LabelTable>>();
  let titleField = $state<HTMLInputElement>();

  const draft = $derived(drafts.all.find((other) => other.name === name)!);
  const saved = $derived(drafts.saved(name));
  const outside = $derived(opening.unmapped.filter(({ set }) => set === name));
  const uses = $derived(
    new Map([...outside.map(({ label, count }) => [label, count] as const), ...(saved?.uses ?? [])]),
  );
  const listed = $derived(draft.rows.filter(({ label }) => label.trim()));
  const unmapped = $derived(listed.filter(({ unified }) => !unified).length);
  const renamedArcs = $derived(renamedIn(draft).reduce((sum, [from]) => sum + (uses.get(from) ?? 0), 0));
  const builtIn = $derived(name === otherSet || builtInSets.some((set) => set.name === name));
  const inUse = $derived(!builtIn && (uses.size > 0 || drafts.usual === name));
  /** On the project's arcs, but not in the set as it is being written. */
  const foreign = $derived.by(() => {
    const relations = listed.flatMap(({ label, was }) => [{ label }, ...(was ? [{ label: was }] : [])]);
    return [...uses].filter(([label]) => !acceptedLabel({ name, title: '', relations }, label));
  });

  onMount(() => {
    const wanted = draft.rows.findIndex(({ label }) => label === outside.at(0)?.label);
    if (wanted >= 0) void table?.goTo(wanted, 'unified');
  });

  async function add(title: string, rows: readonly Row[]): Promise<void> {
    name = drafts.add(title, rows);
    await tick();
    titleField?.select();
  }

  function takeIn(labels: readonly string[]): void {
    draft.rows.push(...labels.map((label) => ({ ...relationFor(relationSets.named(name), label), was: label })));
  }

  function saveFile(): void {
    download(
      'relation-sets.json',
      writeRelationSets({ relationSets: [{ name, title: draft.title, relations: listed }] }),
    );
  }

  function makeUsual(chosen: string | undefined): void {
    drafts.usual = chosen;
    drafts.usualRivals = [];
  }

  async function onclose(): Promise<void> {
    const question = { title: 'Discard your changes?', text: 'The relation sets are not saved.', action: 'Discard' };
    if (!drafts.unsaved || (await ask(question))) relationSets.editing = undefined;
  }

  async function onsubmit(): Promise<void> {
    try {
      for (const { arcs, trees, skipped } of await drafts.save()) {
        const left = skipped > 0 ? ` Left ${counted(skipped, 'tree')} with conflicting versions.` : '';
        if (arcs + skipped > 0) notify(`Renamed ${counted(arcs, 'arc')} in ${counted(trees, 'tree')}.${left}`);
      }
      relationSets.editing = undefined;
    } catch (error) {
      fault = (error as Error).message;
    }
  }
</script>

<Dialog title="Relation sets" width={920} {onclose} {onsubmit}>
  <div class="row">
    <select aria-label="Set" bind:value={name} data-initial>
      {#each drafts.all as other (other.name)}
        <option value={other.name}>{other.title}{other.rivals.length > 0 ? ' (in conflict)' : ''}</option>
      {/each}
    </select>
    <button type="button" onclick={() => add('New set', [{ label: '' }])}>New set</button>
    <button type="button" onclick={() => add(`${draft.title} copy`, draft.rows)}>Copy</button>
    <button type="button" title="For conversions elsewhere, or for another project" onclick={saveFile}>
      Save as a file…
    </button>
    <span class="spacer"></span>
    {#if saved?.own}
      <label class={['row', { muted: inUse }]}>
        <input type="checkbox" bind:checked={draft.dropped} disabled={inUse} />
        {builtIn ? 'Go back to the built-in set' : inUse ? 'In use, so it cannot be deleted' : 'Delete this set'}
      </label>
    {/if}
  </div>
  <Rivals
    subject="the project's default"
    rivals={drafts.usualRivals}
    describe={(value: string) => relationSets.named(value).title}
    onkeep={({ value }) => makeUsual(value)}
  />
  <Rivals
    subject="this set"
    rivals={draft.rivals}
    describe={(value: RelationSet) =>
      differenceFrom(
        value,
        draft.rivals.flatMap((rival) => rival.value ?? []),
      )}
    onkeep={(rival) => drafts.keep(draft, rival)}
  />
  <div class="set" inert={draft.dropped} hidden={draft.rivals.length > 0}>
    <div class="row">
      <label class="row">
        Title
        <input bind:this={titleField} bind:value={draft.title} onkeydown={fieldKeys({ Enter: () => table?.goTo(0) })} />
      </label>
      <label class="row">
        <input
          type="checkbox"
          bind:checked={() => drafts.usual === name, (usual) => makeUsual(usual ? name : undefined)}
        />
        The project's default for new trees
      </label>
    </div>
    <div class="table">
      <LabelTable
        bind:this={table}
        bind:rows={draft.rows}
        {uses}
        hasArguments={name === 'pdtb' || name === 'hit-cdtb'}
      />
    </div>
    {#if foreign.length > 0}
      <div class="row foreign" role="group" aria-label="Foreign labels">
        <span class="muted">On arcs, but not in the set. Relabel those arcs, or add:</span>
        {#if foreign.length > 1}<button type="button" onclick={() => takeIn(foreign.map(([label]) => label))}>
            All
          </button>{/if}
        {#each foreign as [label, count] (label)}
          <button type="button" onclick={() => takeIn([label])}>
            {label} <span class="muted">{count}</span>
          </button>
        {/each}
      </div>
    {/if}
  </div>
  {#snippet footer()}
    <button type="button" disabled={draft.dropped || draft.rivals.length > 0} onclick={() => table?.goTo(Infinity)}>
      Add a label
    </button>
    <p class={['spacer', fault ? 'danger' : 'muted']}>
      {#if fault}{fault}{:else}
        {counted(listed.length, 'label')}{unmapped > 0 ? `, ${unmapped} unmapped` : ''}.
        {#if renamedArcs > 0}Saving renames the label on {counted(renamedArcs, 'arc')}; Undo takes that back.{/if}
      {/if}
    </p>
    <button type="button" onclick={onclose}>Cancel</button>
    <button class="primary">Save</button>
  {/snippet}
</Dialog>

<style>
  .set {
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
    height: min(460px, 58vh);
  }

  .set[hidden] {
    display: none;
  }

  .set[inert] {
    opacity: 0.4;
  }

  .table {
    display: grid;
    flex: 1;
    align-items: start;
    overflow-y: auto;
    scroll-padding-block: 40px;
  }

  .foreign {
    flex-wrap: wrap;
    gap: var(--space-1);
    max-height: 64px;
    overflow-y: auto;
    font-size: var(--text-small);
  }
</style>
