/** `score`, `agree` and `stats`, on entries. */
import { comparisonFindings, errorTable } from '../compare/report.ts';
import { compareSystems, sharedMetrics } from '../compare/systems.ts';
import { dataRulesOf, type Task, taskOfGraph, treesIn } from '../formats/annotations.ts';
import type { Entry } from '../formats/format.ts';
import { defaultResampling, mostResamples, type Resampling } from '../score/bootstrap.ts';
import { type Grouping, groupingFault, scoresBy, statisticsBy } from '../score/by-field.ts';
import { withLoneClauses } from '../score/lone-clauses.ts';
import { pairEntries } from '../score/pairs.ts';
import { observeEntries, studyFindings } from '../score/relation-edges.ts';
import type { Table } from '../score/table.ts';
import { agreementFindings } from '../team/agreement-report.ts';
import { compareTrees, type Comparison as TreePair } from '../team/agreement.ts';
import { type TableFormat, tableFormats, writeTables as printed } from '../team/table-formats.ts';
import { askedFault, countFields, fieldName, fieldsOf, fieldValue } from '../text/metadata.ts';
import {
  checkEntries,
  checkName,
  checkNumber,
  checkOptions,
  checkString,
  type Entries,
  has,
  isIterable,
  type Tree,
  wrongKind,
} from './arguments.ts';
import { graphsOf } from './entries.ts';
import type { Agreement, Comparison, Findings, Scores } from './results.ts';

export interface FieldOptions {
  /** Only the items that have these values, such as `{ genre: 'news' }`. The empty value is having none. */
  readonly where?: Readonly<Record<string, string>>;
  /** A field, for figures of each of its values too. */
  readonly by?: string;
}

/** By default 1000 resamples, with seed 1. With none there are no intervals and no tests. */
export type ScoreOptions = FieldOptions & Partial<Resampling>;

function resamplingOf({
  resamples = defaultResampling.resamples,
  seed = defaultResampling.seed,
}: Partial<Resampling>): Resampling {
  return {
    resamples: checkNumber(resamples, 'number of resamples', 0, mostResamples),
    seed: checkNumber(seed, 'seed', 0, Number.MAX_SAFE_INTEGER),
  };
}

/** Refuses a field or a value that no item has, since it is most likely misspelt. */
function groupingOf(options: FieldOptions, entries: readonly Entry[]): Grouping {
  if (options.where === undefined && options.by === undefined) return {};
  const { where: values = {} } = options;
  if (typeof values !== 'object' || !values) throw wrongKind("fields with values, such as { genre: 'news' }", values);
  const where = Object.entries(values).map(([name, value]) => ({
    name: fieldName(name),
    value: fieldValue(checkString(value, `the value of ${name}`)),
  }));
  const by = options.by === undefined ? undefined : fieldName(checkString(options.by, 'the field'));
  const fields = entries.map(({ item }) => fieldsOf(item));
  const counts = countFields(fields);
  const asked = by === undefined ? where : [...where, { name: by, value: '' }];
  const faults = [
    ...asked.map(({ name, value }) => askedFault(counts, name, value)),
    groupingFault(fields, { by, where }),
  ];
  const fault = faults.find(Boolean);
  if (fault) throw new RangeError(fault);
  return { by, where };
}

function checkNamed(sides: Readonly<Record<string, Entries>>, noun: string): { name: string; entries: Entry[] }[] {
  if (typeof sides !== 'object' || !sides || isIterable(sides) || has(sides, 'trees') || has(sides, 'diagnostics'))
    throw wrongKind(`the entries of each ${noun} under its name, such as { first, second }`, sides);
  return Object.entries(sides).map(([name, entries]) => ({ name, entries: checkEntries(entries) }));
}

const nothingShared = (sides: string): RangeError =>
  new RangeError(`No item has the same words and the same kind of annotation in ${sides}`);

/** Every metric that fits both sides. Items pair by id, else by text; those left out are named. */
export function score(gold: Entries, predicted: Entries, options: ScoreOptions = {}): Scores {
  checkOptions(options, ['where', 'by', 'resamples', 'seed']);
  const [own, theirs] = [checkEntries(gold), withLoneClauses(checkEntries(predicted))];
  const { items, json, tables } = scoresBy(
    own,
    theirs,
    groupingOf(options, [...own, ...theirs]),
    resamplingOf(options),
  );
  if (items === 0) throw nothingShared('gold and the prediction');
  return { ...json, tables } as Scores;
}

/** Several systems against gold, on the items that all have: a paired bootstrap of `metric`, and their errors. */
export function compare(
  gold: Entries,
  systems: Readonly<Record<string, Entries>>,
  options: ScoreOptions & { readonly metric?: string } = {},
): Comparison {
  const { metric } = checkOptions(options, ['metric', 'where', 'by', 'resamples', 'seed']);
  const own = checkEntries(gold);
  const named = checkNamed(systems, 'system').map(({ name, entries }) => ({ name, entries: withLoneClauses(entries) }));
  if (named.length === 0) throw new RangeError('There is no system to compare with gold');
  const { where, by } = groupingOf(options, [...own, ...named.flatMap(({ entries }) => entries)]);
  const contests = compareSystems(own, named, { where });
  const absent = named.find(({ name }) => !contests.some((found) => found.systems.some((one) => one.name === name)));
  const keys = contests.flatMap((contest) => (contest.items.length > 0 ? sharedMetrics(contest) : []));
  if (absent || keys.length === 0) throw nothingShared(`gold and ${absent?.name ?? 'every system'}`);
  if (metric !== undefined) checkName(metric, 'shared metric', [...new Set(keys.map(({ key }) => key))]);
  const { json, tables } = comparisonFindings(contests, { resampling: resamplingOf(options), metric, by });
  return { ...json, errors: errorTable(contests), tables } as Comparison;
}

function annotationsOf(entry: Entry): Map<Task, Tree> {
  const held = treesIn(entry.trees).map(({ task, tree }) => [task, tree] as const);
  return new Map([...graphsOf(entry).map((graph) => [taskOfGraph(graph), graph] as const), ...held]);
}

/** The second's annotations are carried onto the first's tokens. */
function treePairs(first: Entry, second: Entry, pair: TreePair['pair']): TreePair[] {
  const theirs = annotationsOf(second);
  return [...annotationsOf(first)].flatMap(([task, tree]) => {
    const other = theirs.has(task) && dataRulesOf(task).carry(theirs.get(task)!, second.item, first.item);
    if (!other) return [];
    const compared = compareTrees(task, first.item, tree, other);
    return { ...compared, item: first.item.id, task, pair, unaided: false, trivial: false };
  });
}

/** Agreement between two or more annotators, for each pair and for all, by task. */
export function agreement(annotators: Readonly<Record<string, Entries>>, options: Partial<Resampling> = {}): Agreement {
  const resampling = resamplingOf(checkOptions(options, ['resamples', 'seed']));
  const named = checkNamed(annotators, 'annotator');
  if (named.length < 2) throw new RangeError('Agreement needs two annotators or more');
  const unused = new Set(named.flatMap(({ entries }) => entries.filter((entry) => annotationsOf(entry).size > 0)));
  const found: TreePair[] = [];
  for (const [at, first] of named.entries()) {
    for (const second of named.slice(at + 1)) {
      for (const { gold, predicted } of pairEntries(first.entries, second.entries).pairs) {
        const own = treePairs(gold, predicted, [first.name, second.name]);
        if (own.length > 0) for (const entry of [gold, predicted]) unused.delete(entry);
        found.push(...own);
      }
    }
  }
  if (found.length === 0) throw nothingShared('the work of two annotators');
  const { json, tables } = agreementFindings(found, [], resampling);
  return { ...json, leftOut: [...new Set([...unused].map(({ item }) => item.id))], tables };
}

/** Counts of sentences, clauses, units, relations and graphs. */
export function statistics(entries: Entries, options: FieldOptions = {}): Findings {
  const own = checkEntries(entries);
  const { json, tables } = statisticsBy(own, groupingOf(checkOptions(options, ['where', 'by']), own));
  return { ...json, tables };
}

/** Clause relations against the edges of graphs, in entries that have both. See `withClauses`. */
export function relationEdges(entries: Entries, options: FieldOptions = {}): Findings {
  const own = checkEntries(entries);
  const grouping = groupingOf(checkOptions(options, ['where', 'by']), own);
  const observed = observeEntries(own);
  if ([...observed.byFramework.values()].every((sentences) => sentences.length === 0))
    throw new RangeError('No entry has both a graph and a clause tree of its words; withClauses() joins them');
  const { json, tables } = studyFindings(observed, grouping);
  return { ...json, tables };
}

/** One table or several, as aligned text, CSV, Markdown or LaTeX. */
export function writeTables(tables: Table | readonly Table[], format: TableFormat = 'text'): string {
  const all = [tables].flat();
  for (const table of all) if (!has(table, 'rows')) throw wrongKind('a table, such as one of the .tables', table);
  return printed(all, checkName(format, 'table format', tableFormats));
}
