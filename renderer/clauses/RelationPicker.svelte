<script lang="ts">
  import { adverbials, coordinations, type Label, labelName, nominals, sameLabel } from '../../core/hca/relations.ts';
  import { coordinationLabel, labelOf, nameOf } from '../../core/hca/tree.ts';
  import CommandButton from '../commands/CommandButton.svelte';
  import { clauseEditor as editor } from './editor.svelte.ts';
  import Example from './Example.svelte';
  import { commandOfLabel } from './label-commands.ts';
  import { clauseLabels } from './labels.svelte.ts';

  const builtIn: [string, readonly Label[]][][] = [
    [
      ['Coordinate', coordinations],
      ['Subordinate', [...nominals, 'Relative']],
    ],
    [['Adverbial', adverbials]],
  ];
  const own: readonly Label[] = $derived([
    ...clauseLabels.list.labels,
    ...(clauseLabels.list.bareAdverbial ? (['Adverbial'] as const) : []),
  ]);
  const rows: typeof builtIn = $derived(own.length > 0 ? [...builtIn, [['This project', own]]] : builtIn);
  let pointed = $state.raw<Label>();
  const node = $derived(editor.tree.nodes[editor.node]);
  const current = $derived(coordinationLabel(node) ?? labelOf(editor.tree, editor.node));
  const explained = $derived(pointed ?? current);
</script>

<section aria-label="Relations">
  {#each rows as groups, at (at)}
    <div class="row labels">
      {#each groups as [title, members] (title)}
        <h2>{title}</h2>
        {#each members as label (commandOfLabel(label))}
          <span
            role="presentation"
            onpointerenter={() => (pointed = label)}
            onpointerleave={() => (pointed = undefined)}
            onfocusin={() => (pointed = label)}
            onfocusout={() => (pointed = undefined)}
          >
            <CommandButton id={commandOfLabel(label)} pressed={sameLabel(current, label)} />
          </span>
        {/each}
      {/each}
    </div>
  {/each}
  <p data-testid="guideline">
    {#if explained}
      {const { definition, example } = $derived(clauseLabels.guideline(explained))}
      <strong>{labelName(explained)}.</strong>
      {definition} <span class="muted"><Example {example} /></span>
    {:else}
      <span class="muted">
        {editor.tree.nodes.length > 1
          ? `${nameOf(editor.tree, editor.node)} hangs from nothing.`
          : 'The sentence is one clause so far.'}
        Point at a label for its definition.
      </span>
    {/if}
  </p>
</section>

<style>
  section {
    flex: none;
    contain: content;
    padding: var(--space-1) var(--space-3) 0;
    border-top: 1px solid var(--border);
    background: var(--raised);
    font-size: var(--text-small);
  }

  .labels {
    flex-wrap: wrap;
    gap: 0;
  }

  .labels :global(button) {
    gap: var(--space-1);
    min-height: 26px;
    padding: 0 5px;
  }

  h2 {
    width: 70px;
    color: var(--muted);
    font-size: 11px;
    font-weight: 500;
  }

  span + h2 {
    margin-left: var(--space-4);
  }

  p {
    display: block;
    min-height: 42px;
    padding: var(--space-1) 0 2px;
  }

  @container editor (width < 820px) {
    section {
      padding-inline: var(--space-2);
    }

    h2 {
      display: none;
    }

    .labels :global(button) {
      gap: 3px;
      padding: 0 3px;
    }

    h2 + span:not(:nth-child(2)) {
      margin-left: var(--space-2);
    }
  }
</style>
