/** A change of a text, shown with a few words on each side. */
import { wordsOf } from './item.ts';
import type { Text } from './recut.ts';
import { type Trace, traceText } from './trace.ts';

/** A bar parts tokens, and a pilcrow sentences. */
export interface Excerpt {
  readonly before: string;
  readonly old: string;
  readonly fresh: string;
  readonly after: string;
}

const context = 40;

/** The stretch of two barred texts that is cut otherwise, in whole words: 说明|天 and 说|明天. */
function recutWords(was: string, is: string): Trace['changes'] {
  const [old, fresh] = [was, is].map((text) => text.split('|'));
  const first = old.findIndex((word, at) => word !== fresh[at]);
  if (first < 0) return [];
  const last = old.findLastIndex((word, at) => word !== fresh.at(at - old.length));
  const start = old.slice(0, first).reduce((sum, word) => sum + word.length + 1, 0);
  const rest = old.slice(last + 1).reduce((sum, word) => sum + word.length + 1, 0);
  return [{ from: [start, was.length - rest], to: [start, is.length - rest] }];
}

/** Each side is one text, or the sentences that a split or a join takes or gives. */
export function excerptOf(from: readonly Text[], to: readonly Text[]): Excerpt {
  const plain = (texts: readonly Text[]): string => texts.map(({ text }) => text).join(' ¶ ');
  const barred = (texts: readonly Text[]): string => texts.flatMap(wordsOf).join('|');
  const recut = plain(from) === plain(to);
  const [was, is] = [from, to].map(recut ? barred : plain);
  const changes = recut ? recutWords(was, is) : traceText(was, is).changes;
  // A change of spacing alone is shown whole.
  const [first, last] =
    changes.length > 0
      ? [changes[0], changes.at(-1)!]
      : [
          { from: [0], to: [0] },
          { from: [0, was.length], to: [0, is.length] },
        ];
  const before = is.slice(0, first.to[0]);
  const after = is.slice(last.to[1]);
  return {
    before: before.length > context ? `…${before.slice(-context).replace(/^\S{0,12}\s/, '')}` : before,
    old: was.slice(first.from[0], last.from[1]),
    fresh: is.slice(first.to[0], last.to[1]),
    after: after.length > context ? `${after.slice(0, context).replace(/\s\S{0,12}$/, '')}…` : after,
  };
}
