import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { isWellFormed, problemsOf } from '../../../../core/discourse/checks.ts';
import { calibrated, fitCalibration } from '../../../../core/parse/discourse/calibration.ts';
import { holdOut, scoreHeldOut } from '../../../../core/parse/discourse/held-out.ts';
import type { Annotated } from '../../../../core/parse/discourse/lesson.ts';
import { linearKinds, parseLinear, trainLinear } from '../../../../core/parse/discourse/parsers.ts';
import { blocksOf } from '../../../../core/parse/discourse/passage.ts';
import { fromStored, toStored } from '../../../../core/parse/discourse/stored.ts';
import { seededRandom, shuffled } from '../../../../core/score/random.ts';
import { annotated, type Row, treebank } from '../../../support/treebank.ts';

const training = treebank(60, 1);
const unseen = treebank(20, 2);

const queryOf = ({ text, tree }: Annotated) => ({ text, units: tree.units });
const anyDocument = fc
  .array(
    fc.tuple(
      fc.constantFrom('If it rains,', 'we stay.', '', '窑火熄了，', '😀', '...', 'but 3.5%'),
      fc.option(fc.nat(70)),
      fc.constantFrom('joint', 'ROOT', ''),
    ),
    { minLength: 1, maxLength: 60, size: 'max' },
  )
  .map((all) => annotated(all.map(([text, head, label]): Row => [text, head && head % (all.length + 1), label])));

describe.each(linearKinds)('%s', async (kind) => {
  const model = await trainLinear(kind, training, 1);
  const parseAll = (by: typeof model) =>
    Promise.all(unseen.map(async (each) => (await parseLinear(by, queryOf(each))).tree));

  test('learns heads on both sides, and their relations', async () => {
    const { las, baseline } = scoreHeldOut(unseen, await parseAll(model));
    expect(baseline).toBeLessThan(50);
    expect(las).toBeGreaterThan(95);
  });

  test('depends on the seed and on nothing else, and reports its progress in order', async () => {
    const shares: number[] = [];
    expect(toStored(await trainLinear(kind, training, 1, (share) => shares.push(share)))).toEqual(toStored(model));
    expect(toStored(await trainLinear(kind, training, 2))).not.toEqual(toStored(model));
    expect(new Set(shares).size).toBeGreaterThan(2);
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  });

  test('parses alike once stored', async () => {
    const restored = fromStored(JSON.parse(JSON.stringify(toStored(model))))!;
    expect(await parseAll({ ...restored, parser: kind })).toEqual(await parseAll(model));
  });

  test('trains on any heads, and gives any units one projective tree', async () => {
    await fc.assert(
      fc.asyncProperty(anyDocument, anyDocument, async (odd, document) => {
        const parsed = await parseLinear(await trainLinear(kind, [training[0], odd, odd], 1), queryOf(document));
        expect(problemsOf(parsed.tree)).toEqual([]);
        expect(parsed.tree.units.map((unit) => unit.span)).toEqual(document.tree.units.map((unit) => unit.span));
        expect(parsed.doubts.every((doubt) => doubt >= 0 && doubt <= 1)).toBe(true);
      }),
      { seed: 3, numRuns: 15 },
    );
  });

  test('parses a document of several levels', async () => {
    const [long] = treebank(1, 3, 300);
    const { tree } = await parseLinear(model, queryOf(long));
    expect(problemsOf(tree)).toEqual([]);
    expect(scoreHeldOut([long], [tree]).uas).toBeGreaterThan(75);
  });

  test('keeps any settled arcs, even crossing ones, and makes one tree around them', async () => {
    await fc.assert(
      fc.asyncProperty(fc.nat(), fc.integer({ min: 1, max: 40 }), async (seed, sentences) => {
        const [document] = treebank(1, seed, sentences);
        const random = seededRandom(seed);
        const order = shuffled([...document.tree.units.keys()], random);
        const share = random();
        const arcs = order.map((at, rank) => {
          const head = rank === 0 ? 0 : order[Math.floor(random() * rank)] + 1;
          return [at + 1, { ...document.tree.units[at], head, relation: rank % 2 ? 'mine' : '' }] as const;
        });
        const settled = new Map(arcs.filter(() => random() < share));
        const { tree, doubts } = await parseLinear(model, { ...queryOf(document), settled });
        expect(isWellFormed(tree)).toBe(true);
        for (const [unit, own] of settled) {
          expect(tree.units[unit - 1]).toEqual({ ...own, relation: own.relation || expect.stringMatching(/./) });
          if (own.relation) expect(doubts[unit - 1]).toBe(0);
        }
      }),
      { seed: 4, numRuns: 40 },
    );
  });

  test('moves other units out of the way of a settled arc', async () => {
    const [document] = treebank(1, 7, 4);
    const { units } = document.tree;
    const settled = new Map([[units.length, { ...units.at(-1)!, head: 0, relation: 'ROOT' }]]);
    expect(problemsOf((await parseLinear(model, { ...queryOf(document), settled })).tree)).toEqual([]);
  });

  test('offers its own arc first, then the likeliest others, and the same tree as without them', async () => {
    const [document] = treebank(1, 5, 30);
    const { tree, alternatives } = await parseLinear(model, { ...queryOf(document), alternatives: true });
    expect(tree).toEqual((await parseLinear(model, queryOf(document))).tree);
    expect(alternatives!.map(([{ head, relations }]) => [head, relations[0].relation])).toEqual(
      tree.units.map(({ head, relation }) => [head, relation]),
    );
    for (const [at, own] of alternatives!.entries()) {
      const chances = own.map(({ chance }) => chance);
      expect(new Set([at + 1, ...own.map(({ head }) => head)]).size).toBe(own.length + 1);
      expect(own.length).toBeGreaterThan(2);
      expect(chances.slice(1)).toEqual(chances.slice(1).sort((a, b) => b - a));
      expect(chances.reduce((a, b) => a + b)).toBeLessThan(1.001);
    }
  });
});

test('calibration draws doubts to the share that is wrong, and leaves a settled arc certain', () => {
  const outcomes = [0.1, 0.3].flatMap((doubt) =>
    Array.from({ length: 1000 }, (_, at) => ({ doubt, wrong: at < 2000 * doubt })),
  );
  const calibration = fitCalibration(outcomes);
  expect([0, 0.1, 0.3].map((doubt) => calibrated(doubt, calibration).toFixed(1))).toEqual(['0.0', '0.2', '0.6']);
});

test('two corpora that label one construction differently each keep their label', async () => {
  const inCorpus = (corpus: string, relation: string, documents: typeof training) =>
    documents.map(({ text, tree }) => {
      const units = tree.units.map((unit) => (unit.relation === 'contrast' ? { ...unit, relation } : unit));
      return { text, corpus, tree: { relationSet: 'unified', units } };
    });
  const corpora = [...inCorpus('large', 'contrast', training), ...inCorpus('small', 'concession', treebank(10, 3))];
  const model = await trainLinear('two-stage', corpora, 1);
  for (const gold of [inCorpus('large', 'contrast', unseen), inCorpus('small', 'concession', unseen)]) {
    const parsed = await Promise.all(gold.map((each) => parseLinear(model, { ...each, ...queryOf(each) })));
    const trees = parsed.map(({ tree }) => tree);
    expect(scoreHeldOut(gold, trees).las).toBeGreaterThan(90);
  }
});

test('blocks tile the units and end with a sentence', () => {
  const closes = (at: number) => at % 4 === 3;
  expect(blocksOf(25, 10, closes).join(' ')).toBe('0,8 8,16 16,25');
  expect(blocksOf(25, 25, closes).join(' ')).toBe('0,25');
});

test('two annotations of one text are held out together', () => {
  const twice = [...unseen, ...unseen.map((each) => ({ ...each, text: `${each.text} ` }))];
  const { training: kept, heldOut } = holdOut(twice, 0.25, 1);
  expect([kept.length, heldOut.length]).toEqual([30, 10]);
  expect(kept.filter(({ text }) => heldOut.some((other) => other.text.trim() === text.trim()))).toEqual([]);
  expect(holdOut(unseen.slice(0, 1), 0.5, 1).heldOut).toEqual([]);
});
