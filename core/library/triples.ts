/** A graph's edges as the Python library penman has them. */
import type { Refusal } from '../edit.ts';
import { type Graph, tripleOf } from '../graph/graph.ts';

/** Such as `['s', ':ARG0', 'b']`. The source is a variable; the target is one too, or a concept, or a constant. */
export type Triple = readonly [source: string, role: string, target: string];

export const instanceRole = ':instance';

/** An inverse role is turned round. */
export function tripleAt(graph: Graph, edge: number): Triple {
  const { from, role, to } = tripleOf(graph, graph.edges[edge]);
  const target = graph.nodes[to];
  return [graph.nodes[from].id, `:${role}`, target.constant ? target.label : target.id];
}

/** A new graph and the variable of the node that the edit was about, if one is left; or a refusal. */
export type GraphEdit = { readonly ok: true; readonly tree: Graph; readonly focus?: string } | Refusal;
