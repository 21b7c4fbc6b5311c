import type { Graph, GraphNode } from '../../graph/graph.ts';
import { wordsOf } from '../../text/item.ts';

/** A token of a bilexical graph, as formats with a row for each token write it. */
export interface Row {
  readonly form: string;
  readonly node?: GraphNode;
  readonly top: boolean;
  /** Each head's token. */
  readonly heads: { readonly token: number; readonly label: string }[];
}

export const cell = (text: string | undefined): string => text?.replace(/[\t\r\n]+/g, ' ').trim() || '_';

/** Edges at a node that has no token are left out, after a call to `lose`. */
export function rowsOf(graph: Graph, lose: (what: string) => void): Row[] {
  const tokenOf = graph.nodes.map(({ anchors }) => anchors?.[0]);
  const nodeAt = new Map(tokenOf.map((token, node) => [token, node]));
  const rows = wordsOf(graph).map((word, token): Row => {
    const node = nodeAt.get(token) ?? -1;
    return { form: cell(word), node: graph.nodes[node], top: graph.tops.includes(node), heads: [] };
  });
  const placed = graph.edges.filter(({ source, target, label }) => {
    const [from, to] = [tokenOf[source], tokenOf[target]];
    return from !== undefined && to !== undefined && rows[to].heads.push({ token: from, label });
  });
  if (placed.length < graph.edges.length) lose('edges at nodes that are no token');
  return rows;
}
