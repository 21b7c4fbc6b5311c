/** The clauses that complete a verb. They count only if they have a subject, or ask a question. */
import type { Span } from '../../text/span.ts';
import { pause } from '../word-classes.ts';
import { openersOf } from './cues.ts';
import type { Sentence } from './sentence.ts';
import * as closed from './word-classes.ts';

const { adverbs, isPerson, pronouns, reporting, sayingVerbs } = closed;

/** The verb of a matrix, and where its complement begins. */
export interface Report {
  readonly relation: 'Objective' | 'Predicative';
  readonly at: number;
  /** The complement runs on to the end of the sentence. */
  readonly wide: boolean;
}

function isClause(sentence: Sentence, [start, end]: Span): boolean {
  const { words } = sentence;
  if (start >= end || /^(?:[的得了着过到起出完好]|一下|的话)$/.test(words[start])) return false;
  if (openersOf(sentence, [start, end]).some(({ span, pairs }) => span[0] === start && !pairs[0].bound)) return true;
  if (sentence.opening([start, end], closed.questionWords)) return end - start > 2;
  const text = sentence.text([start, end]);
  if (
    /在(?:哪|什么)/.test(text) ||
    (pronouns.has(words[start]) && end - start > 2 && !/[的们俩这那]/.test(text.slice(words[start].length)))
  )
    return true;
  let subject = start;
  while (adverbs.has(words[subject])) subject++;
  if (closed.prepositions.has(words[subject]) || /^(?:[一两几]|多|少)/.test(words[subject] ?? '')) return false;
  // A verb may be the subject, if a plain predicate follows: 吸烟很危险.
  if (!sentence.hasPredicate([subject, subject + 1])) return sentence.hasPredicate([subject + 1, end]);
  if (words[subject] === '有') return end - subject > 1 && !/^(?:一?点|些)/.test(sentence.text([subject + 1, end]));
  return !closed.auxiliaries.has(words[subject]) && subject === start && hasComment(sentence, [subject + 1, end]);
}

function hasComment({ words }: Sentence, [start, end]: Span): boolean {
  return (
    /^(?:有[害益用利]|重要|危险)$/.test(words[end - 1]) ||
    words
      .slice(start, end - 1)
      .some((word) => /^(?:是|会|能|可以|很|太|非常|十分|多么|比|对|不|没有|已经|最)$/.test(word))
  );
}

function reportAt(sentence: Sentence, at: number, [start, end]: Span, paused: boolean): Report | undefined {
  const { words } = sentence;
  const before = at > start ? words[at - 1] : '';
  if (/^(?:就?是|在于)$/.test(words[at]) && closed.announcing.has(before)) {
    const follows = at + 1 === end ? paused : isClause(sentence, [at + 1, end]);
    return follows ? { relation: 'Predicative', at: at + 1, wide: true } : undefined;
  }
  if (
    before === '我' &&
    words[at] === '看' &&
    at === start + 1 &&
    sentence.hasPredicate([at + 2, end]) &&
    isClause(sentence, [at + 1, end]) &&
    !/书|电[视影]|报/.test(words[at + 1])
  )
    return { relation: 'Objective', at: at + 1, wide: false };
  const verb = sentence.opening([at, end], reporting);
  if (
    !verb ||
    (closed.determiners.test(before) && !/^[这那]$/.test(before) && !/^[小老]$/.test(words[at - 2] ?? '')) ||
    /^(?:来|据|如|虽|与其|不如|再|越|想了)$/.test(before)
  )
    return undefined;
  let next = verb.span[1];
  if (closed.feelingVerbs.has(verb.text) && !pronouns.has(words[next])) return undefined;
  if (closed.tellingVerbs.has(verb.text)) {
    if (words[next] === '了' || words[next] === '过') next++;
    const hearer = words.slice(next, Math.min(end, next + 3)).findIndex(isPerson);
    next += hearer + 1;
    if (words[next] === '们') next++;
  } else if (verb.text === '忘' && words[next] === '了') next++;
  if (next < end && /^[说道]$/.test(words[next])) next++;
  const wide = sayingVerbs.has(verb.text);
  if (next >= end) {
    // 他不肯说， reports nothing.
    const idle =
      /^(?:不|没|没有|肯|会|能|要|敢|[怎这那]么|[这那]样|很|非常|十分|有点|多|不要|别|太|了|一)$/.test(before) &&
      verb.text !== '想到';
    if (
      /^(?:清楚|同意|答应|后悔|忘|忘记|害怕|怕|确定|肯定|通知|介绍|解释|保证|[看听望][见到])$/.test(verb.text) &&
      !/^[：:]$/.test(words[end])
    )
      return undefined;
    return paused && !idle ? { relation: 'Objective', at: end, wide: true } : undefined;
  }
  if (verb.text === '问' && !/[谁哪几吗呢]|什么|怎|多少|是否|(.)[不没]\1/u.test(sentence.text([next, end])))
    return undefined;
  const verbal =
    /^(?:说|听说|表示|认为|以为)$/.test(verb.text) &&
    /^(?:要|会|将|不|没|没有|已经|可以|应该|想)$/.test(words[next]) &&
    end - next > 2;
  const sure =
    closed.clausalVerbs.has(verb.text) &&
    end - next > 2 &&
    !adverbs.has(words[next]) &&
    !sentence.hasPredicate([next, next + 1]) &&
    !/^[有一]点|^有些/.test(sentence.text([next, end]));
  return verbal || sure || isClause(sentence, [next, end]) ? { relation: 'Objective', at: next, wide } : undefined;
}

/** The first verb in a stretch whose complement is a clause. `continued` says that the sentence goes on after it. */
export function reportIn(sentence: Sentence, stretch: Span, continued: boolean): Report | undefined {
  const trimmed = sentence.trimmed(stretch);
  // In 如果你知道，… the comma ends the condition.
  const opener = openersOf(sentence, stretch).find(({ text }) => text !== '因为');
  const paused = continued && !opener && pause.test(sentence.words[trimmed[1]] ?? '');
  for (let at = trimmed[0]; at < trimmed[1]; at++) {
    const report = reportAt(sentence, at, trimmed, paused);
    if (report) return report;
  }
  return undefined;
}

/** The verb that a clause which is known to begin at `at` would complete. */
export function reportBefore(sentence: Sentence, at: number): Report | undefined {
  const [, end] = sentence.trimmed([0, at]);
  if (/^(?:就?是|在于)$/.test(sentence.words[end - 1] ?? '')) return { relation: 'Predicative', at, wide: true };
  const verb = sentence.closing([0, end], reporting) ?? sentence.closing([0, end - 1], closed.tellingVerbs);
  return verb && { relation: 'Objective', at, wide: true };
}
