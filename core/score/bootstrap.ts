/** Percentile bootstrap over items (Efron and Tibshirani 1993, chapter 13). */
import { counted } from '../text/count.ts';
import { type ItemCounts, type Match, noMatch, prf } from './counts.ts';
import { seededRandom } from './random.ts';

export interface Resampling {
  readonly resamples: number;
  readonly seed: number;
}

export const defaultResampling: Resampling = { resamples: 1000, seed: 1 };
export const mostResamples = 100_000;

export function resamplingText({ resamples, seed }: Resampling): string {
  return `${counted(resamples, 'resample')} of the items, seed ${seed}`;
}

export type Interval = readonly [low: number, high: number];

/**
 * Each of the statistics that `measure` gives, over the resamples, in rising order. Equal items are one kind, and `counts`
 * says how many there are of each; `measure` is told how often each kind was drawn. A resample that gives NaN is passed over.
 */
function distributionsOf(
  counts: readonly number[],
  measure: (times: Int32Array) => readonly number[],
  { resamples, seed }: Resampling,
): Float64Array[] {
  const kindOfItem = Int32Array.from(counts.flatMap((count, kind) => Array<number>(count).fill(kind)));
  const random = seededRandom(seed);
  const times = new Int32Array(counts.length);
  const drawn = Array.from({ length: resamples }, () => {
    times.fill(0);
    for (let left = kindOfItem.length; left > 0; left--) times[kindOfItem[(random() * kindOfItem.length) | 0]]++;
    return measure(times);
  });
  return (drawn[0] ?? []).map((_, at) =>
    Float64Array.from(drawn, (own) => own[at])
      .filter((value) => !Number.isNaN(value))
      .sort(),
  );
}

function middleOf(sorted: Float64Array): Interval | undefined {
  const tail = Math.floor(sorted.length * 0.025);
  return sorted.length > 0 ? [sorted[tail], sorted[sorted.length - 1 - tail]] : undefined;
}

/** The 95% interval of each statistic; the arguments are those of `distributionsOf`. */
export function intervalsOf(
  counts: readonly number[],
  measure: (times: Int32Array) => readonly number[],
  resampling: Resampling,
): (Interval | undefined)[] {
  return distributionsOf(counts, measure, resampling).map(middleOf);
}

/** The F1 of each metric of `distinctRows`, when each row is drawn so many times. */
function f1sOf(rows: readonly Float64Array[], times: Int32Array): number[] {
  const sums = new Float64Array(rows[0].length);
  for (let row = 0; row < rows.length; row++) {
    const values = rows[row];
    if (times[row] > 0)
      for (let column = 0; column < values.length; column++) sums[column] += times[row] * values[column];
  }
  return Array.from(
    { length: sums.length / 2 },
    (_, at) => prf({ correct: sums[2 * at], gold: sums[2 * at + 1], predicted: 0 }).f1,
  );
}

/** The 95% interval of F1 for each of `keys`. All metrics are measured on the same resamples. */
export function bootstrap(
  items: readonly ItemCounts[],
  keys: readonly string[],
  resampling = defaultResampling,
): Record<string, Interval> {
  if (items.length === 0 || keys.length === 0 || resampling.resamples === 0) return {};
  const { rows, counts } = distinctRows(items, keys);
  const intervals = intervalsOf(counts, (times) => f1sOf(rows, times), resampling);
  return Object.fromEntries(keys.map((key, at) => [key, intervals[at]!]));
}

export interface PairedTest {
  /** The first system's F1 less the second's. */
  readonly difference: number;
  readonly interval: Interval;
  /** Two-sided: twice the share of resamples on the rarer side of 0, ties included, with one added to both counts. */
  readonly p: number;
}

/**
 * The paired bootstrap (Koehn 2004): both systems are scored on each resample. The lists hold the same items, at least
 * one, in the same order. The result depends neither on that order nor, but for its sign, on which system is first.
 */
export function pairedBootstrap(first: readonly Match[], second: readonly Match[], resampling: Resampling): PairedTest {
  const items = first.map((own, at) => ({ matches: { first: own, second: second[at] } }));
  const forward = distinctRows(items, ['first', 'second']);
  const backward = distinctRows(items, ['second', 'first']);
  const swapped = JSON.stringify(backward) < JSON.stringify(forward);
  const { rows, counts } = swapped ? backward : forward;
  const measure = (times: Int32Array): number[] => {
    const [one, other] = f1sOf(rows, times);
    return [swapped ? other - one : one - other];
  };
  const [differences] = distributionsOf(counts, measure, resampling);
  const rarer = Math.min(differences.filter((own) => own <= 0).length, differences.filter((own) => own >= 0).length);
  return {
    difference: measure(Int32Array.from(counts))[0],
    interval: middleOf(differences)!,
    p: Math.min(1, (2 * (rarer + 1)) / (differences.length + 1)),
  };
}

/** The p-values of a family of tests, adjusted by Holm's step-down method. */
export function holmAdjusted(ps: readonly number[]): number[] {
  const adjusted: number[] = [];
  let floor = 0;
  [...ps.keys()]
    .sort((a, b) => ps[a] - ps[b])
    .forEach((test, rank) => {
      floor = Math.max(floor, Math.min(1, (ps.length - rank) * ps[test]));
      adjusted[test] = floor;
    });
  return adjusted;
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
