<!-- The project's fields, and how many items have each value. -->
<script lang="ts">
  import type { Table } from '../../core/score/table.ts';
  import { counted } from '../../core/text/count.ts';
  import { type Condition, type FieldCount, noValue } from '../../core/text/metadata.ts';
  import { session } from '../annotate/session.svelte.ts';
  import { app } from '../app/app.svelte.ts';
  import CommandButton from '../commands/CommandButton.svelte';
  import { call } from '../host/workspace.ts';
  import Page from '../team/Page.svelte';
  import { followFields } from './counts.svelte.ts';
  import TableExport from '../ui/TableExport.svelte';

  const fewValues = 12;
  const counts = followFields();
  const total = $derived(app.project?.itemCount ?? 0);
  let unfolded = $state<string>();

  /** The values past those that are listed come to one row. */
  function fieldTable(fields: readonly FieldCount[]): Table {
    const rows = fields.flatMap(({ name, items, distinct, values }) => {
      const rest = values.reduce((left, own) => left - own.items, items);
      const others = rest > 0 ? [[name, `(${counted(distinct - values.length, 'other value')})`, rest]] : [];
      return [...values.map((own) => [name, own.value, own.items]), ...others];
    });
    return { title: 'Fields', columns: ['Field', 'Value', 'Items'], rows };
  }

  async function open(condition: Condition): Promise<void> {
    const ids = await call('itemsWhere', { where: [condition] });
    await session.openItems(`${condition.name}: ${condition.value || noValue}`, ids);
  }
</script>

{#snippet choice(name: string, value: string, items: number)}
  <button
    class={{ muted: !value }}
    title="Open {counted(items, 'item')}: {value || noValue}"
    onclick={() => open({ name, value })}
  >
    <span class="clip">{value || noValue}</span><span class="muted count">{items.toLocaleString('en')}</span>
  </button>
{/snippet}

{#if counts.fault}
  <p class="empty danger" role="alert">{counts.fault}</p>
{:else if !counts.value}
  <p class="empty" role="status">Reading the fields…</p>
{:else if counts.value.length === 0}
  <div class="empty">
    <p>No item has a field yet, such as a genre or a speaker.</p>
    <p>Import a table of ids and fields, or type them in beside an item.</p>
    <CommandButton id="import" label="Import…" primary />
  </div>
{:else}
  <Page>
    <section>
      <p class="muted">
        A sentence has its document’s fields unless it has its own. Choose a value to open its items. To add fields,
        import a table, or type them in beside an item.
      </p>
      <table>
        <thead>
          <tr>
            <th>Field</th><th class="number">Items</th><th>
              Values <TableExport tables={() => [fieldTable(counts.value!)]} />
            </th>
          </tr>
        </thead>
        <tbody>
          {#each counts.value as { name, items, distinct, values } (name)}
            {const few = $derived(values[0].value.length > 40 ? 3 : fewValues)}
            {const shown = $derived(unfolded === name ? values : values.slice(0, few))}
            <tr>
              <td>{name}</td>
              <td class="number">{items.toLocaleString('en')}</td>
              <td>
                <div class="values">
                  {#each shown as own (own.value)}{@render choice(name, own.value, own.items)}{/each}
                  {#if items < total}{@render choice(name, '', total - items)}{/if}
                  {#if shown.length < distinct}
                    <button class="quiet muted" disabled={unfolded === name} onclick={() => (unfolded = name)}>
                      {(distinct - shown.length).toLocaleString('en')} more
                    </button>
                  {/if}
                </div>
              </td>
            </tr>
          {/each}
        </tbody>
      </table>
    </section>
  </Page>
{/if}

<style>
  table {
    width: 100%;
  }

  td {
    vertical-align: baseline;
  }

  .number {
    padding-right: var(--space-4);
    text-align: right;
  }

  .values {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
  }

  .count {
    padding-left: 6px;
    border-left: 1px solid var(--border);
    font-size: var(--text-small);
  }

  .values button {
    max-width: 240px;
    min-height: 24px;
  }
</style>
