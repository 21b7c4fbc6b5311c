/** Tokens, sentences and items. */
import { abbreviationsIn, type TextRules } from '../text/abbreviations.ts';
import * as align from '../text/align.ts';
import * as items from '../text/item.ts';
import type { Item } from '../text/item.ts';
import type { Span } from '../text/span.ts';
import * as tokeniser from '../text/tokenise.ts';
import { checkItem, checkName, checkOptions, checkString, checkWords, has, wrongKind } from './arguments.ts';

function rulesOf(options: TextRules): TextRules {
  const { abbreviations = [] } = checkOptions(options, ['abbreviations']);
  return { abbreviations: abbreviationsIn(checkWords(abbreviations).join(' ')) };
}

/** The characters of each token: treebank tokens for English, dictionary words for Chinese. */
export function tokenise(text: string, options: TextRules = {}): Span[] {
  return tokeniser.tokenise(checkString(text, 'the text'), rulesOf(options));
}

/** The characters of each sentence of a paragraph. */
export function splitSentences(text: string, options: TextRules = {}): Span[] {
  return tokeniser.splitSentences(checkString(text, 'the text'), rulesOf(options));
}

export interface ItemOptions extends TextRules {
  /** By default `item`. */
  readonly id?: string;
  /** By default a sentence. */
  readonly kind?: Item['kind'];
}

/** An item of a text, which is tokenised; or of its tokens, which are joined by spaces. */
export function itemOf(text: string | readonly string[], options: ItemOptions = {}): Item {
  const { id = 'item', kind = 'sentence', ...rules } = checkOptions(options, ['id', 'kind', 'abbreviations']);
  checkName(kind, 'kind', ['sentence', 'document']);
  const spelt = typeof text === 'string' ? { text, tokens: tokenise(text, rules) } : items.joinWords(checkWords(text));
  const item = checkItem({ id, kind, ...spelt });
  const fault = items.faultOfTokens(item);
  if (!fault) return item;
  const stray = items.wordsOf(item).find((word) => word === '' || word.trim() !== word);
  throw new RangeError(`No item can be made: ${stray === undefined ? fault : `“${stray}” is no token`}`);
}

/** The tokens of an item or a graph, as strings. */
export function wordsOf(item: Pick<Item, 'text' | 'tokens'>): string[] {
  if (!has(item, 'tokens')) throw wrongKind('an item or a graph', item);
  return items.wordsOf(item);
}

/** Maps one segmentation of a text onto another. The pieces may be tokens, clauses or units, and spelt differently. */
export function alignTokens(from: readonly string[], to: readonly string[]): align.Alignment {
  return align.alignTokens(checkWords(from), checkWords(to));
}
