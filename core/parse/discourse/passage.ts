/** What the linear parsers see of each unit. They need no tagger: Chinese is read by the character. */
import { hasClosingMark } from '../../text/sentences.ts';
import type { Span } from '../../text/span.ts';
import { hash } from './linear.ts';

export interface Cues {
  readonly text: string;
  /** Counts from 0. */
  readonly sentence: number;
  /** Counts from 0, and is 0 throughout where the paragraphs are not known. */
  readonly paragraph: number;
  /** Whether it is in its paragraph's first sentence. */
  readonly leads: boolean;
  /** Stands for its corpus, where a model has several. */
  readonly corpus: number | undefined;
  readonly opensSentence: boolean;
  readonly closesSentence: boolean;
  readonly words: readonly string[];
  /** The first word, or two Chinese characters: where a connective stands. */
  readonly opening: number;
  /** The closing punctuation. */
  readonly mark: number;
  /** The kinds of number, quotation and list in the unit. */
  readonly shape: number;
  /** The words at both ends, the length, and the place in sentence and document. */
  readonly edges: readonly number[];
  /** Words; in Chinese, characters and their pairs. */
  readonly bag: readonly number[];
  /** The part of the bag that can show a shared topic. */
  readonly topics: ReadonlySet<number>;
}

/** Unit `n` is at `n - 1`. */
export type Passage = readonly Cues[];

const word = new RegExp(
  String.raw`\p{Script=Han}|[[\p{L}\p{M}]--\p{Script=Han}]+|\p{N}+(?:[.,]\p{N}+)*|[^\s\p{Cf}]`,
  'gv',
);
const isHan = (text: string): boolean => /^\p{Script=Han}/u.test(text);
const isMark = (text: string): boolean => !/^[\p{L}\p{N}]/u.test(text);
const shapes = [
  /%|百分之|成$/,
  /[0〇一二三四五六七八九十][年月日]/,
  /0|[二三四五六七八九十百千万亿]{2}/,
  /["“”「」]/,
  /、/,
  /[(]/,
];

/** 0, 1, 2, 3, then ever wider steps. */
export function bucket(count: number): number {
  return count < 4 ? count : Math.min(9, 31 - Math.clz32(Math.min(count, 32) ** 2));
}

function wordsIn(text: string): string[] {
  const plain = text.normalize('NFKC').toLowerCase();
  return (plain.match(word) ?? []).map((each) => (/^\d/.test(each) ? '0' : each));
}

/** Each unit's paragraph. Lines that hold about a sentence each, or less, say nothing of paragraphs. */
function paragraphsOf(spans: readonly Span[], starts: readonly number[], closes: readonly boolean[]): number[] {
  let [paragraph, passed, sentences] = [-1, 0, 0];
  const numbers = spans.map(([start], at) => {
    const opens = at === 0 || starts[passed] <= start;
    while (starts[passed] <= start) passed++;
    if (opens || closes[at - 1]) sentences++;
    return opens ? ++paragraph : paragraph;
  });
  return paragraph + 1 > 0.9 * sentences ? numbers.fill(0) : numbers;
}

export function passageOf(document: {
  readonly text: string;
  readonly units: readonly { readonly span: Span }[];
  readonly paragraphs?: readonly number[];
  readonly corpus?: string;
}): Passage {
  const { text } = document;
  const spans = document.units.map((unit) => unit.span);
  const closes = spans.map((span) => hasClosingMark(text.slice(...span)));
  const paragraphs = paragraphsOf(spans, document.paragraphs ?? [], closes);
  const corpus = document.corpus === undefined ? undefined : hash(document.corpus);
  let leads = true;
  const sentences = closes.slice(0, -1).filter(Boolean).length + 1;
  let [sentence, place] = [0, 0];
  return spans.map((span, at) => {
    const words = wordsIn(text.slice(...span));
    const body = words.slice(0, words.findLastIndex((each) => !isMark(each)) + 1);
    const mark = words.slice(body.length).join('');
    const chinese = body.some(isHan);
    const first = (count: number): string => body.slice(0, count).join(' ');
    const joined = words.join('');
    const shape = shapes.map((pattern) => Number(pattern.test(joined))).join('');
    const pairs = body.slice(1).flatMap((each, k) => (isHan(each) && isHan(body[k]) ? body[k] + each : []));
    const stems = body.filter((each) => each.length > 3).map((each) => each.slice(0, 5));
    const edges = [
      first(1),
      first(2),
      first(3),
      chinese ? body.slice(2, 4).join('') : body[1],
      chinese ? body.slice(1, 3).join('') : `${body[0]?.slice(-2)} ${body[1]?.slice(-2)}`,
      chinese ? first(4) : body[0]?.slice(-2),
      body.at(-1),
      body.slice(-2).join(' '),
      mark,
      shape,
      bucket(body.length >> (chinese ? 2 : 1)),
      `${Math.min(place, 3)} ${closes[at]}`,
      `${bucket(sentence)} ${place === 0}`,
      `${bucket(sentences - 1 - sentence)} ${place === 0}`,
      bucket(spans.length - 1 - at),
    ];
    leads = paragraphs[at] !== paragraphs[at - 1] || (leads && place > 0);
    const cues: Cues = {
      text: text.slice(...span),
      sentence,
      paragraph: paragraphs[at],
      leads,
      corpus,
      opensSentence: place === 0,
      closesSentence: closes[at],
      words: body,
      opening: hash(first(chinese ? 2 : 1)),
      mark: hash(mark),
      shape: hash(shape),
      edges: edges.map((edge, kind) => hash(`${kind} ${edge}`)),
      bag: [...new Set([...body, ...pairs])].map(hash),
      topics: new Set([...stems, ...pairs].map(hash)),
    };
    [sentence, place] = closes[at] ? [sentence + 1, 0] : [sentence, place + 1];
    return cues;
  });
}

/** Cuts `count` things into runs of at most `most`, as ranges of indices, after one that `closes` where there is one. */
export function blocksOf(count: number, most: number, closes: (at: number) => boolean): Span[] {
  const blocks: Span[] = [];
  for (let first = 0; first < count; first = blocks.at(-1)![1]) {
    const left = count - first;
    const size = Math.ceil(left / Math.ceil(left / most));
    let whole = size;
    while (whole > 0 && !closes(first + whole - 1)) whole--;
    blocks.push([first, first + (size < left && whole > size / 2 ? whole : size)]);
  }
  return blocks;
}
