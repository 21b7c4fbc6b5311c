/** What the formats that hold one discourse tree a file have in common. */
import { guessRelationSet } from '../../discourse/relations/sets.ts';
import { discourseTask } from '../../discourse/task.ts';
import { type Arc, withArc } from '../../discourse/tree.ts';
import { languageOf } from '../../text/item.ts';
import type { Span } from '../../text/span.ts';
import type { Account } from '../account.ts';
import type { Entry } from '../format.ts';
import { type Reading, same } from '../records.ts';

export interface WrittenUnit extends Arc {
  /** As in the file, perhaps with stray white space and a closing `<S>`. */
  readonly text: string;
}

/** Joins units with spaces, unless they are Chinese that is not tokenised. */
export function documentOf(id: string, written: readonly WrittenUnit[], relationSet?: string): Entry {
  const marked = written.map(({ text }) => text.trim());
  const texts = marked.map((text) =>
    text.endsWith('<S>') || text.endsWith('<s>') ? text.slice(0, -3).trimEnd() : text,
  );
  const opening = texts.slice(0, 50).join('');
  const spaced = languageOf(opening) !== 'zh' || opening.split(' ', 1000).length > opening.length / 10 + 1;
  let at = 0;
  const units = written.map((arc, index) => {
    const span: Span = [at, at + texts[index].length];
    at = span[1] + (spaced ? 1 : 0);
    return withArc({ span, endsSentence: texts[index] !== marked[index] || undefined }, arc);
  });
  return {
    item: { id, kind: 'document', text: texts.join(spaced ? ' ' : ''), tokens: [] },
    analyses: [],
    trees: { discourse: { relationSet: relationSet ?? guessRelationSet(units.map((unit) => unit.relation)), units } },
    line: 1,
  };
}

export function withMeta(entry: Entry, meta: Readonly<Record<string, string | undefined>>): Entry {
  const fields = Object.entries(meta).filter((field): field is [string, string] => Boolean(field[1]));
  if (fields.length === 0) return entry;
  return { ...entry, item: { ...entry.item, meta: { ...entry.item.meta, ...Object.fromEntries(fields) } } };
}

/** What `dep` and `rsd` hold. A document's id is its file's name. */
export const discourseAccount: Omit<Account, 'format'> = {
  keeps: [
    'ids',
    'the spacing of the text',
    'the name of the corpus',
    'discourse trees',
    'connectives',
    'labels without a suffix, which are read back with _r or _m',
    'the labels before they were unified',
    'who made each arc',
    'the ends of sentences',
    'the name of the relation set',
  ],
  cannotHold: 'an item with no discourse units',
};

/** The record that says just what the entry says. */
export function unchanged(readings: readonly Reading[], { item, trees }: Entry): Reading | undefined {
  return readings.find((read) => {
    if (read.item.meta?.corpus !== item.meta?.corpus) return false;
    if (read.item.text === item.text) return same(read.trees.discourse, trees.discourse);
    // A project may have the document's spacing from another file.
    return !read.fresh && same(discourseTask.carry(read.trees.discourse!, read.item, item), trees.discourse);
  });
}

/** The line of an offset. */
export function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split(/\r\n?|\n/).length;
}
