/**
 * Where each character of a corrected text comes from. Words are compared first, and then the letters of those that
 * changed, so a word that takes another's place inherits from it however it is spelt.
 *
 *     from   we  left       wen   itrained
 *     to     we  left  ,    when  it  rained
 *            we  left  new  wen   it  rained
 */
import { diffArrays } from 'diff';
import { wordsOf } from './item.ts';
import type { Text } from './recut.ts';
import { skeleton } from './skeleton.ts';
import { covers, indicesOf, type Span } from './span.ts';

/** For each character of the later text, its offset in the earlier; -1 for white space and for new words. */
export type Origins = Int32Array;

export interface Trace {
  readonly origins: Origins;
  /** The words that were changed, as spans of each text. An insertion or a deletion has an empty one. */
  readonly changes: readonly { readonly from: Span; readonly to: Span }[];
  /** False if so little is left that the later text is another one. */
  readonly akin: boolean;
}

const mostEdits = 4_000;
const mostLetterEdits = 200;
const mostPairs = 400;
/** Up to so many new words are a correction, even of a text that has no others. */
const fewWords = 3;
const piece = /(?:(?!\p{Script=Han})[\p{L}\p{N}\p{M}])+|\S/gu;
const pause = /^(?:[,.;:!?，。；：！？、—–…)）”」]+|--)$/;

/** What stands for the words of a text, whatever its tokens: runs of letters, Chinese characters, and marks. */
export function piecesOf(text: string): Span[] {
  return Array.from(text.matchAll(piece), ({ 0: word, index }): Span => [index, index + word.length]);
}

const length = ([start, end]: Span): number => end - start;

/** Letter for letter; any further ones come from the last. */
function inherit(origins: Origins, from: Span, to: Span): void {
  for (let at = to[0]; at < to[1]; at++) origins[at] = Math.min(from[0] + at - to[0], from[1] - 1);
}

/** Fills in the origins of the words that took the place of others. Gives the number of them that are recognisable. */
function traceChange(origins: Origins, from: Text, to: Text): number {
  const [old, fresh] = [from, to].map(({ tokens }) => indicesOf(tokens));
  const letters = ({ text }: Text, offsets: number[]): string[] => offsets.map((at) => text[at].toLowerCase());
  const runs = diffArrays(letters(from, old), letters(to, fresh), { maxEditLength: mostLetterEdits }) ?? [];
  const matched = new Map<number, number>();
  let [i, j] = [0, 0];
  for (const { added, removed, count } of runs) {
    if (!added && !removed) for (let k = 0; k < count; k++) matched.set(fresh[j + k], old[i + k]);
    if (!added) i += count;
    if (!removed) j += count;
  }
  const matches = to.tokens.map((span) => {
    const own = indicesOf([span]).flatMap((at) => matched.get(at) ?? []);
    return own.length > length(span) / 2 && own.at(-1)! - own[0] <= length(span) ? own : [];
  });
  const known = matches.filter((own) => own.length > 0).length;
  const respaced = matched.size === old.length && matched.size === fresh.length;
  const inPlace = (own: number[], at: number): boolean => own.length === 0 || covers([from.tokens[at]], own[0]);
  if (!respaced && from.tokens.length === to.tokens.length && matches.every(inPlace)) {
    to.tokens.forEach((span, at) => inherit(origins, from.tokens[at], span));
    return known;
  }
  const isWord = ({ text }: Text, span: Span): boolean => /[\p{L}\p{N}]/u.test(text.slice(...span));
  let last = -1;
  to.tokens.forEach((span, at) => {
    if (matches[at].length > 0) {
      last = matches[at][0];
      for (const offset of indicesOf([span])) origins[offset] = last = matched.get(offset) ?? last;
      return;
    }
    // A word stands in for an unclaimed word, and a mark for a mark. Further words go with the one before them.
    const next = matches.slice(at).find((own) => own.length > 0)?.[0] ?? Infinity;
    const alike = (other: Span): boolean => isWord(from, other) === isWord(to, span);
    const free = from.tokens.find((other) => other[0] > last && other[1] <= next && alike(other));
    if (free) inherit(origins, free, span);
    else if (at > 0 && matches[at - 1].length === 0 && isWord(to, span) && isWord(to, to.tokens[at - 1]))
      origins.fill(origins[to.tokens[at - 1][1] - 1], ...span);
    last = free ? free[1] - 1 : last;
  });
  return known;
}

/** Whether one word is the other with a slip in it. */
function isMisspelt(a: string, b: string): boolean {
  if (Math.abs(a.length - b.length) > 1) return false;
  const maxEditLength = Math.floor((a.length + b.length) * 0.4);
  return !!diffArrays([...a.toLowerCase()], [...b.toLowerCase()], { maxEditLength });
}

/** Pairs the misspelt words first, so that their letters are not taken for those of new words beside them. */
function traceWords(origins: Origins, from: Text, to: Text): number {
  const [old, fresh] = [wordsOf(from), wordsOf(to)];
  const worthIt = old.length * fresh.length <= mostPairs && old.join('') !== fresh.join('');
  const runs = worthIt ? diffArrays(old, fresh, { comparator: isMisspelt }) : [];
  if (runs.every(({ added, removed }) => added || removed)) return traceChange(origins, from, to);
  return traceRuns(origins, runs, from, to, (gone, come) => traceChange(origins, gone, come));
}

/** Words that a diff has paired inherit from each other, and `unpaired` traces each stretch between them. */
function traceRuns(
  origins: Origins,
  runs: readonly { added: boolean; removed: boolean; count: number }[],
  from: Text,
  to: Text,
  unpaired: (gone: Text, come: Text, i: number, j: number) => number,
): number {
  let [i, j, known] = [0, 0, 0];
  for (let at = 0; at < runs.length; at++) {
    if (!runs[at].added && !runs[at].removed) {
      for (let k = 0; k < runs[at].count; k++) inherit(origins, from.tokens[i++], to.tokens[j++]);
      known += runs[at].count;
      continue;
    }
    const gone = runs[at].removed ? from.tokens.slice(i, i + runs[at].count) : [];
    if (runs[at].removed && runs[at + 1]?.added) at++;
    const come = runs[at].added ? to.tokens.slice(j, j + runs[at].count) : [];
    known += unpaired({ text: from.text, tokens: gone }, { text: to.text, tokens: come }, i, j);
    i += gone.length;
    j += come.length;
  }
  return known;
}

export function traceText(from: string, to: string): Trace {
  const [before, after] = [from, to].map(piecesOf);
  const words = (text: string, pieces: Span[]): string[] => pieces.map((span) => text.slice(...span));
  const runs = diffArrays(words(from, before), words(to, after), { maxEditLength: mostEdits });
  const origins = new Int32Array(to.length).fill(-1);
  if (!runs) return { origins, changes: [{ from: [0, from.length], to: [0, to.length] }], akin: false };
  const changes: { from: Span; to: Span }[] = [];
  const extent = ({ tokens }: Text, previous?: Span): Span =>
    tokens.length > 0 ? [tokens[0][0], tokens.at(-1)![1]] : [previous?.[1] ?? 0, previous?.[1] ?? 0];
  const known = traceRuns(
    origins,
    runs,
    { text: from, tokens: before },
    { text: to, tokens: after },
    (gone, come, i, j) => {
      changes.push({ from: extent(gone, before[i - 1]), to: extent(come, after[j - 1]) });
      return traceWords(origins, gone, come);
    },
  );
  const fewer = Math.min(before.length, after.length);
  const small = Math.max(before.length, after.length) - known <= fewWords;
  return { origins, changes, akin: small || known > fewer / 2 || skeleton(from) === skeleton(to) };
}

/** For each token of the later text, the tokens of the earlier that it comes from; null for a new one. */
export function tokenOrigins(origins: Origins, from: Text, to: Text): (Span | null)[] {
  const tokenAt = new Int32Array(from.text.length).fill(-1);
  from.tokens.forEach((span, token) => tokenAt.fill(token, ...span));
  return to.tokens.map((span) => {
    const own = [...origins.subarray(...span)].map((offset) => tokenAt[offset] ?? -1).filter((token) => token >= 0);
    return own.length > 0 ? [own[0], own.at(-1)! + 1] : null;
  });
}

/** Gives each new word the segment of the word before it; or, if it follows a pause, of the word after it. */
export function fillOwners(words: readonly string[], owners: readonly (number | undefined)[]): number[] {
  const filled: number[] = [];
  while (filled.length < owners.length) {
    const start = filled.length;
    let end = start;
    while (end < owners.length && owners[end] === undefined) end++;
    const next = owners[end] ?? filled.at(-1) ?? 0;
    let opening = end;
    while (opening > 0 && opening >= start && !pause.test(words[opening - 1])) opening--;
    for (let at = start; at < end; at++)
      filled.push(start === 0 || (opening >= start && at >= opening) ? next : filled[start - 1]);
    if (end < owners.length) filled.push(next);
  }
  return filled;
}

/** Where ordered spans of the earlier text stand in the later; undefined for one that has been deleted. */
export function followSpans(spans: readonly Span[], text: string, origins: Origins): (Span | undefined)[] {
  const spanAt = new Int32Array(spans.at(-1)?.[1] ?? 0).fill(-1);
  spans.forEach((span, at) => spanAt.fill(at, ...span));
  const offsets: number[] = [];
  const known: (number | undefined)[] = [];
  for (const { 0: word, index } of text.matchAll(/\S+/g)) {
    const own = indicesOf([[index, index + word.length]]);
    const last = own.findLast((offset) => origins[offset] >= 0) ?? Infinity;
    for (const offset of own) {
      // What is typed onto the end of a word, such as a closing quote, stays with it.
      const origin = origins[Math.min(offset, last)];
      offsets.push(offset);
      known.push(origin < 0 ? undefined : (spanAt[origin] ?? -1));
    }
  }
  const followed = spans.map((): Span | undefined => undefined);
  const letters = offsets.map((offset) => text[offset]);
  fillOwners(letters, known).forEach((owner, at) => {
    if (owner >= 0) followed[owner] = [followed[owner]?.[0] ?? offsets[at], offsets[at] + 1];
  });
  return followed;
}
