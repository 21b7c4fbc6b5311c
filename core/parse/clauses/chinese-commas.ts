/** A linear classifier for the Chinese commas that no connective settles: does this one part two clauses? */
import { z } from 'zod';
import { byShape, type Comma, type CommaJudge } from '../../hca/chinese/pieces.ts';
import type { Sentence } from '../../hca/chinese/sentence.ts';
import type { Span } from '../../text/span.ts';
import { Features, hash, type Linear, scoresOf } from '../discourse/linear.ts';

/** Whose notion of a clause an example follows. Corpora of discourse units have their own. */
export const ownScheme = 'clauses';
/** From the classifier's margin to a logit. */
const sharpness = 2.5;

export const isSettled = (chance: number): boolean => chance > 0.97 || chance < 0.03;

function describe(sentence: Sentence, stretch: Span): { ends: string[]; bag: string[] } {
  const span = sentence.trimmed(stretch);
  const words = sentence.words.slice(...span).map((word) => word.replace(/\d+/g, '0').replace(/[a-z]+/gi, 'a'));
  const text = words.join('');
  const classes = words.map((word, at) =>
    sentence.hasPredicate([span[0] + at, span[0] + at + 1]) ? 'V' : /^[的在和、]$/.test(word) ? word : 'n',
  );
  const outline = classes.join('').replace(/(.)\1+/g, '$1');
  const ends = [
    words[0],
    text[0],
    words.at(-1),
    text.at(-1),
    Math.round(2 * Math.log2(text.length + 1)),
    outline.slice(-3),
    outline.slice(0, 2),
  ];
  return { ends: ends.map((end, slot) => `${slot} ${end}`), bag: [...new Set([...words, ...text])] };
}

export function commaFeatures(sentence: Sentence, comma: Comma, scheme: string): Features {
  const { shapes, first, last } = comma;
  const [left, right] = [describe(sentence, comma.left), describe(sentence, comma.right)];
  const ruled = [
    '',
    `ruled ${byShape(sentence, comma)}`,
    `left ${shapes[0]} ${first}`,
    `right ${shapes[1]} ${last}`,
  ].map(hash);
  return new Features()
    .add(1, ruled, 2)
    .add(hash(scheme), ruled, 2)
    .add(2, left.ends.map(hash))
    .add(3, right.ends.filter((_, slot) => last || slot < 2 || slot === 6).map(hash))
    .addBag(4, left.bag.map(hash), 2);
}

/** Weights in thousandths, by feature. */
export const commaWeightsSchema = z.record(z.string(), z.int());

export function learntJudge(stored: z.infer<typeof commaWeightsSchema>): CommaJudge {
  const entries = Object.entries(stored);
  const linear: Linear = {
    classes: 1,
    rows: new Map(entries.map(([key], row) => [Number(key), row])),
    weights: entries.map(([, weight]) => weight / 1000),
  };
  return (sentence, comma) => {
    const ruled = byShape(sentence, comma);
    if (isSettled(ruled)) return ruled;
    const [margin] = scoresOf(linear, commaFeatures(sentence, comma, ownScheme));
    return Math.min(0.99, Math.max(0.01, 1 / (1 + Math.exp(-sharpness * margin))));
  };
}
