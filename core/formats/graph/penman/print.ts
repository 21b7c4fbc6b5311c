import { edgesFrom, type Graph } from '../../../graph/graph.ts';
import { nest } from '../../../graph/nest.ts';
import { wordsOf } from '../../../text/item.ts';
import { formatAlignments, notationOf } from './addresses.ts';
import { fieldsOf, withField } from './fields.ts';

export function quoted(text: string): string {
  return `"${text.replace(/["\\]/g, '\\$&').replace(/[\r\n]/g, ' ')}"`;
}

/** Whether PENMAN can write a concept or a constant as it stands. */
export const isSymbol = (text: string): boolean => /^(?:"(?:[^"\\\n]|\\.)*"|\d+(?:[:/]\d+)+|[^\s()"~/:]+)$/.test(text);
const symbol = (text: string): string => (isSymbol(text) ? text : quoted(text));
const bare = (text: string): string => text.replace(/[\s()"~/:]/g, '_');

/** The graph alone, which must be nested. Constants that come before any other role share their node's line. */
export function printGraph(graph: Graph, aligned = false): string {
  const leaving = edgesFrom(graph);
  const mark = (tokens?: readonly number[]): string => (aligned && tokens?.length ? `~e.${tokens.join()}` : '');
  const print = (node: number, depth: number): string => {
    const { id, label, constant, anchors } = graph.nodes[node];
    if (constant) return symbol(label) + mark(anchors);
    let inline = true;
    const roles = leaving[node].map((at) => {
      const edge = graph.edges[at];
      const target = graph.nodes[edge.target];
      inline &&= !!target.constant;
      const value = edge.reentrant ? bare(target.id) + mark(edge.mention) : print(edge.target, depth + 1);
      return `${inline ? ' ' : `\n${' '.repeat(6 * depth)}`}:${bare(edge.label)}${mark(edge.anchors)} ${value}`;
    });
    return `(${bare(id)} / ${symbol(label)}${mark(anchors)}${roles.join('')})`;
  };
  return print(graph.tops[0], 1);
}

/** A record with its comments, alignments kept in their notation. Undefined if the graph is not connected. */
export function printPenman(given: Graph, id: string): string | undefined {
  const graph = nest(given);
  if (!graph) return undefined;
  let comments = (graph.comments ?? []).map((line) => line.replace(/[\r\n]/g, ' ').replace(/^(?!#)/, '# '));
  const fields = fieldsOf(comments);
  const homes = graph.nodes.flatMap((node) => (node.home === undefined ? [] : `${node.id}=${node.home}`));
  if (!graph.comments) comments = withField(comments, 'id', id);
  const listed = fields.has('tok') || fields.has('tokens');
  const sentence = fields.get('snt') ?? fields.get('sentence');
  if (graph.text && !listed) {
    if (sentence === undefined) comments = withField(comments, 'snt', graph.text);
    // Without ::tok, alignments count the sentence's words between spaces.
    const words = wordsOf(graph)
      .map((word) => word.replace(/\s/g, '_'))
      .join(' ');
    const counts =
      graph.nodes.some(({ anchors }) => anchors) || graph.edges.some((edge) => edge.anchors ?? edge.mention);
    const needed =
      sentence === undefined ? counts || homes.length > 0 : counts && sentence.replace(/\s+/g, ' ') !== words;
    if (needed) comments = withField(comments, 'tok', words);
  }
  const alignments = fields.get('alignments');
  const notation = alignments ? notationOf(alignments) : undefined;
  if (notation) comments = withField(comments, 'alignments', formatAlignments(graph, notation));
  comments = withField(comments, 'homes', homes.join(' ') || undefined);
  comments = withField(comments, 'declined', graph.declined?.join(' '));
  return [...comments, printGraph(graph, notation !== 'jamr')].join('\n');
}
