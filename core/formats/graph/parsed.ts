import type { Graph } from '../../graph/graph.ts';
import type { Analysis } from '../../text/item.ts';

/** A reader parses each graph to check it. The result lasts as long as its analysis object, and no longer. */
const parsed = new WeakMap<Analysis, Graph>();

export function remember(analysis: Analysis, graph: Graph): Graph {
  parsed.set(analysis, graph);
  return graph;
}

export function recall(analysis: Analysis): Graph | undefined {
  return parsed.get(analysis);
}
