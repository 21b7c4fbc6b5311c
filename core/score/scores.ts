/** Runs every scorer that fits two sets of records. */
import type { RelationSet } from '../discourse/relations/relation-set.ts';
import type { Entry } from '../formats/format.ts';
import { counted } from '../text/count.ts';
import { bootstrap, defaultResampling, type Resampling, resamplingText } from './bootstrap.ts';
import { clauseScorer } from './clauses.ts';
import { type ItemCounts, prf, rounded, totalOf } from './counts.ts';
import { discourseScorer } from './discourse.ts';
import { graphScorers } from './graph.ts';
import { labelFindings } from './labels.ts';
import { type Pair, pairEntries } from './pairs.ts';
import type { Metric, Scorer } from './scorer.ts';
import type { Findings, Table } from './table.ts';

export const scorers: readonly Scorer[] = [clauseScorer, discourseScorer, ...graphScorers];

/** The ids of the items that the scores leave out, by cause. */
export interface Unscored {
  readonly onlyGold: readonly string[];
  readonly onlyPredicted: readonly string[];
  readonly differentText: readonly string[];
}

export interface Scores extends Findings {
  /** How many pairs were scored. Without any, there are no metrics. */
  readonly items: number;
  readonly unscored: Unscored;
}

/** The metrics of some items under their JSON keys, with intervals, and the scores of each label. */
export function summarise(
  { name, title, labelMetric, note }: Pick<Scorer, 'name' | 'title' | 'labelMetric' | 'note'>,
  metrics: readonly Metric[],
  items: readonly ItemCounts[],
  resampling: Resampling = defaultResampling,
): Findings {
  const keys = metrics.map(({ key }) => key);
  const intervals = bootstrap(items, keys, resampling);
  const json: Record<string, unknown> = {};
  const counts: Record<string, unknown> = {};
  const rows = metrics.map(({ key, title, single }) => {
    const total = totalOf(items, key);
    const { p, r, f1 } = prf(total);
    const value = single ? rounded(f1) : { p: rounded(p), r: rounded(r), f1: rounded(f1) };
    const [group, member] = key.split('.');
    json[group] = member ? { ...(json[group] as object), [member]: value } : value;
    counts[key] = { ...total, interval: intervals[key]?.map(rounded) };
    const interval = intervals[key]?.map((end) => end.toFixed(1)).join('–') ?? '';
    return [title, p.toFixed(1), r.toFixed(1), f1.toFixed(1), interval, total.correct, total.gold, total.predicted];
  });
  const attached = !labelMetric || keys.includes(labelMetric);
  const byLabel = labelFindings(attached ? items : []);
  const { resamples } = resampling;
  const table = {
    title: `${title}: ${counted(items.length, 'item')}`,
    columns: ['', 'P', 'R', 'F1', resamples > 0 ? '95% interval' : '', 'correct', 'gold', 'predicted'],
    rows,
    note: [resamples > 0 && `Intervals of F1 from ${resamplingText(resampling)}.`, attached && note]
      .filter(Boolean)
      .join(' '),
  };
  const details = { [name]: { items: items.length, counts, ...byLabel.json } };
  return { tables: [table, ...byLabel.tables], json: { ...json, details } };
}

export interface CountedPair extends Pair {
  readonly counts: ItemCounts;
}

/** What one scorer makes of two sets of records: the pairs that it counted, and the records that it left out. */
export interface Counting extends Readonly<Record<keyof Unscored, readonly Entry[]>> {
  readonly pairs: readonly CountedPair[];
}

/** Undefined if a side has nothing that the scorer scores. */
export function countPairs(
  scorer: Scorer,
  gold: readonly Entry[],
  predicted: readonly Entry[],
  sets?: readonly RelationSet[],
): Counting | undefined {
  const [own, theirs] = [gold, predicted].map((entries) => entries.filter((entry) => scorer.has(entry)));
  if (own.length === 0 || theirs.length === 0) return undefined;
  const { pairs, clashes, onlyGold, onlyPredicted } = scorer.pair?.(own, theirs) ?? pairEntries(own, theirs);
  const differentText = scorer.ignoresText ? [] : clashes.map((pair) => pair.gold);
  const found: CountedPair[] = [];
  for (const pair of scorer.ignoresText ? [...pairs, ...clashes] : pairs) {
    const counts = scorer.count(pair.gold, pair.predicted, sets);
    if (counts) found.push({ ...pair, counts });
    else differentText.push(pair.gold);
  }
  return { pairs: found, onlyGold, onlyPredicted, differentText };
}

/** The scores of what each scorer counted. A key that an earlier scorer has taken goes under the later one's name. */
export function scoresOf(countings: ReadonlyMap<Scorer, Counting>, resampling: Resampling): Scores {
  const all = [...countings.values()];
  const ids = (cause: keyof Unscored): string[] =>
    [...new Set(all.flatMap((counting) => counting[cause]))].map(({ item }) => item.id);
  const unscored = {
    onlyGold: ids('onlyGold'),
    onlyPredicted: ids('onlyPredicted'),
    differentText: ids('differentText'),
  };
  const items = new Set(all.flatMap(({ pairs }) => pairs.map(({ gold }) => gold))).size;

  const tables: Table[] = [];
  const metrics: Record<string, unknown> = {};
  const details = {};
  for (const [scorer, { pairs }] of countings) {
    if (pairs.length === 0) continue;
    const counts = pairs.map((pair) => pair.counts);
    const found = summarise(scorer, scorer.metrics(pairs), counts, resampling);
    tables.push(...found.tables);
    for (const [key, value] of Object.entries(found.json)) {
      if (key === 'details') Object.assign(details, value);
      else if (key in metrics) metrics[scorer.name] = { ...(metrics[scorer.name] as object), [key]: value };
      else metrics[key] = value;
    }
  }
  return { items, unscored, tables, json: { ...metrics, details, items, ...unscored, bootstrap: resampling } };
}

/** Scores the items that both sides have, by every metric that fits them, and names the others. */
export function scoreEntries(
  gold: readonly Entry[],
  predicted: readonly Entry[],
  resampling: Resampling = defaultResampling,
  sets?: readonly RelationSet[],
): Scores {
  const countings = new Map<Scorer, Counting>();
  for (const scorer of scorers) {
    const counting = countPairs(scorer, gold, predicted, sets);
    if (counting) countings.set(scorer, counting);
  }
  return scoresOf(countings, resampling);
}
