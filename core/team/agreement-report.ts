/** Agreement as tables and JSON: every pair in every round, then over all rounds. */
import { type Task, teamRulesOf, titleOfTask } from '../project/tasks.ts';
import type { Resampling } from '../score/bootstrap.ts';
import { rounded } from '../score/counts.ts';
import type { Cell, Findings, Table } from '../score/table.ts';
import { type AgreementRow, agreementRows, type Comparison, type Confusion, confusionOf } from './agreement.ts';
import { groupBy } from './group.ts';

function intervalText(interval: readonly number[] | undefined, digits: number): string {
  return interval?.map((end) => end.toFixed(digits)).join('–') ?? '';
}

export function agreementColumns(task: Task): string[] {
  const [segments, ...trees] = teamRulesOf(task).metrics.map(({ title }) => title);
  const segmentation = ['P', 'R', 'F1'].map((part) => `${segments} ${part}`);
  return [
    'Annotators',
    'Items',
    'Both accepted',
    ...segmentation,
    ...trees,
    `${trees.at(-1) ?? segments} 95%`,
    'Kappa',
    'Kappa 95%',
  ];
}

export function agreementCells(task: Task, { title, items, trivial, scores, kappa }: AgreementRow): Cell[] {
  const [segments, ...trees] = teamRulesOf(task).metrics.map(({ key }) => scores[key]);
  const percentages = [segments.p, segments.r, segments.f1, ...trees.map(({ f1 }) => f1)];
  return [
    title,
    items,
    trivial,
    ...percentages.map((value) => value.toFixed(1)),
    intervalText((trees.at(-1) ?? segments).interval, 1),
    kappa?.value.toFixed(2) ?? '',
    intervalText(kappa?.interval, 2),
  ];
}

function rowJson({ pair, items, trivial, scores, kappa }: AgreementRow): Record<string, unknown> {
  const json: Record<string, unknown> = { pair, items, bothAccepted: trivial };
  Object.entries(scores).forEach(([key, { p, r, f1 }], at) => {
    const [group, member] = key.split('.');
    const value = at === 0 ? { p: rounded(p), r: rounded(r), f1: rounded(f1) } : rounded(f1);
    json[group] = member ? { ...(json[group] as object), [member]: value } : value;
  });
  const fine = (value: number): number => +value.toFixed(4);
  const intervals = Object.entries(scores).map(([key, { interval }]) => [key, interval?.map(rounded)]);
  return {
    ...json,
    kappa: kappa ? fine(kappa.value) : null,
    intervals: { ...Object.fromEntries(intervals), kappa: kappa?.interval?.map(fine) },
  };
}

function section(title: string, comparisons: readonly Comparison[], resampling: Resampling): [Table, object] {
  const [{ task }] = comparisons;
  const { pairs, totals } = agreementRows(comparisons, resampling);
  return [
    agreementTable(task, title, { pairs, totals }),
    { ...rowJson(totals[0]), unaided: totals[1] && rowJson(totals[1]), pairs: pairs.map(rowJson) },
  ];
}

export function agreementTable(
  task: Task,
  title: string,
  { pairs, totals }: Readonly<Record<'pairs' | 'totals', readonly AgreementRow[]>>,
): Table {
  const shown = [...pairs, ...totals.slice(pairs.length > 1 ? 0 : 1)];
  return {
    title: `${titleOfTask(task)}: ${title}`,
    columns: agreementColumns(task),
    rows: shown.map((row) => agreementCells(task, row)),
  };
}

export function confusionTable(task: Task, { labels, counts }: Confusion): Table {
  return {
    title: `${titleOfTask(task)}: labels, the first annotator's down and the second's across`,
    columns: ['', ...labels.map((_, at) => `${at + 1}`)],
    rows: labels.map((label, at) => [`${at + 1}. ${label}`, ...counts[at]]),
  };
}

/** `rounds` gives the order of the rounds. */
export function agreementFindings(
  all: readonly Comparison[],
  rounds: readonly string[],
  resampling: Resampling,
): Findings {
  const tables: Table[] = [];
  const json: Record<string, unknown> = {};
  for (const [task, comparisons] of groupBy(all, (comparison) => comparison.task)) {
    const byRound = groupBy(comparisons, ({ round }) => round);
    const parts = rounds
      .filter((round) => byRound.has(round))
      .map((round) => [round, ...section(round, byRound.get(round)!, resampling)] as const);
    const [whole, figures] = section(parts.length > 0 ? 'all rounds' : 'agreement', comparisons, resampling);
    const matrix = confusionOf(comparisons);
    const confusion = confusionTable(task, matrix);
    const note =
      resampling.resamples > 0
        ? `Intervals from ${resampling.resamples} resamples of the items, seed ${resampling.seed}.`
        : undefined;
    tables.push(
      ...parts.map(([, table]) => table),
      ...(byRound.size > 1 || parts.length === 0 ? [{ ...whole, note }] : []),
    );
    if (confusion.rows.length > 0) tables.push(confusion);
    json[task] = { ...figures, rounds: parts.map(([round, , own]) => ({ round, ...own })), confusion: matrix };
  }
  return { tables, json };
}
