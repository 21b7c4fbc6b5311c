<!-- A table's columns, in the import dialog. -->
<script lang="ts">
  import { describeTable } from '../../core/api/metadata.ts';
  import { usualNames } from '../../core/formats/columns.ts';
  import { fieldName } from '../../core/text/metadata.ts';
  import { app } from '../app/app.svelte.ts';
  import DiagnosticList from '../ui/DiagnosticList.svelte';
  import type { TableChoice } from './table-choice.svelte.ts';

  let { table, choices = $bindable() }: { table: TableChoice; choices: Record<string, string | undefined> } = $props();
  const { columns, preview } = $derived(table);
  const asFields = $derived(table.use === 'fields');
  const chosen = (name: string, usual: RegExp): string =>
    choices[name] ?? columns.find((column) => usual.test(fieldName(column))) ?? '';
  const ofDocuments = $derived(!!chosen('document-column', usualNames.document));
  const roles = $derived([
    ...(asFields ? [] : [{ name: 'column', title: 'Take sentences from', usual: usualNames.text, none: 'Choose…' }]),
    {
      name: 'id-column',
      title: 'Take ids from',
      usual: usualNames.id,
      none: asFields ? (ofDocuments ? 'the column of documents' : 'the first column') : 'the numbers of the rows',
    },
    { name: 'document-column', title: 'Take documents from', usual: usualNames.document, none: 'no column' },
  ]);
</script>

{#if app.project?.itemCount}
  <div class="row uses" role="radiogroup" aria-label="The table holds">
    <label class="row"><input type="radio" value="sentences" bind:group={table.use} />Sentences to add</label>
    <label class="row">
      <input type="radio" value="fields" bind:group={table.use} />Fields for items or documents that are here
    </label>
  </div>
{/if}
<div class="columns">
  {#each roles as { name, title, usual, none } (name)}
    <label class="field">
      {title}
      <select value={chosen(name, usual)} onchange={({ currentTarget }) => (choices[name] = currentTarget.value)}>
        <option value="">{none}</option>
        {#each columns as column (column)}<option>{column}</option>{/each}
      </select>
    </label>
  {/each}
  <p class="muted">The other columns become fields.</p>
</div>
{#if asFields && preview}
  {#if preview.summary}<p role="status">{describeTable(preview.summary)}.</p>{/if}
  <DiagnosticList diagnostics={preview.diagnostics} />
{:else if asFields}
  <p class={['empty', { danger: table.fault }]}>{table.fault ?? 'Reading…'}</p>
{/if}

<style>
  .uses {
    gap: var(--space-5);
  }

  .columns {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    align-items: end;
    gap: var(--space-3);
  }

  .columns p {
    line-height: 28px;
  }
</style>
