/**
 * SciDTB's JSON: `{"root": [{id, parent, text, relation}]}`, with a dummy unit 0. What else a tree
 * knows goes into further keys, which other tools ignore.
 */
import { z } from 'zod';
import { guessRelationSet } from '../../discourse/relations/sets.ts';
import { origins } from '../../discourse/tree.ts';
import { writer } from '../account.ts';
import { BadInput, type Entry, type Format, type Lose } from '../format.ts';
import { type Reading, readingsOf, withRecord } from '../records.ts';
import { baseNameOf } from '../source.ts';
import { ownDepKeys } from '../source-fields.ts';
import { discourseAccount, documentOf, unchanged, withMeta } from './document.ts';
import { readJson, spacedJson } from './json.ts';

const number = z.union(
  [
    z.int(),
    z
      .string()
      .regex(/^\s*-?\d+\s*$/)
      .transform(Number),
  ],
  'expected a whole number',
);

/** An object whose keys may be in any letter case. The exact spelling wins where both are there. */
function record<Shape extends z.ZodRawShape>(shape: Shape): z.ZodType<z.output<z.ZodObject<Shape>>> {
  const names = new Map(Object.keys(shape).map((name) => [name.toLowerCase(), name]));
  return z.preprocess((value) => {
    if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
    const respelled = Object.entries(value).map(([key, held]) => [names.get(key.trim().toLowerCase()) ?? key, held]);
    return { ...Object.fromEntries(respelled), ...value };
  }, z.object(shape));
}

const fileSchema = record({
  root: z.array(
    record({
      id: number,
      parent: number.nullish(),
      text: z.string(),
      relation: z.string().trim().nullish(),
      origin: z.enum(origins).default('source'),
      connective: z.string().optional(),
      original: z.string().optional(),
    }),
  ),
  relationSet: z.string().optional(),
  corpus: z.string().optional(),
});

/** Most of SciDTB's files begin with one, and would all differ without it. */
const byteOrderMark = '\uFEFF';

type Json = Record<string, unknown>;

const isOwn = (key: string): boolean => ownDepKeys.some((own) => own.toLowerCase() === key.trim().toLowerCase());
const valueOf = (json: Json, key: string): unknown =>
  json[key] ?? Object.entries(json).find(([own]) => own.trim().toLowerCase() === key)?.[1];

/** Our values in the source's order of keys, among those that we do not read. */
function over(old: Json | undefined, ours: Json): Json {
  const kept = Object.entries(old ?? {}).filter(([key]) => Object.hasOwn(ours, key) || !isOwn(key));
  return { ...Object.fromEntries(kept), ...ours };
}

/** A file as it was read: its top object, its dummy, and its other rows by their units' spans. */
function partsOf({ text, trees }: Reading): { file: Json; dummy?: Json; rows: Map<string, Json> } {
  const file = JSON.parse(text.replace(byteOrderMark, '')) as Json;
  const idOf = (row: Json): number => Number(valueOf(row, 'id'));
  const all = (valueOf(file, 'root') as Json[]).toSorted((a, b) => idOf(a) - idOf(b));
  const rows = all
    .filter((row) => idOf(row) !== 0)
    .map((row, at) => [trees.discourse!.units[at].span.join(), row] as const);
  return { file, dummy: all.find((row) => idOf(row) === 0), rows: new Map(rows) };
}

/** With the indent, the line ends and the mark of the file that it replaces. */
function laidOut(file: Json, like = '{\n\t"root"\n'): string {
  const indent = /\n([ \t]+)"/.exec(like)?.[1];
  const json = indent
    ? JSON.stringify(file, null, indent)
    : /"\s*:\s/.test(like)
      ? spacedJson(file)
      : JSON.stringify(file);
  const whole = `${like.startsWith(byteOrderMark) ? byteOrderMark : ''}${json}${like.endsWith('\n') ? '\n' : ''}`;
  return like.includes('\r\n') ? whole.replaceAll('\n', '\r\n') : whole;
}

function printDep(entry: Entry, lose: Lose): string | undefined {
  const { item } = entry;
  const tree = entry.trees.discourse;
  if (!tree) return undefined;
  const readings = readingsOf(entry, dep);
  const asRead = unchanged(readings, entry);
  if (asRead) return asRead.text;
  const read = readings.at(0);
  const source = read && partsOf(read);
  const left = new Map(source?.rows);
  const units = tree.units.map(({ span, head, relation, origin, connective, original, endsSentence }, at) => {
    const old = read?.item.text === item.text ? left.get(span.join()) : undefined;
    if (old) left.delete(span.join());
    const sameText = typeof old?.text === 'string' && /<S>\s*$/i.test(old.text) === !!endsSentence;
    return over(old, {
      id: at + 1,
      parent: head ?? -1,
      text: sameText ? old.text : item.text.slice(...span) + (endsSentence ? ' <S>' : ''),
      relation: relation || 'null',
      original,
      connective,
      origin: origin === 'source' ? undefined : origin,
    });
  });
  const lost = [...left.values()].flatMap((row) => Object.keys(row).filter((key) => !isOwn(key)));
  if (lost.length > 0) lose('these keys for a unit that has changed', lost);
  const evident = guessRelationSet(tree.units.map((unit) => unit.relation)) === tree.relationSet;
  const file = over(source?.file, {
    root: [over(source?.dummy, { id: 0, parent: -1, text: 'ROOT', relation: 'null' }), ...units],
    relationSet: evident ? undefined : tree.relationSet,
    corpus: item.meta?.corpus,
  });
  return laidOut(file, read?.text);
}

export const dep: Format = {
  name: 'dep',
  title: 'Discourse dependencies (SciDTB JSON)',
  extensions: ['.dep'],
  holds: ['discourse'],
  perDocument: true,
  recognise: (head) => /^\{\s*"root"\s*:\s*\[/i.test(head.slice(0, 3).join('')),
  *read(source) {
    const text = source.text();
    const { root, relationSet, corpus } = readJson(text, fileSchema);
    // Unit 0 is the dummy; a file that lacks one and counts from 0 would shift every head.
    const dummy = root.find(({ id }) => id === 0);
    if (dummy && !/^(?:root)?$/i.test(dummy.text.trim())) throw new BadInput('unit 0 must be the dummy ROOT', 1);
    const rows = root.filter((row) => row !== dummy).sort((a, b) => a.id - b.id);
    const numbers = new Map([[0, 0]]);
    for (const { id } of rows) {
      if (numbers.has(id)) throw new BadInput(`two units have the id ${id}`, 1);
      numbers.set(id, numbers.size);
    }
    const units = rows.map(({ id, parent, relation, ...rest }) => {
      const head = (parent ?? -1) < 0 ? null : numbers.get(parent!);
      if (head === undefined) throw new BadInput(`unit ${id} depends on ${parent}, which does not exist`, 1);
      const label = /^(?:null)?$/i.test(relation ?? '') ? '' : relation!;
      return { ...rest, head, relation: /^root$/i.test(label) || (head === 0 && !label) ? 'ROOT' : label };
    });
    const entry = withMeta(documentOf(baseNameOf(source.path), units, relationSet), { corpus });
    yield withRecord(entry, 'dep', source.marked?.() ? byteOrderMark + text : text);
  },
  write: writer({ format: 'dep', ...discourseAccount }, () => printDep),
};
