/** How far suggestions are from a team's trees, and whether one model's are nearer than another's. */
import { clauseTask } from '../../../hca/task.ts';
import type { ClauseTree } from '../../../hca/tree.ts';
import { countClauseTrees } from '../../../score/clauses.ts';
import { type ItemCounts, type Match, prf, rounded, totalOf } from '../../../score/counts.ts';
import type { Scores } from './report.ts';

/** A segmentation is held only to its boundaries, and markers count only if the trees are `marked`. */
export function countsOf(gold: ClauseTree, suggested: ClauseTree, marked: boolean): ItemCounts {
  const { boundary, marker, 'rstParseval.full': full } = countClauseTrees(gold, suggested).matches;
  return { matches: clauseTask.isSegmentation(gold) ? { boundary } : { boundary, full, ...(marked && { marker }) } };
}

const missesIn = ({ gold, predicted, correct }: Match): number => gold + predicted - 2 * correct;
const errorsIn = ({ matches }: ItemCounts): number =>
  Object.values(matches).reduce((sum, match) => sum + missesIn(match), 0);
const meanOf = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / (values.length || 1);

export const errorsATree = (counts: readonly ItemCounts[]): number => rounded(meanOf(counts.map(errorsIn)));

export function scoresOf(counts: readonly ItemCounts[]): Scores {
  const f1Of = (key: string): number => rounded(prf(totalOf(counts, key)).f1);
  const ifHeld = (key: string): number | undefined => (totalOf(counts, key).gold > 0 ? f1Of(key) : undefined);
  const isWhole = ({ matches }: ItemCounts): boolean =>
    Object.entries(matches).every(([key, match]) => key === 'marker' || missesIn(match) === 0);
  return {
    boundary: f1Of('boundary'),
    marker: ifHeld('marker'),
    full: ifHeld('full'),
    whole: rounded(100 * meanOf(counts.map((own) => +isWhole(own)))),
    errors: errorsATree(counts),
  };
}

/** The one-sided 10% point of the normal distribution. */
const leastDeviations = 1.28;

/** Whether `ours` have fewer errors than `theirs`, tree for tree, by more than swapping sides at random would give. */
export function isClearlyBetter(ours: readonly ItemCounts[], theirs: readonly ItemCounts[]): boolean {
  const gains = ours.map((own, at) => errorsIn(theirs[at]) - errorsIn(own));
  const deviation = Math.sqrt(gains.reduce((sum, gain) => sum + gain ** 2, 0));
  return meanOf(gains) * gains.length > leastDeviations * deviation;
}
