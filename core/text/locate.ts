/**
 * Finds a document's sentences in its text. Either may have been corrected without the other, and some sentences may
 * have been removed.
 *
 *     text        We left. It was late. They stayd.
 *     sentences   We left.              They stayed.
 *     spans       [0,8)                 [22,33)
 */
import { diffArrays } from 'diff';
import { skeleton } from './skeleton.ts';
import type { Span } from './span.ts';

/** A shorter sentence may occur in a document by chance. */
export const tellingLength = 25;
/** After so many sentences in a row that it lacks, the text is taken to be another one. */
const mostMisses = 100;
/** The share of a sentence that must be there for it to count as found. */
const leastShare = 0.5;
const mostEdits = 1_000;
const piece = /(?:(?!\p{Script=Han})[\p{L}\p{N}\p{M}])+|\S/gu;

/** The skeleton of each character met so far. */
const known = new Map<string, string>();

/** The skeleton of a text, and where in the text each of its characters came from. */
function lettersOf(text: string): { letters: string; spanOf: (span: Span) => Span } {
  const parts: string[] = [];
  const starts: number[] = [];
  let at = 0;
  for (const character of text) {
    if (!known.has(character)) known.set(character, skeleton(character));
    const own = known.get(character)!;
    parts.push(own);
    for (let count = own.length; count > 0; count--) starts.push(at);
    at += character.length;
  }
  const after = (start: number): number => start + (text.codePointAt(start)! > 0xffff ? 2 : 1);
  return { letters: parts.join(''), spanOf: ([first, end]) => [starts[first], after(starts[end - 1])] };
}

function exactSpans(text: string, sentences: readonly string[]): (Span | undefined)[] {
  const { letters, spanOf } = lettersOf(text);
  const wanted = sentences.map((sentence) => lettersOf(sentence).letters);
  let cursor = 0;
  let misses = 0;
  const places = wanted.map((own, index) => {
    const place = own && misses < mostMisses ? letters.indexOf(own, cursor) : -1;
    // A short sentence that was changed here may recur further on, past its successors.
    const overshoots = (next: string): boolean =>
      next.length > own.length && letters.slice(cursor, place).includes(next) && !letters.includes(next, place);
    const found = place === cursor || (place > cursor && !wanted.slice(index + 1, index + 4).some(overshoots));
    misses = found ? 0 : misses + 1;
    if (found) cursor = place + own.length;
    return found ? place : -1;
  });
  // One that also occurs in a removed sentence before it belongs beside its successor.
  for (let index = places.length - 1; index >= 0; index--) {
    const flush = (places[index + 1] ?? letters.length) - wanted[index].length;
    if (places[index] >= 0 && flush > places[index] && letters.startsWith(wanted[index], flush)) places[index] = flush;
  }
  return places.map((place, index) => (place < 0 ? undefined : spanOf([place, place + wanted[index].length])));
}

/** Shares a stretch of text among sentences that differ from it, by a diff of their words. */
function nearSpans(text: string, [start, end]: Span, sentences: readonly string[]): (Span | undefined)[] {
  const there = [...text.slice(start, end).matchAll(piece)];
  const words = sentences.map((sentence) => (sentence.match(piece) ?? []).map(skeleton));
  const owners = words.flatMap((own, index) => own.map(() => index));
  const found = there.map(([word]) => skeleton(word));
  const changes = diffArrays(words.flat(), found, { maxEditLength: mostEdits }) ?? [];
  const taken = sentences.map((): number[] => []);
  const shared = sentences.map(() => 0);
  let own = 0;
  let other = 0;
  let dropped = 0;
  for (const { added, removed, count } of changes) {
    if (added) for (let k = 0; k < Math.min(count, dropped); k++) taken[owners[own - dropped + k]].push(other + k);
    else if (!removed) {
      for (let k = 0; k < count; k++) {
        taken[owners[own + k]].push(other + k);
        shared[owners[own + k]]++;
      }
    }
    dropped = removed ? count : 0;
    if (!added) own += count;
    if (!removed) other += count;
  }
  return taken.map((pieces, index) => {
    if (pieces.length === 0 || shared[index] < words[index].length * leastShare) return undefined;
    const last = there[pieces.at(-1)!];
    return [start + there[pieces[0]].index, start + last.index + last[0].length];
  });
}

/** The sentences in the order of the text. One that the text does not have exactly once stays after the one before it. */
export function inTextOrder<T extends { readonly text: string }>(text: string, sentences: readonly T[]): T[] {
  const letters = skeleton(text);
  let place = 0;
  const placed = sentences.map((sentence) => {
    const own = skeleton(sentence.text);
    const follows = letters.startsWith(own, place);
    const first = follows ? place : letters.indexOf(own);
    const start = follows || (first >= 0 && !letters.includes(own, first + 1)) ? first : place;
    if (start === first) place = start + own.length;
    return { sentence, start: start === first ? start : start - 0.5 };
  });
  return placed.sort((a, b) => a.start - b.start).map(({ sentence }) => sentence);
}

/** The span of each sentence, in order and without overlap; undefined for one that the text lacks. */
export function locateSentences(text: string, sentences: readonly string[]): (Span | undefined)[] {
  const spans = exactSpans(text, sentences);
  for (let first = 0; first < spans.length; first++) {
    if (spans[first]) continue;
    let end = first;
    while (end < spans.length && !spans[end]) end++;
    const gap: Span = [spans[first - 1]?.[1] ?? 0, spans[end]?.[0] ?? text.length];
    nearSpans(text, gap, sentences.slice(first, end)).forEach((span, index) => (spans[first + index] = span));
    first = end;
  }
  return spans;
}
