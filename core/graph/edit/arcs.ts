/** Edits to a graph whose nodes are words. A word has a node once an arc or a top needs one. */
import { type Edit, refused } from '../../edit.ts';
import { wordsOf } from '../../text/item.ts';
import type { Graph } from '../graph.ts';
import { finished } from './draft.ts';

export const nodeOfToken = ({ nodes }: Graph, token: number): number =>
  nodes.findIndex(({ anchors }) => anchors?.[0] === token);

/** The graph with a node for the token, which is the focus. */
export function withToken(graph: Graph, token: number): Edit<Graph> {
  const found = nodeOfToken(graph, token);
  if (found >= 0) return { ok: true, tree: graph, focus: found };
  // A number would pass for the node that has it in the sentence's MRP record.
  const node = { id: `w${token + 1}`, label: wordsOf(graph)[token], anchors: [token] };
  return finished({ ...graph, nodes: [...graph.nodes, node] }, graph.nodes.length);
}

/** Those of some nodes that say nothing but their word. One with a lemma or a tag of its own is kept. */
function idle(graph: Graph, among: readonly number[]): number[] {
  const used = new Set([...graph.tops, ...graph.edges.flatMap(({ source, target }) => [source, target])]);
  const words = wordsOf(graph);
  return among.filter((node) => {
    const { label, anchors, properties } = graph.nodes[node];
    return !used.has(node) && !properties && label === words[anchors?.[0] ?? -1];
  });
}

export const arcBetween = ({ edges }: Graph, source: number, target: number): number =>
  edges.findIndex((edge) => edge.source === source && edge.target === target);

/** Draws an arc, or relabels the one that is there: the formats hold one arc from a word to another. */
export function setArc(graph: Graph, source: number, label: string, target: number): Edit<Graph> {
  if (source === target) return refused('An arc cannot lead from a word to itself');
  if (!/^[^\s|]+$/.test(label) || label === '_') return refused(`“${label}” cannot be a label`);
  const at = arcBetween(graph, source, target);
  const edges =
    at < 0 ? [...graph.edges, { source, target, label }] : graph.edges.with(at, { ...graph.edges[at], label });
  return finished({ ...graph, edges }, source);
}

export function deleteArc(graph: Graph, edge: number): Edit<Graph> {
  const { source, target } = graph.edges[edge];
  const changed = { ...graph, edges: graph.edges.toSpliced(edge, 1) };
  return finished(changed, source, idle(changed, [source, target]));
}

export function toggleTop(graph: Graph, node: number): Edit<Graph> {
  const tops = graph.tops.includes(node) ? graph.tops.filter((top) => top !== node) : [...graph.tops, node];
  const changed = { ...graph, tops };
  return finished(changed, node, idle(changed, [node]));
}
