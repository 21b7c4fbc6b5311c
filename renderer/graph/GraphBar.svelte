<!-- Chooses the graph on show and the one it is set against, and explains the red edges. -->
<script lang="ts">
  import Expand from '@lucide/svelte/icons/maximize-2';
  import Shrink from '@lucide/svelte/icons/minimize-2';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Brackets from '@lucide/svelte/icons/parentheses';
  import Waypoints from '@lucide/svelte/icons/waypoints';
  import type { Picture } from '../../core/draw/graph/picture.ts';
  import { isBilexical } from '../../core/graph/graph.ts';
  import { graphLabel } from '../../core/project/graph-choice.ts';
  import { counted } from '../../core/text/count.ts';
  import { app } from '../app/app.svelte.ts';
  import CommandButton from '../commands/CommandButton.svelte';
  import StatusMark from '../ui/StatusMark.svelte';
  import { comparison, penmanShown, reentranciesShown, screenId } from './comparison.svelte.ts';
  import type { GraphVersion, GraphView } from './graph-view.svelte.ts';
  import type { Shown } from './partners.ts';

  const { view, title, picture, shown }: { view: GraphView; title?: string; picture?: Picture; shown?: Shown } =
    $props();
  const nameOf = ({ label, own, task }: GraphVersion): string => (own ? graphLabel('Mine', task) : label);
  const marked = (mark: string): number => picture?.edges.filter((edge) => edge.mark === mark).length ?? 0;
  const repairs = $derived(shown?.findings.filter((finding) => finding.proposal).length ?? 0);
  const editing = $derived(comparison.editing === view.kind);
  const proposal = '\0proposal';

  function compareWith(label: string): void {
    if (view.proposed || label === proposal) comparison.previewing = label === proposal;
    if (label !== proposal) view.against = label;
  }
</script>

<div class="head">
  <div class="bar">
    {#if title}<h2>{view.graph?.framework === 'umr' ? 'UMR' : title}</h2>{/if}
    {#if view.sources.length > 1}
      <select
        aria-label="Graph"
        title={view.source?.label}
        value={view.source?.label}
        onchange={(event) => view.choose(event.currentTarget.value)}
      >
        {#each view.sources as source, at (at)}<option value={source.label}>{nameOf(source)}</option>{/each}
      </select>
    {:else if view.source}
      <span class="muted clip">{nameOf(view.source)}</span>
    {/if}

    {#if view.others.length > 0}
      <span class="muted">against</span>
      <select
        aria-label="Compare with"
        title={view.reference?.label}
        value={view.proposed ? proposal : (view.reference?.label ?? '')}
        onchange={(event) => compareWith(event.currentTarget.value)}
      >
        <option value="">nothing</option>
        {#if comparison.onScreen && !comparison.editing && comparison.repair?.kind === view.kind}<option
            value={proposal}
          >
            the repair
          </option>{/if}
        {#each view.others as source, at (at)}<option value={source.label}>{nameOf(source)}</option>{/each}
      </select>
    {/if}
    <div class="row tools">
      {#if view.source?.own && comparison.onScreen}<span class="status">
          <StatusMark status={view.own?.status} named />
        </span>{/if}
      {#if !comparison.onScreen && repairs > 0}
        <button class="quiet danger" title="Decide on the Graphs screen" onclick={() => (app.screen = screenId)}>
          {counted(repairs, 'repair')}
        </button>
      {/if}
      {#if editing}
        <CommandButton id="flag-graph" label="Flag" />
        <CommandButton id="accept-graph" label="Accept" primary />
        <button class="quiet" title="Stop editing (Esc)" onclick={() => comparison.stopEditing()}>Close</button>
        {#if view.kind === 'amr'}<CommandButton id="toggle-penman" icon={Brackets} pressed={penmanShown.value} />{/if}
      {:else if comparison.onScreen}
        <CommandButton id="edit-{view.kind}" icon={Pencil} />
      {/if}
      {#if view.graph && !isBilexical(view.graph) && !editing}
        <CommandButton id="toggle-reentrancies" icon={Waypoints} pressed={reentranciesShown.value} />
      {/if}
      {#if comparison.onScreen}
        <CommandButton id="enlarge-{view.kind}" icon={comparison.enlarged ? Shrink : Expand} />
      {/if}
    </div>
  </div>
  {#if view.proposed || view.reference}
    <p class="row legend muted">
      <span class="stroke"></span>{marked('wrong')}
      {view.proposed ? 'to remove' : 'wrong'}
      <span class="stroke dotted"></span>{marked('missed')}
      {view.proposed ? 'to add' : 'missed'}
    </p>
  {:else if picture && !shown}
    <p class="legend muted">This graph is of another text, so it has no clauses.</p>
  {/if}
</div>

<style>
  .head {
    container-type: inline-size;
    z-index: 1;
    position: relative;
    flex: none;
  }

  .bar {
    flex-wrap: wrap;
    gap: 2px var(--space-1);
    min-height: 32px;
    padding: 2px var(--space-1) 2px var(--space-3);
    font-size: var(--text-small);
  }

  .tools {
    gap: 0;
    margin-left: auto;
  }

  .status {
    display: flex;
    margin-right: var(--space-2);
  }

  h2 {
    margin-right: var(--space-1);
    font-size: var(--text);
  }

  select {
    flex: 1 1 76px;
    min-width: 0;
    max-width: max-content;
    min-height: 24px;
    padding: 0 var(--space-1);
  }

  .bar :global(button) {
    min-height: 24px;
    padding: 0 5px;
  }

  .legend {
    position: absolute;
    top: calc(100% + var(--space-1));
    left: var(--space-1);
    z-index: 1;
    gap: var(--space-1);
    padding: 3px var(--space-2);
    border-radius: var(--radius);
    background: var(--surface);
    font-size: var(--text-small);
  }

  .stroke {
    width: 16px;
    border-top: 2px solid var(--danger);
  }

  .dotted {
    margin-left: var(--space-2);
    border-top-style: dotted;
  }

  @container (width < 380px) {
    .legend {
      top: calc(100% + 32px);
    }
  }
</style>
