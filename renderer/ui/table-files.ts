/** The one way by which a table of the app becomes a file. */
import type { Table } from '../../core/score/table.ts';
import { tableExtensions, type TableFormat, writeTables } from '../../core/team/table-formats.ts';
import { download } from '../drawing/export.ts';

export const tableFormatTitles = [
  ['csv', 'CSV'],
  ['markdown', 'Markdown'],
  ['latex', 'LaTeX'],
] as const satisfies readonly (readonly [TableFormat, string])[];

/** Without a name, the file is called after the first table. */
export function saveTables(tables: readonly Table[], format: TableFormat, name = tables[0].title): void {
  const stem =
    name
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join('-') ?? 'table';
  download(stem + tableExtensions[format], writeTables(tables, format));
}
