import { alignTokens } from '../text/align.ts';
import type { Span } from '../text/span.ts';

/** The span without the white space at its ends. */
export function trimSpan(text: string, [start, end]: Span): Span {
  while (start < end && /\s/.test(text[start])) start++;
  while (start < end && /\s/.test(text[end - 1])) end--;
  return [start, end];
}

/**
 * Where ordered spans of one text stand in another spelling of it. A span with no counterpart
 * becomes empty. Undefined if the texts differ.
 */
export function carrySpans(spans: readonly Span[], from: string, to: string): readonly Span[] | undefined {
  if (from === to) return spans;
  // Escapes stay whole, so that the aligner can undo them.
  const pieces = [...to.matchAll(/-[LR][RSC]B-|(?<!\S)@[-:/_]@(?!\S)|``|''|\S/giu)];
  const alignment = alignPieces(
    spans.map((span) => from.slice(...span)),
    pieces.map(([piece]) => piece),
    to,
  );
  let end = 0;
  return alignment?.map((range): Span => {
    if (!range) return [end, end];
    const last = pieces[range[1] - 1];
    const start = Math.max(end, pieces[range[0]].index);
    end = Math.max(start, last.index + last[0].length);
    return trimSpan(to, [start, end]);
  });
}

/** Each text's range of `pieces`, which spell out `whole`. */
function alignPieces(texts: string[], pieces: string[], whole: string): readonly (Span | null)[] | undefined {
  // Reordering is judged on words: single letters recur everywhere and would always seem to have moved.
  if (!alignTokens(texts, [whole]).ok) return undefined;
  const own = texts.map((text) => text.match(/-[LR][RSC]B-|(?<!\S)@[-:/_]@(?!\S)|``|''|\S/giu) ?? []);
  const alignment = alignTokens(own.flat(), pieces);
  if (!alignment.ok) return undefined;
  let at = 0;
  return own.map(({ length }) => {
    const found = alignment.tokens.slice(at, (at += length)).filter((range) => range !== null);
    return found.length > 0 ? [found[0][0], found.at(-1)![1]] : null;
  });
}
