import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { problemsOf } from '../../../../core/discourse/checks.ts';
import { holdOut, scoreHeldOut } from '../../../../core/parse/discourse/held-out.ts';
import { linearKinds, parseLinear, trainLinear } from '../../../../core/parse/discourse/parsers.ts';
import { blocksOf } from '../../../../core/parse/discourse/passage.ts';
import { fromStored, toStored } from '../../../../core/parse/discourse/stored.ts';
import { annotated, type Row, treebank } from '../../../support/treebank.ts';

const training = treebank(60, 1);
const unseen = treebank(20, 2);

describe.each(linearKinds)('%s', (kind) => {
  const model = trainLinear(kind, training, 1);
  const parseAll = (by: typeof model) => unseen.map(({ text, tree }) => parseLinear(by, text, tree.units).tree);

  test('learns heads on both sides, and their relations', () => {
    const { las, baseline } = scoreHeldOut(unseen, parseAll(model));
    expect(baseline).toBeLessThan(50);
    expect(las).toBeGreaterThan(95);
  });

  test('depends on the seed and on nothing else', () => {
    expect(toStored(trainLinear(kind, training, 1))).toEqual(toStored(model));
    expect(toStored(trainLinear(kind, training, 2))).not.toEqual(toStored(model));
  });

  test('parses alike once stored', () => {
    const restored = fromStored(JSON.parse(JSON.stringify(toStored(model))))!;
    expect(parseAll({ ...restored, parser: kind })).toEqual(parseAll(model));
  });

  test('trains on any heads, and gives any units one projective tree', () => {
    const texts = fc.constantFrom('If it rains,', 'we stay.', '', '窑火熄了，', '😀', '...', 'but 3.5%');
    const rows = fc.array(fc.tuple(texts, fc.option(fc.nat(20)), fc.constantFrom('joint', 'ROOT', '')), {
      minLength: 1,
    });
    const documents = rows.map((all) =>
      annotated(all.map(([text, head, label]): Row => [text, head && head % (all.length + 1), label])),
    );
    fc.assert(
      fc.property(documents, documents, (odd, { text, tree }) => {
        const parsed = parseLinear(trainLinear(kind, [training[0], odd, odd], 1), text, tree.units);
        expect(problemsOf(parsed.tree)).toEqual([]);
        expect(parsed.tree.units.map((unit) => unit.span)).toEqual(tree.units.map((unit) => unit.span));
        expect(parsed.doubts.every((doubt) => doubt >= 0 && doubt <= 1)).toBe(true);
      }),
      { seed: 3, numRuns: 40 },
    );
  });

  test('parses a document of several blocks', () => {
    const [long] = treebank(1, 3, 130);
    const { tree } = parseLinear(model, long.text, long.tree.units);
    expect(problemsOf(tree)).toEqual([]);
    expect(scoreHeldOut([long], [tree]).uas).toBeGreaterThan(75);
  });
});

test('blocks tile the units and end with a sentence', () => {
  const units = Array.from({ length: 25 }, (_, at) => ({ closesSentence: at % 4 === 3 }));
  expect(blocksOf(units, 10).join(' ')).toBe('0,8 8,16 16,25');
  expect(blocksOf(units, 25).join(' ')).toBe('0,25');
});

test('two annotations of one text are held out together', () => {
  const twice = [...unseen, ...unseen.map((each) => ({ ...each, text: `${each.text} ` }))];
  const { training: kept, heldOut } = holdOut(twice, 0.25, 1);
  expect([kept.length, heldOut.length]).toEqual([30, 10]);
  expect(kept.filter(({ text }) => heldOut.some((other) => other.text.trim() === text.trim()))).toEqual([]);
  expect(holdOut(unseen.slice(0, 1), 0.5, 1).heldOut).toEqual([]);
});
