/** Attachment scores over all units, the root's arc included. Across segmentations they are F1. */
import { builtInSets, unifiedLabel } from '../discourse/relations/sets.ts';
import { type DiscourseTree, hasArcs, type Unit } from '../discourse/tree.ts';
import type { Item } from '../text/item.ts';
import { type ItemCounts, type LabelPair, matchKeys } from './counts.ts';
import { countDiscourseParseval, discourseParsevalMetrics } from './discourse-parseval.ts';
import { commonPlaces, type Places } from './places.ts';
import type { Metric, Scorer } from './scorer.ts';

const unitMetrics: Metric[] = [
  { key: 'unitBoundary', title: 'Unit boundary' },
  { key: 'unit', title: 'Unit' },
];
export const arcMetrics: Metric[] = [
  { key: 'uas', title: 'UAS', single: true },
  { key: 'las', title: 'LAS', single: true },
  { key: 'lasOriginal', title: 'LAS, original labels', single: true },
  { key: 'lasUnified', title: 'LAS, unified labels', single: true },
];
const discourseMetrics: readonly Metric[] = [...unitMetrics, ...arcMetrics, ...discourseParsevalMetrics];

/** Each unit's characters, and its arc as those and its head's. A unit with no head agrees with one that has none. */
function keysOf({ units }: DiscourseTree, place: Places): { spans: string[]; arcs: string[] } {
  const spans = units.map((_, at) => `${place(at)}-${place(at + 1)}`);
  return { spans, arcs: units.map(({ head }, at) => `${spans[at]} ${head ? spans[head - 1] : head}`) };
}

function countAt(
  trees: readonly [DiscourseTree, DiscourseTree],
  places: readonly [Places, Places],
  sets = builtInSets,
): ItemCounts {
  const [gold, predicted] = trees.map((tree, side) => keysOf(tree, places[side]));
  const labelled = (label: (unit: Unit, tree: DiscourseTree) => string): ReturnType<typeof matchKeys> => {
    const [own, other] = [gold, predicted].map(({ arcs }, side) =>
      arcs.map((arc, at) => `${arc} ${label(trees[side].units[at], trees[side])}`),
    );
    return matchKeys(own, other);
  };
  const [goldCuts, predictedCuts] = trees.map(({ units }, side) => units.slice(1).map((_, at) => places[side](at + 1)));
  const matches = {
    unitBoundary: matchKeys(goldCuts, predictedCuts),
    unit: matchKeys(gold.spans, predicted.spans),
    uas: matchKeys(gold.arcs, predicted.arcs),
    las: labelled((unit) => unit.relation),
    lasOriginal: labelled((unit) => unit.original ?? unit.relation),
    lasUnified: labelled(({ relation }, tree) => unifiedLabel(relation, tree.relationSet, sets) ?? relation),
  };
  const [goldLabels, predictedLabels] = trees.map(({ units }) => units.map(({ relation }) => relation || '(no label)'));
  const unpaired = new Map(predicted.arcs.map((arc, at) => [arc, predictedLabels[at]]));
  const labels = gold.arcs.map((arc, at): LabelPair => {
    const other = unpaired.get(arc);
    unpaired.delete(arc);
    return [goldLabels[at], other];
  });
  for (const label of unpaired.values()) labels.push([undefined, label]);
  return { matches, labels };
}

/** Places by character, which serve between trees of one item. */
export function placesOfUnits({ units }: DiscourseTree): Places {
  return (at) => (at === 0 ? 0 : (units[at]?.span[0] ?? Infinity));
}

/** The counts of the metrics of units and arcs, for two trees of one item. Their units may differ. */
export function countDiscourseTrees(gold: DiscourseTree, predicted: DiscourseTree, sets = builtInSets): ItemCounts {
  return countAt([gold, predicted], [placesOfUnits(gold), placesOfUnits(predicted)], sets);
}

const unitsAsTokens = (item: Item, tree: DiscourseTree): Item => ({
  ...item,
  tokens: tree.units.map(({ span }) => span),
});

export const discourseScorer: Scorer = {
  name: 'discourse',
  title: 'Discourse trees',
  labelMetric: 'las',
  leading: ['las', 'unitBoundary'],
  note: 'The Parsevals are over binary trees made from the arcs.',
  has: ({ trees }) => trees.discourse !== undefined,
  metrics(pairs) {
    const parsed = (['gold', 'predicted'] as const).every((side) =>
      pairs.some((pair) => hasArcs(pair[side].trees.discourse!)),
    );
    return parsed ? discourseMetrics : unitMetrics;
  },
  count(gold, predicted, sets) {
    const trees = [gold.trees.discourse!, predicted.trees.discourse!] as const;
    const places = commonPlaces(unitsAsTokens(gold.item, trees[0]), unitsAsTokens(predicted.item, trees[1]));
    if (!places) return undefined;
    const { matches, labels } = countAt(trees, places, sets);
    return { matches: { ...matches, ...countDiscourseParseval(gold.item.text, trees, places) }, labels };
  },
};
