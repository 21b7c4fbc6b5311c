<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import PanelLeft from '@lucide/svelte/icons/panel-left';
  import Redo from '@lucide/svelte/icons/redo-2';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { untrack } from 'svelte';
  import { drawClauseTree } from '../../core/draw/clause-tree.ts';
  import { frameworks } from '../../core/graph/edit/labels.ts';
  import ItemList from '../annotate/ItemList.svelte';
  import { list } from '../annotate/list.svelte.ts';
  import { session } from '../annotate/session.svelte.ts';
  import { features } from '../app/feature.ts';
  import CommandButton from '../commands/CommandButton.svelte';
  import { commandNamed, run } from '../commands/table.ts';
  import Drawing from '../drawing/Drawing.svelte';
  import { chooseToImport } from '../files/opening.ts';
  import FigureButton from '../study/FigureButton.svelte';
  import { syntaxParsing } from '../silver/parsing.svelte.ts';
  import ParserButton from '../suggest/ParserButton.svelte';
  import Steady from '../ui/Steady.svelte';
  import { comparison, sentencesShown } from './comparison.svelte.ts';
  import GraphPane from './GraphPane.svelte';
  import RepairBar from './RepairBar.svelte';
  import SentenceStrip from './SentenceStrip.svelte';

  const banners = features.flatMap((feature) => feature.graphBanner ?? []);
  const { clauses, views, enlarged, editing } = $derived(comparison);
  const scene = $derived(clauses && drawClauseTree(clauses.item, clauses.tree));

  $effect(() => {
    if (comparison.listing) comparison.markOpen();
  });

  $effect(() => {
    const ids = comparison.listing && list.subset!.ids;
    if (ids) void untrack(() => comparison.markAll(ids));
  });

  function start({ currentTarget: menu }: { currentTarget: HTMLSelectElement }): void {
    const command = commandNamed(menu.value);
    menu.value = '';
    run(command);
  }
</script>

{#snippet nothing(what: string)}
  <div class="empty">
    <p>{what} Import a PENMAN, SDP, MRP or CoNLL-U file; its graphs join the sentences by id or by text.</p>
    <div class="row starts">
      {#if clauses}
        <CommandButton id="start-amr-from-tree" label="Start from the clause tree" primary />
        <CommandButton id="edit-amr" label="Blank AMR" />
        <CommandButton id="edit-sdg" label="Blank SDG" />
        {#if syntaxParsing.wanted}<CommandButton id="parse-syntax" label="Parse for an SDG" />{/if}
        <ParserButton kind="amr" />
        <ParserButton kind="sdg" />
      {/if}
      <button onclick={chooseToImport}>Import…</button>
    </div>
  </div>
{/snippet}

<div class="screen">
  {#if sentencesShown.value}<ItemList mark={comparison.listing ? ({ id }) => comparison.markOf(id) : undefined} />{/if}
  <div class="column" data-item={session.view?.item.id}>
    <div class="bar">
      <CommandButton id="toggle-sentences" icon={PanelLeft} pressed={sentencesShown.value} />
      <h1 class="clip spacer">{session.view?.item.id ?? 'Graphs'}</h1>
      {#if clauses}
        <select aria-label="New graph" onchange={start}>
          <option value="" hidden>New graph</option>
          <optgroup label="From the clause tree">
            <option value="start-amr-from-tree">AMR</option>
            <option value="start-umr-from-tree">UMR</option>
          </optgroup>
          <optgroup label="Blank">
            {#each frameworks as name (name)}<option value="start-{name}">{name.toUpperCase()}</option>{/each}
          </optgroup>
        </select>
      {/if}
      <CommandButton id="list-repairs" label="List all repairs" />
      <FigureButton />
      <CommandButton id="export" label="Export…" />
      <div class="row actions">
        <CommandButton id="undo-graph" icon={Undo} />
        <CommandButton id="redo-graph" icon={Redo} />
        <CommandButton id="previous-sentence" icon={ChevronLeft} />
        <CommandButton id="next-sentence" icon={ChevronRight} />
      </div>
    </div>
    {#if clauses && scene}
      <Steady subject={clauses.item.id}>
        {#each banners as Banner, at (at)}<Banner />{/each}
      </Steady>
      <SentenceStrip item={clauses.item} />
      <div class={['panes', editing && `editing-${editing}`, { dimming: comparison.focus && !editing, enlarged }]}>
        <div class="column" hidden={enlarged === 'amr'}>
          <section class="column tree" aria-label="Clause tree" hidden={!!enlarged}>
            <div class="bar">
              <h2>Clauses</h2>
              {#if session.versions.length > 1}
                <select
                  aria-label="Layer"
                  value={session.shown?.label}
                  onchange={(event) => session.show(event.currentTarget.value)}
                >
                  {#each session.versions as { label, own } (label)}<option value={label}>
                      {own ? 'Mine' : label}
                    </option>{/each}
                </select>
              {:else}
                <span class="muted">{session.shown?.own ? 'Mine' : (session.shown?.label ?? 'not annotated yet')}</span>
              {/if}
            </div>
            <Drawing
              {scene}
              name={clauses.item.id}
              label="Clause tree"
              least={0.62}
              lit={comparison.lit.tree}
              onpoint={(key) => comparison.point('tree', key)}
            />
          </section>
          {#if views.sdg.graph}<div class="column below"><GraphPane kind="sdg" title="SDG" /></div>{/if}
        </div>
        {#if views.amr.graph}
          <div class={['column', 'beside', { wide: !views.sdg.graph }]} hidden={enlarged === 'sdg'}>
            <GraphPane kind="amr" title="AMR" />
          </div>
        {:else if !views.sdg.graph}
          <div class="column beside">{@render nothing('This sentence has no graph.')}</div>
        {/if}
      </div>
      {#if !editing}<RepairBar />{/if}
    {:else}
      {@render nothing(
        session.view ? 'Graphs belong to sentences, and this item is a document.' : 'The project is empty.',
      )}
    {/if}
  </div>
</div>

<style>
  .screen,
  .panes,
  .column {
    display: flex;
    flex: 1;
    min-width: 0;
    min-height: 0;
  }

  .column {
    flex-direction: column;
  }

  .actions {
    gap: 0;
  }

  .starts {
    flex-wrap: wrap;
    justify-content: center;
  }

  .beside {
    flex: 0 0 41%;
    border-left: 1px solid var(--border);
  }

  .wide {
    flex-basis: 58%;
  }

  .below {
    flex: 0 0 44%;
    border-top: 1px solid var(--border);
  }

  .editing-amr .beside {
    flex-basis: 68%;
  }

  .editing-sdg .beside {
    flex-basis: 26%;
  }

  .editing-sdg .below {
    flex-basis: 60%;
  }

  .enlarged .beside,
  .enlarged .below {
    flex: 1;
    border: 0;
  }

  .column[hidden] {
    display: none;
  }

  h1,
  h2 {
    font-size: var(--text);
  }

  .tree .bar {
    min-height: 32px;
    font-size: var(--text-small);
  }

  select {
    min-height: 24px;
    padding: 0 var(--space-1);
  }

  /* Fills stay opaque, so that no line strikes through its label. */
  .dimming :global(g[data-key]:not(.lit) > :is(text, path)) {
    opacity: 0.4;
  }

  .dimming :global(g[data-key]:not(.lit) > rect) {
    stroke-opacity: 0.4;
  }
</style>
