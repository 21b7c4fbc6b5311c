/**
 * `tsx commas.ts CORPUS... > commas.json`: trains zh-clauses' comma classifier on the development sentences and on
 * the units of discourse corpora, each a folder of files in any format that Clauseworks reads.
 */
import { readFileSync } from 'node:fs';
import { readBrackets } from '../../../core/hca/brackets.ts';
import { byShape } from '../../../core/hca/chinese/pieces.ts';
import { ruleOn } from '../../../core/hca/chinese/rules.ts';
import { boundariesOf } from '../../../core/hca/tree.ts';
import { commaFeatures, isSettled, ownScheme } from '../../../core/parse/clauses/chinese-commas.ts';
import { type Example, trainSvm } from '../../../core/parse/discourse/svm.ts';
import { seededRandom } from '../../../core/score/random.ts';
import { joinWords, wordsOf } from '../../../core/text/item.ts';
import { tokenise } from '../../../core/text/tokenise.ts';
import { readPath } from '../../../test/support/data.ts';

const examples: Example[] = [];
/** The model-labelled sentences are few, and are the only ones that follow the scheme. */
const ownRepeats = 3;
const leastWeight = 0.01;

/** `parts` are a text's clauses or units. */
function learnFrom(parts: readonly string[], scheme: string): void {
  const { text, tokens: spans } = joinWords(
    parts.map((part) => part.replace(/\s+/g, '')),
    () => false,
  );
  const starts = new Set(spans.map(([start]) => start));
  const tokens = tokenise(text);
  ruleOn(wordsOf({ text, tokens }), {
    judge(sentence, comma) {
      const parted = starts.has(tokens[sentence.tokens[comma.right[0]]][0]);
      const ruled = byShape(sentence, comma);
      if (!isSettled(ruled)) examples.push({ features: commaFeatures(sentence, comma, scheme), label: parted ? 0 : 1 });
      return ruled;
    },
  });
}

for (const line of readFileSync(new URL('../sentences/zh/development.txt', import.meta.url), 'utf8').split(/\r?\n/)) {
  const read = readBrackets(line);
  if (!read.ok || line.startsWith('# ')) continue;
  const cuts = [0, ...boundariesOf(read.tree)];
  const parts = cuts.map((start, at) => read.words.slice(start, cuts[at + 1]).join(''));
  for (let round = 0; round < ownRepeats; round++) learnFrom(parts, ownScheme);
}
for (const [at, folder] of process.argv.slice(2).entries()) {
  for (const { item, trees } of readPath(folder).entries) {
    learnFrom(trees.discourse?.units.map(({ span }) => item.text.slice(...span)) ?? [], `corpus ${at}`);
  }
}

const { rows, weights } = trainSvm(examples, 1, 0.02, seededRandom(1));
const kept = [...rows].filter(([, row]) => Math.abs(weights[row]) >= leastWeight);
console.error(`${examples.length} commas, ${kept.length} weights`);
console.log(JSON.stringify(Object.fromEntries(kept.map(([key, row]) => [key, Math.round(1000 * weights[row])]))));
