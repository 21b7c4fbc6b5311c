/** Makes a parser's doubts match how often it is wrong, by a line through their logits (Platt 1999). */
import { z } from 'zod';

export const calibrationSchema = z.object({ slope: z.number().positive(), bias: z.number() });
export type Calibration = Readonly<z.infer<typeof calibrationSchema>>;

/** A doubt about a held-out decision, and how that turned out. */
export interface Outcome {
  readonly doubt: number;
  readonly wrong: boolean;
}

const logitOf = (chance: number): number => Math.log((chance + 1e-4) / (1 - chance + 1e-4));

/** What is certain, such as a settled arc, stays so. */
export function calibrated(doubt: number, calibration: Calibration | undefined): number {
  if (!calibration || doubt === 0) return doubt;
  return 1 / (1 + Math.exp(-calibration.slope * logitOf(doubt) - calibration.bias));
}

/** Holds the line near the one that changes nothing, as much as some dozens of outcomes would. */
const restraint = 5;

export function fitCalibration(outcomes: readonly Outcome[]): Calibration {
  const logits = outcomes.map(({ doubt }) => logitOf(doubt));
  // A bound on the curvature, under which each step of gradient descent is a gain.
  const steepness = logits.reduce((sum, logit) => sum + (logit ** 2 + 1) / 4, restraint);
  let [slope, bias] = [1, 0];
  for (let step = 0; step < 300; step++) {
    let [onSlope, onBias] = [restraint * (slope - 1), restraint * bias];
    outcomes.forEach(({ wrong }, at) => {
      const error = 1 / (1 + Math.exp(-slope * logits[at] - bias)) - Number(wrong);
      onSlope += error * logits[at];
      onBias += error;
    });
    slope = Math.max(0.1, slope - onSlope / steepness);
    bias -= onBias / steepness;
  }
  return { slope: Number(slope.toFixed(3)), bias: Number(bias.toFixed(3)) };
}
