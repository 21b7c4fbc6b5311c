/** Sets several systems against gold, on the items that all of them have. */
import type { RelationSet } from '../discourse/relations/relation-set.ts';
import type { Entry } from '../formats/format.ts';
import type { GraphKind } from '../graph/graph.ts';
import { treeTasks } from '../project/tasks.ts';
import type { ItemCounts } from '../score/counts.ts';
import { graphsScored } from '../score/graph.ts';
import type { Pair } from '../score/pairs.ts';
import type { Metric, Scorer } from '../score/scorer.ts';
import { type Counting, countPairs, scorers } from '../score/scores.ts';
import type { Fields } from '../text/item.ts';
import { type Condition, fieldsOf, meets } from '../text/metadata.ts';
import { graphMistakes } from './graph-mistakes.ts';
import { type Attachment, isAboutArc, isAboutMarker, type Judgement, type Mistake } from './mistakes.ts';
import { treeMistakes } from './tree-mistakes.ts';

export interface System {
  readonly name: string;
  readonly entries: readonly Entry[];
}

export interface GoldItem {
  readonly entry: Entry;
  /** Gold's own, and then those of the systems' records. */
  readonly fields: Fields;
  readonly arcs: readonly Attachment[];
}

/** One system's work. `counts` and `mistakes` have an element for each gold item. */
export interface Performance {
  readonly name: string;
  readonly metrics: readonly Metric[];
  /** False if it, or gold, only segments. */
  readonly attaches: boolean;
  readonly counts: readonly ItemCounts[];
  readonly mistakes: readonly (readonly Mistake[])[];
  /** Its pairs are those of the gold items; what it left out is its own. */
  readonly counting: Counting;
}

/** The systems that have one kind of annotation. */
export interface Contest {
  readonly scorer: Scorer;
  readonly items: readonly GoldItem[];
  readonly systems: readonly Performance[];
  /** The ids of the gold items that one or more of the systems lack. */
  readonly notInAll: readonly string[];
}

function judge({ name }: Scorer, { gold, predicted }: Pair): Judgement {
  const task = treeTasks.find((own) => own === name);
  if (task) {
    const [own, other] = [gold, predicted].map(({ item, trees }) => ({ item, tree: trees[task]! }));
    return treeMistakes(task, own, other);
  }
  const [own, other] = graphsScored(gold, predicted, name as GraphKind);
  return graphMistakes(own!, other!);
}

/** Only what the metrics count is a mistake: no arc of a segmenter's, and no marker where gold marks none. */
function performanceOf(scorer: Scorer, name: string, counting: Counting, judged: readonly Judgement[]): Performance {
  const metrics = scorer.metrics(counting.pairs);
  const fits = (wanted: string): boolean => metrics.some(({ key }) => key === wanted);
  const [attaches, marks] = [fits(scorer.leading[0]), fits('marker')];
  const counts = (mistake: Mistake): boolean => (isAboutMarker(mistake) ? marks : attaches || !isAboutArc(mistake));
  return {
    name,
    metrics,
    attaches,
    counting,
    counts: counting.pairs.map((pair) => pair.counts),
    mistakes: judged.map(({ mistakes }) => mistakes.filter(counts)),
  };
}

function contestOf(
  scorer: Scorer,
  gold: readonly Entry[],
  entrants: readonly { name: string; counting: Counting }[],
  where: readonly Condition[],
): Contest {
  const byGold = entrants.map(({ counting }) => new Map(counting.pairs.map((pair) => [pair.gold, pair])));
  const fieldsAt = (entry: Entry): Fields =>
    Object.assign({}, ...byGold.map((own) => fieldsOf(own.get(entry)?.predicted.item ?? {})), fieldsOf(entry.item));
  const chosen = (entries: readonly Entry[]): Entry[] => entries.filter((entry) => meets(fieldsAt(entry), where));
  const wanted = chosen(gold.filter((entry) => scorer.has(entry)));
  const isShared = (entry: Entry): boolean => byGold.every((own) => own.has(entry));
  const shared = wanted.filter(isShared);

  const pairs = byGold.map((own) => shared.map((entry) => own.get(entry)!));
  const judged = pairs.map((own) => own.map((pair) => judge(scorer, pair)));
  const systems = entrants.map(({ name, counting: { onlyGold, onlyPredicted, differentText } }, at) => {
    const left = {
      onlyGold: chosen(onlyGold),
      onlyPredicted: chosen(onlyPredicted),
      differentText: chosen(differentText),
    };
    return performanceOf(scorer, name, { ...left, pairs: pairs[at] }, judged[at]);
  });
  return {
    scorer,
    systems,
    items: shared.map((entry, at) => ({ entry, fields: fieldsAt(entry), arcs: judged[0][at].goldArcs })),
    notInAll: wanted.filter((entry) => !isShared(entry)).map(({ item }) => item.id),
  };
}

export interface Scope {
  readonly where?: readonly Condition[];
  readonly sets?: readonly RelationSet[];
  /** Within a project only ids join, though two items have the same text. */
  readonly byId?: boolean;
}

/** A contest for each kind of annotation in which some system shares an item with gold. It may have no items. */
export function compareSystems(
  gold: readonly Entry[],
  systems: readonly System[],
  { where = [], sets, byId }: Scope = {},
): Contest[] {
  return scorers.flatMap((scorer) => {
    const ids = byId && new Set(gold.filter((entry) => scorer.has(entry)).map(({ item }) => item.id));
    const entrants = systems.flatMap(({ name, entries }) => {
      const counting = countPairs(scorer, gold, ids ? entries.filter(({ item }) => ids.has(item.id)) : entries, sets);
      return counting?.pairs.length ? { name, counting } : [];
    });
    return entrants.length > 0 ? contestOf(scorer, gold, entrants, where) : [];
  });
}

/** The metrics on which every system can be tested. */
export function sharedMetrics({ systems }: Contest): Metric[] {
  return systems[0].metrics.filter(({ key }) => systems.every(({ metrics }) => metrics.some((own) => own.key === key)));
}

/** The one asked for if it is shared, or else the scorer's usual one. */
export function metricOf(contest: Contest, asked?: string): Metric {
  const shared = sharedMetrics(contest);
  return [asked, ...contest.scorer.leading].map((key) => shared.find((own) => own.key === key)).find(Boolean)!;
}
