<script lang="ts">
  import { tick } from 'svelte';
  import type { Result } from '../../core/api/contract.ts';
  import { describeTable } from '../../core/api/metadata.ts';
  import { fileNameOf } from '../../core/formats/source.ts';
  import { defaultLayer } from '../../core/project/layer.ts';
  import { changesIn, describeUpdate } from '../../core/project/updates.ts';
  import { counted } from '../../core/text/count.ts';
  import { session } from '../annotate/session.svelte.ts';
  import { app } from '../app/app.svelte.ts';
  import { notify } from '../app/notices.svelte.ts';
  import { leaveControl } from '../commands/field.ts';
  import { call } from '../host/workspace.ts';
  import { TableChoice } from '../metadata/table-choice.svelte.ts';
  import TableOffer from '../metadata/TableOffer.svelte';
  import { Answer } from '../ui/answer.svelte.ts';
  import DiagnosticList from '../ui/DiagnosticList.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import JobProgress from '../ui/JobProgress.svelte';
  import ChoiceFields from './ChoiceFields.svelte';
  import { choicesFor } from './formats.ts';
  import ImportPreview from './ImportPreview.svelte';
  import LayoutChoice from './LayoutChoice.svelte';
  import { UpdateChoice } from './update-choice.svelte.ts';
  import UpdateOffer from './UpdateOffer.svelte';

  const { paths }: { paths: readonly string[] } = $props();
  const encodings = ['UTF-8', 'UTF-16', 'GB18030', 'Big5', 'Windows-1252'];
  let known = $state.raw<Result<'formats'>>();
  let format = $state<string>();
  let encoding = $state(encodings[0]);
  let layer = $state('');
  let joinById = $state(false);
  let choices = $state<Record<string, string | undefined>>({});
  const previewing = new Answer<Result<'previewImport'>>();
  const { value: preview, fault } = $derived(previewing);
  let result = $state.raw<{ text: string; diagnostics: Result<'import'>['diagnostics'] }>();
  const update = new UpdateChoice();
  let busy = $state(false);
  const input = $derived({ paths: [...paths], format, encoding, choices: { ...choices } });
  const lines = $derived(choices.lines ?? preview?.choices.lines);
  const table = new TableChoice();
  const tablePath = $derived(preview?.files === 1 && preview.formats[0] === 'csv' ? paths[0] : undefined);
  const asFields = $derived(table.use === 'fields');
  const needsColumn = $derived(table.columns.length > 0 && !table.hasTexts && !choices.column);
  const offered = $derived(tablePath ? [] : choicesFor(known, preview?.formats ?? []));
  const close = (): void => (app.importing = undefined);

  /** The focus would go back to the button that opened the dialog, where Space and Enter would open it again. */
  async function finish(): Promise<void> {
    close();
    await tick();
    leaveControl();
  }

  void call('formats').then((found) => (known = found));

  $effect(() => void previewing.take(call('previewImport', { ...input, propose: true })));

  $effect(() => void update.preview(paths, layer.trim() || undefined));

  $effect(() => void table.read(tablePath ? { path: tablePath, encoding } : undefined, input.choices));

  /** Plain text has no records of its own, so it is told by what it gives. */
  function recordsOf({ records, documents, proposal }: Result<'previewImport'>): string {
    if (!proposal || records === 0) return counted(records, 'record');
    const kinds = Object.entries({ document: documents, sentence: records - documents });
    return kinds.flatMap(([kind, count]) => (count > 0 ? counted(count, kind) : [])).join(' and ');
  }

  function summaryOf({ added, joined, graphs, cancelled }: Result<'import'>): string {
    const joins = joined > 0 ? `, and ${counted(joined, 'record')} joined to items already here` : '';
    const placed = Object.entries(graphs).map(([name, count]) => ` ${counted(count, 'graph')} in ${name}.`);
    return `${cancelled ? 'Stopped, with ' : ''}${counted(added, 'item')} added${joins}.${placed.join('')}`;
  }

  async function runUpdate(): Promise<void> {
    const done = await update.run().finally(() => (busy = false));
    const text = `${describeUpdate(done)}.`;
    if (done.diagnostics.shown.length > 0) result = { text, diagnostics: done.diagnostics };
    else {
      notify(text);
      await finish();
    }
  }

  async function runTable(): Promise<void> {
    const { summary, diagnostics } = await table.run().finally(() => (busy = false));
    if (summary) {
      notify(`${describeTable(summary)}.`);
      close();
    } else result = { text: 'Nothing was imported.', diagnostics };
  }

  async function onsubmit(): Promise<void> {
    if (result) return finish();
    busy = true;
    if (update.chosen) return runUpdate();
    if (asFields) return runTable();
    const before = app.project?.itemCount ?? 0;
    const done = await call('import', {
      ...input,
      choices: { ...choices, lines },
      layer: layer.trim() || undefined,
      joinById,
    }).finally(() => (busy = false));
    // New items go to the end of the list, out of sight.
    if (before > 0 && done.added > 0 && done.joined === 0 && !session.draft) await session.open({ position: before });
    app.screen = 'annotate';
    // What the preview has shown need not be shown again.
    const told = preview?.diagnostics;
    if (done.diagnostics.errors + done.diagnostics.warnings > (told ? told.errors + told.warnings : 0))
      result = { text: summaryOf(done), diagnostics: done.diagnostics };
    else {
      notify(summaryOf(done));
      await finish();
    }
  }
</script>

<Dialog
  title="Import {paths.length === 1 ? fileNameOf(paths[0]) : counted(paths.length, 'file')}"
  width={960}
  onclose={close}
  {onsubmit}
>
  {#if result}
    <p>{result.text}</p>
    <DiagnosticList diagnostics={result.diagnostics} />
  {:else}
    <UpdateOffer {update} />
  {/if}
  {#if !result && !update.chosen}
    <div class="fields">
      <label class="field">
        Format
        <select bind:value={format}>
          <option value={undefined}>
            Automatic{!format && preview?.formats.length ? `: ${preview.formats.join(', ')}` : ''}
          </option>
          {#each known?.formats ?? [] as { name, title } (name)}<option value={name}>{title} ({name})</option>{/each}
        </select>
      </label>
      <label class="field">
        {preview && preview.files > 1 ? 'Encoding of every file' : 'Encoding'}
        <select bind:value={encoding}>
          {#each encodings as name (name)}<option>{name}</option>{/each}
        </select>
      </label>
      {#if !tablePath}<label class="field">
          Layer for its trees<input bind:value={layer} placeholder={defaultLayer} list="layers" />
        </label>{/if}
      <datalist id="layers">
        {#each app.project?.layers ?? [] as { name } (name)}<option value={name}></option>{/each}
      </datalist>
      <ChoiceFields choices={offered.filter(({ name }) => name !== 'lines')} bind:values={choices} />
    </div>
    {#if offered.some(({ name }) => name === 'lines')}
      <LayoutChoice
        proposal={preview?.proposal}
        value={lines ?? preview?.proposal?.layout ?? 'sentences'}
        onchange={(layout) => (choices.lines = layout)}
      />
    {/if}
    {#if table.columns.length > 0}<TableOffer {table} bind:choices />{/if}
  {/if}
  {#if !result && !update.chosen && !asFields}
    {#if app.project?.itemCount}
      <label class="row">
        <input type="checkbox" bind:checked={joinById} />Join a record to the item of its id even where a few words
        differ
      </label>
    {/if}
    {#if needsColumn}
      <p class="empty">Choose the column that holds the sentences, and they are shown here.</p>
    {:else if preview}
      <ImportPreview entries={preview.entries} />
      <DiagnosticList diagnostics={preview.diagnostics} />
    {:else}
      <p class={['empty', { danger: fault }]}>{fault ?? 'Reading…'}</p>
    {/if}
  {/if}
  {#snippet footer()}
    {#if result}
      <button class="primary" {@attach (button) => button.focus()}>Done</button>
    {:else if busy}
      <JobProgress title={update.chosen ? 'Updating' : 'Importing'} />
    {:else if update.chosen}
      <button type="button" onclick={close}>Cancel</button>
      <button class="primary" disabled={changesIn(update.summary!) + update.summary!.anticipated === 0}>Update</button>
    {:else if asFields}
      <button type="button" onclick={close}>Cancel</button>
      <button class="primary" disabled={!table.preview?.summary?.fields.length}>Import</button>
    {:else}
      <p class="muted spacer">
        {#if preview && !needsColumn}
          {preview.complete ? '' : 'Checked the first'}
          {recordsOf(preview)}
          {preview.trees > 0 ? `and ${counted(preview.trees, 'tree')}` : ''} in {counted(preview.files, 'file')}
        {/if}
      </p>
      <button type="button" onclick={close}>Cancel</button>
      <button class="primary" disabled={!preview?.records}>Import</button>
    {/if}
  {/snippet}
</Dialog>

<style>
  .fields {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    align-items: end;
    gap: var(--space-3);
  }
</style>
