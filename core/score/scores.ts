/** Runs every scorer that fits two sets of records. */
import type { RelationSet } from '../discourse/relations/relation-set.ts';
import type { Entry } from '../formats/format.ts';
import { counted } from '../text/count.ts';
import { bootstrap, defaultResampling, type Resampling } from './bootstrap.ts';
import { clauseScorer } from './clauses.ts';
import { type ItemCounts, prf, rounded, totalOf } from './counts.ts';
import { discourseScorer } from './discourse.ts';
import { graphScorers } from './graph.ts';
import { labelFindings } from './labels.ts';
import { pairEntries } from './pairs.ts';
import type { Metric, Scorer } from './scorer.ts';
import type { Findings } from './table.ts';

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
  { name, title, labelMetric }: Pick<Scorer, 'name' | 'title' | 'labelMetric'>,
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
  const byLabel = labelFindings(labelMetric && !keys.includes(labelMetric) ? [] : items);
  const { resamples, seed } = resampling;
  const table = {
    title: `${title}: ${counted(items.length, 'item')}`,
    columns: ['', 'P', 'R', 'F1', resamples > 0 ? '95% interval' : '', 'correct', 'gold', 'predicted'],
    rows,
    note: resamples > 0 ? `Intervals of F1 from ${counted(resamples, 'resample')} of the items, seed ${seed}.` : '',
  };
  const details = { [name]: { items: items.length, counts, ...byLabel.json } };
  return { tables: [table, ...byLabel.tables], json: { ...json, details } };
}

/** Scores the items that both sides have, by every metric that fits them, and names the others. */
export function scoreEntries(
  gold: readonly Entry[],
  predicted: readonly Entry[],
  resampling: Resampling = defaultResampling,
  sets?: readonly RelationSet[],
): Scores {
  const left = { onlyGold: [] as Entry[], onlyPredicted: [] as Entry[], differentText: [] as Entry[] };
  const found: Findings[] = [];
  const scored = new Set<Entry>();
  for (const scorer of scorers) {
    const [own, theirs] = [gold, predicted].map((entries) => entries.filter((entry) => scorer.has(entry)));
    if (own.length === 0 || theirs.length === 0) continue;
    const { pairs, clashes, onlyGold, onlyPredicted } = scorer.pair?.(own, theirs) ?? pairEntries(own, theirs);
    for (const entry of onlyGold) left.onlyGold.push(entry);
    for (const entry of onlyPredicted) left.onlyPredicted.push(entry);
    if (!scorer.ignoresText) for (const pair of clashes) left.differentText.push(pair.gold);
    const items: ItemCounts[] = [];
    const compared = (scorer.ignoresText ? [...pairs, ...clashes] : pairs).filter((pair) => {
      const counts = scorer.count(pair.gold, pair.predicted, sets);
      if (!counts) left.differentText.push(pair.gold);
      return counts && items.push(counts) && scored.add(pair.gold);
    });
    if (items.length > 0) found.push(summarise(scorer, scorer.metrics(compared), items, resampling));
  }
  const ids = (entries: Entry[]): string[] => [...new Set(entries)].map(({ item }) => item.id);
  const unscored = {
    onlyGold: ids(left.onlyGold),
    onlyPredicted: ids(left.onlyPredicted),
    differentText: ids(left.differentText),
  };
  const metrics = Object.assign({}, ...found.map(({ json }) => ({ ...json, details: undefined })));
  const details = Object.assign({}, ...found.map(({ json }) => json.details));
  return {
    items: scored.size,
    unscored,
    tables: found.flatMap(({ tables }) => tables),
    json: { ...metrics, items: scored.size, ...unscored, bootstrap: resampling, details },
  };
}
