<script lang="ts">
  import type { AgreementView } from '../../../core/api/team.ts';
  import { cellText } from '../../../core/score/table.ts';
  import { agreementCells, agreementColumns } from '../../../core/team/agreement-report.ts';

  const { view }: { view: AgreementView } = $props();
  const { task, pairs, totals } = $derived(view);
  // With ten annotators there are 45 pairs, so the totals come first.
  const rows = $derived(pairs.length > 1 ? [...totals, ...pairs] : [...pairs, ...totals.slice(1)]);
</script>

<table aria-label="Agreement">
  <thead>
    <tr>
      {#each agreementColumns(task) as column (column)}<th scope="col">{column}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each rows as row, at (at)}
      <tr class={{ total: !row.pair }}>
        <th scope="row">{row.title}</th>
        {#each agreementCells(task, row).slice(1) as cell, column (column)}<td>{cellText(cell)}</td>{/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  th,
  td {
    text-align: right;
  }

  td {
    white-space: nowrap;
  }

  th:first-child {
    text-align: left;
  }

  th[scope='row'] {
    color: inherit;
    font: inherit;
  }

  .total {
    background: var(--raised);
    font-weight: 600;
  }
</style>
