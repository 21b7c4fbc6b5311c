import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { problemsOf } from '../../../core/discourse/checks.ts';
import { scoreHeldOut } from '../../../core/parse/discourse/held-out.ts';
import { chunksOf, piecesOf } from '../../../core/parse/discourse/pieces.ts';
import { resourcePath } from '../../../electron/files/resources.ts';
import { discourseKinds } from '../../../electron/inference/discourse/parser.ts';
import { loadNetwork, networkOn } from '../../../electron/inference/discourse/network.ts';
import { findModel } from '../../../electron/inference/models.ts';
import { Runtime } from '../../../electron/inference/runtime/runtime.ts';
import { documentsIn } from '../../bench/discourse-splits.ts';
import { scratch } from '../../support/cli.ts';
import { withCorpora } from '../../support/corpora.ts';
import { treebank } from '../../support/treebank.ts';

const runtime = new Runtime('cpu', 1);
const encoder = resourcePath('models', 'discourse-encoder');
const itemOf = (text: string) => ({ id: 'a', kind: 'document' as const, text, tokens: [] });

async function load(nameOrPath: string) {
  const model = findModel(nameOrPath);
  return discourseKinds[model.manifest.kind](model, runtime);
}

async function parseRaw(model: string, text: string) {
  const [{ tree }] = await (await load(model)).parse([{ item: itemOf(text) }]);
  return tree.units.map(({ span, head, relation }) => [text.slice(...span), head, relation]);
}

test('the tokeniser gives the ids of the training recipe', async () => {
  const network = await networkOn(runtime, 'discourse-encoder');
  const cases: [string, number[]][] = JSON.parse(readFileSync(join(encoder, 'pieces.json'), 'utf8'));
  expect(cases.map(([text]) => [text, piecesOf(network, chunksOf(text)).ids])).toEqual(cases);
});

test('raw English becomes a tree', async () => {
  expect(await parseRaw('en', 'We propose a kiln that saves fuel. Experiments show that it works well.')).toEqual([
    ['We propose a kiln', 0, 'ROOT'],
    ['that saves fuel.', 1, 'elab-addition'],
    ['Experiments show', 4, 'attribution'],
    ['that it works well.', 1, 'evaluation'],
  ]);
});

test('raw Chinese becomes a tree, in the labels of the model', async () => {
  expect(await parseRaw('zh', '去年，这家工厂引进了新的窑炉，以便降低生产成本。')).toEqual([
    ['去年，这家工厂引进了新的窑炉，', 0, 'ROOT'],
    ['以便降低生产成本。', 1, '目的关系'],
  ]);
  expect(await parseRaw('zh-science', '本文提出一种新的窑炉控制方法，以降低燃料消耗。')).toEqual([
    ['本文提出一种新的窑炉控制方法，', 0, 'ROOT'],
    ['以降低燃料消耗。', 1, 'enablement'],
  ]);
});

test('a document longer than a window and a block keeps its units, and has one tree', async () => {
  const [{ text, tree }] = treebank(1, 5, 60);
  const [parsed] = await (await load('en')).parse([{ item: itemOf(text), units: tree }]);
  expect(parsed.tree.units.map((unit) => unit.span)).toEqual(tree.units.map((unit) => unit.span));
  expect(problemsOf(parsed.tree)).toEqual([]);
  expect(parsed.doubts.at(-1)!.at).toBeGreaterThan(100);
});

describe('a model that cannot be used says why', () => {
  const edit = (change: object) => (folder: string) => {
    const path = join(folder, 'manifest.json');
    writeFileSync(path, JSON.stringify({ ...JSON.parse(readFileSync(path, 'utf8')), ...change }));
  };
  const weights = (change: (bytes: Buffer) => Uint8Array) => (folder: string) =>
    writeFileSync(join(folder, 'weights.json.gz'), change(readFileSync(join(folder, 'weights.json.gz'))));

  test.each([
    ['no weights', (folder: string) => rmSync(join(folder, 'weights.json.gz')), /missing or damaged/],
    ['cut short', weights((bytes) => bytes.subarray(0, 900)), /missing or damaged/],
    ['one wrong byte', weights((bytes) => bytes.with(5000, bytes[5000] ^ 1)), /missing or damaged/],
    ['other data', weights(() => gzipSync('{"parts": 1}')), /does not hold the weights/],
    [
      'another model’s weights',
      weights(() => readFileSync(resourcePath('models', 'en', 'weights.json.gz'))),
      /belongs to another model/,
    ],
    ['older features', edit({ features: 0 }), /train it again/],
    ['another encoder', edit({ network: { fingerprint: '0', head: 'scidtb' } }), /another version of the encoder/],
  ])('%s', async (_, spoil, message) => {
    const folder = scratch();
    cpSync(resourcePath('models', 'zh-science'), folder, { recursive: true });
    spoil(folder);
    await expect(load(folder)).rejects.toThrow(message);
  });

  test('a damaged encoder', async () => {
    const folder = scratch({ 'encoder.weights': 'x', 'network.json': readFileSync(join(encoder, 'network.json')) });
    await expect(loadNetwork(runtime, folder)).rejects.toThrow(/encoder.weights is damaged/);
  });
});

withCorpora('the shipped English model', () => {
  test('is accurate on abstracts that it has not seen, and doubts its errors most', async () => {
    const documents = documentsIn('scidtb/dev/gold').slice(0, 40);
    const parsed = await (
      await load('en')
    ).parse(documents.map(({ text, tree }) => ({ item: itemOf(text), units: tree })));
    const trees = parsed.map(({ tree }) => tree);
    expect(scoreHeldOut(documents, trees).las).toBeGreaterThan(58);
    const arcs = parsed.flatMap(({ tree, doubts }, at) =>
      tree.units.map(({ head, relation }, unit) => ({
        doubted: doubts.some((doubt) => doubt.at === unit && doubt.chance > 0.3),
        wrong: head !== documents[at].tree.units[unit].head || relation !== documents[at].tree.units[unit].relation,
      })),
    );
    const [sure, unsure] = [false, true].map((side) => {
      const own = arcs.filter(({ doubted }) => doubted === side);
      return own.filter(({ wrong }) => wrong).length / own.length;
    });
    expect(unsure).toBeGreaterThan(2 * sure);
  });
});
