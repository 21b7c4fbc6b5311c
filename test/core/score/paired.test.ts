import fc from 'fast-check';
import { expect, test } from 'vitest';
import { holmAdjusted, pairedBootstrap } from '../../../core/score/bootstrap.ts';
import { addMatches, noMatch, prf } from '../../../core/score/counts.ts';
import { seededRandom } from '../../../core/score/random.ts';

const of = (correct: number, size = 4) => ({ gold: size, predicted: size, correct });
const f1 = (matches) => prf(matches.reduce(addMatches, noMatch)).f1;
const few = { resamples: 100, seed: 1 };

test('p is that of listing every possible resample', () => {
  const first = [of(4), of(3), { gold: 2, predicted: 5, correct: 2 }, of(1), of(6, 7)];
  const second = [of(2), of(3), { gold: 2, predicted: 2, correct: 1 }, of(2), of(4, 7)];
  const draws = Array.from({ length: 5 ** 5 }, (_, draw) => [...draw.toString(5).padStart(5, '0')].map(Number));
  const differences = draws.map((draw) => f1(draw.map((at) => first[at])) - f1(draw.map((at) => second[at])));
  const exact = (2 * differences.filter((own) => own <= 0).length) / draws.length;
  const { p, difference } = pairedBootstrap(first, second, { resamples: 40_000, seed: 1 });
  expect(difference).toBeCloseTo(f1(first) - f1(second), 10);
  expect(exact).toBeGreaterThan(0.1);
  expect(Math.abs(p - exact)).toBeLessThan(0.01);
});

test('neither the order of the items nor that of the systems matters, and a system ties with itself', () => {
  const items = fc.array(fc.tuple(fc.nat(4), fc.nat(4)), { minLength: 1, maxLength: 12 });
  fc.assert(
    fc.property(items, (pairs) => {
      const [first, second] = [0, 1].map((side) => pairs.map((pair) => of(pair[side])));
      const found = pairedBootstrap(first, second, few);
      expect(pairedBootstrap(first.toReversed(), second.toReversed(), few)).toEqual(found);
      const swapped = pairedBootstrap(second, first, few);
      expect([swapped.p, swapped.difference + found.difference]).toEqual([found.p, 0]);
      expect(pairedBootstrap(first, first, few)).toEqual({ difference: 0, interval: [0, 0], p: 1 });
      if (found.p < 0.05) expect(found.interval[0] * found.interval[1]).toBeGreaterThan(0);
    }),
    { numRuns: 60 },
  );
});

test('of equally good systems, about one pair in twenty has p below 0.05', () => {
  const random = seededRandom(7);
  const ps = Array.from({ length: 400 }, (_, seed) => {
    const ease = Array.from({ length: 80 }, random);
    const [first, second] = [0, 1].map(() => ease.map((own) => of([0, 1, 2, 3].filter(() => random() < own).length)));
    return pairedBootstrap(first, second, { resamples: 199, seed }).p;
  });
  const share = ps.filter((p) => p <= 0.05).length / ps.length;
  expect(share).toBeGreaterThan(0.02);
  expect(share).toBeLessThan(0.085);
});

test('pairing finds a small steady gain among items that vary widely', () => {
  const second = Array.from({ length: 40 }, (_, at) => of(at % 2 ? 90 : 10, 100));
  const first = second.map(({ correct }) => of(correct + 1, 100));
  expect(pairedBootstrap(first, second, { resamples: 999, seed: 1 })).toEqual({
    difference: 1,
    interval: [expect.closeTo(1), expect.closeTo(1)],
    p: 0.002,
  });
});

test("Holm's method steps down, and keeps the order", () => {
  expect(holmAdjusted([0.04, 0.01, 0.03, 0.6])).toEqual([0.09, 0.04, 0.09, 0.6].map((p) => expect.closeTo(p, 10)));
});
