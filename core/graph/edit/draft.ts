/** A graph in the making. It may be empty, or in several pieces, each nested from a root of its own. */
import { type Edit, refused } from '../../edit.ts';
import type { Item } from '../../text/item.ts';
import { edgesAt, type Graph, type GraphNode, kindOf, otherEnd } from '../graph.ts';
import { nest } from '../nest.ts';
import { faultOfGraph } from '../task.ts';

export function blankGraph(framework: string, { text, tokens }: Pick<Item, 'text' | 'tokens'>): Graph {
  return { framework, text, tokens, nodes: [], edges: [], tops: [] };
}

/** A node for each connected piece: the top, and then for each other piece a node that no edge introduces. */
export function rootsOf(graph: Graph): number[] {
  const touching = edgesAt(graph);
  const introduced = new Set(graph.edges.flatMap(({ target, reentrant }) => (reentrant ? [] : target)));
  const all = [...graph.nodes.keys()].filter((node) => !graph.nodes[node].constant);
  const seen = new Set<number>();
  const roots: number[] = [];
  for (const root of [...graph.tops, ...all.filter((node) => !introduced.has(node)), ...all]) {
    if (seen.has(root)) continue;
    roots.push(root);
    const piece = new Set([root]);
    for (const node of piece) {
      seen.add(node);
      for (const at of touching[node]) piece.add(otherEnd(graph.edges[at], node));
    }
  }
  return roots;
}

/** Nests every piece, by hanging them all from one node for the while. */
function nestPieces(graph: Graph): Graph {
  const source = graph.nodes.length;
  const hangers = rootsOf(graph).map((target) => ({ source, target, label: '' }));
  const nodes = [...graph.nodes, { id: '', label: '' }];
  const { edges } = nest({ ...graph, nodes, edges: [...graph.edges, ...hangers], tops: [source] })!;
  return { ...graph, edges: edges.slice(0, graph.edges.length) };
}

/** The graph without some nodes and their edges, and where each other node now is. */
export function without(graph: Graph, gone: ReadonlySet<number>): { graph: Graph; places: number[] } {
  const nodes: GraphNode[] = [];
  const places = graph.nodes.map((node, at) => (gone.has(at) ? -1 : nodes.push(node) - 1));
  const edges = graph.edges
    .filter(({ source, target }) => !gone.has(source) && !gone.has(target))
    .map((edge) => ({ ...edge, source: places[edge.source], target: places[edge.target] }));
  const tops = graph.tops.filter((top) => !gone.has(top)).map((top) => places[top]);
  return { graph: { ...graph, nodes, edges, tops }, places };
}

/** The end of every edit. An AMR loses the constants that hang from nothing, and has a top if it has a node. */
export function finished(changed: Graph, focus: number, gone: readonly number[] = []): Edit<Graph> {
  const removed = new Set(gone);
  const held = new Set(changed.edges.flatMap(({ source, target }) => (removed.has(source) ? [] : target)));
  changed.nodes.forEach(({ constant }, at) => constant && !held.has(at) && removed.add(at));
  const { graph, places } = without(changed, removed);
  const fault = faultOfGraph(graph);
  if (fault) return refused(`That cannot be done: ${fault}`);
  const tops = graph.tops.length > 0 ? graph.tops : rootsOf(graph).slice(0, 1);
  return {
    ok: true,
    tree: kindOf(graph) === 'amr' ? nestPieces({ ...graph, tops }) : graph,
    focus: places[focus] ?? -1,
  };
}

/** Makes a second edit on the result of a first. */
export function andThen(edit: Edit<Graph>, next: (graph: Graph, focus: number) => Edit<Graph>): Edit<Graph> {
  return edit.ok ? next(edit.tree, edit.focus) : edit;
}
