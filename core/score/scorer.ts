/** What an area supplies to `clauseworks score` and `clauseworks stats`. */
import type { RelationSet } from '../discourse/relations/relation-set.ts';
import type { Entry } from '../formats/format.ts';
import type { ItemCounts } from './counts.ts';
import type { Pair, Pairing } from './pairs.ts';
import type { Findings } from './table.ts';

export interface Metric {
  /** Its place in the JSON output, such as `boundary` or `rstParseval.span`. */
  readonly key: string;
  readonly title: string;
  /** The JSON holds F1 alone, as for `uas`, rather than `{ p, r, f1 }`. */
  readonly single?: boolean;
}

export interface Scorer {
  /** Its key under `details` in the JSON output. */
  readonly name: string;
  readonly title: string;
  /** Records with the same id are compared even where their texts differ. */
  readonly ignoresText?: boolean;
  /** The metric that `labels` breaks down. Where it does not fit, there are no scores by label. */
  readonly labelMetric?: string;
  /** The metrics that systems are tested on unless another is asked for: the first of them that fits. */
  readonly leading: readonly string[];
  /** What a reader of its metrics of structure must know. */
  readonly note?: string;
  /** Whether a record has what is scored. */
  has(entry: Entry): boolean;
  /** Its own way to pair records, if it gives one; otherwise they pair by id, else by text. */
  pair?(gold: readonly Entry[], predicted: readonly Entry[]): Pairing | undefined;
  /** The metrics that fit what the two sides hold. */
  metrics(pairs: readonly Pair[]): readonly Metric[];
  /** Undefined if the two cannot be compared; the item is then named and left out. */
  count(gold: Entry, predicted: Entry, sets?: readonly RelationSet[]): ItemCounts | undefined;
}

/** Gathers statistics from a stream of records. */
export interface Census {
  add(entry: Entry): void;
  /** Undefined if no record had what it counts. The keys of `json` go to the top level of the output. */
  finish(): Findings | undefined;
}
