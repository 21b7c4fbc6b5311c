/** Paragraphs rebuilt from the `# text` lines of treebanks, with the spans of their sentences and words. */
import { readFileSync } from 'node:fs';
import { locateWords } from '../../core/text/item.ts';
import type { Span } from '../../core/text/span.ts';
import { corpus } from '../support/data.ts';

export interface Paragraph {
  text: string;
  readonly sentences: Span[];
  readonly tokens: Span[];
}

const linesOf = (...path: string[]) =>
  readFileSync(corpus(...path), 'utf8')
    .trim()
    .split('\n');

/** Syntactic words, such as `do` and `n't`; a multiword token stays whole where its words do not spell it. */
function wordsOf(block: string) {
  const rows = [...block.matchAll(/^(\d+)(?:-(\d+))?\t([^\t]+)/gm)];
  const words: string[] = [];
  for (let at = 0; at < rows.length; at++) {
    const [, first, last, form] = rows[at];
    const parts = last ? rows.slice(at + 1, at + 2 + Number(last) - Number(first)).map((row) => row[3]) : [];
    words.push(...(parts.join('') === form ? parts : [form]));
    at += parts.length;
  }
  return words;
}

/** A treebank that marks no paragraphs is cut every `size` sentences. */
function paragraphsOf(path: string, gap = ' ', size = Infinity) {
  const paragraphs: Paragraph[] = [];
  for (const block of readFileSync(path, 'utf8').trim().split('\n\n')) {
    const text = /^# text = (.*)$/m.exec(block)![1];
    const tokens = locateWords(text, wordsOf(block));
    if (!tokens) throw new Error(`${path}: the words do not spell “${text}”`);
    if (/^# new(?:par|doc)\b/m.test(block) || (paragraphs.at(-1)?.sentences.length ?? size) === size)
      paragraphs.push({ text: '', sentences: [], tokens: [] });
    const paragraph = paragraphs.at(-1)!;
    if (paragraph.text) paragraph.text += gap;
    const start = paragraph.text.length;
    paragraph.text += text;
    paragraph.sentences.push([start, paragraph.text.length]);
    paragraph.tokens.push(...tokens.map(([from, to]): Span => [start + from, start + to]));
  }
  return paragraphs;
}

const spoken = /_(?:conversation|court|interview|podcast|speech|vlog)_/;

export function gum(split: string, mode: 'written' | 'spoken') {
  return linesOf('gum', 'splits.tsv')
    .map((line) => line.split('\t'))
    .filter(([name, part]) => part === split && spoken.test(name) === (mode === 'spoken'))
    .flatMap(([name]) => paragraphsOf(corpus('gum', 'dep', `${name}.conllu`)));
}

export function ewt(split: string) {
  return linesOf('ud-ewt', 'file-lists', `files.${split}`).flatMap((name) =>
    paragraphsOf(corpus('ud-ewt', 'sources', name)),
  );
}

export const udChinese = () => paragraphsOf(corpus('ud-chinese', 'zh_gsdsimp-ud-dev.conllu'), '', 5);

/** F1 of exactly matching spans, as in the CoNLL 2018 shared task. */
export function spanF1(gold: readonly (readonly Span[])[], found: readonly (readonly Span[])[]) {
  let right = 0;
  let total = 0;
  for (const [at, spans] of gold.entries()) {
    const wanted = new Set(spans.map(String));
    right += found[at].filter((span) => wanted.has(String(span))).length;
    total += spans.length + found[at].length;
  }
  return (200 * right) / total;
}
