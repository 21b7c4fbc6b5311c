/** Cutting sentences apart and together. The tokens stay the same, so a tree can follow by counting them. */
import { type Item, languageOf } from './item.ts';
import type { Span } from './span.ts';

export type Text = Pick<Item, 'text' | 'tokens'>;

const shifted = (tokens: readonly Span[], by: number): Span[] => tokens.map(([start, end]) => [start + by, end + by]);

/** The text of some tokens. */
export function sliceText({ text, tokens }: Text, [first, end]: Span): Text {
  const start = tokens[first][0];
  return { text: text.slice(start, tokens[end - 1][1]), tokens: shifted(tokens.slice(first, end), -start) };
}

/** With a space between them, except between two in Chinese. */
export function joinTexts(texts: readonly Text[]): Text {
  return texts.reduce((before, next) => {
    const close = languageOf(before.text) === 'zh' && languageOf(next.text) === 'zh';
    const opening = before.text + (close ? '' : ' ');
    return { text: opening + next.text, tokens: [...before.tokens, ...shifted(next.tokens, opening.length)] };
  });
}
