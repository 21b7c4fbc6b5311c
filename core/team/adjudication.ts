/** Settling one item, a difference at a time. With three trees or more, the outcome of two meets the next. */
import { rulesOf, type Task, segmentRulesOf, type Tree } from '../project/tasks.ts';
import { type Item, textOf } from '../text/item.ts';
import { overlap, type Span } from '../text/span.ts';
import { conceded } from './conceding.ts';
import { type Difference, differencesOf } from './differences.ts';
import { type GraphDispute, openGraphDispute, ruleOnGraphs } from './graph-adjudication.ts';
import { graphClaim } from './graph-differences.ts';
import { excerptOf } from '../trees/links.ts';
import type { Segment, Segmented } from '../trees/segments.ts';

/** A tree, and whoever made it. */
export interface Candidate {
  readonly name: string;
  readonly tree: Tree;
}

interface Side extends Candidate {
  readonly segmented: Segmented;
}

export interface TreeDispute {
  readonly task: Task;
  readonly item: Item;
  /** Each as the choices so far have changed it. */
  readonly sides: readonly [Side, Side];
  /** Never empty. The first is the one being asked about. */
  readonly differences: readonly Difference[];
  readonly waiting: readonly Candidate[];
  /** Stretches that the adjudicator has edited on the first side, which stands there without a question. */
  readonly edited: readonly Span[];
}

export type Dispute = TreeDispute | GraphDispute;
export type Outcome = Dispute | { readonly gold: Tree };

/** A side in the difference at hand or in all that remain; or the adjudicator's own edit of the first side. */
export type Ruling = { readonly side: 0 | 1; readonly whole?: boolean } | { readonly tree: Tree };

function concede(task: Task, sides: TreeDispute['sides'], difference: Difference, chosen: 0 | 1): TreeDispute['sides'] {
  const segmented = conceded([sides[0].segmented, sides[1].segmented], difference, chosen);
  const changed = { name: sides[1 - chosen].name, segmented, tree: segmentRulesOf(task).fromSegments(segmented) };
  return chosen === 0 ? [sides[0], changed] : [changed, sides[1]];
}

/** While boundaries differ, only those, so that arcs are asked about over the same segments. */
function questionsOn([left, right]: TreeDispute['sides']): Difference[] {
  const differences = differencesOf(left.segmented, right.segmented);
  const boundaries = differences.filter(({ kind }) => kind === 'boundary');
  return boundaries.length > 0 ? boundaries : differences;
}

function advance(state: Omit<TreeDispute, 'differences'>, winner: 0 | 1): Outcome {
  const { task } = state;
  const { same } = rulesOf(task);
  let { sides } = state;
  const isEdited = ({ segments: [own] }: Difference): boolean =>
    own.some((at) => state.edited.some((span) => overlap(span, sides[0].segmented.segments[at].ranges[0])));
  while (!same(sides[0].tree, sides[1].tree)) {
    const differences = questionsOn(sides);
    if (differences.length === 0) break;
    const decided = differences.find(isEdited);
    if (decided) {
      sides = concede(task, sides, decided, 0);
      continue;
    }
    // Levels can differ in number and still mean the same attachment. That is not worth a question.
    const next = differences[0].kind === 'attachment' && concede(task, sides, differences[0], winner);
    if (!next || !same(next[1 - winner].tree, sides[1 - winner].tree)) return { ...state, sides, differences };
    sides = next;
  }
  return openDispute(task, state.item, [{ name: 'Your choices so far', tree: sides[winner].tree }, ...state.waiting]);
}

export function openDispute(task: Task, item: Item, candidates: readonly Candidate[]): Outcome {
  if (!rulesOf(task).segments) return openGraphDispute(task, item, candidates);
  const [first, second, ...waiting] = candidates;
  if (!second) return { gold: first.tree };
  const sideOf = (candidate: Candidate): Side => ({
    ...candidate,
    segmented: segmentRulesOf(task).toSegments(candidate.tree, item),
  });
  return advance({ task, item, sides: [sideOf(first), sideOf(second)], waiting, edited: [] }, 0);
}

/**
 * A sentence is seen whole in the editor, so its edit is gold. A document's edit settles the difference
 * at hand and whatever it changed, and the other differences are still asked about.
 */
function edit(dispute: TreeDispute, tree: Tree): Outcome {
  const rules = segmentRulesOf(dispute.task);
  if (rules.seenWhole) return { gold: tree };
  const [first, second] = dispute.sides;
  const before = first.segmented.segments;
  const segmented = rules.toSegments(tree, dispute.item);
  const keysOf = (segments: readonly Segment[]): string[] =>
    segments.map(({ ranges, head, relation, source }) =>
      JSON.stringify([ranges, head && segments[head - 1].ranges[0][0] + 1, relation, source?.connective]),
    );
  const [old, now] = [new Set(keysOf(before)), keysOf(segmented.segments)];
  const touched = [
    ...dispute.differences[0].segments[0].map((at) => before[at]),
    ...segmented.segments.filter((_, at) => !old.has(now[at])),
  ];
  const edited = [...dispute.edited, ...touched.flatMap(({ ranges }) => ranges)];
  return advance({ ...dispute, sides: [{ name: first.name, tree, segmented }, second], edited }, 0);
}

export function rule(dispute: Dispute, ruling: Ruling): Outcome {
  if ('graphs' in dispute) return ruleOnGraphs(dispute, ruling);
  if ('tree' in ruling) return edit(dispute, ruling.tree);
  const { task, sides, differences } = dispute;
  const { side, whole } = ruling;
  return advance(
    { ...dispute, sides: whole ? [sides[side], sides[side]] : concede(task, sides, differences[0], side) },
    side,
  );
}

/** What one side says in the difference at hand. */
export interface Reading {
  /** Segments are numbered from 1, as in the drawings. */
  readonly segments: readonly { readonly number: number; readonly text: string }[];
  readonly claim: string;
  readonly head?: { readonly number: number; readonly text: string };
}

export function readingOf(dispute: Dispute, side: 0 | 1): Reading {
  if ('graphs' in dispute)
    return { segments: [], claim: graphClaim(dispute.sides[side].tree, dispute.differences[0], side) };
  const {
    task,
    item,
    sides,
    differences: [difference],
  } = dispute;
  const { segments, markers } = sides[side].segmented;
  const quote = (at: number): { number: number; text: string } => {
    const { unit, ranges } = segments[at];
    return { number: at + 1, text: unit ? excerptOf(item.text, unit.span, 240) : textOf(item, ranges) };
  };
  const own = difference.segments[side];
  const { head, relation, level, source }: Segment = segments[own[0]];
  const reading = (claim: string, withHead = false): Reading => ({
    segments: own.map(quote),
    claim,
    head: withHead && head ? quote(head - 1) : undefined,
  });
  const noun = segmentRulesOf(task).piece;
  if (difference.kind === 'boundary') return reading(own.length === 1 ? `One ${noun}` : `${own.length} ${noun}s`);
  if (difference.range) {
    const marked = markers.filter(({ range }) => overlap(range, difference.range!));
    return reading(marked.map(({ range, role }) => `“${textOf(item, [range])}” as ${role}`).join(', ') || 'No marker');
  }
  if (difference.kind === 'marker') return reading(source?.connective ? `“${source.connective}”` : 'No connective');
  if (!head) return reading(head === 0 ? 'The root' : 'Not attached');
  const other = sides[1 - side].segmented.segments[own[0]];
  const scoped = other.head === head && other.relation === relation;
  return reading(
    `${relation || 'No label'}${scoped ? (level > other.level ? ', higher up' : ', lower down') : ''}`,
    true,
  );
}
