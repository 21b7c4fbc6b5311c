/** Records as they were read, which let a writer leave alone what nobody has changed. */
import { attempt, type Entry, type Format, type SourceRecord } from './format.ts';
import { fieldsIn } from './metadata.ts';
import { textSource } from './source.ts';

/** A record that remembers what it was read as. One from a project is plain data, and is read again. */
class FreshRecord implements SourceRecord {
  readonly format: string;
  readonly text: string;
  readonly #entry: Entry;

  constructor(format: string, text: string, entry: Entry) {
    this.format = format;
    this.text = text;
    this.#entry = entry;
  }

  get entry(): Entry {
    return this.#entry;
  }
}

/** An entry with the record that it was read from, and with the metadata in that record's comments. */
export function withRecord(read: Entry, format: string, text: string): Entry {
  const said = fieldsIn(format, text);
  const entry = said.fields || said.documentFields ? { ...read, item: { ...read.item, ...said } } : read;
  return { ...entry, records: [new FreshRecord(format, text, entry)] };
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
    const known = record instanceof FreshRecord ? record.entry : undefined;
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

/** A text without its white space, which an analysis or a unit may have lost. */
export const squeezed = (text: string): string => text.replace(/\s+/g, '');
