import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { problemsOf } from '../../../core/discourse/checks.ts';
import { encoders } from '../../../core/parse/discourse/corpora.ts';
import { chunksOf, piecesOf } from '../../../core/parse/discourse/pieces.ts';
import { resourcePath } from '../../../electron/files/resources.ts';
import { discourseKinds } from '../../../electron/inference/discourse/parser.ts';
import { loadNetwork, networkOn } from '../../../electron/inference/discourse/network.ts';
import { findModel } from '../../../electron/inference/models.ts';
import { Runtime } from '../../../electron/inference/runtime/runtime.ts';
import { scratch } from '../../support/cli.ts';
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

test.each(encoders)('the tokeniser of %s gives the ids of the training recipe', async (name) => {
  const network = await networkOn(runtime, name);
  const cases: [string, number[]][] = JSON.parse(readFileSync(resourcePath('models', name, 'pieces.json'), 'utf8'));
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

test.each([
  ['如果明天下雨，我们就不去烧窑。', '假设关系'],
  ['只要温度够高，釉面就会变得光滑。', '条件关系'],
  ['虽然窑很旧，但是瓦片烧得很好。', '转折关系'],
])('paired connectives decide the relation in %s', async (text, relation) => {
  const labels = (await parseRaw('zh', text)).map((unit) => unit[2]);
  expect(labels.sort()).toEqual(['ROOT', relation]);
});

test('en-general finds units inside a sentence, and names their relations as GUM does', async () => {
  expect(await parseRaw('en-general', 'If it rains, we won’t fire the kiln that Ann built.')).toEqual([
    ['If it rains,', 2, 'contingency-condition_r'],
    ['we won’t fire the kiln', 0, 'ROOT'],
    ['that Ann built.', 2, 'elaboration-attribute_r'],
  ]);
});

test('zh-general cuts inside a run of characters', async () => {
  const units = await parseRaw('zh-general', '研究人员表示这座窑已经有三百年的历史。');
  expect(units.map((unit) => unit.slice(0, 2))).toEqual([
    ['研究人员表示', 2],
    ['这座窑已经有三百年的历史。', 0],
  ]);
});

test('a document longer than a window and a group keeps its units, and has one tree', async () => {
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
