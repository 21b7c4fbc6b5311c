/**
 * A clause tree is a flat list of nodes, each pointing at its parent.
 *
 *     If it rains , | we stay | but they go          But(Condition(0) 1, 2)
 *
 *     0  { ranges: [[0, 4]], link: { parent: 1, relation: 'Condition' } }
 *     1  { ranges: [[4, 6]], link: { parent: 3, relation: 'member' } }
 *     2  { ranges: [[6, 9]], link: { parent: 3, relation: 'member' } }
 *     3  { coordination: 'But' }
 *
 * Trees are canonical: clauses first, in order of their first token, so a clause's index is its
 * number in the text; then coordinations, by first token and outermost first. Equal trees are equal
 * data. Nodes without a link are roots; a partial tree has several.
 *
 * A project's own label stands beside the built-in relation that it refines, so a tree needs no list of labels:
 *
 *     { parent: 1, relation: 'Condition', label: 'Counterfactual' }      { coordination: 'And', label: 'Sequence' }
 */
import { type Span, unite } from '../text/span.ts';
import {
  builtInOf,
  type Coordination,
  type Label,
  labelFrom,
  type MarkerRole,
  ownNameOf,
  type Relation,
  type Subordination,
} from './relations.ts';

export interface Link {
  readonly parent: number;
  readonly relation: Subordination | 'member';
  /** A project's own label, which refines the subordination. */
  readonly label?: string;
}

export interface Clause {
  /** Token ranges; more than one if the clause is discontinuous. */
  readonly ranges: readonly Span[];
  readonly link?: Link;
}

export interface CoordinationNode {
  readonly coordination: Coordination;
  /** A project's own label, which refines the coordination. */
  readonly label?: string;
  readonly link?: Link;
}

export type TreeNode = Clause | CoordinationNode;

export interface Marker {
  readonly range: Span;
  readonly role: MarkerRole;
}

export interface ClauseTree {
  readonly nodes: readonly TreeNode[];
  readonly markers: readonly Marker[];
}

type Nodes = Pick<ClauseTree, 'nodes'>;

export function isClause(node: TreeNode): node is Clause {
  return 'ranges' in node;
}

export function clausesOf(tree: Nodes): Clause[] {
  return tree.nodes.filter(isClause);
}

const named = (label: string | undefined): { label?: string } => (label ? { label } : {});

/** `label` is a subordination, or refines one. */
export function subordinateLink(parent: number, label: Label): Link {
  return { parent, relation: builtInOf(label) as Subordination, ...named(ownNameOf(label)) };
}

/** `label` is a coordination, or refines one. */
export function coordinationNode(label: Label, link?: Link): CoordinationNode {
  return { coordination: builtInOf(label) as Coordination, ...named(ownNameOf(label)), link };
}

/** One clause that holds every token. */
export function blankTree(tokenCount: number): ClauseTree {
  return { nodes: [{ ranges: [[0, tokenCount]] }], markers: [] };
}

/** Unattached clauses, one beginning at each of `starts` and one at token 0. */
export function segmentedTree(starts: readonly number[], tokenCount: number): ClauseTree {
  const cuts = [...new Set([0, ...starts, tokenCount])].sort((a, b) => a - b);
  return { nodes: cuts.slice(1).map((end, index) => ({ ranges: [[cuts[index], end]] })), markers: [] };
}

/**
 * Puts nodes into canonical order, leaving out the nulls. `index` gives each node's new place.
 * The links must not form a cycle.
 */
export function arrange(
  nodes: readonly (TreeNode | null)[],
  markers: readonly Marker[],
): { tree: ClauseTree; index: number[] } {
  const ranges = nodes.map((node) => (node && isClause(node) ? unite(node.ranges) : undefined));
  const first = nodes.map(() => Infinity);
  const size = nodes.map(() => 0);
  ranges.forEach((own, clause) => {
    if (!own) return;
    for (let at: number | undefined = clause; at !== undefined; at = nodes[at]?.link?.parent) {
      if (at === clause || !ranges[at]) first[at] = Math.min(first[at], own[0][0]);
      size[at]++;
    }
  });
  const depth = (at: number): number => (nodes[at]?.link ? 1 + depth(nodes[at].link.parent) : 0);
  const order = [...nodes.keys()]
    .filter((at) => nodes[at])
    .sort((a, b) => +!ranges[a] - +!ranges[b] || first[a] - first[b] || size[b] - size[a] || depth(a) - depth(b));
  const index = nodes.map(() => -1);
  order.forEach((old, place) => (index[old] = place));
  const arranged = order.map((old): TreeNode => {
    const node = nodes[old]!;
    const bare = isClause(node) ? { ranges: ranges[old]! } : { coordination: node.coordination, ...named(node.label) };
    const { link } = node;
    return link
      ? { ...bare, link: { parent: index[link.parent], relation: link.relation, ...named(link.label) } }
      : bare;
  });
  const sorted = markers.toSorted((a, b) => a.range[0] - b.range[0]).map(({ range, role }) => ({ range, role }));
  return { tree: { nodes: arranged, markers: sorted }, index };
}

export function makeTree(nodes: readonly (TreeNode | null)[], markers: readonly Marker[] = []): ClauseTree {
  return arrange(nodes, markers).tree;
}

/** Each token's clause. */
export function clauseOfTokens(tree: Nodes): number[] {
  const owners: number[] = [];
  clausesOf(tree).forEach((clause, index) => {
    for (const [start, end] of clause.ranges) for (let at = start; at < end; at++) owners[at] = index;
  });
  return owners;
}

/** The tokens whose clause differs from the previous token's. */
export function boundariesOf(tree: Nodes): number[] {
  const starts = clausesOf(tree).flatMap((clause) => clause.ranges.map(([start]) => start));
  return starts.sort((a, b) => a - b).slice(1);
}

/** The clause that stands for a node: itself, or the first clause among a coordination's members. */
export function headClause(tree: Nodes, node: number): number {
  if (isClause(tree.nodes[node])) return node;
  const heads = tree.nodes.flatMap(({ link }, at) =>
    link?.parent === node && link.relation === 'member' ? [headClause(tree, at)] : [],
  );
  return Math.min(...heads);
}

function select(tree: Nodes, wanted: (link: Link | undefined) => boolean): number[] {
  const found = [...tree.nodes.keys()].filter((at) => wanted(tree.nodes[at].link));
  return found.sort((a, b) => headClause(tree, a) - headClause(tree, b));
}

export function rootsOf(tree: Nodes): number[] {
  return select(tree, (link) => !link);
}

/** Members and subordinates, in text order. */
export function childrenOf(tree: Nodes, node: number): number[] {
  return select(tree, (link) => link?.parent === node);
}

export function membersOf(tree: Nodes, node: number): number[] {
  return select(tree, (link) => link?.parent === node && link.relation === 'member');
}

export function subordinatesOf(tree: Nodes, node: number): number[] {
  return select(tree, (link) => link?.parent === node && link.relation !== 'member');
}

/** The node, its parent, and so on up to its root. */
export function pathToRoot(tree: Nodes, node: number): number[] {
  const path = [node];
  for (let link = tree.nodes[node].link; link; link = tree.nodes[link.parent].link) path.push(link.parent);
  return path;
}

/** The clauses in a node's subtree, in text order. */
export function clausesUnder(tree: Nodes, node: number): number[] {
  return [...clausesOf(tree).keys()].filter((clause) => pathToRoot(tree, clause).includes(node));
}

/** What joins a node to its parent: its subordination, or the label of the coordination it is in. */
export function relationOf(tree: Nodes, node: number): Relation | undefined {
  const link = tree.nodes[node].link;
  if (!link) return undefined;
  return link.relation === 'member' ? (tree.nodes[link.parent] as CoordinationNode).coordination : link.relation;
}

/** A coordination's label; nothing for a clause. */
export function coordinationLabel(node: TreeNode): Label | undefined {
  return isClause(node) ? undefined : labelFrom(node.coordination, node.label);
}

/** As `relationOf`, but a project's own label where the tree has one. */
export function labelOf(tree: Nodes, node: number): Label | undefined {
  const link = tree.nodes[node].link;
  if (!link) return undefined;
  return link.relation === 'member' ? coordinationLabel(tree.nodes[link.parent]) : labelFrom(link.relation, link.label);
}

/** `C3` for the third clause; `And (C1, C2)` for a coordination. */
export function nameOf(tree: Nodes, node: number): string {
  const found = tree.nodes[node];
  if (isClause(found)) return `C${node + 1}`;
  const members = membersOf(tree, node).map((member) => `C${headClause(tree, member) + 1}`);
  return `${found.label ?? found.coordination} (${members.join(', ')})`;
}
