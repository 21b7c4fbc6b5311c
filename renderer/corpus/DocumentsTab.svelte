<script lang="ts">
  import type { Result } from '../../core/api/contract.ts';
  import { counted } from '../../core/text/count.ts';
  import { session } from '../annotate/session.svelte.ts';
  import { app } from '../app/app.svelte.ts';
  import { call } from '../host/workspace.ts';
  import Page from '../team/Page.svelte';
  import { Answer } from '../ui/answer.svelte.ts';
  import PartTable from './PartTable.svelte';
  import { removal } from './removal.svelte.ts';

  const pageSize = 200;
  const documents = new Answer<Result<'corpusDocuments'>>();
  let text = $state('');
  let most = $state(pageSize);

  $effect(() => {
    void app.changes;
    void documents.take(call('corpusDocuments', { text, most }));
  });

  async function cells(): Promise<(string | number)[][]> {
    const { rows } = await call('corpusDocuments', { text, most: Math.max(1, documents.value!.found) });
    return rows.map(({ id, sentences, whole, opening }) => [id, sentences, whole ? 'yes' : 'no', opening]);
  }

  async function open(id: string): Promise<void> {
    await session.open({ id });
    app.screen = 'annotate';
  }
</script>

{#if documents.fault}
  <p class="empty danger" role="alert">{documents.fault}</p>
{:else if documents.value?.total === 0}
  <p class="empty">
    No item belongs to a document. Running text, discourse trees and CoNLL-U’s “newdoc” make documents.
  </p>
{:else if documents.value}
  {const { total, found, rows, removable } = $derived(documents.value)}
  <Page>
    <section>
      <div class="row">
        <input type="search" aria-label="Find a document" placeholder="Find a document" bind:value={text} />
        <span class="muted" role="status">
          {found < total ? `${found.toLocaleString('en')} of ` : ''}{counted(total, 'document')}
        </span>
      </div>
      <PartTable
        label="Documents"
        columns={['Document', 'Sentences', 'Whole text', 'Opening']}
        numbers={['Sentences']}
        {cells}
      >
        {#each rows as { id, first, opening, sentences, whole } (id)}
          <tr>
            <td title={id}>{id}</td>
            <td class="number">{sentences === 0 ? '–' : sentences.toLocaleString('en')}</td>
            <td>{whole ? 'yes' : '–'}</td>
            <td class="wide muted">{opening}</td>
            <td>
              <button aria-label="Open {id}" onclick={() => open(first)}>Open</button>
              {#if removable}
                <button aria-label="Exclude {id}" onclick={() => removal.begin({ document: id })}>Exclude…</button>
              {/if}
            </td>
          </tr>
        {/each}
      </PartTable>
      {#if rows.length < found}<button onclick={() => (most += pageSize)}>Show more</button>{/if}
    </section>
  </Page>
{/if}
