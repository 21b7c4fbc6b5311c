import fc from 'fast-check';
import { expect, test } from 'vitest';
import { textSource } from '../../../core/formats/source.ts';
import { groupBy } from '../../../core/team/group.ts';
import { designFault, namesIn, paperRounds, planRounds } from '../../../core/team/plan.ts';
import { drawSplits, readSplits, sharesIn } from '../../../core/team/splits.ts';

const items = (count) =>
  Array.from({ length: count }, (_, at) => ({ id: `s${at}`, text: `${at}`.repeat(1 + (at % 7)) }));
const team = (size) => Array.from({ length: size }, (_, at) => `annotator-${at + 1}`);
const spread = (counts) => Math.max(...counts) - Math.min(...counts);
const holders = (shares) =>
  groupBy(
    shares.flatMap(({ annotator, items }) => items.map((item) => ({ annotator, item }))),
    ({ item }) => item,
  );

test("the paper's campaign has its rounds and overlap, evenly over people and pairs", () => {
  const rounds = planRounds(items(39_260), { annotators: team(10), rounds: paperRounds, unaided: 25, seed: 1 });
  expect(rounds.map((shares) => holders(shares).size)).toEqual([1963, 1963, 35_334]);
  const doubles = rounds.map((shares) => [...holders(shares).values()].filter((own) => own.length === 2));
  expect(doubles.map(({ length }) => length)).toEqual([196, 196, 5653]);
  expect(rounds.map((shares) => new Set(shares.flatMap(({ unaided }) => unaided)).size)).toEqual([49, 49, 1413]);
  for (const shares of rounds) expect(spread(shares.map(({ items }) => items.length))).toBeLessThanOrEqual(1);
  const pairs = groupBy(doubles.flat(), (own) => own.map(({ annotator }) => annotator).join());
  expect([pairs.size, spread([...pairs.values()].map(({ length }) => length))]).toEqual([45, 1]);
});

test('every item goes to one person or two, in one round, and unaided only to two', () => {
  const sizes = fc.tuple(fc.integer({ min: 1, max: 150 }), fc.integer({ min: 2, max: 7 }), fc.nat(100), fc.nat());
  fc.assert(
    fc.property(sizes, ([count, people, double, seed]) => {
      const rounds = [30, 70].map((share) => ({ share, double }));
      const planned = planRounds(items(count), { annotators: team(people), rounds, unaided: 50, seed });
      expect(planned.reduce((sum, shares) => sum + holders(shares).size, 0)).toBe(count);
      const all = holders(planned.flat());
      expect(all.size).toBe(count);
      expect([...all.values()].every((own) => new Set(own.map(({ annotator }) => annotator)).size === own.length)).toBe(
        true,
      );
      expect(planned.flat().flatMap(({ unaided }) => unaided.filter((item) => all.get(item)!.length !== 2))).toEqual(
        [],
      );
    }),
  );
});

test('the seed alone decides the draw', () => {
  const drawn = (seed) => planRounds(items(60), { annotators: team(3), rounds: paperRounds, unaided: 0, seed });
  expect(drawn(4)).toEqual(drawn(4));
  expect(drawn(4)).not.toEqual(drawn(5));
});

test.each([
  [['a', 'A '], paperRounds, 'named twice'],
  [['a'], paperRounds, 'takes two annotators'],
  [['a', 'Gold'], paperRounds, 'built-in layer'],
  [['a', 'b'], [...paperRounds, { share: 1, double: 0 }], '101%'],
])('a design for %j is refused', (annotators, rounds, cause) => {
  expect(designFault({ annotators, rounds, unaided: 0, seed: 1 })).toContain(cause);
});

test('names are read as people type them', () => {
  expect(namesIn(' a  b,c；甲、乙\r\n\n')).toEqual(['a b', 'c', '甲', '乙']);
});

test('splits have their shares, and keep a document or a repeated text together', () => {
  const members = items(200).map((item, at) =>
    at < 100 ? { ...item, document: `d${at % 20}` } : { ...item, text: `t${at % 95}` },
  );
  const splits = drawSplits(members, sharesIn('80% / 10% / 10%')!, 3);
  const sizes = groupBy(splits.values(), String);
  expect(['train', 'dev', 'test'].map((name) => Math.round(sizes.get(name)!.length / 10))).toEqual([16, 2, 2]);
  expect([splits.get('s20'), splits.get('s195')]).toEqual([splits.get('s0'), splits.get('s100')]);
  const fixed = drawSplits(
    members,
    [1, 0, 0],
    3,
    new Map([
      ['d1', 'test'],
      ['s2', 'held'],
    ]),
  );
  expect(['s1', 's21', 's2', 's22', 's3'].map((id) => fixed.get(id))).toEqual([
    'test',
    'test',
    'held',
    'held',
    'train',
  ]);
});

test.each([
  's 1,train\n=s2,dev\n',
  '\ufeffOur splits, 2024\r\n\r\nID;Split\r\n"s 1";"Train";\r\n;;\r\n\'=s2 ; DEV \r\n',
  's 1\ttrain\n=s2   dev',
  'train,s\u00a01\ndev,=s2',
  '\tSplit\tnote\tID\n\ttrain\t"a\t""b"" c"\ts 1\n\tdev\t\t=s2',
])('a file of splits is read from %j', (text) => {
  const splits = readSplits(textSource(text), ['s 1', '=s2']);
  expect([splits.get('s 1'), splits.get('=s2')]).toEqual(['train', 'dev']);
});

test('an item in two splits is refused, as are three columns with no header', () => {
  expect(() => readSplits(textSource('a,x,train'), ['a'])).toThrow('in a header');
  expect(() => readSplits(textSource('a,train\na,test'), ['a'])).toThrow('a is in train and in test');
});
