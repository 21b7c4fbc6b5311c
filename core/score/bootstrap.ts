/** Percentile bootstrap over items (Efron and Tibshirani 1993, chapter 13). */
import { type ItemCounts, noMatch, prf } from './counts.ts';
import { seededRandom } from './random.ts';

export interface Resampling {
  readonly resamples: number;
  readonly seed: number;
}

export const defaultResampling: Resampling = { resamples: 1000, seed: 1 };

export type Interval = readonly [low: number, high: number];

/**
 * The 95% interval of each of the statistics that `measure` gives. Equal items are one kind, and `counts` says how many
 * there are of each; `measure` is told how often each kind was drawn. A resample that gives NaN is passed over.
 */
export function intervalsOf(
  counts: readonly number[],
  measure: (times: Int32Array) => readonly number[],
  { resamples, seed }: Resampling,
): (Interval | undefined)[] {
  const kindOfItem = Int32Array.from(counts.flatMap((count, kind) => Array<number>(count).fill(kind)));
  const random = seededRandom(seed);
  const times = new Int32Array(counts.length);
  const drawn = Array.from({ length: resamples }, () => {
    times.fill(0);
    for (let left = kindOfItem.length; left > 0; left--) times[kindOfItem[(random() * kindOfItem.length) | 0]]++;
    return measure(times);
  });
  return (drawn[0] ?? []).map((_, at) => {
    const values = Float64Array.from(drawn, (own) => own[at])
      .filter((value) => !Number.isNaN(value))
      .sort();
    const tail = Math.floor(values.length * 0.025);
    return values.length > 0 ? [values[tail], values[values.length - 1 - tail]] : undefined;
  });
}

/** The 95% interval of F1 for each of `keys`. All metrics are measured on the same resamples. */
export function bootstrap(
  items: readonly ItemCounts[],
  keys: readonly string[],
  resampling = defaultResampling,
): Record<string, Interval> {
  if (items.length === 0 || resampling.resamples === 0) return {};
  const { rows, counts } = distinctRows(items, keys);
  const sums = new Float64Array(2 * keys.length);
  const measure = (times: Int32Array): number[] => {
    sums.fill(0);
    for (let row = 0; row < rows.length; row++) {
      const values = rows[row];
      if (times[row] > 0)
        for (let column = 0; column < values.length; column++) sums[column] += times[row] * values[column];
    }
    return keys.map((_, at) => prf({ correct: sums[2 * at], gold: sums[2 * at + 1], predicted: 0 }).f1);
  };
  const intervals = intervalsOf(counts, measure, resampling);
  return Object.fromEntries(keys.map((key, at) => [key, intervals[at]!]));
}

/**
 * F1 needs two sums of each metric: the correct, and gold plus predicted. Most short sentences have
 * the same ones, so equal rows are kept once. Sorting makes the result independent of the items' order.
 */
function distinctRows(
  items: readonly ItemCounts[],
  keys: readonly string[],
): { rows: Float64Array[]; counts: number[] } {
  const repeats = new Map<string, number>();
  for (const { matches } of items) {
    let row = '';
    for (const key of keys) {
      const { correct, gold, predicted } = matches[key] ?? noMatch;
      row += `${correct} ${gold + predicted} `;
    }
    repeats.set(row, (repeats.get(row) ?? 0) + 1);
  }
  const sorted = [...repeats.keys()].sort();
  return {
    rows: sorted.map((row) => Float64Array.from(row.trimEnd().split(' '), Number)),
    counts: sorted.map((row) => repeats.get(row)!),
  };
}
