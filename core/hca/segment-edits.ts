/** Edits that change which tokens are in which clause, or which are markers. */
import { refused } from '../edit.ts';
import { intersect, overlap, type Span, subtract } from '../text/span.ts';
import { Draft } from './draft.ts';
import { type Edit, finished } from './edit.ts';
import type { MarkerRole } from './relations.ts';
import {
  boundariesOf,
  type Clause,
  type ClauseTree,
  clauseOfTokens,
  clausesOf,
  headClause,
  isClause,
  nameOf,
} from './tree.ts';

/** Cuts a clause before token `gap`. The later part, in focus, is unattached, and keeps the subordinates that follow the gap. */
export function split(tree: ClauseTree, gap: number): Edit {
  const clause = clauseOfTokens(tree).at(gap);
  if (clause === undefined || gap < 0) return refused('There is no word here.');
  const { ranges } = tree.nodes[clause] as Clause;
  if (ranges[0][0] === gap) return refused('A clause already begins here.');
  const draft = new Draft(tree);
  draft.setRanges(clause, intersect(ranges, [0, gap]));
  const later = draft.add({ ranges: intersect(ranges, [gap, Infinity]) });
  for (const child of draft.children(clause)) {
    if (draft.rangesOf(headClause(tree, child))[0][0] > gap)
      draft.link(child, { ...draft.linkOf(child)!, parent: later });
  }
  return finished(draft, later);
}

/** Makes some tokens of a clause a new, unattached clause; those around them stay one clause. */
export function lift(tree: ClauseTree, range: Span): Edit {
  const owners = new Set(clauseOfTokens(tree).slice(...range));
  const [clause] = owners;
  if (owners.size !== 1) return refused('Select words of one clause to lift them out.');
  const draft = new Draft(tree);
  const rest = subtract(draft.rangesOf(clause), range);
  if (rest.length === 0) return refused('The selection is the whole clause; select only the embedded part.');
  draft.setRanges(clause, rest);
  return finished(draft, draft.add({ ranges: [range] }));
}

/** Makes two clauses one, adjacent or not. It stands where the higher of them stood, or else the first. */
export function merge(tree: ClauseTree, a: number, b: number): Edit {
  if (a === b) return refused('Choose two different clauses to merge.');
  if (![a, b].every((node) => tree.nodes[node] && isClause(tree.nodes[node])))
    return refused('Only clauses can be merged.');
  const draft = new Draft(tree);
  const [first, second] = a < b ? [a, b] : [b, a];
  const [kept, gone] = draft.isUnder(first, second) ? [second, first] : [first, second];
  draft.setRanges(kept, [...draft.rangesOf(kept), ...draft.rangesOf(gone)]);
  draft.absorb(gone, kept);
  return finished(draft, kept);
}

/** Moves the boundary before token `from` to stand before token `to`. */
export function moveBoundary(tree: ClauseTree, from: number, to: number): Edit {
  const owner = clauseOfTokens(tree);
  if (!boundariesOf(tree).includes(from)) return refused('There is no boundary here to move.');
  const range: Span = from < to ? [from, to] : [to, from];
  const [gains, loses] = from < to ? [owner[from - 1], owner[from]] : [owner[from], owner[from - 1]];
  if (range[0] < 0 || range[1] > owner.length || owner.slice(...range).some((clause) => clause !== loses)) {
    return refused('A boundary cannot pass another boundary.');
  }
  const draft = new Draft(tree);
  const rest = subtract(draft.rangesOf(loses), range);
  if (rest.length === 0) return refused(`That would leave ${nameOf(tree, loses)} empty; merge the clauses instead.`);
  draft.setRanges(loses, rest);
  draft.setRanges(gains, [...draft.rangesOf(gains), range]);
  return finished(draft, owner[from]);
}

/** Gives some tokens a role, in place of the markers that they touch. Without a role, or with the one they have, unmarks them. */
export function mark(tree: ClauseTree, range: Span, role?: MarkerRole): Edit {
  const owners = new Set(clauseOfTokens(tree).slice(...range));
  if (
    owners.size === 0 ||
    range[1] > clausesOf(tree).reduce((end, { ranges }) => Math.max(end, ranges.at(-1)![1]), 0)
  ) {
    return refused('There is no word here.');
  }
  const same = tree.markers.some((marker) => marker.role === role && marker.range.join() === range.join());
  if (role && !same && owners.size > 1) return refused('A marker lies within one clause.');
  const draft = new Draft(tree);
  draft.markers = [
    ...tree.markers.filter((marker) => !overlap(marker.range, range)),
    ...(role && !same ? [{ range, role }] : []),
  ];
  return finished(draft, [...owners][0]);
}
