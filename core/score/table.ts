/** A number prints with thousands separators; give other figures as text. */
export type Cell = string | number;

/** Results for a person to read, in the terminal or in the app. The first column names the row. */
export interface Table {
  readonly title: string;
  readonly columns: readonly string[];
  readonly rows: readonly (readonly Cell[])[];
  readonly note?: string;
}

export function cellText(cell: Cell): string {
  return typeof cell === 'number' ? cell.toLocaleString('en') : cell;
}

/** Terminal columns, of which a Chinese character takes two. */
function widthOf(text: string): number {
  return text.length + (text.match(/[\u2e80-\u9fff\uff00-\uff60]/g)?.length ?? 0);
}

export function tableText({ title, columns, rows, note }: Table): string {
  const lines = [columns, ...rows].map((row) => row.map((cell) => cellText(cell).replace(/\p{Cc}/gu, ' ')));
  const widths = columns.map((_, at) => lines.reduce((most, row) => Math.max(most, widthOf(row[at] ?? '')), 0));
  const body = lines.map((row) =>
    row
      .map((text, at) => {
        const padding = ' '.repeat(widths[at] - widthOf(text));
        return at === 0 ? text + padding : padding + text;
      })
      .join('  ')
      .trimEnd(),
  );
  return [title, ...body, note].filter(Boolean).join('\n');
}

/** The same results for people and for scripts. */
export interface Findings {
  readonly tables: readonly Table[];
  readonly json: Readonly<Record<string, unknown>>;
}

export function findingsText({ tables }: Findings): string {
  return tables.map(tableText).join('\n\n');
}
