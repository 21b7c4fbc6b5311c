/** Statistics and scores for each value of a field, side by side. */
import type { RelationSet } from '../discourse/relations/relation-set.ts';
import type { Entry } from '../formats/format.ts';
import { groupBy } from '../group.ts';
import type { Fields } from '../text/item.ts';
import { type Condition, fieldsOf, groupByValue, meets, valueIn } from '../text/metadata.ts';
import type { Resampling } from './bootstrap.ts';
import { pairEntries } from './pairs.ts';
import { scoreEntries, type Scores } from './scores.ts';
import { statisticsOf } from './statistics.ts';
import type { Cell, Findings, Table } from './table.ts';

/** Which items count, and the field that groups them. */
export interface Grouping {
  readonly where?: readonly Condition[];
  readonly by?: string;
}

/** Past this, a field tells items apart rather than grouping them. */
const mostGroups = 200;

export function groupingFault(fields: readonly Fields[], { by, where = [] }: Grouping): string | undefined {
  if (by === undefined) return undefined;
  const { size } = new Set(fields.filter((own) => meets(own, where)).map((own) => valueIn(own, by)));
  return size > mostGroups ? `“${by}” has ${size} values, and a field that groups may have ${mostGroups}` : undefined;
}

/** A title less its count of items, which differs from group to group. */
const subjectOf = ({ title }: Table): string => title.replace(/: [\d,]+ items?$/, '');

/** A table with a column for each group, of the figures that say most: F1 where there is one, or else the first. */
function sideBySide(name: string, groups: readonly { value: string; table: Table }[]): Table {
  const [{ table: first }] = groups;
  const column = Math.max(1, first.columns.indexOf('F1'));
  const cells = groups.map(({ table }) => new Map(table.rows.map((row) => [row[0], row[column]])));
  const labels = [...new Set(cells.flatMap((own) => [...own.keys()]))];
  const sizes = groups.map(({ table }) => /: ([\d,]+) items?$/.exec(table.title)?.[1]);
  const rows = labels.map((label): Cell[] => [label, ...cells.map((own) => own.get(label) ?? '–')]);
  return {
    title: `${subjectOf(first)}, by ${name}${first.columns[column] ? ` (${first.columns[column]})` : ''}`,
    columns: [first.columns[0], ...groups.map(({ value }) => value)],
    rows: sizes[0] ? [['Items', ...sizes.map((size) => size ?? '–')], ...rows] : rows,
  };
}

/** The groups side by side, and then the findings of the whole. The JSON has each group's in full, under `by`. */
function withGroups(
  whole: Findings,
  name: string,
  groups: ReadonlyMap<string, Findings>,
  isCompared: (table: Table) => boolean,
): Findings {
  const all = [...groups].flatMap(([value, { tables }]) =>
    [...groupBy(tables.filter(isCompared), subjectOf)].flatMap(([subject, alike]) =>
      alike.map((table, at) => ({ value, table, key: `${at} ${subject}` })),
    ),
  );
  const tables = [...groupBy(all, ({ key }) => key).values()].map((own) => sideBySide(name, own));
  const json = Object.fromEntries([...groups].map(([value, own]) => [value, own.json]));
  return { tables: [...tables, ...whole.tables], json: { ...whole.json, by: { field: name, groups: json } } };
}

export function statisticsBy(
  entries: readonly Entry[],
  { by, where = [] }: Grouping,
  sets?: readonly RelationSet[],
): Findings {
  const chosen = entries.filter(({ item }) => meets(fieldsOf(item), where));
  const whole = statisticsOf(chosen, sets);
  if (by === undefined) return whole;
  const groups = groupByValue(chosen, ({ item }) => valueIn(fieldsOf(item), by));
  return withGroups(
    whole,
    by,
    new Map([...groups].map(([value, own]) => [value, statisticsOf(own, sets)])),
    () => true,
  );
}

/** A pair has the fields of both its records, gold's first, since a parser's output seldom has any. */
export function scoresBy(
  gold: readonly Entry[],
  predicted: readonly Entry[],
  { by, where = [] }: Grouping,
  resampling?: Resampling,
  sets?: readonly RelationSet[],
): Scores {
  if (by === undefined && where.length === 0) return scoreEntries(gold, predicted, resampling, sets);
  const shared = new Map<Entry, Fields>();
  const { pairs, clashes } = pairEntries(gold, predicted);
  for (const pair of [...pairs, ...clashes]) {
    const fields = { ...fieldsOf(pair.predicted.item), ...fieldsOf(pair.gold.item) };
    shared.set(pair.gold, fields).set(pair.predicted, fields);
  }
  const fieldsAt = (entry: Entry): Fields => shared.get(entry) ?? fieldsOf(entry.item);
  const sides = [gold, predicted].map((side) => side.filter((entry) => meets(fieldsAt(entry), where)));
  const whole = scoreEntries(sides[0], sides[1], resampling, sets);
  if (by === undefined) return whole;
  const [own, theirs] = sides.map((side) => groupByValue(side, (entry) => valueIn(fieldsAt(entry), by)));
  const groups = [...own]
    .map(([value, entries]) => [value, scoreEntries(entries, theirs.get(value) ?? [], resampling, sets)] as const)
    .filter(([, { items }]) => items > 0);
  return { ...whole, ...withGroups(whole, by, new Map(groups), ({ columns }) => columns.includes('F1')) };
}
