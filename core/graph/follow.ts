/**
 * A graph over a correction of its sentence. A graph has tokens of its own, and keeps those that the correction does
 * not touch; where it does, the graph takes the sentence's.
 *
 *     sentence   a well-known    sogn          a well-known    song
 *     graph      a well @-@ known sogn    →    a well @-@ known song
 */
import { alignTokens } from '../text/align.ts';
import { joinWords, locateWords, wordsOf } from '../text/item.ts';
import type { Text } from '../text/recut.ts';
import { indicesOf, overlap, type Span } from '../text/span.ts';
import { type Origins, tokenOrigins } from '../text/trace.ts';
import { type Edge, type Graph, type GraphNode, isBilexical } from './graph.ts';

/** Other tokens for a text, and for each of the earlier ones those that take its place. */
export interface Rewording extends Text {
  readonly targets: readonly (readonly number[])[];
}

/** The words in a sentence's own spacing, if they spell it out. */
export function textOfWords(words: readonly string[], text: string): Text {
  const tokens = locateWords(text, words);
  return tokens ? { text, tokens } : joinWords(words);
}

/** What a correction makes of another tokenisation of the text. Undefined if `words` are not those of `from`. */
export function reworded(words: readonly string[], from: Text, to: Text, origins: Origins): Rewording | undefined {
  const [old, fresh] = [wordsOf(from), wordsOf(to)];
  const alignment = alignTokens(words, old);
  if (!alignment.ok) return undefined;
  const ranges = alignment.tokens;
  const sources = tokenOrigins(origins, from, to);
  /** The tokens that are as they were, each with its new place. */
  const intact = new Map<number, number>();
  sources.forEach((span, at) => {
    const shared = [sources[at - 1], sources[at + 1]].some((other) => span && other && overlap(span, other));
    if (span && span[1] - span[0] === 1 && !shared && old[span[0]] === fresh[at]) intact.set(span[0], at);
  });
  const isKept = (range: Span | null): boolean =>
    !range || indicesOf([range]).every((token, at) => intact.get(token) === intact.get(range[0])! + at);
  // A word of the graph that lies across several tokens takes them all with it.
  for (let size = -1; size !== intact.size;) {
    size = intact.size;
    for (const range of ranges) if (!isKept(range)) for (const token of indicesOf([range!])) intact.delete(token);
  }
  const places = new Set(intact.values());
  let place = -1;
  const kept = ranges.flatMap((range, own) =>
    isKept(range) ? { word: words[own], place: (place = range ? intact.get(range[0])! : place), own } : [],
  );
  const taken = fresh.flatMap((word, at) => (places.has(at) ? [] : { word, place: at, own: -1 }));
  const all = [...taken, ...kept].sort((a, b) => a.place - b.place);
  const targets = ranges.map((range, token) =>
    all.flatMap(({ place, own }, at) => {
      const source = own < 0 && range && sources[place];
      return own === token || (source && overlap(source, range)) ? at : [];
    }),
  );
  const text = textOfWords(
    all.map(({ word }) => word),
    to.text,
  );
  return { ...text, targets };
}

/** Whether it has a node for each token, with the number of its row. */
export function isTabular({ framework, tokens, nodes }: Graph): boolean {
  const anchored = nodes.filter(({ anchors }) => anchors?.length);
  return (
    isBilexical({ framework }) && anchored.length === tokens.length && anchored.every(({ id }, at) => +id === at + 1)
  );
}

/** The graph with only some nodes. `heirs` gives each node's place among them, or -1; edges and tops follow it. */
export function withNodes(graph: Graph, nodes: readonly GraphNode[], heirs: readonly number[]): Graph {
  const edges = new Map<string, Edge>();
  for (const edge of graph.edges) {
    const [source, target] = [heirs[edge.source], heirs[edge.target]];
    const merged = source === target && edge.source !== edge.target;
    if (source >= 0 && target >= 0 && !merged)
      edges.set(`${source} ${target} ${edge.label}`, { ...edge, source, target });
  }
  const tops = new Set(graph.tops.map((top) => heirs[top]).filter((top) => top >= 0));
  return { ...graph, nodes, edges: [...edges.values()], tops: [...tops] };
}

/** One node for each token again: those of joined tokens become one, and a new token gets a bare one. */
function inRows(graph: Graph): Graph {
  const rows = graph.tokens.map((_, token): GraphNode => {
    const node = graph.nodes.find(({ anchors }) => anchors?.[0] === token) ?? { label: '_', properties: {} };
    return { ...node, id: `${token + 1}`, anchors: [token] };
  });
  const empty = graph.nodes.filter(({ anchors }) => !anchors?.length);
  const heirs = graph.nodes.map((node) => node.anchors?.[0] ?? rows.length + empty.indexOf(node));
  return withNodes(graph, [...rows, ...empty], heirs);
}

/** The graph over other tokens. In a graph whose nodes are words, a node goes with its word. */
export function reanchored(graph: Graph, { text, tokens, targets }: Rewording, tabular = isTabular(graph)): Graph {
  const [old, fresh] = [wordsOf(graph), wordsOf({ text, tokens })];
  const moved = (anchors?: readonly number[]): number[] | undefined => {
    const own = [...new Set(anchors?.flatMap((token) => targets[token] ?? []))];
    return own.length > 0 ? own : undefined;
  };
  const bilexical = isBilexical(graph);
  const nodes = graph.nodes.map((node): GraphNode => {
    const anchors = moved(node.anchors);
    const home = node.home === undefined ? undefined : moved([node.home])?.[0];
    const [was, is] = [old[node.anchors?.[0] ?? -1], fresh[anchors?.[0] ?? -1]];
    // A lemma that only repeats its word is corrected with it.
    const lemma = bilexical && is && (node.label === was ? is : node.label === was.toLowerCase() && is.toLowerCase());
    return { ...node, label: lemma || node.label, anchors, home };
  });
  const edges = graph.edges.map((edge) => ({ ...edge, anchors: moved(edge.anchors), mention: moved(edge.mention) }));
  const declined = graph.declined?.flatMap((key) => {
    const [, relation, start, end] = /^(\w+):(\d+)-(\d+)$/.exec(key) ?? [];
    const own = relation ? moved(indicesOf([[+start, +end]])) : undefined;
    return relation ? (own ? `${relation}:${own[0]}-${own.at(-1)! + 1}` : []) : key;
  });
  const left = nodes.filter(({ anchors }, at) => !bilexical || anchors || !graph.nodes[at].anchors?.length);
  const heirs = nodes.map((node) => left.indexOf(node));
  const result = withNodes({ ...graph, text, tokens, edges, declined }, left, heirs);
  return tabular ? inRows(result) : result;
}

/** Undefined if the graph is aligned to other words than those of `from`. */
export function followGraph(graph: Graph, from: Text, to: Text, origins: Origins): Graph | undefined {
  const rewording = reworded(wordsOf(graph), from, to, origins);
  if (rewording) return reanchored(graph, rewording);
  const aligned = graph.nodes.some(({ anchors }) => anchors?.length);
  return aligned ? undefined : reanchored(graph, { text: to.text, tokens: to.tokens, targets: [] });
}
