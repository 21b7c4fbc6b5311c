/** Linear classifiers over sparse features, which are 30-bit hashes. */
import { softmax } from '../softmax.ts';
import type { Rows } from './rows.ts';

export function hash(text: string): number {
  let value = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) value = Math.imul(value ^ text.charCodeAt(at), 0x01000193);
  return value >>> 2;
}

/** The feature that both `a` and `b` hold. */
export function both(a: number, b: number): number {
  const value = Math.imul(Math.imul(a + 1, 0x9e3779b1) ^ b, 0x85ebca6b);
  return Math.imul(value ^ (value >>> 15), 0xc2b2ae35) >>> 2;
}

const ownShare = 0.9;

export class Features {
  readonly keys: number[] = [];
  readonly values: number[] = [];

  /** Adds features under a slot, which says whose they are: the head's, the dependent's, and so on. */
  add(slot: number, keys: readonly number[], value = 1): this {
    for (const key of keys) {
      this.keys.push(both(slot, key));
      this.values.push(value);
    }
    return this;
  }

  /** Adds a bag of words, with one length whatever their number. */
  addBag(slot: number, keys: readonly number[], length: number): this {
    return this.add(slot, keys, length / Math.sqrt(keys.length + 4));
  }

  /** Repeats every feature as one of a corpus alone, so that corpora share what they agree on (Daumé 2007). */
  within(corpus: number | undefined): this {
    if (corpus === undefined) return this;
    for (let at = 0, count = this.keys.length; at < count; at++) {
      this.keys.push(both(corpus, this.keys[at]));
      this.values.push(ownShare * this.values[at]);
      this.values[at] *= Math.sqrt(1 - ownShare ** 2);
    }
    return this;
  }
}

export interface Linear {
  readonly classes: number;
  /** The row of each feature. */
  readonly rows: Pick<Rows, 'get'> & Iterable<[key: number, row: number]>;
  /** Shape [rows][classes]. */
  readonly weights: ArrayLike<number>;
}

export function scoresOf({ classes, rows, weights }: Linear, { keys, values }: Features): Float64Array {
  const scores = new Float64Array(classes);
  for (let at = 0; at < keys.length; at++) {
    const row = rows.get(keys[at]);
    if (row === undefined) continue;
    for (let k = 0; k < classes; k++) scores[k] += values[at] * weights[row * classes + k];
  }
  return scores;
}

/** For a classifier with one class. */
export function scoreOf({ rows, weights }: Linear, { keys, values }: Features): number {
  let score = 0;
  for (let at = 0; at < keys.length; at++) {
    const row = rows.get(keys[at]);
    if (row !== undefined) score += values[at] * weights[row];
  }
  return score;
}

/** The softmax of `scores` times `sharpness`. */
export function chancesOf(scores: Float64Array, sharpness: number): number[] {
  return softmax(scores.map((score) => score * sharpness));
}

export function scaled(linear: Linear, factor: number): Linear {
  return { ...linear, weights: new Float32Array(linear.weights).map((weight) => weight * factor) };
}

/** Its least weights change few decisions, and zeros take little room in its file. */
export function pruned(linear: Linear, least: number): Linear {
  return {
    ...linear,
    weights: new Float32Array(linear.weights).map((weight) => (Math.abs(weight) < least ? 0 : weight)),
  };
}

/** Beside the network, a classifier that learnt from fewer units than `enough` has less to say. */
export function hedged(linear: Linear, units: number, enough: number): Linear {
  return scaled(linear, Math.min(1, Math.sqrt(units / enough)));
}
