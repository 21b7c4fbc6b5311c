/** Calls that train a discourse parser on the project's trees. */
import { z } from 'zod';
import type { TrainingReport } from '../parse/discourse/card.ts';
import { parserKinds } from '../parse/discourse/stored.ts';
import { takes } from './call.ts';

const sourceName = z.object({ layer: z.string(), relationSet: z.string(), language: z.enum(['en', 'zh']) });
export type SourceName = z.infer<typeof sourceName>;

/** The trees of one layer that share a relation set and a language. */
export interface TrainingSource extends SourceName {
  /** False for an imported corpus that nobody here has checked. */
  readonly accepted: boolean;
  readonly documents: number;
  readonly units: number;
}

export interface TrainedModel extends TrainingReport {
  /** Its folder under the project's `models`. */
  readonly name: string;
  /** Labels with no counterpart in the unified set, which were learnt as they are. */
  readonly unmapped: readonly string[];
}

export const trainCalls = {
  trainingSources: takes(z.undefined()).gives<TrainingSource[]>(),
  /** Runs as a job, and gives nothing if that is cancelled. */
  trainParser: takes(
    z.object({ parser: z.enum(parserKinds), sources: z.array(sourceName).min(1), unified: z.boolean() }),
  ).gives<TrainedModel | undefined>(),
};
