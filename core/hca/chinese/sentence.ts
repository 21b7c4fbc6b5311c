/**
 * A sentence as the rules see it: in simplified characters, with the segmenter's compounds of function words parted
 * (我也 is 我 也), and with its predicates marked.
 */
import type { Span } from '../../text/span.ts';
import { wordLike } from '../word-classes.ts';
import { followers, pairs } from './connectives.ts';
import { adjectives, nounEndings, nouns, verbEndings, verbs, verbSigns } from './open-words.ts';
import { simplified } from './script.ts';
import * as closed from './word-classes.ts';

const { adverbs, aspects, auxiliaries, determiners, particles, pronouns, sayingVerbs, thinkingVerbs } = closed;

const connectives = new Set([...pairs.flatMap(({ first, second }) => [...first, ...second]), ...followers.keys()]);
const isListedVerb = (word: string): boolean =>
  verbs.has(word) || sayingVerbs.has(word) || thinkingVerbs.has(word) || verbSigns.has(word);
export const isVerb = (word: string): boolean =>
  !nouns.has(word) &&
  (isListedVerb(word) || verbEndings.test(word) || (verbSigns.has(word[0]) && !nounEndings.test(word)));
const isFunctionWord = (word: string): boolean =>
  pronouns.has(word) || adverbs.has(word) || auxiliaries.has(word) || connectives.has(word) || /^[的得如]$/.test(word);
const isKnown = (word: string): boolean =>
  isFunctionWord(word) || isListedVerb(word) || adjectives.has(word) || nouns.has(word) || closed.times.has(word);

/** Words that only look like a function word and a verb. */
const whole =
  closed.setOf(`会见 会谈 会考 要求 要点 能干 才能 才干 就算 就读 就近 真相 真正 正好 正当 正在 将来 将近 未来 不过 不少 不等 再见
  再说 还给 更换 更改 更新 最近 最后 便利 总算 总会 先进 先生 先是 早上 早晚 如下 如此 一起 一样 一下 一点 一些 一会 一刚 当天 当选 当地 以上
  以下 以来 以为 可爱 可怕 可是 可能 可以 有关 有用 有些 有的 有时 请问 请假 请求 使用 使得 被迫 把握 因为 并用 等到 等待 等于 得到 得知 得以 的话`);

function parted(word: string, next = ''): string[] {
  if (/^一(?:下[课班车雨雪飞]|起床|点[头火])/.test(word + next) && word.length === 2) return [...word];
  if (word.length < 2 || word.length > 6 || whole.has(word) || isKnown(word)) return [word];
  for (let cut = word.length - 1; cut > 0; cut--) {
    const [head, tail] = [word.slice(0, cut), word.slice(cut)];
    if (/^[得了着的过时后前]$/.test(tail) && isListedVerb(head) && head.length + +/[得了着的]/.test(tail) > 1)
      return [head, tail];
    if (head.length > 1 && thinkingVerbs.has(head) && adverbs.has(tail)) return [head, tail];
    if (head.length > 1 && tail.length > 1 && sayingVerbs.has(tail)) return [head, tail];
    const rest = isFunctionWord(head) || closed.times.has(head) ? parted(tail) : [];
    if (rest.length > 0 && rest.every(isKnown)) return [head, ...rest];
  }
  return [word];
}

/** How plainly a word is a predicate: 0 not at all, 1 by the word lists, 2 by the words around it. */
type Strength = 0 | 1 | 2;

function strengthAt(words: readonly string[], at: number): Strength {
  const [before = '', word, after = '', further = ''] = [words[at - 1], words[at], words[at + 1], words[at + 2]];
  if (!/\p{Script=Han}/u.test(word) || pronouns.has(word) || word === '的' || particles.has(word)) return 0;
  if (auxiliaries.has(word)) return before === '的' && word === '可能' ? 0 : 2;
  if (adverbs.has(word) && wordLike.test(after) && !particles.has(after)) return 0;
  if (connectives.has(word) && !aspects.has(after) && (word.length > 1 || !adverbs.has(before))) return 0;
  const attributive = (next: string, last: string): boolean =>
    next === '的' && wordLike.test(last) && !/^(?:时候?|话|同时)$/.test(last);
  if (attributive(after, further) || (aspects.has(after) && attributive(further, words[at + 3] ?? ''))) return 0;
  if (word + after === '为了' || word + after === '除了') return 0;
  if (aspects.has(after) || adverbs.has(before)) return 2;
  // 看得见, 低着头 and 买不到 may be single words.
  if (/^.[着了得不]./u.test(word) && !determiners.test(before)) return 1;
  if (determiners.test(before)) return 0;
  if (/^[多少]$/.test(word[0]) && isListedVerb(word.length > 1 ? word.slice(1) : after)) return 1;
  if (adjectives.has(word))
    return wordLike.test(before) && (!wordLike.test(after) || /^[的时就]/.test(after) || word.length > 1) ? 1 : 0;
  if (/^[上下]$/.test(word) && /^(?:[课班车楼山雨雪]|飞机)$/.test(after)) return 1;
  // These are more often a preposition or a localiser.
  if (/^[上下在为当过]$/.test(word))
    return pronouns.has(before) ||
      (word === '在' && closed.persons.has(before)) ||
      (/[上下过]/.test(word) && !wordLike.test(before))
      ? 1
      : 0;
  return isVerb(word) ? (pronouns.has(before) ? 2 : 1) : 0;
}

export interface Found {
  readonly text: string;
  readonly span: Span;
}

interface Listing {
  has(word: string): boolean;
}

/** Places and spans count its own words, of which a token may hold several. */
export class Sentence {
  readonly words: readonly string[];
  /** The token of each word. */
  readonly tokens: readonly number[];
  readonly #strengths: readonly Strength[];

  /** `predicates` are the tokens that a parse takes for predicates. Without it they are guessed. */
  constructor(tokens: readonly string[], predicates?: ReadonlySet<number>) {
    const parts = tokens.map(simplified).map((token, at, all) => parted(token, all.at(at + 1)));
    this.words = parts.flat();
    this.tokens = parts.flatMap((own, token) => own.map(() => token));
    this.#strengths = this.tokens.map((token, at) =>
      predicates ? (predicates.has(token) && this.tokens[at + 1] !== token ? 2 : 0) : strengthAt(this.words, at),
    );
  }

  /** The first word of a token, or the end of the sentence. */
  placeOf(token: number): number {
    const at = this.tokens.indexOf(token);
    return at < 0 ? this.words.length : at;
  }

  text([start, end]: Span): string {
    return this.words.slice(start, end).join('');
  }

  /** Without the punctuation at either end. */
  trimmed([start, end]: Span): Span {
    while (start < end && !wordLike.test(this.words[start])) start++;
    while (start < end && !wordLike.test(this.words[end - 1])) end--;
    return [start, end];
  }

  predicateIn([start, end]: Span, least: Strength = 1): number | undefined {
    for (let at = start; at < end; at++) if (this.#strengths[at] >= least) return at;
    return undefined;
  }

  hasPredicate(span: Span, least: Strength = 1): boolean {
    return this.predicateIn(span, least) !== undefined;
  }

  /** The longest listed expression that opens a span, however it is cut into words. */
  opening([start, end]: Span, listing: Listing): Found | undefined {
    for (let last = Math.min(end, start + 4); last > start; last--) {
      const text = this.text([start, last]);
      if (listing.has(text)) return { text, span: [start, last] };
    }
    return undefined;
  }

  closing([start, end]: Span, listing: Listing): Found | undefined {
    for (let first = Math.max(start, end - 4); first < end; first++) {
      const text = this.text([first, end]);
      if (listing.has(text)) return { text, span: [first, end] };
    }
    return undefined;
  }

  /** The listed expressions in a span, from left to right. */
  all([start, end]: Span, listing: Listing): Found[] {
    const found: Found[] = [];
    for (let at = start; at < end;) {
      const next = this.opening([at, end], listing);
      if (next) found.push(next);
      at = next?.span[1] ?? at + 1;
    }
    return found;
  }
}
