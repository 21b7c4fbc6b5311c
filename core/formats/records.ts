/** Records as they were read, which let a writer leave alone what nobody has changed. */
import { attempt, type Entry, type Format, type SourceRecord } from './format.ts';
import { textSource } from './source.ts';

/** What a record was read as, for as long as it is in memory. A record from a project is read again. */
const readAs = new WeakMap<SourceRecord, Omit<Entry, 'records'>>();

export function withRecord(entry: Entry, format: string, text: string): Entry {
  const record = { format, text };
  readAs.set(record, entry);
  return { ...entry, records: [record] };
}

/** The texts of an entry's records in one format, latest first. */
export function recordsIn({ records = [] }: Pick<Entry, 'records'>, format: string): string[] {
  return records.filter((record) => record.format === format).map(({ text }) => text);
}

export interface Reading extends Pick<Entry, 'item' | 'analyses' | 'trees'> {
  readonly text: string;
  /**
   * Whether the entry itself was read from it, so that another id or `meta` is a change that a program has made. In a
   * project, those may have come from another file.
   */
  readonly fresh: boolean;
}

/** What each of an entry's records in a format says, latest first. */
export function readingsOf(entry: Entry, format: Pick<Format, 'name' | 'read'>): Reading[] {
  const context = { choices: {}, report: () => {}, open: () => [] };
  return (entry.records ?? []).flatMap((record) => {
    if (record.format !== format.name) return [];
    const known = readAs.get(record);
    const read = known ?? attempt(context.report, 1, () => [...format.read(textSource(record.text), context)][0]);
    if (!read) return [];
    const { item, analyses, trees } = read;
    return { item, analyses, trees, text: record.text, fresh: !!known };
  });
}

/** Whether two pieces of plain data in canonical form are equal. */
export function same(a: unknown, b: unknown): boolean {
  return a === b || JSON.stringify(a) === JSON.stringify(b);
}

/** For comparing a record with an analysis, which has lost the spaces around its lines. */
export const squeezed = (text: string): string => text.replace(/\s+/g, '');
