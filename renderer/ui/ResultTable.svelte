<script lang="ts">
  import { cellText, type Table } from '../../core/score/table.ts';

  const { table }: { table: Table } = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a wide table scrolls, which the keyboard must reach) -->
<section aria-label={table.title} tabindex="0">
  <h2>{table.title}</h2>
  <table>
    <thead>
      <tr>
        {#each table.columns as column, at (at)}
          {#if column}<th scope="col">{column}</th>{:else}<td></td>{/if}
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each table.rows as [name, ...cells], row (row)}
        <tr>
          <th scope="row">{cellText(name)}</th>
          {#each cells as cell, at (at)}<td>{cellText(cell)}</td>{/each}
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

  p {
    margin-top: var(--space-2);
    font-size: var(--text-small);
  }
</style>
