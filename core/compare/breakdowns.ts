/** Each system's mistakes by kind, by the label and distance of the arc, and by the length and fields of the item. */
import { groupBy } from '../group.ts';
import { clausesOf } from '../hca/tree.ts';
import { addMatches, type Match, noMatch } from '../score/counts.ts';
import type { Metric } from '../score/scorer.ts';
import { groupByValue, valueIn } from '../text/metadata.ts';
import { errorsIn, f1Json, f1Text, type LinkedCell, linkedTable, perSystem, type Section } from './linked-table.ts';
import { type Attachment, type Mistake, mistakeKinds } from './mistakes.ts';
import { matchesOf } from './score-tables.ts';
import type { Contest, GoldItem, Performance } from './systems.ts';

/** For each name, the item of each thing that has it; so an item may come more than once. */
type Occurrences = ReadonlyMap<string, readonly number[]>;

function occurrencesOf<T>(byItem: readonly (readonly T[])[], nameOf: (thing: T) => string | undefined): Occurrences {
  const found = new Map<string, number[]>();
  byItem.forEach((things, item) => {
    for (const name of things.map(nameOf)) {
      if (name !== undefined && !found.get(name)?.push(item)) found.set(name, [item]);
    }
  });
  return found;
}

const countCell = (items: readonly number[] = [], system?: string): LinkedCell => ({
  cell: items.length,
  system,
  items: [...new Set(items)],
});

const named = <T>(systems: readonly Performance[], values: readonly T[]): Record<string, T> =>
  Object.fromEntries(systems.map(({ name }, at) => [name, values[at]]));

/** A row of counts for each name, and a column for each system. */
function countSection(
  title: string,
  systems: readonly Performance[],
  rows: readonly (readonly [name: string, items: readonly (readonly number[] | undefined)[]])[],
  shown = rows.length,
): Section {
  const cells = rows.map(([name, own]) => [
    { cell: name },
    ...own.map((items, at) => countCell(items, systems[at].name)),
  ]);
  const note = shown < rows.length ? `The commonest ${shown} of ${rows.length}.` : undefined;
  return {
    table: linkedTable({ title, columns: ['', ...systems.map(({ name }) => name)], note }, cells.slice(0, shown)),
    json: Object.fromEntries(
      rows.map(([name, own]) => [
        name,
        named(
          systems,
          own.map((items) => items?.length ?? 0),
        ),
      ]),
    ),
  };
}

export function byKind({ systems }: Contest): Section {
  const kinds = systems.map(({ mistakes }) => occurrencesOf(mistakes, ({ kind }) => kind));
  const all = systems.map(({ mistakes }) => mistakes.flatMap((own, item) => own.map(() => item)));
  return countSection('Errors', systems, [
    ...mistakeKinds
      .filter((kind) => kinds.some((own) => own.has(kind)))
      .map((kind) => [kind, kinds.map((own) => own.get(kind))] as const),
    ['all', all],
    ['items with any', all.map((items) => [...new Set(items)])],
  ]);
}

const mostConfusions = 15;

export function byConfusion(contest: Contest): Section {
  const systems = contest.systems.filter(({ attaches }) => attaches);
  const nameOf = ({ kind, gold, predicted }: Mistake): string | undefined =>
    kind === 'wrong label' ? `${gold!.arc!.label} → ${predicted!.arc!.label}` : undefined;
  const found = systems.map(({ mistakes }) => occurrencesOf(mistakes, nameOf));
  const size = (name: string): number => found.reduce((sum, own) => sum + (own.get(name)?.length ?? 0), 0);
  const names = [...new Set(found.flatMap((own) => [...own.keys()]))].sort().sort((a, b) => size(b) - size(a));
  const rows = names.map((name) => [name, found.map((own) => own.get(name))] as const);
  return countSection('Wrong labels, gold → system', systems, rows, mostConfusions);
}

/** An arc is right with its head and its label. One that is not is missed under gold's name, and wrong under the system's. */
function arcSection(
  title: string,
  contest: Contest,
  nameOf: (arc: Attachment) => string | undefined,
  order?: readonly string[],
): Section {
  const systems = contest.systems.filter(({ attaches }) => attaches);
  const wanted = occurrencesOf(
    contest.items.map(({ arcs }) => arcs),
    nameOf,
  );
  const [missed, wrong] = (['gold', 'predicted'] as const).map((side) =>
    systems.map(({ mistakes }) =>
      occurrencesOf(mistakes, (mistake) => mistake[side]?.arc && nameOf(mistake[side].arc)),
    ),
  );
  const size = (name: string): number => wanted.get(name)?.length ?? 0;
  const present = new Set(systems.length > 0 ? [wanted, ...wrong].flatMap((own) => [...own.keys()]) : []);
  const names = order?.filter((name) => present.has(name)) ?? [...present].sort().sort((a, b) => size(b) - size(a));
  const rows = names.map((name) => ({
    name,
    results: systems.map((_, at) => {
      const [lacks, adds] = [missed[at].get(name) ?? [], wrong[at].get(name) ?? []];
      const correct = size(name) - lacks.length;
      return { lacks, adds, match: { gold: size(name), predicted: correct + adds.length, correct } };
    }),
  }));
  const cells = rows.map(({ name, results }) => [
    { cell: name },
    countCell(wanted.get(name)),
    ...results.flatMap(({ lacks, adds, match }, at) => [
      {
        ...countCell(
          [...lacks, ...adds].sort((a, b) => a - b),
          systems[at].name,
        ),
        cell: f1Text(match),
      },
      countCell(lacks, systems[at].name),
      countCell(adds, systems[at].name),
    ]),
  ]);
  const json = rows.map(({ name, results }) => ({
    value: name,
    gold: size(name),
    systems: named(
      systems,
      results.map(({ lacks, adds, match }) => ({ f1: f1Json(match), missed: lacks.length, wrong: adds.length })),
    ),
  }));
  return { table: linkedTable({ title, ...perSystem(['', 'gold'], systems, ['F1', 'missed', 'wrong']) }, cells), json };
}

export function byLabel(contest: Contest): Section {
  return arcSection('Arcs by label', contest, ({ label }) => label);
}

/** Bands of whole numbers, from the least of each: `[1, 2, 4]` gives 1, 2–3 and 4+. */
function bandsFrom(starts: readonly number[]): { names: string[]; of(value: number): string } {
  const names = starts.map((start, at) => {
    if (at === starts.length - 1) return `${start}+`;
    return starts[at + 1] === start + 1 ? `${start}` : `${start}–${starts[at + 1] - 1}`;
  });
  return {
    names,
    of: (value) =>
      names[
        Math.max(
          0,
          starts.findLastIndex((start) => start <= value),
        )
      ],
  };
}

const distances = bandsFrom([1, 2, 3, 4, 6, 11]);
const pieceNames: Readonly<Record<string, string>> = { clauses: 'clauses', discourse: 'units', sdg: 'tokens' };

export function byDistance(contest: Contest): Section {
  const piece = pieceNames[contest.scorer.name];
  const nameOf = ({ distance, head }: Attachment): string | undefined => {
    if (!piece) return undefined;
    return distance === undefined ? 'none' : head ? distances.of(distance) : 'root';
  };
  return arcSection(`Arcs by distance in ${piece}`, contest, nameOf, ['root', ...distances.names, 'none']);
}

/** Lone clauses have no node to find: one stray boundary among them would give an F1 of 0. */
const scorable = (match: Match): Match => (match.gold > 0 ? match : noMatch);

function itemSection(title: string, { systems }: Contest, metric: Metric, groups: Occurrences): Section {
  const matches = systems.map((system) => matchesOf(system, metric.key));
  const rows = [...groups].map(([name, items]) => ({
    name,
    items,
    results: systems.map(({ mistakes }, at) => ({
      match: scorable(items.map((item) => matches[at][item]).reduce(addMatches, noMatch)),
      short: items.filter((item) => errorsIn(matches[at][item]) > 0),
      errors: items.flatMap((item) => mistakes[item].map(() => item)),
    })),
  }));
  const cells = rows.map(({ name, items, results }) => [
    { cell: name },
    countCell(items),
    ...results.flatMap(({ match, short, errors }, at) => [
      { cell: f1Text(match), system: systems[at].name, items: short },
      countCell(errors, systems[at].name),
    ]),
  ]);
  const json = rows.map(({ name, items, results }) => ({
    value: name,
    items: items.length,
    systems: named(
      systems,
      results.map(({ match, errors }) => ({ f1: f1Json(match), errors: errors.length })),
    ),
  }));
  const head = { title: `${metric.title.trim()} by ${title}`, ...perSystem(['', 'items'], systems, ['F1', 'errors']) };
  return { table: linkedTable(head, cells), json };
}

interface Length {
  readonly piece: string;
  readonly starts: readonly number[];
  of(item: GoldItem): number;
}

const inTokens: Length = {
  piece: 'tokens',
  starts: [1, 11, 21, 31, 41, 61],
  of: ({ entry }) => entry.item.tokens.length,
};
const inClauses: Length = {
  piece: 'clauses',
  starts: [1, 2, 3, 4, 5],
  of: ({ entry }) => clausesOf(entry.trees.clauses!).length,
};
const inUnits: Length = {
  piece: 'units',
  starts: [1, 6, 11, 16, 21, 51, 101, 201],
  of: ({ entry }) => entry.trees.discourse!.units.length,
};

/** The measures of a gold item's length, the main one first. */
export function lengthsOf({ scorer }: Contest): Length[] {
  return { clauses: [inTokens, inClauses], discourse: [inUnits] }[scorer.name] ?? [inTokens];
}

export function byLength(contest: Contest, metric: Metric, { piece, starts, of }: Length): Section {
  const bands = bandsFrom(starts);
  const groups = groupBy(contest.items.keys(), (item) => bands.of(of(contest.items[item])));
  const ordered = [...groups].sort(([a], [b]) => bands.names.indexOf(a) - bands.names.indexOf(b));
  return itemSection(`length in ${piece}`, contest, metric, new Map(ordered));
}

export function byField(contest: Contest, metric: Metric, field: string): Section {
  const groups = groupByValue(contest.items.keys(), (item) => valueIn(contest.items[item].fields, field));
  return itemSection(field, contest, metric, groups);
}
