/** Clauses that stand inside another, as its subject or as an attribute. They count only if they have a subject. */
import type { Span } from '../../text/span.ts';
import type { Subordination } from '../relations.ts';
import { postposed } from './connectives.ts';
import { isVerb, type Sentence } from './sentence.ts';
import * as closed from './word-classes.ts';

const { adverbs, aspects, isPerson, persons, pronouns, reporting, times } = closed;

/** A clause inside another. */
export interface Embedded {
  readonly span: Span;
  readonly relation: Subordination;
  readonly subordinator?: number;
  readonly antecedent?: number;
}

/** What is said of a whole event, and so shows that a clause before it is its subject. */
const judgement =
  /^(?:[真并都也还]?不?是.*(?:太.了|事|事情|事实|错误|问题|[对错]的|应该的|正常的|必要的|可能的|值得的)|真?[让使令].+|(?:很|并不|不|非常|十分|太)(?:重要|正常|危险|容易|应该|值得|合适|可惜)了?|[都也]?(?:没关系|没有关系|无所谓|不要紧)|还不(?:知道|一定|清楚))$/u;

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

const makingVerbs = closed.setOf('写 画 拍 唱 讲 送 提出 发明 设计 生产 制造 翻译 创作 导演');
const isName = ({ words }: Sentence, at: number): boolean =>
  words[at].length > 1 && !adverbs.has(words[at]) && !times.has(words[at]) && !isVerb(words[at]);

/** Attributes with 的 that have a person or an author for their subject: 我昨天买的书, 他考上大学的消息. */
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
