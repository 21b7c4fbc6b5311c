/** A person's corrections of a text. Each leaves alone the tokens that it does not touch. */
import type { TextRules } from './abbreviations.ts';
import type { Text } from './recut.ts';
import { indicesOf, overlap, type Span, trimSpan } from './span.ts';
import { tokenise } from './tokenise.ts';
import { piecesOf, traceText } from './trace.ts';

/** The item with another text, whose changed words are tokenised afresh. A document without tokens gets none. */
export function retyped(item: Text, text: string, rules: TextRules = {}): Text {
  if (item.tokens.length === 0) return { text, tokens: [] };
  const { origins, changes } = traceText(item.text, text);
  const places = new Map(
    indicesOf([[0, text.length]])
      .reverse()
      .map((offset) => [origins[offset], offset]),
  );
  const tokens: Span[] = [];
  let replaced: Span[] = [];
  const fillUpTo = (end: number): void => {
    const start = tokens.at(-1)?.[1] ?? 0;
    const typed = text.slice(start, end);
    const word = typed.trim();
    const at = start + typed.indexOf(word);
    // A token that was cut by hand, or by another convention, stays one token when a letter of it is mended.
    const shape = (own: string): string =>
      piecesOf(own)
        .map((span) => +/[\p{L}\p{N}]/u.test(own.slice(...span)))
        .join();
    const mended = replaced.length === 1 && !/\s/.test(word) && shape(word) === shape(item.text.slice(...replaced[0]));
    if (mended) tokens.push([at, at + word.length]);
    else for (const [from, to] of tokenise(typed, rules)) tokens.push([start + from, start + to]);
    replaced = [];
  };
  for (const span of item.tokens) {
    const word = item.text.slice(...span);
    const start = places.get(span[0]) ?? -1;
    if (start < 0 || !text.startsWith(word, start) || changes.some(({ from }) => overlap(from, span))) {
      replaced.push(span);
      continue;
    }
    fillUpTo(start);
    tokens.push([start, start + word.length]);
  }
  fillUpTo(text.length);
  return { text, tokens };
}

const graphemes = new Intl.Segmenter();

/** The offsets inside a token at which it can be cut. */
export function cutsIn({ text, tokens }: Text, token: number): number[] {
  const [start, end] = tokens[token];
  const letters = [...graphemes.segment(text.slice(start, end))].filter(({ segment }) => segment.trim() !== '');
  return letters.slice(1).map(({ index }) => start + index);
}

/** Two tokens in the place of one; the second begins at an offset that `cutsIn` gives. */
export function cutToken({ text, tokens }: Text, token: number, offset: number): Text {
  const [start, end] = tokens[token];
  const first: Span = [start, start + text.slice(start, offset).trimEnd().length];
  return { text, tokens: tokens.toSpliced(token, 1, first, [offset, end]) };
}

/** One token in the place of several. Spaces between them stay in the text, as in “New York”. */
export function joinTokens({ text, tokens }: Text, [first, end]: Span): Text {
  return { text, tokens: tokens.toSpliced(first, end - first, [tokens[first][0], tokens[end - 1][1]]) };
}

/**
 * Cuts a Chinese word that was wrongly formed: each half joins its neighbour if the two are a word, so 说明|天 becomes
 * 说|明天. Only tokens `within` a range are joined. `gap` is the token that begins at the offset.
 */
export function recutWord(item: Text, token: number, offset: number, within: Span): Text & { gap: number } {
  const isWord = ({ text, tokens }: Text, first: number): boolean => {
    const both = text.slice(tokens[first][0], tokens[first + 1][1]);
    return /^\p{Script=Han}+$/u.test(both) && tokenise(both).length === 1;
  };
  let cut = cutToken(item, token, offset);
  if (token + 1 < within[1] && isWord(cut, token + 1)) cut = joinTokens(cut, [token + 1, token + 3]);
  if (token > within[0] && isWord(cut, token - 1)) cut = joinTokens(cut, [token - 1, token + 1]);
  return { ...cut, gap: cut.tokens.findIndex(([start]) => start === offset) };
}

interface Replacement {
  readonly span: Span;
  readonly text: string;
}

/** The stretches of `from` that `to` writes otherwise, white space included. */
function replacementsOf(from: string, to: string): Replacement[] {
  const { origins, changes } = traceText(from, to);
  const replacements: Replacement[] = [];
  let [i, j, next] = [0, 0, 0];
  const upTo = (old: number, fresh: number): void => {
    if (from.slice(i, old) !== to.slice(j, fresh)) replacements.push({ span: [i, old], text: to.slice(j, fresh) });
  };
  for (const [start, end] of piecesOf(to)) {
    while (next < changes.length && changes[next].to[1] <= start) next++;
    if (next < changes.length && changes[next].to[0] <= start) continue;
    upTo(origins[start], start);
    i = origins[start] + end - start;
    j = end;
  }
  upTo(from.length, to.length);
  return replacements;
}

function replaced(text: string, replacements: readonly Replacement[]): string {
  return replacements
    .toSorted((a, b) => b.span[0] - a.span[0])
    .reduce((own, { span, text: typed }) => own.slice(0, span[0]) + typed + own.slice(span[1]), text);
}

/** A text with the corrections that two people made to `base`; undefined if they changed one place in different ways. */
export function mergeTexts(base: string, ours: string, theirs: string): string | undefined {
  const [own, others] = [ours, theirs].map((text) => replacementsOf(base, text));
  const isSame = (a: Replacement, b: Replacement): boolean => a.text === b.text && a.span.join() === b.span.join();
  const further = others.filter((other) => !own.some((mine) => isSame(mine, other)));
  const meets = (a: Span, b: Span): boolean => a[0] <= b[1] && b[0] <= a[1];
  if (further.some((other) => own.some((mine) => meets(mine.span, other.span)))) return undefined;
  return replaced(base, [...own, ...further]);
}

/** Makes a correction of `base` in another spelling of it too; undefined if that lacks the words in question. */
export function transferred(base: string, corrected: string, other: string): string | undefined {
  if (other === base) return corrected;
  const { origins } = traceText(other, base);
  const moved = replacementsOf(base, corrected).map(({ span, text }): Replacement | undefined => {
    // The other keeps its own spacing around the words.
    const [start, end] = trimSpan(base, span);
    if (start < end && text.trim() !== '')
      return origins[start] < 0 || origins[end - 1] < 0
        ? undefined
        : { span: [origins[start], origins[end - 1] + 1], text: respaced(base.slice(...span), text) };
    const before = span[0] === 0 ? 0 : origins[span[0] - 1] + 1;
    const after = span[1] === base.length ? other.length : origins[span[1]];
    return (span[0] > 0 && before === 0) || after < before ? undefined : { span: [before, after], text };
  });
  return moved.every((own) => own !== undefined) ? replaced(other, moved) : undefined;
}

/** The new text without the white space at its ends that the old had too. */
function respaced(old: string, typed: string): string {
  const opened = /^\s/.test(old) ? typed.trimStart() : typed;
  return /\s$/.test(old) ? opened.trimEnd() : opened;
}
