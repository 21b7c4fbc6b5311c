/** The one way by which a table of the app becomes a file. */
import type { Cell, Table } from '../../core/score/table.ts';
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

function cellIn(element: HTMLElement): Cell {
  const text = element.innerText.replace(/\s+/g, ' ').trim();
  return /^(?:0|[1-9]\d{0,2}(?:,\d{3})*)$/.test(text) ? Number(text.replaceAll(',', '')) : text;
}

/** A list that is on the page in full. Columns with no heading hold buttons, and are left out. */
export function tableOnPage(title: string, { tHead, tBodies }: HTMLTableElement): Table {
  const headings = [...tHead!.rows[0].cells].map((cell) => `${cellIn(cell)}`);
  const named = <T>(cells: readonly T[]): T[] => cells.filter((_, at) => headings[at]);
  const rows = [...tBodies[0].rows].map(({ cells }) => named([...cells].map(cellIn)));
  return { title, columns: named(headings), rows };
}
