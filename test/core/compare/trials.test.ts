import fc from 'fast-check';
import { expect, test } from 'vitest';
import { foldsOf, trialFindings } from '../../../core/compare/trials.ts';

test('every example is held out once, and never with its text among those trained on', () => {
  const texts = fc.array(fc.constantFrom('a b', 'A  b', 'c', 'd', 'e', 'f', 'g'), { maxLength: 20 });
  fc.assert(
    fc.property(texts, fc.integer({ min: 2, max: 5 }), fc.nat(), (own, count, seed) => {
      const examples = own.map((text, id) => ({ text, id }));
      const initials = (some) => new Set(some.map(({ text }) => text[0].toLowerCase()));
      const folds = foldsOf(examples, count, seed);
      expect(!folds).toBe(initials(examples).size < count);
      if (!folds) return;
      expect(folds.flatMap(({ heldOut }) => heldOut).sort((a, b) => a.id - b.id)).toEqual(examples);
      for (const { training, heldOut } of folds) {
        expect(training.length + heldOut.length).toBe(examples.length);
        expect(initials(training).size + initials(heldOut).size).toBe(initials(examples).size);
        expect(Math.abs(initials(heldOut).size - initials(examples).size / count)).toBeLessThan(1);
      }
      expect(foldsOf(examples.toReversed(), count, seed)![0].heldOut.toReversed()).toEqual(folds[0].heldOut);
    }),
  );
});

test('counts are summed over folds, and the deviation is over seeds, by n − 1', () => {
  const fold = (correct, size) => [{ matches: { las: { gold: size, predicted: size, correct } } }];
  const runs = [
    [1, 6],
    [2, 6],
    [2, 7],
  ].map(([first, second], at) => ({ seed: at + 1, folds: [fold(first, 2), fold(second, 8)] }));
  const metrics = ['las', 'marker'].map((key) => ({ key, title: key }));
  const { json, tables } = trialFindings(runs, { metrics, noun: 'document', note: '' });
  expect(json.bySeed).toEqual({ las: { mean: 80, deviation: 10, values: [70, 80, 90] } });
  expect(json.byFold).toEqual({ las: { mean: 81.25, deviation: 2.95, values: [83.33, 79.17] } });
  expect(tables[0].rows).toEqual([['las', '80.0', '10.00', '70.0', '80.0', '90.0']]);
});
