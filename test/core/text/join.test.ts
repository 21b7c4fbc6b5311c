import { expect, test } from 'vitest';
import { carryTree } from '../../../core/hca/carry.ts';
import { alignTokens } from '../../../core/text/align.ts';
import { joinWords, wordsOf } from '../../../core/text/item.ts';
import { ItemIndex } from '../../../core/text/join.ts';
import { segmentationOf, sentence, structureOf } from '../../support/notation.ts';

const align = (from, to) => alignTokens(from.split(' '), to.split(' '));

test('aligns other tokenisations and escapes', () => {
  expect(align("ca n't well @-@ known -LRB- ``", "can't well-known ( “")).toEqual({
    ok: true,
    tokens: [
      [0, 1],
      [0, 1],
      [1, 2],
      [1, 2],
      [1, 2],
      [2, 3],
      [3, 4],
    ],
  });
  expect(align('the colour of the sea !', 'the color of the sea')).toMatchObject({
    tokens: [[0, 1], [1, 2], [2, 3], [3, 4], [4, 5], null],
  });
});

test('refuses reordered and different text', () => {
  expect(align('the man who left was tall', 'the man was tall who left')).toEqual({ ok: false, reason: 'reordered' });
  expect(align('the man was tall', 'a ship sank today')).toEqual({ ok: false, reason: 'different' });
});

test('joins by id, else by text with repeats in order, and each item once', () => {
  const items = [
    { id: 'a', text: 'Yes .' },
    { id: 'b', text: 'Yes .' },
    { id: 'c', text: 'We left early .' },
  ];
  const join = new ItemIndex(items).joiner();
  expect(join({ id: 'c', text: 'A ship sank today' })).toEqual({ clash: 'different' });
  expect(join({ id: 'c', text: 'We left early.' }).match).toBe(items[2]);
  expect(['x', 'y', 'z'].map((id) => join({ id, text: 'Yes.' }).match?.id)).toEqual(['a', 'b', undefined]);
});

test.each([
  ["If/S you ca n't , | we go", '2[Condition 1]', "If you can't, we go", "If/S you can't, | we go", '2[Condition 1]'],
  ['we go | and/C | they stay', 'And(1, 2[Time 3])', 'we goand they stay', 'we goand/C | they stay', '1[Time 2]'],
])('carries %s onto other tokens', (text, structure, onto, segmentation, carried) => {
  const { item, tree } = sentence(text, structure);
  const result = carryTree(tree, wordsOf(item), onto.split(' '))!;
  expect([segmentationOf({ ...item, ...joinWords(onto.split(' ')) }, result), structureOf(result)]).toEqual([
    segmentation,
    carried,
  ]);
});
