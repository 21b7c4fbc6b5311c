/** The rows of a .rels. The files of 2021 and 2023 lack `u1_raw`, `u2_raw` and `rel_type`. */
import type { Span } from '../../../text/span.ts';
import { tabbedCells } from '../../csv.ts';
import { attempt, BadInput, type Report, type Source } from '../../format.ts';
import { filledLines } from '../../source.ts';

export const columns = (
  'doc unit1_toks unit2_toks unit1_txt unit2_txt u1_raw u2_raw s1_toks s2_toks unit1_sent unit2_sent ' +
  'dir rel_type orig_label label'
).split(' ');
export const header = columns.join('\t');
const needed = ['doc', 'unit1_toks', 'unit2_toks', 'dir', 'label'];

/** Stands for the words between the pieces of a unit. */
export const gapMark = '<*>';

export interface Row {
  readonly line: number;
  /** By column; empty where the file has no such column. */
  readonly cells: Readonly<Record<string, string>>;
}

/** `139-146,156` counts from 1 and includes its ends. The spans count from 0, and exclude theirs. */
export function spansIn({ cells, line }: Row, column: string): Span[] {
  return cells[column].split(',').map((range) => {
    const [, first, last = first] = /^\s*(\d{1,9})(?:\s*[-–]\s*(\d{1,9}))?\s*$/.exec(range) ?? [];
    if (!first || +first < 1 || +last < +first)
      throw new BadInput(`${column} is “${cells[column]}”, not tokens such as 4-15 or 4-9,12-15`, line);
    return [+first - 1, +last];
  });
}

export const writeSpans = (spans: readonly Span[]): string =>
  spans.map(([first, end]) => (end > first + 1 ? `${first + 1}-${end}` : end)).join();

const namesIn = (line: string): string[] => tabbedCells(line).map((name) => name.toLowerCase());
export const isHeader = (line: string): boolean =>
  /unit1_toks/i.test(line) && needed.every((name) => namesIn(line).includes(name));

/** The rows of each document. */
export function readRows(source: Source, report: Report): Map<string, Row[]> {
  const documents = new Map<string, Row[]>();
  let names: string[] | undefined;
  let title: number | undefined;
  for (const { raw, line } of filledLines(source)) {
    const written = tabbedCells(raw);
    if (isHeader(raw)) names = namesIn(raw);
    else if (!written.some(Boolean)) continue;
    else if (!names) title ??= line;
    else {
      const known = names;
      attempt(report, line, () => {
        const width = written.findLastIndex(Boolean) + 1;
        if (width > known.length || written.length <= known.findLastIndex(Boolean))
          throw new BadInput(`the row has ${width} columns parted by tabs, and the header ${known.length}`);
        const cells = Object.fromEntries(columns.map((name) => [name, written[known.indexOf(name)] ?? '']));
        if (cells.doc === '') throw new BadInput('the row names no document');
        if (!documents.get(cells.doc)?.push({ line, cells })) documents.set(cells.doc, [{ line, cells }]);
      });
    }
  }
  if (!names)
    throw new BadInput(`there is no header that names the columns ${needed.join(', ')}, parted by tabs`, title);
  if (title) report({ severity: 'warning', line: title, message: 'skipped what stands above the header' });
  return documents;
}
