import { describe, expect, test } from 'vitest';
import { binarise } from '../../../core/hca/binary.ts';
import { clausesOf, makeTree } from '../../../core/hca/tree.ts';
import { bootstrap } from '../../../core/score/bootstrap.ts';
import { countClauseTrees } from '../../../core/score/clauses.ts';
import { scoreEntries } from '../../../core/score/scores.ts';
import { statisticsOf } from '../../../core/score/statistics.ts';
import { tableText } from '../../../core/score/table.ts';
import { withCorpora } from '../../support/corpora.ts';
import { corpus, readPath } from '../../support/data.ts';
import { sentence } from '../../support/notation.ts';

function entry(text, structure = '', id = 's1') {
  const { item, tree } = sentence(text, structure, id);
  return { item, analyses: [], trees: { clauses: tree } };
}
const scores = (gold, predicted) => Object(scoreEntries(gold, predicted, { resamples: 0, seed: 1 }).json);

describe('binarising', () => {
  const short = { 'nucleus-satellite': 'NS', 'satellite-nucleus': 'SN', 'nucleus-nucleus': 'NN' };
  const write = (node) =>
    'clause' in node
      ? node.clause + 1
      : `(${write(node.left)} ${short[node.nuclearity]}:${node.relation} ${write(node.right)})`;

  test.each([
    ['And(1, 2, 3, 4)', '(1 NN:And (2 NN:And (3 NN:And 4)))'],
    ['1[Time 2, Reason 3, Place 4]', '(((1 NS:Time 2) NS:Reason 3) NS:Place 4)'],
    ['3[Time 1, Reason 2, Place 4]', '(1 SN:Time (2 SN:Reason (3 NS:Place 4)))'],
    ['Or(2, 3)[Time 1, Place 4]', '(1 SN:Time ((2 NN:Or 3) NS:Place 4))'],
    ['1[Time 2]; And(3, 4)', '(1 NS:Time 2),(3 NN:And 4)'],
  ])('%s', (structure, expected) => {
    expect(binarise(sentence('a | b | c | d', structure).tree).map(write).join()).toBe(expected);
  });
});

describe('counts worked out on paper', () => {
  const counts = (gold, predicted) => {
    const { matches } = countClauseTrees(gold.trees.clauses, predicted.trees.clauses);
    return Object.fromEntries(
      Object.entries(matches).map(([key, m]) => [key, `${m.correct}/${m.gold}/${m.predicted}`]),
    );
  };

  test('another attachment', () => {
    // Gold: 1 span, 23 Objective, 2 span, 3 Time. Predicted: 12 span, 3 Time, 1 span, 2 Objective.
    expect(
      counts(entry('a | b | c', '1[Objective 2[Time 3]]'), entry('a | b | c', '1[Objective 2, Time 3]')),
    ).toMatchObject({
      boundary: '2/2/2',
      'rstParseval.span': '3/4/4',
      'rstParseval.nuclearity': '2/4/4',
      'rstParseval.full': '2/4/4',
      'parseval.span': '1/2/2',
      'parseval.nuclearity': '1/2/2',
      'parseval.relation': '0/2/2',
    });
  });

  test('a swapped matrix keeps the Parseval relation and loses the nuclearity', () => {
    expect(counts(entry('a | b', '1[Time 2]'), entry('a | b', '2[Time 1]'))).toMatchObject({
      'rstParseval.span': '2/2/2',
      'rstParseval.relation': '0/2/2',
      'parseval.nuclearity': '0/1/1',
      'parseval.relation': '1/1/1',
      'parseval.full': '0/1/1',
    });
  });

  test('a discontinuous clause has two boundaries and is one set of tokens', () => {
    const gold = entry('1: a/A | 2: b/S c | 1: d', '1[Relative 2]');
    expect(counts(gold, entry('a/A | b/C c | d', 'And(1[Relative 2], 3)'))).toMatchObject({
      boundary: '2/2/2',
      clause: '1/2/3',
      marker: '1/2/2',
      'rstParseval.full': '1/2/4',
      'parseval.span': '1/1/2',
    });
  });
});

describe('a corpus', () => {
  test('counts are summed before they are divided', () => {
    const gold = [entry('a | b', '', 'x'), entry('c | d | e | f', '', 'y')];
    const json = scores(gold, [entry('a b', '', 'x'), entry('c | d | e | f', '', 'y')]);
    expect(json.boundary).toEqual({ p: 100, r: 75, f1: 85.71 });
    expect(Object.keys(json)).not.toContain('rstParseval');
    expect(Object.keys(json)).not.toContain('marker');
  });

  test.each([
    ["We can't go | if/S it 's well-known", 100],
    ["We can 't go | if/S it's well @-@ known", 100],
    ['We cannot go | if/S it is well - known', 100],
    ["We can't | go if/S it's well-known", 0],
  ])('tokens may differ, on either side: %s', (text, f1) => {
    const sides = [[entry("We ca n't go | if/S it 's well - known", '1[Time 2]')], [entry(text, '1[Time 2]')]];
    for (const [gold, predicted] of [sides, sides.toReversed()]) {
      const { boundary, clause, rstParseval, marker } = scores(gold, predicted);
      expect([boundary.f1, clause.f1, rstParseval.full, marker.f1]).toEqual([f1, f1, f1, 100]);
    }
  });

  test("a boundary inside the other side's token matches nothing", () => {
    expect(scores([entry('go | can not')], [entry('go | can | not')]).boundary.p).toBe(50);
    expect(scores([entry('go | cannot')], [entry('go | can | not')]).boundary).toMatchObject({ p: 50, r: 100 });
  });

  test('items that one side lacks, or that differ in text, are named and left out', () => {
    const gold = [
      entry('a | b', '', 'same'),
      entry('c', '', 'g'),
      entry('one two three', '', 'moved'),
      entry('x y', '', 'g2'),
    ];
    const predicted = [
      entry('three one two', '', 'moved'),
      entry('d', '', 'p'),
      entry('a | b', '', 'same'),
      entry('x y', '', 'p2'),
    ];
    const expected = { items: 2, onlyGold: ['g'], onlyPredicted: ['p'], differentText: ['moved'] };
    expect(scores(gold, predicted)).toMatchObject(expected);
  });

  test('each label has its scores, and its row of the confusion table', () => {
    const { labels, confusion } = scores(
      [entry('a | b | c', '1[Time 2, Time 3]')],
      [entry('a | b | c', '1[Time 2, Reason 3]')],
    ).details.clauses;
    expect(labels.Time).toMatchObject({ p: 100, r: 50, f1: 66.67 });
    expect(confusion).toEqual({ span: { span: 2 }, Time: { Time: 1, Reason: 1 } });
  });
});

test('the bootstrap gives the binomial interval, the same for one seed in any order', () => {
  const items = Array.from({ length: 400 }, (_, at) => ({
    matches: { m: { gold: 1, predicted: 1, correct: at % 2 } },
  }));
  const [low, high] = bootstrap(items, ['m']).m;
  // 50 ± 1.96 √(0.25 / 400)
  expect(Math.abs(low - 45.1) + Math.abs(high - 54.9)).toBeLessThan(1);
  expect(bootstrap(items.toReversed(), ['m']).m).toEqual([low, high]);
  const few = (seed) => bootstrap(items, ['m'], { resamples: 20, seed }).m;
  expect(few(1)).not.toEqual(few(2));
});

test('statistics count a coordination once, and depth in levels', () => {
  const { json } = statisticsOf([
    entry('a b | c | d | e', 'And(1, 2, 3[Time 4])'),
    entry('a b c'),
    entry('1: a | 2: b | 1: c'),
  ]);
  expect(json).toMatchObject({
    sentences: 3,
    tokens: 11,
    clauses: 7,
    complex: { sentences: 2, clausesPerSentence: 3 },
    relations: { And: 1, Time: 1, Or: 0 },
    adverbial: 1,
    discontinuous: 1,
    partial: 1,
  });
  expect([json.byClauses, json.byDepth]).toEqual([
    { 1: 1, 2: 1, 4: 1 },
    { 1: 1, 3: 1 },
  ]);
});

test('a table lines up Chinese labels', () => {
  const rows = [
    ['因果', 1200],
    ['a', 3],
  ];
  expect(tableText({ title: 'T', columns: ['', 'n'], rows })).toBe('T\n          n\n因果  1,200\na         3');
});

withCorpora('published figures', () => {
  const conllu = readPath(corpus('hca/eng.hca.amr_dev.conllu')).entries;

  test('the dev set has 740 sentences and 2,222 clauses', () => {
    expect(statisticsOf(conllu).json).toMatchObject({ sentences: 740, clauses: 2222 });
  });

  test('right-branching trees have Span 92.5', () => {
    const ids = new Set(conllu.map(({ item }) => item.id));
    const gold = readPath(corpus('hca/dev.txt.features')).entries.filter(({ item }) => ids.has(item.id));
    const chains = gold.map((own) => {
      const nodes = clausesOf(own.trees.clauses!).map(({ ranges }, at) => ({
        ranges,
        link: at > 0 ? ({ parent: at - 1, relation: 'Objective' } as const) : undefined,
      }));
      return { ...own, trees: { clauses: makeTree(nodes) } };
    });
    expect(scores(gold, chains).rstParseval.span).toBeCloseTo(92.5, 1);
  });
});
