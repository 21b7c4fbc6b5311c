<script lang="ts">
  import type { ClauseSentence } from '../../core/api/discourse.ts';
  import { fromAnalysis } from '../../core/discourse/source-analysis.ts';
  import { drawDiscourseTree } from '../../core/draw/discourse/dependencies.ts';
  import BesidePanel from '../annotate/BesidePanel.svelte';
  import { session } from '../annotate/session.svelte.ts';
  import { app } from '../app/app.svelte.ts';
  import CommandButton from '../commands/CommandButton.svelte';
  import { exporters } from '../drawing/export.ts';
  import { call } from '../host/workspace.ts';
  import { Answer } from '../ui/answer.svelte.ts';
  import ChoiceKeys from './ChoiceKeys.svelte';
  import { choices } from './choices.svelte.ts';
  import ClausesAndUnits from './ClausesAndUnits.svelte';
  import SourceView from './convert/SourceView.svelte';
  import { discourseEditor as editor, type View, views } from './editor.svelte.ts';
  import { finder } from './find.svelte.ts';
  import FindBar from './FindBar.svelte';
  import ParagraphBar from './ParagraphBar.svelte';
  import RelationList from './RelationList.svelte';
  import { relationSets } from './sets/sets.svelte.ts';
  import UnitActions from './UnitActions.svelte';
  import UnitList from './UnitList.svelte';

  const id = $derived(session.view?.item.id ?? '');
  const analysis = $derived(session.view?.analyses.findLast(({ kind }) => kind === 'discourse'));
  const source = $derived(analysis && fromAnalysis(analysis));
  const tabs = $derived((Object.keys(views) as View[]).filter((view) => view !== 'source' || source));
  const projectId = $derived(app.project?.id);
  const sentences = new Answer<ClauseSentence[]>();

  $effect(() => {
    void projectId;
    void relationSets.load();
    return relationSets.watch(() => editor.foreign.size > 0);
  });

  $effect(() => choices.follow());

  $effect(() => {
    if (!tabs.includes(editor.view)) editor.view = 'arcs';
    if (editor.view !== 'clauses') return;
    sentences.clear();
    void sentences.take(call('clauseSentences', { document: id }));
  });
</script>

<BesidePanel>
  <div class="bar">
    <div class="row" role="tablist" aria-label="Views">
      {#each tabs as view (view)}
        <button class="quiet" role="tab" aria-selected={view === editor.view} onclick={() => (editor.view = view)}>
          {views[view]}
        </button>
      {/each}
    </div>
    <span class="spacer"></span>
    {#if editor.problems.length > 0}
      {const faults = $derived(editor.problems.filter(({ kind }) => kind !== 'crossing').length)}
      <span class={faults > 0 ? 'danger' : 'muted'}>
        <CommandButton id="unit-to-problem" label={faults > 0 ? `${faults} to mend` : 'Arcs cross'} />
      </span>
    {/if}
    {#if editor.toReview > 0}<CommandButton id="unit-to-review" label="{editor.toReview} to review" />{/if}
    <span class="row muted">
      {#each Object.entries(exporters) as [kind, save] (kind)}
        <button
          class="quiet"
          title="Save the arcs as {kind}"
          onclick={() => save(drawDiscourseTree(editor.text, editor.tree), id)}
        >
          {kind}
        </button>
      {/each}
    </span>
  </div>
  {#if editor.view === 'source' && source}
    <SourceView {source} name={id} />
  {:else if editor.view === 'clauses'}
    {#if sentences.value}<ClausesAndUnits sentences={sentences.value} text={editor.text} tree={editor.tree} />{/if}
  {:else}
    {#if finder.shown}<FindBar />{/if}
    <ParagraphBar />
    <div class="work">
      {#key id}<UnitList />{/key}
      <RelationList />
    </div>
    {#if choices.offered}<ChoiceKeys />{/if}
    <UnitActions />
  {/if}
</BesidePanel>

<style>
  .bar {
    min-height: 34px;
    padding: 0 var(--space-1);
    font-size: var(--text-small);
  }

  .bar .row {
    gap: 2px;
  }

  .bar :global(button) {
    min-height: 26px;
  }

  .work {
    display: flex;
    flex: 1;
    min-height: 0;
  }
</style>
