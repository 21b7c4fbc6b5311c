/** Tables as spreadsheets save them. */
import Papa from 'papaparse';
import { BadInput, type Source } from './format.ts';

export interface CsvRow {
  /** Trimmed. An empty cell keeps its place. */
  readonly cells: string[];
  readonly line: number;
}

const delimiters = ['\t', ';', ','];

function rowsBy(text: string, delimiter: string): { rows: CsvRow[]; unclosed?: number } {
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n' });
  let next = 1;
  const rows = data.map((cells) => {
    const line = next;
    next += cells.join('').split('\n').length;
    return { cells: cells.map((cell) => cell.trim()), line };
  });
  const unclosed = errors.find(({ type }) => type === 'Quotes');
  return { rows, unclosed: unclosed && rows[unclosed.row!].line };
}

/**
 * The rows that are not blank. Cells are parted by tabs, semicolons or commas: whichever parts the most rows, so that
 * a title above the table does not decide. In a file with none of them, a row's last word is its second cell.
 */
export function readCsv(source: Source): CsvRow[] {
  const text = [...source.lines()].join('\n');
  const parted = ({ rows }: { rows: CsvRow[] }): number => rows.filter(({ cells }) => cells.length > 1).length;
  const [best] = delimiters.map((delimiter) => rowsBy(text, delimiter)).sort((a, b) => parted(b) - parted(a));
  if (best.unclosed) throw new BadInput('a quoted cell does not end with its quotation mark', best.unclosed);
  return best.rows
    .filter(({ cells }) => cells.some(Boolean))
    .map(({ cells, line }) => ({ cells: cells.length > 1 ? cells : cells[0].split(/\s+(?=\S+$)/), line }));
}

/**
 * An apostrophe goes before whatever a spreadsheet would run as a formula. It also goes after a
 * semicolon or a tab, since some locales split cells there whatever the quotes.
 */
function asText(cell: string): string {
  return /^-?\d+(?:\.\d+)?$/.test(cell) ? cell : cell.replace(/(?<=^|[;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])/g, "'");
}

/** Rows with CRLF after each. */
export function writeCsv(rows: readonly (readonly (string | number)[])[]): string {
  const cells = rows.map((row) => row.map((cell) => asText(`${cell}`)));
  return `${Papa.unparse(cells, { quotes: (cell: string) => /[;\t]/.test(cell) })}\r\n`;
}
