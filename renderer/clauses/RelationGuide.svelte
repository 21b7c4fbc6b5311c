<script lang="ts">
  import { labelName, relations } from '../../core/hca/relations.ts';
  import { keyLabel } from '../commands/command.ts';
  import Example from './Example.svelte';
  import { clauseLabels } from './labels.svelte.ts';
</script>

<table>
  <thead><tr><th>Key</th><th>Relation</th><th>Use it when</th><th>Example</th></tr></thead>
  <tbody>
    {#each [...clauseLabels.list.labels, ...relations] as label (label)}
      {const { key, definition, example } = $derived(clauseLabels.guideline(label))}
      <tr>
        <td>
          {#if key}<kbd>{keyLabel(key)}</kbd>{/if}
        </td>
        <td><strong>{labelName(label)}</strong></td>
        <td>{definition}</td>
        <td><Example {example} /></td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
  }
</style>
