/** Smatch for AMR and dependency F1 for SDG; with clause trees, also between clauses and by their number. */
import type { Entry } from '../formats/format.ts';
import { graphsOf, hasGraph } from '../formats/graph/graphs.ts';
import { type Graph, type GraphKind, graphKinds, isBilexical, kindOf, tripleOf } from '../graph/graph.ts';
import { edgeKeys, mapNodes } from './matching.ts';
import { type Clauses, isInterClause, placeGraph } from '../graph/placement.ts';
import { clausesOf } from '../hca/tree.ts';
import { type ItemCounts, type Match, matchKeys } from './counts.ts';
import type { Pair, Pairing } from './pairs.ts';
import type { Census, Metric, Scorer } from './scorer.ts';
import { smatch } from './smatch.ts';

const sizes = ['1', '2', '3', '4', '5+'];
const sizeOf = ({ tree }: Clauses): string => sizes[Math.min(clausesOf(tree).length, sizes.length) - 1];

function clausesIn({ gold, predicted }: Pair): Clauses | undefined {
  const entry = [gold, predicted].find(({ trees }) => trees.clauses);
  return entry && { item: entry.item, tree: entry.trees.clauses! };
}

function metricsOf(plain: readonly Metric[], pairs: readonly Pair[]): Metric[] {
  const found = new Set(pairs.flatMap((pair) => clausesIn(pair) ?? []).map(sizeOf));
  if (found.size === 0) return [...plain];
  return plain.flatMap(({ key, title }) => [
    { key, title },
    { key: `interClause.${key}`, title: '  edges between clauses' },
    ...sizes
      .filter((size) => found.has(size))
      .map((size) => ({
        key: `${key}ByClauses.${size}`,
        title: `  sentences of ${size} clause${size === '1' ? '' : 's'}`,
      })),
  ]);
}

interface Compared {
  readonly gold: Graph;
  readonly predicted: Graph;
  readonly mapping: readonly number[];
}

/** An edge that both graphs have is between clauses if it is so in the gold graph, so the two sides agree on it. */
function interClauseMatcher(
  { gold, predicted, mapping }: Compared,
  clauses: Clauses,
): ((labelled: boolean) => Match) | undefined {
  const [own, theirs] = [gold, predicted].map((graph) => {
    const worded = graph.tokens.length > 0 ? graph : { ...graph, text: clauses.item.text, tokens: clauses.item.tokens };
    const placement = placeGraph(worded, clauses);
    return placement && graph.edges.map((_, edge) => isInterClause(graph, placement, edge));
  });
  if (!own || !theirs) return undefined;
  return (labelled) => {
    const goldKeys = new Map(edgeKeys(gold, undefined, labelled).map((key, edge) => [key, own[edge]]));
    const predictedKeys = edgeKeys(predicted, mapping, labelled).filter(
      (key, edge) => goldKeys.get(key) ?? theirs[edge],
    );
    return matchKeys(
      [...goldKeys.keys()].filter((key) => goldKeys.get(key)),
      [...new Set(predictedKeys)],
    );
  };
}

function withBreakdown(plain: Record<string, Match>, compared: Compared, pair: Pair): ItemCounts {
  const clauses = clausesIn(pair);
  if (!clauses) return { matches: plain };
  const between = clausesOf(clauses.tree).length > 1 ? interClauseMatcher(compared, clauses) : undefined;
  const matches = { ...plain };
  for (const [key, match] of Object.entries(plain)) {
    matches[`${key}ByClauses.${sizeOf(clauses)}`] = match;
    if (between) matches[`interClause.${key}`] = between(key !== 'unlabelled');
  }
  return { matches };
}

/** Parsers often write bare graphs, in the order of the sentences. */
function pairInOrder(gold: readonly Entry[], predicted: readonly Entry[]): Pairing | undefined {
  const bare = [gold, predicted].some((side) => side.every(({ item }) => item.meta?.standIn === 'id and text'));
  if (!bare || gold.length !== predicted.length) return undefined;
  const pairs = gold.map((entry, at) => ({ gold: entry, predicted: predicted[at] }));
  return { pairs, clashes: [], onlyGold: [], onlyPredicted: [] };
}

/** The graph of a kind that is scored in each record. An MRP record may hold several frameworks. */
export function graphsScored(goldEntry: Entry, predictedEntry: Entry, kind: GraphKind): (Graph | undefined)[] {
  const [own, theirs] = [goldEntry, predictedEntry].map((entry) => graphsOf(entry, kind).map(({ graph }) => graph));
  if (kind === 'amr') return [own.at(0), theirs.at(0)];
  const predicted = theirs.find((graph) => own.some(({ framework }) => framework === graph.framework)) ?? theirs.at(0);
  return [own.find(({ framework }) => framework === predicted?.framework) ?? own.at(0), predicted];
}

const amrScorer: Scorer = {
  name: 'amr',
  title: 'AMR',
  leading: ['smatch'],
  ignoresText: true,
  has: (entry) => hasGraph(entry, 'amr'),
  pair: pairInOrder,
  metrics: (pairs) => metricsOf([{ key: 'smatch', title: 'Smatch' }], pairs),
  count(goldEntry, predictedEntry) {
    const [gold, predicted] = graphsScored(goldEntry, predictedEntry, 'amr');
    if (!gold || !predicted) return undefined;
    const { mapping, ...match } = smatch(gold, predicted);
    return withBreakdown(
      { smatch: match },
      { gold, predicted, mapping },
      { gold: goldEntry, predicted: predictedEntry },
    );
  },
};

/** As in SemEval 2015, each top counts as an edge. Unlabelled edges keep their direction. */
export function countDependencies(gold: Graph, predicted: Graph, mapping: readonly number[], labelled: boolean): Match {
  const own = new Set([...edgeKeys(gold, undefined, labelled), ...gold.tops.map((top) => `${top}`)]);
  const tops = predicted.tops.map((top) => (mapping[top] < 0 ? `?${top}` : `${mapping[top]}`));
  return matchKeys([...own], [...new Set([...edgeKeys(predicted, mapping, labelled), ...tops])]);
}

/** Two graphs of one task, by Smatch or by their dependencies. Graphs of other words share nothing. */
export function countGraphs(gold: Graph, predicted: Graph): ItemCounts {
  if (kindOf(gold) === 'amr') {
    const { gold: own, predicted: theirs, correct } = smatch(gold, predicted);
    return { matches: { smatch: { gold: own, predicted: theirs, correct } } };
  }
  const mapping = mapNodes(gold, predicted) ?? predicted.nodes.map(() => -1);
  const [labelled, unlabelled] = [true, false].map((flag) => countDependencies(gold, predicted, mapping, flag));
  return { matches: { labelled, unlabelled } };
}

/** The two labels of each edge that both graphs have between the same nodes. */
export function sharedEdgeLabels(gold: Graph, predicted: Graph): [string, string][] {
  const mapping = mapNodes(gold, predicted);
  if (!mapping) return [];
  const labelOf = (graph: Graph, edge: number): string => tripleOf(graph, graph.edges[edge]).role;
  const theirs = edgeKeys(predicted, mapping, false);
  const pairs: [string, string][] = [];
  edgeKeys(gold, undefined, false).forEach((key, edge) => {
    const own = labelOf(gold, edge);
    const equal = theirs.findIndex((other, at) => other === key && labelOf(predicted, at) === own);
    const partner = equal < 0 ? theirs.indexOf(key) : equal;
    if (partner < 0) return;
    theirs[partner] = '';
    pairs.push([own, labelOf(predicted, partner)]);
  });
  return pairs;
}

const dependencyMetrics = [
  { key: 'labelled', title: 'Labelled' },
  { key: 'unlabelled', title: 'Unlabelled' },
];

const sdgScorer: Scorer = {
  name: 'sdg',
  title: 'Semantic dependencies',
  leading: ['labelled'],
  has: (entry) => hasGraph(entry, 'sdg'),
  metrics: (pairs) => metricsOf(dependencyMetrics, pairs),
  count(goldEntry, predictedEntry) {
    const [gold, predicted] = graphsScored(goldEntry, predictedEntry, 'sdg');
    const mapping = gold && predicted && isBilexical(gold) === isBilexical(predicted) && mapNodes(gold, predicted);
    if (!mapping) return undefined;
    const [labelled, unlabelled] = [true, false].map((flag) => countDependencies(gold, predicted, mapping, flag));
    return withBreakdown(
      { labelled, unlabelled },
      { gold, predicted, mapping },
      { gold: goldEntry, predicted: predictedEntry },
    );
  },
};

export const graphScorers: readonly Scorer[] = [amrScorer, sdgScorer];

function graphCensus(): Census {
  const totals = new Map<string, { graphs: number; nodes: number; edges: number; reentrantNodes: number }>();
  const add = (entry: Entry, kind: GraphKind): void => {
    // Enhanced UD is left out, since parsing it would slow the statistics of every treebank.
    const analyses = entry.analyses.filter((analysis) => analysis.kind === kind);
    for (const { graph } of graphsOf({ ...entry, analyses }, kind)) {
      const total = totals.get(graph.framework) ?? { graphs: 0, nodes: 0, edges: 0, reentrantNodes: 0 };
      const heads = graph.nodes.map(() => 0);
      for (const { target } of graph.edges) heads[target]++;
      total.graphs++;
      total.nodes += new Set([...graph.tops, ...graph.edges.flatMap(({ source, target }) => [source, target])]).size;
      total.edges += graph.edges.length;
      total.reentrantNodes += heads.filter((count) => count > 1).length;
      totals.set(graph.framework, total);
    }
  };
  return {
    add: (entry) => graphKinds.forEach((kind) => add(entry, kind)),
    finish() {
      if (totals.size === 0) return undefined;
      const rows = [...totals].map(([framework, total]) => [framework, ...Object.values(total)]);
      const table = { title: 'Graphs', columns: ['', 'graphs', 'nodes', 'edges', 're-entrant nodes'], rows };
      return { tables: [table], json: { graphs: Object.fromEntries(totals) } };
    },
  };
}

export const graphCensuses: readonly (() => Census)[] = [graphCensus];
