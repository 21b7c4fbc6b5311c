/** Percentile bootstrap over items (Efron and Tibshirani 1993, chapter 13). */
import { type ItemCounts, noMatch, prf } from './counts.ts';
import { seededRandom } from './random.ts';

export interface Resampling {
  readonly resamples: number;
  readonly seed: number;
}

export const defaultResampling: Resampling = { resamples: 1000, seed: 1 };

export type Interval = readonly [low: number, high: number];

/** The 95% interval of F1 for each of `keys`. All metrics are measured on the same resamples. */
export function bootstrap(
  items: readonly ItemCounts[],
  keys: readonly string[],
  { resamples, seed }: Resampling = defaultResampling,
): Record<string, Interval> {
  if (items.length === 0 || resamples === 0) return {};
  const { rows, rowOfItem } = distinctRows(items, keys);
  const random = seededRandom(seed);
  const scores = keys.map(() => new Float64Array(resamples));
  const drawn = new Int32Array(rows.length);
  const sums = new Float64Array(2 * keys.length);
  for (let resample = 0; resample < resamples; resample++) {
    drawn.fill(0);
    sums.fill(0);
    for (let left = rowOfItem.length; left > 0; left--) drawn[rowOfItem[(random() * rowOfItem.length) | 0]]++;
    for (let row = 0; row < rows.length; row++) {
      const [times, values] = [drawn[row], rows[row]];
      if (times > 0) for (let column = 0; column < values.length; column++) sums[column] += times * values[column];
    }
    scores.forEach((own, at) => {
      own[resample] = prf({ correct: sums[2 * at], gold: sums[2 * at + 1], predicted: 0 }).f1;
    });
  }
  const tail = Math.floor(resamples * 0.025);
  return Object.fromEntries(keys.map((key, at) => [key, [scores[at].sort()[tail], scores[at][resamples - 1 - tail]]]));
}

/**
 * F1 needs two sums of each metric: the correct, and gold plus predicted. Most short sentences have
 * the same ones, so equal rows are kept once. Sorting makes the result independent of the items' order.
 */
function distinctRows(
  items: readonly ItemCounts[],
  keys: readonly string[],
): { rows: Float64Array[]; rowOfItem: Int32Array } {
  const repeats = new Map<string, number>();
  for (const { matches } of items) {
    let row = '';
    for (const key of keys) {
      const { correct, gold, predicted } = matches[key] ?? noMatch;
      row += `${correct} ${gold + predicted} `;
    }
    repeats.set(row, (repeats.get(row) ?? 0) + 1);
  }
  const rowOfItem = new Int32Array(items.length);
  let filled = 0;
  const rows = [...repeats.keys()].sort().map((row, at) => {
    rowOfItem.fill(at, filled, (filled += repeats.get(row)!));
    return Float64Array.from(row.trimEnd().split(' '), Number);
  });
  return { rows, rowOfItem };
}
