<script lang="ts">
  import type { Packed, TeamOverview } from '../../core/api/team.ts';
  import { learntText } from '../../core/team/progress.ts';
  import { counted } from '../../core/text/count.ts';
  import { app } from '../app/app.svelte.ts';
  import { choosePaths } from '../files/choose.svelte.ts';
  import { askingToReplace } from '../files/replacing.ts';
  import { call } from '../host/workspace.ts';
  import Checklist from './Checklist.svelte';
  import Page from './Page.svelte';
  import { fileName, team } from './team.svelte.ts';

  const { overview }: { overview: TeamOverview } = $props();
  let chosenPeople = $state.raw<string[]>();
  let chosenLayers = $state.raw<string[]>();
  let precedents = $state(true);
  let model = $state(false);
  let packed = $state.raw<readonly Packed[]>([]);
  const annotators = $derived(chosenPeople ?? [...overview.recipients]);
  const suggestions = $derived(chosenLayers ?? overview.suggestions.flatMap(({ name, usual }) => (usual ? name : [])));

  async function pack(): Promise<void> {
    const name = fileName(app.project!.name, 'packages');
    const [folder] = await choosePaths({ kind: 'new-folder', title: 'Folder for the packages', name });
    if (!folder) return;
    const order = { folder, annotators, suggestions, precedents, model };
    packed = (await askingToReplace((replace) => call('pack', { ...order, replace }))) ?? packed;
  }
</script>

<Page>
  <section>
    <h2>Hand out</h2>
    <p class="muted">
      Each annotator gets one file with their items, suggestions, the guidelines and your answers. Nobody else's trees
      are in it. A newer package updates an older one and keeps the annotator's work.
    </p>
    {#if overview.annotators.length === 0}
      <button onclick={() => (team.tab = 'Plan')}>Make a plan first</button>
    {:else}
      <Checklist
        legend="Annotators"
        names={overview.annotators}
        bind:chosen={() => annotators, (names) => (chosenPeople = names)}
      />
      {#if overview.suggestions.length > 0}
        <Checklist
          legend="Suggestions from"
          names={overview.suggestions.map(({ name }) => name)}
          bind:chosen={() => suggestions, (names) => (chosenLayers = names)}
        />
      {/if}
      <label class="row">
        <input type="checkbox" bind:checked={precedents} />Quote precedents from the gold of other items
      </label>
      {#if overview.models.length > 0}
        <label class="row">
          <input type="checkbox" bind:checked={model} />Send the learnt model ({overview.models.join(', ')}), without
          its trees
        </label>
      {/if}
      <button class="primary" disabled={annotators.length === 0} onclick={pack}>
        Write {counted(annotators.length, 'package')}…
      </button>
    {/if}
    {#if packed.length > 0}
      <table aria-label="Packages written">
        <thead><tr><th>Annotator</th><th>Items</th><th>File</th></tr></thead>
        <tbody>
          {#each packed as { annotator, items, path } (path)}
            <tr><td>{annotator}</td><td>{items.toLocaleString('en')}</td><td>{path}</td></tr>
          {/each}
        </tbody>
      </table>
      {#each packed as { annotator, learnt, path } (path)}
        {#if learnt}<p role="note" class="danger">{learntText(annotator, learnt)}.</p>{/if}
      {/each}
    {/if}
  </section>
  <section>
    <h2>Take back</h2>
    <p class="muted">
      Choose the files that annotators send back, or drop them on this window. The order does not matter, merging twice
      does no harm, and nobody's work is overwritten.
    </p>
    <div class="row">
      <button class="primary" onclick={() => team.choosePackages('files')}>Merge packages…</button>
      <button onclick={() => team.choosePackages('folder')}>Merge a folder…</button>
    </div>
  </section>
</Page>
