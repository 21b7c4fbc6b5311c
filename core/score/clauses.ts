/** The scores of clause trees: boundaries, clauses, markers and the two Parsevals. */
import { boundariesOf, type ClauseTree, clausesOf } from '../hca/tree.ts';
import { type ItemCounts, type Match, matchKeys } from './counts.ts';
import { type Constituents, constituentsOf, matchNodes, pairRelations, parsevalMetrics } from './parseval.ts';
import { commonPlaces, type Places } from './places.ts';
import type { Metric, Scorer } from './scorer.ts';

const segmentMetrics: Metric[] = [
  { key: 'boundary', title: 'Boundary' },
  { key: 'clause', title: 'Clause' },
];
const markerMetric: Metric = { key: 'marker', title: 'Marker' };
const treeMetrics = [...parsevalMetrics('rstParseval', 'RST-Parseval'), ...parsevalMetrics('parseval', 'Parseval')];

export const clauseMetrics: readonly Metric[] = [...segmentMetrics, markerMetric, ...treeMetrics];

interface Parts extends Constituents {
  readonly boundaries: readonly number[];
  readonly clauses: readonly string[];
  readonly markers: readonly string[];
}

function partsOf(tree: ClauseTree, place: Places): Parts {
  const clauses = clausesOf(tree).map(({ ranges }) => {
    const edges: number[] = [];
    for (const [start, end] of ranges) edges.push(place(start), place(end));
    return edges;
  });
  return {
    boundaries: clauses.length > 1 ? boundariesOf(tree).map(place) : [],
    clauses: clauses.map((edges) => edges.join()),
    markers: tree.markers.map(({ range, role }) => `${place(range[0])} ${place(range[1])} ${role}`),
    ...constituentsOf(tree, clauses),
  };
}

const sameTokens: readonly [Places, Places] = [(token) => token, (token) => token];

/** The counts of every one of `clauseMetrics`, for two trees over the same tokens unless `places` says otherwise. */
export function countClauseTrees(gold: ClauseTree, predicted: ClauseTree, places = sameTokens): ItemCounts {
  const [own, other] = [partsOf(gold, places[0]), partsOf(predicted, places[1])];
  const matches: Record<string, Match> = {
    boundary: matchKeys(own.boundaries, other.boundaries),
    clause: matchKeys(own.clauses, other.clauses),
    marker: matchKeys(own.markers, other.markers),
  };
  const levels = [...matchNodes(own.children, other.children), ...matchNodes(own.branches, other.branches)];
  treeMetrics.forEach(({ key }, at) => (matches[key] = levels[at]));
  return { matches, labels: pairRelations(own.children, other.children) };
}

/** A side that only segments has several clauses somewhere, and no attachment anywhere. */
function onlySegments(trees: readonly ClauseTree[]): boolean {
  const attached = trees.some(({ nodes }) => nodes.some(({ link }) => link));
  return !attached && trees.some(({ nodes }) => nodes.length > 1);
}

/** The metrics that two sides' trees allow: markers if the gold has some, Parseval if neither side only segments. */
export function fittingClauseMetrics(gold: readonly ClauseTree[], predicted: readonly ClauseTree[]): Metric[] {
  const marked = gold.some(({ markers }) => markers.length > 0);
  const parsed = !onlySegments(gold) && !onlySegments(predicted);
  return [...segmentMetrics, ...(marked ? [markerMetric] : []), ...(parsed ? treeMetrics : [])];
}

export const clauseScorer: Scorer = {
  name: 'clauses',
  title: 'Clause trees',
  labelMetric: 'rstParseval.relation',
  leading: ['rstParseval.full', 'boundary'],
  has: ({ trees }) => trees.clauses !== undefined,
  metrics: (pairs) =>
    fittingClauseMetrics(
      pairs.map(({ gold }) => gold.trees.clauses!),
      pairs.map(({ predicted }) => predicted.trees.clauses!),
    ),
  count(gold, predicted) {
    const places = commonPlaces(gold.item, predicted.item);
    return places && countClauseTrees(gold.trees.clauses!, predicted.trees.clauses!, places);
  },
};
