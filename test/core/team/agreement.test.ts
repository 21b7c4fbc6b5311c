import { expect, test } from 'vitest';
import { writeCsv } from '../../../core/formats/csv.ts';
import { agreementRow, compareTrees, confusionOf } from '../../../core/team/agreement.ts';
import { kappaOf } from '../../../core/team/kappa.ts';
import { writeTables } from '../../../core/team/table-formats.ts';
import { discourse } from '../../support/discourse.ts';
import { sentence } from '../../support/notation.ts';

const resampling = { resamples: 500, seed: 1 };
const compared = (task, item, a, b) => ({ ...compareTrees(task, item, a, b), task, trivial: false });

test('kappa of the table 20, 5, 10, 15 is 0.4, inside its interval', () => {
  const cells = Object.entries({ yy: 20, yn: 5, ny: 10, nn: 15 });
  const { value, interval } = kappaOf(
    cells.flatMap(([[a, b], count]) => Array(count).fill([[a, b]])),
    resampling,
  )!;
  expect(value).toBeCloseTo(0.4, 10);
  // The large-sample standard error is 0.127.
  expect(interval!.map((end) => Math.round(end * 5))).toEqual([1, 3]);
  expect(kappaOf([[['y', 'y']]], resampling)).toBeUndefined();
});

test('clause counts are summed over the items and divided last', () => {
  const pairs = [
    [sentence('a | b', '1[Time 2]'), sentence('a | b', '1[Reason 2]')],
    [sentence('a b | c', '1[Time 2]'), sentence('a | b | c', '1[Objective 2, Time 3]')],
  ].map(([a, b]) => compared('clauses', a.item, a.tree, b.tree));
  const { scores } = agreementRow('', pairs, resampling);
  expect([scores.clause.p, scores.clause.r]).toEqual([(100 * 3) / 5, (100 * 3) / 4]);
  // The first has four nodes and the second six; four are shared, three with the same relation.
  expect([scores['rstParseval.span'].f1, scores['rstParseval.full'].f1]).toEqual([80, 60]);
  expect(confusionOf(pairs)).toEqual({
    labels: ['Time', 'Reason'],
    counts: [
      [1, 1],
      [0, 0],
    ],
  });
});

test("attachment counts the root's arc, and kappa only the links that both drew", () => {
  const [a, b] = ['0 1:x 1:y 3:x', '0 1:x 1:x 1:x'].map((arcs) => discourse('a | b | c | d', arcs));
  const { scores, kappa } = agreementRow('', [compared('discourse', a.entry.item, a.tree, b.tree)], resampling);
  expect([scores.uas.f1, scores.las.f1, kappa?.links]).toEqual([75, 50, 2]);
});

test.each([
  ['=1+1', "'=1+1"],
  [' @SUM(A1)', "' @SUM(A1)"],
  ['-2+3', "'-2+3"],
  ['\t=1', `"'\t'=1"`],
  ['a;=1', `"a;'=1"`],
  ['say "x", y', '"say ""x"", y"'],
  ['-0.25', '-0.25'],
])('the CSV cell %j is written %j', (text, written) => {
  expect(writeCsv([[text]])).toBe(`${written}\r\n`);
});

test('a name stays text in Markdown and LaTeX', () => {
  const tables = [{ title: 'T', columns: ['Who', 'F1'], rows: [['a|<b>\n\\input{x} 5% & y_z', '1.0']] }];
  expect(writeTables(tables, 'markdown')).toContain('| a\\|\\<b\\> \\\\input{x} 5% \\& y\\_z | 1.0 |');
  expect(writeTables(tables, 'latex')).toContain('\\textbackslash{}input\\{x\\} 5\\% \\& y\\_z & 1.0 \\\\');
});
