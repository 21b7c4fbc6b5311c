import { expect, test } from 'vitest';
import { planRounds } from '../../../core/team/plan.ts';
import { drawSplits } from '../../../core/team/splits.ts';

const strata = Array.from({ length: 200 }, (_, at) => (at < 20 ? 'law' : at < 80 ? 'bio' : 'news'));
const items = strata.map((_, at) => ({ id: `${at}`, text: `${'word '.repeat(at % 7)}${at}` }));
const mix = (ids) => ['law', 'bio', 'news'].map((value) => ids.filter((id) => strata[id] === value).length);
const seeds = [1, 2, 3, 4, 5];

test.each(seeds)('every round and person has the mix of the corpus, with seed %i', (seed) => {
  const rounds = [10, 90].map((share) => ({ share, double: 0 }));
  const plan = planRounds(items, { annotators: ['annotator-1', 'annotator-2'], rounds, unaided: 0, seed }, strata);
  expect(plan.map((shares) => shares.map((share) => mix(share.items)).join(' '))).toEqual([
    '1,3,6 1,3,6',
    '9,27,54 9,27,54',
  ]);
});

test.each(seeds)('every split has the mix of the corpus, with seed %i', (seed) => {
  const splits = drawSplits(items, [80, 10, 10], seed, new Map([['0', 'test']]), strata);
  const idsIn = (name) => [...splits.keys()].filter((id) => splits.get(id) === name);
  expect(['train', 'dev', 'test'].map((name) => mix(idsIn(name)).join())).toEqual(['16,48,96', '2,6,12', '2,6,12']);
  expect(splits.get('0')).toBe('test');
});

test('strata of one item still fill dev and test, and a document stays whole', () => {
  const own = [...drawSplits(items, [80, 10, 10], 1, undefined, Object.keys(items)).values()];
  expect(own.filter((split) => split === 'dev')).toHaveLength(20);
  const inDocuments = items.map((item, at) => ({ ...item, document: `${at % 10}` }));
  const splits = drawSplits(inDocuments, [80, 10, 10], 1, undefined, strata);
  expect(new Set(inDocuments.map(({ id, document }) => `${document} ${splits.get(id)}`)).size).toBe(10);
});
