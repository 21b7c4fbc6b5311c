import { opensWithMarker } from '../../core/discourse/markers.ts';
import type { Span } from '../../core/text/span.ts';
import { tokenise } from '../../core/text/tokenise.ts';

/** A longer unit offers places to split in its beginning only. */
const mostCharacters = 5_000;

/** The offsets at which a unit's words begin. Chinese can be split before any character. */
export function wordStarts(text: string, [start, end]: Span): number[] {
  const own = text.slice(start, Math.min(end, start + mostCharacters));
  const characters = Array.from(own.matchAll(/\p{Script=Han}/gu), ({ index }) => index);
  const starts = new Set([0, ...tokenise(own).map(([from]) => from), ...characters]);
  return [...starts].sort((a, b) => a - b).map((offset) => start + offset);
}

/** The words of a unit that follow punctuation, or that the marker tables know. */
export function likelyGaps(text: string, span: Span): number[] {
  return wordStarts(text, span)
    .slice(1)
    .filter((start) => {
      const ahead = text.slice(start, Math.min(span[1], start + 24));
      const paused = /[,.;:!?，。；：！？—][\s"”’)）]*$/.test(text.slice(Math.max(span[0], start - 4), start));
      return /^[\p{L}\p{N}(（“]/u.test(ahead) && (paused || opensWithMarker(ahead));
    });
}
