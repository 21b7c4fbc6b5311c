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
