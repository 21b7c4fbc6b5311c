/** What the cursor and the selection mean in a tree. */
import {
  type Clause,
  type ClauseTree,
  clauseOfTokens,
  headClause,
  isClause,
  membersOf,
  pathToRoot,
} from '../../core/hca/tree.ts';
import { covers, type Span } from '../../core/text/span.ts';

export function firstTokenOf(tree: ClauseTree, node: number): number {
  return (tree.nodes[headClause(tree, node)] as Clause).ranges[0][0];
}

/** The next or previous node in text order, where a coordination comes just before its first member. */
export function stepNode(tree: ClauseTree, node: number, step: number): number {
  const order = [...tree.nodes.keys()].sort(
    (a, b) => headClause(tree, a) - headClause(tree, b) || pathToRoot(tree, a).length - pathToRoot(tree, b).length,
  );
  return order.at((order.indexOf(node) + step) % order.length)!;
}

/** The unbroken part of a clause that holds a token. */
export function pieceAt(tree: ClauseTree, token: number): Span {
  return (tree.nodes[clauseOfTokens(tree)[token]] as Clause).ranges.find((range) => covers([range], token))!;
}

/** The boundary that begins the cursor's piece; in the first piece, the one that ends it. */
export function boundaryNear(tree: ClauseTree, token: number): number | undefined {
  const [start, end] = pieceAt(tree, token);
  return start > 0 ? start : end < clauseOfTokens(tree).length ? end : undefined;
}

/** The members of one coordination that a selection touches; or else a member and its next neighbour. */
export function membersToGroup(tree: ClauseTree, node: number, range: Span): number[] {
  const paths = [...new Set(clauseOfTokens(tree).slice(...range))].map((clause) => pathToRoot(tree, clause));
  const shared = paths.length > 1 ? paths[0].find((at) => paths.every((path) => path.includes(at))) : undefined;
  if (shared !== undefined && !isClause(tree.nodes[shared])) {
    return membersOf(tree, shared).filter((member) => paths.some((path) => path.includes(member)));
  }
  const { link } = tree.nodes[node];
  const members = link?.relation === 'member' ? membersOf(tree, link.parent) : [];
  const first = Math.min(members.indexOf(node), members.length - 2);
  return members.slice(first, first + 2);
}

export const hintsPerPage = 9;
