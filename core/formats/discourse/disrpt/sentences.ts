/** The tokens that the rows of a .rels count, a sentence at a time: as CoNLL-U has them, or found in a text. */
import { sentencesOf } from '../../../discourse/segment.ts';
import type { Unit } from '../../../discourse/tree.ts';
import { type Item, wordsOf } from '../../../text/item.ts';
import { intersect, type Span } from '../../../text/span.ts';
import { tokenise } from '../../../text/tokenise.ts';
import { segmentStart } from '../../conllu/read.ts';
import { columnsOf, parseRows, textOfSentence } from '../../conllu/sentence.ts';

export interface Token {
  readonly form: string;
  readonly beginsUnit: boolean;
  readonly endsSentence: boolean;
  /** Whether a space follows it in the document's text. */
  readonly spaced: boolean;
  /** Whether it and the next are parts of one multiword token. */
  readonly fused: boolean;
}

/** The tokens of the lines of one sentence. */
export function tokensIn(sentence: string): Token[] {
  const lines = sentence.split('\n').map((line) => line.trim());
  const parsed = parseRows(lines);
  const { tokens } = textOfSentence(parsed);
  const ranges = [...sentence.matchAll(/^\s*?(\d+)-(\d+)\s/gm)];
  return parsed.words.map(({ form, misc }, at) => ({
    form,
    beginsUnit: segmentStart.test(misc),
    endsSentence: at === tokens.length - 1,
    spaced: at < tokens.length - 1 ? tokens[at][1] < tokens[at + 1][0] : !misc.includes('SpaceAfter=No'),
    fused: ranges.some(([, first, last]) => +first <= at + 1 && at + 1 < +last),
  }));
}

/** Whether its commas and full stops stand between spaces already, as in SciDTB and GUM. */
function isTokenised(text: string): boolean {
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  return count(/(?<= )[,.;?!，。；？！](?!\S)/g) > count(/(?<=\S)[,.;?!](?!\S)|(?<=\S)[，。；？！]/g);
}

/** For each unit, the tokens from its start to the next one's. None reaches across a unit's start. */
function tokensByUnit({ text, tokens }: Item, units: readonly Unit[]): Span[][] {
  const spaced = isTokenised(text);
  return units.map(({ span }, at) => {
    const start = at === 0 ? 0 : span[0];
    const end = units[at + 1]?.span[0] ?? text.length;
    const found =
      tokens.length > 0
        ? intersect(tokens, [start, end])
        : spaced
          ? [[start, end] as const]
          : shifted(tokenise(text.slice(start, end)), start);
    // A row parts its tokens by spaces, so none may hold one.
    return found.flatMap(([from, to]) =>
      [...text.slice(from, to).matchAll(/\S+/g)].map(({ 0: word, index }): Span => [
        from + index,
        from + index + word.length,
      ]),
    );
  });
}

const shifted = (spans: readonly Span[], by: number): Span[] => spans.map(([start, end]) => [start + by, end + by]);

/** Whether a word of tokenised English was cut off the one before it, with which UD makes it a multiword token. */
function isClitic(words: readonly string[], at: number): boolean {
  if (at === 0 || !/[\p{L}\p{N}]$/u.test(words[at - 1])) return false;
  if (/^(?:n['’]t|['’](?:s|re|ve|ll|d|m))$/i.test(words[at])) return true;
  return (
    /^['’]$/.test(words[at]) && words[at - 1].endsWith('s') && words.findIndex((word) => /^['’‘`]$/.test(word)) === at
  );
}

function rowsOf(text: string, tokens: readonly Span[], isLast: boolean): string[] {
  const words = wordsOf({ text, tokens });
  const row = (id: string | number, form: string, last: number): string => {
    const tight = !/\s/.test(text.charAt(tokens[last][1])) && !(isLast && last === tokens.length - 1);
    return `${id}\t${form}${'\t_'.repeat(7)}\t${tight ? 'SpaceAfter=No' : '_'}`;
  };
  return words.flatMap((word, at) => {
    const fuses = at + 1 < words.length && isClitic(words, at + 1) && !isClitic(words, at);
    return [
      ...(fuses ? [`${at + 1}-${at + 2}\t${word}${words[at + 1]}${'\t_'.repeat(8)}`] : []),
      row(at + 1, word, at),
    ];
  });
}

/** CoNLL-U without a parse. A sentence ends only where a unit does. */
export function bareSentences(item: Item, units: readonly Unit[], id: string): string[] {
  const { text } = item;
  const isMarked = item.kind === 'sentence' || units.some(({ endsSentence }) => endsSentence);
  const ends = new Set(isMarked ? [] : sentencesOf(text).map(([, end]) => end));
  const sentences: Span[][] = [[]];
  tokensByUnit(item, units).forEach((tokens, at) => {
    for (const token of tokens) sentences.at(-1)!.push(token);
    if (units[at].endsSentence || ends.has(tokens.at(-1)?.[1] ?? -1)) sentences.push([]);
  });
  const filled = sentences.filter((tokens) => tokens.length > 0);
  return filled.map((tokens, at) => {
    const words = text.slice(tokens[0][0], tokens.at(-1)![1]).replace(/\s+/g, ' ');
    const rows = rowsOf(text, tokens, at === filled.length - 1);
    return [`# sent_id = ${id}-${at + 1}`, `# text = ${words}`, ...rows].join('\n');
  });
}

const segmentMark = (begins: boolean): string => (begins ? 'Seg=B-seg' : 'Seg=O');
const opensDocument = /^\s*#\s*newdoc\b/i;

/** A document's part of the .conllu. `starts` are the tokens that begin a unit, from 0. */
export function markedSentences(id: string, sentences: readonly string[], starts: ReadonlySet<number>): string {
  let token = 0;
  const marked = sentences.map((sentence) =>
    sentence.split('\n').map((line) => {
      const columns = /^\s*\d+\s/.test(line) ? columnsOf(line.trim()) : undefined;
      if (!columns) return line;
      const misc = columns[9].split('|').filter((part) => part !== '_');
      const old = misc.findIndex((part) => /^(?:Begin)?Seg=/i.test(part));
      misc.splice(Math.max(0, old), old < 0 ? 0 : 1, segmentMark(starts.has(token++)));
      return columns.with(9, misc.join('|')).join('\t');
    }),
  );
  const place = Math.max(
    0,
    marked[0].findIndex((line) => opensDocument.test(line)),
  );
  const lines = marked.map((own) => own.filter((line) => !opensDocument.test(line)));
  lines[0].splice(place, 0, `# newdoc id = ${id}`);
  return lines.map((own) => `${own.join('\n')}\n\n`).join('');
}

/** A document's part of the .tok: no sentences, and nothing but words and marks. */
export function markedTokens(id: string, tokens: readonly Token[], starts: ReadonlySet<number>): string {
  const rows = tokens.map(({ form }, at) => `${at + 1}\t${form}${'\t_'.repeat(7)}\t${segmentMark(starts.has(at))}\n`);
  return `# newdoc id = ${id}\n${rows.join('')}\n`;
}
