/** Which nodes and edges of two graphs of one sentence are the same. */
import { commonPlaces } from './places.ts';
import { meaningOf, smatch, valueOf } from './smatch.ts';
import { type Graph, isBilexical } from '../graph/graph.ts';

/**
 * For each node of `predicted`, its node in `gold` or -1: by token in bilexical graphs, else by Smatch.
 * Undefined if bilexical graphs are not of the same text.
 */
export function mapNodes(gold: Graph, predicted: Graph): readonly number[] | undefined {
  if (!isBilexical(gold) || !isBilexical(predicted)) return smatch(gold, predicted).mapping;
  const places = commonPlaces({ ...gold, id: '', kind: 'sentence' }, { ...predicted, id: '', kind: 'sentence' });
  if (!places) return undefined;
  const [own, theirs] = [gold, predicted].map(({ nodes }, side) =>
    nodes.map(({ id, anchors }) => (anchors?.length ? places[side](anchors[0]) : id)),
  );
  const nodeAt = new Map(own.map((place, node) => [place, node]));
  return theirs.map((place) => nodeAt.get(place) ?? -1);
}

/** A key for each edge, equal in the two graphs where the edges say the same. `mapping` is for the predicted graph. */
export function edgeKeys(graph: Graph, mapping?: readonly number[], labelled = true): string[] {
  const end = (node: number): string => {
    if (graph.nodes[node].constant) return `"${valueOf(graph.nodes[node].label)}`;
    return mapping?.[node] === -1 ? `?${node}` : `${mapping?.[node] ?? node}`;
  };
  return graph.edges.map((edge) => {
    const { from, role, to } = meaningOf(graph, edge);
    return `${end(from)} ${labelled ? role : ''} ${end(to)}`;
  });
}
