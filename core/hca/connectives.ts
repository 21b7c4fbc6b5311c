import type { Relation } from './relations.ts';

/**
 * The relation that each connective most often signals. English entries are parted by commas, and may
 * have several words. `that`, and `wh` words after a verb, also depend on the word before: see propose.ts.
 */
const table: Readonly<Partial<Record<Relation, string>>> = {
  And: 'and, nor, as well as, but also, 并且, 而且, 并, 以及, 同时, 然后',
  Or: 'or, or else, 或, 或者, 还是',
  But: 'but, yet, whereas, 但, 但是, 可是, 然而, 不过, 而',
  Objective: 'what, whether, why, how, whoever',
  Relative:
    'that, which, who, whom, whose, where, whereby, in which, of which, on which, to which, for which, by which, at which, with which, from which, of whom, to whom, with whom',
  Time: 'when, whenever, while, whilst, after, before, since, until, till, once, as soon as, by the time, every time, each time, ever since, 当, 直到, 自从',
  Place: 'wherever',
  Condition:
    'if, only if, unless, provided that, providing that, as long as, so long as, in case, on condition that, on the condition that, in the event that, assuming that, supposing that, insofar as, in so far as, to the extent that, otherwise, 如果, 若, 假如, 要是, 只要, 只有, 除非, 一旦, 否则',
  Concession:
    'although, though, even though, even if, even when, despite, in spite of, no matter, no matter how, no matter what, no matter who, no matter which, no matter where, no matter when, no matter whether, whatever, whether or not, regardless of whether, granted that, 虽然, 尽管, 即使, 虽, 无论, 不管',
  Reason:
    'because, as, now that, given that, seeing that, seeing as, considering that, inasmuch as, on the grounds that, due to, 因为, 由于, 既然',
  Result: 'so, such that, with the result that, 所以, 因此, 因而, 于是, 从而, 以致',
  Purpose:
    'so that, in order to, in order that, so as to, in order not to, so as not to, for fear that, lest, 为了, 以便, 以免',
  Manner: 'as if, as though, just as, 好像, 仿佛',
  Comparison: 'than',
};

/** By lower-case phrase. */
export const relationByConnective: ReadonlyMap<string, Relation> = new Map(
  Object.entries(table).flatMap(([relation, list]) =>
    list.split(', ').map((words) => [words, relation as Relation] as const),
  ),
);
const longest = Math.max(...[...relationByConnective.keys()].map((words) => words.split(' ').length));

export interface Connective {
  /** In lower case. */
  readonly text: string;
  /** In tokens. */
  readonly length: number;
  readonly relation: Relation;
}

/** In "is so cold that" and "so much", `so` only intensifies. */
function intensifies(words: readonly string[], at: number): boolean {
  const graded = /^(?:much|many|few|little|far)$/i.test(words[at + 1] ?? '');
  return graded || (/^\p{L}/u.test(words[at - 1] ?? '') && words[at + 2] === 'that');
}

/** The longest connective that begins at `start` and ends by `end`. */
export function connectiveAt(words: readonly string[], start: number, end = words.length): Connective | undefined {
  for (let length = Math.min(longest, end - start); length > 0; length--) {
    const text = words
      .slice(start, start + length)
      .join(' ')
      .toLowerCase();
    const relation = relationByConnective.get(text);
    if (relation && !(text === 'so' && intensifies(words, start))) return { text, length, relation };
  }
  return undefined;
}
