<!-- The matrix of a layer's clause relations against another's graphs. -->
<script lang="ts">
  import { matrixTitle, studyTables } from '../../core/score/relation-edges.ts';
  import { counted } from '../../core/text/count.ts';
  import { app } from '../app/app.svelte.ts';
  import CommandButton from '../commands/CommandButton.svelte';
  import { call } from '../host/workspace.ts';
  import FieldFilter from '../metadata/FieldFilter.svelte';
  import FieldSelect from '../metadata/FieldSelect.svelte';
  import ResultTable from '../ui/ResultTable.svelte';
  import { judging } from './judging.svelte.ts';
  import MatrixTable from './MatrixTable.svelte';
  import RulingsDialog from './RulingsDialog.svelte';
  import { labelOf, study } from './study.svelte.ts';
  import { tableFormatTitles } from '../ui/table-files.ts';

  const { value: choices } = $derived(study.choices);
  const { value: found } = $derived(study.found);
  const fault = $derived(study.choices.fault ?? study.found.fault);
  let ruling = $state(false);

  $effect(() => {
    void app.changes;
    void study.choices.take(call('studyChoices'));
  });
  $effect(() => {
    void [choices, judging.rulings];
    void study.load();
  });
  $effect(() => () => {
    study.choices.clear();
    study.found.clear();
  });
</script>

{#if choices && study.trees !== undefined && study.source}
  <div class="bar choice-bar">
    <label class="row">
      <span class="muted">Trees</span>
      <select bind:value={study.trees}>
        {#each choices.trees as name (name)}<option>{name}</option>{/each}
      </select>
    </label>
    <label class="row">
      <span class="muted">Graphs</span>
      <select bind:value={study.graphs}>
        {#each choices.graphs.map(labelOf) as label (label)}<option>{label}</option>{/each}
      </select>
    </label>
    <FieldSelect title="Split by" inline bind:value={study.by} />
    <FieldFilter bind:where={study.where} />
    <label class="row"><input type="checkbox" bind:checked={study.everyEdge} />Every edge</label>
    <span class="spacer"></span>
    <div class="row">
      <button disabled={!found} onclick={() => (ruling = true)}>Edges that agree…</button>
      {#each tableFormatTitles as [format, title] (format)}<button disabled={!found} onclick={() => study.save(format)}>
          {title}
        </button>{/each}
    </div>
  </div>
{/if}
{#if fault}
  <p class="empty danger" role="alert">{fault}</p>
{:else if choices && (study.trees === undefined || !study.source)}
  <div class="empty">
    <p>
      This sets clause trees against the graphs of the same sentences. The project has no {study.source
        ? 'clause trees'
        : 'graphs'} yet.
    </p>
    <CommandButton id="import" label="Import…" primary />
  </div>
{:else if !found}
  <p class="empty" role="status">Counting…</p>
{:else if found.whole.cells.length === 0}
  <p class="empty">
    No sentence has both a graph in {study.graphs} and a relation between clauses in {study.trees}. Choose other layers.
  </p>
{:else}
  <div class="results">
    <div>
      <MatrixTable title={matrixTitle(found)} matrix={found.whole} />
      <p class="muted">
        Choose a number to open its sentences. ≠ marks edges that do not agree with the relation, or join other clauses.
        {#if found.withoutTree.length > 0}
          <button class="quiet" onclick={() => study.open('Graphs with no tree', [{ items: found.withoutTree }])}>
            Left out: {counted(found.withoutTree.length, 'graph')} with no tree
          </button>
        {/if}
      </p>
    </div>
    {#if found.by !== undefined}<ResultTable table={studyTables(found, 0)[1]} />{/if}
    {#each found.groups as group (group.value)}<MatrixTable
        title={matrixTitle(found, group.value)}
        matrix={group}
      />{/each}
  </div>
{/if}
{#if ruling && study.source}
  <RulingsDialog framework={study.source.framework} cells={found?.whole.cells ?? []} onclose={() => (ruling = false)} />
{/if}

<style>
  select {
    max-width: 200px;
  }

  .results {
    display: grid;
    justify-items: start;
    align-content: start;
    gap: var(--space-5);
    padding: var(--space-4) var(--space-5) var(--space-5);
    overflow: auto;
  }

  .results p {
    margin-top: var(--space-2);
  }
</style>
