import fc from 'fast-check';
import { expect, test } from 'vitest';
import { faultOf } from '../../../../core/hca/checks.ts';
import { labelOf, makeTree, segmentedTree } from '../../../../core/hca/tree.ts';
import { parsedRelations } from '../../../../core/parse/clauses/labels.ts';
import { correctedReader } from '../../../../core/parse/clauses/learn/corrected.ts';
import { learnClauses, mostWords } from '../../../../core/parse/clauses/learn/learn.ts';
import { isWorthLearning } from '../../../../core/parse/clauses/learn/lessons.ts';
import { curveTable, takesOver } from '../../../../core/parse/clauses/learn/report.ts';
import { restoreCorrections, storeCorrections } from '../../../../core/parse/clauses/learn/stored.ts';
import { type ClauseReader, parseClauses } from '../../../../core/parse/clauses/reader.ts';
import { markerTags } from '../../../../core/parse/clauses/segment.ts';
import { seededRandom } from '../../../../core/score/random.ts';
import { joinWords, wordsOf } from '../../../../core/text/item.ts';
import { exampleOf, lessons } from '../../../support/lessons.ts';

/** Cuts after each comma, marks nothing, and makes each clause a Condition of what follows. */
function commaReader(strategy: ClauseReader['strategy'] = 'top-down'): ClauseReader {
  const label = { nuclearity: [0, 2, 0], relation: parsedRelations.map((name) => (name === 'Condition' ? 2 : 0)) };
  const readingOf = (item, place) => {
    const words = wordsOf(item);
    const boundary = Float32Array.from(words.flatMap((_, at) => [0, words[at - 1] === ',' ? 3 : -4]));
    const marker = Float32Array.from({ length: words.length * markerTags }, (_, at) => (at % markerTags ? 0 : 4));
    return { place, scores: { boundary, marker } };
  };
  const scoreOf = ({ query }) => ({
    join: -2,
    split: -query.right[0] / 10,
    reduce: -1,
    topDown: label,
    bottomUp: label,
  });
  return {
    device: 'CPU',
    strategy,
    read: (items) => [{ readings: items.map(readingOf), score: async (asked) => asked.map(scoreOf) }],
  };
}

const options = { seed: 1, holdOut: 0, bareAdverbial: false };
const treesOf = (examples) => examples.map(({ tree }) => tree);
const reportOf = ({ report }) => ({ parser: 'clauses', base: 'commas', ...report });

async function parsedAfter(taught, asked, more = {}, base = commaReader()) {
  const { corrections } = await learnClauses(base, taught, { ...options, ...more });
  const restored = restoreCorrections(JSON.parse(JSON.stringify(storeCorrections(corrections))))!;
  return treesOf(await parseClauses(correctedReader(base, restored), asked));
}

test.each(['top-down', 'bottom-up'] as const)(
  'boundaries, markers, labels, attachments and resumed clauses are learnt (%s)',
  async (strategy) => {
    const patterns = [
      '[Condition if/S # ,] # .',
      '# [Time when/S # .]',
      '{But [Reason because/S # ,] # , | but/C # .}',
      '[Concession although/S # ,] {Or # , | or/C # .}',
      'the cook , [Relative who/S sings ,] left early .',
    ];
    const unseen = lessons(20, { seed: 2, patterns });
    expect(await parsedAfter(lessons(300, { patterns }), unseen, {}, commaReader(strategy))).toEqual(treesOf(unseen));
  },
);

test('an own coordination is learnt, and stays apart from the one that it refines', async () => {
  const sequenced = (examples) =>
    examples.map(({ item, tree }) => ({
      item,
      tree: makeTree(
        tree.nodes.map((node) =>
          node.coordination && item.text.includes('then') ? { ...node, label: 'Sequence' } : node,
        ),
        tree.markers,
      ),
    }));
  const patterns = ['{And # , | and/C # .}', '{And # , | then/C # .}'];
  const unseen = sequenced(lessons(6, { seed: 2, patterns }));
  expect(await parsedAfter(sequenced(lessons(80, { patterns })), unseen)).toEqual(treesOf(unseen));
});

test('a bare Adverbial is suggested only where it is a finished label', async () => {
  const taught = lessons(40, { patterns: ['[Adverbial # ,] # .'] });
  const labelWith = async (bareAdverbial) => labelOf((await parsedAfter(taught, [taught[0]], { bareAdverbial }))[0], 0);
  expect([await labelWith(true), await labelWith(false)]).toEqual(['Adverbial', 'Condition']);
});

test('a segmentation teaches boundaries alone, and is scored on those', async () => {
  const taught = lessons(60, { patterns: ['# [Time when/S # .]'] }).map(({ item }) => ({
    item,
    tree: segmentedTree([wordsOf(item).indexOf('when')], item.tokens.length),
  }));
  const learning = await learnClauses(commaReader(), taught, { ...options, holdOut: 0.2 });
  expect(learning.report.heldOut!.curve.at(-1)).toMatchObject({ boundary: 100, marker: undefined, full: undefined });
  expect(curveTable(reportOf(learning))!.columns).toEqual(['Learnt from', 'Boundary', 'Wholly right', 'Errors a tree']);
  expect(labelOf((await parsedAfter(taught, [taught[0]]))[0], 0)).toBe('Condition');
});

test('a tree left half done is not worth learning', () => {
  const { tree } = exampleOf('[Time a ,] [Time b ,] c');
  const loose = makeTree(tree.nodes.with(0, { ranges: tree.nodes[0].ranges }));
  expect([tree, segmentedTree([2], 5), loose].map(isWorthLearning)).toEqual([true, true, false]);
});

test('the curve begins at the base, and every tree of a small set is tested once', async () => {
  const learning = await learnClauses(commaReader(), lessons(100), { ...options, holdOut: 0.2 });
  const { trees, curve } = learning.report.heldOut!;
  expect([trees, ...curve.map(({ taught }) => taught)]).toEqual([100, 0, 9, 27, 80]);
  // The base finds the three boundaries in four that follow a comma, and no marker.
  expect(curve[0]).toMatchObject({ boundary: 85.71, marker: 0, whole: 0 });
  expect(curve.at(-1)!.errors).toBeLessThan(curve[1].errors);
  expect(takesOver(reportOf(learning))).toBe(true);
});

test('what can only be learnt by heart does not take over, even if each sentence is there twice', async () => {
  const random = seededRandom(3);
  const noise = Array.from({ length: 60 }, (_, at) =>
    exampleOf(`[${random() < 0.7 ? 'Condition' : 'Time'} a${at} b${at} ,] c${at} d${at}`),
  );
  const learning = await learnClauses(commaReader(), [...noise, ...noise, ...noise], { ...options, holdOut: 0.2 });
  expect(takesOver(reportOf(learning))).toBe(false);
});

test('it must beat the model in use on trees that neither has seen', async () => {
  const earlier = lessons(100);
  const { corrections } = await learnClauses(commaReader(), earlier, options);
  const rival = { name: 'old', corrections, hasSeen: (example) => earlier.includes(example) };
  const against = async (examples) =>
    reportOf(await learnClauses(commaReader(), examples, { ...options, holdOut: 0.2, rival }));
  const [same, few, changed] = [
    await against(earlier),
    await against([...earlier.slice(0, 8), ...lessons(12, { seed: 2 })]),
    await against(lessons(100, { label: 'Supposition' })),
  ];
  expect([same, few, changed].map(({ heldOut }) => heldOut.rival.trees)).toEqual([0, 12, 100]);
  expect([same, few, changed].map(takesOver)).toEqual([false, false, true]);
});

test('one sentence is learnt untested, and trees past the limit are counted', async () => {
  const [one] = lessons(1);
  expect((await learnClauses(commaReader(), [one], { ...options, holdOut: 0.2 })).report.heldOut).toBeUndefined();
  const huge = { ...one, item: { ...one.item, tokens: new Array(mostWords + 1) } };
  expect((await learnClauses(commaReader(), [huge, one], options)).report).toMatchObject({ trees: 1, leftOut: 1 });
});

test('whatever the sentence, a corrected tree is well-formed', async () => {
  const { corrections } = await learnClauses(commaReader(), lessons(40), options);
  const reader = correctedReader(commaReader(), corrections);
  const words = fc.array(fc.constantFrom(',', 'if', 'when', 'but', 'the', '.', '窑'), { minLength: 1, maxLength: 30 });
  await fc.assert(
    fc.asyncProperty(words, async (own) => {
      const [{ tree }] = await parseClauses(reader, [{ item: { id: 's', kind: 'sentence', ...joinWords(own) } }]);
      expect(faultOf(tree, own.length)).toBeUndefined();
    }),
    { numRuns: 60 },
  );
});
