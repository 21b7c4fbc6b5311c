import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { faultOf } from '../../../core/hca/checks.ts';
import { boundariesOf } from '../../../core/hca/tree.ts';
import { loadClauseParser } from '../../../electron/inference/clauses/parser.ts';
import { findModel } from '../../../electron/inference/models.ts';
import { loadPieces } from '../../../electron/inference/pieces.ts';
import { Runtime } from '../../../electron/inference/runtime/runtime.ts';
import { segmentationOf, sentence, structureOf } from '../../support/notation.ts';

const model = findModel('en-clauses');
const runtime = new Runtime('cpu', 1);
let parser;
beforeAll(async () => void (parser = await loadClauseParser(model, runtime)));

const examples = [
  ['The lamp went out .', '1'],
  ['If/S it rains , | we will stay at home .', '2[Condition 1]'],
  ['She said | that/S the road was closed | because/S a tree had fallen .', '1[Objective 2[Reason 3]]'],
  ['1: The man/A | 2: who/S sold us the boat | 1: lives on the island .', '1[Relative 2]'],
  ['We knocked twice , | but/C nobody answered .', 'But(1, 2)'],
];
const requests = examples.map(([text]) => ({ item: sentence(text).item }));

test.each(['top-down', 'bottom-up'])('%s, it finds clauses, markers and relations', async (strategy) => {
  const chosen = await loadClauseParser({ ...model, manifest: { ...model.manifest, strategy } }, runtime);
  const parsed = await chosen.parse(requests);
  expect(parsed.map(({ tree }, at) => [segmentationOf(requests[at].item, tree), structureOf(tree)])).toEqual(examples);
});

test("a sentence's suggestion does not depend on its batch", async () => {
  const alone = [];
  for (const request of requests) alone.push(...(await parser.parse([request])));
  expect(await parser.parse(requests)).toEqual(alone);
});

test('a sentence longer than the window is parsed to its end', async () => {
  const { item } = sentence(
    `${'The old boat left the harbour , and nobody saw it . '.repeat(30)}We stayed at home because it rained .`,
  );
  const [{ tree }] = await parser.parse([{ item }]);
  expect(item.tokens.length).toBeGreaterThan(3 * model.manifest.window);
  expect(faultOf(tree, item.tokens.length)).toBeUndefined();
  expect(boundariesOf(tree).at(-1)).toBe(item.tokens.length - 4);
  expect(boundariesOf(tree).length).toBeGreaterThan(30);
});

test('words that have no pieces, or very many, still get a tree', async () => {
  const { item } = sentence(`\u200b 😀 ${'x9/'.repeat(5000)} [SEP]`);
  expect(faultOf((await parser.parse([{ item }]))[0].tree, 4)).toBeUndefined();
});

test('the native runtime is the one in use', () => expect(parser.device).toBe('CPU'));

test('the tokeniser gives the ids that the recipe recorded', () => {
  const recorded = JSON.parse(readFileSync(join(model.folder, 'pieces.json'), 'utf8'));
  const piecesOf = loadPieces(join(model.folder, 'tokenizer.json'), model.manifest.pieces);
  expect(recorded.map(([word]) => [word, piecesOf(word)])).toEqual(recorded);
});

test('the model is at most 40 MB', () => {
  const sizes = readdirSync(model.folder).map((name) => statSync(join(model.folder, name)).size);
  expect(sizes.reduce((a, b) => a + b)).toBeLessThan(40e6);
});
