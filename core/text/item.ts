import type { Span } from './span.ts';

/** Metadata by name. An empty value is a field that was removed, although a source still has it. */
export type Fields = Readonly<Record<string, string>>;

/** A sentence or a document. Offsets count UTF-16 units. */
export interface Item {
  readonly id: string;
  readonly kind: 'sentence' | 'document';
  readonly text: string;
  /** Character spans, in order. A document may have none. */
  readonly tokens: readonly Span[];
  /** The document that a sentence comes from. */
  readonly document?: string;
  /** Its own metadata, and that of its document. */
  readonly fields?: Fields;
  readonly documentFields?: Fields;
  /** Fields of the source record that only its own format understands, kept for writing it back. */
  readonly meta?: Readonly<Record<string, string>>;
}

export const analysisKinds = ['ud', 'constituency', 'amr', 'sdg', 'discourse'] as const;

/** Somebody else's analysis of an item, kept as written and parsed when needed. It has its own tokens. */
export interface Analysis {
  readonly kind: (typeof analysisKinds)[number];
  /** Tells several analyses of one kind apart; the file's name by default. */
  readonly name: string;
  readonly format: string;
  readonly source: string;
}

/** A project keeps the other analyses, which are graphs, in its layers. */
export function isParse({ kind }: Pick<Analysis, 'kind'>): boolean {
  return kind !== 'amr' && kind !== 'sdg';
}

/** Why the tokens do not spell out the text, if they do not. A document may have none. */
export function faultOfTokens({ kind, text, tokens }: Pick<Item, 'kind' | 'text' | 'tokens'>): string | undefined {
  const stray = tokens.findIndex(([start, end], at) => {
    const before = tokens[at - 1]?.[1] ?? 0;
    const skipped = text.slice(before, start) + (at === tokens.length - 1 ? text.slice(end) : '');
    const word = /^[^ \t\n](?:.*[^ \t\n])?$/s.test(text.slice(start, end));
    return !word || end > text.length || start < before || /[^\s\u200b]/.test(skipped);
  });
  if (stray >= 0)
    return `token ${stray + 1} does not fit the text; if the text was changed, remove its tokens and trees`;
  return kind === 'sentence' && tokens.length === 0 ? 'the sentence is empty' : undefined;
}

export function wordsOf(item: Pick<Item, 'text' | 'tokens'>): string[] {
  return item.tokens.map(([start, end]) => item.text.slice(start, end));
}

/** The text of some token ranges, with an ellipsis where tokens are skipped. */
export function textOf(item: Pick<Item, 'text' | 'tokens'>, ranges: readonly Span[]): string {
  return ranges.map(([first, end]) => item.text.slice(item.tokens[first][0], item.tokens[end - 1][1])).join(' … ');
}

/** Joins words with single spaces, or with none where `spaceAfter` says so. */
export function joinWords(
  words: readonly string[],
  spaceAfter?: (index: number) => boolean,
): { text: string; tokens: Span[] } {
  let text = '';
  const tokens = words.map((word, index): Span => {
    if (index > 0 && (spaceAfter?.(index - 1) ?? true)) text += ' ';
    text += word;
    return [text.length - word.length, text.length];
  });
  return { text, tokens };
}

/** Where each word stands in `text`; undefined unless the words spell out all of it. */
export function locateWords(text: string, words: readonly string[]): Span[] | undefined {
  const tokens: Span[] = [];
  let at = 0;
  for (const word of words) {
    while (!text.startsWith(word, at)) {
      if (!/\s/.test(text.charAt(at++))) return undefined;
    }
    tokens.push([at, (at += word.length)]);
  }
  return text.slice(at).trim() === '' ? tokens : undefined;
}

/** Chinese when Han characters outnumber Latin words. */
export function languageOf(text: string): 'zh' | 'en' {
  const han = text.match(/\p{Script=Han}/gu)?.length ?? 0;
  return han > 0 && han >= (text.match(/[A-Za-z]+/g)?.length ?? 0) ? 'zh' : 'en';
}
