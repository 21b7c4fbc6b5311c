/** Whether the words between two commas are a clause, or only a phrase of the clause beside them. */
import type { Span } from '../../text/span.ts';
import { followers } from './connectives.ts';
import { closerOf, followerOf, isNounPhrase, openersOf } from './cues.ts';
import { nounEndings } from './open-words.ts';
import type { Sentence } from './sentence.ts';
import { afterthoughts, asides, aspects, framing, localisers, particles, prepositions } from './word-classes.ts';

/** What a stretch between commas may be, with the chance that such a one is a clause. */
export const clauseChances = {
  aside: 0.02,
  marked: 0.98,
  frame: 0.08,
  afterthought: 0.2,
  predicate: 0.95,
  verb: 0.8,
  prepositional: 0.3,
  nominal: 0.1,
  unknown: 0.6,
} as const;
export type Shape = keyof typeof clauseChances;

/** A time, a title, a list, or a noun with its attribute. */
const nominalEnd =
  /(?:[天年月日早晚晨夜午季秋冬夏春点时候代纪期来后前刻次]|先生|女士|小姐|[的之、].{1,4}|[^\p{Script=Han}])$/u;
const nominalStart = /^(?:[这那每某一][个位种些本件条部座家].{1,3}$)/u;

export function shapeOf(sentence: Sentence, stretch: Span): Shape {
  const [first, end] = sentence.trimmed(stretch);
  const follower = followerOf(sentence, stretch);
  const start = follower?.span[0] === first ? follower.span[1] : first;
  const own: Span = [start, end];
  const text = sentence.text(own);
  if (text === '' || asides.has(text) || followers.has(text)) return 'aside';
  if (sentence.opening(own, afterthoughts) && !sentence.hasPredicate([start + 2, end], 2)) return 'afterthought';
  const opener = openersOf(sentence, own).some(({ pairs }) => pairs.some(({ bound }) => !bound));
  if (opener || closerOf(sentence, own)) return 'marked';
  const frame = sentence.opening(own, framing);
  const preposition = frame ?? sentence.opening(own, prepositions);
  const rest: Span = [preposition?.span[1] ?? start, end];
  if (preposition && localisers.test(text) && (frame || !/^[就像给到]/.test(text) || /[说看言]$/.test(text)))
    return 'frame';
  if (/^(?:从|自从?).+(?:起|开始)$/.test(text)) return 'frame';
  if (/^(?:随着|由于|因为|为了)/.test(text) && isNounPhrase(sentence, rest)) return 'frame';
  if (frame && !aspects.has(sentence.words[rest[0]]) && !sentence.hasPredicate(rest, 2)) return 'frame';
  if (sentence.hasPredicate(frame ? own : rest, 2) || (end - start > 1 && particles.has(sentence.words[end - 1])))
    return 'predicate';
  if (follower && /^(?:而|何况|更何况|是|以[便免致]|导致|为的是)/.test(follower.text) && follower.text !== '而')
    return 'marked';
  if (!sentence.hasPredicate(own)) {
    const causal = /^(?:由于|因为)/.test(text) && !/(?:原因|关系|缘故|影响|问题)$/.test(text);
    const nominal = (preposition && !causal) || text.length < 4 || nominalEnd.test(text) || nominalStart.test(text);
    return nominal || localisers.test(text) || nounEndings.test(text) ? 'nominal' : 'unknown';
  }
  return preposition && /^[在对从于]$/.test(preposition.text) && rest[1] - rest[0] < 3 ? 'prepositional' : 'verb';
}
