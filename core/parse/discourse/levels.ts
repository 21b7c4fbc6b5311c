/**
 * Arc scores to a tree, in time that grows in line with the document: inside each sentence, then inside runs of
 * paragraphs, then between what is left.
 *
 *     units        1 2 3 | 4 5 | 6 7 8 | 9      each sentence leaves its root, or several
 *     next level     2     4   | 6   8   9      and so does each run of paragraphs
 *     last level     2           6              one of these is the document's
 *
 * A unit stays a root if its heads outside the group, of which the nearest are scored, are likelier than those inside.
 * A short document is one group.
 */
import type { Span } from '../../text/span.ts';
import { eisner } from './eisner.ts';
import { marginals } from './marginals.ts';
import { blocksOf, type Passage } from './passage.ts';
import { type Attachment, type SettledHeads, withSettled } from './settled.ts';

/** Takes rows of head and dependent, end to end. Units count from 1, and 0 is the root. */
export type ArcScorer = (pairs: readonly number[]) => Promise<Float64Array> | Float64Array;

/** The most units in a group: of a whole document, of a level between, and of the last level. */
const most = { whole: 40, between: 48, last: 128 };
/** How many heads on each side of a group are scored. */
const reach = 5;
/** The logarithms of the least weight of an arc, beside its unit's best, and of that of one against a settled arc. */
const [unlikely, ruledOut] = [-20, -60];

interface Group {
  readonly units: readonly number[];
  /** The heads beyond it that are scored. */
  readonly outside: readonly number[];
}

function groupsOf(passage: Passage, units: readonly number[], first: boolean): Group[] {
  if (units.length <= (first ? most.whole : most.last)) return [{ units, outside: [0] }];
  const closes = (at: number): boolean => {
    const [own, next] = [passage[units[at] - 1], passage[units[at + 1] - 1]];
    return own.paragraph !== next?.paragraph || (first && own.closesSentence);
  };
  const ends = units.flatMap((_, at) => ((first ? closes(at) : at === units.length - 1) ? at + 1 : []));
  const runs = ends.flatMap((end, at) => {
    const start = ends[at - 1] ?? 0;
    return blocksOf(end - start, most.between, (k) => closes(start + k)).map(([a, b]): Span => [start + a, start + b]);
  });
  return runs.map(([from, to]) => ({
    units: units.slice(from, to),
    outside: [0, ...units.slice(Math.max(0, from - reach), from), ...units.slice(to, to + reach)],
  }));
}

/** For each unit of each group, its scores for the group's units and then for the heads outside. */
async function scoreGroups(groups: readonly Group[], score: ArcScorer): Promise<Float64Array[][]> {
  const pairs: number[] = [];
  for (const { units, outside } of groups) {
    const heads = [...units, ...outside];
    for (const unit of units) for (const head of heads) pairs.push(head, unit);
  }
  const scores = await score(pairs);
  let end = 0;
  return groups.map(({ units, outside }) =>
    units.map((_, at) => scores.subarray(end, (end += units.length + outside.length)).fill(-Infinity, at, at + 1)),
  );
}

/** Runs a decoder of single trees on a forest, whose roots all hang from one more unit before the first. */
function underOneRoot(rows: readonly Float64Array[], never: number, always: number): Float64Array[] {
  const widened = rows.map((row) => {
    const wide = new Float64Array(row.length + 1).fill(never, 0, 1);
    wide.set(row, 1);
    return wide;
  });
  return [new Float64Array(rows.length + 2).fill(never).fill(always, 0, 1), ...widened];
}

function bestHeads(rows: readonly Float64Array[], forest: boolean): number[] {
  if (!forest) return eisner(rows);
  const [, ...heads] = eisner(underOneRoot(rows, -Infinity, 0));
  return heads.map((head) => head - 1);
}

function chancesIn(rows: readonly Float64Array[], forest: boolean): Float64Array[] {
  if (!forest) return marginals(rows);
  const [, ...chances] = marginals(underOneRoot(rows, 0, 1));
  return chances.map((row) => row.subarray(1));
}

const greatest = (values: Float64Array): number => values.reduce((a, b) => Math.max(a, b));

/** Gives each group's heads, counted within it; 0 leaves a unit for the next level. */
type Decide = (group: Group, scores: readonly Float64Array[], forest: boolean) => number[];

/** Fills `heads`, in which a unit that has none yet has 0. */
async function climb(passage: Passage, score: ArcScorer, heads: number[], decide: Decide): Promise<void> {
  let units = passage.map((_, at) => at + 1);
  for (let level = 0, stalled = false; units.length > 0; level++) {
    const groups = groupsOf(passage, units, level === 0);
    const last = groups.length === 1;
    for (const [at, scores] of (await scoreGroups(groups, score)).entries()) {
      const own = groups[at].units;
      decide(groups[at], scores, !last && !stalled).forEach((head, k) => (heads[own[k] - 1] = own[head - 1] ?? 0));
    }
    const left = last ? [] : units.filter((unit) => heads[unit - 1] === 0);
    // Where a level has left most of its units as roots, the next may leave only one a group.
    stalled = level > 0 && left.length > 0.75 * units.length;
    units = left;
  }
}

/** The heads with the greatest scores, level by level. */
export async function bestTree(passage: Passage, score: ArcScorer): Promise<number[]> {
  const heads = passage.map(() => 0);
  await climb(passage, score, heads, ({ units: { length } }, scores, forest) => {
    const rows = scores.map((row) => {
      const own = new Float64Array(length + 1).fill(greatest(row.subarray(length)), 0, 1);
      own.set(row.subarray(0, length), 1);
      return own;
    });
    return bestHeads(rows, forest);
  });
  return heads;
}

/**
 * The tree in which most `heads` can be expected to be right, or the likeliest as a `whole`. `sharpness` turns scores
 * into logarithms of weights.
 */
export async function likeliestTree(
  passage: Passage,
  score: ArcScorer,
  sharpness: number,
  settled: SettledHeads,
  aim: 'heads' | 'whole',
): Promise<Attachment[]> {
  const heads = passage.map(() => 0);
  const chances = passage.map(() => new Map<number, number>());
  // The chance that a unit's head is beyond all the groups that it has been in.
  const beyond = passage.map(() => 1);
  const rootAbove = (unit: number): number => {
    while (heads[unit - 1] > 0) unit = heads[unit - 1];
    return unit;
  };

  await climb(passage, score, heads, ({ units, outside }, scores, forest) => {
    const weights = scores.map((row) => {
      const top = greatest(row);
      return row.map((value) => Math.exp(Math.max(unlikely, sharpness * (value - top))));
    });
    const leaving = weights.map((row) => row.subarray(units.length).reduce((a, b) => a + b));
    const rows = weights.map((row, at) => {
      const [own, head] = [new Float64Array(units.length + 1), settled.get(units[at])];
      own.set(row.subarray(0, units.length), 1);
      own[0] = leaving[at];
      if (head === undefined) return own;
      const place = units.indexOf(rootAbove(head)) + 1;
      return own.fill(Math.exp(ruledOut)).fill(1, place, place + 1);
    });
    const found = chancesIn(rows, forest);
    const decided = bestHeads(aim === 'heads' ? found : rows.map((row) => row.map(Math.log)), forest);
    units.forEach((unit, at) => {
      const [own, share] = [chances[unit - 1], beyond[unit - 1]];
      const add = (head: number, chance: number): unknown => own.set(head, (own.get(head) ?? 0) + share * chance);
      units.forEach((head, k) => head !== unit && add(head, found[at][k + 1]));
      beyond[unit - 1] *= found[at][0];
      if (decided[at] === 0 && outside.length > 1) return;
      outside.forEach((head, k) => add(head, (found[at][0] * weights[at][units.length + k]) / leaving[at]));
    });
    return decided;
  });
  return withSettled(
    heads.map((head, at) => ({ head, chances: chances[at] })),
    settled,
  );
}
