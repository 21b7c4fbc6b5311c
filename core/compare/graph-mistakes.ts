/** The mistakes of a graph: what the graph view marks, with a wrong and a missed edge between two nodes as one label. */
import { differenceOf } from '../draw/graph/picture.ts';
import { type Edge, type Graph, isBilexical, tripleOf } from '../graph/graph.ts';
import type { Judgement, Mistake, Reading } from './mistakes.ts';

const topArc = { label: 'TOP', distance: 0 };

function nodeReading(graph: Graph, node: number): Reading {
  const { label, anchors } = graph.nodes[node];
  const span = anchors && graph.tokens[anchors[0]];
  return { text: span && isBilexical(graph) ? graph.text.slice(...span) : label, span };
}

function edgeReading(graph: Graph, edge: Edge, inTokens: boolean): Reading & { ends: string } {
  const { from, role, to } = tripleOf(graph, edge);
  const [head, dependent] = [from, to].map((node) => graph.nodes[node].anchors?.[0]);
  const distance = inTokens && head !== undefined && dependent !== undefined ? Math.abs(head - dependent) : undefined;
  return {
    ...nodeReading(graph, to),
    arc: { label: role, distance, head: nodeReading(graph, from) },
    ends: `${from} ${to}`,
  };
}

export function graphMistakes(gold: Graph, predicted: Graph): Judgement {
  const inTokens = isBilexical(gold);
  const goldArcs = [
    ...gold.edges.map((edge) => edgeReading(gold, edge, inTokens).arc!),
    ...gold.tops.map(() => topArc),
  ];
  const picture = differenceOf(predicted, gold);
  if (!picture) return { mistakes: [], goldArcs };
  const both: Graph = { ...predicted, nodes: picture.nodes };
  const mistakes: Mistake[] = [];

  // In a graph over tokens the nodes are given, and only edges are scored.
  for (const [node, { mark, expected, constant, label }] of inTokens ? [] : picture.nodes.entries()) {
    const own = { ...nodeReading(both, node), value: label };
    if (constant) continue;
    if (mark === 'wrong') mistakes.push({ kind: 'wrong node', predicted: own });
    else if (mark) mistakes.push({ kind: 'missed node', gold: own });
    else if (expected)
      mistakes.push({ kind: 'wrong concept', gold: { text: expected, value: expected }, predicted: own });
  }

  const [wrong, missed] = (['wrong', 'missed'] as const).map((mark) => [
    ...picture.edges.filter((edge) => edge.mark === mark).map((edge) => edgeReading(both, edge, inTokens)),
    ...picture.tops
      .filter((top) => top.mark === mark)
      .map(({ node }) => ({ ...nodeReading(both, node), arc: topArc, ends: `${node}` })),
  ]);
  for (const own of wrong) {
    const partner = missed.findIndex(({ ends }) => ends === own.ends);
    if (partner < 0) mistakes.push({ kind: 'wrong arc', predicted: own });
    else mistakes.push({ kind: 'wrong label', gold: missed.splice(partner, 1)[0], predicted: own });
  }
  for (const own of missed) mistakes.push({ kind: 'missed arc', gold: own });
  return { mistakes, goldArcs };
}
