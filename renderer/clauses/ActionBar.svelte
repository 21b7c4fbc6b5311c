<!-- The keys that apply now, each also a button. -->
<script lang="ts">
  import { isClause, nameOf } from '../../core/hca/tree.ts';
  import CommandButton from '../commands/CommandButton.svelte';
  import { hintsPerPage } from './cursor.ts';
  import { clauseEditor as editor } from './editor.svelte.ts';

  const node = $derived(editor.tree.nodes[editor.node]);
  const selecting = $derived(editor.range[1] - editor.range[0] > 1);
  const several = $derived(editor.tree.nodes.length > 1);
  const coordinate = $derived(node.link?.relation === 'member' || !isClause(node));
  const atBoundary = $derived(editor.cursor > 0 && editor.owners[editor.cursor] !== editor.owners[editor.cursor - 1]);
</script>

<div class="row" role="toolbar" aria-label="Edits">
  {#if editor.picking}
    <span class="prompt">
      {editor.picking.purpose === 'merge' ? 'Merge' : 'Attach'} <strong>{nameOf(editor.tree, editor.node)}</strong>
      {editor.picking.purpose === 'merge' ? 'with' : 'to'}
      <strong>{nameOf(editor.tree, editor.picking.target)}</strong>?
      <span class="muted">Click a clause, type its number, or move with ↑ ↓.</span>
    </span>
    <CommandButton id="pick" />
    <CommandButton id="cancel" />
  {:else}
    {#if selecting}
      <CommandButton id="lift" label="Lift out" />
    {:else if editor.inside}
      <CommandButton id="split" label="Split here" />
      <CommandButton id="cut-word" label="Cut the word" />
    {:else if editor.cursor > 0 && !atBoundary}
      <CommandButton id="split" label="Split here" />
    {:else if !several}
      <span class="prompt muted">
        To split, {editor.hints.length > 0 ? 'press the number above a gap or ' : ''}double-click a gap.
      </span>
    {/if}
    {#if editor.likely.length > hintsPerPage}<CommandButton id="more-hints" label="More gaps" />{/if}
    {#if several}
      <CommandButton id="merge-with" label="Merge with" />
      <CommandButton id="reattach" label="Reattach" />
      {#if coordinate}
        <CommandButton id="group" label="Group" />
        <CommandButton id="ungroup" label="Ungroup" />
      {:else}
        <CommandButton id="swap" label="Swap matrix" />
      {/if}
    {/if}
    <span class="spacer"></span>
    <CommandButton id="mark-coordinator" label="Coordinator" />
    <CommandButton id="mark-subordinator" label="Subordinator" />
    <CommandButton id="mark-antecedent" label="Antecedent" />
  {/if}
</div>

<style>
  div {
    flex: none;
    gap: 0;
    height: 34px;
    padding: 0 var(--space-1);
    overflow: auto hidden;
    contain: strict;
    border-top: 1px solid var(--border);
    font-size: var(--text-small);
    white-space: nowrap;
  }

  div :global(button) {
    gap: var(--space-1);
    padding: 0 5px;
  }

  /* Always two rows, so that the tree does not move as the buttons change. */
  @container editor (width < 900px) {
    div {
      flex-wrap: wrap;
      align-content: center;
      height: 56px;
    }

    div :global(button) {
      min-height: 26px;
    }

    .spacer {
      flex-basis: 100%;
    }
  }

  .prompt {
    padding: 0 var(--space-2);
  }
</style>
