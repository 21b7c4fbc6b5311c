<script lang="ts">
  import Tags from '@lucide/svelte/icons/tags';
  import X from '@lucide/svelte/icons/x';
  import { VList } from 'virtua/svelte';
  import type { ItemFilter, ItemRow } from '../../core/api/items.ts';
  import { counted } from '../../core/text/count.ts';
  import { fieldKeys } from '../commands/field.ts';
  import FieldFilter from '../metadata/FieldFilter.svelte';
  import { afterPaint } from '../ui/after-paint.ts';
  import { lagging } from '../ui/lagging.svelte.ts';
  import { list } from './list.svelte.ts';
  import ListRow from './ListRow.svelte';
  import { session } from './session.svelte.ts';

  /** `mark` gives a row another status than that of its tree. */
  const { mark }: { mark?: (row: ItemRow) => ItemRow['status'] | undefined } = $props();
  const filters: Record<ItemFilter, string> = {
    all: 'All',
    'to-do': 'To do',
    done: 'Done',
    blank: 'Blank',
    suggested: 'Suggested',
    'in-progress': 'In progress',
    accepted: 'Accepted',
    edited: 'Edited',
    flagged: 'Flagged',
    adjudicated: 'Adjudicated',
    conflict: 'In conflict',
    'to-check': 'To check',
    'not-carried': 'Not carried',
  };
  const kinds = [
    { kind: undefined, title: 'Both' },
    { kind: 'sentence', title: 'Sentences' },
    { kind: 'document', title: 'Documents' },
  ] as const;
  const rowHeight = 58;
  let rows = $state<VList<number>>();
  let filtering = $state(false);
  const byFields = $derived(filtering || list.where.length > 0);
  const open = (): number | undefined => session.view?.position;
  const position = $derived.by(lagging(open, open));
  const index = $derived(position === undefined ? -1 : list.positions.indexOf(position));

  $effect(() => {
    const view = rows;
    const to = list.positions.indexOf(open() ?? -1);
    if (to >= 0) return afterPaint(() => view?.scrollToIndex(to, { align: 'nearest' }));
  });

  async function openFirstMatch(): Promise<void> {
    await list.search();
    if (list.positions.length > 0) await session.open({ position: list.positions[0] });
  }

  /** The editor follows, so that accepting goes on among items of that kind. */
  async function showKind(kind: typeof list.kind): Promise<void> {
    list.kind = kind;
    await list.search();
    const { view, draft } = session;
    if (!view || draft || view.item.kind === (kind ?? view.item.kind)) return;
    const own = kind === 'document' && view.context?.hasItem ? { id: view.context.document } : undefined;
    const next = list.neighbour(view.position, 1) ?? list.positions.at(0);
    if (next !== undefined) await session.open(own ?? { position: next });
  }

  function filterBy(where: typeof list.where): void {
    list.where = where;
    void list.search();
  }

  function toggleFields(): void {
    filtering = !byFields;
    if (list.where.length > 0) filterBy([]);
  }

  function showAll(): void {
    list.subset = undefined;
    list.clearFilters();
    void list.search();
  }
</script>

<aside aria-label="Items">
  <div class="bar">
    <input
      id="item-search"
      type="search"
      aria-label="Search text or ids"
      placeholder="Search"
      title="Words, an id, or a /regular expression/"
      autocomplete="off"
      bind:value={() => list.text, (text) => ((list.text = text), list.search())}
      onkeydown={fieldKeys({ Enter: openFirstMatch })}
    />
    <select aria-label="Status" bind:value={() => list.filter, (filter) => ((list.filter = filter), list.search())}>
      {#each Object.entries(filters) as [value, title] (value)}<option {value}>{title}</option>{/each}
    </select>
    <button
      class="quiet"
      aria-label="Filter by fields"
      title="Filter by fields"
      aria-pressed={byFields}
      onclick={toggleFields}
    >
      <Tags size={14} />
    </button>
  </div>
  {#if byFields}
    <div class="bar fields">
      <FieldFilter empty="No item has a field yet. ⇧F types one in." bind:where={() => list.where, filterBy} />
    </div>
  {/if}
  {#if list.mixed || list.kind}
    <div class="bar kinds" role="group" aria-label="Kind of item">
      {#each kinds as { kind, title } (title)}
        <button class="quiet" aria-pressed={list.kind === kind} onclick={() => showKind(kind)}>{title}</button>
      {/each}
    </div>
  {/if}
  {#if list.subset}
    <div class="bar subset">
      <span class="clip spacer" title={list.subset.title}>{list.subset.title}</span>
      <button class="quiet" aria-label="Show all items" onclick={showAll}><X size={14} /></button>
    </div>
  {/if}
  {#if list.positions.length === 0}
    <div class="empty">
      {#if list.fault}<p class="danger" role="alert">{list.fault}</p>{:else}<p>No item matches.</p>{/if}
      <button onclick={showAll}>Show all</button>
    </div>
  {:else}
    <VList
      bind:this={rows}
      data={list.positions}
      itemSize={rowHeight}
      getKey={(key) => key}
      style="flex: 1; height: auto"
      tabindex={0}
      role="group"
      aria-label="Matching items"
    >
      {#snippet children(at, place)}
        {const row = $derived(list.row(place))}
        <ListRow
          position={at}
          {row}
          above={place > 0 ? (list.row(place - 1) ?? row) : undefined}
          status={row && (row.conflict ? 'conflict' : row.check ? 'to-check' : (mark?.(row) ?? row.status))}
          current={at === position}
          height={rowHeight}
          onclick={() => session.open({ position: at })}
        />
      {/snippet}
    </VList>
  {/if}
  <p class="muted count">
    {index >= 0 ? `${(index + 1).toLocaleString('en')} of ` : ''}{counted(list.positions.length, list.kind ?? 'item')}
  </p>
</aside>

<style>
  aside {
    display: flex;
    flex: none;
    flex-direction: column;
    width: clamp(min(220px, 21vw), 18vw, 320px);
    border-right: 1px solid var(--border);
    contain: strict;
  }

  .bar {
    gap: var(--space-1);
    padding: 0 var(--space-2);
  }

  .subset {
    min-height: 32px;
    background: var(--chosen);
  }

  input {
    flex: 1;
    min-width: 0;
  }

  /* It keeps its room even while it is not shown. */
  input:placeholder-shown::-webkit-search-cancel-button {
    display: none;
  }

  select {
    width: 84px;
    padding: 0 var(--space-1);
  }

  .bar > button {
    padding: 0 var(--space-1);
  }

  .fields {
    padding-block: var(--space-1);
  }

  .kinds {
    min-height: 32px;
  }

  .kinds button {
    flex: 1 1 auto;
    justify-content: center;
    min-height: 24px;
    padding: 0 var(--space-1);
    font-size: var(--text-small);
  }

  .count {
    padding: var(--space-1) var(--space-3);
    border-top: 1px solid var(--border);
    font-size: var(--text-small);
  }
</style>
