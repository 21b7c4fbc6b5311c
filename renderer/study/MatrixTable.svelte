<!-- Clause relations against edges. A cell is tinted by its share of the row, and opens its sentences. -->
<script lang="ts">
  import { matrixTable } from '../../core/score/relation-edges.ts';
  import {
    agreeing,
    type Cell,
    columnsOf,
    type Matrix,
    rateText,
    rowsOf,
    sumOf,
  } from '../../core/graph/study/matrix.ts';
  import { counted } from '../../core/text/count.ts';
  import { study } from './study.svelte.ts';
  import TableHeading from '../ui/TableHeading.svelte';

  const { title, matrix }: { title: string; matrix: Matrix } = $props();
  const screenColumns = 16;
  const columns = $derived(columnsOf(matrix.cells, study.everyEdge ? Infinity : screenColumns));
  const rows = $derived([...rowsOf(matrix.cells), { relation: 'All', cells: matrix.cells }]);
</script>

{#snippet count(name: string, cells: readonly Cell[], differs = false)}
  {#if cells.length > 0}
    {const label = $derived(`${name}: ${sumOf(cells)}`)}
    <button class={['quiet', { differs }]} title={label} aria-label={label} onclick={() => study.open(name, cells)}>
      {differs ? '≠' : ''}{sumOf(cells).toLocaleString('en')}
    </button>
  {/if}
{/snippet}

<section aria-label={title}>
  <TableHeading table={(format) => matrixTable(title, matrix, study.edgesIn(format))}>
    {title} <span class="size muted">{counted(matrix.sentences, 'sentence')}</span>
  </TableHeading>
  <table>
    <thead>
      <tr>
        <th scope="col">Relation</th>
        <th scope="col">Agree %</th>
        <th scope="col">Total</th>
        <th scope="col" class="last">Disagree</th>
        {#each columns as { title } (title)}<th scope="col" class="edge"><span>{title}</span></th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as { relation, cells } (relation)}
        {const name = $derived(relation === 'All' ? 'Any relation' : relation)}
        <tr class={{ all: relation === 'All' }}>
          <th scope="row">{relation}</th>
          <td class="rate">{rateText(cells)}</td>
          <td>{@render count(name, cells)}</td>
          <td class="last">
            {@render count(
              `${name}, disagreeing`,
              cells.filter(({ agrees }) => !agrees),
              true,
            )}
          </td>
          {#each columns as { title, edges } (title)}
            {const own = $derived(cells.filter(({ edge }) => edges.includes(edge)))}
            <td
              style:--share={relation === 'All' ? 0 : Math.sqrt(sumOf(own) / sumOf(cells))}
              class={{ against: 2 * agreeing(own) < sumOf(own) }}
            >
              {#if relation === 'All'}
                {@render count(`${name} as ${title}`, own)}
              {:else}
                {@render count(
                  `${name} as ${title}`,
                  own.filter(({ agrees }) => agrees),
                )}
                {@render count(
                  `${name} as ${title}, disagreeing`,
                  own.filter(({ agrees }) => !agrees),
                  true,
                )}
              {/if}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</section>

<style>
  .size {
    margin-left: var(--space-2);
    font-weight: normal;
  }

  table {
    width: auto;
  }

  th,
  td {
    padding: 0 2px;
    text-align: right;
    white-space: nowrap;
  }

  thead th {
    padding: var(--space-1) var(--space-2);
    vertical-align: bottom;
  }

  th:first-child {
    position: sticky;
    left: calc(-1 * var(--space-5));
    z-index: 1;
    padding: 0 var(--space-3) 0 0;
    background: var(--surface);
    text-align: left;
  }

  thead th:first-child {
    padding-bottom: var(--space-1);
  }

  th[scope='row'] {
    color: inherit;
    font: inherit;
  }

  .edge span {
    font-variant-numeric: normal;
    rotate: 180deg;
    writing-mode: vertical-rl;
  }

  td {
    min-width: 36px;
    background: color-mix(in srgb, var(--accent) calc(var(--share, 0) * 24%), transparent);
  }

  td.against {
    background: color-mix(in srgb, var(--danger) calc(var(--share) * 14%), transparent);
  }

  .rate {
    padding-right: var(--space-2);
  }

  .last {
    border-right: 1px solid var(--border);
  }

  .all > * {
    border-top: 1px solid var(--line);
  }

  button {
    min-height: 24px;
    padding: 0 var(--space-1);
    color: inherit;
    font-variant-numeric: tabular-nums;
  }

  button.differs {
    padding-inline: 2px;
    color: var(--danger);
    font-size: var(--text-small);
  }
</style>
