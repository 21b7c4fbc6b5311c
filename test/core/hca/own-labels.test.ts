import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readText, writeText } from '../../../core/formats/in-memory.ts';
import { faultOf, problemsOf } from '../../../core/hca/checks.ts';
import { attach, group, relabel, swap } from '../../../core/hca/link-edits.ts';
import { withoutOwnLabels } from '../../../core/hca/own-labels.ts';
import { reattach } from '../../../core/hca/propose.ts';
import { joinTrees } from '../../../core/hca/recut.ts';
import { makeTree } from '../../../core/hca/tree.ts';
import { rulesOf } from '../../../core/project/tasks.ts';
import { countClauseTrees } from '../../../core/score/clauses.ts';
import { differencesOf } from '../../../core/team/differences.ts';
import { clauseSegments, clauseTreeOf } from '../../../core/trees/segments.ts';
import { sentence, structureOf } from '../../support/notation.ts';
import { anySentence } from '../../support/random-trees.ts';

const sequence = { name: 'Sequence', refines: 'And' } as const;
const duration = { name: 'Duration', refines: 'Time' } as const;
const treeOf = (structure) => sentence('a | b | c', structure).tree;

test.each([
  ['1[Time 2]; 3', (t) => relabel(t, 1, duration), '1[Time:Duration 2]; 3'],
  ['1[Time:Duration 2]; 3', (t) => relabel(t, 1, 'Time'), '1[Time 2]; 3'],
  ['1[Time:Duration 2]; 3', (t) => swap(t, 1), '2[Time:Duration 1]; 3'],
  ['1[Time:Duration 2]; 3', (t) => reattach(['a', 'b', 'c'], t, 1, 2), '1; 3[Time:Duration 2]'],
  ['And(1, 2); 3', (t) => attach(t, 2, 1, sequence), 'And(1, And:Sequence(2, 3))'],
  ['And:Sequence(1, 2); 3', (t) => attach(t, 2, 1, sequence), 'And:Sequence(1, 2, 3)'],
  ['And:Sequence(1, 2, 3)', (t) => relabel(t, 2, 'And'), 'And(And:Sequence(1, 2), 3)'],
  ['And:Sequence(1, 2, 3)', (t) => group(t, [1, 2]), 'And:Sequence(1, And:Sequence(2, 3))'],
])('edits keep an own label apart from the one it refines: %s (case %#)', (structure, edit, expected) =>
  expect(structureOf(edit(treeOf(structure)).tree)).toBe(expected),
);

test('own labels last through segments, joining and hca, and hca-features has the built-in ones', () => {
  fc.assert(
    fc.property(anySentence, ({ item, tree: plain }) => {
      const label = (at) => (at % 2 ? `Own ${at}` : undefined);
      const nodes = plain.nodes.map((node, at) => ({
        ...node,
        label: label(at),
        link: node.link && { ...node.link, label: node.link.relation === 'member' ? undefined : label(at + 1) },
      }));
      const tree = makeTree(nodes, plain.markers);
      expect(withoutOwnLabels(tree)).toEqual(plain);
      expect(clauseTreeOf({ segments: clauseSegments(tree), markers: tree.markers })).toEqual(tree);
      expect(joinTrees([{ tokenCount: item.tokens.length, tree }])).toEqual(tree);
      const written = (clauses, format) => writeText([{ item, analyses: [], trees: { clauses } }], { format }).text;
      expect(readText(written(tree, 'hca'), { format: 'hca' }).entries[0].trees.clauses).toEqual(tree);
      expect(written(tree, 'hca-features')).toBe(written(plain, 'hca-features'));
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('an own label is another label to equality, differences and scores', () => {
  const [own, plain] = ['And:Sequence(1, 2[Time:Duration 3])', 'And(1, 2[Time 3])'].map(treeOf);
  const sides = [own, plain].map((tree) => ({ segments: clauseSegments(tree), markers: [] }));
  expect(rulesOf('clauses').same(own, plain)).toBe(false);
  expect(differencesOf(sides[0], sides[1]).map(({ kind }) => kind)).toEqual(['label', 'label']);
  const { matches } = countClauseTrees(own, plain);
  // Of the four nodes, only the nucleus of Duration has the same relation.
  expect(matches['rstParseval.relation']).toEqual({ gold: 4, predicted: 4, correct: 1 });
  expect(matches['parseval.nuclearity'].correct).toBe(2);
});

test('a bare Adverbial is unfinished, unless it is refined or the project accepts it', () => {
  const tree = treeOf('1[Adverbial 2, Adverbial:Circumstance 3]');
  expect(problemsOf(tree).map(({ message }) => message)).toEqual(['C2 needs a kind of adverbial']);
  expect(problemsOf(tree, { bareAdverbial: true })).toEqual([]);
});

test.each([
  ['1[Time:reason 2]; 3', /built-in name/],
  ['1[Time:_x 2]; 3', /is no label/],
])('a tree cannot have the label in %s', (structure, cause) => expect(faultOf(treeOf(structure), 3)).toMatch(cause));

test.each(['hca-features', 'dep', 'rsd'])('%s says that it has the refined label for an own one', (format) => {
  const { item, tree } = sentence('a | b', '1[Time:Duration 2]');
  const written = writeText([{ item, analyses: [], trees: { clauses: tree } }], { format });
  expect(written.text).not.toContain('Duration');
  expect(written.diagnostics.map(({ message }) => message).join()).toContain('Duration as Time');
});
