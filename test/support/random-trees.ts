import fc from 'fast-check';
import type { Edit } from '../../core/hca/edit.ts';
import { detach, group, swap, ungroup } from '../../core/hca/link-edits.ts';
import { liftAndJoin, mergeAndUnmark, reattach, relabelAndMark, splitAndJoin } from '../../core/hca/propose.ts';
import { markerRoles, relations } from '../../core/hca/relations.ts';
import { mark, moveBoundary } from '../../core/hca/segment-edits.ts';
import { blankTree, type ClauseTree } from '../../core/hca/tree.ts';
import { type Item, joinWords } from '../../core/text/item.ts';

const vocabulary = [
  'if',
  'and',
  'but',
  'that',
  'who',
  ',',
  '.',
  'said',
  'we',
  'left',
  '<b>',
  'R&D',
  '𠮷',
  '🙂',
  '"',
  '#',
  '_',
  '=',
  '如果',
];

/** Each edit of the editor, with arguments made from two arbitrary numbers. */
export function editOf(words: string[], tree: ClauseTree, [kind, x, y]: number[]): Edit {
  const [a, b] = [x % tree.nodes.length, y % tree.nodes.length];
  const token = x % words.length;
  const range = [token, Math.min(words.length, token + 1 + (y % 3))] as const;
  const edits = [
    () => splitAndJoin(words, tree, token),
    () => splitAndJoin(words, tree, y % words.length),
    () => liftAndJoin(words, tree, range),
    () => mergeAndUnmark(words, tree, a, b),
    () => reattach(words, tree, a, b),
    () => relabelAndMark(words, tree, a, relations[y % relations.length]),
    () => relabelAndMark(words, tree, a, relations[y % 2]),
    () => moveBoundary(tree, token, token + (y % 5) - 2),
    () => mark(tree, range, markerRoles[y % 4]),
    () => swap(tree, a),
    () => group(tree, [a, b]),
    () => ungroup(tree, a),
    () => detach(tree, a),
  ];
  return edits[kind % edits.length]();
}

export const anyWords = fc.array(fc.constantFrom(...vocabulary), { minLength: 1, maxLength: 16, size: 'max' });
export const anyEdits = fc.array(fc.tuple(fc.nat(999), fc.nat(999), fc.nat(999)), { maxLength: 40, size: 'max' });

export const anySentence = fc.tuple(anyWords, anyEdits).map(([words, edits]) => {
  let tree = blankTree(words.length);
  for (const numbers of edits) {
    const edit = editOf(words, tree, numbers);
    if (edit.ok) tree = edit.tree;
  }
  return { item: { id: 's1', kind: 'sentence', ...joinWords(words) } as Item, tree };
});
