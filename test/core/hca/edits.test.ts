import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { faultOf, problemsOf } from '../../../core/hca/checks.ts';
import { likelyGaps } from '../../../core/hca/hints.ts';
import { attach, detach, group, relabel, swap, ungroup } from '../../../core/hca/link-edits.ts';
import { liftAndJoin, mergeAndUnmark, relabelAndMark, splitAndJoin } from '../../../core/hca/propose.ts';
import { lift, mark, merge, moveBoundary, split } from '../../../core/hca/segment-edits.ts';
import { blankTree, boundariesOf, makeTree } from '../../../core/hca/tree.ts';
import { wordsOf } from '../../../core/text/item.ts';
import { segmentationOf, sentence, structureOf } from '../../support/notation.ts';
import { anyEdits, anyWords, editOf } from '../../support/random-trees.ts';

/** The result in notation, or the refusal. The tree that was edited must not change. */
function after(text, structure, edit) {
  const { item, tree } = sentence(text, structure);
  const before = JSON.stringify(tree);
  const result = edit(tree, wordsOf(item));
  expect(JSON.stringify(tree)).toBe(before);
  return result.ok ? [segmentationOf(item, result.tree), structureOf(result.tree)] : result.reason;
}

test.each([
  ['1; 2; 3', (t) => attach(t, 1, 0, 'Time'), '1[Time 2]; 3'],
  ['1[Time 2]; 3', (t) => attach(t, 2, 0, 'But'), 'But(1[Time 2], 3)'],
  ['And(1, 2); 3', (t) => attach(t, 2, 1, 'And'), 'And(1, 2, 3)'],
  ['And(1, 2); 3', (t) => attach(t, 2, 1, 'Or'), 'And(1, Or(2, 3))'],
  ['And(1, 2); 3', (t) => attach(t, 2, 3, 'Reason'), 'And(1, 2)[Reason 3]'],
  ['1[Objective And(2, 3)]', (t) => attach(t, 2, 0, 'Time'), '1[Objective 2, Time 3]'],
  ['And(1, 2[Time 3])', (t) => detach(t, 1), '1; 2[Time 3]'],
  ['1[Time 2[Relative 3]]', (t) => relabel(t, 1, 'Reason'), '1[Reason 2[Relative 3]]'],
  ['1[Objective 2[Time 3]]', (t) => relabel(t, 2, 'And'), '1[Objective And(2, 3)]'],
  ['1[Objective And(2, 3)]', (t) => relabel(t, 2, 'Time'), '1[Objective 2[Time 3]]'],
  ['And(1, 2)[Time 3]', (t) => relabel(t, 0, 'Condition'), '2[Condition 1, Time 3]'],
  ['And(1, 2, 3)', (t) => relabel(t, 2, 'But'), 'But(And(1, 2), 3)'],
  ['And(1, 2, 3)', (t) => relabel(t, 0, 'But'), 'But(1, And(2, 3))'],
  ['And(1, 2, 3)', (t) => relabel(t, 3, 'Or'), 'Or(1, 2, 3)'],
  ['1; 2; 3', (t) => relabel(t, 2, 'Relative'), '1; 2[Relative 3]'],
  ['And(1, 2[Time 3])', (t) => swap(t, 2), 'And(1, 3[Time 2])'],
  ['And(1, 2, 3)', (t) => group(t, [1, 2]), 'And(1, And(2, 3))'],
  ['And(1, Or(2, 3))', (t) => ungroup(t, 1), 'And(1, 2, 3)'],
  ['1[Objective And(2, 3)]', (t) => ungroup(t, 3), '1[Objective 2]; 3'],
])('edits the links of %s (case %#)', (structure, edit, expected) =>
  expect(after('a | b | c', structure, edit)).toEqual(['a | b | c', expected]),
);

test.each([
  ['a b | c', '1[Time 2]', (t) => split(t, 1), 'a | b | c', '1; 2[Time 3]'],
  ['a b c', '', (t) => lift(t, [1, 2]), '1: a | 2: b | 1: c', '1; 2'],
  ['a | b | c', 'And(1[Relative 2], 3)', (t) => merge(t, 0, 2), '1: a | 2: b | 1: c', '1[Relative 2]'],
  ['a | b | c', '3[Time 2[Reason 1]]', (t) => merge(t, 0, 2), '1: a | 2: b | 1: c', '1[Time 2]'],
  ['a b | c d', '1[Time 2]', (t) => moveBoundary(t, 2, 3), 'a b c | d', '1[Time 2]'],
  ['a b/C c', '', (t) => mark(t, [0, 2], 'subordinator'), 'a/S b/S c', '1'],
  ['a b/C c', '', (t) => mark(t, [1, 2], 'coordinator'), 'a b c', '1'],
  [
    'the dog who barked left',
    '',
    (t, w) => liftAndJoin(w, t, [2, 4]),
    '1: the dog/A | 2: who/S barked | 1: left',
    '1[Relative 2]',
  ],
  ['the dog/A | who/S barked', '1[Relative 2]', (t, w) => mergeAndUnmark(w, t, 0, 1), 'the dog who barked', '1'],
  [
    'we ran | while/S they sat',
    '1[Time 2]',
    (t, w) => relabelAndMark(w, t, 1, 'But'),
    'we ran | while/C they sat',
    'But(1, 2)',
  ],
  [
    'the news/A | that/S we won',
    '1[Relative 2]',
    (t, w) => relabelAndMark(w, t, 1, 'Objective'),
    'the news | that/S we won',
    '1[Objective 2]',
  ],
])('edits %s (case %#)', (text, structure, edit, ...expected) =>
  expect(after(text, structure, edit)).toEqual(expected),
);

test.each([
  [(t) => attach(t, 0, 2, 'Time'), /C3 hangs from C1/],
  [(t) => split(t, 1), /already begins/],
  [(t) => moveBoundary(t, 1, 2), /leave C2 empty/],
  [(t) => lift(t, [0, 2]), /one clause/],
  [(t) => relabel(t, 0, 'Time'), /top of the tree/],
  [(t) => group(t, [1, 2]), /members of one coordination/],
])('refuses with a reason (case %#)', (edit, reason) =>
  expect(after('a | b | c', '1[Time 2[Time 3]]', edit)).toMatch(reason),
);

describe('splitting proposes the label and markers', () => {
  test.each([
    ['If/S it rains , | we stay', '2[Condition 1]'],
    ['We know | that/S it rains', '1[Objective 2]'],
    ['It was so cold | that/S we left', '1[Result 2]'],
    ['We ran | and/C they sat , | but/C nobody won', 'But(And(1, 2), 3)'],
    ['We ran . | They sat | even/S though/S it rained . | It ended', 'MulSnt(1, 2[Concession 3], 4)'],
    ['What/S we saw | was a seal', '2[Subjective 1]'],
    ['虽然/S 下雨 ， | 但是 我们 走 了', '2[Concession 1]'],
    ['他 因为/S 病 了 ， | 没 来 ， | 但是/C 她 来 了', 'But(2[Reason 1], 3)'],
    ['我 到 家 的/S 时候/S ， | 她 说 | 饭 好 了', '2[Time 1, Objective 3]'],
    ['她 不但/C 会 唱 ， | 而且/C 会 跳', 'And(1, 2)'],
    ['我 买 的/S | 书/A 很 贵', '2[Relative 1]'],
  ])('%s', (text, structure) => {
    const { item, tree: wanted } = sentence(text, structure);
    const words = wordsOf(item);
    const built = boundariesOf(wanted).reduce(
      (tree, gap) => splitAndJoin(words, tree, gap).tree,
      blankTree(words.length),
    );
    expect([segmentationOf(item, built), structureOf(built)]).toEqual([text, structure]);
  });
});

test('hints go before connectives and subjects, and after closing punctuation', () => {
  const words = '" Stop , " he said , even though the boat we hired had left .'.split(' ');
  expect(likelyGaps(words).map((gap) => words[gap])).toEqual(['he', 'even', 'we']);
});

test('any series of edits gives a sound, canonical tree with no lone member', () => {
  fc.assert(
    fc.property(anyWords, anyEdits, (words, edits) => {
      let tree = blankTree(words.length);
      for (const numbers of edits) {
        const edit = editOf(words, tree, numbers);
        if (!edit.ok) continue;
        tree = edit.tree;
        expect(faultOf(tree, words.length)).toBeUndefined();
        expect(tree.nodes[edit.focus]).toBeDefined();
        expect(makeTree(tree.nodes, tree.markers)).toEqual(tree);
        expect(problemsOf(tree).map(({ kind }) => kind)).not.toContain('one-member');
      }
    }),
  );
});

test.each([
  ['1; 2; 3', ['C2 is not attached', 'C3 is not attached']],
  ['1[Adverbial 2, Objective And(3)]', ['C2 needs a kind of adverbial', 'And (C3) has only one member']],
  ['2[Time 1[Relative 3]]', ['C1 has an attachment that crosses another clause']],
])('finds the problems of %s', (structure, messages) => {
  expect(problemsOf(sentence('a | b | c', structure).tree).map(({ message }) => message)).toEqual(messages);
});
