/**
 * A graph whose sentence has been split, or joined to others. AMRs are joined under `multi-sentence`, and split there.
 *
 *     (m / multi-sentence :snt1 (l / leave-11 :ARG0 (w / we)) :snt2 (s / sleep-01 :ARG0 w))
 *
 * The second part is (s / sleep-01 :ARG0 (w / we)): a node that is mentioned across the cut is in both.
 */
import { makeTree } from '../hca/tree.ts';
import { type Item, wordsOf } from '../text/item.ts';
import { joinTexts, sliceText } from '../text/recut.ts';
import { indicesOf, type Span, subtract } from '../text/span.ts';
import { isTabular, reanchored, textOfWords, withNodes } from './follow.ts';
import { type Edge, type Graph, type GraphNode, kindOf } from './graph.ts';
import { freshVariable, nest, nestingOf } from './nest.ts';
import { placeGraph } from './placement.ts';

const several = 'multi-sentence';
/** The share of a sentence's nodes that the aligner may put beyond the cut by mistake. */
const usualStrays = 0.25;
const sentenceEnd = /^[.!?:;。！？；"”…]+$/;

/** Makes an AMR of some roots: the one itself, or several under a new top. */
function rooted(graph: Graph, roots: readonly number[]): Graph | undefined {
  if (roots.length < 2) return nest({ ...graph, tops: roots });
  const top = graph.nodes.length;
  const id = freshVariable(several, new Set(graph.nodes.map((node) => node.id)));
  const edges = roots.map((target, at): Edge => ({ source: top, target, label: `snt${at + 1}` }));
  return nest({
    ...graph,
    nodes: [...graph.nodes, { id, label: several }],
    edges: [...edges, ...graph.edges],
    tops: [top],
  });
}

/** The AMR of the nodes that `keeps` names, without a top that only lists sentences. */
function keptOf(graph: Graph, keeps: (node: number) => boolean): { graph: Graph; roots: number[] } {
  const { order, parent } = nestingOf(graph);
  const isListing = (node: number): boolean => graph.tops.includes(node) && graph.nodes[node].label === several;
  const isKept = (node: number): boolean =>
    node >= 0 && !isListing(node) && (graph.nodes[node].constant ? isKept(parent[node]) : keeps(node));
  const mentions = graph.edges.filter(
    ({ source, target, reentrant }) => reentrant && isKept(source) && !isKept(target),
  );
  const kept = [...order.filter(isKept), ...new Set(mentions.map(({ target }) => target))];
  const edges = graph.edges.filter((edge) => isKept(edge.source) && (isKept(edge.target) || mentions.includes(edge)));
  const heirs = graph.nodes.map((_, node) => kept.indexOf(node));
  const nodes = kept.map((node) => graph.nodes[node]);
  const roots = order.filter((node) => isKept(node) && !isKept(parent[node])).map((node) => heirs[node]);
  return { graph: withNodes({ ...graph, edges }, nodes, heirs), roots };
}

/** Each sentence of a multi-sentence AMR goes to one side whole, unless the cut runs through it. */
function bySentence(
  graph: Graph,
  inside: readonly boolean[],
  aligned: readonly boolean[],
  share: Span,
  strays: number,
): boolean[] {
  const sides = [...inside];
  if (graph.nodes[graph.tops[0]]?.label !== several) return sides;
  const { children } = nestingOf(graph);
  const under = (node: number): number[] => [node, ...children[node].flatMap(under)];
  children[graph.tops[0]].forEach((root, at, roots) => {
    const votes = under(root).filter((node) => aligned[node]);
    const middle = (at + 0.5) / roots.length;
    const within = votes.filter((node) => inside[node]).length / votes.length;
    const undecided = votes.length === 0 || within === 0.5;
    if (votes.length > 0 && Math.min(within, 1 - within) > strays) return;
    for (const node of under(root)) sides[node] = undecided ? share[0] <= middle && middle < share[1] : within > 0.5;
  });
  return sides;
}

/** The graph of some of its sentence's tokens; undefined if it has nothing there. */
export function sliceGraph(graph: Graph, item: Item, range: Span): Graph | undefined {
  const count = item.tokens.length;
  const rest = subtract([[0, count]], range);
  if (rest.length === 0) return graph;
  const placement = placeGraph(graph, { item, tree: makeTree([{ ranges: [range] }, { ranges: rest }], []) });
  if (!placement) return undefined;
  // Clauses are numbered in the order of the text.
  const side = range[0] === 0 ? 0 : 1;
  const own = [...placement.owners.keys()].filter((token) => placement.owners[token] === side);
  const text = textOfWords(
    wordsOf(graph).filter((_, token) => own.includes(token)),
    sliceText(item, range).text,
  );
  const rewording = { ...text, targets: graph.tokens.map((_, token) => (own.includes(token) ? [token - own[0]] : [])) };
  const inside = placement.clauses.map((clause) => clause === side);
  if (kindOf(graph) === 'amr') {
    const aligned = placement.tokens.map((token) => token >= 0);
    // A cut after a full stop runs through no sentence.
    const clean = range.every((gap) => gap === 0 || gap === count || sentenceEnd.test(wordsOf(item)[gap - 1]));
    const sides = bySentence(graph, inside, aligned, [range[0] / count, range[1] / count], clean ? 0.5 : usualStrays);
    const kept = keptOf(graph, (node) => sides[node]);
    return rooted(reanchored(kept.graph, rewording), kept.roots);
  }
  const nodes = graph.nodes.filter((_, node) => inside[node]);
  const heirs = graph.nodes.map((node) => nodes.indexOf(node));
  return reanchored(withNodes(graph, nodes, heirs), rewording, isTabular(graph));
}

/** The graphs of some sentences as one. Some sentence has a graph. */
export function joinGraphs(parts: readonly { readonly item: Item; readonly tree?: Graph }[]): Graph {
  const graphs = parts.flatMap(({ tree }) => tree ?? []);
  if (parts.length === 1) return graphs[0];
  const amr = kindOf(graphs[0]) === 'amr';
  const words = parts.map(({ item, tree }) => wordsOf(tree ?? item));
  const text = textOfWords(words.flat(), joinTexts(parts.map(({ item }) => item)).text);
  const nodes: GraphNode[] = [];
  const edges: Edge[] = [];
  const tops: number[] = [];
  const declined: string[] = [];
  parts.forEach(({ tree }, at) => {
    if (!tree) return;
    const start = words.slice(0, at).flat().length;
    const targets = tree.tokens.map((_, token) => [start + token]);
    const moved = reanchored(tree, { ...text, targets }, false);
    const { graph, roots } = amr ? keptOf(moved, () => true) : { graph: moved, roots: moved.tops };
    const first = nodes.length;
    const earlier = new Set(nodes.map(({ id }) => id));
    const taken = new Set([...earlier, ...graph.nodes.map(({ id }) => id)]);
    for (const node of graph.nodes) {
      const clashes = !node.constant && earlier.has(node.id);
      const id = !clashes ? node.id : amr ? freshVariable(node.label, taken) : `${nodes.length + taken.size}`;
      taken.add(id);
      nodes.push({ ...node, id });
    }
    edges.push(...graph.edges.map((edge) => ({ ...edge, source: edge.source + first, target: edge.target + first })));
    tops.push(...roots.map((root) => root + first));
    declined.push(...(graph.declined ?? []));
  });
  const joined = { ...graphs[0], ...text, nodes, edges, tops, declined: declined.length > 0 ? declined : undefined };
  if (amr) return rooted(joined, tops) ?? joined;
  const targets = indicesOf([[0, text.tokens.length]]).map((token) => [token]);
  return reanchored(joined, { ...text, targets }, graphs.every(isTabular));
}
