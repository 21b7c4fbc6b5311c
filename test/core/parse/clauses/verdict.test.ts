import { expect, test } from 'vitest';
import { readBrackets } from '../../../../core/hca/brackets.ts';
import { decodeClauses } from '../../../../core/parse/clauses/decode.ts';
import { decodeTogether } from '../../../../core/parse/clauses/queries.ts';
import { Verdict } from '../../../../core/parse/clauses/verdict.ts';

const trust = { boundary: 9, noBoundary: 9, marker: 9, join: 9, attachment: 18, label: 9 };

test.each([
  'It rains .',
  '[Condition If/S it rains ,] {But we stay | but/C the man/A [Relative who/S drove] goes .}',
  'The car/A [Relative I bought] [Relative which/S was red] broke [Time as/S soon/S as/S we left .]',
  '{MulSnt Go . | {And She said [Objective {Or we stay | or/C we go}] | and/C left | and/C slept .}}',
  '[Subjective What/S he said [Time when/S he came]] is true [Reason because/S I saw it .]',
])('the scores of a tree decode to that tree: %s', async (line) => {
  const { tree } = readBrackets(line);
  const verdict = new Verdict(tree, trust);
  const decodings = ['top-down', 'bottom-up'].map((strategy) => decodeClauses(verdict.tokenScores(), strategy));
  const decoded = await decodeTogether(decodings, async (asked) => asked.map(({ query }) => verdict.spanScores(query)));
  expect(decoded.map((one) => one.tree)).toEqual([tree, tree]);
});
