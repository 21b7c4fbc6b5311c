/** Which clause each node of a graph belongs to. */
import { type ClauseTree, clauseOfTokens, clausesOf } from '../hca/tree.ts';
import { alignTokens } from '../text/align.ts';
import { type Item, wordsOf } from '../text/item.ts';
import type { Span } from '../text/span.ts';
import { alignNodes } from './align/aligner.ts';
import { edgesAt, type Graph, isInverse, kindOf, otherEnd, tripleOf } from './graph.ts';
import { nestingOf } from './nest.ts';

/** A sentence with its clause tree. */
export interface Clauses {
  readonly item: Item;
  readonly tree: ClauseTree;
}

export interface Placement {
  /** For each token of the graph, the item's tokens and their clause. */
  readonly spans: readonly (Span | null)[];
  readonly owners: readonly number[];
  /** For each node, its token in the graph's text (or -1) and its clause. */
  readonly tokens: readonly number[];
  readonly clauses: readonly number[];
  /** Whether a node is a connective, such as `contrast-01`, whose arguments lie in different clauses. */
  readonly joins: readonly boolean[];
}

const connective =
  /^(?:and|or|consecutive|multi-sentence|(?:contrast|cause|infer|resemble)-01|(?:have-(?:condition|concession|concessive-condition|purpose|manner|reason|cause|result|temporal)|instead-of|be-temporally-at|but|contrast|resemble|unexpected-co-occurrence)-91)$/;
export const isConnective = (concept: string): boolean => connective.test(concept);
export const isArgument = (role: string): boolean => /^(?:ARG|op|snt)\d+$/i.test(role);

/** An abstract node goes with a node beneath it: its name if it has one, else by preference one in its parent's clause. */
function inheritInAmr(graph: Graph, clauses: number[]): void {
  const { order, parent, above, children } = nestingOf(graph);
  for (const node of order.toReversed()) {
    if (clauses[node] >= 0) continue;
    const below = children[node].filter((child) => clauses[child] >= 0);
    const role = (child: number): string => graph.edges[above[child]].label;
    const defining = below.find((child) => role(child) === 'name') ?? below.find((child) => isInverse(role(child)));
    if (below.length === 0) continue;
    const named =
      defining !== undefined && (role(defining) === 'name' || /^(?:person|thing)$/.test(graph.nodes[node].label));
    const agreeing = below.find((child) => clauses[child] === clauses[parent[node]]);
    clauses[node] = clauses[named ? defining : (agreeing ?? below[0])];
  }
  for (const node of order) {
    const follows = graph.nodes[node].constant && graph.nodes[parent[node]]?.home !== undefined;
    if (clauses[node] < 0 || follows) clauses[node] = clauses[parent[node]] ?? 0;
  }
}

/** A node without a token, such as an empty node or an inner node of UCCA, goes with its nearest neighbour. */
function inheritFromNeighbours(graph: Graph, clauses: number[]): void {
  const touching = edgesAt(graph);
  const queue = [...clauses.keys()].filter((node) => clauses[node] >= 0);
  for (const node of queue) {
    for (const at of touching[node]) {
      const next = otherEnd(graph.edges[at], node);
      if (clauses[next] < 0) [clauses[next], queue[queue.length]] = [clauses[node], next];
    }
  }
  clauses.forEach((clause, node) => (clauses[node] = Math.max(0, clause)));
}

function joinsOf(graph: Graph, clauses: readonly number[]): boolean[] {
  const reached = graph.nodes.map(() => new Set<number>());
  const isCandidate = (node: number): boolean =>
    isConnective(graph.nodes[node].label) && graph.nodes[node].home === undefined;
  for (const edge of kindOf(graph) === 'amr' ? graph.edges : []) {
    const { from, role, to } = tripleOf(graph, edge);
    if (isArgument(role) && isCandidate(from)) reached[from].add(to);
  }
  // A connective among the arguments counts for the clauses of its own arguments.
  const clausesAt = (node: number, seen: Set<number>): number[] =>
    seen.has(node)
      ? []
      : reached[node].size === 0
        ? [clauses[node]]
        : [...reached[node]].flatMap((next) => clausesAt(next, seen.add(node)));
  return reached.map((own, node) => own.size > 0 && new Set(clausesAt(node, new Set())).size > 1);
}

/** Undefined if the graph is of another text than the clause tree. */
export function placeGraph(graph: Graph, { item, tree }: Clauses): Placement | undefined {
  const alignment = alignTokens(wordsOf(graph), wordsOf(item));
  if (!alignment.ok || graph.tokens.length === 0) return undefined;
  const clauseOf = clauseOfTokens(tree);
  let last = 0;
  const owners = alignment.tokens.map((span) => (last = span ? clauseOf[span[0]] : last));
  const amr = kindOf(graph) === 'amr';
  const tokens = amr ? alignNodes(graph, owners) : graph.nodes.map(({ anchors }) => anchors?.[0] ?? -1);
  const clauses = graph.nodes.map(({ home }, node) => owners[home ?? tokens[node]] ?? -1);
  if (clausesOf(tree).length === 1) clauses.fill(0);
  (amr ? inheritInAmr : inheritFromNeighbours)(graph, clauses);
  return { spans: alignment.tokens, owners, tokens, clauses, joins: joinsOf(graph, clauses) };
}

/** Whether an edge runs between two clauses, or between a clause and a connective that joins it to another. */
export function isInterClause(graph: Graph, { clauses, joins }: Placement, edge: number): boolean {
  const { source, target } = graph.edges[edge];
  return !graph.nodes[target].constant && (clauses[source] !== clauses[target] || joins[source] || joins[target]);
}

/**
 * The graph with a node, its name and its constants moved to a clause; or, without one, left to the
 * aligner again. Undefined if the graph's text has no token of that clause.
 */
export function moveNode(
  graph: Graph,
  { owners }: Placement,
  node: number,
  clause: number | undefined,
): Graph | undefined {
  const own = [...owners.keys()].filter((token) => owners[token] === clause);
  if (clause !== undefined && own.length === 0) return undefined;
  // The middle token is the likeliest to stay in the clause when its boundaries move.
  const home = own.at(own.length >> 1);
  const names = graph.edges.filter((edge) => edge.source === node && edge.label === 'name').map(({ target }) => target);
  const moved = (at: number): boolean => (at === node || names.includes(at)) && !graph.nodes[at].constant;
  return { ...graph, nodes: graph.nodes.map((old, at) => (moved(at) ? { ...old, home } : old)) };
}
