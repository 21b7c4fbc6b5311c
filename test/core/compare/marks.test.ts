import fc from 'fast-check';
import { expect, test } from 'vitest';
import { clauseMarks } from '../../../core/compare/marks.ts';
import { treeMistakes } from '../../../core/compare/tree-mistakes.ts';
import { drawClauseTree } from '../../../core/draw/clause-tree.ts';
import { boundsOf, intersects } from '../../../core/draw/scene.ts';
import { blankTree } from '../../../core/hca/tree.ts';
import { joinWords } from '../../../core/text/item.ts';
import { sentence } from '../../support/notation.ts';
import { anyEdits, anyWords, editOf } from '../../support/random-trees.ts';

const marksOf = (gold, shown) => clauseMarks(shown.item, shown.tree, treeMistakes('clauses', gold, shown).mistakes);

test('a missed link hangs from its head, even where that was missed too', () => {
  const gold = sentence('a | b | c | d', '1[Time 2[Reason 3], Purpose 4]');
  expect(marksOf(gold, sentence('a b c | d', '1[Result 2]'))).toEqual({
    wrong: new Map([[1, 'Purpose']]),
    missed: [
      { parent: 0, label: 'Time', text: 'b' },
      { parent: 2, label: 'Reason', text: 'c' },
    ],
  });
});

test('every missed link is drawn, and no box lies over another', () => {
  fc.assert(
    fc.property(anyWords, anyEdits, anyEdits, (words, ...edits) => {
      const item = { id: 's', kind: 'sentence', ...joinWords(words) } as const;
      const [gold, shown] = edits.map((own) => ({
        item,
        tree: own.reduce((tree, numbers) => editOf(words, tree, numbers).tree ?? tree, blankTree(words.length)),
      }));
      const marks = marksOf(gold, shown);
      const shapes = drawClauseTree(item, shown.tree, undefined, marks).figures.flatMap((figure) => figure.shapes);
      const dotted = shapes.filter((shape) => shape.type === 'line' && shape.dotted);
      expect(dotted.length).toBe(marks.missed.filter(({ parent }) => parent !== undefined).length);
      const boxes = shapes.filter(({ type }) => type === 'box').map(boundsOf);
      expect(boxes.filter((box, at) => boxes.slice(0, at).some((other) => intersects(box, other)))).toEqual([]);
    }),
    { numRuns: 100 },
  );
});
