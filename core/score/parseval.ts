/** RST-Parseval (Marcu 2000) and the stricter Parseval of Morey et al. (2017), over binarised clause trees. */
import { binarise, type BinaryNode } from '../hca/binary.ts';
import type { ClauseTree } from '../hca/tree.ts';
import type { LabelPair, Match } from './counts.ts';
import type { Metric } from './scorer.ts';

interface Labels {
  readonly nuclearity: string;
  readonly relation: string;
}

/** Nodes by their set of tokens. */
export interface Constituents {
  /** Every node that has a parent, with its role under that parent. */
  readonly children: Map<string, Labels>;
  /** Every inner node, with the relation between its two children. */
  readonly branches: Map<string, Labels>;
}

/** A set of tokens: the starts and ends of its ranges, in order. */
export type Edges = readonly number[];

/** The union of two sets that share no token. Where two ranges touch, both edges go. */
export function unionOf(a: Edges, b: Edges): Edges {
  const edges: number[] = [];
  for (let i = 0, j = 0; i < a.length || j < b.length;) {
    if (a[i] === b[j]) [i, j] = [i + 1, j + 1];
    else edges.push(j >= b.length || a[i] < b[j] ? a[i++] : b[j++]);
  }
  return edges;
}

/** The roles of a branch's left and right child. */
export function rolesUnder({ nuclearity, relation }: Labels): [Labels, Labels] {
  const nucleus = { nuclearity: 'nucleus', relation: nuclearity === 'nucleus-nucleus' ? relation : 'span' };
  const satellite = { nuclearity: 'satellite', relation };
  return [
    nuclearity === 'satellite-nucleus' ? satellite : nucleus,
    nuclearity === 'nucleus-satellite' ? satellite : nucleus,
  ];
}

/** `clauses` gives the tokens of each clause. */
export function constituentsOf(tree: ClauseTree, clauses: readonly Edges[]): Constituents {
  const found: Constituents = { children: new Map(), branches: new Map() };
  const visit = (node: BinaryNode, role?: Labels): Edges => {
    let edges: Edges;
    let own: Labels | undefined;
    if ('clause' in node) edges = clauses[node.clause];
    else {
      own = { nuclearity: node.nuclearity, relation: node.label ?? node.relation };
      const [left, right] = rolesUnder(own);
      edges = unionOf(visit(node.left, left), visit(node.right, right));
    }
    const key = edges.join();
    if (role) found.children.set(key, role);
    if (own) found.branches.set(key, own);
    return edges;
  };
  const roots = tree.nodes.length > 1 ? binarise(tree) : [];
  // In a partial tree, an unattached part is a node whose role is not known.
  for (const root of roots) visit(root, roots.length > 1 ? unattached : undefined);
  return found;
}

export const unattached: Labels = { nuclearity: 'unattached', relation: 'unattached' };

export const parsevalLevels = ['span', 'nuclearity', 'relation', 'full'] as const;

export const parsevalMetrics = (key: string, title: string): Metric[] =>
  parsevalLevels.map((level) => ({ key: `${key}.${level}`, title: `${title} ${level}`, single: true }));

/** One match for each of `parsevalLevels`. */
export function matchNodes(gold: ReadonlyMap<string, Labels>, predicted: ReadonlyMap<string, Labels>): Match[] {
  const correct = [0, 0, 0, 0];
  for (const [key, own] of gold) {
    const other = predicted.get(key);
    if (!other) continue;
    const [nuclearity, relation] = [own.nuclearity === other.nuclearity, own.relation === other.relation];
    correct[0]++;
    if (nuclearity) correct[1]++;
    if (relation) correct[2]++;
    if (nuclearity && relation) correct[3]++;
  }
  return correct.map((count) => ({ gold: gold.size, predicted: predicted.size, correct: count }));
}

/** The relations that the two sides give each node. */
export function pairRelations(gold: ReadonlyMap<string, Labels>, predicted: ReadonlyMap<string, Labels>): LabelPair[] {
  const pairs: LabelPair[] = [];
  for (const [key, { relation }] of gold) pairs.push([relation, predicted.get(key)?.relation]);
  for (const [key, { relation }] of predicted) if (!gold.has(key)) pairs.push([undefined, relation]);
  return pairs;
}
