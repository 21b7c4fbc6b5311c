import { expect, test } from 'vitest';
import { trainBoundaries } from '../../../../core/parse/discourse/boundaries.ts';
import { chunksOf, type Network } from '../../../../core/parse/discourse/pieces.ts';
import { findUnits } from '../../../../core/parse/discourse/segmenter.ts';
import { seededRandom } from '../../../../core/score/random.ts';
import { treebank } from '../../../support/treebank.ts';

const comma = 5;
/** Starts a unit after each comma, which it can see only inside a window. */
const network: Network = {
  width: 1,
  segmenters: ['never', 'commas'],
  heads: {},
  window: { pieces: 384, opening: 0, closing: 2 },
  piecesOf: (spelling) => (spelling === ',' ? [comma] : [6, 7]),
  async encode(ids) {
    expect(ids.length).toBeLessThanOrEqual(512);
    const boundaries = ids.flatMap((_, at) => [-9, ids[at - 1] === comma ? 9 : -9]);
    return { states: new Float32Array(ids), boundaries: new Float32Array(boundaries) };
  },
  score: () => Promise.reject(new Error('it has no heads')),
};

const unitsOf = async (text: string, segmenter = 'commas') =>
  (await findUnits(network, segmenter, text)).spans.map((span) => text.slice(...span));

test('text gives the same chunks whether or not it was tokenised', () => {
  const spelt = (text: string) => chunksOf(text).map(({ spelling }) => spelling);
  expect(spelt('Part-of-speech (POS) tags, they’re hard.')).toEqual(
    spelt("Part - of - speech ( POS ) tags , they 're hard ."),
  );
});

test('units leave out white space, and a line ends one unless it was wrapped', async () => {
  const wrapped = `${'long '.repeat(14)}\nline,`;
  expect(await unitsOf(`\ufeff A title\r\n${wrapped}  窑火，𠮷 `)).toEqual(['A title', wrapped, '窑火，', '𠮷']);
  expect(await unitsOf('one, two', 'never')).toEqual(['one, two']);
  expect(await unitsOf('  ')).toEqual(['  ']);
});

test('a corpus teaches its own units where the network wavers, and a single document does not', async () => {
  const wavering: Network = {
    ...network,
    encode: async (ids) => ({ states: new Float32Array(ids), boundaries: new Float32Array(2 * ids.length).fill(-1) }),
  };
  const [{ text, tree }] = treebank(1, 2);
  const spansAfter = async (documents: number) =>
    (await findUnits(wavering, 'never', text, trainBoundaries(treebank(documents, 1), seededRandom(1)))).spans;
  expect(await spansAfter(200)).toEqual(tree.units.map((unit) => unit.span));
  expect(await spansAfter(1)).toEqual([[0, text.length]]);
});

test('a long text is windowed, and no boundary is lost at a seam', async () => {
  const units = Array.from({ length: 900 }, (_, at) => `${'word '.repeat(at % 3)}end,`);
  expect(await unitsOf(units.join(' '))).toEqual(units);
});
