/** Records in the shape that a task parses: sentences for clause trees, documents for discourse trees. */
import { sentencesOf } from '../discourse/segment.ts';
import { unattachedTree } from '../discourse/tree.ts';
import type { Entry } from '../formats/format.ts';
import { baseNameOf } from '../formats/source.ts';
import { limits } from '../limits.ts';
import type { TextRules } from '../text/abbreviations.ts';
import type { Span } from '../text/span.ts';
import { tokenise } from '../text/tokenise.ts';
import { gapBetween } from '../text/wrapping.ts';

const isPartOf = (entry: Entry, document: Entry | undefined): boolean =>
  !!document && entry.file === document.file && entry.item.document === document.item.id;

/** The entries, less each document that its own sentences follow. */
function* withoutDivided(entries: Iterable<Entry>): Generator<Entry> {
  let document: Entry | undefined;
  for (const entry of entries) {
    if (document && !isPartOf(entry, document)) yield document;
    document = entry.item.kind === 'document' ? entry : undefined;
    if (!document) yield entry;
  }
  if (document) yield document;
}

export function* asSentences(entries: Iterable<Entry>, rules: TextRules = {}): Generator<Entry> {
  for (const entry of withoutDivided(entries)) {
    const { id, kind, text } = entry.item;
    if (kind === 'sentence') yield entry;
    else {
      for (const [at, span] of sentencesOf(text, rules).entries()) {
        const own = text
          .slice(...span)
          .split(/\s*\n\s*/)
          .reduce((line, next) => line + gapBetween(line, next) + next);
        const item = {
          id: `${id}-${at + 1}`,
          kind: 'sentence',
          text: own,
          tokens: tokenise(own, rules),
          document: id,
        } as const;
        yield { item, analyses: [], trees: {}, file: entry.file, line: entry.line };
      }
    }
  }
}

function documentOf(sentences: readonly Entry[]): Entry {
  const [{ item, file }] = sentences;
  let next = 0;
  const spans = sentences.map(({ item: { text } }): Span => [next, (next += text.length + 1) - 1]);
  const text = sentences.map(({ item }) => item.text).join('\n');
  return {
    item: { id: item.document ?? baseNameOf(file ?? item.id), kind: 'document', text, tokens: [] },
    analyses: [],
    trees: { discourse: unattachedTree(spans) },
    file,
  };
}

/** A run of sentences from one file and document becomes a document, with a line and a unit for each, unless it follows that document. */
export function* asDocuments(entries: Iterable<Entry>): Generator<Entry> {
  let open: Entry[] = [];
  let length = 0;
  let whole: Entry | undefined;
  for (const entry of entries) {
    if (isPartOf(entry, whole)) continue;
    const { kind, document, text } = entry.item;
    const continues = kind === 'sentence' && entry.file === open[0]?.file && document === open[0]?.item.document;
    if (open.length > 0 && (!continues || length > limits.documentCharacters)) {
      yield documentOf(open);
      [open, length] = [[], 0];
    }
    whole = kind === 'document' ? entry : undefined;
    if (whole) yield whole;
    else {
      open.push(entry);
      length += text.length + 1;
    }
  }
  if (open.length > 0) yield documentOf(open);
}

/** Every `count`th entry. Shards are numbered from 1 to `count`; 0 is the same as `count`. */
export function* shardOf<T>(entries: Iterable<T>, index: number, count: number): Generator<T> {
  let place = 0;
  for (const entry of entries) if (++place % count === index % count) yield entry;
}

/** Enough at a time to batch by length, and few enough to stream. */
export function* chunksOf<T>(entries: Iterable<T>, size: (entry: T) => number, most: number): Generator<T[]> {
  let chunk: T[] = [];
  let total = 0;
  for (const entry of entries) {
    chunk.push(entry);
    if ((total += size(entry)) < most) continue;
    yield chunk;
    [chunk, total] = [[], 0];
  }
  if (chunk.length > 0) yield chunk;
}
