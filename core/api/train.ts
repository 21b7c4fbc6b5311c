/** Calls that train a discourse parser on the project's trees. */
import { z } from 'zod';
import type { TrainingReport } from '../parse/discourse/card.ts';
import { parserKinds } from '../parse/discourse/stored.ts';
import type { Manifest } from '../parse/model.ts';
import { takes } from './call.ts';

const sourceName = z.object({
  layer: z.string(),
  relationSet: z.string(),
  language: z.enum(['en', 'zh']),
  /** Either, if left out. */
  accepted: z.boolean().optional(),
  unreviewed: z.boolean().optional(),
});
export type SourceName = z.infer<typeof sourceName>;

export const sourceKey = ({ layer, relationSet, language, accepted, unreviewed }: SourceName): string =>
  JSON.stringify([layer, relationSet, language, accepted, unreviewed]);

/** The trees of one layer that share a relation set and a language, and have been checked alike. */
export interface TrainingSource extends SourceName {
  /** False for an imported corpus that nobody here has checked, and for trees that are `unreviewed`. */
  readonly accepted: boolean;
  /** Each has an arc that a conversion's rule added, and that awaits review. */
  readonly unreviewed: boolean;
  readonly documents: number;
  readonly units: number;
}

export interface TrainedModel extends TrainingReport {
  /** Its folder under the project's `models`. */
  readonly name: string;
  readonly language: Manifest['language'];
  /** It makes the suggestions for its language. */
  readonly chosen: boolean;
}

export interface TrainingOutcome extends TrainingReport {
  readonly name: string;
  readonly language: Manifest['language'];
  /** Labels with no counterpart in the unified set, which were learnt as they are. */
  readonly unmapped: readonly string[];
}

export const trainingJob = 'Training a parser';

export const trainCalls = {
  trainingSources: takes(z.undefined()).gives<TrainingSource[]>(),
  /** The project's own discourse parsers, the newest first. */
  trainedModels: takes(z.undefined()).gives<TrainedModel[]>(),
  /** Runs as a job, and gives nothing if that is cancelled. The new model makes the suggestions from then on. */
  trainParser: takes(
    z.object({ parser: z.enum(parserKinds), sources: z.array(sourceName).min(1), unified: z.boolean() }),
  ).gives<TrainingOutcome | undefined>(),
  /** Ends as the last `trainParser` does, for a page that was not there to make that call. */
  awaitTraining: takes(z.undefined()).gives<TrainingOutcome | undefined>(),
};
