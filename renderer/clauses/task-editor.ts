import { drawClauseTree } from '../../core/draw/clause-tree.ts';
import { problemsOf } from '../../core/hca/checks.ts';
import type { ClauseTree } from '../../core/hca/tree.ts';
import { clauseDoubts } from '../../core/parse/doubts.ts';
import { clauseMarker } from '../../core/trees/links.ts';
import type { Editor } from '../app/editor.ts';
import ClauseEditor from './ClauseEditor.svelte';
import { clauseEditor as editor } from './editor.svelte.ts';
import { clauseLabels } from './labels.svelte.ts';

export const clauseTaskEditor: Editor<ClauseTree> = {
  component: ClauseEditor,
  tree: () => editor.tree,
  obstacle: () =>
    problemsOf(editor.tree, clauseLabels.list).find(({ kind }) => kind === 'unattached' || kind === 'unfinished-label')
      ?.message,
  busy: () => !!editor.picking,
  selectSegment: (segment) => editor.select(segment),
  selectOffset: (offset) => editor.moveTo(editor.item!.tokens.findLastIndex(([start]) => start <= offset)),
  marker: () => clauseMarker(editor.item!, editor.tree, editor.node),

  openDoubts: (suggestion) => clauseDoubts(suggestion, editor.tree, editor.words),
  showDoubts(doubts) {
    const places = (kind: string): number[] => doubts.filter(({ about }) => about === kind).map(({ at }) => at);
    editor.doubts = { gaps: places('boundary'), words: places('marker'), links: places('attachment') };
  },
  selectDoubt: ({ about, at }) => (about === 'attachment' ? editor.select(at) : editor.moveTo(at)),
  place: () => editor.cursor,

  draw: (item, tree) => ({ scene: drawClauseTree(item, tree, clauseLabels.list), least: 0.55 }),
  drawn: (segment) => ({ name: `C${segment + 1}`, keys: [`node:${segment}`, `link:${segment}`] }),
};
