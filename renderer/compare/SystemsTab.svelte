<!-- Several layers against gold: their scores, the tests between them, and their errors. -->
<script lang="ts">
  import { app } from '../app/app.svelte.ts';
  import CommandButton from '../commands/CommandButton.svelte';
  import FieldFilter from '../metadata/FieldFilter.svelte';
  import FieldSelect from '../metadata/FieldSelect.svelte';
  import Checklist from '../team/Checklist.svelte';
  import ResultTable from '../ui/ResultTable.svelte';
  import { saveTables } from '../ui/table-files.ts';
  import TableExport from '../ui/TableExport.svelte';
  import { systems } from './systems.svelte.ts';

  const { value: found, fault, waiting } = $derived(systems.found);
  const { gold, chosen } = $derived(systems);
  const tables = $derived(found?.flatMap((contest) => contest.tables) ?? []);
  const absent = $derived(waiting ? [] : chosen.filter((name) => !found?.some((own) => own.systems.includes(name))));
  const asked = $derived(found?.find(({ metric }) => metric === systems.metric) ?? found?.at(0));
  const metrics = $derived(new Map(found?.flatMap((own) => own.metrics.map(({ key, title }) => [key, title]))));

  $effect(() => {
    void app.changes;
    void systems.load();
  });
  $effect(() => () => systems.found.clear());
</script>

{#if systems.layers.length < 2}
  <div class="empty">
    <p>This sets layers against gold. Import the gold trees, and each system's output into a layer of its own.</p>
    <CommandButton id="import" label="Import…" primary />
  </div>
{:else}
  <div class="bar choice-bar">
    <label class="row">
      <span class="muted">Gold</span>
      <select bind:value={systems.gold}>
        {#each systems.layers as { name } (name)}<option>{name}</option>{/each}
      </select>
    </label>
    <div class="systems">
      <Checklist legend="Systems" names={systems.others.map(({ name }) => name)} bind:chosen={systems.chosen} />
    </div>
    <span class="spacer muted" role="status">{waiting && found ? 'Comparing…' : ''}</span>
  </div>
  <div class="bar choice-bar">
    {#if asked}
      <label class="row">
        <span class="muted">Test and break down</span>
        <select value={asked.metric} onchange={(event) => (systems.metric = event.currentTarget.value)}>
          {#each metrics as [key, title] (key)}<option value={key}>{title}</option>{/each}
        </select>
      </label>
    {/if}
    <FieldSelect title="By" inline bind:value={systems.by} />
    <FieldFilter bind:where={systems.where} />
    <span class="spacer"></span>
    {#if tables.length > 0}
      <div class="row">
        <button onclick={async () => saveTables([await systems.errors()], 'csv')}>Errors as CSV</button>
        <TableExport label="All tables" name="systems" tables={() => tables} />
      </div>
    {/if}
  </div>
  {#if fault}
    <p class="empty danger" role="alert">{fault}</p>
  {:else if chosen.length === 0}
    <p class="empty">Tick the layers to set against {gold}.</p>
  {:else if !found}
    <p class="empty" role="status">Comparing…</p>
  {:else}
    <div class="results" aria-busy={waiting}>
      {#if absent.length > 0}<p class="muted">No item in common with {gold}: {absent.join(', ')}.</p>{/if}
      {#each found as contest, place (contest.task)}
        {#if place > 0}<hr />{/if}
        {#each contest.tables as table, at (at)}
          <ResultTable
            {table}
            label={at > 0 ? `${table.title} (${contest.title})` : undefined}
            opens={(row, column) => table.behind[row][column]?.items.length}
            onopen={(row, column) => systems.open(contest, at, row, column)}
          />
        {:else}
          <p>{contest.title}: no item is in {gold} and in all of {contest.systems.join(', ')}. Untick a layer.</p>
        {/each}
      {/each}
    </div>
  {/if}
{/if}

<style>
  select {
    max-width: 220px;
  }

  .systems {
    flex: 1 1 auto;
    min-width: 0;
    max-width: 75%;
  }

  .systems > :global(.field) {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    font-size: var(--text);
  }

  .results {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: var(--space-5) calc(2 * var(--space-5));
    padding: var(--space-4) var(--space-5) var(--space-5);
    overflow-y: auto;
  }

  .results > :is(p, hr) {
    width: 100%;
  }

  hr {
    margin: 0;
    border: 0;
    border-top: 2px solid var(--line);
  }

  [aria-busy='true'] {
    pointer-events: none;
  }
</style>
