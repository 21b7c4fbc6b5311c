/**
 * Where the sentences of a paragraph end. A stop takes with it the quotes, brackets and references that close the
 * sentence, and what comes next decides.
 *
 *     He left in 1971.” [4] ¦ Dr. Lee moved to the U.S. ¦ The others stayed. ¦ “Why?” Mary asked.
 */
import { attributions, leadingAbbreviations, sentenceOpeners } from './english.ts';
import type { Span } from './span.ts';

const matcher = (source: string): ((text: string) => boolean) => {
  const pattern = new RegExp(source, 'u');
  return (text) => pattern.test(text);
};

const isStop = matcher(String.raw`^(?:[!?]+|\.+|…+|[。！？｡])$`);
const isAbbreviation = matcher(String.raw`^\p{L}.*\.$`);
const isLeading = matcher(String.raw`^(?:${leadingAbbreviations}|\p{Lu})\.$`);
const opening = String.raw`^\s+["'“‘(\[]*`;
const opensLikeSentence = matcher(
  String.raw`${opening}(?:[\p{Lu}\p{Lo}\p{N}$£€#@*•¿¡§]|\p{Ll}+[\p{Lu}\d]|[-–—]+\s*\p{Lu})`,
);
const opensWithCapital = matcher(String.raw`${opening}\p{Lu}`);
const opensWithOpener = matcher(String.raw`${opening}${sentenceOpeners}[\s,'’]`);
const opensInLowerCase = matcher(String.raw`^\s*\p{Ll}`);
const attributes = matcher(String.raw`^\s+(?:\p{Lu}[\p{L}.]* ){1,3}${attributions}(?:[.,;]| (?!that\b)\p{Ll})`);

/** What goes with the stop before it. */
const trailers = [
  String.raw`[.!?。！？"'”’»)\]）」』】]|\s[”’)](?!\w)`,
  String.raw`\s?\[(?:\d[\d,–\- ]{0,15}|[a-z]|note \d+|[a-z ]{1,20} needed)\]`,
  // The number of a footnote.
  String.raw`(?<=\p{Ll}{3}[.!?]["”]?)(?:\d{1,3}(?= \p{Lu}|$)| \d{1,2}(?= ${sentenceOpeners} ))`,
  String.raw`\s[:;]-?[()DP](?!\w)`,
];
const closing = new RegExp(`(?:${trailers.join('|')})*`, 'yu');
/** The label of a caption, as in `Figure 1.3 This map`. */
const captionLabel = /^\s*(?:Figure|Table) \d+\.\d+(?= (?:\p{Lu}|\())/u;
/** The titles of works, and short remarks in Chinese brackets. */
const enclosed = /《(?:[^《》]|《[^《》]{0,80}》){0,80}》|〈[^〈〉]{0,80}〉|（[^（）]{0,30}）/g;

interface Stop {
  readonly word: string;
  /** What closes the sentence after the stop. */
  readonly closers: string;
  /** The sentence up to the stop, and the text after the closers; only so much of each as matters. */
  readonly opening: string;
  readonly before: string;
  readonly after: string;
}

function endsSentence({ word, closers, opening, before, after }: Stop): boolean {
  if (/[。！？｡]/.test(word + closers) || (/[!?]/.test(word) && /^\p{Script=Han}/u.test(after)))
    return (
      !/^\s*[，、；：,;]/.test(after) &&
      !(/[”’」』]$/.test(closers) && /^(?:的(?!确)|等(?!到)|之类|这[句样类])/.test(after))
    );
  if (!isStop(word) && !/[.!?]/.test(closers)) {
    if (isLeading(word)) return false;
    return word === 'etc.' ? opensWithCapital(after) : opensWithOpener(after);
  }
  // Neither a label, as in `Figure 2.`, nor an opening ellipsis is a sentence.
  if (/^(?:\P{L}*|[IVX]+|(?:Fig\.|Figure|Table|Step) [\d.]+)$/u.test(opening)) return false;
  if (/^(?:\.{2,}|…+)$/.test(word)) return closers ? opensWithCapital(after) : opensWithOpener(after);
  if (/[!?]/.test(word) && /["'”’]$/.test(closers) && attributes(after)) return false;
  if (opensLikeSentence(after)) return true;
  if (closers || !/^\s+\p{Ll}/u.test(after)) return false;
  // Before a small letter, a stop may be that of an unknown abbreviation; those are short.
  return opensInLowerCase(opening) || /^\s+i\b/.test(after) || (word === '.' && /\p{Ll}{7}$/u.test(before));
}

const reach = 60;

export function sentencesAmong(text: string, tokens: readonly Span[]): Span[] {
  const inside = new Uint8Array(text.length);
  for (const { 0: title, index } of text.matchAll(enclosed)) {
    if (!/[。！？]）$/.test(title)) inside.fill(1, index, index + title.length);
  }
  const labelEnd = captionLabel.exec(text)?.[0].length;
  const sentences: Span[] = [];
  for (let first = 0, last = 0; last < tokens.length; last++) {
    const [start] = tokens[first];
    const [from, to] = tokens[last];
    const word = text.slice(from, to);
    let ends = to === labelEnd;
    if (!inside[from] && (isStop(word) || isAbbreviation(word))) {
      closing.lastIndex = to;
      const closed = to + closing.exec(text)![0].length;
      while (tokens[last + 1]?.[1] <= closed) last++;
      const [, end] = tokens[last];
      ends = endsSentence({
        word,
        closers: text.slice(to, end),
        opening: text.slice(start, Math.min(from, start + reach)),
        before: text.slice(Math.max(start, from - reach), from),
        after: text.slice(end, end + reach),
      });
    }
    if (ends || last === tokens.length - 1) {
      sentences.push([start, tokens[last][1]]);
      first = last + 1;
    }
  }
  return sentences;
}

/** Whether a text ends in a sentence's closing mark. */
export function hasClosingMark(text: string): boolean {
  return /[.!?。！？][\s"'”’」』）)\]]*$/.test(text.slice(-40));
}
