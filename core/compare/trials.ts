/** Measures a way of training rather than one model: by cross-validation, and over several seeds. */
import { type ItemCounts, prf, rounded, totalOf } from '../score/counts.ts';
import { seededRandom, shuffled } from '../score/random.ts';
import type { Metric } from '../score/scorer.ts';
import type { Findings, Table } from '../score/table.ts';
import { counted } from '../text/count.ts';
import { skeleton } from '../text/skeleton.ts';

export interface Split<T> {
  readonly training: readonly T[];
  readonly heldOut: readonly T[];
}

/**
 * Each example is held out once, and several annotations of one text stay together. The folds differ by one text at most,
 * and depend on the seed and not on the order of the examples. Undefined if there are fewer texts than folds.
 */
export function foldsOf<T extends { readonly text: string }>(
  examples: readonly T[],
  count: number,
  seed: number,
): Split<T>[] | undefined {
  const keys = examples.map(({ text }) => skeleton(text));
  const texts = shuffled([...new Set(keys)].sort(), seededRandom(seed));
  if (texts.length < count) return undefined;
  const foldOf = new Map(texts.map((text, at) => [text, at % count]));
  return Array.from({ length: count }, (_, fold) => ({
    training: examples.filter((_, at) => foldOf.get(keys[at]) !== fold),
    heldOut: examples.filter((_, at) => foldOf.get(keys[at]) === fold),
  }));
}

/** The deviation is the sample's, over n − 1; one value has none. */
export function meanAndDeviation(values: readonly number[]): { mean: number; deviation?: number } {
  const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
  const squares = values.reduce((sum, value) => sum + (value - mean) ** 2, 0);
  return { mean, deviation: values.length > 1 ? Math.sqrt(squares / (values.length - 1)) : undefined };
}

/** A method of training, ready to be tried. */
export interface Learner<T> {
  /** What an example is called. */
  readonly noun: string;
  /** What a reader of its scores must know. */
  readonly note: string;
  readonly metrics: readonly Metric[];
  /** Learns from one side of a split, and counts each example of the other. */
  trial(split: Split<T>, seed: number): Promise<ItemCounts[]>;
}

/** The counts of each held-out example, by fold, from the models trained with one seed. */
export interface Run {
  readonly seed: number;
  readonly folds: readonly (readonly ItemCounts[])[];
}

/** A metric in each row; `figures` gives its value under each of the `names`. */
function spread(
  head: Pick<Table, 'title' | 'note'>,
  metrics: readonly Metric[],
  names: readonly string[],
  figures: (key: string) => number[],
): { table: Table; json: object } {
  const found = metrics.map(({ key, title }) => ({
    key,
    title,
    values: figures(key),
    ...meanAndDeviation(figures(key)),
  }));
  const rows = found.map(({ title, values, mean, deviation }) => [
    title,
    ...(deviation === undefined ? [] : [mean.toFixed(1), deviation.toFixed(2)]),
    ...values.map((value) => value.toFixed(1)),
  ]);
  const json = found.map(({ key, values, mean, deviation }) => [
    key,
    {
      mean: rounded(mean),
      deviation: deviation === undefined ? null : rounded(deviation),
      values: values.map(rounded),
    },
  ]);
  return {
    table: { ...head, columns: ['', ...(names.length > 1 ? ['mean', 'SD'] : []), ...names], rows },
    json: Object.fromEntries(json),
  };
}

/** `runs` share their folds. A metric is left out of a table in which some column would have nothing to count. */
export function trialFindings(
  runs: readonly Run[],
  { metrics: all, noun, note }: Omit<Learner<unknown>, 'trial'>,
): Findings {
  const sizes = runs[0].folds.map(({ length }) => length);
  const heldByAll = (parts: Run['folds']): Metric[] =>
    all.filter(({ key }) => parts.every((part) => totalOf(part, key).gold > 0));
  const f1 = (counts: readonly ItemCounts[], key: string): number => prf(totalOf(counts, key)).f1;
  const items = sizes.reduce((sum, size) => sum + size, 0);
  const crossed = sizes.length > 1;
  const notes = [
    note,
    crossed && 'Counts are summed over the folds.',
    runs.length > 1 && 'SD is the sample deviation over seeds, which share one split.',
  ];
  const bySeed = spread(
    {
      title: `${crossed ? `${sizes.length}-fold cross-validation` : 'Held out'}: ${counted(items, noun)}`,
      note: notes.filter(Boolean).join(' '),
    },
    heldByAll([runs[0].folds.flat()]),
    runs.map(({ seed }) => `seed ${seed}`),
    (key) => runs.map(({ folds }) => f1(folds.flat(), key)),
  );
  const json = { items, seeds: runs.map(({ seed }) => seed), bySeed: bySeed.json };
  if (!crossed) return { tables: [bySeed.table], json };
  const byFold = spread(
    { title: 'By fold', note: runs.length > 1 ? "A fold's figure is its mean over the seeds." : undefined },
    heldByAll(runs[0].folds),
    sizes.map((_, at) => `fold ${at + 1}`),
    (key) => sizes.map((_, at) => meanAndDeviation(runs.map(({ folds }) => f1(folds[at], key))).mean),
  );
  return { tables: [bySeed.table, byFold.table], json: { ...json, folds: sizes, byFold: byFold.json } };
}
