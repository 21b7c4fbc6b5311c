<!-- Every correction of a text: who made it, what it changed, and a way to take it back. -->
<script lang="ts">
  import type { Correction } from '../../core/api/corrections.ts';
  import { describeStep, history } from '../annotate/history.svelte.ts';
  import { session } from '../annotate/session.svelte.ts';
  import { app } from '../app/app.svelte.ts';
  import { notify } from '../app/notices.svelte.ts';
  import PartTable from '../corpus/PartTable.svelte';
  import { dateOf } from '../corpus/date.ts';
  import { call } from '../host/workspace.ts';
  import Page from '../team/Page.svelte';
  import { Answer } from '../ui/answer.svelte.ts';
  import ChangedText from './ChangedText.svelte';

  const pageSize = 200;
  const states = { covered: 'changed again since', undone: 'taken back', conflict: 'in conflict' };
  const corrections = new Answer<Correction[]>();
  let count = $state(pageSize);
  const load = (): Promise<boolean> => corrections.take(call('corrections'));

  $effect(() => {
    void app.changes;
    void load();
  });

  async function takeBack({ action, item }: Correction): Promise<void> {
    const entry = { action, layers: [], texts: [item] };
    notify(describeStep('undo', entry, await history.take('undo', entry)));
    await load();
  }

  function cellsOf({ item, action, state, excerpt: { before, old, fresh, after } }: Correction): string[] {
    const title = state === 'standing' ? action.title : `${action.title} (${states[state]})`;
    return [item, title, `${before}[${old} → ${fresh}]${after}`, action.by ?? '', new Date(action.order).toISOString()];
  }

  async function open(id: string): Promise<void> {
    await session.open({ id });
    app.screen = 'annotate';
  }
</script>

{#if corrections.fault}
  <p class="empty danger" role="alert">{corrections.fault}</p>
{:else if corrections.value?.length === 0}
  <div class="empty">
    <h1>No text has been corrected</h1>
    <p>Press F2 in the editor to correct one. Annotators’ corrections appear here when their work is merged.</p>
  </div>
{:else if corrections.value}
  <Page>
    <section>
      <p class="muted">Taking one back restores the text, and the trees follow. A bar parts words, and ¶ sentences.</p>
      <PartTable
        label="Corrections"
        columns={['Item', 'Action', 'Change', 'By', 'When']}
        cells={() => corrections.value!.map(cellsOf)}
      >
        {#each corrections.value.slice(0, count) as correction (correction.action.id)}
          {const { action, item, heir, excerpt, state } = $derived(correction)}
          <tr class={{ muted: state === 'undone' }}>
            <td title={item}><button class="quiet" disabled={!heir} onclick={() => open(heir!)}>{item}</button></td>
            <td class="muted">{action.title}</td>
            <td class="change"><ChangedText {excerpt} /></td>
            <td>{action.by ?? '–'}</td>
            <td class="muted">{dateOf(new Date(action.order).toISOString())}</td>
            <td>
              {#if state === 'standing'}
                <button aria-label="Take back the correction of {item}" onclick={() => takeBack(correction)}>
                  Take back
                </button>
              {:else}<span class="muted">{states[state]}</span>{/if}
            </td>
          </tr>
        {/each}
      </PartTable>
      {#if corrections.value.length > count}
        <button onclick={() => (count += pageSize)}>Show more of the {corrections.value.length}</button>
      {/if}
    </section>
  </Page>
{/if}

<style>
  .change {
    width: 100%;
    white-space: normal;
  }

  td:first-child button {
    padding: 0;
    color: var(--accent);
  }
</style>
