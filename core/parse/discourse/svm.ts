import { shuffled } from '../../score/random.ts';
import { type Features, type Linear } from './linear.ts';
import { Rows } from './rows.ts';

export interface Example {
  readonly features: Features;
  readonly label: number;
}

const mostPasses = 20;
const tolerance = 0.05;

/** An example with the rows of its features in place of their keys. */
export interface Point {
  readonly label: number;
  readonly rows: Int32Array;
  readonly values: Float32Array;
}

/** Keeps the features that occur more than once. */
export function pointsOf(examples: readonly Example[]): { rows: Rows; points: Point[] } {
  const [seen, rows] = [new Rows(), new Rows()];
  let total = 0;
  for (const { features } of examples) {
    total += features.keys.length;
    for (const key of features.keys) {
      const known = seen.size;
      if (seen.add(key) < known) rows.add(key);
    }
  }
  const [allRows, allValues] = [new Int32Array(total), new Float32Array(total)];
  let end = 0;
  const points = examples.map(({ features: { keys, values }, label }) => {
    const start = end;
    for (let at = 0; at < keys.length; at++) {
      const row = rows.get(keys[at]);
      if (row === undefined) continue;
      allRows[end] = row;
      allValues[end++] = values[at];
    }
    return { label, rows: allRows.subarray(start, end), values: allValues.subarray(start, end) };
  });
  return { rows, points };
}

/** Fills `scores`, which has a place for each class. */
export function scorePoint({ rows, values }: Point, weights: Float32Array, scores: Float64Array): void {
  const classes = scores.length;
  scores.fill(0);
  for (let at = 0; at < rows.length; at++) {
    const start = rows[at] * classes;
    const value = values[at];
    for (let k = 0; k < classes; k++) scores[k] += value * weights[start + k];
  }
}

/**
 * A linear SVM for each class against the rest, with squared hinge loss, by dual coordinate descent
 * (Hsieh et al. 2008). `cost` is their C.
 */
export function trainSvm(
  examples: readonly Example[],
  classes: number,
  cost: number,
  random: () => number,
  progress?: (share: number) => void,
): Linear {
  const { rows, points } = pointsOf(examples);
  const weights = new Float32Array(rows.size * classes);
  const diagonal = 1 / (2 * cost);
  const curvatures = points.map(({ values }) => values.reduce((sum, value) => sum + value * value, diagonal));
  const duals = new Float64Array(points.length * classes);

  const scores = new Float64Array(classes);
  for (let pass = 0, steepest = Infinity; pass < mostPasses && steepest > tolerance; pass++) {
    progress?.(pass / mostPasses);
    steepest = 0;
    for (const place of shuffled([...points.keys()], random)) {
      const { label, rows: own, values } = points[place];
      const curvature = curvatures[place];
      scorePoint(points[place], weights, scores);
      for (let k = 0; k < classes; k++) {
        const sign = k === label ? 1 : -1;
        const gradient = sign * scores[k] - 1 + diagonal * duals[place * classes + k];
        const step = Math.max(-duals[place * classes + k], -gradient / curvature);
        if (step === 0) continue;
        steepest = Math.max(steepest, Math.abs(step) * curvature);
        duals[place * classes + k] += step;
        for (let at = 0; at < own.length; at++) weights[own[at] * classes + k] += sign * step * values[at];
      }
    }
  }
  return { classes, rows, weights };
}
