/**
 * Maps one tokenisation of a text onto another, by a diff of their characters.
 *
 *     from   ca   n't   well   @-@   known
 *     to     can't      well-known
 *            [0,1) [0,1) [1,2) [1,2) [1,2)
 */
import { diffArrays } from 'diff';
import { type Item, wordsOf } from './item.ts';
import { skeleton } from './skeleton.ts';
import type { Span } from './span.ts';
import { piecesOf } from './trace.ts';

export type Alignment =
  /** For each token of the first text, its tokens in the second; null where it has none. */
  | { readonly ok: true; readonly tokens: readonly (Span | null)[] }
  | { readonly ok: false; readonly reason: 'reordered' | 'different' };

/** The share of characters that may differ between two spellings of one text. */
const tolerance = 0.2;
const mostEdits = 4_000;

export function alignTokens(from: readonly string[], to: readonly string[]): Alignment {
  if (from.length === to.length && from.every((word, index) => word === to[index])) {
    return { ok: true, tokens: from.map((_, index) => [index, index + 1]) };
  }
  const [source, target] = [from.map(skeleton), to.map(skeleton)];
  const [sourceText, targetText] = [source.join(''), target.join('')];
  let partner: Int32Array | undefined;
  if (sourceText !== targetText) {
    if (isReordered(from, to)) return { ok: false, reason: 'reordered' };
    partner = matchCharacters(sourceText, targetText);
    if (!partner) return { ok: false, reason: 'different' };
  }
  const owner = target.flatMap((word, index) => new Array<number>(word.length).fill(index));
  let at = 0;
  const tokens = source.map((word): Span | null => {
    let [first, last] = [-1, -1];
    for (const end = at + word.length; at < end; at++) {
      const match = partner ? partner[at] : at;
      if (match < 0) continue;
      last = owner[match];
      if (first < 0) first = last;
    }
    return first < 0 ? null : [first, last + 1];
  });
  return { ok: true, tokens };
}

function matchCharacters(a: string, b: string): Int32Array | undefined {
  const maxEditLength = Math.min(mostEdits, Math.floor((a.length + b.length) * tolerance));
  const changes = diffArrays(a.split(''), b.split(''), { maxEditLength });
  if (!changes) return undefined;
  const partner = new Int32Array(a.length).fill(-1);
  let [i, j] = [0, 0];
  for (const { added, removed, count } of changes) {
    if (!added && !removed) for (let k = 0; k < count; k++) partner[i + k] = j + k;
    if (!added) i += count;
    if (!removed) j += count;
  }
  return partner;
}

/** Mostly the same words, of which some vanish in one place and turn up in another. */
function isReordered(from: readonly string[], to: readonly string[]): boolean {
  const [a, b] = [from, to].map(
    (words): string[] =>
      words
        .map(skeleton)
        .join(' ')
        .match(/\p{Script=Han}|[\p{L}\p{N}]+/gu) ?? [],
  );
  const changes = diffArrays(a, b, { maxEditLength: mostEdits }) ?? [];
  const gone = changes.flatMap((change) => (change.removed ? change.value : []));
  const come = changes.flatMap((change) => (change.added ? change.value : []));
  const lost = gone.length;
  let moved = 0;
  for (const word of come) {
    const at = gone.indexOf(word);
    if (at >= 0) moved += gone.splice(at, 1).length;
  }
  return moved > a.length / 100 && lost - moved < a.length / 2;
}

/** The characters of `from` whose words `to` has changed or cut otherwise; an empty span where it has added some. */
export function changedSpans(from: Pick<Item, 'text' | 'tokens'>, to: Pick<Item, 'text' | 'tokens'>): Span[] {
  const [before, after] = [from, to].map(({ text, tokens }) => ({
    text,
    tokens: tokens.length > 0 ? tokens : piecesOf(text),
  }));
  const changes = diffArrays(wordsOf(before), wordsOf(after), { maxEditLength: mostEdits });
  if (!changes) return [[0, from.text.length]];
  const spans: Span[] = [];
  let at = 0;
  for (const { added, removed, count } of changes) {
    const start = before.tokens[at]?.[0] ?? from.text.length;
    if (removed) spans.push([start, before.tokens[at + count - 1][1]]);
    else if (added && (at === 0 || spans.at(-1)?.[1] !== before.tokens[at - 1][1])) spans.push([start, start]);
    if (!added) at += count;
  }
  return spans;
}
