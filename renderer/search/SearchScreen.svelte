<script lang="ts">
  import { hitTable } from '../../core/team/search-tables.ts';
  import { untrack } from 'svelte';
  import type { Found } from '../../core/api/team.ts';
  import { linkTest } from '../../core/team/query.ts';
  import { counted } from '../../core/text/count.ts';
  import { app } from '../app/app.svelte.ts';
  import { call } from '../host/workspace.ts';
  import UndoChange from '../team/adjudication/UndoChange.svelte';
  import { team } from '../team/team.svelte.ts';
  import { Answer } from '../ui/answer.svelte.ts';
  import Consistency from './Consistency.svelte';
  import HitList from './HitList.svelte';
  import QueryForm from './QueryForm.svelte';
  import RelabelDialog from './RelabelDialog.svelte';
  import { search } from './search.svelte.ts';
  import TaskDialog from './TaskDialog.svelte';
  import TableExport from '../ui/TableExport.svelte';

  const pageSize = 50;
  const labels = new Answer<string[]>();
  const found = new Answer<Found>();
  const { query } = $derived(search);
  let dialog = $state<'relabel' | 'task'>();
  let most = $derived((void query, pageSize));
  const aboutLinks = $derived(!!query && !!linkTest(query));
  /** A search of links waits for the trees to be read in, which shows progress and can be cancelled. */
  const held = $derived(labels.waiting && aboutLinks);
  const onclose = (): void => (dialog = undefined);

  untrack(() => search.enter(app.project?.path));
  void labels.take(call('prepareSearch'));
  $effect(() => {
    void [app.changes, team.version];
    if (query && !held) void found.take(call('search', { query, most }));
  });
</script>

<div class="bar">
  <h1>Search</h1>
  <div class="row tabs" role="tablist" aria-label="Search">
    {#each ['Results', 'Consistency'] as const as view (view)}
      <button class="quiet" role="tab" aria-selected={search.view === view} onclick={() => (search.view = view)}>
        {view}
      </button>
    {/each}
  </div>
  <span class="spacer"></span>
  <UndoChange />
</div>
{#if search.view === 'Consistency'}
  <Consistency />
{:else}
  <QueryForm labels={labels.value ?? []} />
  {#if !query}
    <p class="empty danger" role="alert">Give a depth such as 2, 2-4 or 3+.</p>
  {:else if held}
    <p class="empty" role="status">Reading the trees…</p>
  {:else if found.fault}
    <p class="empty danger" role="alert">{found.fault}</p>
  {:else if found.value}
    {const { items, total, hits } = $derived(found.value)}
    <div class="bar">
      <strong class="spacer" role="status">
        {aboutLinks ? `${counted(total, 'link')} in ` : ''}{counted(items, 'item')}
      </strong>
      {#if total > 0}<TableExport
          tables={async () => [hitTable((await call('search', { query, most: total })).hits)]}
        />{/if}
      <button disabled={items === 0} onclick={() => search.open(query, hits[0])}>Open in the editor</button>
      {#if team.role?.leading}<button disabled={items === 0} onclick={() => (dialog = 'task')}>
          Make a task…
        </button>{/if}
      <button
        disabled={items === 0 || !aboutLinks}
        title={aboutLinks ? undefined : 'Search for a relation or a marker first'}
        onclick={() => (dialog = 'relabel')}
      >
        Relabel…
      </button>
    </div>
    {#if total === 0}
      <p class="empty">Nothing matches. Leave a field empty to widen the search.</p>
    {:else}
      <div class="hits">
        <HitList {hits} onpick={(hit) => search.open(query, hit)} />
        {#if total > hits.length}<button onclick={() => (most += 4 * pageSize)}>Show more</button>{/if}
      </div>
    {/if}
  {/if}
{/if}
{#if query && dialog === 'relabel'}<RelabelDialog {query} {onclose} />{/if}
{#if query && dialog === 'task'}<TaskDialog {query} {onclose} />{/if}

<style>
  .tabs {
    gap: 2px;
    margin-left: var(--space-3);
  }

  .hits {
    padding: 0 var(--space-1) var(--space-3);
    overflow-y: auto;
  }

  .hits > button {
    margin: var(--space-3) var(--space-2) 0;
  }
</style>
