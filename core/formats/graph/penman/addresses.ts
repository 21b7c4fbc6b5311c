/**
 * Alignments in the `::alignments` comment, which names nodes by their path from the top.
 *
 *     JAMR   0-2|0.1+0.1.0    tokens 0 and 1; children count from 0, without re-entrancies
 *     ISI    3-1.2  4-1.2.r   token 3 to a node, token 4 to the role above it; children count from 1
 */
import { type Edge, edgesFrom, type Graph } from '../../../graph/graph.ts';
import { indicesOf, unite } from '../../../text/span.ts';

export type Notation = 'jamr' | 'isi';

export function notationOf(alignments: string): Notation {
  return alignments.includes('|') ? 'jamr' : 'isi';
}

/** The node at each address, and the edge that leads there. */
export function addressesOf(graph: Graph, notation: Notation): Map<string, { node: number; edge?: number }> {
  const first = notation === 'jamr' ? 0 : 1;
  const leaving = edgesFrom(graph);
  const addresses = new Map<string, { node: number; edge?: number }>([[`${first}`, { node: graph.tops[0] }]]);
  for (const [address, { node, edge }] of addresses) {
    if (edge !== undefined && graph.edges[edge].reentrant) continue;
    leaving[node]
      .filter((at) => notation === 'isi' || !graph.edges[at].reentrant)
      .forEach((at, child) => addresses.set(`${address}.${child + first}`, { node: graph.edges[at].target, edge: at }));
  }
  return addresses;
}

/** Pieces that name no node or no token are left out, and given to `refuse`. */
export function applyAlignments(graph: Graph, alignments: string, refuse: (piece: string) => void): Graph {
  const addresses = addressesOf(graph, notationOf(alignments));
  const [nodes, edges] = [[...graph.nodes], [...graph.edges]];
  for (const piece of alignments.split(/\s+/).filter(Boolean)) {
    const [, start, end = +start + 1, paths = ''] = /^\*?(\d+)-(?:(\d+)\|)?(.+)$/.exec(piece) ?? [];
    for (const path of paths.split('+')) {
      const place = addresses.get(path.replace(/\.r$/, ''));
      if (!place || +end > graph.tokens.length || +start >= +end) {
        refuse(piece);
        continue;
      }
      const { node, edge } = place;
      const added = (old: readonly number[] = []): number[] => [...old, ...indicesOf([[+start, +end]])];
      if (edge !== undefined && (path.endsWith('.r') || edges[edge].reentrant)) {
        const key = path.endsWith('.r') ? 'anchors' : 'mention';
        edges[edge] = { ...edges[edge], [key]: added(edges[edge][key]) } satisfies Edge;
      } else nodes[node] = { ...nodes[node], anchors: added(nodes[node].anchors) };
    }
  }
  return { ...graph, nodes, edges };
}

export function formatAlignments(graph: Graph, notation: Notation): string {
  const addresses = [...addressesOf(graph, notation)];
  if (notation === 'jamr') {
    const bySpan = new Map<string, string[]>();
    for (const [address, { node }] of addresses) {
      for (const span of unite((graph.nodes[node].anchors ?? []).map((token) => [token, token + 1]))) {
        bySpan.set(span.join('-'), [...(bySpan.get(span.join('-')) ?? []), address]);
      }
    }
    return [...bySpan].map(([span, paths]) => `${span}|${paths.join('+')}`).join(' ');
  }
  const pieces = addresses.flatMap(([address, { node, edge }]) => {
    const { anchors: role = [], mention, reentrant }: Partial<Edge> = edge === undefined ? {} : graph.edges[edge];
    const own = (reentrant ? mention : graph.nodes[node].anchors) ?? [];
    return [...own.map((token) => `${token}-${address}`), ...role.map((token) => `${token}-${address}.r`)];
  });
  return pieces.sort((a, b) => parseInt(a, 10) - parseInt(b, 10)).join(' ');
}
