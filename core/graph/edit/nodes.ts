/** Edits to a graph whose nodes are concepts, such as an AMR. An edit that only adds keeps every index. */
import { type Edit, refused } from '../../edit.ts';
import { type Edge, type Graph, type GraphNode, invertRole, kindOf, tripleOf } from '../graph.ts';
import { freshVariable, nestingOf } from '../nest.ts';
import { andThen, finished } from './draft.ts';

export const isSymbol = (text: string): boolean => /^[^\s()"~/:#][^\s()"~/:]*$/.test(text);
const notSymbol = (text: string): Edit<Graph> =>
  refused(`“${text}” cannot be written in a graph: leave out spaces and ( ) " ~ / :`);

export const nameOf = ({ id, label }: GraphNode): string => (id ? `${id} / ${label}` : label);

/** `i` is kept for the pronoun, so that a line can always name it by typing it. */
export function variableFor({ nodes }: Graph, concept: string): string {
  const taken = new Set(nodes.map(({ id, label, constant }) => (constant ? label : id)));
  return freshVariable(concept, concept === 'i' ? taken : taken.add('i'));
}

function withNode(graph: Graph, node: number, change: Partial<GraphNode>): Graph {
  return { ...graph, nodes: graph.nodes.with(node, { ...graph.nodes[node], ...change }) };
}

/** A node that is joined to nothing yet. The first is the top. */
export function addNode(graph: Graph, label: string, anchors?: readonly number[]): Edit<Graph> {
  if (!isSymbol(label)) return notSymbol(label);
  const node = { id: variableFor(graph, label), label, ...(anchors?.length && { anchors }) };
  const tops = graph.nodes.length > 0 ? graph.tops : [0];
  return finished({ ...graph, nodes: [...graph.nodes, node], tops }, graph.nodes.length);
}

export function renameNode(graph: Graph, node: number, label: string): Edit<Graph> {
  return isSymbol(label) ? finished(withNode(graph, node, { label }), node) : notSymbol(label);
}

/** With no tokens, the aligner decides again. */
export function alignNode(graph: Graph, node: number, tokens: readonly number[]): Edit<Graph> {
  return finished(withNode(graph, node, { anchors: tokens.length > 0 ? tokens : undefined, home: undefined }), node);
}

/** In an AMR the roles on the way down to it are inverted, so the rest is written as before. */
export function setTop(graph: Graph, node: number): Edit<Graph> {
  const { above, parent } = nestingOf(graph);
  const edges = [...graph.edges];
  for (let lower = node; kindOf(graph) === 'amr' && above[lower] >= 0; lower = parent[lower]) {
    const edge = edges[above[lower]];
    edges[above[lower]] = { ...edge, source: edge.target, target: edge.source, label: invertRole(edge.label) };
  }
  return finished({ ...graph, edges, tops: [node] }, node);
}

/** The name nodes that nothing but these edges uses. */
function namesOnlyAt({ edges }: Graph, going: (edge: Edge) => boolean): number[] {
  const names = edges.filter((edge) => edge.label === 'name' && going(edge)).map(({ target }) => target);
  return names.filter((name) => edges.every((edge) => edge.target !== name || going(edge)));
}

/** Its constants and its name go with it. What hung from it stays, to be joined again. */
export function deleteNode(graph: Graph, node: number): Edit<Graph> {
  const names = namesOnlyAt(graph, ({ source }) => source === node);
  return finished(graph, nestingOf(graph).parent[node], [node, ...names]);
}

/** Deletes a node and all that is written under it, but for what the rest of the graph mentions. */
export function deleteBranch(graph: Graph, node: number): Edit<Graph> {
  const { parent, children } = nestingOf(graph);
  const under = (start: number): number[] => [start, ...children[start].flatMap(under)];
  const branch = new Set(under(node));
  const mentioned = graph.edges.filter(({ source, target }) => !branch.has(source) && target !== node);
  const kept = new Set(mentioned.flatMap(({ target }) => (branch.has(target) ? under(target) : [])));
  const gone = [...branch].filter((own) => !kept.has(own));
  return finished(graph, parent[node], gone);
}

/** Puts an edge at an index, which may be the next free one. */
function putEdge(graph: Graph, at: number, edge: Edge): Edit<Graph> {
  if (!isSymbol(edge.label)) return notSymbol(edge.label);
  if (edge.source === edge.target) return refused('An edge cannot lead from a node to itself');
  const meaning = (own: Edge): string => {
    const { from, role, to } = tripleOf(graph, own);
    return JSON.stringify([from, role, graph.nodes[to].constant ? graph.nodes[to].label : to]);
  };
  const meant = meaning(edge);
  if (graph.edges.some((other, index) => index !== at && meaning(other) === meant)) {
    return refused(`${nameOf(graph.nodes[edge.source])} has that :${edge.label} already`);
  }
  return finished({ ...graph, edges: graph.edges.toSpliced(at, 1, edge) }, edge.source);
}

/** To a node that is in the graph already, this is a re-entrancy. */
export function addEdge(graph: Graph, source: number, label: string, target: number): Edit<Graph> {
  const mention = kindOf(graph) === 'amr' && { reentrant: true };
  return putEdge(graph, graph.edges.length, { source, target, label, ...mention });
}

/** `value` is as PENMAN writes it, with its quotes. */
export function addConstant(
  graph: Graph,
  source: number,
  label: string,
  value: string,
  anchors?: readonly number[],
): Edit<Graph> {
  if (kindOf(graph) !== 'amr') return refused(`A graph of ${graph.framework.toUpperCase()} has no constants`);
  const nodes = [...graph.nodes, { id: '', label: value, constant: true, ...(anchors?.length && { anchors }) }];
  return putEdge({ ...graph, nodes }, graph.edges.length, { source, target: graph.nodes.length, label });
}

export function relabelEdge(graph: Graph, edge: number, label: string): Edit<Graph> {
  return putEdge(graph, edge, { ...graph.edges[edge], label });
}

/** Hangs an edge, with all that is under it, from another node. */
export function moveEdge(graph: Graph, edge: number, source: number, label = graph.edges[edge].label): Edit<Graph> {
  const { target } = graph.edges[edge];
  const { above, parent } = nestingOf(graph);
  for (let node = source; node >= 0 && above[target] === edge; node = parent[node]) {
    if (node === target) return refused(`${nameOf(graph.nodes[target])} cannot hang from a node under it`);
  }
  return putEdge(graph, edge, { ...graph.edges[edge], source, label });
}

/** A constant or a name goes with its edge; any other node stays. */
export function deleteEdge(graph: Graph, edge: number): Edit<Graph> {
  const names = namesOnlyAt(graph, (own) => own === graph.edges[edge]);
  return finished({ ...graph, edges: graph.edges.toSpliced(edge, 1) }, graph.edges[edge].source, names);
}

export function toggleNegation(graph: Graph, node: number): Edit<Graph> {
  const edge = graph.edges.findIndex(
    ({ source, label, target }) => source === node && label === 'polarity' && graph.nodes[target].label === '-',
  );
  return edge < 0 ? addConstant(graph, node, 'polarity', '-') : deleteEdge(graph, edge);
}

/** Gives a node `:name (n / name :op1 "…" …)`, in place of any name that it has. `words` have their quotes. */
export function setName(
  graph: Graph,
  node: number,
  words: readonly string[],
  anchors?: readonly number[],
): Edit<Graph> {
  const old = graph.edges.findIndex(({ source, label }) => source === node && label === 'name');
  if (old >= 0) return andThen(deleteEdge(graph, old), (next, focus) => setName(next, focus, words, anchors));
  const name = graph.nodes.length;
  const spelt = words.reduce(
    (edit, word, at) => andThen(edit, (next) => addConstant(next, name, `op${at + 1}`, word)),
    addNode(graph, 'name', anchors),
  );
  return andThen(spelt, (next) => addEdge(next, node, 'name', name));
}
