/** `Clauses`. A node is its index in `tree.nodes`; clauses come first, in text order. Tokens count from 0. */
import type { Edit } from '../edit.ts';
import { type BinaryNode, binarise as binaryTreesOf } from '../hca/binary.ts';
import { readBrackets } from '../hca/brackets.ts';
import * as links from '../hca/link-edits.ts';
import {
  faultOfName,
  type Label,
  labelName,
  type MarkerRole,
  markerRoles,
  type Relation,
  relations as builtIn,
} from '../hca/relations.ts';
import * as segments from '../hca/segment-edits.ts';
import {
  blankTree,
  childrenOf,
  type Clause,
  type ClauseTree,
  clausesUnder,
  isClause,
  labelOf,
  rootsOf,
} from '../hca/tree.ts';
import { type Item, textOf } from '../text/item.ts';
import { type Span, unite } from '../text/span.ts';
import {
  checkClauses,
  checkFit,
  checkItem,
  checkName,
  checkNumber,
  checkSpan,
  checkString,
  has,
  tokenCountOf,
  wrongKind,
} from './arguments.ts';
import { itemOf } from './text.ts';
import { type Visit, walkFrom } from './walk.ts';

/** The 18 relations, and the unfinished `Adverbial`. */
export const relations: readonly Relation[] = Object.freeze([...builtIn]);

const nodeIn = (tree: ClauseTree, node: number): number =>
  checkNumber(node, 'node', 0, checkClauses(tree).nodes.length - 1);
const tokenIn = (tree: ClauseTree, token: number): number =>
  checkNumber(token, 'token', 0, tokenCountOf(checkClauses(tree)) - 1);
const rangeIn = (tree: ClauseTree, range: Span): Span => checkSpan(range, tokenCountOf(checkClauses(tree)));

function checkLabel(label: Label): Label {
  if (typeof label === 'string' || !has(label, 'refines')) return checkName(label, 'clause relation', builtIn);
  const fault = faultOfName(checkString(label.name, 'the name of the label'));
  if (fault) throw new RangeError(`The label cannot be used: ${fault}`);
  checkName(label.refines, 'clause relation', builtIn);
  return label;
}

/** One clause that holds every token. */
export function blank(item: Item): ClauseTree {
  if (checkItem(item).tokens.length === 0) throw new RangeError(`${item.id} has no tokens`);
  return blankTree(item.tokens.length);
}

/** Reads a line such as `[Condition If/S it rains ,] {But we stay | but/C they go .}`. Throws a `SyntaxError`. */
export function fromBrackets(line: string, id?: string): { item: Item; tree: ClauseTree } {
  const read = readBrackets(checkString(line, 'the line'));
  if (!read.ok) throw new SyntaxError(`The brackets cannot be read: ${read.reason}`);
  return { item: itemOf(read.words, { id }), tree: read.tree };
}

/** The nodes from the top down, of the whole tree or from one node. A member has its coordination's label. */
export function walk(tree: ClauseTree, from?: number): Visit[] {
  return walkFrom(from === undefined ? rootsOf(checkClauses(tree)) : [nodeIn(tree, from)], (node) => {
    const { link } = tree.nodes[node];
    return {
      ...(link && { parent: link.parent, label: labelName(labelOf(tree, node)!) }),
      children: childrenOf(tree, node),
    };
  });
}

/** A clause's own words, with `…` where another clause interrupts it. A coordination has all the words under it. */
export function text(tree: ClauseTree, item: Item, node: number): string {
  checkFit(checkClauses(tree), item);
  const clauses = isClause(tree.nodes[nodeIn(tree, node)]) ? [node] : clausesUnder(tree, node);
  return textOf(item, unite(clauses.flatMap((clause) => (tree.nodes[clause] as Clause).ranges)));
}

/** The binary trees that Parseval counts: one for each root. */
export function binarise(tree: ClauseTree): BinaryNode[] {
  return binaryTreesOf(checkClauses(tree));
}

/** Begins a new, unattached clause at a token. */
export function split(tree: ClauseTree, token: number): Edit<ClauseTree> {
  return segments.split(tree, tokenIn(tree, token));
}

/** Makes some tokens of a clause a new, unattached clause; those around them stay one clause. */
export function lift(tree: ClauseTree, range: Span): Edit<ClauseTree> {
  return segments.lift(tree, rangeIn(tree, range));
}

/** Makes two clauses one, adjacent or not. */
export function merge(tree: ClauseTree, clause: number, other: number): Edit<ClauseTree> {
  return segments.merge(tree, nodeIn(tree, clause), nodeIn(tree, other));
}

/** Moves the boundary before token `from` to stand before token `to`. */
export function moveBoundary(tree: ClauseTree, from: number, to: number): Edit<ClauseTree> {
  return segments.moveBoundary(tree, tokenIn(tree, from), tokenIn(tree, to));
}

/** Gives tokens a role, in place of the markers that they touch. Without a role, unmarks them. */
export function mark(tree: ClauseTree, range: Span, role?: MarkerRole): Edit<ClauseTree> {
  const tokens = rangeIn(tree, range);
  const cleared = segments.mark(tree, tokens);
  // The editor's key toggles a marker, which a program does not expect.
  if (role === undefined || !cleared.ok) return cleared;
  return segments.mark(cleared.tree, tokens, checkName(role, 'marker role', markerRoles));
}

/** Makes `node` a subordinate of `target`; or, with a coordinating label, coordinates the two. */
export function attach(tree: ClauseTree, node: number, target: number, label: Label): Edit<ClauseTree> {
  return links.attach(tree, nodeIn(tree, node), nodeIn(tree, target), checkLabel(label));
}

export function detach(tree: ClauseTree, node: number): Edit<ClauseTree> {
  return links.detach(tree, nodeIn(tree, node));
}

/** Turns coordination into subordination or back, as the label requires. */
export function relabel(tree: ClauseTree, node: number, label: Label): Edit<ClauseTree> {
  return links.relabel(tree, nodeIn(tree, node), checkLabel(label));
}

/** A subordinate and its matrix change places. */
export function swap(tree: ClauseTree, node: number): Edit<ClauseTree> {
  return links.swap(tree, nodeIn(tree, node));
}

/** Nests some members of a coordination in a coordination of their own. */
export function group(tree: ClauseTree, members: readonly number[]): Edit<ClauseTree> {
  if (!Array.isArray(members)) throw wrongKind('an array of nodes', members);
  return links.group(checkClauses(tree), [...new Set(members.map((member) => nodeIn(tree, member)))]);
}

/** Dissolves a coordination into the one above it. With none above, its later members come loose. */
export function ungroup(tree: ClauseTree, node: number): Edit<ClauseTree> {
  return links.ungroup(tree, nodeIn(tree, node));
}
