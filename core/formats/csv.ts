/** Tables as spreadsheets save them. */
import Papa from 'papaparse';
import { BadInput, type Source } from './format.ts';

export interface CsvRow {
  /** Trimmed. An empty cell keeps its place. */
  readonly cells: string[];
  readonly line: number;
}

const delimiters = ['\t', ';', ','];

function rowsBy(text: string, delimiter: string, quoteChar = '"'): { rows: CsvRow[]; unclosed?: number } {
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, quoteChar, newline: '\n' });
  let next = 1;
  const rows = data.map((cells) => {
    const line = next;
    next += cells.join('').split('\n').length;
    return { cells: cells.map((cell) => cell.trim()), line };
  });
  const unclosed = errors.find(({ type }) => type === 'Quotes');
  // Programs that part cells by tabs seldom quote them, so a quotation mark there may be the text's own.
  if (unclosed && delimiter === '\t' && quoteChar === '"' && text.includes('\t')) return rowsBy(text, delimiter, '\0');
  return { rows: rows.filter(({ cells }) => cells.some(Boolean)), unclosed: unclosed && rows[unclosed.row!].line };
}

/**
 * The rows that are not blank. Cells are parted by tabs, semicolons or commas: whichever gives the widest header, and
 * then parts the most rows, so that a title above the table does not decide. A header of one cell leaves commas alone.
 */
export function readCells(source: Source, headerWidth: (rows: readonly CsvRow[]) => number = () => 0): CsvRow[] {
  const text = [...source.lines()].join('\n');
  const readings = delimiters.map((delimiter) => {
    const reading = rowsBy(text, delimiter);
    const width = headerWidth(reading.rows);
    return { ...reading, width, parted: width === 1 ? 0 : reading.rows.filter(({ cells }) => cells.length > 1).length };
  });
  const [best] = readings.sort((a, b) => b.width - a.width || b.parted - a.parted);
  if (best.unclosed) throw new BadInput('a quoted cell does not end with its quotation mark', best.unclosed);
  return best.rows;
}

/** As `readCells`, but in a row of one cell the last word is a second. */
export function readCsv(source: Source): CsvRow[] {
  return readCells(source).map(({ cells, line }) => ({
    cells: cells.length > 1 ? cells : cells[0].split(/\s+(?=\S+$)/),
    line,
  }));
}

/** A row of a format that never quotes. A spreadsheet saves it with every cell quoted, or those that hold a quote, which it doubles. */
export function tabbedCells(text: string): string[] {
  const all = /^\s*"[^"\t]+"/.test(text);
  return text.split('\t').map((written) => {
    const value = written.trim();
    const quoted = /^"(?:[^"]|"")*"$/.test(value) && (all || value.slice(1, -1).includes('""'));
    return quoted ? value.slice(1, -1).replaceAll('""', '"') : value;
  });
}

/** An id as it is compared. Spreadsheets change spaces and Unicode forms, and `writeCsv` puts an apostrophe before a formula's sign. */
export function formOf(text: string): string {
  return text
    .normalize('NFC')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/^'(?=[=+\-@])/, '');
}

/**
 * An apostrophe goes before whatever a spreadsheet would run as a formula. It also goes after a
 * semicolon or a tab, since some locales split cells there whatever the quotes.
 */
export function asText(cell: string): string {
  return /^-?\d+(?:\.\d+)?$/.test(cell) ? cell : cell.replace(/(?<=^|[;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])/g, "'");
}

/** Undoes `asText`. */
export const withoutApostrophes = (cell: string): string =>
  cell.replace(/(?<=^|[;\t\r\n])'(?=[\s"]*[=+\-@＝＋－＠])/g, '');

/** Rows with CRLF after each. */
export function writeCsv(rows: readonly (readonly (string | number)[])[]): string {
  const cells = rows.map((row) => row.map((cell) => asText(`${cell}`)));
  return `${Papa.unparse(cells, { quotes: (cell: string) => /[;\t]/.test(cell) })}\r\n`;
}
