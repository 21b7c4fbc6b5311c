<script lang="ts">
  import { rareTable, repeatedTable } from '../../core/team/search-tables.ts';
  import type { Result } from '../../core/api/contract.ts';
  import { counted } from '../../core/text/count.ts';
  import { session } from '../annotate/session.svelte.ts';
  import { app } from '../app/app.svelte.ts';
  import { call } from '../host/workspace.ts';
  import Page from '../team/Page.svelte';
  import { Answer } from '../ui/answer.svelte.ts';
  import { search } from './search.svelte.ts';
  import TableHeading from '../ui/TableHeading.svelte';

  const mostShown = 300;
  const answer = new Answer<Result<'consistency'>>();
  const { layer } = $derived(search.fields);
  const cut = ({ length }: readonly unknown[]): string =>
    length > mostShown ? `The first ${mostShown} of ${length}.` : '';

  $effect(() => {
    void app.changes;
    void answer.take(call('consistency', { layer }));
  });

  function show(marker: string, relation: string): void {
    search.fields = {
      ...search.fields,
      text: '',
      parent: '',
      child: '',
      depth: '',
      status: undefined,
      disagreement: false,
      marker,
      relation,
    };
    search.view = 'Results';
  }
</script>

<div class="bar">
  <select aria-label="Layer to check" bind:value={search.fields.layer}>
    <option value={undefined}>Gold, or else the finished trees</option>
    {#each app.project?.layers ?? [] as { name } (name)}<option>{name}</option>{/each}
  </select>
</div>
{#if answer.value}
  {const { repeated, rare } = $derived(answer.value)}
  <Page>
    <section>
      <TableHeading table={() => rareTable(rare)}>Rare pairs of marker and label</TableHeading>
      <p class="muted">
        {rare.length > 0 ? 'Each is' : 'No label has'} at most a tenth of a marker's links. {cut(rare)}
      </p>
      {#if rare.length > 0}
        <table>
          <thead><tr><th>Marker</th><th>Label</th><th>Links</th><th>Usual label</th></tr></thead>
          <tbody>
            {#each rare.slice(0, mostShown) as { marker, relation, count, total, usual }, at (at)}
              <tr>
                <td>{marker}</td>
                <td>
                  <button class="quiet" onclick={() => show(marker, relation)}>{relation || '(no label)'}</button>
                </td>
                <td>{count} of {total.toLocaleString('en')}</td>
                <td>{usual}</td>
              </tr>
            {/each}
          </tbody>
        </table>
      {/if}
    </section>
    <section>
      <TableHeading table={() => repeatedTable(repeated)}>The same text with different trees</TableHeading>
      {#if repeated.length > 0}
        <table>
          <thead><tr><th>Items</th><th>Trees</th><th>Text {cut(repeated)}</th></tr></thead>
          <tbody>
            {#each repeated.slice(0, mostShown) as { text, items, trees } (items[0])}
              <tr>
                <td>
                  <button class="quiet" onclick={() => session.openItems('The same text', items)}>
                    {counted(items.length, 'item')}
                  </button>
                </td>
                <td>{trees}</td>
                <td>{text}</td>
              </tr>
            {/each}
          </tbody>
        </table>
      {:else}
        <p class="muted">Every repeated text has one tree.</p>
      {/if}
    </section>
  </Page>
{:else}
  <p class={['empty', { danger: answer.fault }]} role="status">{answer.fault ?? 'Checking…'}</p>
{/if}

<style>
  button {
    min-height: 24px;
    padding: 0;
    color: var(--accent);
  }
</style>
