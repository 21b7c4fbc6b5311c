<script lang="ts">
  import { agreementTable, confusionTable } from '../../../core/team/agreement-report.ts';
  import type { Result } from '../../../core/api/contract.ts';
  import type { AgreementView, TeamOverview } from '../../../core/api/team.ts';
  import { isGraphTask, type Task, titleOfTask } from '../../../core/project/tasks.ts';
  import { type TableFormat, tableExtensions } from '../../../core/team/table-formats.ts';
  import { counted } from '../../../core/text/count.ts';
  import { session } from '../../annotate/session.svelte.ts';
  import { app } from '../../app/app.svelte.ts';
  import { notify } from '../../app/notices.svelte.ts';
  import { choosePaths } from '../../files/choose.svelte.ts';
  import { askingToReplace } from '../../files/replacing.ts';
  import { call } from '../../host/workspace.ts';
  import HitList from '../../search/HitList.svelte';
  import { visit } from '../../search/visit.ts';
  import { Answer } from '../../ui/answer.svelte.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import { screenFor } from '../graph-work.ts';
  import LayerChooser from '../LayerChooser.svelte';
  import Page from '../Page.svelte';
  import { fileName, team } from '../team.svelte.ts';
  import AgreementTable from './AgreementTable.svelte';
  import ConfusionMatrix from './ConfusionMatrix.svelte';
  import TableHeading from '../../ui/TableHeading.svelte';
  import { tableFormatTitles } from '../../ui/table-files.ts';

  const { overview }: { overview: TeamOverview } = $props();
  const answer = new Answer<AgreementView[]>();
  let cell = $state.raw<Result<'confusedLinks'> & { title: string }>();
  let round = $state<string>();
  const scope = $derived({ layers: team.measured, round });
  const others = $derived(overview.compared.filter((name) => !overview.measured.includes(name)));

  $effect(() => {
    void app.changes;
    void answer.take(call('agreement', scope));
  });

  async function save(format: TableFormat): Promise<void> {
    const name = fileName(app.project!.name, `agreement${tableExtensions[format]}`);
    const [path] = await choosePaths({ kind: 'save', title: 'Export agreement and progress', name });
    if (!path) return;
    await askingToReplace(async (replace) => {
      await call('exportAgreement', { ...scope, path, format, replace });
      notify(`Written to ${path}`);
    }, path);
  }

  async function openCell(task: Task, labels: [string, string]): Promise<void> {
    const found = { title: labels.join(' against '), ...(await call('confusedLinks', { ...scope, task, labels })) };
    if (isGraphTask(task)) await session.openItems(found.title, found.ids, screenFor([task]));
    else cell = found;
  }
</script>

<div class="bar">
  <select aria-label="Round" bind:value={round}>
    <option value={undefined}>All rounds</option>
    {#each overview.rounds as name, at (at)}<option>{name}</option>{/each}
  </select>
  <LayerChooser usual={overview.measured} bind:layers={team.measured} />
  <span class="spacer muted" role="status">{answer.waiting ? 'Comparing…' : ''}</span>
  <span class="muted">Export as</span>
  {#each tableFormatTitles as [format, title] (format)}<button onclick={() => save(format)}>{title}</button>{/each}
</div>
{#if answer.fault}
  <p class="empty danger" role="alert">{answer.fault}</p>
{:else if answer.value?.length === 0}
  <p class="empty">
    No item {round ? `of ${round}` : ''} has been finished by two people yet. Merge their packages, or import each one's trees
    into a layer of its own.
  </p>
{:else if answer.value}
  <Page>
    {#each answer.value as view (view.task)}
      <section>
        <TableHeading table={() => agreementTable(view.task, round ?? 'agreement', view)}>
          {titleOfTask(view.task)}
        </TableHeading>
        <AgreementTable {view} />
        <p class="muted">
          “Both accepted” counts the items on which both left a suggestion unchanged. Kappa is over the labels of the
          links that both drew. Intervals are from 1,000 resamples of the items.
          {#if !team.measured && overview.annotators.length > 0}Only those who were given an item count on it.{/if}
          {#if !team.measured && others.length > 0}Left out unless you choose their layers: {others.join(', ')}.{/if}
        </p>
      </section>
      {#if view.confusion.labels.length > 0}
        <section>
          <TableHeading table={() => confusionTable(view.task, view.confusion)}>
            Labels of the links that both drew
          </TableHeading>
          <p class="muted">The first annotator's label runs down, and the second's across. A cell opens its items.</p>
          <ConfusionMatrix confusion={view.confusion} onpick={(labels) => openCell(view.task, labels)} />
        </section>
      {/if}
    {/each}
  </Page>
{/if}
{#if cell}
  {const { title, ids, hits, total } = $derived(cell)}
  <Dialog {title} width={960} onclose={() => (cell = undefined)} onsubmit={() => visit(title, ids, hits[0])}>
    <div class="hits">
      <HitList hits={hits.map((hit) => ({ ...hit, relation: undefined }))} onpick={(hit) => visit(title, ids, hit)} />
    </div>
    {#snippet footer()}
      <span class="muted spacer">
        {total > hits.length ? `The first ${hits.length} of ${counted(total, 'link')}` : ''}
      </span>
      <button class="primary">Open {counted(ids.length, 'item')} in the editor</button>
    {/snippet}
  </Dialog>
{/if}

<style>
  .hits {
    max-height: 62vh;
    overflow-y: auto;
  }
</style>
