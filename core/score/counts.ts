/** Every score is made of counts that add: they are summed over the corpus and divided last. */

export interface Match {
  readonly gold: number;
  readonly predicted: number;
  readonly correct: number;
}

/** The labels that the two sides give one node or arc; undefined on the side that lacks it. */
export type LabelPair = readonly [gold: string | undefined, predicted: string | undefined];

/** What a scorer counts in one item. */
export interface ItemCounts {
  /** By the key of the metric. */
  readonly matches: Readonly<Record<string, Match>>;
  /** For the scores of each label and the confusion table. */
  readonly labels?: readonly LabelPair[];
}

/** Percentages. */
export interface Prf {
  readonly p: number;
  readonly r: number;
  readonly f1: number;
}

export const noMatch: Match = { gold: 0, predicted: 0, correct: 0 };

export function addMatches(a: Match, b: Match): Match {
  return { gold: a.gold + b.gold, predicted: a.predicted + b.predicted, correct: a.correct + b.correct };
}

/** Matches two lists of keys, each key at most as often as both lists have it. */
export function matchKeys<T>(gold: readonly T[], predicted: readonly T[]): Match {
  const left = new Map<T, number>();
  for (const key of gold) left.set(key, (left.get(key) ?? 0) + 1);
  let correct = 0;
  for (const key of predicted) {
    const count = left.get(key);
    if (!count) continue;
    left.set(key, count - 1);
    correct++;
  }
  return { gold: gold.length, predicted: predicted.length, correct };
}

/** Two sides that both have nothing agree fully; a side that alone has nothing scores 0. */
export function prf({ gold, predicted, correct }: Match): Prf {
  if (gold + predicted === 0) return { p: 100, r: 100, f1: 100 };
  const share = (part: number, whole: number): number => (whole === 0 ? 0 : (100 * part) / whole);
  return { p: share(correct, predicted), r: share(correct, gold), f1: share(2 * correct, gold + predicted) };
}

export function totalOf(items: readonly ItemCounts[], key: string): Match {
  return items.reduce((sum, { matches }) => addMatches(sum, matches[key] ?? noMatch), noMatch);
}

/** Two decimals, as JSON output has them. */
export function rounded(value: number): number {
  return Math.round(value * 100) / 100;
}
