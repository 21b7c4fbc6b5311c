import type { Span } from './span.ts';

const invisible = /[\u00ad\u2060]/g;
/** A character with its accents and the soft hyphens and word joiners around it. */
const character = /[\u00ad\u2060]{0,8}[^\s\u00ad\u2060\u200b][\p{M}\u00ad\u2060]*|./gsu;

const cleanCharacter = (written: string): string => written.replace(invisible, '').normalize() || written;
const mayDiffer = /\p{M}|[\u00ad\u2060]/u;

/** The text with accents composed and soft hyphens left out. */
export function cleanSpelling(text: string): string {
  return mayDiffer.test(text) ? text.replace(character, cleanCharacter) : text;
}

/** Runs `find` on the clean spelling, and gives its spans in the text as it is. */
export function inCleanSpelling(text: string, find: (clean: string) => Span[]): Span[] {
  if (!mayDiffer.test(text)) return find(text);
  let clean = '';
  const offsets: number[] = [];
  for (const { 0: written, index } of text.matchAll(character)) {
    clean += cleanCharacter(written);
    while (offsets.length < clean.length) offsets.push(index);
  }
  offsets.push(text.length);
  return find(clean)
    .map(([start, end]): Span => [offsets[start], offsets[end]])
    .filter(([start, end]) => start < end);
}
