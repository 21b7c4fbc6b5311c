/** Agreement between annotators: Table 5 of Fan et al. (2023), attachment scores for discourse, and the scores of graphs. */
import { type Task, teamRulesOf, type Tree } from '../project/tasks.ts';
import { bootstrap, type Interval, type Resampling } from '../score/bootstrap.ts';
import { type ItemCounts, type Prf, prf, totalOf } from '../score/counts.ts';
import type { Item } from '../text/item.ts';
import { byName, groupBy } from './group.ts';
import { type Kappa, kappaOf, type Labelling } from './kappa.ts';

export interface TreeComparison extends ItemCounts {
  /** The two labels of each link that both trees have. The root is no link. */
  readonly labellings: readonly Labelling[];
}

export function compareTrees(task: Task, item: Pick<Item, 'text'>, a: Tree, b: Tree): TreeComparison {
  const rules = teamRulesOf(task);
  return { matches: rules.score(a, b).matches, labellings: rules.labellings(a, b, item) };
}

/** Two people's trees of one item. */
export interface Comparison extends TreeComparison {
  readonly item: string;
  readonly task: Task;
  readonly pair: readonly [string, string];
  readonly round?: string;
  readonly unaided: boolean;
  /** Both accepted a suggestion unchanged. */
  readonly trivial: boolean;
}

export interface AgreementRow {
  readonly title: string;
  readonly pair?: readonly [string, string];
  /** Pairs of trees; an item that three people annotated is three. */
  readonly items: number;
  readonly trivial: number;
  readonly scores: Readonly<Record<string, Prf & { readonly interval?: Interval }>>;
  readonly kappa?: Kappa;
}

/** Counts are summed over the items and divided last. Precision takes the first of a pair as the reference. */
export function agreementRow(title: string, comparisons: readonly Comparison[], resampling: Resampling): AgreementRow {
  const keys = teamRulesOf(comparisons[0].task).metrics.map(({ key }) => key);
  const intervals = comparisons.length > 1 ? bootstrap(comparisons, keys, resampling) : {};
  return {
    title,
    items: comparisons.length,
    trivial: comparisons.filter(({ trivial }) => trivial).length,
    scores: Object.fromEntries(
      keys.map((key) => [key, { ...prf(totalOf(comparisons, key)), interval: intervals[key] }]),
    ),
    kappa: kappaOf(
      comparisons.map(({ labellings }) => labellings),
      resampling,
    ),
  };
}

export interface AgreementRows {
  readonly pairs: readonly AgreementRow[];
  /** All pairs together, then the items without suggestions if there are any. */
  readonly totals: readonly AgreementRow[];
}

/** `comparisons` are of one task, and not none. */
export function agreementRows(comparisons: readonly Comparison[], resampling: Resampling): AgreementRows {
  const pairs = [...groupBy(comparisons, ({ pair }) => pair.join('\n')).values()]
    .sort(([{ pair: a }], [{ pair: b }]) => byName(a[0], b[0]) || byName(a[1], b[1]))
    .map((own) => ({ ...agreementRow(own[0].pair.join(', '), own, resampling), pair: own[0].pair }));
  const unaided = comparisons.filter((comparison) => comparison.unaided);
  const totals = [agreementRow('All pairs', comparisons, resampling)];
  if (unaided.length > 0) totals.push(agreementRow('Without suggestions', unaided, resampling));
  return { pairs, totals };
}

export interface Confusion {
  /** The commonest first. */
  readonly labels: readonly string[];
  /** By the first annotator's label, then the second's. */
  readonly counts: readonly (readonly number[])[];
}

export function confusionOf(comparisons: readonly Comparison[]): Confusion {
  const all = comparisons.flatMap(({ labellings }) => labellings);
  const labels = [...groupBy(all.flat(), String)]
    .sort(([a, first], [b, second]) => second.length - first.length || byName(a, b))
    .map(([label]) => label);
  const places = new Map(labels.map((label, at) => [label, at]));
  const counts = labels.map(() => labels.map(() => 0));
  for (const [first, second] of all) counts[places.get(first)!][places.get(second)!]++;
  return { labels, counts };
}
