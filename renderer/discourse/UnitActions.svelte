<!-- The selected unit's head, however far away it is, and the keys that apply now. -->
<script lang="ts">
  import { isSettled } from '../../core/discourse/tree.ts';
  import CommandButton from '../commands/CommandButton.svelte';
  import { choices } from './choices.svelte.ts';
  import { discourseEditor as editor } from './editor.svelte.ts';

  const makers = { source: 'from the source', rule: 'added by a rule', model: 'from a model', person: 'by a person' };
  const { arc, unit, picking } = $derived(editor);
  const head = $derived(picking?.target ?? arc.head);
  const span = $derived(head ? editor.tree.units[head - 1]?.span : undefined);
  const opening = $derived(choices.offered ? 'Take a likely head' : "Type its head's number");
  const problem = $derived(editor.problems.find((found) => found.unit === unit));
</script>

<div class="row" role="status" data-testid="head">
  {#if span}
    <strong>{picking ? `Attach ${unit} to ${head}?` : `Head ${head}`}</strong>
    <span class="clip spacer">{editor.text.slice(span[0], Math.min(span[1], span[0] + 400))}</span>
  {:else if picking}
    <strong class="spacer">{head ? `There is no unit ${head}.` : `Make ${unit} the root?`}</strong>
  {:else}
    <span class="muted spacer">
      {head === 0 ? `Unit ${unit} is the root.` : `${opening}, press H, or drag its number onto the head.`}
    </span>
  {/if}
  {#if !picking && arc.head !== null}
    {#if problem}<span class="danger">{problem.message}</span>{/if}
    <span class="muted">{arc.original ? `was ${arc.original} · ` : ''}{makers[arc.origin]}</span>
  {/if}
</div>
<div class="row keys" role="toolbar" aria-label="Edits">
  {#if picking}
    <span class="muted prompt">Click a unit, type its number (0 for the root), or move with ↑ ↓.</span>
    <CommandButton id="unit-pick" />
    <CommandButton id="unit-cancel" />
  {:else}
    {#if arc.head !== null && !isSettled(arc)}<CommandButton id="unit-confirm" label="Confirm" />{/if}
    <CommandButton id="unit-head" label="Head" />
    <CommandButton id="unit-relation" label="Relation" />
    <CommandButton id="unit-swap" label="Swap" />
    <CommandButton id="unit-root" label="Root" />
    <CommandButton id="unit-detach" label="Detach" />
    <CommandButton id="unit-to-head" label="Go to head" />
    {#if editor.nested}<CommandButton id="unit-fold" label="Fold" />{/if}
    <span class="spacer"></span>
    {#if editor.cursor > arc.span[0]}<CommandButton id="unit-split" label="Split here" />{/if}
    {#if unit > 1}<CommandButton id="unit-merge" label="Merge up" />{/if}
  {/if}
</div>

<style>
  div {
    flex: none;
    height: 30px;
    padding: 0 var(--space-3);
    border-top: 1px solid var(--border);
    white-space: nowrap;
  }

  .keys {
    flex-wrap: wrap;
    gap: 0;
    height: auto;
    min-height: 34px;
    padding: 2px var(--space-1);
    font-size: var(--text-small);
  }

  .keys :global(button) {
    gap: var(--space-1);
    padding: 0 5px;
  }

  .prompt {
    padding: 0 var(--space-2);
    white-space: normal;
  }
</style>
