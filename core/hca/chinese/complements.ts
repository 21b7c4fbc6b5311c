/** Clauses that stand in a noun's place or beside a noun. They count only if they have a subject, or ask a question. */
import type { Span } from '../../text/span.ts';
import type { Subordination } from '../relations.ts';
import { pause } from '../word-classes.ts';
import { postposed } from './connectives.ts';
import { openersOf } from './cues.ts';
import { isVerb, type Sentence } from './sentence.ts';
import * as closed from './word-classes.ts';

const { adverbs, aspects, persons, pronouns, sayingVerbs, thinkingVerbs, times } = closed;
const reporting = new Set([...sayingVerbs, ...thinkingVerbs, ...closed.feelingVerbs]);
const isPerson = (word: string): boolean => pronouns.has(word) || persons.has(word);

const makingVerbs = closed.setOf('写 画 拍 唱 讲 送 提出 发明 设计 生产 制造 翻译 创作 导演');
const isName = ({ words }: Sentence, at: number): boolean =>
  words[at].length > 1 && !adverbs.has(words[at]) && !times.has(words[at]) && !isVerb(words[at]);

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
  if (words[subject] === '有') return end - subject > 1 && !/^(?:[一]?点|些)/.test(sentence.text([subject + 1, end]));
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

/** A clause inside another. */
export interface Embedded {
  readonly span: Span;
  readonly relation: Subordination;
  readonly subordinator?: number;
  readonly antecedent?: number;
}

/** What is said of a whole event, and so shows that a clause before it is its subject. */
const judgement =
  /^(?:[真并都也还]?不?是.*(?:太.了|事|事情|事实|错误|问题|[对错]的|应该的|正常的|必要的|可能的|值得的)|[真]?[让使令].+|(?:很|并不|不|非常|十分|太)(?:重要|正常|危险|容易|应该|值得|合适|可惜)了?|[都也]?(?:没关系|没有关系|无所谓|不要紧)|还不(?:知道|一定|清楚))$/u;

/** A clause that opens with a person and is the subject of a judgement: 他不来是一件好事. */
export function subjectIn(sentence: Sentence, span: Span): Embedded[] {
  const { words } = sentence;
  const [start, end] = sentence.trimmed(span);
  const verb = sentence.predicateIn([start + 1, end]);
  if (!isPerson(words[start] ?? '') || verb === undefined || /^(?:是|[让使令])$/.test(words[verb])) return [];
  for (let at = verb + 1; at < Math.min(end, verb + 10) && !/^[的得]$/.test(words[at - 1]); at++) {
    if (!judgement.test(sentence.text([at, end]))) continue;
    const linked = adverbs.has(words[at - 1]) || closed.auxiliaries.has(words[at - 1]) || reporting.has(words[at - 1]);
    const caused =
      /^真?[让使令]/.test(words[at]) && !/高兴|感动|失望|吃惊|意外|难过|生气|担心|感到/.test(sentence.text([at, end]));
    return linked || caused || words.slice(start, at).includes('的')
      ? []
      : [{ span: [start, at], relation: 'Subjective' }];
  }
  return [];
}

/** Attributes with 的 that have a person for their subject: 我昨天买的书, 他考上大学的消息. */
export function attributesIn(sentence: Sentence, [start, end]: Span): Embedded[] {
  const { words } = sentence;
  const found: Embedded[] = [];
  for (let at = start + 2; at < end - 1; at++) {
    if (words[at] !== '的' || sentence.opening([at, end], postposed)?.text.match(/时|同/)) continue;
    let antecedent = at + 1;
    while (antecedent < end - 1 && (closed.determiners.test(words[antecedent]) || words[antecedent] === '一'))
      antecedent++;
    if (
      !/\p{L}/u.test(words[antecedent]) ||
      /^(?:是|就是|不是)$/.test(words[antecedent]) ||
      adverbs.has(words[antecedent])
    )
      continue;
    const content = closed.contentNouns.has(words[antecedent]);
    let verb = at - 1;
    if (aspects.has(words[verb]) || (pronouns.has(words[verb]) && words[verb - 1].endsWith('给'))) verb--;
    const objects = content && !isVerb(words[verb]);
    while (objects && verb > Math.max(start, at - 4) && !isVerb(words[verb])) verb--;
    if (/^[上下到出完好]$/.test(words[verb]) && verb > start && isVerb(words[verb - 1])) verb--;
    if (!(isVerb(words[verb]) || words[verb] === '要') || (words[antecedent] === '话' && !/[说讲]/.test(words[verb])))
      continue;
    let subject = verb - 1;
    const leads = (word: string): boolean =>
      adverbs.has(word) || times.has(word) || /^(?:[所要想]|送|[上下])$/.test(word);
    while (subject > start && leads(words[subject])) subject--;
    // 姐姐给我买的, 我在北京买的.
    if (subject - 2 >= start && /^[给为替在从]$/.test(words[subject - 1]) && isPerson(words[subject - 2])) subject -= 2;
    const author = subject === start && makingVerbs.has(words[verb]) && isName(sentence, subject);
    if (subject < (found.at(-1)?.span[1] ?? start) || !(author || isPerson(words[subject]))) continue;
    if (closed.prepositions.has(words[subject - 1]) && !/^[对在从]$/.test(words[subject - 1])) continue;
    if (subject > start && pronouns.has(words[subject - 1]) && persons.has(words[subject])) subject--;
    const located = words.slice(antecedent + 1, end).includes('在');
    if (!located && !sentence.hasPredicate([start, subject]) && !sentence.hasPredicate([antecedent + 1, end])) continue;
    found.push({
      span: [subject, at + 1],
      relation: objects || (content && !/[说讲提写做发听带给想]/.test(words[verb])) ? 'Appositive' : 'Relative',
      subordinator: at,
      antecedent,
    });
  }
  return found;
}
