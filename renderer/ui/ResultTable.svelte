<script lang="ts">
  import { cellText, groupSpans, type Table } from '../../core/score/table.ts';
  import { counted } from '../../core/text/count.ts';
  import TableHeading from './TableHeading.svelte';

  interface Props {
    table: Table;
    /** Its name for a screen reader, where another table has the same title. */
    label?: string;
    /** How many items a cell opens, if any. */
    opens?(row: number, column: number): number | undefined;
    onopen?(row: number, column: number): unknown;
  }
  const { table, label, opens, onopen }: Props = $props();
  const groups = $derived(groupSpans(table));
  const parted = $derived(new Set(groups.slice(1).map(({ first }) => first)));
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a wide table scrolls, which the keyboard must reach) -->
<section aria-label={label ?? table.title} tabindex="0">
  <TableHeading table={() => table}>{table.title}</TableHeading>
  <table>
    <thead>
      {#if groups.length > 0}
        <tr class="groups">
          {#each groups as { title, first, size } (first)}
            {#if title}<th scope="colgroup" colspan={size}>{title}</th>{:else}<td colspan={size}></td>{/if}
          {/each}
        </tr>
      {/if}
      <tr>
        {#each table.columns as column, at (at)}
          {#if column}<th scope="col" class={{ parted: parted.has(at) }}>{column}</th>{:else}<td></td>{/if}
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each table.rows as [name, ...cells], row (row)}
        <tr>
          <th scope="row">{cellText(name)}</th>
          {#each cells as cell, at (at)}
            {const items = $derived(opens?.(row, at + 1))}
            <td class={{ parted: parted.has(at + 1) }}>
              {#if items}<button
                  class="quiet"
                  title="Open {counted(items, 'item')}"
                  onclick={() => onopen?.(row, at + 1)}
                >
                  {cellText(cell)}
                </button>{:else}{cellText(cell)}{/if}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
  {#if table.note}<p class="muted">{table.note}</p>{/if}
</section>

<style>
  section {
    max-width: 100%;
    overflow-x: auto;
  }

  th,
  td {
    text-align: right;
    white-space: pre;
  }

  th:first-child {
    padding-left: 0;
    text-align: left;
  }

  th[scope='row'] {
    color: inherit;
    font: inherit;
    font-variant-numeric: normal;
  }

  .groups > * {
    padding-bottom: 0;
    border: 0;
    color: inherit;
  }

  .parted {
    padding-left: var(--space-5);
  }

  td button {
    justify-content: end;
    min-width: 24px;
    min-height: 24px;
    margin: calc(-1 * var(--space-1)) -5px;
    padding: 0 var(--space-1);
    color: var(--accent);
  }

  /* A note wraps to the table's width. */
  p {
    width: 0;
    min-width: max(100%, 280px);
    margin-top: var(--space-2);
    font-size: var(--text-small);
  }
</style>
