/**
 * Puts two tokenisations of one text on a common scale, so that spans compare whatever the tokens.
 *
 *     gold        ca   n't   go          0  2  5  7
 *     predicted   can't      go          0     5  7
 */
import { alignTokens } from '../text/align.ts';
import { skeleton } from '../text/skeleton.ts';
import { type Item, wordsOf } from '../text/item.ts';

/** The place at which a token starts; for the token after the last, the place of the text's end. */
export type Places = (token: number) => number;

const byIndex: Places = (token) => token;

function sameTokens(a: Item, b: Item): boolean {
  if (a.tokens.length !== b.tokens.length) return false;
  if (a.text === b.text) return a.tokens.every(([start], at) => start === b.tokens[at][0]);
  const words = wordsOf(b);
  return wordsOf(a).every((word, at) => word === words[at]);
}

function offsetsOf(spellings: readonly string[]): number[] {
  let offset = 0;
  return [0, ...spellings.map(({ length }) => (offset += length))];
}

/** Undefined if the texts are not the same. Swapping the sides never changes which places are equal. */
export function commonPlaces(gold: Item, predicted: Item): readonly [Places, Places] | undefined {
  if (sameTokens(gold, predicted)) return [byIndex, byIndex];
  const words = [gold, predicted].map(wordsOf);
  const spellings = words.map((own) => own.map(skeleton));
  const [goldText, predictedText] = spellings.map((own) => own.join(''));
  if (goldText === predictedText) {
    const [first, second] = spellings.map(offsetsOf);
    return [(token) => first[token], (token) => second[token]];
  }
  const swapped = goldText > predictedText;
  const aligned = swapped ? alignedPlaces(words[0], words[1]) : alignedPlaces(words[1], words[0]);
  return aligned && (swapped ? [aligned, byIndex] : [byIndex, aligned]);
}

/** Places of `from` among the token indices of `to`. One that begins inside a token of `to` gets a fraction. */
function alignedPlaces(from: readonly string[], to: readonly string[]): Places | undefined {
  const alignment = alignTokens(from, to);
  if (!alignment.ok) return undefined;
  let reached = 0;
  const places = alignment.tokens.map((span, at) => {
    const inside = span && span[0] < reached;
    const place = inside ? span[0] + at / from.length : (span?.[0] ?? reached);
    reached = span?.[1] ?? reached;
    return place;
  });
  return (token) => (token === 0 ? 0 : (places[token] ?? to.length));
}
