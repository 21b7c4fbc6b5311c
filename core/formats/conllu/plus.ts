/**
 * CoNLL-U Plus, whose first line names its columns: `# global.columns = ID FORM UPOS MISC PARSEME:MWE`. Its rows are
 * read as the usual ten columns, and put back among their own.
 */
import { BadInput, type Lose } from '../format.ts';
import { columnsOf, rowStart } from './sentence.ts';

const usual = ['ID', 'FORM', 'LEMMA', 'UPOS', 'XPOS', 'FEATS', 'HEAD', 'DEPREL', 'DEPS', 'MISC'];

/** The columns that a line names, if it is that comment. */
export function columnsNamed(line: string): string[] | undefined {
  return /^\s*#\s*global\.columns\s*=(.*)/i.exec(line)?.[1].trim().toUpperCase().split(/\s+/);
}

export const furtherColumns = (names: readonly string[]): string[] => names.filter((name) => !usual.includes(name));

export function asUsual(line: string, names: readonly string[], number: number): string {
  if (line.startsWith('#')) return line;
  const cells = line.split(line.includes('\t') ? '\t' : / +/).map((cell) => cell.trim());
  if (cells.length !== names.length) {
    throw new BadInput(`the row has ${cells.length} columns, and global.columns names ${names.length}`, number);
  }
  return usual.map((name) => cells[names.indexOf(name)] ?? '_').join('\t');
}

/** Ten-column lines in a file's own columns. The further ones come from `record`, which begins with its own names. */
export function asPlus(lines: readonly string[], names: readonly string[], record: string, lose: Lose): string[] {
  const [heading, ...old] = record.split('\n');
  const oldNames = columnsNamed(heading) ?? [];
  const oldRows = new Map(old.map((line) => [line.split('\t')[0], line.split('\t')]));
  const lost = new Set(furtherColumns(oldNames).filter((name) => !names.includes(name)));
  const rows = lines.map((line) => {
    const cells = rowStart.test(line) && columnsOf(line.trim());
    if (!cells) return line;
    for (const [at, name] of usual.entries()) if (cells[at] !== '_' && !names.includes(name)) lost.add(name);
    const before = oldRows.get(cells[0]);
    const further = (name: string): string =>
      (before?.[oldNames.indexOf('FORM')] === cells[1] && before[oldNames.indexOf(name)]) || '_';
    return names.map((name) => cells[usual.indexOf(name)] ?? further(name)).join('\t');
  });
  if (lost.size > 0) lose('columns that the file’s first record lacks', lost);
  return rows;
}
