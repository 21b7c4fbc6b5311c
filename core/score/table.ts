/** A number prints with thousands separators; give other figures as text. */
export type Cell = string | number;

/** Results for a person to read, in the terminal or in the app. The first column names the row. */
export interface Table {
  readonly title: string;
  readonly columns: readonly string[];
  /** For each column, the heading that it shares with its neighbours, such as a system's name; or an empty one. */
  readonly groups?: readonly string[];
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

/** The runs of columns under one heading. */
export function groupSpans({ groups = [] }: Table): { title: string; first: number; size: number }[] {
  const starts = [...groups.keys()].filter((at) => groups[at] !== groups[at - 1]);
  return starts.map((first, at) => ({ title: groups[first], first, size: (starts[at + 1] ?? groups.length) - first }));
}

/** The headings in one row, for formats that have only one. */
export function flatColumns({ columns, groups }: Table): string[] {
  return columns.map((column, at) => (groups?.[at] ? `${groups[at]} ${column}` : column));
}

export function tableText(table: Table): string {
  const { title, columns, rows, note } = table;
  const plain = (cell: Cell): string => cellText(cell).replace(/\p{Cc}/gu, ' ');
  const lines = [columns, ...rows].map((row) => row.map(plain));
  const widths = columns.map((_, at) => lines.reduce((most, row) => Math.max(most, widthOf(row[at] ?? '')), 0));
  const headings = groupSpans(table).map(({ title: heading, first, size }) => {
    const room = widths.slice(first, first + size).reduce((sum, width) => sum + width + 2, -2);
    // A further space parts one group from the next.
    widths[first] += Math.max(0, widthOf(heading) - room) + +(first > 0);
    return ' '.repeat(Math.max(0, room - widthOf(heading)) + +(first > 0)) + plain(heading);
  });
  const body = lines.map((row) =>
    row
      .map((text, at) => {
        const padding = ' '.repeat(widths[at] - widthOf(text));
        return at === 0 ? text + padding : padding + text;
      })
      .join('  ')
      .trimEnd(),
  );
  return [title, headings.join('  ').trimEnd(), ...body, note].filter(Boolean).join('\n');
}

/** The same results for people and for scripts. */
export interface Findings {
  readonly tables: readonly Table[];
  readonly json: Readonly<Record<string, unknown>>;
}
