<!-- Under a graph that is being edited: its problems, what can be done to the selection, and the line. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { blocks, problemsOf } from '../../core/graph/edit/checks.ts';
  import { isBilexical } from '../../core/graph/graph.ts';
  import { session } from '../annotate/session.svelte.ts';
  import CommandButton from '../commands/CommandButton.svelte';
  import { actionsOf, perform } from './actions.ts';
  import type { GraphView } from './graph-view.svelte.ts';
  import LineField from './LineField.svelte';
  import { vocabularies } from './vocabulary.svelte.ts';

  const { view }: { view: GraphView } = $props();
  const task = $derived(view.source!.task);
  const item = $derived(session.view?.item.id);
  const vocabulary = $derived(vocabularies.of(task));
  const problems = $derived(problemsOf(view.graph!, vocabulary).filter(({ kind }) => kind !== 'empty'));
  const frame = $derived(vocabulary.frames.get(view.graph!.nodes[view.selected ?? -1]?.label));
  const actions = $derived(actionsOf(view));

  $effect(() => {
    const counted = task;
    void untrack(() => vocabularies.load(counted));
  });

  $effect(() => {
    void [item, task];
    untrack(() => view.line.clear());
  });
</script>

<div class="edit" role="group" aria-label="Editing">
  {#if problems.length > 0}
    <ul aria-label="Problems">
      {#each problems as problem, at (at)}
        <li>
          <button class={['quiet', blocks(problem) ? 'danger' : 'caution']} onclick={() => view.mark(problem.key)}>
            {problem.message}
          </button>
        </li>
      {/each}
    </ul>
  {/if}
  {#if frame}
    <p class="frame">
      <b>{frame.concept}</b>
      {frame.meaning}
      {#each Object.entries(frame.roles) as [role, meaning] (role)}
        <button
          class="quiet"
          title="Add :{role}"
          onclick={() => view.line.begin(`${view.line.wordAt(view.marked)} :${role} `)}
        >
          :{role} <span class="muted">{meaning}</span>
        </button>
      {/each}
    </p>
  {/if}
  {#if view.line.refusal}<p class="danger" role="alert">{view.line.refusal}.</p>{/if}
  <div class="row actions">
    {#each actions as action (action.title)}
      <button class="quiet" title={action.line} onclick={() => perform(view, action)}>{action.title}</button>
    {:else}
      <span class="muted clip">
        {isBilexical(view.graph!)
          ? 'Click a head and then its dependent, or click an arc.'
          : 'Click a word for a new node. Drag a node to another for an edge.'}
      </span>
    {/each}
    <span class="spacer"></span>
    {#if view.kind === 'amr' && vocabularies.propBank === null}
      <span class="muted">PropBank:</span>
      <CommandButton id="propbank-folder" label="Folder…" />
      <CommandButton id="propbank-archive" label="Archive…" />
    {/if}
  </div>
  <LineField {view} />
</div>

<style>
  .edit {
    display: grid;
    flex: none;
    grid-template-columns: minmax(0, 1fr);
    gap: 2px;
    padding: var(--space-1) var(--space-2) var(--space-2);
    border-top: 1px solid var(--border);
    font-size: var(--text-small);
  }

  ul {
    max-height: 50px;
    margin: 0;
    padding: 0;
    overflow-y: auto;
    list-style: none;
  }

  .caution {
    color: var(--caution);
  }

  .frame {
    max-height: 50px;
    overflow-y: auto;
  }

  .actions {
    flex-wrap: wrap;
    min-height: 24px;
    gap: 0;
  }

  :is(ul, .frame, .actions) :global(button) {
    min-height: 24px;
    padding: 0 6px;
  }
</style>
