/** Calls that learn clause models from the project's trees. */
import { z } from 'zod';
import { learningReportSchema } from '../parse/clauses/learn/report.ts';
import type { Manifest } from '../parse/model.ts';
import { counted } from '../text/count.ts';
import { takes } from './call.ts';

type Language = Manifest['language'];

/** The clause trees of one layer that share a language, and have been checked alike. */
export interface LearningSource {
  readonly key: string;
  readonly layer: string;
  readonly language: Language;
  /** False for an imported corpus that nobody here has checked. */
  readonly accepted: boolean;
  readonly trees: number;
  readonly chosen: boolean;
}

/** One go at learning a language's model. */
export const roundSchema = z.object({
  language: z.enum(['en', 'zh']),
  report: learningReportSchema,
  /** Whether the new model `took-over`, the one in use `stayed`, or the suggestions went back to the base. */
  outcome: z.enum(['took-over', 'stayed', 'gave-back']),
  /** The models that made the suggestions before it and after it. */
  before: z.string(),
  after: z.string(),
  /** An earlier round's model, which was deleted. */
  replaced: z.string().optional(),
  /** How many untouched suggestions were made again. */
  renewed: z.int(),
});

export type Round = z.infer<typeof roundSchema>;

export interface LanguageLearning {
  readonly language: Language;
  /** The model that makes the suggestions. */
  readonly inUse: string;
  readonly caution?: string;
  readonly last?: Round;
  /** How many more trees must be accepted or changed before it learns by itself. */
  readonly wanted: number;
}

export interface LearningState {
  readonly automatic: boolean;
  readonly sources: readonly LearningSource[];
  /** Those that have trees, and a model to correct. */
  readonly languages: readonly LanguageLearning[];
}

export const learningJob = 'Learning from corrections';

export const learnCalls = {
  learningState: takes(z.undefined()).gives<LearningState>(),
  learnAutomatically: takes(z.object({ automatic: z.boolean() })).gives(),
  chooseLearningSource: takes(z.object({ key: z.string(), chosen: z.boolean() })).gives(),
  /** Runs as a job, and gives the rounds that ended before it did. */
  learn: takes(z.undefined()).gives<Round[]>(),
  /** Ends as the last such job does, for a page that did not start it. */
  awaitLearning: takes(z.undefined()).gives<Round[]>(),
  /** The item on show, whose suggestion is not to change under the annotator's eyes. */
  spareSuggestion: takes(z.object({ item: z.string().optional() })).gives(),
};

/** What came of a round, in a sentence or two. */
export function outcomeText({ outcome, report, before, after, replaced, renewed }: Round): string {
  const { base, heldOut } = report;
  const renewal = renewed > 0 ? ` Renewed ${counted(renewed, 'untouched suggestion')}.` : '';
  if (outcome === 'took-over') {
    const deleted = replaced === undefined ? '' : `, and ${replaced} is deleted`;
    return `${after} did better than ${before}, so it now makes the suggestions${deleted}.${renewal}`;
  }
  if (outcome === 'gave-back')
    return `${before} is no longer ahead of ${base}, which makes the suggestions again.${renewal}`;
  if (!heldOut) return `One sentence is too few to test on, so ${after} stays in use.`;
  if (heldOut.rival?.trees === 0) return `${after} has learnt from all the test trees already, so it stays in use.`;
  if (heldOut.better)
    return `The new model was not ahead of ${after} on trees that neither had seen, so that stays in use.`;
  return `The new model was not clearly better than ${base}, so ${after} stays in use.`;
}
