/** The connectives of a clause. */
import type { Span } from '../../text/span.ts';
import type { Relation } from '../relations.ts';
import { pause, wordLike } from '../word-classes.ts';
import { followers, type Pair, pairs, postposed } from './connectives.ts';
import { adjectives } from './open-words.ts';
import { type Found, isVerb, type Sentence } from './sentence.ts';
import { adverbs, pronouns, setOf } from './word-classes.ts';

export interface Cue extends Found {
  readonly relation: Relation;
}

/** A first half, with the pairs that it may begin. */
export interface Opener extends Found {
  readonly pairs: readonly Pair[];
}

/** Before a verb they are the short forms of 如果 and 为了. */
const shortForms: Readonly<Record<string, string>> = { 如: '如果', 为: '为了', 每次: '每当', 待: '等到' };
const firstHalves = new Set([
  ...pairs.flatMap(({ first }) => first),
  ...Object.keys(shortForms),
  '之所以',
  '是因为',
  '是为了',
]);
/** Conjunctions that are other words anywhere but at the head of a clause. */
const initialOnly = setOf('可 而 那 那么 故 只是 不过 如 为 待 当 等 因 随着 假设 别看 谁');
const afterSubject = setOf('却 反而 反倒 倒是 倒很 倒挺');

const isInitial = ({ words }: Sentence, at: number, start: number): boolean =>
  at === start || !wordLike.test(words[at - 1]) || followers.has(words[at - 1]);

/** What joins the clause to those before it. */
export function followerOf(sentence: Sentence, span: Span): Cue | undefined {
  const [start, end] = sentence.trimmed(span);
  const found = sentence.opening([start, end], followers);
  const next = found?.span[1] ?? start;
  const verbal = sentence.hasPredicate([next, next + 1]) || isVerb(sentence.words[next] ?? '');
  const asked =
    /[？?呢]/.test(sentence.text([next, end + 1])) ||
    /(?:知道|问|清楚|确定|犹豫|考虑).*是/.test(sentence.text([Math.max(0, start - 20), start]));
  const misread =
    (found?.text === '以' && !verbal) ||
    (found?.text === '可' && verbal && !sentence.words.slice(next, end).includes('得')) ||
    (found?.text === '并' && /^[不没未非无]/.test(sentence.words[next] ?? '')) ||
    (found?.text === '倒' && !adverbs.has(sentence.words[next] ?? '')) ||
    (found?.text === '还是' && !asked);
  // 就是 before a fault means “only”: 好是好，就是太贵。
  const only = /^就是.{0,4}(?:太|有点|有些|不够|了点|了些)/.test(sentence.text([start, end]))
    ? sentence.opening([start, end], setOf('就是'))
    : undefined;
  if (only) return { ...only, relation: 'But' };
  const cue = (misread ? undefined : found) ?? sentence.all([start, end], afterSubject).at(0);
  return cue && { ...cue, relation: followers.get(cue.text) ?? 'But' };
}

/** It ends in a noun with its attribute, and has no plain predicate: 生活水平的提高. */
export function isNounPhrase(sentence: Sentence, span: Span): boolean {
  return !sentence.hasPredicate(span, 2) && /的.{2,4}$/u.test(sentence.text(span));
}

/** With no connective, it reads as a condition before 就: 有问题, 你不去. */
export function isSupposed(sentence: Sentence, span: Span): boolean {
  return /^(?:[我你您他她]们?)?(?:有|没有|不(?![久一几到过少料])|想)[^了]+$/u.test(
    sentence.text(sentence.trimmed(span)),
  );
}

function opens(sentence: Sentence, { text, span: [at, next] }: Found, [start, end]: Span): boolean {
  const { words } = sentence;
  const stop = words.findIndex((word, place) => place >= next && (place >= end || pause.test(word)));
  const rest: Span = [next, stop < 0 ? end : stop];
  const word = words[next] ?? '';
  if (initialOnly.has(text) && !isInitial(sentence, at, start) && !(text === '因' || pronouns.has(words[at - 1])))
    return false;
  if (text === '一' && word === '早') return false;
  if (text === '一') return isVerb(word) || adjectives.has(word) || adverbs.has(word) || word === '有';
  // 你尽管问 means “feel free to ask”, and 别看电视了 forbids.
  if (text === '尽管' && /^[你您请]$/.test(words[at - 1] ?? '') && rest[1] >= words.length - 1) return false;
  if (text === '别看') return sentence.hasPredicate(rest) && words[rest[1] - 1] !== '了';
  if (text === '再') return adjectives.has(word) || /^(?:怎么|怎样)$/.test(word);
  if (text === '如' || text === '为') return word !== '是' && (sentence.hasPredicate([next, next + 1]) || isVerb(word));
  // These are also prepositions: 为了孩子, 由于天气原因.
  if (/^(?:由于|因为|为了)$/.test(text) && !/的|原因|关系|缘故|影响|问题|^[这那].{1,4}$/.test(sentence.text(rest)))
    return sentence.text(rest).length > 3 || sentence.hasPredicate(rest);
  if (/^(?:为了|由于|因为?|随着|自从|直到|鉴于|只有|当|等|趁着?|待)$/.test(text))
    return sentence.hasPredicate(rest) && !(/^(?:随着|由于|因为?|鉴于)$/.test(text) && isNounPhrase(sentence, rest));
  return true;
}

/** The first halves in a clause, the outermost first. */
export function openersOf(sentence: Sentence, span: Span): Opener[] {
  const trimmed = sentence.trimmed(span);
  return sentence
    .all(trimmed, firstHalves)
    .filter((found) => opens(sentence, found, trimmed))
    .map((found) => ({
      ...found,
      pairs: pairs.filter(({ first }) => first.includes(shortForms[found.text] ?? found.text)),
    }))
    .filter((opener) => opener.pairs.length > 0);
}

/** The first of `halves` that stands in a clause as a second half. */
export function answerIn(sentence: Sentence, span: Span, halves: readonly string[]): Found | undefined {
  const trimmed = sentence.trimmed(span);
  return sentence
    .all(trimmed, { has: (word) => halves.includes(word) })
    .find(({ text, span: [at] }) => !initialOnly.has(text) || at === trimmed[0]);
}

/** The postposed marker that ends a span, if a clause stands before it: 下雨的时候, but not 三天以后. */
export function closerOf(sentence: Sentence, span: Span): Cue | undefined {
  const [start, end] = sentence.trimmed(span);
  const found = sentence.closing([start, end], postposed);
  if (!found) return undefined;
  const before = sentence.words[found.span[0] - 1] ?? '';
  if (
    found.text === '的话' &&
    (/^[说讲]$/.test(before) ||
      (pronouns.has(before) && !sentence.hasPredicate([start, found.span[0]])) ||
      /^.{0,3}听了?(?!.*[说懂])/.test(sentence.text([start, end])))
  )
    return undefined;
  // Anything but a time, an age, a meal or a pointer is a clause before 的时候, 以后 and the other long markers.
  const timed =
    /(?:[\d小岁点天年月日号节假季晚午晨那这么有此从久钟周期纪代秒刻时半饭餐战朝]|[一二三四五六七八九十]级)$/u.test(
      sentence.text([start, found.span[0]]),
    );
  const long = /^[的以之]./.test(found.text) || /^当(?![时年天初])/.test(sentence.words[start]);
  if (sentence.text([start, end]).endsWith('小时候')) return undefined;
  const bare = found.span[0] > start && (long ? !timed : isVerb(before) && !/^[上下]$/.test(before));
  return bare || sentence.hasPredicate([start, found.span[0]])
    ? { ...found, relation: postposed.get(found.text)! }
    : undefined;
}
