/** A CSV with a row for each clause or discourse unit, and a column for each field. */
import type { TextRules } from '../text/abbreviations.ts';
import { fieldsAmong, fieldsOf } from '../text/metadata.ts';
import { tokenise } from '../text/tokenise.ts';
import { type Account, writer } from './account.ts';
import { checkWidth, type Columns } from './columns.ts';
import { asText, withoutApostrophes, writeCsv } from './csv.ts';
import { documentOf } from './discourse/document.ts';
import { attempt, BadInput, type Context, type Entry, type Lose, type Report } from './format.ts';
import { type ClauseRow, clauseRows, type DiscourseRow, discourseRows } from './unit-rows.ts';

const columns = [
  ...['id', 'document', 'task', 'unit', 'text', 'head', 'label', 'marker', 'status', 'layer'],
  ...['parent', 'antecedent', 'refines', 'origin', 'original', 'start', 'end', 'pieces', 'sentence', 'comment'],
];

/** A field with the name of one of our columns, or of one that has had to give way, gives way. */
const columnOf = (field: string): string =>
  columns.includes(field.replace(/^(?:meta_)+/, '')) ? `meta_${field}` : field;
const fieldOf = (column: string): string =>
  columns.includes(column.replace(/^(?:meta_)+/, '')) ? column.replace(/^meta_/, '') : column;

type Cells = Record<string, string | number | null | undefined>;

/** An item without a tree has one row, with no task and no unit. */
function rowsOf({ item, trees, status, layer, comment }: Entry): Cells[] {
  const { id, document, kind, text } = item;
  const shared = { id, document, status, layer, comment, sentence: kind === 'sentence' ? text : undefined };
  const cellsOf =
    (task: string) =>
    ({ spans, ...row }: ClauseRow | DiscourseRow): Cells => ({
      ...shared,
      ...row,
      task,
      start: spans[0][0],
      end: spans.at(-1)![1],
      pieces: spans.length,
    });
  const rows = [
    ...(trees.clauses ? clauseRows(item, trees.clauses).map(cellsOf('clauses')) : []),
    ...(trees.discourse ? discourseRows(item, trees.discourse).map(cellsOf('discourse')) : []),
  ];
  return rows.length > 0 ? rows : [{ ...shared, text }];
}

const account: Account = {
  format: 'csv',
  keeps: [
    'ids',
    'the spacing of the text',
    'the documents of sentences',
    'statuses',
    'comments',
    'clause trees',
    'relations between clauses',
    'own clause labels, which become the built-in ones that they refine',
    'markers',
    'a discontinuous clause, whose pieces become clauses',
    'discourse trees',
    'connectives',
    'labels without a suffix, which are read back with _r or _m',
    'the labels before they were unified',
    'who made each arc',
    'clause trees but as dependencies, without antecedents, nested coordinations or every marker',
  ],
  printsMetadata: true,
};

/** The header names every field, so the rows wait for the last entry. Earlier ones then get the empty cells that they lack. */
export function* writeUnitTable(entries: Iterable<Entry>, context: Context): Generator<string> {
  const names = new Set<string>();
  const print = (entry: Entry, lose: Lose): string => {
    const fields = new Map(Object.entries(fieldsOf(entry.item)));
    for (const name of fields.keys()) names.add(name);
    const values = [...names].map((name) => fields.get(name));
    const rows = rowsOf(entry).map((cells) =>
      [...columns.map((name) => cells[name]), ...values].map((cell) => `${cell ?? ''}`.replace(/\r\n?/g, '\n')),
    );
    if (rows.flat().some((cell) => asText(cell) !== cell))
      lose('text that a spreadsheet would run as a formula, so an apostrophe stands before it');
    return writeCsv(rows);
  };
  const waiting: { text: string; width: number }[] = [];
  for (const text of writer(account, () => print)(entries, context)) {
    waiting.push({ text, width: names.size });
    yield '';
  }
  // The byte order mark tells Excel that it is UTF-8.
  yield `\ufeff${writeCsv([[...columns, ...[...names].map(columnOf)]])}`;
  for (const { text, width } of waiting) yield text.replaceAll('\r\n', `${','.repeat(names.size - width)}\r\n`);
}

export const isUnitTable = ({ names }: Columns): boolean =>
  ['id', 'task', 'unit', 'text', 'head', 'sentence'].every((name) => names.some((own) => own.toLowerCase() === name));

/** The items of a table that we wrote, rather than a sentence for each of its rows. */
export function* itemsOfUnitTable(table: Columns, rules: TextRules, report: Report): Generator<Entry> {
  const names = table.names.map((name) => name.toLowerCase());
  const items = new Map<string, { line: number; rows: Map<string, string>[] }>();
  for (const row of table.rows) {
    attempt(report, row.line, () => {
      checkWidth(table, row);
      const cells = new Map(names.map((name, at) => [name, withoutApostrophes(row.cells[at] ?? '')]));
      if (!cells.get('id')) throw new BadInput('the row has no id');
      const key = `${cells.get('id')} ${cells.get('sentence')}`;
      if (!items.get(key)?.rows.push(cells)) items.set(key, { line: row.line, rows: [cells] });
    });
  }
  if ([...items.values()].some(({ rows }) => rows[0].get('task'))) {
    const message =
      'took the texts and fields of this table, but not its trees or statuses; export as hca to keep those';
    report({ severity: 'warning', line: table.line, message });
  }
  for (const { line, rows } of items.values()) {
    const [cells] = rows;
    const [id, document, sentence] = ['id', 'document', 'sentence'].map((name) => cells.get(name) ?? '');
    const own = [...cells].filter(([name]) => !columns.includes(name));
    const fields = fieldsAmong(own.map(([name, value]) => [fieldOf(name), value]));
    const units = rows
      .toSorted((a, b) => Number(a.get('unit')) - Number(b.get('unit')))
      .map((row) => ({ text: row.get('text')!, head: null, relation: '', origin: 'source' as const }));
    const item = sentence
      ? {
          id,
          kind: 'sentence' as const,
          text: sentence,
          tokens: tokenise(sentence, rules),
          document: document || undefined,
        }
      : documentOf(id, units).item;
    if (item.kind === 'sentence' ? item.tokens.length > 0 : item.text.trim())
      yield { item: { ...item, fields }, analyses: [], trees: {}, line };
    else report({ severity: 'error', line, message: `${id} has no text` });
  }
}
