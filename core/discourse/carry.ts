/** Finds the spans of one text in another spelling of it. */
import { alignTokens } from '../text/align.ts';
import { skeleton } from '../text/skeleton.ts';
import { type Span, trimSpan } from '../text/span.ts';
import { firstEndingAfter } from './overlap.ts';

const escapes = String.raw`-[LR][RSC]B-|(?<!\S)@[\-:\/_]@(?!\S)|\x60\x60|''`;
const characters = new RegExp(String.raw`${escapes}|\S`, 'giv');
const words = new RegExp(String.raw`${escapes}|[[\p{L}\p{N}]--\p{Script=Han}]+|\S`, 'giv');

const spansOf = (text: string, pattern: RegExp): Span[] =>
  Array.from(text.matchAll(pattern), ({ 0: piece, index }): Span => [index, index + piece.length]);

/** A text's skeleton, and the characters of the text that each of its letters comes from. */
export interface Spelling {
  readonly letters: string;
  readonly places: readonly Span[];
}

export function spellingOf(text: string): Spelling {
  const places: Span[] = [];
  const letters = spansOf(text, characters).map((span) => {
    const piece = skeleton(text.slice(...span));
    for (let at = 0; at < piece.length; at++) places.push(span);
    return piece;
  });
  return { letters: letters.join(''), places };
}

/** The letters of a spelling that lie in a span of its text. */
export function lettersIn({ places }: Spelling, [start, end]: Span): Span {
  return [firstEndingAfter(places, start), firstEndingAfter(places, end)];
}

/** Ranges of `pieces` as ordered spans of their text. An empty range, or none, gives an empty span. */
export function spansOver(pieces: readonly Span[], ranges: readonly (Span | null)[], text: string): Span[] {
  let end = 0;
  return ranges.map((range): Span => {
    if (!range || range[0] >= range[1]) return [end, end];
    const start = Math.max(end, pieces[range[0]][0]);
    end = Math.max(start, pieces[range[1] - 1][1]);
    return trimSpan(text, [start, end]);
  });
}

/** Where ordered spans of `from` stand in `to`. Undefined if the texts differ by more than spelling. */
export function carrySpans(spans: readonly Span[], from: string, to: string): readonly Span[] | undefined {
  if (from === to) return spans;
  const [source, target] = [from, to].map(spellingOf);
  if (source.letters === target.letters) {
    const ranges = spans.map((span) => lettersIn(source, span));
    return spansOver(target.places, ranges, to);
  }
  const pieces = spansOf(to, words);
  const texts = spans.map((span) => from.slice(...span));
  const alignment = alignTokens(
    texts,
    pieces.map((span) => to.slice(...span)),
  );
  return alignment.ok ? spansOver(pieces, alignment.tokens, to) : undefined;
}
