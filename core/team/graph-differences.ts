/**
 * The differences between two graphs of one sentence, and conceding one of them.
 *
 *     left    (w / want-01 :ARG0 (b / boy) :time (n / now))
 *     right   (w / wish-01 :ARG1 (b / boy))
 *
 *     concept      want-01 against wish-01
 *     label        of the edge to boy: ARG0 against ARG1
 *     attachment   the left's :time, with all that only the left has below it
 */
import { finished, rootsOf } from '../graph/edit/draft.ts';
import { type Edge, type Graph, isBilexical, kindOf } from '../graph/graph.ts';
import { freshVariable } from '../graph/nest.ts';
import { edgeKeys, mapNodes } from '../score/matching.ts';
import { valueOf } from '../score/smatch.ts';
import { wordsOf } from '../text/item.ts';

type Both<T> = readonly [T, T];

export interface GraphDifference {
  /** `whole` where the graphs divide the sentence into other words, and so are taken as they are. */
  readonly kind: 'concept' | 'label' | 'attachment' | 'top' | 'whole';
  /** The nodes and the edges concerned on each side. */
  readonly nodes: Both<readonly number[]>;
  readonly edges: Both<readonly number[]>;
}

const none = [[], []] as const;

/** For each node of each side, its partner on the other or -1. Undefined if they have other words. */
function partnersOf([left, right]: Both<Graph>): Both<readonly number[]> | undefined {
  if (isBilexical(left) && wordsOf(left).join(' ') !== wordsOf(right).join(' ')) return undefined;
  const backward = mapNodes(left, right);
  return backward && [left.nodes.map((_, node) => backward.indexOf(node)), backward];
}

/** An edge, or a node that has none, that only one side has. Strays that share a mark are one difference. */
interface Stray {
  readonly side: number;
  readonly edge?: number;
  readonly nodes: readonly number[];
  readonly ends?: string;
  readonly marks: readonly string[];
}

function straysOf(graphs: Both<Graph>, partners: Both<readonly number[]>): Stray[] {
  const keys = [edgeKeys(graphs[0]), edgeKeys(graphs[1], partners[1])];
  return graphs.flatMap((graph, side): Stray[] => {
    const theirs = new Set(keys[1 - side]);
    const isLone = (node: number): boolean => partners[side][node] < 0;
    const nameOf = (node: number): string =>
      isLone(node) ? `${side} ${node}` : `${side === 0 ? node : partners[side][node]}`;
    const strayOf = ({ source, target, label, reentrant }: Edge, edge: number): Stray => {
      const nodes = [source, target].filter(isLone);
      if (graph.nodes[target].constant)
        return {
          side,
          edge,
          nodes,
          marks: [`${nameOf(source)} ${label}`, ...(isLone(source) ? [nameOf(source)] : [])],
        };
      const ends = [source, target].map(nameOf).sort().join('-');
      if (isBilexical(graph)) return { side, edge, nodes, ends, marks: [ends, `${label} ${nameOf(target)}`] };
      return { side, edge, nodes, ends, marks: [ends, ...nodes.map(nameOf), ...(reentrant ? [] : [nameOf(target)])] };
    };
    const touched = new Set(graph.edges.flatMap(({ source, target }) => [source, target]));
    return [
      ...graph.edges.flatMap((edge, at) => (theirs.has(keys[side][at]) ? [] : strayOf(edge, at))),
      ...[...graph.nodes.keys()]
        .filter((node) => !isBilexical(graph) && isLone(node) && !touched.has(node) && !graph.tops.includes(node))
        .map((node) => ({ side, nodes: [node], marks: [] })),
    ];
  });
}

function edgeDifferences(strays: readonly Stray[]): GraphDifference[] {
  const open = new Set(strays);
  const found: GraphDifference[] = [];
  for (const first of open) {
    open.delete(first);
    const group = [first];
    for (const { marks } of group)
      for (const other of open)
        if (other.marks.some((mark) => marks.includes(mark)) && open.delete(other)) group.push(other);
    const [left, right] = [0, 1].map((side) => group.filter((stray) => stray.side === side));
    const relabelled = left.length > 0 && right.length > 0 && group.every(({ ends }) => ends && ends === first.ends);
    const nodes = (own: Stray[]): number[] => [...new Set(own.flatMap((stray) => stray.nodes))];
    const edges = (own: Stray[]): number[] => own.flatMap(({ edge }) => edge ?? []);
    found.push({
      kind: relabelled ? 'label' : 'attachment',
      nodes: [nodes(left), nodes(right)],
      edges: [edges(left), edges(right)],
    });
  }
  return found;
}

/** Concepts, then edges, then the tops. */
export function graphDifferences(graphs: Both<Graph>): GraphDifference[] {
  const partners = partnersOf(graphs);
  if (!partners) return [{ kind: 'whole', nodes: none, edges: none }];
  const [left, right] = graphs;
  const concepts = partners[0].flatMap((partner, node): GraphDifference[] =>
    !isBilexical(left) && partner >= 0 && valueOf(left.nodes[node].label) !== valueOf(right.nodes[partner].label)
      ? [{ kind: 'concept', nodes: [[node], [partner]], edges: none }]
      : [],
  );
  const sameTops =
    left.tops.length === right.tops.length && left.tops.every((top) => right.tops.includes(partners[0][top]));
  const tops: GraphDifference[] = sameTops ? [] : [{ kind: 'top', nodes: [left.tops, right.tops], edges: none }];
  return [...concepts, ...edgeDifferences(straysOf(graphs, partners)), ...tops];
}

/** The other side's graph with the chosen side's reading of some differences. */
function withReadings(graphs: Both<Graph>, differences: readonly GraphDifference[], chosen: 0 | 1): Graph {
  const [winner, loser] = [graphs[chosen], graphs[1 - chosen]];
  const places = [...partnersOf(graphs)![chosen]];
  const nodes = [...loser.nodes];
  // Alignments count tokens, so they carry over only between graphs that have the same.
  const sameWords = wordsOf(winner).join(' ') === wordsOf(loser).join(' ');
  const place = (node: number): number => {
    if (places[node] >= 0) return places[node];
    const { id, label, constant, anchors, properties } = winner.nodes[node];
    const taken = new Set(nodes.map((other) => other.id));
    const free = constant || !taken.has(id) ? id : freshVariable(label, taken);
    return (places[node] =
      nodes.push({ id: free, label, constant, anchors: sameWords ? anchors : undefined, properties }) - 1);
  };
  const dropped = new Set(differences.flatMap(({ edges }) => edges[1 - chosen]));
  const edges = loser.edges.filter((_, at) => !dropped.has(at));
  let { tops } = loser;
  for (const {
    kind,
    nodes: { [chosen]: own },
    edges: { [chosen]: added },
  } of differences) {
    const placed = own.map(place);
    if (kind === 'top') tops = placed;
    if (kind === 'concept') nodes[placed[0]] = { ...nodes[placed[0]], label: winner.nodes[own[0]].label };
    for (const { source, target, label, reentrant, ...aligned } of added.map((at) => winner.edges[at]))
      edges.push({ source: place(source), target: place(target), label, reentrant, ...(sameWords && aligned) });
  }
  const kept = new Set([...places, ...edges.flatMap(({ source, target }) => [source, target]), ...tops]);
  const gone = differences.flatMap((own) => own.nodes[1 - chosen]).filter((node) => !kept.has(node));
  const made = finished({ ...loser, nodes, edges, tops }, -1, gone);
  return made.ok ? made.tree : winner;
}

/** The other side's graph once it gives way in the first difference, and in any that must follow to keep an AMR connected. */
export function concededGraph(
  graphs: Both<Graph>,
  [first, ...others]: readonly GraphDifference[],
  chosen: 0 | 1,
): Graph {
  if (first.kind === 'whole') return graphs[chosen];
  const piecesOf = (graph: Graph): number => (kindOf(graph) === 'amr' ? rootsOf(graph).length : 1);
  let taken = [first];
  let graph = withReadings(graphs, taken, chosen);
  for (const other of others) {
    if (piecesOf(graph) <= 1) return graph;
    const further = withReadings(graphs, [...taken, other], chosen);
    if (piecesOf(further) >= piecesOf(graph)) continue;
    taken = [...taken, other];
    graph = further;
  }
  return piecesOf(graph) <= 1 ? graph : graphs[chosen];
}

/** What one side says in a difference. */
export function graphClaim(graph: Graph, { kind, nodes, edges }: GraphDifference, side: 0 | 1): string {
  const words = wordsOf(graph);
  const name = (node: number): string => {
    const { label, anchors } = graph.nodes[node];
    return isBilexical(graph) && anchors?.length ? words[anchors[0]] : label;
  };
  const labels = nodes[side].map((node) => graph.nodes[node].label).join(', ');
  if (kind === 'whole') return `The whole graph, over ${words.length} words`;
  if (kind === 'top') return nodes[side].length > 0 ? `The top is ${nodes[side].map(name).join(', ')}` : 'No top';
  const said = edges[side]
    .map((at) => graph.edges[at])
    .map(({ source, label, target }) => `${name(source)} :${label} ${name(target)}`);
  return said.join('; ') || labels || 'Nothing here';
}
