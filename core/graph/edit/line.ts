/** One typed line, one edit. Between words: `sings ARG1 bird` or `3 ARG1 2`, `del 3 2`, and `top 3`. */
import { type Edit, refused } from '../../edit.ts';
import { type Graph, isBilexical } from '../graph.ts';
import { arcBetween, deleteArc, setArc, toggleTop, withToken } from './arcs.ts';
import { andThen } from './draft.ts';
import { labelsOf, spelt } from './labels.ts';
import { runNodeLine } from './node-line.ts';
import { fail, nodeNamed, tokenOf, Unreadable, wordsOfLine } from './words.ts';

/** An empty node of UD has no word, and goes by its id, such as 8.1. */
function atWord(graph: Graph, word: string): Edit<Graph> {
  const focus = /^\d+\.\d+$/.test(word) ? nodeNamed(graph, word) : -1;
  return focus < 0 ? withToken(graph, tokenOf(graph, word)) : { ok: true, tree: graph, focus };
}

function between(
  graph: Graph,
  [head, dependent]: readonly string[],
  edit: (graph: Graph, source: number, target: number) => Edit<Graph>,
): Edit<Graph> {
  return andThen(atWord(graph, head), (first, source) =>
    andThen(atWord(first, dependent), (second, target) => edit(second, source, target)),
  );
}

function runArcLine(graph: Graph, words: readonly string[]): Edit<Graph> {
  const [first, ...rest] = words;
  if (first.toLowerCase() === 'top' && rest.length === 1) return andThen(atWord(graph, rest[0]), toggleTop);
  if (first.toLowerCase() === 'del' && rest.length === 2) {
    return between(graph, rest, (next, source, target) => {
      const arc = arcBetween(next, source, target);
      return arc < 0 ? refused(`No arc leads from ${rest[0]} to ${rest[1]}`) : deleteArc(next, arc);
    });
  }
  if (rest.length === 0 || rest.length % 2 === 1) fail('Type a head, a label and a dependent, as in “3 ARG1 2”');
  const known = [...labelsOf(graph), ...graph.edges.map(({ label }) => label)];
  let edit: Edit<Graph> = { ok: true, tree: graph, focus: -1 };
  for (let at = 0; at < rest.length; at += 2) {
    const label = spelt(rest[at].replace(/^:/, ''), known);
    edit = andThen(edit, (next) =>
      between(next, [first, rest[at + 1]], (last, source, target) => setArc(last, source, label, target)),
    );
  }
  return edit;
}

/** A line is done whole or not at all. One that only names a node gives the same graph, with that node as the focus. */
export function runLine(graph: Graph, line: string, selected?: number): Edit<Graph> {
  const words = wordsOfLine(line);
  if (words.length === 0) return refused('The line is empty');
  try {
    return isBilexical(graph) ? runArcLine(graph, words) : runNodeLine(graph, words, selected);
  } catch (error) {
    if (error instanceof Unreadable) return refused(error.message);
    throw error;
  }
}

/** What a line calls a node. */
export function wordFor(graph: Graph, node: number): string {
  const { id, label, anchors, constant } = graph.nodes[node];
  if (constant) return label;
  return isBilexical(graph) && anchors?.length ? `${anchors[0] + 1}` : id;
}

/** What a line calls an edge, after a verb. */
export function wordsFor(graph: Graph, edge: number): string {
  const { source, label, target } = graph.edges[edge];
  return [wordFor(graph, source), ...(isBilexical(graph) ? [] : [`:${label}`]), wordFor(graph, target)].join(' ');
}
