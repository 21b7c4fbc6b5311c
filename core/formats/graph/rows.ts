import type { Graph, GraphNode } from '../../graph/graph.ts';
import { wordsOf } from '../../text/item.ts';
import type { Lose } from '../format.ts';

/** A token of a bilexical graph, as formats with a row for each token write it. */
export interface Row {
  readonly form: string;
  readonly node?: GraphNode;
  readonly top: boolean;
  /** Each head's token. */
  readonly heads: { readonly token: number; readonly label: string }[];
}

export const cell = (text: string | undefined): string => text?.replace(/[\t\r\n]+/g, ' ').trim() || '_';

/** Names the graphs that are not `written`. A layer's graph stands for the imported ones of its framework. */
export function loseOtherGraphs<Named extends { graph: Graph; analysis?: unknown }>(
  graphs: readonly Named[],
  written: Named,
  lose: Lose,
): void {
  const others = graphs.filter(
    (found) => found !== written && (written.analysis || found.graph.framework !== written.graph.framework),
  );
  const frameworks = others.map(({ graph }) => graph.framework);
  if (others.length > 0) lose('several graphs of a sentence, so these are left out', frameworks);
}

export function loseRepairs({ nodes, declined }: Graph, lose: Lose): void {
  if (declined?.length || nodes.some(({ home }) => home !== undefined)) lose('moved nodes and rejected repairs');
}

export function loseProperties({ nodes }: Graph, kept: readonly string[], lose: Lose): void {
  const names = nodes.flatMap(({ properties = {} }) => Object.keys(properties).filter((name) => !kept.includes(name)));
  if (names.length > 0) lose('these properties of nodes', names);
}

/** Edges at a node that has no token are left out, after a call to `lose`. */
export function rowsOf(graph: Graph, lose: Lose): Row[] {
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
