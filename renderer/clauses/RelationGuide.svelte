<script lang="ts">
  import { relations } from '../../core/hca/relations.ts';
  import { keyLabel } from '../commands/command.ts';
  import Example from './Example.svelte';
  import { guide } from './guide.ts';
</script>

<table>
  <thead><tr><th>Key</th><th>Relation</th><th>Use it when</th><th>Example</th></tr></thead>
  <tbody>
    {#each relations as relation (relation)}
      <tr>
        <td><kbd>{keyLabel(guide[relation].key)}</kbd></td>
        <td><strong>{relation}</strong></td>
        <td>{guide[relation].definition}</td>
        <td><Example {relation} /></td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
  }
</style>
