/**
 * Cuts a sentence into its clauses: at the commas that close one, and then inside what is left.
 *
 *     昨天 ， 他 说 | 如果 下雨 | 就 不 来 。          a phrase, a reporting verb, a pair with no comma
 */
import { limits } from '../../limits.ts';
import type { Span } from '../../text/span.ts';
import { closing, pause, sentenceEnd, wordLike } from '../word-classes.ts';
import { clauseChances, type Shape, shapeOf } from './commas.ts';
import { type Report, reportIn } from './complements.ts';
import { postposed } from './connectives.ts';
import { answerIn, closerOf, followerOf, isSupposed, openersOf } from './cues.ts';
import type { Sentence } from './sentence.ts';
import { pronouns, sayingVerbs, setOf } from './word-classes.ts';

export interface Piece {
  readonly span: Span;
  /** Its last words are a verb whose complement follows. */
  readonly report?: Report;
  /** It is direct speech, and these are its clauses. */
  readonly speech?: readonly Piece[];
  /** A postposed marker beyond its complement: 他发现 门没锁 的时候. */
  readonly tail?: Span;
}

/** A comma, with the words on either side of it as far as the next. */
export interface Comma {
  readonly left: Span;
  readonly right: Span;
  readonly shapes: readonly [left: Shape, right: Shape];
  /** `left` begins its sentence, or `right` ends it. */
  readonly first: boolean;
  readonly last: boolean;
}

/** The chance that a comma parts two clauses. */
export type CommaJudge = (sentence: Sentence, comma: Comma) => number;

export const byShape: CommaJudge = (sentence, { shapes: [left, right], first, last, left: own, right: next }) => {
  const joined = right !== 'aside' && followerOf(sentence, next)?.span[0] === next[0];
  if (joined && left !== 'aside' && left !== 'frame') return clauseChances.marked;
  if (left === 'marked' && right !== 'afterthought') return clauseChances.marked;
  // A subject that a comma sets off: 最好的方法，就是多练.
  if (
    first &&
    /的(?:[方办]法|原因|目的|事情?|特点|愿望)$/.test(sentence.text(sentence.trimmed(own))) &&
    /^[就正便]?是/.test(sentence.text(next))
  )
    return clauseChances.aside;
  const added = right === 'afterthought' || (last && clauseChances[right] < 0.5);
  if (added) return right === 'nominal' ? 0.4 : clauseChances[right];
  return left === 'afterthought' ? clauseChances.verb : clauseChances[left];
};

const closers: Readonly<Record<string, string>> = {
  '“': '”',
  '「': '」',
  '『': '』',
  '‘': '’',
  '"': '"',
  '（': '）',
  '(': ')',
  '《': '》',
};
/** They begin a clause even with no comma before them. */
const conjunctions = setOf(
  '但是 但 可是 然而 所以 因此 于是 而且 并且 然后 而是 是因为 是为了 以便 以免 免得 否则 从而 却',
);
/** The chance of a boundary that no punctuation shows. */
const unpunctuated = 0.88;
const deepestQuote = 4;
/** In words. A longer run with no punctuation is no prose, and is left whole. */
const longestStretch = 120;

export class Cutter {
  /** By word, the chance that a clause begins there, wherever the rules have weighed one. */
  readonly chances = new Map<number, number>();
  readonly #sentence: Sentence;
  readonly #judge: CommaJudge;
  /** Leaves room for embedded clauses. */
  #cutsLeft = limits.clauses / 4;

  constructor(sentence: Sentence, judge: CommaJudge) {
    this.#sentence = sentence;
    this.#judge = judge;
  }

  pieces(span: Span, depth = 0): Piece[] {
    const pieces: Piece[] = [];
    const stretches = this.#stretches(span, depth);
    const ends = (at: number): boolean =>
      !stretches[at + 1] ||
      !!stretches[at].speech ||
      !!stretches[at + 1].speech ||
      stopOf(this.#sentence, stretches[at].span) !== 'comma';
    const shapes = stretches.map((stretch) => shapeOf(this.#sentence, stretch.span));
    let start = span[0];
    stretches.forEach(({ span: left, speech }, at) => {
      const right = stretches.at(at + 1)?.span;
      const own = speech ? [{ span: left, speech }] : this.#within(left, !!right);
      const known = own.at(-1)!.report ?? (ends(at) || !right);
      const last = !!right && ends(at + 1) && !stretches[at + 2]?.speech;
      const first = at === 0 || ends(at - 1);
      const shape = own.length > 1 ? 'predicate' : shapes[at];
      const chance = known
        ? 0.99
        : this.#judge(this.#sentence, { left, right: right!, shapes: [shape, shapes[at + 1]], first, last });
      const closes = !right || this.#cuts(left[1], chance);
      for (const piece of closes ? own : own.slice(0, -1)) {
        pieces.push({ ...piece, span: [start, piece.span[1]] });
        start = piece.span[1];
      }
    });
    return pieces;
  }

  #cuts(at: number, chance: number): boolean {
    if (this.#cutsLeft <= 0) return false;
    this.chances.set(at, chance);
    if (chance > 0.5) this.#cutsLeft--;
    return chance > 0.5;
  }

  /** Parts at each pause and around direct speech, but not inside brackets or a quoted term. */
  #stretches([start, end]: Span, depth: number): Piece[] {
    const { words } = this.#sentence;
    const stretches: Piece[] = [];
    const lastWord = this.#sentence.trimmed([start, end])[1];
    const pastMarks = (from: number): number => {
      while (from < end && (pause.test(words[from]) || sentenceEnd.test(words[from]) || closing.test(words[from])))
        from++;
      return from >= lastWord ? end : from;
    };
    let [from, filled] = [start, false];
    for (let at = depth > 0 ? start + 1 : start; at < lastWord;) {
      const close = Object.hasOwn(closers, words[at]) ? words.indexOf(closers[words[at]], at + 1) : -1;
      const closed = close >= 0 && close < end;
      if (closed && depth < deepestQuote && this.#cutsLeft > 0 && this.#isSpeech([at, close])) {
        if (filled) stretches.push({ span: [from, at] });
        const span: Span = [filled ? at : from, pastMarks(close + 1)];
        stretches.push({ span, speech: this.pieces(span, depth + 1) });
        [from, filled] = [(at = span[1]), false];
      } else if (filled && (/^[，,；;：:]$/.test(words[at]) || sentenceEnd.test(words[at])) && words[at] !== '.') {
        stretches.push({ span: [from, (at = pastMarks(at))] });
        [from, filled] = [at, false];
      } else {
        filled ||= closed || wordLike.test(words[at]);
        at = closed ? close + 1 : at + 1;
      }
    }
    return from < end ? [...stretches, { span: [from, end] }] : stretches;
  }

  #isSpeech([open, close]: Span): boolean {
    const { words } = this.#sentence;
    if (/[（(《]/.test(words[open]) || !words.slice(open, close).some((word) => wordLike.test(word))) return false;
    const before = words[open - 1] ?? '';
    const punctuated = pause.test(words[close - 1]) || sentenceEnd.test(words[close - 1]);
    const introduced = /^[：:]$/.test(before) || sayingVerbs.has(before);
    return introduced ? punctuated || this.#sentence.hasPredicate([open, close]) : punctuated && !wordLike.test(before);
  }

  /** The clauses of a stretch that has no comma inside it. */
  #within(stretch: Span, continued: boolean): Piece[] {
    const sentence = this.#sentence;
    const [start, end] = stretch;
    if (this.#cutsLeft <= 0 || end - start > longestStretch) return [{ span: stretch }];
    const joint = jointIn(sentence, stretch);
    // In 她一看见狗就跑 the verb's object ends at the second half.
    const opener = joint === undefined ? undefined : openersOf(sentence, [start, joint]).at(0);
    const whole = reportIn(sentence, stretch, continued);
    const report =
      opener && whole && opener.span[1] < whole.at ? reportIn(sentence, [start, joint!], continued) : whole;
    if (joint !== undefined && !(report && report.at <= joint) && this.#cuts(joint, unpunctuated)) {
      return [{ span: [start, joint] }, ...this.#within([joint, end], continued)];
    }
    if (!report || report.at >= sentence.trimmed(stretch)[1]) return [{ span: stretch, report }];
    this.#cuts(report.at, pronouns.has(sentence.words[report.at]) ? 0.95 : unpunctuated);
    const closer = closerOf(sentence, [report.at, end]);
    const framed = closer && (closer.relation === 'Condition' || /^[当在]/.test(sentence.text(stretch)));
    const tail: Span | undefined = framed ? [closer.span[0], end] : undefined;
    if (tail) this.#cuts(tail[0], unpunctuated);
    return [{ span: [start, report.at], report, tail }, ...this.#within([report.at, end], continued)];
  }
}

/** Before a second half, these are more often its subject than the first half's object: 他一喝酒脸就红. */
const isSubject = (word: string): boolean => pronouns.has(word) || /^(?:脸|头|心里?|天|眼泪|.+们)$/.test(word);

/** The first place in a stretch where connectives alone show a new clause. */
function jointIn(sentence: Sentence, stretch: Span): number | undefined {
  const { words } = sentence;
  const [start, end] = sentence.trimmed(stretch);
  const joints = sentence
    .all([start + 1, end], conjunctions)
    .map(({ span }) => span[0])
    .filter(
      (at) =>
        words[at] !== '却' ||
        (words[at - 1] !== '得' && words[at - 1] !== '起来' && sentence.hasPredicate([start, at], 2)),
    );
  if (/[？?]/.test(words[end] ?? '') && words[end - 1] !== '的')
    joints.push(...sentence.all([start + 1, end], setOf('还是')).map(({ span }) => span[0]));
  for (const { span } of sentence.all([start, end], postposed)) {
    const marked = closerOf(sentence, [start, span[1]]) && !/^[的是]/.test(words[span[1]] ?? '');
    // In 他在吃饭前洗手 the phrase stands inside its matrix.
    const inside = words.slice(start + 1, span[0]).includes('在') && !/时候|的话/.test(sentence.text(span));
    const localiser = /^[前后]$/.test(sentence.text(span)) && !pronouns.has(words[span[1]]);
    if (marked && !inside && !localiser) joints.push(span[1]);
  }
  for (const { span, pairs } of openersOf(sentence, stretch)) {
    for (const { second, echoes, bound, relation } of pairs) {
      const answer = answerIn(
        sentence,
        [span[1] + 1, end],
        relation === 'And' && !bound ? [...second, ...echoes] : second,
      );
      if (!answer) continue;
      const at = answer.span[0] - Number(isSubject(words[answer.span[0] - 1]));
      // 越下越大 is one predicate.
      if (relation !== 'Comparison' || !bound || at < answer.span[0]) joints.push(at);
    }
  }
  const then = words.indexOf('就', start + 2);
  if (then > 0 && then < end && isSupposed(sentence, [start, then]))
    joints.push(then - Number(pronouns.has(words[then - 1])));
  const fitting = joints.filter((at) => sentence.hasPredicate([start, at]) && sentence.hasPredicate([at, end]));
  return fitting.length > 0 ? Math.min(...fitting) : undefined;
}

/** The strongest mark after the last word of a span. */
export function stopOf(sentence: Sentence, span: Span): 'stop' | 'semicolon' | 'colon' | 'comma' | undefined {
  const marks = sentence.text([sentence.trimmed(span)[1], span[1]]);
  if (/[。！？!?]/.test(marks)) return 'stop';
  if (/[；;]/.test(marks)) return 'semicolon';
  if (/[：:]/.test(marks)) return 'colon';
  return /[，,]/.test(marks) ? 'comma' : undefined;
}
