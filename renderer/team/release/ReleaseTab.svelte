<script lang="ts">
  import { untrack } from 'svelte';
  import type { Result } from '../../../core/api/contract.ts';
  import type { TeamOverview } from '../../../core/api/team.ts';
  import { fileNameOf } from '../../../core/formats/source.ts';
  import { kindOfTask, type Task } from '../../../core/project/tasks.ts';
  import { sharesIn, usualShares } from '../../../core/team/splits.ts';
  import { counted } from '../../../core/text/count.ts';
  import { app } from '../../app/app.svelte.ts';
  import ChoiceFields from '../../files/ChoiceFields.svelte';
  import { choosePaths } from '../../files/choose.svelte.ts';
  import { choicesToWrite } from '../../files/formats.ts';
  import { call } from '../../host/workspace.ts';
  import FieldSelect from '../../metadata/FieldSelect.svelte';
  import { Answer } from '../../ui/answer.svelte.ts';
  import DiagnosticList from '../../ui/DiagnosticList.svelte';
  import Page from '../Page.svelte';
  import TaskSelect from '../TaskSelect.svelte';
  import { fileName, team } from '../team.svelte.ts';
  import FormatField from './FormatField.svelte';
  import TableHeading from '../../ui/TableHeading.svelte';

  const { overview }: { overview: TeamOverview } = $props();
  const made = new Answer<Result<'release'> & { path: string }>();
  let known = $state.raw<Result<'formats'>>();
  let name = $state('1.0');
  let format = $state('hca');
  let splits = $state(usualShares.join('/'));
  let splitsFrom = $state<string>();
  let stratify = $state<string>();
  let seed = $state(1);
  let choices = $state<Record<string, string | undefined>>({});
  const shares = $derived(sharesIn(splits));
  let task = $state(untrack(() => overview.task));
  const layer = $derived(app.project?.layers.find(({ kind }) => kind === 'gold'));
  const gold = $derived(task ? (layer?.counts[kindOfTask(task)] ?? 0) : (layer?.done ?? 0));
  /** Conversions bear on discourse trees alone. */
  const offered = $derived(
    choicesToWrite(known && (layer?.counts.discourse ? known : { ...known, conversions: [] }), format).filter(
      ({ values }) => values,
    ),
  );

  function choose(chosen: Task | undefined): void {
    task = chosen;
    format = 'hca';
  }

  void call('formats').then((found) => (known = found));

  async function chooseSplits(): Promise<void> {
    [splitsFrom] = await choosePaths({ kind: 'file', title: 'Lines of an id and its split' });
  }

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const [path] = await choosePaths({
      kind: 'new-folder',
      title: 'Folder for the release',
      name: fileName(app.project!.name, name),
    });
    if (!path) return;
    const order = { name, path, format, shares: shares!, splitsFrom, stratify, seed, choices, task };
    await made.take(call('release', order).then((result) => ({ ...result, path })));
  }
</script>

<Page>
  <section>
    <h2>Release gold</h2>
    <p class="muted">
      {gold.toLocaleString('en')} of {counted(app.project?.itemCount ?? 0, 'item')} have a gold {task
        ? 'graph'
        : 'tree'}. A release is a folder with their splits, statistics, agreement, checksums and a dataset card. For
      licensed text, choose the stand-off format.
    </p>
    <form {onsubmit}>
      <label class="field">Name<input required maxlength="200" pattern=".*\S.*" bind:value={name} /></label>
      {#if overview.graphTasks.length > 0}
        <label class="field">
          What to release<TaskSelect tasks={overview.graphTasks} usual="All gold" bind:task={() => task, choose} />
        </label>
      {/if}
      <FormatField formats={known?.formats} standoff={!task} kinds={task && [kindOfTask(task)]} bind:value={format} />
      <label class="field">Shares of train, dev and test<input aria-invalid={!shares} bind:value={splits} /></label>
      <label class="field">Seed<input type="number" required bind:value={seed} /></label>
      <div class="field" role="group" aria-label="Splits to keep">
        Splits to keep, such as an earlier splits.csv
        <div class="row">
          <button type="button" onclick={chooseSplits}>File…</button>
          <span class="clip" title={splitsFrom}>{fileNameOf(splitsFrom ?? '')}</span>
          {#if splitsFrom}<button type="button" class="quiet" onclick={() => (splitsFrom = undefined)}>
              Clear
            </button>{/if}
        </div>
      </div>
      <FieldSelect title="Give every split the same mix of" bind:value={stratify} />
      <ChoiceFields choices={offered} bind:values={choices} />
      <div class="row actions">
        <button class="primary" disabled={gold === 0 || !shares || made.waiting}>Release…</button>
        {#if gold === 0}
          <span class="muted">Accepted work becomes gold under Adjudication.</span>
          <button type="button" onclick={() => (team.tab = 'Adjudication')}>Go there</button>
        {/if}
        {#if !shares}<span class="danger">Give the shares as three numbers, such as 80/10/10.</span>{/if}
      </div>
    </form>
    {#if made.fault}<p class="danger" role="alert">{made.fault}</p>{/if}
    {#if made.value}
      <p role="status">
        Released to <strong>{made.value.path}</strong>:
        {made.value.splits.map(([split, items]) => `${counted(items, 'item')} in ${split}`).join(', ')}.
      </p>
      <DiagnosticList diagnostics={made.value.diagnostics} />
    {/if}
  </section>
  {#if overview.releases.length > 0}
    <section>
      <TableHeading
        table={() => ({
          title: 'Releases',
          columns: ['Name', 'Format', 'Items', 'Made', 'Checksum of the trees'],
          rows: overview.releases.map(({ name, format, items, time, checksum }) => [
            name,
            format,
            items,
            time,
            checksum,
          ]),
        })}
      >
        Releases
      </TableHeading>
      <table>
        <thead><tr><th>Name</th><th>Format</th><th>Items</th><th>Made</th><th>Checksum of the trees</th></tr></thead>
        <tbody>
          {#each overview.releases as release (release.id)}
            <tr>
              <td>{release.name}</td>
              <td>{release.format}</td>
              <td>{release.items.toLocaleString('en')}</td>
              <td>{release.time.slice(0, 10)}</td>
              <td title={release.checksum}><code>{release.checksum.slice(0, 16)}</code></td>
            </tr>
          {/each}
        </tbody>
      </table>
    </section>
  {/if}
  <section>
    <h2>For a licence holder</h2>
    <button onclick={() => (team.restoring = true)}>Restore a stand-off release…</button>
  </section>
</Page>

<style>
  form {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 300px));
    align-items: end;
    gap: var(--space-3);
  }

  .actions {
    grid-column: 1 / -1;
  }
</style>
