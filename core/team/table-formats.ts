/** Tables for a spreadsheet, a README and a paper. In each, a user's text stays text. */
import { writeCsv } from '../formats/csv.ts';
import { type Cell, cellText, flatColumns, groupSpans, type Table, tableText } from '../score/table.ts';

export const tableFormats = ['text', 'csv', 'markdown', 'latex'] as const;
export type TableFormat = (typeof tableFormats)[number];

export const tableExtensions: Readonly<Record<TableFormat, string>> = {
  text: '.txt',
  csv: '.csv',
  markdown: '.md',
  latex: '.tex',
};

/** Keeps a user's text from breaking a line of output, or moving a terminal's cursor. */
export const oneLine = (text: string): string => text.replace(/[\s\p{Cc}]+/gu, ' ');

/** One table is plain CSV; several each have their title above them. The byte order mark tells Excel that it is UTF-8. */
function csv(tables: readonly Table[]): string {
  const blocks = tables.map((table) =>
    writeCsv([...(tables.length > 1 ? [[table.title]] : []), flatColumns(table), ...table.rows]),
  );
  return `\ufeff${blocks.join('\r\n')}`;
}

export const markdownText = (text: string): string => oneLine(text).replace(/[\\`*_[\]<>|&~$!#]/g, '\\$&');

function markdown(table: Table): string {
  const { title, rows, note } = table;
  const columns = flatColumns(table);
  const escaped = (cell: Cell): string => markdownText(cellText(cell));
  const line = (row: readonly string[]): string => `| ${row.join(' | ')} |\n`;
  const rule = columns.map((_, at) => (at === 0 ? ':--' : '--:'));
  const body = [columns.map(escaped), rule, ...rows.map((row) => row.map(escaped))].map(line).join('');
  return `## ${escaped(title)}\n\n${body}${note ? `\n${escaped(note)}\n` : ''}`;
}

const texCommands: Readonly<Record<string, string>> = {
  '\\': '\\textbackslash{}',
  '^': '\\textasciicircum{}',
  '~': '\\textasciitilde{}',
  '<': '\\textless{}',
  '>': '\\textgreater{}',
  '|': '\\textbar{}',
  '–': '--',
  '±': '$\\pm$',
  '→': '$\\rightarrow$',
  '≠': '$\\neq$',
  // After the end of a row, these would be read as its options.
  '[': '{[}',
  '*': '{*}',
};

function latex(table: Table): string {
  const { title, columns, rows, note } = table;
  const escaped = (cell: Cell): string =>
    oneLine(cellText(cell)).replace(
      /[\\^~<>|–±→≠[*{}$&#%_]/g,
      (character) => texCommands[character] ?? `\\${character}`,
    );
  const line = (row: readonly Cell[]): string => `${row.map(escaped).join(' & ')} \\\\`;
  const groups = groupSpans(table).map((group) => `\\multicolumn{${group.size}}{c}{${escaped(group.title)}}`);
  return [
    '\\begin{table*}',
    '\\centering\\small',
    `\\caption{${escaped(note ? `${title}. ${note}` : title)}}`,
    `\\begin{tabular}{l${'r'.repeat(columns.length - 1)}}`,
    '\\hline',
    ...(groups.length > 0 ? [`${groups.join(' & ')} \\\\`] : []),
    line(columns),
    '\\hline',
    ...rows.map(line),
    '\\hline',
    '\\end{tabular}',
    '\\end{table*}\n',
  ].join('\n');
}

export function writeTables(tables: readonly Table[], format: TableFormat): string {
  if (format === 'csv') return csv(tables);
  return tables.map({ markdown, latex, text: (table: Table) => `${tableText(table)}\n` }[format]).join('\n');
}
