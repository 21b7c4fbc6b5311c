<!-- Rows that end in buttons. A cell of class `wide` takes the room that is left. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Table } from '../../core/score/table.ts';
  import TableExport from '../ui/TableExport.svelte';

  interface Props {
    label: string;
    columns: readonly string[];
    numbers?: readonly string[];
    /** Every row, on show or not, for a download. */
    cells(): Table['rows'] | Promise<Table['rows']>;
    children: Snippet;
  }
  const { label, columns, numbers = [], cells, children }: Props = $props();
</script>

<table aria-label={label}>
  <thead>
    <tr>
      {#each columns as column (column)}<th class={{ number: numbers.includes(column) }}>{column}</th>{/each}
      <td><TableExport tables={async () => [{ title: label, columns, rows: await cells() }]} /></td>
    </tr>
  </thead>
  <tbody>{@render children()}</tbody>
</table>

<style>
  table {
    width: 100%;
    font-variant-numeric: normal;
    white-space: nowrap;
  }

  table :global(tbody tr) {
    height: 37px;
  }

  table :global(tbody tr:hover) {
    background: var(--hover);
  }

  table :global(tr > :first-child) {
    max-width: 260px;
    overflow: hidden;
    text-overflow: ellipsis;
  }

  table :global(:is(.number, td:last-child)) {
    font-variant-numeric: tabular-nums;
    text-align: right;
  }

  table :global(.wide) {
    width: 100%;
    max-width: 0;
    overflow: hidden;
    text-overflow: ellipsis;
  }
</style>
