import { z } from 'zod';
import type { Word } from '../formats/conllu/sentence.ts';

export const doubtSchema = z.object({
  about: z.enum(['boundary', 'marker', 'attachment']),
  /** In a clause tree, the token of a boundary or marker, or the attached node. In a discourse tree, the unit, from 0. */
  at: z.int().nonnegative(),
  /** How likely the model thinks it is that this decision is wrong. */
  chance: z.number().min(0).max(1),
});

export type Doubt = Readonly<z.infer<typeof doubtSchema>>;

/** A head that a unit might have, counted as in the tree, with the relations that the arc might have, likeliest first. */
export const alternativeSchema = z.object({
  head: z.int().nonnegative(),
  chance: z.number().min(0).max(1),
  /** Each chance is given this head. */
  relations: z.array(z.object({ relation: z.string(), chance: z.number().min(0).max(1) })).readonly(),
});

export type Alternative = Readonly<z.infer<typeof alternativeSchema>>;

export interface Suggestion<Tree> {
  readonly tree: Tree;
  readonly doubts: readonly Doubt[];
  /** The sentence's UD parse, if it was asked for. */
  readonly syntax?: readonly Word[];
  /** For each discourse unit, from 0: the tree's own head and relation first, then the likeliest others. */
  readonly alternatives?: readonly (readonly Alternative[])[];
}

/** From this chance on, a decision is marked for the annotator. */
export const doubtful = 0.1;

/** Rounds the chances, and drops those too small to be worth storing. */
export function notable(doubts: readonly Doubt[]): Doubt[] {
  return doubts
    .map((doubt) => ({ ...doubt, chance: Math.round(doubt.chance * 1000) / 1000 }))
    .filter(({ chance }) => chance >= 0.005);
}

/** The number of corrections to expect. */
export function totalDoubt(doubts: readonly Doubt[]): number {
  return doubts.reduce((sum, { chance }) => sum + chance, 0);
}

/** The layer that suggestions are saved in. */
export const modelLayer = { name: 'model', kind: 'model' } as const;

/** The `detail` of a revision in that layer. */
const detailSchema = z.object({ model: z.string(), stamp: z.string(), doubts: z.array(doubtSchema).readonly() });
export type SuggestionDetail = z.infer<typeof detailSchema>;

export function detailOf(revision: { readonly detail?: unknown } | undefined): SuggestionDetail | undefined {
  return detailSchema.safeParse(revision?.detail).data;
}
