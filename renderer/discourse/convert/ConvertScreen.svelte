<script lang="ts">
  import { untrack } from 'svelte';
  import { fromAnalysis } from '../../../core/discourse/source-analysis.ts';
  import { drawClauseTree } from '../../../core/draw/clause-tree.ts';
  import { counted } from '../../../core/text/count.ts';
  import Drawing from '../../drawing/Drawing.svelte';
  import DiagnosticList from '../../ui/DiagnosticList.svelte';
  import JobProgress from '../../ui/JobProgress.svelte';
  import { relationSets } from '../sets/sets.svelte.ts';
  import { conversion as form } from './conversion.svelte.ts';
  import ConversionFields from './ConversionFields.svelte';
  import ImportedDocument from './ImportedDocument.svelte';
  import SourceView from './SourceView.svelte';

  let layer = $state('converted');
  let format = $state('dep');
  const writable = $derived(form.known?.formats.filter((own) => own.writable && own.holds.includes('discourse')) ?? []);
  const documents = $derived(form.preview?.documents ?? []);
  // A layer's tree is itself the source, whatever it once came from.
  const analysis = $derived(form.layer === undefined ? form.shown?.result.analyses.at(-1) : undefined);
  const source = $derived(analysis && fromAnalysis(analysis));

  $effect(() => {
    const [request] = [form.request, relationSets.saves];
    void untrack(() => form.refresh(request));
  });
</script>

<div class="screen">
  <aside aria-label="Conversion">
    <h1>Convert</h1>
    <ConversionFields />
  </aside>
  <section aria-label="Preview">
    {#if form.shown}
      {const { source: before, result } = $derived(form.shown)}
      <div class="bar">
        <select aria-label="Document" value={form.at} onchange={({ currentTarget }) => form.show(+currentTarget.value)}>
          {#each documents as { id, units, toReview }, at (at)}
            <option value={at}>{id} · {counted(units, 'unit')}{toReview > 0 ? `, ${toReview} to review` : ''}</option>
          {/each}
        </select>
        <span class="muted">of {form.preview?.complete ? '' : 'the first'} {counted(documents.length, 'tree')}</span>
      </div>
      <div class="panes">
        <div>
          <h2>Source</h2>
          {#if source}
            <SourceView {source} name={result.item.id} />
          {:else if before.trees.discourse}
            <ImportedDocument entry={before} label="Source tree" />
          {:else if before.trees.clauses}
            <Drawing
              scene={drawClauseTree(before.item, before.trees.clauses)}
              name={before.item.id}
              label="Source tree"
              least={0.3}
              tools={false}
            />
          {/if}
        </div>
        <div>
          <h2>
            Result {#if documents[form.at]?.toReview}<span class="muted">· rules added the dotted arcs</span>{/if}
          </h2>
          <ImportedDocument entry={result} label="Result" />
        </div>
      </div>
    {:else if form.request}
      <p class={['empty', { danger: form.fault }]}>
        {form.fault ?? (form.preview ? 'Nothing here gives a discourse tree with these settings.' : 'Reading…')}
      </p>
    {:else}
      <div class="empty">
        <h2>Turn a corpus into discourse dependencies</h2>
        <p>
          Add RST, CDTB, PDTB, HIT-CDTB or dependency files, or choose a layer.<br />
          Add several corpora and choose the unified labels to join them into one.
        </p>
        <button class="primary" onclick={() => form.add('folder')}>Choose a corpus…</button>
      </div>
    {/if}
    {#if form.report && form.report.notes.length + form.report.diagnostics.shown.length > 0}
      {const { notes, unmapped } = $derived(form.report)}
      <div class="report" data-testid="conversion-report">
        {#if notes.length + unmapped.length > 0}
          <div>
            {#each notes as note, at (at)}<p>{note}</p>{/each}
            {#if unmapped.length > 0}
              <button onclick={() => relationSets.edit(unmapped[0].set, unmapped)}>
                Map {counted(unmapped.length, 'label')}…
              </button>
            {/if}
          </div>
        {/if}
        <DiagnosticList diagnostics={form.report.diagnostics} />
      </div>
    {/if}
    {#if form.busy}
      <footer class="row"><JobProgress title="Converting" /></footer>
    {:else if form.shown}
      <footer class="row">
        <select aria-label="Format to save" bind:value={format}>
          {#each writable as { name } (name)}<option>{name}</option>{/each}
        </select>
        <button onclick={() => form.save(writable.find(({ name }) => name === format)!)}>Save as files…</button>
        <span class="spacer"></span>
        <label class="row muted">Layer<input bind:value={layer} /></label>
        <button class="primary" disabled={!layer.trim()} onclick={() => form.run({ layer })}>Add to the project</button>
      </footer>
    {/if}
  </section>
</div>

<style>
  .screen,
  .panes {
    display: flex;
    flex: 1;
    min-height: 0;
  }

  aside {
    display: flex;
    flex: none;
    flex-direction: column;
    gap: 10px;
    width: 240px;
    padding: var(--space-3);
    overflow-y: auto;
    border-right: 1px solid var(--border);
  }

  section,
  .panes > div {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
  }

  .panes > div + div {
    border-left: 1px solid var(--border);
  }

  .panes h2 {
    padding: var(--space-2) var(--space-3) 0;
    font-size: var(--text-small);
  }

  h2 span {
    font-weight: 400;
  }

  .report button {
    margin-top: var(--space-1);
  }

  .bar select {
    max-width: 70%;
  }

  .report,
  footer {
    flex: none;
    padding: var(--space-2) var(--space-3);
    border-top: 1px solid var(--border);
  }

  .report {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: var(--space-5);
    font-size: var(--text-small);
  }

  input {
    color: var(--ink);
  }
</style>
