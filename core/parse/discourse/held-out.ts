/** Scoring a parser on documents that it was not trained on. */
import { z } from 'zod';
import type { DiscourseTree } from '../../discourse/tree.ts';
import { type ItemCounts, prf, totalOf } from '../../score/counts.ts';
import { countDiscourseTrees } from '../../score/discourse.ts';
import { seededRandom, shuffled } from '../../score/random.ts';
import type { Outcome } from './calibration.ts';
import type { Annotated } from './lesson.ts';
import type { Parsed } from './parsed.ts';

/** Percentages, given the units. */
export const heldOutSchema = z.object({
  documents: z.int(),
  units: z.int(),
  uas: z.number(),
  las: z.number(),
  /** The UAS of attaching each unit to the one before. */
  baseline: z.number(),
});

type HeldOutScores = z.infer<typeof heldOutSchema>;

/** Sets a share of the texts aside, at least one if there are two. Several annotations of one text stay together. */
export function holdOut<T extends Pick<Annotated, 'text'>>(
  documents: readonly T[],
  share: number,
  seed: number,
): { training: T[]; heldOut: T[] } {
  const keys = documents.map(({ text }) => text.replace(/\s/g, ''));
  const texts = shuffled([...new Set(keys)], seededRandom(seed));
  const aside = new Set(texts.slice(0, Math.min(texts.length - 1, Math.ceil(share * texts.length))));
  return {
    training: documents.filter((_, at) => !aside.has(keys[at])),
    heldOut: documents.filter((_, at) => aside.has(keys[at])),
  };
}

export function previousUnitTree(tree: DiscourseTree): DiscourseTree {
  return { ...tree, units: tree.units.map((unit, at) => ({ ...unit, head: at, relation: '' })) };
}

/** For each unit that has a gold head. A missing gold relation makes no arc wrong. */
export function outcomesOf(gold: DiscourseTree, { tree, doubts }: Parsed): Outcome[] {
  return gold.units.flatMap(({ head, relation }, at) => {
    const own = tree.units[at];
    const wrong = own.head !== head || (head !== 0 && relation !== '' && own.relation !== relation);
    return head === null ? [] : { doubt: doubts[at], wrong };
  });
}

export function f1Of(counts: readonly ItemCounts[], metric: string): number {
  return prf(totalOf(counts, metric)).f1;
}

export function scoreHeldOut(documents: readonly Annotated[], predicted: readonly DiscourseTree[]): HeldOutScores {
  const counts = documents.map(({ tree }, at) => countDiscourseTrees(tree, predicted[at]));
  const floor = documents.map(({ tree }) => countDiscourseTrees(tree, previousUnitTree(tree)));
  return {
    documents: documents.length,
    units: totalOf(counts, 'uas').gold,
    uas: f1Of(counts, 'uas'),
    las: f1Of(counts, 'las'),
    baseline: f1Of(floor, 'uas'),
  };
}
