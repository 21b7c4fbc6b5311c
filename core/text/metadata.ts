/** Fields that describe an item or a document, such as its genre or its speaker. */
import type { Fields, Item } from './item.ts';

/** An item meets it if its field has the value. The empty value stands for not having the field. */
export interface Condition {
  readonly name: string;
  readonly value: string;
}

/** A field, with how many items have each of its values, the commonest first. */
export interface FieldCount {
  readonly name: string;
  /** How many items have it. */
  readonly items: number;
  /** How many values it has. `values` may list fewer. */
  readonly distinct: number;
  readonly values: readonly { readonly value: string; readonly items: number }[];
}

/** Stands for the empty value, where items are grouped. */
export const noValue = '(none)';

/** The names under which formats give an id or a text, and those under which they give an analysis. */
const textNames = /^(?:id|sent_id|snt|sentence|text|tok|tokens|new(?:doc|par)(?:_id|_block)?|global\..*)$/;
const analysisNames =
  /^(?:lemmas|(?:pos|ner)_tags|alignments|node|edge|root|homes|declined|hca_str|clause_(?:index|keyword)|dfs_clauses|rsd|tree|parse|constituency|amr|graph)$/;
/** A bracketed tree, or a list with an entry for each token. */
const analysis = /^\([^()]*\(.*\) ?\)$|^\(\S+ (?:\/ \S+|\d+)\)$|^\[ ?(?:["'[{]|-?\d+ ?,).*\]$/;

/** A name as it is kept: in lower case and as one word, so that every format can write it. */
export function fieldName(written: string): string {
  return written
    .normalize('NFC')
    .replace(/[\s=]+/g, ' ')
    .replace(/^[ #:]+| ?:? ?$/g, '')
    .replaceAll(' ', '_')
    .toLowerCase();
}

export function fieldValue(written: string): string {
  return written
    .normalize('NFC')
    .replace(/[\s\0]+/g, ' ')
    .trim();
}

export function holdsAnalysis(name: string, value: string): boolean {
  return !textNames.test(name) && (analysisNames.test(name) || analysis.test(value));
}

/** Why something is no metadata, if it is not. */
export function fieldFault(name: string, value: string): string | undefined {
  if (name === '') return 'a field needs a name';
  if (textNames.test(name) || analysisNames.test(name)) return `the name “${name}” is kept for ids, texts and analyses`;
  return analysis.test(value) ? `“${name}” holds a tree or a list of tags` : undefined;
}

/** The metadata among some names and values as a file has them. Undefined if there is none. */
export function fieldsAmong(written: Iterable<readonly [string, string]>): Fields | undefined {
  const fields: [string, string][] = [];
  for (const [key, text] of written) {
    const name = fieldName(key);
    const value = textNames.test(name) ? '' : fieldValue(text);
    if (value && !fieldFault(name, value)) fields.push([name, value]);
  }
  return fields.length > 0 ? Object.fromEntries(fields) : undefined;
}

/** Empty if there is none. */
export function valueIn(fields: Fields | undefined, name: string): string {
  return fields && Object.hasOwn(fields, name) ? fields[name] : '';
}

/** Without those that were removed. */
export function filled(fields: Fields | undefined): [name: string, value: string][] {
  return Object.entries(fields ?? {}).filter(([, value]) => value !== '');
}

/** A sentence has its document's fields, unless it has its own. */
export function fieldsOf({ fields, documentFields }: Pick<Item, 'fields' | 'documentFields'>): Fields {
  return Object.fromEntries([...filled(documentFields), ...filled(fields)]);
}

/** Conditions on one field are alternatives, and those on different fields must all be met. */
export function meets(fields: Fields, conditions: readonly Condition[]): boolean {
  return conditions.every(({ name }) =>
    conditions.some((other) => other.name === name && other.value === valueIn(fields, name)),
  );
}

const alphabetically = new Intl.Collator('en', { numeric: true }).compare;

/** In the order of the values. Those without one come last, under `noValue`. */
export function groupByValue<T>(members: Iterable<T>, valueOf: (member: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const member of members) {
    const value = valueOf(member) || noValue;
    if (!groups.get(value)?.push(member)) groups.set(value, [member]);
  }
  return new Map([...groups].sort(([a], [b]) => +(a === noValue) - +(b === noValue) || alphabetically(a, b)));
}

/** In the order of their names. */
export function countFields(all: Iterable<Fields>, mostValues = Infinity): FieldCount[] {
  const counts = new Map<string, Map<string, number>>();
  for (const fields of all) {
    for (const name in fields) {
      const values = counts.get(name) ?? new Map<string, number>();
      counts.set(name, values.set(fields[name], (values.get(fields[name]) ?? 0) + 1));
    }
  }
  return [...counts]
    .sort(([a], [b]) => alphabetically(a, b))
    .map(([name, values]) => ({
      name,
      items: [...values.values()].reduce((sum, count) => sum + count, 0),
      distinct: values.size,
      values: [...values]
        .sort((a, b) => b[1] - a[1] || alphabetically(a[0], b[0]))
        .slice(0, mostValues)
        .map(([value, items]) => ({ value, items })),
    }));
}

const mostNamed = 20;

/** Why a field, or a value of it, cannot be asked for: no item has it. */
export function askedFault(counts: readonly FieldCount[], name: string, value = ''): string | undefined {
  const listed = (names: string[]): string =>
    names.slice(0, mostNamed).join(', ') + (names.length > mostNamed ? ` and ${names.length - mostNamed} more` : '');
  const field = counts.find((count) => count.name === name);
  if (counts.length === 0) return `No item has the field “${name}”, or any other`;
  if (!field) return `No item has the field “${name}”; there are ${listed(counts.map((count) => count.name))}`;
  const values = field.values.map((count) => count.value);
  return value === '' || values.includes(value)
    ? undefined
    : `No item has the ${name} “${value}”; there are ${listed(values)}`;
}
