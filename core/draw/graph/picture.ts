/**
 * What a drawing of a graph shows: its nodes by clause and, beside a reference graph, the differences.
 * The graph's own nodes and edges keep their indices; those that only the reference has follow them.
 */
import type { Edge, Graph, GraphNode } from '../../graph/graph.ts';
import { edgeKeys, mapNodes } from '../../score/matching.ts';
import { type Clauses, placeGraph, type Placement } from '../../graph/placement.ts';
import { valueOf } from '../../score/smatch.ts';
import type { EdgeStyle } from '../connector.ts';

/** As in Figure 9 of Fan et al. (2023): what the graph has wrongly, and what it has missed. */
export type Mark = 'wrong' | 'missed';

export interface PictureNode extends GraphNode {
  readonly clause?: number;
  /** A connective between clauses, which stands outside their boxes. */
  readonly joins?: boolean;
  readonly mark?: Mark;
  /** The reference's concept, where it has another. */
  readonly expected?: string;
}

export interface PictureEdge extends Edge {
  readonly mark?: Mark;
}

export interface Picture extends Pick<Graph, 'framework' | 'text' | 'tokens'> {
  readonly nodes: readonly PictureNode[];
  readonly edges: readonly PictureEdge[];
  readonly tops: readonly { readonly node: number; readonly mark?: Mark }[];
  /** Each token's clause. */
  readonly owners?: readonly number[];
  /** What the marks set the graph against; by default a reference graph. */
  readonly against?: 'reference' | 'repair';
}

export function pictureOf(graph: Graph, placement?: Placement): Picture {
  const nodes = graph.nodes.map((node, at) => ({
    ...node,
    clause: placement?.clauses[at],
    joins: placement?.joins[at],
  }));
  return { ...graph, nodes, tops: graph.tops.map((node) => ({ node })), owners: placement?.owners };
}

/** Undefined if the two are of different texts. */
export function differenceOf(graph: Graph, reference: Graph, clauses?: Clauses): Picture | undefined {
  const mapping = mapNodes(reference, graph);
  if (!mapping) return undefined;
  const [own, theirs] = [graph, reference].map((one) => pictureOf(one, clauses && placeGraph(one, clauses)));
  const [ownKeys, theirKeys] = [edgeKeys(graph, mapping), edgeKeys(reference)];
  const [has, wanted] = [new Set(ownKeys), new Set(theirKeys)];
  const nodes = own.nodes.map((node, at): PictureNode => {
    const partner = reference.nodes[mapping[at]];
    if (!partner) return node.constant ? node : { ...node, mark: 'wrong' };
    return valueOf(partner.label) === valueOf(node.label) ? node : { ...node, expected: partner.label };
  });
  const places = new Map(mapping.map((partner, at) => [partner, at]));
  const place = (node: number): number => {
    if (!places.has(node)) {
      const start = reference.tokens[reference.nodes[node].anchors?.[0] ?? -1]?.[0];
      const token = reference.text === graph.text ? graph.tokens.findIndex(([own]) => own === start) : -1;
      places.set(
        node,
        nodes.push({ ...theirs.nodes[node], anchors: token < 0 ? undefined : [token], mark: 'missed' }) - 1,
      );
    }
    return places.get(node)!;
  };
  const edges: PictureEdge[] = [
    ...graph.edges.map((edge, at): PictureEdge => (wanted.has(ownKeys[at]) ? edge : { ...edge, mark: 'wrong' })),
    ...reference.edges.flatMap((edge, at): PictureEdge[] =>
      has.has(theirKeys[at])
        ? []
        : [{ ...edge, source: place(edge.source), target: place(edge.target), mark: 'missed' }],
    ),
  ];
  const theirTops = reference.tops.map(place);
  const tops: Picture['tops'] = [
    ...graph.tops.map((node) => (theirTops.includes(node) ? { node } : { node, mark: 'wrong' as const })),
    ...theirTops.filter((node) => !graph.tops.includes(node)).map((node) => ({ node, mark: 'missed' as const })),
  ];
  return { ...own, nodes, edges, tops };
}

export function showsDifference({ nodes, edges, tops }: Picture): boolean {
  return [nodes, edges, tops].flat().some(({ mark }) => mark) || nodes.some(({ expected }) => expected);
}

export function isBetweenClauses({ nodes }: Picture, { source, target }: Edge): boolean {
  return nodes[source].clause !== nodes[target].clause || !!nodes[source].joins || !!nodes[target].joins;
}

export function styleOf(mark: Mark | undefined, emphasised = false): EdgeStyle {
  if (mark) return { paint: 'danger', dotted: mark === 'missed', bold: true };
  return emphasised ? { paint: 'ink', bold: true } : {};
}
