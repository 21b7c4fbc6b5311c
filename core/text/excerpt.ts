/** A change of a text, shown with a few words on each side. */
import { wordsOf } from './item.ts';
import type { Text } from './recut.ts';
import { traceText } from './trace.ts';

/** A bar parts tokens, and a pilcrow sentences. */
export interface Excerpt {
  readonly before: string;
  readonly old: string;
  readonly fresh: string;
  readonly after: string;
}

const context = 40;

/** Each side is one text, or the sentences that a split or a join takes or gives. */
export function excerptOf(from: readonly Text[], to: readonly Text[]): Excerpt {
  const plain = (texts: readonly Text[]): string => texts.map(({ text }) => text).join(' ¶ ');
  const barred = (texts: readonly Text[]): string => texts.flatMap(wordsOf).join('|');
  const [was, is] = [from, to].map(plain(from) === plain(to) ? barred : plain);
  const { changes } = traceText(was, is);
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
