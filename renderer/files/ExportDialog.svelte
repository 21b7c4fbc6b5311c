<script lang="ts">
  import type { LayerSummary, ProjectSummary } from '../../core/api/app.ts';
  import type { Params, Result } from '../../core/api/contract.ts';
  import { graphKinds } from '../../core/graph/graph.ts';
  import { isGraphTask } from '../../core/project/tasks.ts';
  import { counted } from '../../core/text/count.ts';
  import { session } from '../annotate/session.svelte.ts';
  import { app } from '../app/app.svelte.ts';
  import { call } from '../host/workspace.ts';
  import { saving } from '../store/saving.svelte.ts';
  import DiagnosticList from '../ui/DiagnosticList.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import JobProgress from '../ui/JobProgress.svelte';
  import ChoiceFields from './ChoiceFields.svelte';
  import { choosePaths } from './choose.svelte.ts';
  import { choicesToWrite } from './formats.ts';
  import { askingToReplace } from './replacing.ts';

  const { project }: { project: ProjectSummary } = $props();
  let known = $state.raw<Result<'formats'>>();
  let chosenLayer = $state<string>();
  let fallback = $state<string>();
  let graphFallback = $state<string | boolean>(true);
  let name = $state(app.screen === 'compare' ? 'penman' : session.task === 'discourse' ? 'dep' : 'hca-features');
  let only = $state<Params<'export'>['only']>('all');
  let choices = $state<Record<string, string | undefined>>({});
  let result = $state.raw<Result<'export'> & { path: string }>();
  let busy = $state(false);
  const layer = $derived(chosenLayer ?? app.ownLayer?.name ?? project.layers.at(0)?.name);
  const format = $derived(known?.formats.find((other) => other.name === name));
  const treesIn = ({ counts }: LayerSummary): number =>
    Math.max(0, ...(format?.holds ?? []).map((task) => (isGraphTask(task) ? 0 : (counts[task] ?? 0))));
  const trees = $derived(Math.max(0, ...project.layers.filter(({ name }) => name === layer).map(treesIn)));
  const fullest = $derived(project.layers.toSorted((a, b) => treesIn(b) - treesIn(a)).at(0));
  const graphLayers = $derived(
    project.layers.filter(({ counts }) => graphKinds.some((kind) => counts[kind] && format?.holds.includes(kind))),
  );
  const close = (): void => (app.dialog = undefined);

  function describeCounts({ clauses = 0, discourse = 0, amr = 0, sdg = 0 }: LayerSummary['counts']): string {
    const graphs = amr + sdg > 0 ? [counted(amr + sdg, 'graph')] : [];
    return [
      ...(clauses + discourse > 0 || graphs.length === 0 ? [counted(clauses + discourse, 'tree')] : []),
      ...graphs,
    ].join(', ');
  }

  void call('formats').then((found) => (known = found));
  void app.refresh();

  async function onsubmit(): Promise<void> {
    if (result) return close();
    if (!format) return;
    const stem = [project.name, layer ?? []]
      .flat()
      .join('-')
      .replace(/[\\/:*?"<>|]/g, '_');
    const [path] = await choosePaths(
      format.perDocument
        ? { kind: 'new-folder', title: 'Folder to export to', name: stem }
        : { kind: 'save', title: 'Export to', name: stem + format.extension },
    );
    if (!path) return;
    busy = true;
    const order = { layer, fallback, graphFallback, only, format: name, path, choices };
    const done = await askingToReplace((replace) => call('export', { ...order, replace }), path).finally(
      () => (busy = false),
    );
    result = done && { ...done, path };
  }
</script>

<Dialog title="Export" width={560} onclose={close} {onsubmit}>
  {#if result}
    <p class="where">
      {counted(result.items, 'item')} written to <strong>{result.path}</strong>{result.leftOut > 0
        ? `; ${result.leftOut.toLocaleString('en')} left out`
        : ''}
    </p>
    <DiagnosticList diagnostics={result.diagnostics} />
  {:else}
    <div class="fields">
      {#if project.layers.length > 0}
        <label class="field">
          Layer
          <select bind:value={() => layer, (value) => (chosenLayer = value)}>
            {#each project.layers as { name, counts } (name)}
              <option value={name}>{name} ({describeCounts(counts)})</option>
            {/each}
          </select>
        </label>
        <label class="field">
          Where it has no tree, take
          <select bind:value={fallback}>
            <option value={undefined}>nothing</option>
            {#each project.layers as { name } (name)}{#if name !== layer}<option>{name}</option>{/if}{/each}
          </select>
        </label>
      {/if}
      <label class="field">
        Format
        <select bind:value={name}>
          {#each known?.formats.filter(({ writable }) => writable) ?? [] as { name, title } (name)}<option value={name}>
              {title} ({name})
            </option>{/each}
        </select>
      </label>
      <label class="field">
        Items
        <select bind:value={only}>
          <option value="all">All</option>
          <option value="annotated">Those with a tree</option>
          <option value="done">Those that are done</option>
        </select>
      </label>
      {#if graphLayers.some(({ name }) => name !== layer)}
        <label class="field">
          Where it has no graph, take
          <select bind:value={graphFallback}>
            <option value={true}>the layer that its graphs started from</option>
            <option value={false}>nothing</option>
            {#each graphLayers as { name } (name)}{#if name !== layer}<option>{name}</option>{/if}{/each}
          </select>
        </label>
      {/if}
      <ChoiceFields choices={choicesToWrite(known, name)} bind:values={choices} />
    </div>
    {#if fullest && only === 'all' && fallback === undefined && treesIn(fullest) > trees}
      <div class="row" role="status">
        <p class="spacer caution">
          {(project.itemCount - trees).toLocaleString('en')} of {counted(project.itemCount, 'item')} will have no tree from
          {layer}.
        </p>
        <button type="button" onclick={() => (fallback = fullest.name)}>Fill in from {fullest.name}</button>
      </div>
    {/if}
    {#if saving.state.fault}<p class="danger">
        {counted(saving.state.waiting, 'edit')} not yet saved will be missing.
      </p>{/if}
  {/if}
  {#snippet footer()}
    {#if result}
      <button class="primary" {@attach (button) => button.focus()}>Done</button>
    {:else if busy}
      <JobProgress title="Exporting" />
    {:else}
      <button type="button" onclick={close}>Cancel</button>
      <button class="primary">Export…</button>
    {/if}
  {/snippet}
</Dialog>

<style>
  .fields {
    display: grid;
    grid-template-columns: 1fr 1fr;
    align-items: end;
    gap: var(--space-3);
  }

  .caution {
    color: var(--caution);
  }

  .where {
    overflow-wrap: anywhere;
  }
</style>
