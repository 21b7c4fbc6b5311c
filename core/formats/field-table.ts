/** A table of ids, or of the ids of documents, and fields. */
import type { Fields } from '../text/item.ts';
import { fieldFault, fieldName, fieldValue, valueIn } from '../text/metadata.ts';
import { checkWidth, columnAt, listColumns, readColumns, usualNames } from './columns.ts';
import { BadInput, type Context, type Source } from './format.ts';

export interface FieldRow {
  readonly id: string;
  readonly line: number;
  /** An empty cell says nothing. */
  readonly fields: Fields;
}

export interface FieldTable {
  /** Whether the header, or the user, said that the ids are those of documents. */
  readonly ofDocuments: boolean;
  /** The name of the column of ids, and the line that has it. */
  readonly key: string;
  readonly line: number;
  readonly rows: readonly FieldRow[];
}

/** The ids are in the column that is chosen, or has a usual name, or else in the first. Any bad row gives up the table. */
export function readFieldTable(source: Source, { choices, report }: Pick<Context, 'choices' | 'report'>): FieldTable {
  const { 'id-column': idColumn, 'document-column': documentColumn } = choices;
  const table = readColumns(source, [idColumn, documentColumn]);
  const idAt = columnAt(table, 'id-column', idColumn, documentColumn ? undefined : usualNames.id);
  const documentAt = columnAt(table, 'document-column', documentColumn, usualNames.document);
  const keyAt = [idAt, documentAt, table.names.findIndex(Boolean)].find((at) => at >= 0)!;
  const columns = table.names.flatMap((written, at) => {
    const values = table.rows.map(({ cells }) => fieldValue(cells[at] ?? '')).filter(Boolean);
    if (at === keyAt || values.length === 0) return [];
    const name = fieldName(written);
    const fault = values.map((value) => fieldFault(name, value)).find(Boolean);
    if (fault) report({ severity: 'warning', line: table.line, message: `left out column ${at + 1}, since ${fault}` });
    return fault ? [] : { name, at };
  });
  if (table.rows.length === 0) throw new BadInput('the table has no rows below the names of its columns', table.line);
  if (columns.length === 0)
    throw new BadInput(
      `the table needs a column of ids and a column for each field, and has only ${listColumns(table)}`,
      table.line,
    );
  const rows = new Map<string, FieldRow>();
  for (const row of table.rows) {
    checkWidth(table, row);
    const { cells, line } = row;
    const id = fieldValue(cells[keyAt] ?? '');
    const fields = columns.filter(({ at }) => cells[at]).map(({ name, at }) => [name, fieldValue(cells[at])]);
    const earlier = rows.get(id);
    const clash = fields.find(([name, value]) => (valueIn(earlier?.fields, name) || value) !== value);
    if (clash) throw new BadInput(`${id} has another ${clash[0]} in line ${earlier!.line}`, line);
    if (id === '') report({ severity: 'warning', line, message: 'skipped a row without an id' });
    else
      rows.set(id, { id, line: earlier?.line ?? line, fields: { ...earlier?.fields, ...Object.fromEntries(fields) } });
  }
  return { ofDocuments: keyAt === documentAt, key: table.names[keyAt], line: table.line, rows: [...rows.values()] };
}
