import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rootsOf } from '../../../core/graph/edit/draft.ts';
import { faultOfGraph } from '../../../core/graph/task.ts';
import { rulesOf, taskOfGraph } from '../../../core/project/tasks.ts';
import { prf } from '../../../core/score/counts.ts';
import { seededRandom } from '../../../core/score/random.ts';
import { smatch } from '../../../core/score/smatch.ts';
import { openDispute, readingOf, rule } from '../../../core/team/adjudication.ts';
import { compareTrees } from '../../../core/team/agreement.ts';
import { hasCorpora } from '../../support/data.ts';
import { arbitraryAmr, shuffled } from '../../support/graph/arbitrary.ts';
import { littlePrince } from '../../support/graph/corpora.ts';
import { amr, dependenciesOf, oneLine, sdg } from '../../support/graph/notation.ts';

const item = { id: 's', kind: 'sentence', text: '', tokens: [] } as const;
const { same } = rulesOf('amr');

/** `choose` is given the number of the question. */
function settled(graphs, choose) {
  const candidates = graphs.map((tree, at) => ({ name: `annotator-${at}`, tree }));
  let outcome = openDispute(taskOfGraph(graphs[0]), item, candidates);
  const asked: string[] = [];
  while (!('gold' in outcome)) {
    expect(asked.length).toBeLessThan(200);
    asked.push(`${outcome.differences[0].kind}: ${readingOf(outcome, 0).claim} | ${readingOf(outcome, 1).claim}`);
    outcome = rule(outcome, { side: choose(asked.length - 1) });
  }
  return { gold: outcome.gold, asked };
}

function expectLaws(a, b, seed) {
  for (const side of [0, 1]) expect(same(settled([a, b], () => side).gold, [a, b][side]), oneLine(a)).toBe(true);
  const random = seededRandom(seed);
  const { gold } = settled([a, b], () => +(random() < 0.5));
  expect(faultOfGraph(gold)).toBeUndefined();
  expect(rootsOf(gold)).toHaveLength(1);
  expect(same(amr(oneLine(gold)), gold)).toBe(true);
}

test('two graphs are the same exactly when their Smatch is 100', () => {
  fc.assert(
    fc.property(arbitraryAmr(7), arbitraryAmr(3), arbitraryAmr(3), fc.nat(), (graph, a, b, seed) => {
      expect(same(graph, shuffled(graph, seed))).toBe(true);
      expect(same(a, b)).toBe(prf(smatch(a, b)).f1 === 100);
    }),
    { seed: 1, numRuns: 300 },
  );
  expect(same(amr('(a / cat :ARG0-of (b / run-01))'), amr('(x / cat :ARG0-of (y / run-01))'))).toBe(true);
  expect(same(amr('(a / cat :ARG0-of (b / run-01))'), amr('(b / run-01 :ARG0 (a / cat))'))).toBe(false);
  expect(same(amr('(a / go-02 :polarity -)'), amr('(a / go-02)'))).toBe(false);
});

test('AMRs are settled a concept, a label and an attachment at a time', () => {
  const graphs = [
    amr('(w / want-01 :ARG0 (b / boy) :time (n / now :mod (j / just)))'),
    amr('(x / wish-01 :ARG1 (n / boy) :polarity -)'),
  ];
  const { gold, asked } = settled(graphs, (at) => [1, 0, 0, 1][at]);
  expect(asked).toEqual([
    'concept: want-01 | wish-01',
    'label: wish-01 :ARG0 boy | wish-01 :ARG1 boy',
    'attachment: wish-01 :time now; now :mod just | Nothing here',
    'attachment: Nothing here | wish-01 :polarity -',
  ]);
  expect(same(gold, amr('(w / wish-01 :ARG0 (b / boy) :time (n / now :mod (j / just)) :polarity -)'))).toBe(true);
});

test('keeping to one side gives that AMR, and any mix of choices gives a connected one', () => {
  fc.assert(fc.property(arbitraryAmr(6), arbitraryAmr(6), fc.nat(), expectLaws), { seed: 2, numRuns: 80 });
});

test.skipIf(!hasCorpora)('the same holds between two editions of the Little Prince', () => {
  const [old, now] = [littlePrince('1.6'), littlePrince()];
  const pairs = now.map(({ graph }, at) => [old[at].graph, graph]).filter(([a, b]) => !same(a, b));
  expect(pairs.length).toBeGreaterThan(100);
  pairs.slice(0, 60).forEach(([a, b], at) => expectLaws(a, b, at));
});

test('dependencies are measured, and settled by arc and top, with a third graph meeting the outcome', () => {
  const words = 'It rains hard';
  const graphs = [
    sdg(words, 'rains ARG1 It; hard ARG1 rains', 'rains'),
    sdg(words, 'rains ARG2 It; hard ARG1 rains', 'hard'),
    sdg(words, 'rains ARG2 It', 'rains'),
  ];
  expect(compareTrees('sdg:dm', item, graphs[0], graphs[1])).toEqual({
    matches: { labelled: { gold: 3, predicted: 3, correct: 1 }, unlabelled: { gold: 3, predicted: 3, correct: 2 } },
    labellings: [
      ['ARG1', 'ARG2'],
      ['ARG1', 'ARG1'],
    ],
  });
  const { gold, asked } = settled(graphs, (at) => [1, 0, 1][at]);
  expect(asked).toEqual([
    'label: rains :ARG1 It | rains :ARG2 It',
    'top: The top is rains | The top is hard',
    'attachment: hard :ARG1 rains | Nothing here',
  ]);
  expect([dependenciesOf(gold), gold.tops]).toEqual([['rains ARG2 It'], [1]]);
});

test('an SDG drawn from nothing is the same as an imported one with its arcs, whatever their lemmas', () => {
  const drawn = sdg('It rains', 'rains ARG1 It', 'rains');
  const imported = { ...drawn, nodes: drawn.nodes.map((node) => ({ ...node, label: `_${node.label}_v` })) };
  expect(rulesOf('sdg:dm').same(drawn, imported)).toBe(true);
  expect(settled([sdg('It rains', 'rains ARG2 It', 'rains'), imported], () => 1).asked).toHaveLength(1);
});
