/**
 * One type for AMR and semantic dependency graphs. A graph brings its own text and tokens, since the
 * files that hold graphs rarely tokenise as the clause tree does.
 *
 *     (s / sing-01~e.1 :polarity - :ARG0 (b / bird :ARG0-of s))
 *
 *     nodes  0 { id: 's', label: 'sing-01', anchors: [1] }   1 { id: '', label: '-', constant: true }   2 { id: 'b', … }
 *     edges  0 polarity 1;   0 ARG0 2;   2 ARG0-of 0, reentrant
 */
import type { Span } from '../text/span.ts';

export interface GraphNode {
  /** An AMR variable or a row's number; empty for a constant. */
  readonly id: string;
  /** A concept, a lemma, or a constant as written, with its quotes. */
  readonly label: string;
  readonly constant?: boolean;
  /** The tokens that the source aligns the node to. */
  readonly anchors?: readonly number[];
  /** A token of the clause to which a person has moved the node. A token outlasts changes to the clause tree. */
  readonly home?: number;
  /** Such as `pos` and `frame`. */
  readonly properties?: Readonly<Record<string, string>>;
}

/** As written: an AMR edge may be an inverse role. `tripleOf` gives what it means. */
export interface Edge {
  readonly source: number;
  readonly target: number;
  readonly label: string;
  /** In AMR, mentions a node that is written out elsewhere. */
  readonly reentrant?: boolean;
  /** The tokens aligned to the role, and to a re-entrant mention. */
  readonly anchors?: readonly number[];
  readonly mention?: readonly number[];
}

export interface Graph {
  /** `amr`, `umr`, `dm`, `pas`, `psd`, `ud`, `semeval`, or what an MRP file calls it. */
  readonly framework: string;
  readonly text: string;
  readonly tokens: readonly Span[];
  readonly nodes: readonly GraphNode[];
  readonly edges: readonly Edge[];
  readonly tops: readonly number[];
  /** The comment lines above the graph in a PENMAN file. */
  readonly comments?: readonly string[];
  /** The repairs that a person has rejected, such as `Condition:0-4`: see repair/declined.ts. */
  readonly declined?: readonly string[];
}

export const graphKinds = ['amr', 'sdg'] as const;
export type GraphKind = (typeof graphKinds)[number];

export const graphLimits = { nodes: 3_000, edges: 10_000 } as const;

/** UMR is of the AMR kind: it is drawn, edited and scored alike, and a layer holds one or the other for a sentence. */
export function kindOf({ framework }: Pick<Graph, 'framework'>): GraphKind {
  return framework === 'amr' || framework === 'umr' ? 'amr' : 'sdg';
}

/** Whether every node is one token, so that the graph can be drawn as arcs. */
export function isBilexical({ framework }: Pick<Graph, 'framework'>): boolean {
  return !['amr', 'umr', 'eds', 'ucca', 'ptg', 'drg'].includes(framework);
}

export interface Triple {
  readonly from: number;
  readonly role: string;
  readonly to: number;
}

/** Roles that end in `-of` without being inverses. */
const notInverse = /^(?:consist|prep-on-behalf|prep-out)-of$/i;

export function isInverse(role: string): boolean {
  return /-of$/i.test(role) && !notInverse.test(role);
}

export function invertRole(role: string): string {
  return isInverse(role) ? role.slice(0, -3) : `${role}-of`;
}

/** An edge with an inverse role turned round. */
export function tripleOf(graph: Graph, { source, target, label }: Edge): Triple {
  return kindOf(graph) === 'amr' && isInverse(label) && !graph.nodes[target].constant
    ? { from: target, role: label.slice(0, -3), to: source }
    : { from: source, role: label, to: target };
}

/** For each node, the edges that leave it as written. */
export function edgesFrom(graph: Pick<Graph, 'nodes' | 'edges'>): number[][] {
  const lists = graph.nodes.map((): number[] => []);
  graph.edges.forEach(({ source }, at) => lists[source].push(at));
  return lists;
}

/** For each node, the edges that touch it. */
export function edgesAt(graph: Pick<Graph, 'nodes' | 'edges'>): number[][] {
  const lists = edgesFrom(graph);
  graph.edges.forEach(({ source, target }, at) => source !== target && lists[target].push(at));
  return lists;
}

export function otherEnd({ source, target }: Edge, node: number): number {
  return source === node ? target : source;
}

export function unquoted(label: string): string {
  return label[0] === '"' && /^".*"$/s.test(label) ? label.slice(1, -1).replace(/\\(.)/gs, '$1') : label;
}
