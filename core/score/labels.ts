import { type ItemCounts, type Match, prf, rounded } from './counts.ts';
import type { Findings, Table } from './table.ts';

/** Stands in the confusion table for the side that lacks a node or arc. */
const absent = '(none)';

/** P, R and F1 of each label, and how often each gold label got each predicted one. */
export function labelFindings(items: readonly ItemCounts[]): Findings {
  const confusion = new Map<string, Map<string, number>>();
  const matches = new Map<string, { -readonly [Key in keyof Match]: number }>();
  const matchOf = (label: string): { gold: number; predicted: number; correct: number } =>
    matches.get(label) ?? matches.set(label, { gold: 0, predicted: 0, correct: 0 }).get(label)!;
  for (const { labels = [] } of items) {
    for (const [gold = absent, predicted = absent] of labels) {
      const row = confusion.get(gold) ?? confusion.set(gold, new Map()).get(gold)!;
      row.set(predicted, (row.get(predicted) ?? 0) + 1);
      matchOf(gold).gold++;
      matchOf(predicted).predicted++;
      if (gold === predicted) matchOf(gold).correct++;
    }
  }
  const unmatched = matches.delete(absent) ? [absent] : [];
  if (matches.size === 0) return { tables: [], json: {} };
  const ranked = [...matches].sort(([a, first], [b, second]) => second.gold - first.gold || (a < b ? -1 : 1));
  const names = [...ranked.map(([label]) => label), ...unmatched];
  const heading = (label: string, at: number): string => (label === absent ? label : `${at + 1}`);
  const tables: Table[] = [
    {
      title: 'By relation',
      columns: ['', 'P', 'R', 'F1', 'gold', 'predicted'],
      rows: ranked.map(([label, match]) => {
        const { p, r, f1 } = prf(match);
        return [label, p.toFixed(1), r.toFixed(1), f1.toFixed(1), match.gold, match.predicted];
      }),
    },
    {
      title: 'Confusion: gold in rows, predicted in columns',
      columns: ['', ...names.map(heading)],
      rows: names.map((gold, at) => [
        gold === absent ? gold : `${at + 1} ${gold}`,
        ...names.map((predicted) => confusion.get(gold)?.get(predicted) ?? '·'),
      ]),
    },
  ];
  const labels = ranked.map(([label, match]) => {
    const { p, r, f1 } = prf(match);
    return [label, { p: rounded(p), r: rounded(r), f1: rounded(f1), ...match }];
  });
  const rows = [...confusion].map(([gold, row]) => [gold, Object.fromEntries(row)]);
  return { tables, json: { labels: Object.fromEntries(labels), confusion: Object.fromEntries(rows) } };
}
