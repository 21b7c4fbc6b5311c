<script lang="ts">
  import { drawClauseTree } from '../../core/draw/clause-tree.ts';
  import { problemsOf } from '../../core/hca/checks.ts';
  import BesidePanel from '../annotate/BesidePanel.svelte';
  import { against } from '../compare/against.svelte.ts';
  import Drawing from '../drawing/Drawing.svelte';
  import ActionBar from './ActionBar.svelte';
  import { clauseEditor as editor } from './editor.svelte.ts';
  import { clauseLabels } from './labels.svelte.ts';
  import RelationPicker from './RelationPicker.svelte';
  import SentenceText from './SentenceText.svelte';

  const scene = $derived(
    editor.item && drawClauseTree(editor.item, editor.tree, clauseLabels.list, against.clauses?.links),
  );
  const problems = $derived(problemsOf(editor.tree, clauseLabels.list));
  const lit = $derived(new Set([`node:${editor.picking ? editor.node : editor.pointed}`]));
  const doubtful = $derived(
    new Set(
      editor.doubts.links.map(
        (node) => `${editor.tree.nodes[node]?.link?.relation === 'member' ? 'node' : 'link'}:${node}`,
      ),
    ),
  );
  const nodeOf = (key: string): number => Number(key.split(':')[1]);

  function onpick(key: string, { shiftKey }: MouseEvent): void {
    if (editor.picking || shiftKey) editor.pick(nodeOf(key), editor.picking?.purpose ?? 'merge');
    else editor.select(nodeOf(key));
  }
</script>

{#if editor.item && scene}
  <SentenceText item={editor.item} />
  <BesidePanel>
    <Drawing
      {scene}
      {lit}
      {doubtful}
      {onpick}
      name={editor.item.id}
      label="Clause tree"
      selected="node:{editor.picking?.target ?? editor.node}"
      onpoint={(key) => (editor.pointed = key === undefined ? undefined : nodeOf(key))}
      ondrag={(from, to) => editor.pick(nodeOf(to), 'reattach', nodeOf(from))}
    />
    {#if problems.length > 0}
      <div class="row problems" role="group" aria-label="Problems">
        {#each problems as { node, message }, at (at)}
          <button class="quiet danger" onclick={() => editor.select(node)}>{message}</button>
        {/each}
      </div>
    {/if}
  </BesidePanel>
  <ActionBar />
  <RelationPicker />
{/if}

<style>
  .problems {
    flex: none;
    gap: 0;
    overflow-x: auto;
    font-size: var(--text-small);
  }
</style>
