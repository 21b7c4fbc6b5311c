/**
 * GUM's table, a unit a row: id, text, order of attachment, two spare columns, features, head, label, secondary
 * edges, signals. What else a tree knows goes among the features, as `cw_origin=rule`.
 */
import { guessRelationSet } from '../../discourse/relations/sets.ts';
import { type Arc, origins, rootLabel } from '../../discourse/tree.ts';
import { fromAnalysis } from '../../discourse/source-analysis.ts';
import { writer } from '../account.ts';
import { tabbedCells } from '../csv.ts';
import { attempt, BadInput, type Entry, type Format, type Lose } from '../format.ts';
import { type Reading, readingsOf, recordsIn, withRecord } from '../records.ts';
import { baseNameOf } from '../source.ts';
import { attachmentOrder } from './attachment.ts';
import { discourseAccount, documentOf, unchanged, withMeta } from './document.ts';
import { carryColumns, type GumRow } from './gum-columns.ts';
import { rowsOfConstituents, rowsOfRs4 } from './rs4.ts';

interface Row {
  readonly cells: readonly string[];
  readonly line: number;
}

const cell = (text: string): string => text.replace(/[\t\r\n]+/g, ' ');
const feature = (key: string, value: string | undefined): string =>
  value ? `|cw_${key}=${cell(value).replace(/[%|]/g, encodeURIComponent)}` : '';
const blankRow = new Array<string>(10).fill('_');

function featuresOf(column: string): Record<string, string | undefined> {
  const found = [...column.matchAll(/(?:^|\|)cw_(\w+)=([^|]*)/g)];
  return Object.fromEntries(found.map(([, key, value]) => [key, value.replace(/%25|%7C/g, decodeURIComponent)]));
}

/** The table with each text's length in its place, if it has columns that only GUM's tools use. */
function foreignColumns(rows: readonly Row[], arcs: readonly Arc[]): string | undefined {
  const kept = rows.map(({ cells }) =>
    cells.with(1, `${cells[1].replace(/\s*<S>$/i, '').length}`).with(5, withoutOurs(cells[5])),
  );
  const filled = (columns: number[]): boolean =>
    kept.some((cells) => columns.some((at) => !/^[_0]?$/.test(cells[at] ?? '')));
  const ownOrder = (): boolean => attachmentOrder(arcs, []).some((number, at) => `${number}` !== kept[at][2]);
  return filled([3, 4, 5, 8, 9]) || (filled([2]) && ownOrder())
    ? kept.map((cells) => cells.join('\t')).join('\n')
    : undefined;
}

function withoutOurs(features: string): string {
  return features.replace(/(?:^|\|)cw_[^|]*/g, '') || '_';
}

/** Leaves out the empty columns of a table that has too many. */
function withoutSpareColumns(rows: readonly Row[]): readonly Row[] {
  if (rows[0].cells.length <= blankRow.length) return rows;
  const spare = rows[0].cells.map((_, at) => rows.every(({ cells }) => !cells[at]));
  return rows.map(({ cells, line }) => ({ cells: cells.filter((_, at) => !spare[at]), line }));
}

function entryOf(id: string, written: readonly Row[]): Entry {
  const rows = withoutSpareColumns(written);
  const numbers = new Map([[0, 0]]);
  for (const { cells, line } of rows) {
    if (cells.length < 8 || cells.slice(blankRow.length).some(Boolean))
      throw new BadInput(`a row has ten columns parted by tabs, not ${cells.length}`, line);
    if (!/^\d+$/.test(cells[0])) throw new BadInput(`the id “${cells[0]}” is not a number`, line);
    if (numbers.has(+cells[0])) throw new BadInput(`the id ${cells[0]} is taken`, line);
    numbers.set(+cells[0], numbers.size);
  }
  const units = rows.map(({ cells: [unit, text, , , , features, parent, label], line }) => {
    const head = /^(?:_|-1|)$/.test(parent) ? null : numbers.get(+parent);
    if (head === undefined) throw new BadInput(`unit ${unit} depends on “${parent}”, which does not exist`, line);
    const { origin, connective, original, ends } = featuresOf(features);
    const relation = /^root$/i.test(label) ? rootLabel : label.replace(/^_$/, '');
    const arc = { head, relation, origin: origins.find((name) => name === origin) ?? 'source', connective, original };
    return { ...arc, text: ends ? `${text} <S>` : text };
  });
  const { set, corpus } = featuresOf(rows[0].cells[5]);
  return withMeta(documentOf(id, units, set), { corpus, rsd: foreignColumns(rows, units) });
}

/** Reads what `foreignColumns` wrote, with the text of its item. */
function rowsOfColumns({ text, meta }: Entry['item']): GumRow[] {
  const table = meta?.rsd?.split('\n').map((row) => row.split('\t')) ?? [];
  const numbers = new Map([[0, 0], ...table.map(([id], at) => [+id, at + 1] as const)]);
  const filled = (value = '_'): string => (value === '_' ? '' : value);
  let end = 0;
  return table.map(([, length, order, fourth, fifth, features, head, label, secondary, signals]) => {
    const start = text[end] === ' ' ? end + 1 : end;
    end = start + +length;
    return {
      text: text.slice(start, end),
      head: head ? (numbers.get(+head) ?? null) : null,
      relation: /^root$/i.test(label) ? rootLabel : filled(label),
      level: /^\d+$/.test(order) ? 2 * +order - Number(label.endsWith('_m')) : undefined,
      order,
      spare: [fourth || '_', fifth || '_'],
      features: filled(features),
      secondary: filled(secondary).replace(/(?<=^|\|)\d+(?=:)/g, (id) => `${numbers.get(+id) ?? id}`),
      signals: filled(signals),
    };
  });
}

/** The units of the document's source: a table, an rs3 or rs4 file, or another tree of constituents. */
export function sourceRows(entry: Entry, read: Reading | undefined): GumRow[] {
  const tabled = [read?.item, entry.item].find((item) => item?.meta?.rsd);
  if (tabled) return rowsOfColumns(tabled);
  const xml = recordsIn(entry, 'rs3').at(0);
  const rows =
    xml &&
    attempt(
      () => {},
      1,
      () => rowsOfRs4(xml),
    );
  if (rows) return rows;
  const source = entry.analyses.map(fromAnalysis).find((found) => found?.style === 'constituents');
  return source ? rowsOfConstituents(source) : [];
}

function printRsd(entry: Entry, lose: Lose): string | undefined {
  const { item } = entry;
  const tree = entry.trees.discourse;
  if (!tree) return undefined;
  const readings = readingsOf(entry, rsd);
  const asRead = unchanged(readings, entry);
  if (asRead) return asRead.text;
  const texts = tree.units.map(({ span }) => cell(item.text.slice(...span)));
  const columns = carryColumns(sourceRows(entry, readings.at(0)), tree.units, texts, lose);
  const evident = guessRelationSet(tree.units.map((unit) => unit.relation)) === tree.relationSet;
  const ofDocument = feature('set', evident ? undefined : tree.relationSet) + feature('corpus', item.meta?.corpus);
  const rows = tree.units.map(({ head, relation, origin, connective, original, endsSentence }, at) => {
    const { order, spare, features, secondary, signals } = columns[at];
    const ours =
      (at === 0 ? ofDocument : '') +
      feature('origin', origin === 'source' ? undefined : origin) +
      feature('connective', connective) +
      feature('original', original) +
      feature('ends', endsSentence && 'sentence');
    const last = [features ? features + ours : ours.slice(1), `${head ?? ''}`, relation, secondary, signals];
    return `${[at + 1, texts[at], order, ...spare, ...last.map((value) => cell(value) || '_')].join('\t')}\n`;
  });
  const comments = readings.at(0)?.text.match(/^\s*#.*\n/gm) ?? [];
  return [...comments, ...rows].join('');
}

export const rsd: Format = {
  name: 'rsd',
  title: 'Discourse dependencies (GUM table)',
  extensions: ['.rsd'],
  holds: ['discourse'],
  perDocument: true,
  recognise: (head) => head.some((line) => /^\d+\t(?:[^\t]*\t){5}\d+\t(?:ROOT|[^\t]+_[rm])(?:\t|$)/.test(line)),
  *read(source, { report }) {
    const documents: { rows: Row[]; record: string }[] = [];
    let comments = '';
    let afterBlank = true;
    let line = 0;
    for (const text of source.lines()) {
      line++;
      const cells = tabbedCells(text);
      if (cells[0].startsWith('#')) comments += `${text}\n`;
      if (cells.every((value) => value === '') || cells[0].startsWith('#')) afterBlank = true;
      else if (documents.length === 0 && !/^"?\d+(?!\p{L}|\d)/u.test(text.trim())) {
        report({ severity: 'warning', line, message: 'skipped a line before the first unit' });
      } else {
        if (documents.length === 0 || (afterBlank && cells[0] === '1')) documents.push({ rows: [], record: '' });
        documents.at(-1)!.rows.push({ cells, line });
        documents.at(-1)!.record += `${comments}${text}\n`;
        comments = '';
        afterBlank = false;
      }
    }
    if (documents.length > 0) documents.at(-1)!.record += comments;
    const name = baseNameOf(source.path);
    for (const [at, { rows, record }] of documents.entries()) {
      const several = documents.length > 1;
      const entry = attempt(report, rows[0].line, () => entryOf(several ? `${name}-${at + 1}` : name, rows));
      if (entry) yield withRecord(several ? { ...entry, line: rows[0].line } : entry, 'rsd', record);
    }
  },
  write: writer(
    {
      format: 'rsd',
      ...discourseAccount,
      keepsFieldsOf: (source) => source === 'rsd' || source === 'rs3',
      separator: '\n',
    },
    () => printRsd,
  ),
};
