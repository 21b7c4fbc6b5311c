<script lang="ts">
  import { untrack } from 'svelte';
  import type { LabelUse, ProjectLabel } from '../../../core/api/clause-labels.ts';
  import type { Result } from '../../../core/api/contract.ts';
  import { type DefinedLabel, labelId } from '../../../core/hca/label-list.ts';
  import { type Label, type OwnLabel, sameLabel } from '../../../core/hca/relations.ts';
  import { app } from '../../app/app.svelte.ts';
  import { notify } from '../../app/notices.svelte.ts';
  import { keyLabel } from '../../commands/command.ts';
  import { call } from '../../host/workspace.ts';
  import UndoChange from '../../team/adjudication/UndoChange.svelte';
  import Page from '../../team/Page.svelte';
  import { Answer } from '../../ui/answer.svelte.ts';
  import { ask } from '../../ui/question.svelte.ts';
  import Rivals from '../../ui/Rivals.svelte';
  import Example from '../Example.svelte';
  import { clauseLabels } from '../labels.svelte.ts';
  import { describeOutcome } from './kinds.ts';
  import LabelDialog from './LabelDialog.svelte';
  import ReplaceDialog from './ReplaceDialog.svelte';

  const found = new Answer<Result<'clauseLabelUses'>>();
  let edited = $state.raw<{ label?: OwnLabel }>();
  let replaced = $state.raw<LabelUse>();

  const { labels, bareAdverbial } = $derived(clauseLabels.list);
  const locked = $derived(!found.value || !!found.value.restriction || !!clauseLabels.fault);
  const useOf = (label?: OwnLabel): LabelUse | undefined => found.value?.used.find((use) => sameLabel(label, use));
  const unlisted = $derived(found.value?.used.filter((use) => !labels.some((label) => sameLabel(label, use))) ?? []);
  const describe = ({ key, definition }: DefinedLabel): string => `${key ? keyLabel(key) : 'No key'}. ${definition}`;

  $effect(() => {
    void [app.changes, app.annotator];
    void untrack(() => Promise.all([clauseLabels.load(), found.take(call('clauseLabelUses'))]));
  });

  async function remove(label: OwnLabel, heir?: Label): Promise<void> {
    const outcome = await call('removeClauseLabel', { label, heir });
    replaced = undefined;
    notify(`Removed ${label.name}.${describeOutcome(outcome)}`);
  }

  async function offerRemoval(label: OwnLabel): Promise<void> {
    replaced = useOf(label);
    const question = { title: `Remove ${label.name}?`, text: 'No tree has it. Its key and definition go with it.' };
    if (!replaced && (await ask({ ...question, action: 'Remove' }))) await remove(label);
  }

  async function keep(was: ProjectLabel, label?: DefinedLabel): Promise<void> {
    await (label ? call('saveClauseLabel', { label, was, seen: was.versions.heads }) : offerRemoval(was));
  }
</script>

{#snippet actions(label: OwnLabel, first: string)}
  <td class="count">{found.value ? (useOf(label)?.uses ?? 0).toLocaleString('en') : '…'}</td>
  <td class="actions">
    <button class="quiet" aria-label="{first} {label.name}" disabled={locked} onclick={() => (edited = { label })}>
      {first}…
    </button>
    <button class="quiet" aria-label="Remove {label.name}" disabled={locked} onclick={() => offerRemoval(label)}>
      Remove…
    </button>
  </td>
{/snippet}

<Page>
  <section>
    <h2>This project’s own labels</h2>
    <p class="muted">
      Each refines a built-in relation, which stands in for it where a format or a rule knows only those.
      {found.value?.restriction ?? ''}
    </p>
    {#if clauseLabels.fault ?? found.fault}<p class="danger" role="alert">{clauseLabels.fault ?? found.fault}</p>{/if}
    {#if labels.length > 0}
      <table aria-label="Own labels">
        <thead>
          <tr>
            <th>Label</th><th>Key</th><th>Refines</th><th class="wide">Definition</th><th class="count">Uses</th><td
            ></td>
          </tr>
        </thead>
        <tbody>
          {#each labels as label (labelId(label))}
            <tr>
              <td><strong>{label.name}</strong></td>
              <td>
                {#if label.key}<kbd>{keyLabel(label.key)}</kbd>{/if}
              </td>
              <td>{label.refines}</td>
              <td class="wide">
                {label.definition} <span class="muted"><Example example={label.example} /></span>
                {#if label.clash}<p class="danger">To settle: {label.clash}.</p>{/if}
              </td>
              {@render actions(label, 'Edit')}
            </tr>
          {/each}
        </tbody>
      </table>
    {/if}
    {#each labels as label (labelId(label))}
      <Rivals
        subject={label.name}
        rivals={label.versions.rivals}
        {describe}
        onkeep={({ value }) => keep(label, value)}
      />
    {/each}
    <div class="row">
      <button class="primary" disabled={locked} onclick={() => (edited = {})}>Add a label…</button>
      <UndoChange />
    </div>
  </section>
  {#if unlisted.length > 0}
    <section>
      <h2>In trees, but not listed</h2>
      <p class="muted">
        These came with a file or a package. They count in scores and search, but annotators cannot choose them.
      </p>
      <table aria-label="Labels not listed">
        <thead>
          <tr><th>Label</th><th>Refines</th><th class="wide">Layers</th><th class="count">Uses</th><td></td></tr>
        </thead>
        <tbody>
          {#each unlisted as label (labelId(label))}
            <tr>
              <td><strong>{label.name}</strong></td>
              <td>{label.refines}</td>
              <td class="wide">{label.layers.join(', ')}</td>
              {@render actions(label, 'Add')}
            </tr>
          {/each}
        </tbody>
      </table>
    </section>
  {/if}
  <section>
    <h2>Adverbials of no kind</h2>
    <label class="row">
      <input
        type="checkbox"
        disabled={locked}
        checked={!!bareAdverbial}
        onchange={({ currentTarget }) => call('acceptBareAdverbial', { accepted: currentTarget.checked })}
      />
      Accept a bare Adverbial as a finished label
    </label>
    <p class="muted">Many participles are of none of the nine kinds: “She left, humming to herself.”</p>
  </section>
</Page>
{#if edited}
  <LabelDialog old={edited.label} uses={useOf(edited.label)?.uses ?? 0} onclose={() => (edited = undefined)} />
{/if}
{#if replaced}
  <ReplaceDialog label={replaced} onremove={(heir) => remove(replaced!, heir)} onclose={() => (replaced = undefined)} />
{/if}

<style>
  table {
    width: min(100%, 960px);
  }

  td,
  th {
    white-space: nowrap;
  }

  .wide {
    width: 100%;
    overflow-wrap: anywhere;
    white-space: normal;
  }

  .count,
  .actions {
    text-align: right;
  }
</style>
