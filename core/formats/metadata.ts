/** Metadata in the comments of records: `# speaker = Ann` in CoNLL-U, and `# ::speaker Ann` in PENMAN and hca-features. */
import type { Fields, Item } from '../text/item.ts';
import { fieldName, fieldsAmong, fieldValue, filled, holdsAnalysis, valueIn } from '../text/metadata.ts';
import type { Entry, Lose } from './format.ts';
import { fieldsOf as penmanFields, withField } from './graph/penman/fields.ts';

/** An item's `meta` holds the other fields of an hca-features record under this prefix. */
export const featuresPrefix = 'features:';

export function featuresFields(meta: Item['meta']): Fields | undefined {
  const kept = Object.entries(meta ?? {}).filter(([key]) => key.startsWith(featuresPrefix));
  return fieldsAmong(kept.map(([key, value]) => [key.slice(featuresPrefix.length), value]));
}

/** How a format writes fields among the comments that a record begins with. */
interface Notation {
  read(comments: readonly string[]): Fields | undefined;
  /** Changes, adds or, given no value, removes one. */
  write(comments: readonly string[], name: string, value: string | undefined): string[];
  /** Whether a value would be read back as it is. */
  holds?(value: string): boolean;
}

/** A field a line. `pattern` gives all before the value, the name and the value. A new line goes before `next`, or last. */
function byLine(pattern: RegExp, opening: (name: string) => string, next: RegExp): Notation {
  const parts = (line: string): RegExpExecArray | null => pattern.exec(line);
  return {
    read: (comments) => fieldsAmong(comments.map(parts).flatMap((found) => (found ? [[found[2], found[3]]] : []))),
    write(comments, name, value) {
      const isOwn = (line: string): boolean => fieldName(parts(line)?.[2] ?? '') === name;
      if (value === undefined) return comments.filter((line) => !isOwn(line));
      const spaced = (line: string): string => (parts(line)![3] ? parts(line)![1] : `${line.trimEnd()} `);
      if (comments.some(isOwn)) return comments.map((line) => (isOwn(line) ? spaced(line) + value : line));
      const at = comments.findIndex((line) => next.test(line));
      return comments.toSpliced(at < 0 ? comments.length : at, 0, opening(name) + value);
    },
  };
}

const notations = {
  conllu: byLine(/^(\s*#(?!\s*meta::)([^=]+)=\s*)(.*)/is, (name) => `# ${name} = `, /^\s*#\s*text\s*=/),
  'hca-features': byLine(/^(\s*#?\s*::(\S+)\s*)(.*)/s, (name) => `# ::${name} `, /::clause_(?:keyword|index)\s/),
  penman: {
    read: (comments) => fieldsAmong(penmanFields(comments)),
    write: withField,
    holds: (value) => !/(?:^|\s)::\S/.test(value),
  },
} satisfies Record<string, Notation>;

/** GUM's way to describe a document, above its first sentence. */
const documentNotation = byLine(
  /^(\s*#\s*meta::([^=]+)=\s*)(.*)/is,
  (name) => `# meta::${name} = `,
  /^\s*#\s*(?:newpar|sent_id|text)\b/,
);

function notationOf(format: string): Notation | undefined {
  return Object.hasOwn(notations, format) ? notations[format as keyof typeof notations] : undefined;
}

/** The comments that a record begins with, and the rest of it. */
function parted(text: string): [comments: string[], rest: string] {
  const [opening] = /^(?:\s*(?:#|::)[^\n]*(?:\n|$))*/.exec(text)!;
  return [
    opening.split('\n').slice(0, opening.endsWith('\n') || !opening ? -1 : undefined),
    text.slice(opening.length),
  ];
}

/** The fields of a record's or a parse's text, and those that it gives its document. */
export function fieldsIn(format: string, text: string): Pick<Item, 'fields' | 'documentFields'> {
  const notation = notationOf(format);
  if (!notation) return {};
  const [comments] = parted(text);
  const fields = notation.read(comments);
  const documentFields = format === 'conllu' ? documentNotation.read(comments) : undefined;
  return { ...(fields && { fields }), ...(documentFields && { documentFields }) };
}

/** A CoNLL-U record without the comments that hold an analysis, as `# hca_str = …` does. */
export function withoutTreeComments(text: string): string {
  return text.replace(/^#([^=\n]+)=(.*)\n/gm, (line, name: string, value: string) =>
    holdsAnalysis(fieldName(name), fieldValue(value)) ? '' : line,
  );
}

/** Gives the fields above a document's first sentence to its other sentences too. */
export function* withDocumentFields(entries: Iterable<Entry>): Generator<Entry> {
  let last: Pick<Item, 'document' | 'documentFields'> = {};
  for (const entry of entries) {
    const { item } = entry;
    const { document } = item;
    const earlier = document === last.document ? last.documentFields : undefined;
    last = { document, documentFields: item.documentFields ? { ...earlier, ...item.documentFields } : earlier };
    const { documentFields } = last;
    if (!documentFields) yield entry;
    else if (document !== undefined) yield { ...entry, item: { ...item, documentFields } };
    // A file that names no document describes itself.
    else
      yield { ...entry, item: { ...item, documentFields: undefined, fields: { ...documentFields, ...item.fields } } };
  }
}

/** A record's text with some fields, and the names of those that it has been left without. */
interface Rewritten {
  readonly text: string;
  readonly unwritten: readonly string[];
}

function rewrite(text: string, notation: Notation, fields: readonly [string, string][]): Rewritten {
  if (fields.length === 0) return { text, unwritten: [] };
  const [written, rest] = parted(text);
  const held = notation.read(written);
  const unwritten: string[] = [];
  let comments = written;
  for (const [name, value] of fields.filter(([name, value]) => value !== valueIn(held, name))) {
    if (notation.holds?.(value) === false) unwritten.push(name);
    else comments = notation.write(comments, name, value || undefined);
  }
  return { text: comments === written ? text : [...comments, rest].join('\n'), unwritten };
}

/** The fields that are for a record to change or gain. One that was read in this format gains nothing from other files. */
function fieldsToWrite({ item, analyses, records = [] }: Entry, format: string): [string, string][] {
  const fields = Object.entries(item.fields ?? {});
  if (fields.length === 0) return fields;
  const sources = [...records, ...analyses.map(({ format, source }) => ({ format, text: source }))];
  if (sources.every((source) => source.format !== format)) return fields;
  const said = sources.map((source) => fieldsIn(source.format, source.text)).flatMap(Object.values) as Fields[];
  return fields.filter(
    ([name, value]) => !value || [...said, featuresFields(item.meta)].every((own) => valueIn(own, name) !== value),
  );
}

/** Gives each printed record its item's fields, changing only their lines. */
export function fieldWriter(format: string): (text: string, entry: Entry, lose: Lose) => Rewritten {
  const notation = notationOf(format);
  const namesOf = (fields: Fields | undefined): string[] => filled(fields).map(([name]) => name);
  let document: string | undefined;
  return (text, entry, lose) => {
    const { item } = entry;
    const own = notation
      ? rewrite(text, notation, fieldsToWrite(entry, format))
      : { text, unwritten: namesOf(item.fields) };
    // A document's fields stand above the first of its sentences that is written.
    const isFirst = item.document !== document;
    document = item.document;
    if (!item.documentFields) return own;
    if (format !== 'conllu') {
      const names = namesOf(item.documentFields);
      if (names.length > 0) lose('the fields of documents', names);
      return own;
    }
    const isOpened = /^\s*#\s*newdoc/im.test(own.text);
    if (!isFirst && !isOpened) return own;
    const opened = isOpened
      ? own.text
      : own.text.replace(/^(?:#\s*global\.columns.*\n)?/i, (heading) => `${heading}# newdoc id = ${document}\n`);
    return { ...own, text: rewrite(opened, documentNotation, Object.entries(item.documentFields)).text };
  };
}
