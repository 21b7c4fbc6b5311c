/** A table whose first row, below any title, names its columns. */
import { fieldName } from '../text/metadata.ts';
import { type CsvRow, readCells } from './csv.ts';
import { BadInput, type Source } from './format.ts';

export interface Columns {
  /** As written. A column that has no name has an empty one. */
  readonly names: readonly string[];
  readonly rows: readonly CsvRow[];
  /** Where the header is, and how many rows above it were passed over. */
  readonly line: number;
  readonly titleRows: number;
}

/** What people call the columns of ids, of documents and of texts. */
export const usualNames = {
  id: /^(?:(?:item|sent|sentence)[_-]?id|id|item)$/,
  document: /^(?:(?:new)?doc(?:ument)?(?:[_-]?(?:id|name))?)$/,
  text: /^(?:sentences?|text|snt|句子|文本)$/,
};

const mostTitleRows = 20;
const mostColumns = 1_000;
const widthOf = ({ cells }: CsvRow): number => cells.filter(Boolean).length;

/**
 * The header is the first row that has one of the `chosen` names or a usual one; else the first with two cells. A header
 * of one cell makes a table of one column, whatever commas its rows have.
 */
export function readColumns(source: Source, chosen: readonly (string | undefined)[] = []): Columns {
  const wanted = chosen.flatMap((name) => (name === undefined ? [] : fieldName(name)));
  const isKnown = (cell: string): boolean =>
    wanted.includes(fieldName(cell)) || Object.values(usualNames).some((usual) => usual.test(fieldName(cell)));
  const headerIn = (rows: readonly CsvRow[]): CsvRow | undefined => {
    const known = rows.slice(0, mostTitleRows).filter(({ cells }) => cells.some(isKnown));
    return known.find((row) => widthOf(row) > 1) ?? known.at(0);
  };
  const all = readCells(source, (rows) => headerIn(rows)?.cells.length ?? 0);
  const header = headerIn(all) ?? all.slice(0, mostTitleRows).find((row) => widthOf(row) > 1) ?? all.at(0);
  if (!header) throw new BadInput('the table is empty');
  if (header.cells.length > mostColumns) throw new BadInput(`a table may have ${mostColumns} columns`, header.line);
  const keys = header.cells.map(fieldName);
  const twice = header.cells.find((_, at) => keys[at] && keys.indexOf(keys[at]) < at);
  if (twice)
    throw new BadInput(`two columns are called “${twice}”; the first row must name each column once`, header.line);
  const titleRows = all.indexOf(header);
  // Tables that were joined end to end repeat their header.
  const rows = all.slice(titleRows + 1).filter(({ cells }) => cells.join() !== header.cells.join());
  return { names: header.cells, rows, line: header.line, titleRows };
}

export function listColumns({ names }: Columns): string {
  return names
    .filter(Boolean)
    .map((name) => `“${name.slice(0, 40)}”`)
    .join(', ');
}

/** The place of the column that was `chosen` through `choice`, or else of one with a `usual` name; -1 for none. */
export function columnAt(table: Columns, choice: string, chosen: string | undefined, usual?: RegExp): number {
  const keys = table.names.map(fieldName);
  if (chosen === undefined) return keys.findIndex((key) => usual?.test(key));
  if (chosen === '') return -1;
  if (keys.includes(fieldName(chosen))) return keys.indexOf(fieldName(chosen));
  throw new BadInput(`there is no column “${chosen}”; the table has ${listColumns(table)}`, table.line, choice);
}

/** Gives up a row that has more cells than the header, as one does where a comma was not quoted. */
export function checkWidth({ names }: Columns, { cells, line }: CsvRow): void {
  const width = cells.findLastIndex(Boolean) + 1;
  if (width > names.length)
    throw new BadInput(
      `the row has ${width} cells for ${names.length} columns; put a cell that holds the separator in quotation marks`,
      line,
    );
}
