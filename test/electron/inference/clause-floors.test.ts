/** Floors a few points under the figures of the model's card, on text that it was not trained on. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { parseConllu } from '../../../core/formats/conllu/sentence.ts';
import { readBrackets } from '../../../core/hca/brackets.ts';
import { enhanced } from '../../../core/parse/syntax/enhance.ts';
import { joinWords } from '../../../core/text/item.ts';
import { loadClauseParser } from '../../../electron/inference/clauses/parser.ts';
import { findModel } from '../../../electron/inference/models.ts';
import { Runtime } from '../../../electron/inference/runtime/runtime.ts';
import { withCorpora } from '../../support/corpora.ts';
import { corpus, readPath, root } from '../../support/data.ts';
import { syntaxScores } from '../../support/syntax.ts';

let parser;
beforeAll(async () => void (parser = await loadClauseParser(findModel('en-clauses'), new Runtime('cpu', 1))));

test.each([
  ['textbook.txt', 0.9],
  ['tenth.txt', 0.84],
])('of the held-out sentences in %s, a share of %d get their tree', async (name, floor) => {
  const lines = readFileSync(join(root, 'resources/training/sentences/held-out', name), 'utf8').split(/\r?\n/);
  const gold = lines.filter((line) => line !== '' && !line.startsWith('# ')).map((line) => Object(readBrackets(line)));
  const parsed = await parser.parse(
    gold.map(({ words }) => ({ item: { id: '', kind: 'sentence', ...joinWords(words) } })),
  );
  const right = gold.filter(({ tree }, at) => JSON.stringify(tree.nodes) === JSON.stringify(parsed[at].tree.nodes));
  expect(right.length / gold.length).toBeGreaterThan(floor);
});

withCorpora('syntax', () =>
  test('on every fifth sentence of EWT dev', async () => {
    const entries = readPath(corpus('ud-ewt', 'en_ewt-ud-dev.conllu')).entries.filter((_, at) => at % 5 === 0);
    const parsed = await parser.parse(entries.map(({ item }) => ({ item, syntax: true })));
    const gold = entries.flatMap(({ analyses }) => parseConllu(analyses[0].source).words);
    const { LAS, ELAS } = syntaxScores(
      gold,
      parsed.flatMap(({ syntax }) => enhanced(syntax)),
    );
    expect(LAS).toBeGreaterThan(87);
    expect(ELAS).toBeGreaterThan(85);
  }),
);
