<!-- The title of a table, with the button that downloads it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Table } from '../../core/score/table.ts';
  import type { TableFormat } from '../../core/team/table-formats.ts';
  import TableExport from './TableExport.svelte';

  const { table, children }: { table(format: TableFormat): Table; children: Snippet } = $props();
</script>

<div class="row">
  <h2>{@render children()}</h2>
  <TableExport tables={(format) => [table(format)]} />
</div>
