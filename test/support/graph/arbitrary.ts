import fc from 'fast-check';
import type { Graph } from '../../../core/graph/graph.ts';
import { nest } from '../../../core/graph/nest.ts';
import { seededRandom } from '../../../core/score/random.ts';

const role = fc.constantFrom('ARG0', 'ARG1', 'time');

/** Connected graphs over few labels, so that many nodes look alike. */
export const arbitraryAmr = (maxLength: number) =>
  fc
    .tuple(
      fc.array(fc.tuple(fc.constantFrom('cat', 'see-01', 'thing'), fc.nat(), role), { minLength: 1, maxLength }),
      fc.array(fc.tuple(fc.nat(), fc.nat(), role), { maxLength: 3 }),
    )
    .map(([nodes, extra]): Graph => {
      const edges = [
        ...nodes.slice(1).map(([, parent, label], at) => ({ source: parent % (at + 1), target: at + 1, label })),
        ...extra.map(([from, to, label]) => ({
          source: from % nodes.length,
          target: to % nodes.length,
          label,
          reentrant: true,
        })),
      ];
      return nest({
        framework: 'amr',
        text: '',
        tokens: [],
        nodes: nodes.map(([label], at) => ({ id: `v${at}`, label })),
        edges,
        tops: [0],
      })!;
    });

/** The same graph with its nodes and edges in another order. */
export function shuffled(graph: Graph, seed: number): Graph {
  const random = seededRandom(seed);
  const shuffle = <T>(values: readonly T[]) =>
    values
      .map((value) => ({ value, key: random() }))
      .sort((a, b) => a.key - b.key)
      .map(({ value }) => value);
  const order = shuffle([...graph.nodes.keys()]);
  const edges = graph.edges.map((edge) => ({
    ...edge,
    source: order.indexOf(edge.source),
    target: order.indexOf(edge.target),
  }));
  return {
    ...graph,
    nodes: order.map((node) => graph.nodes[node]),
    edges: shuffle(edges),
    tops: [order.indexOf(graph.tops[0])],
  };
}
