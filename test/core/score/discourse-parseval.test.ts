import fc from 'fast-check';
import { expect, test } from 'vitest';
import { countClauseTrees } from '../../../core/score/clauses.ts';
import { discourseScorer } from '../../../core/score/discourse.ts';
import { scoreEntries } from '../../../core/score/scores.ts';
import { clauseTreeOf } from '../../../core/trees/segments.ts';
import { discourse, headsFrom, longDocument } from '../../support/discourse.ts';
import { sentence } from '../../support/notation.ts';

const levels = ['span', 'nuclearity', 'relation', 'full'];
const count = (gold, predicted) => discourseScorer.count(gold.entry, predicted.entry)!.matches;
/** As correct/gold/predicted at each level. */
const figures = (matches, key) =>
  levels
    .map((level) => matches[`${key}.${level}`])
    .map(({ correct, gold, predicted }) => `${correct}/${gold}/${predicted}`);

test('a case worked out on paper', () => {
  // gold       (SN:condition a (NN:list b (NN:list c d)))
  // predicted  (SN:cause a (NS:list (NN:list b c) d))
  const gold = discourse('a | b | c | d', '2:condition_r 0 2:list_m 2:list_m');
  const matches = count(gold, discourse('a | b | c | d', '2:cause_r 0 2:list_m 2:list_r'));
  // Of a, b, c, d, cd and bcd, only cd is lost; d is a satellite, and a has another relation.
  expect(figures(matches, 'rstParseval')).toEqual(['5/6/6', '4/6/6', '4/6/6', '3/6/6']);
  // abcd has another relation, and bcd another nuclearity.
  expect(figures(matches, 'parseval')).toEqual(['2/3/3', '1/3/3', '1/3/3', '0/3/3']);
});

test('a list scores the same whether its members hang from the first or in a chain', () => {
  const [first, chain] = ['0 1:list_m 1:list_m', '0 1:list_m 2:list_m'].map((arcs) => discourse('a | b | c', arcs));
  expect(figures(count(first, chain), 'rstParseval')[3]).toBe('4/4/4');
});

test('in sentences, arcs between sentences do not count, nor does a sentence that hangs from two places', () => {
  const text = 'a | b . | c | d . | e | f .';
  const gold = discourse(text, '0 1:x 1:y 3:x 1:y 3:y');
  expect(figures(count(gold, discourse(text, '3:z 1:x 0 3:x 3:z 5:z')), 'sentenceRstParseval')[3]).toBe('4/4/4');
  expect(figures(count(gold, discourse(text, '0 1:x 4:x 1:y 1:y 3:y')), 'sentenceRstParseval')).toEqual([
    '4/4/4',
    '2/4/4',
    '2/4/4',
    '2/4/4',
  ]);
});

test('across segmentations, nodes match by their characters', () => {
  const matches = count(discourse('a | b | c', '0 1:x 2:y'), discourse('a | b c', '0 1:x'));
  expect(figures(matches, 'rstParseval')[3]).toBe('2/4/2');
});

test('the same arcs score the same as a discourse tree and as a clause tree', () => {
  const trees = fc.integer({ min: 2, max: 9 }).chain((size) => {
    const arcs = fc.array(fc.tuple(fc.nat(99), fc.constantFrom('Time', 'Reason')), {
      minLength: size,
      maxLength: size,
    });
    return fc.tuple(arcs, arcs);
  });
  // The two kinds order the subtrees of crossing arcs differently.
  const isProjective = (heads: number[]) => {
    const arcs = heads.map((head, at) => [Math.min(head, at + 1), Math.max(head, at + 1)]);
    return !arcs.some(([a, b]) => arcs.some(([c, d]) => a < c && c < b && b < d));
  };
  fc.assert(
    fc.property(trees, (sides) => {
      const heads = sides.map((arcs) => headsFrom(arcs.map(([key]) => key)));
      fc.pre(heads.every(isProjective));
      const text = heads[0].map((_, at) => `w${at}`).join(' | ');
      const [own, other] = sides.map((arcs, side) => ({
        units: discourse(text, arcs.map(([, label], at) => `${heads[side][at]}:${label}`).join(' ')),
        clauses: clauseTreeOf({
          markers: [],
          segments: arcs.map(([, relation], at) => ({
            ranges: [[at, at + 1]],
            head: heads[side][at],
            level: 0,
            relation,
          })),
        }),
      }));
      const asClauses = countClauseTrees(own.clauses, other.clauses).matches;
      for (const key of ['rstParseval', 'parseval'])
        expect(figures(count(own.units, other.units), key)).toEqual(figures(asClauses, key));
    }),
  );
});

test('ill-formed and very deep trees are scored', () => {
  const cyclic = discourse('a | b | c | d', '0 3:x 2:x _');
  expect(figures(count(cyclic, cyclic), 'rstParseval')[3]).toBe('5/5/5');
  const { entry, tree } = longDocument(6_000);
  const chain = {
    entry: { ...entry, trees: { discourse: { ...tree, units: tree.units.map((unit, head) => ({ ...unit, head })) } } },
  };
  expect(figures(count(chain, chain), 'rstParseval')[3]).toBe('11998/11998/11998');
});

test('beside clause trees, the Parsevals of discourse trees go under a key of their own', () => {
  const clauses = (label) => {
    const { item, tree } = sentence('we left | when it rained', `1[${label} 2]`);
    return { item, trees: { clauses: tree }, analyses: [] };
  };
  const { entry } = discourse('a | b', '0 1:x');
  expect(scoreEntries([clauses('Time'), entry], [clauses('Reason'), entry]).json).toMatchObject({
    rstParseval: { full: 50 },
    discourse: { rstParseval: { full: 100 } },
  });
});
