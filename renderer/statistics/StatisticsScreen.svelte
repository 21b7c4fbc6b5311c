<script lang="ts">
  import { counted } from '../../core/text/count.ts';
  import { app } from '../app/app.svelte.ts';
  import CommandButton from '../commands/CommandButton.svelte';
  import SystemsTab from '../compare/SystemsTab.svelte';
  import FieldFilter from '../metadata/FieldFilter.svelte';
  import FieldSelect from '../metadata/FieldSelect.svelte';
  import BarChart from './BarChart.svelte';
  import ResultTable from '../ui/ResultTable.svelte';
  import StudyTab from '../study/StudyTab.svelte';
  import Tabs from '../ui/Tabs.svelte';
  import { statistics } from './statistics.svelte.ts';

  const { layers, layer, gold } = $derived(statistics);
  const { value: found, fault } = $derived(statistics.found);
  const charts = $derived((!statistics.by && found?.counts?.charts) || []);
  const tables = $derived((found?.counts ?? found?.scores)?.tables ?? []);
  const charted = $derived(new Set(charts.map(({ title }) => title)));
  const lists = $derived([
    { title: `only in ${layer}`, name: `Not in ${gold}`, ids: found?.scores?.onlyPredicted ?? [] },
    { title: `only in ${gold}`, name: `Not in ${layer}`, ids: found?.scores?.onlyGold ?? [] },
  ]);

  $effect(() => {
    void app.changes;
    if (statistics.tab === 'Layers') void statistics.load();
  });
  $effect(() => () => statistics.found.clear());
</script>

<div class="bar choice-bar">
  <h1>Statistics</h1>
  <Tabs label="Statistics" tabs={['Layers', 'Systems', 'Clauses and graphs']} bind:chosen={statistics.tab} />
  {#if layer !== undefined && statistics.tab === 'Layers'}
    <label class="row">
      <span class="muted">Layer</span>
      <select bind:value={statistics.layer}>
        {#each layers as name (name)}<option>{name}</option>{/each}
      </select>
    </label>
    <label class="row">
      <span class="muted">Score against</span>
      <select bind:value={statistics.gold}>
        <option value={undefined}>none</option>
        {#each layers.filter((name) => name !== layer) as name (name)}<option>{name}</option>{/each}
      </select>
    </label>
    <FieldSelect title="Group by" inline bind:value={statistics.by} />
    <FieldFilter bind:where={statistics.where} />
    <span class="spacer"></span>
    {#if charts.length > 0}<span class="muted clip">Choose a bar to open its sentences</span>{/if}
  {/if}
</div>
{#if statistics.tab === 'Clauses and graphs'}
  <StudyTab />
{:else if statistics.tab === 'Systems'}
  <SystemsTab />
{:else if layer === undefined}
  <div class="empty">
    <p>There are no trees to count yet. Annotate some items, or import trees or parses.</p>
    <CommandButton id="import" label="Import…" primary />
  </div>
{:else if fault}
  <p class="empty danger" role="alert">{fault}</p>
{:else if !found}
  <p class="empty" role="status">Counting…</p>
{:else if tables.length === 0}
  <p class="empty">
    {gold ? `${layer} and ${gold} have no item in common.` : `${layer} has no trees to show.`}
    Choose another layer{statistics.where.length > 0 ? ', or change the filter' : ''}.
  </p>
{:else}
  <div class="results">
    {#if found.scores}
      {const { scores } = $derived(found)}
      <div class="row lists">
        {#if scores!.differing.length > 0}
          <button onclick={() => statistics.openDiffering(scores!)}>
            Open {counted(scores!.differing.length, 'item')} that differ
          </button>
          <button onclick={() => statistics.analyse()}>Analyse the errors</button>
        {/if}
        {#each lists.filter(({ ids }) => ids.length > 0) as { title, name, ids } (title)}
          <button onclick={() => statistics.open(name, ids)}>Open {counted(ids.length, 'item')} {title}</button>
        {/each}
      </div>
    {/if}
    {#if charts.length > 0}
      <div class="charts">
        <ResultTable table={tables[0]} />
        {#each charts as chart (chart.title)}<BarChart {chart} {layer} />{/each}
      </div>
    {/if}
    {#each tables.slice(charts.length > 0 ? 1 : 0).filter(({ title }) => !charted.has(title)) as table, at (at)}
      <ResultTable {table} />
    {/each}
  </div>
{/if}

<style>
  .results {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: var(--space-5) calc(2 * var(--space-5));
    padding: var(--space-4) var(--space-5) var(--space-5);
    overflow-y: auto;
  }

  .lists,
  .charts {
    width: 100%;
  }

  .charts {
    display: grid;
    grid-template: auto 1fr / auto minmax(0, 3fr) minmax(0, 2fr);
    grid-auto-flow: column;
    gap: inherit;
    max-width: 1400px;
  }

  .charts > :global(:nth-child(-n + 2)) {
    grid-row: span 2;
  }
</style>
