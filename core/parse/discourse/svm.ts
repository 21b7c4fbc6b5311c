import { shuffled } from '../../score/random.ts';
import { type Features, type Linear } from './linear.ts';

export interface Example {
  readonly features: Features;
  readonly label: number;
}

const mostPasses = 20;
const tolerance = 0.05;

/** Rows for the features that occur more than once. */
function rowsOf(examples: readonly Example[]): Map<number, number> {
  const seen = new Set<number>();
  const rows = new Map<number, number>();
  for (const { features } of examples) {
    for (const key of features.keys) {
      if (!seen.has(key)) seen.add(key);
      else if (!rows.has(key)) rows.set(key, rows.size);
    }
  }
  return rows;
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
  const rows = rowsOf(examples);
  const weights = new Float32Array(rows.size * classes);
  const diagonal = 1 / (2 * cost);
  const points = examples.map(({ features: { keys, values }, label }) => {
    const kept = keys.map((_, at) => at).filter((at) => rows.has(keys[at]));
    return {
      label,
      starts: new Int32Array(kept.map((at) => rows.get(keys[at])! * classes)),
      values: new Float32Array(kept.map((at) => values[at])),
      curvature: kept.reduce((sum, at) => sum + values[at] ** 2, diagonal),
      duals: new Float64Array(classes),
    };
  });

  const scores = new Float64Array(classes);
  for (let pass = 0, steepest = Infinity; pass < mostPasses && steepest > tolerance; pass++) {
    progress?.(pass / mostPasses);
    steepest = 0;
    for (const { label, starts, values, curvature, duals } of shuffled(points, random)) {
      scores.fill(0);
      for (let at = 0; at < starts.length; at++) {
        for (let k = 0; k < classes; k++) scores[k] += values[at] * weights[starts[at] + k];
      }
      for (let k = 0; k < classes; k++) {
        const sign = k === label ? 1 : -1;
        const gradient = sign * scores[k] - 1 + diagonal * duals[k];
        const step = Math.max(-duals[k], -gradient / curvature);
        if (step === 0) continue;
        steepest = Math.max(steepest, Math.abs(step) * curvature);
        duals[k] += step;
        for (let at = 0; at < starts.length; at++) weights[starts[at] + k] += sign * step * values[at];
      }
    }
  }
  return { classes, rows, weights };
}
