/**
 * A logistic model of what a base model gets wrong: its scores are added to the base's. Each weight has a unit normal
 * prior, so a feature's value says how readily it is believed, and with no evidence the base decides.
 */
import { shuffled } from '../../../score/random.ts';
import { type Features, type Linear, scoresOf } from '../../discourse/linear.ts';

export interface Evidence {
  readonly features: Features;
  /** From the base's encoder, to be multiplied by `scale`. */
  readonly vector?: Float32Array;
  readonly scale?: number;
}

export interface Residual {
  readonly sparse: Linear;
  /** Shape [classes][the vectors' width]. */
  readonly dense: Float32Array;
}

/** In two sums, so that each addition need not wait for the last. */
function dot(weights: Float32Array, from: number, vector: Float32Array): number {
  const { length } = vector;
  let even = length % 2 === 1 ? weights[from + length - 1] * vector[length - 1] : 0;
  let odd = 0;
  for (let at = 0; at + 1 < length; at += 2) {
    even += weights[from + at] * vector[at];
    odd += weights[from + at + 1] * vector[at + 1];
  }
  return even + odd;
}

export function lengthOf(vector: Float32Array): number {
  return Math.sqrt(dot(vector, 0, vector));
}

export function correctionOf({ sparse, dense }: Residual, { features, vector, scale = 1 }: Evidence): Float64Array {
  const scores = scoresOf(sparse, features);
  if (vector?.length !== dense.length / sparse.classes) return scores;
  return scores.map((score, k) => score + scale * dot(dense, k * vector.length, vector));
}

interface Option {
  readonly rows: Int32Array;
  readonly values: Float32Array;
  readonly vector: Float32Array;
  readonly scale: number;
  readonly squaredLength: number;
}

/** One of `options.length * classes` outcomes was right. */
interface Choice {
  readonly sentence: number;
  readonly options: readonly Option[];
  readonly base: readonly number[];
  readonly right: number;
}

const noVector = new Float32Array();
const passes = 12;
/** A choice whose chances are this near to where they should be is left alone, and looked at in every fourth pass only. */
const tolerance = 0.01;
/** A class that would move less is spared the work on its vector. */
const leastMove = 1e-4;
/** Features with no larger weight than this are dropped. */
const leastWeight = 0.01;

/** The share of the way from `held` to `held + way` at which the dual objective is greatest. */
function stepAlong(scores: Float64Array, held: Float64Array, way: Float64Array, curvature: number): number {
  let [low, high] = [0, 1];
  for (let round = 0; round < 10; round++) {
    const step = (low + high) / 2;
    let slope = -step * curvature;
    for (let at = 0; at < way.length; at++)
      slope += way[at] * (scores[at] - Math.log(held[at] + step * way[at] + 1e-30));
    if (slope > 0) low = step;
    else high = step;
  }
  return (low + high) / 2;
}

/** The choices of one kind that annotators made, from which a model can be fitted to any of their sentences. */
export class Choices {
  readonly #classes: number;
  readonly #rows = new Map<number, number>();
  readonly #all: Choice[] = [];
  #width = 0;

  constructor(classes: number) {
    this.#classes = classes;
  }

  /** `base` has the base model's score for each class of each option, and `right` is a place in it. */
  add(sentence: number, options: readonly Evidence[], base: readonly number[], right: number): void {
    this.#all.push({ sentence, options: options.map((option) => this.#indexed(option)), base, right });
  }

  #indexed({ features: { keys, values }, vector = noVector, scale = 1 }: Evidence): Option {
    for (const key of keys) if (!this.#rows.has(key)) this.#rows.set(key, this.#rows.size);
    this.#width ||= vector.length;
    return {
      rows: new Int32Array(keys.map((key) => this.#rows.get(key)! * this.#classes)),
      values: new Float32Array(values),
      vector,
      scale,
      squaredLength: values.reduce((sum, value) => sum + value ** 2, (scale * lengthOf(vector)) ** 2),
    };
  }

  /** By stochastic dual coordinate ascent (Shalev-Shwartz and Zhang 2013), which needs no learning rate. */
  fit(isTaught: (sentence: number) => boolean, random: () => number): Residual {
    const classes = this.#classes;
    const weights = new Float32Array(this.#rows.size * classes);
    const dense = new Float32Array(classes * this.#width);
    const points = this.#all
      .filter(({ sentence }) => isTaught(sentence))
      .map((choice) => ({ choice, held: undefined as Float64Array | undefined, settled: false }));

    const scoresFor = ({ options, base }: Choice): Float64Array => {
      const scores = new Float64Array(base);
      options.forEach(({ rows, values, vector, scale }, option) => {
        for (let k = 0; k < classes; k++) {
          let sum = scale * dot(dense, k * vector.length, vector);
          for (let at = 0; at < rows.length; at++) sum += values[at] * weights[rows[at] + k];
          scores[option * classes + k] += sum;
        }
      });
      return scores;
    };
    const move = ({ rows, values, vector, scale }: Option, k: number, by: number): void => {
      for (let at = 0; at < rows.length; at++) weights[rows[at] + k] += by * values[at];
      if (Math.abs(by) < leastMove) return;
      const [from, factor] = [k * vector.length, by * scale];
      for (let at = 0; at < vector.length; at++) dense[from + at] += factor * vector[at];
    };

    for (let pass = 0; pass < passes; pass++) {
      for (const point of shuffled(pass % 4 === 1 ? points : points.filter(({ settled }) => !settled), random)) {
        const { options, right } = point.choice;
        const scores = scoresFor(point.choice);
        const top = Math.max(...scores);
        const odds = scores.map((score) => Math.exp(score - top));
        const total = odds.reduce((sum, share) => sum + share);
        const held = point.held ?? scores.map((_, at) => +(at === right));
        const way = odds.map((share, at) => share / total - held[at]);
        point.settled = !point.held && -way[right] < tolerance;
        if (way.every((change) => Math.abs(change) < tolerance)) continue;
        const optionAt = (at: number): Option => options[Math.floor(at / classes)];
        const curvature = way.reduce((sum, change, at) => sum + change ** 2 * optionAt(at).squaredLength, 0);
        const step = stepAlong(scores, held, way, curvature);
        way.forEach((change, at) => move(optionAt(at), at % classes, -step * change));
        point.held = held.map((share, at) => share + step * way[at]);
      }
    }
    return { sparse: this.#pruned(weights), dense };
  }

  #pruned(weights: Float32Array): Linear {
    const classes = this.#classes;
    const rows = new Map<number, number>();
    for (const [key, row] of this.#rows) {
      let largest = 0;
      for (let k = 0; k < classes; k++) largest = Math.max(largest, Math.abs(weights[row * classes + k]));
      if (largest <= leastWeight) continue;
      weights.copyWithin(rows.size * classes, row * classes, (row + 1) * classes);
      rows.set(key, rows.size);
    }
    return { classes, rows, weights: weights.slice(0, rows.size * classes) };
  }
}
