/** A graph in the making as text that a person edits: a bracket for each piece, the top's first, no comments, and half the indent. */
import type { Refusal } from '../../../edit.ts';
import { finished, rootsOf, without } from '../../../graph/edit/draft.ts';
import type { Graph } from '../../../graph/graph.ts';
import { BadInput } from '../../format.ts';
import { parsePenman } from './parse.ts';
import { printGraph } from './print.ts';

export function printDraft(given: Graph): string {
  const nested = finished(given, -1);
  const graph = nested.ok ? nested.tree : given;
  return rootsOf(graph)
    .map((root) => printGraph({ ...graph, tops: [root] }, true))
    .join('\n\n')
    .replace(/^( +)\1/gm, '$1');
}

const lineAt = (text: string, offset: number): number => text.slice(0, offset).split('\n').length;

/** The pieces as the roles of one node, on the same lines, so that one may mention another's variables. */
function asOneGraph(text: string): string {
  const open: number[] = [];
  const marked = text.replace(
    /^[^\S\n]*#.*|"(?:[^"\\\n]|\\.)*"|“[^“”"\n]*”|[()"]|[^\s()"]+/gm,
    (word, offset: number) => {
      if (/^\s*#/.test(word)) return '';
      if (word === '"') throw new BadInput('a quotation mark is never closed', lineAt(text, offset));
      if (word === '(') return open.push(offset) === 1 ? ' :piece (' : word;
      if (open.length === 0) throw new BadInput(`“${word}” stands outside every bracket`, lineAt(text, offset));
      if (word === ')') open.pop();
      return word;
    },
  );
  if (open.length > 0) throw new BadInput('a bracket that opens here is never closed', lineAt(text, open.at(-1)!));
  return `(\0 / pieces ${marked})`;
}

function readDraft(old: Graph, text: string): Graph {
  const lineWith = (word: string): number => lineAt(text, Math.max(0, text.indexOf(word)));
  const read = parsePenman(`# ::tok ${old.tokens.map(() => 'x').join(' ')}\n${asOneGraph(text)}`, {
    lineOf: (index) => index,
    warn(message) {
      throw new BadInput(message, lineWith(/(?<=~)\d+/.exec(message)?.[0] ?? ''));
    },
  });
  const tops = read.edges.slice(0, 1).map(({ target }) => target);
  const { graph } = without({ ...read, tops }, new Set([0]));
  const isOld = (label: string): boolean => old.nodes.some((node) => node.constant && node.label === label);
  const stray = graph.nodes.find(({ constant, label }) => constant && /^[a-z]\d*$/.test(label) && !isOld(label));
  if (stray) {
    const offset = text.search(new RegExp(`:\\S+\\s+${stray.label}(?![^\\s)~])`));
    throw new BadInput(`no node has the variable ${stray.label}`, lineAt(text, Math.max(0, offset)));
  }
  if (graph.edges.some(({ label }) => !label)) throw new BadInput('a colon has no role after it', lineWith(': '));
  const before = new Map(old.nodes.map((node) => [node.id, node]));
  const nodes = graph.nodes.map((node) => {
    const { home, properties } = (!node.constant && before.get(node.id)) || {};
    return { ...node, ...(home !== undefined && { home }), ...(properties && { properties }) };
  });
  return { ...old, nodes, edges: graph.edges, tops: graph.tops };
}

export type DraftReading = { readonly ok: true; readonly tree: Graph } | (Refusal & { readonly line?: number });

/** `old` gives what the text does not show: the sentence, the comments, and the clauses that nodes were moved to. */
export function parseDraft(old: Graph, text: string): DraftReading {
  try {
    return finished(readDraft(old, text), -1);
  } catch (error) {
    if (error instanceof BadInput) return { ok: false, reason: error.message, line: error.line };
    throw error;
  }
}
