/** An AMR is written as a tree from its top: each node has one edge that introduces it, and its others are re-entrancies. */
import { type Edge, edgesFrom, type Graph, invertRole } from './graph.ts';

/**
 * The same AMR with one introducing edge for each node, keeping those it has and inverting roles
 * only where it must. Undefined if some node is not connected to the top.
 */
export function nest(graph: Graph): Graph | undefined {
  if (graph.tops.length === 0) return undefined;
  const edges = [...graph.edges];
  const leaving = edgesFrom(graph);
  const reached = new Set<number>();
  const introducing = new Set<number>();
  const spread = (start: number): void => {
    const queue = [start];
    reached.add(start);
    for (const node of queue) {
      for (const at of leaving[node]) {
        const { target, reentrant } = edges[at];
        if (reentrant || reached.has(target)) continue;
        introducing.add(at);
        reached.add(target);
        queue.push(target);
      }
    }
  };
  spread(graph.tops[0]);
  while (reached.size < graph.nodes.length) {
    let at = edges.findIndex(({ source, target }) => reached.has(source) && !reached.has(target));
    if (at < 0) {
      at = edges.findIndex(({ source, target }) => reached.has(target) && !reached.has(source));
      if (at < 0 || graph.nodes[edges[at].target].constant) return undefined;
      const { source, target, label, anchors } = edges[at];
      edges[at] = { source: target, target: source, label: invertRole(label), anchors };
    }
    introducing.add(at);
    spread(edges[at].target);
  }
  const marked = edges.map(({ source, target, label, anchors, mention }, at): Edge => ({
    source,
    target,
    label,
    ...(!introducing.has(at) && { reentrant: true }),
    ...(anchors && { anchors }),
    ...(mention && !introducing.has(at) && { mention }),
  }));
  return { ...graph, edges: marked };
}

export interface Nesting {
  /** For each node, the edge that introduces it; -1 for the top. */
  readonly above: readonly number[];
  readonly parent: readonly number[];
  readonly children: readonly (readonly number[])[];
  /** The nodes in the order in which they are written. */
  readonly order: readonly number[];
}

/** The tree that the edges other than re-entrancies form. Any node that it misses starts a tree of its own. */
export function nestingOf(graph: Graph): Nesting {
  const leaving = edgesFrom(graph);
  const [above, parent] = [graph.nodes.map(() => -1), graph.nodes.map(() => -1)];
  const children = graph.nodes.map((): number[] => []);
  const order = new Set<number>();
  const visit = (node: number): void => {
    order.add(node);
    for (const at of leaving[node]) {
      const { target, reentrant } = graph.edges[at];
      if (reentrant || order.has(target)) continue;
      [above[target], parent[target]] = [at, node];
      children[node].push(target);
      visit(target);
    }
  };
  for (const node of [...graph.tops, ...graph.nodes.keys()]) if (!order.has(node)) visit(node);
  return { above, parent, children, order: [...order] };
}

/** A variable for a concept: its first letter, with a number if that is taken. */
export function freshVariable(concept: string, taken: ReadonlySet<string>): string {
  const letter = /^[a-z]/i.exec(concept)?.[0].toLowerCase() ?? 'x';
  let variable = letter;
  for (let number = 2; taken.has(variable); number++) variable = `${letter}${number}`;
  return variable;
}
