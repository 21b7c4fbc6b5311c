import fc from 'fast-check';
import { expect, test } from 'vitest';
import { crossingOf, cyclesOf } from '../../../../core/discourse/checks.ts';
import { eisner, nearestProjective } from '../../../../core/parse/discourse/eisner.ts';
import { marginals } from '../../../../core/parse/discourse/marginals.ts';

function isProjectiveTree(heads: readonly number[]) {
  const arcs = heads.map((head) => ({ head }));
  return heads.filter((head) => head === 0).length === 1 && cyclesOf(arcs).length === 0 && !crossingOf(arcs);
}

/** By brute force: every choice of heads, kept if it is a projective tree. */
const trees = [0, 1, 2, 3, 4, 5, 6].map((n) =>
  Array.from({ length: (n + 1) ** n }, (_, code) =>
    Array.from({ length: n }, (_, at) => Math.floor(code / (n + 1) ** at) % (n + 1)),
  ).filter(isProjectiveTree),
);
const sizes = fc.integer({ min: 1, max: 6 });
const exactly = <T>(length: number, each: fc.Arbitrary<T>) => fc.array(each, { minLength: length, maxLength: length });

test('brute force finds the known numbers of projective trees', () => {
  expect(trees.slice(1).map((each) => each.length)).toEqual([1, 2, 7, 30, 143, 728]);
});

test('Eisner finds the best tree that brute force finds', () => {
  const matrices = sizes.chain((n) => exactly(n, exactly(n + 1, fc.integer({ min: -20, max: 20 }))));
  fc.assert(
    fc.property(matrices, (scores) => {
      const total = (heads: number[]) => heads.reduce((sum, head, at) => sum + scores[at][head], 0);
      const found = eisner(scores);
      expect(isProjectiveTree(found)).toBe(true);
      expect(total(found)).toBe(Math.max(...trees[scores.length].map(total)));
    }),
    { seed: 7, numRuns: 400 },
  );
});

test('the chance of an arc is the share of the trees that have it, by weight', () => {
  const matrices = sizes.chain((n) => exactly(n, exactly(n + 1, fc.integer({ min: 1, max: 100 }))));
  fc.assert(
    fc.property(matrices, (percents) => {
      const weights = percents.map((row) => Float64Array.from(row, (percent) => percent / 100));
      const weightOf = (some: number[][]) =>
        some.reduce((sum, heads) => sum + heads.reduce((product, head, at) => product * weights[at][head], 1), 0);
      const all = trees[weights.length];
      const total = weightOf(all);
      marginals(weights).forEach((row, at) =>
        row.forEach((chance, head) =>
          expect(chance).toBeCloseTo(weightOf(all.filter((heads) => heads[at] === head)) / total, 9),
        ),
      );
    }),
    { seed: 7, numRuns: 40 },
  );
});

test('any heads become a projective tree that keeps as many of them as can be kept', () => {
  const anyHeads = sizes.chain((n) => exactly(n, fc.option(fc.nat(n))));
  fc.assert(
    fc.property(anyHeads, (given) => {
      const kept = (heads: number[]) => heads.filter((head, at) => head === given[at]).length;
      const found = nearestProjective(given);
      expect(isProjectiveTree(found)).toBe(true);
      expect(kept(found)).toBe(Math.max(...trees[given.length].map(kept)));
    }),
    { seed: 7, numRuns: 400 },
  );
});

test('a crossing arc is lifted, and a unit with no head takes the one before', () => {
  expect(nearestProjective([0, 1, 1, 2])).toEqual([0, 1, 1, 1]);
  expect(nearestProjective([0, 1, null, 3])).toEqual([0, 1, 2, 3]);
});
