import type { DiscourseTree } from '../../core/discourse/tree.ts';
import { drawDiscourseTree } from '../../core/draw/discourse/dependencies.ts';
import { discourseDoubts } from '../../core/parse/doubts.ts';
import { unitMarker } from '../../core/trees/links.ts';
import type { Editor } from '../app/editor.ts';
import DiscourseEditor from './DiscourseEditor.svelte';
import { discourseEditor as editor } from './editor.svelte.ts';

export const discourseTaskEditor: Editor<DiscourseTree> = {
  component: DiscourseEditor,
  tree: () => editor.tree,
  obstacle: () => editor.obstacle(),
  busy: () => !!editor.picking,
  selectSegment: (segment) => editor.select(segment + 1),
  selectOffset: (offset) => editor.select(editor.tree.units.findLastIndex(({ span }) => span[0] <= offset) + 1),
  marker: () => unitMarker(editor.text, editor.arc),

  openDoubts: (suggestion) => discourseDoubts(suggestion, editor.tree),
  showDoubts(doubts) {
    editor.doubtful = new Set(doubts.filter(({ about }) => about !== 'marker').map(({ at }) => at));
  },
  selectDoubt: (doubt) => editor.selectDoubt(doubt),
  place: () => editor.doubtPlace,

  draw({ text }, tree, width) {
    const scene = drawDiscourseTree(text, tree, Math.max(200, width - 300));
    return { scene, least: Math.min(1, width / scene.width) };
  },
  drawn: (segment) => ({ name: `${segment + 1}`, keys: [`unit:${segment + 1}`, `arc:${segment + 1}`] }),
};
