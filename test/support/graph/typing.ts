/** The lines that an annotator would type to build a graph from nothing. */
import { runLine, wordFor } from '../../../core/graph/edit/line.ts';
import { blankGraph } from '../../../core/graph/edit/draft.ts';
import { edgesFrom, type Graph, isBilexical, unquoted } from '../../../core/graph/graph.ts';
import { nestingOf } from '../../../core/graph/nest.ts';

/** As in the editor, each line starts with the selection that the one before has left. */
export function typed(start: Graph, lines: readonly string[]): Graph {
  let state = { tree: start, focus: -1 };
  for (const line of lines) {
    const edit = runLine(state.tree, line, state.focus < 0 ? undefined : state.focus);
    if (!edit.ok) throw new Error(`${line}: ${edit.reason}`);
    state = edit;
  }
  return state.tree;
}

/** One line for each edge, and one for the top. A name is part of its entity's line. */
export function linesFor(gold: Graph): string[] {
  if (isBilexical(gold)) {
    const arcs = gold.edges.map(
      ({ source, label, target }) => `${wordFor(gold, source)} ${label} ${wordFor(gold, target)}`,
    );
    return [...arcs, ...gold.tops.map((top) => `top ${wordFor(gold, top)}`)];
  }
  const leaving = edgesFrom(gold).map((edges) => edges.map((at) => gold.edges[at]));
  const lines: string[] = [];
  const variables = new Map<number, string>();
  let graph = blankGraph('amr', gold);
  const type = (line: string) => {
    graph = typed(graph, [line]);
    lines.push(line);
  };
  const isSpelt = (name: number) =>
    leaving[name].length > 0 &&
    leaving[name].every(
      ({ label, target }, at) => label === `op${at + 1}` && /^"[A-Z]\S*"$/.test(gold.nodes[target].label),
    );
  const nameOf = (node: number) => leaving[node].find(({ label, target }) => label === 'name' && isSpelt(target));
  const create = (before: string, node: number) => {
    const { label } = gold.nodes[node];
    const clashes = graph.nodes.some(({ id }) => id === label) || /^(?:[b-hj-z]|top|move|not|\d.*)$/.test(label);
    const name = leaving[nameOf(node)?.target ?? -1]?.map(({ target }) => ` ${unquoted(gold.nodes[target].label)}`);
    const index = graph.nodes.length;
    type(`${before}${clashes ? '/' : ''}${label}${name?.join('') ?? ''}`);
    variables.set(node, graph.nodes[index].id);
  };
  const head = ({ source, label }) => `${variables.get(source)} :${label.replace(/^ARG/, '')} `;
  create('', gold.tops[0]);
  for (const node of nestingOf(gold).order) {
    for (const edge of variables.has(node) ? leaving[node] : []) {
      if (gold.nodes[edge.target].constant) type(head(edge) + gold.nodes[edge.target].label);
      else if (!edge.reentrant && edge !== nameOf(node)) create(head(edge), edge.target);
    }
  }
  for (const edge of gold.edges) if (edge.reentrant) type(head(edge) + variables.get(edge.target));
  return lines;
}
