/** What files said of an item, brought up to its corrected text. Nothing that has the old words passes as current. */
import { columnsOf } from '../formats/conllu/sentence.ts';
import type { SourceRecord } from '../formats/format.ts';
import { readingsOf, same, squeezed } from '../formats/records.ts';
import { formatNamed } from '../formats/table.ts';
import { reworded } from '../graph/follow.ts';
import { type Analysis, type Item, wordsOf } from '../text/item.ts';
import type { Text } from '../text/recut.ts';
import { traceText } from '../text/trace.ts';

/** A parse as text: its words, and the same parse with as many others. */
interface Wording {
  words(source: string): string[];
  withWords(source: string, text: Text, item: Item): string;
}

const rowsOf = (source: string): string[][] =>
  source.split('\n').flatMap((line) => (/^\d/.test(line) ? [columnsOf(line.trim()) ?? []] : []));

function withSpacing(misc: string, tight: boolean): string {
  const others = misc.split('|').filter((part) => part !== '_' && part !== 'SpaceAfter=No');
  return misc.includes('SpaceAfter=No') === tight
    ? misc
    : [...others, ...(tight ? ['SpaceAfter=No'] : [])].join('|') || '_';
}

const leaf = /\((?!-NONE-)([^\s()]+\s+)([^\s()]+)\)/g;

const wordings: Readonly<Record<string, Wording>> = {
  conllu: {
    words: (source) => [
      ...new Map(rowsOf(source).flatMap(([id, form]) => (/^\d+$/.test(id) ? [[id, form]] : []))).values(),
    ],
    withWords(source, { text, tokens }, item) {
      const old = this.words(source);
      const words = wordsOf({ text, tokens });
      // Rows that have never said where the spaces are do not begin to.
      const spaced = text === item.text && /SpaceAfter=No|^#\s*text\s*=/m.test(source);
      let covered = 0;
      const renewed = (line: string): string => {
        if (/^#\s*text\s*=/.test(line)) return `# text = ${item.text.replace(/[\t\r\n]+/g, ' ')}`;
        const columns = /^\d+(?:-\d+)?\s/.test(line) ? columnsOf(line.trim()) : undefined;
        if (!columns) return line;
        const [first, last = first] = columns[0].split('-').map(Number);
        const [was, is] = [old, words].map((all) => all.slice(first - 1, last).join(''));
        const lemma = columns[2] === was ? is : columns[2] === was.toLowerCase() ? is.toLowerCase() : columns[2];
        const tight = tokens[last - 1][1] === tokens[last]?.[0];
        const misc = spaced && last > covered ? withSpacing(columns[9], tight) : columns[9];
        if (last > first) covered = last;
        return [columns[0], was === is ? columns[1] : is, lemma, ...columns.slice(3, 9), misc].join('\t');
      };
      return source.split('\n').map(renewed).join('\n');
    },
  },
  ptb: {
    words: (source) => Array.from(source.matchAll(leaf), (found) => found[2]),
    withWords(source, text) {
      const words = wordsOf(text).map((word) =>
        word.replaceAll('(', '-LRB-').replaceAll(')', '-RRB-').replace(/\s/g, '_'),
      );
      return source.replace(leaf, (_, tag: string) => `(${tag}${words.shift()})`);
    },
  },
};

/** A parse follows a correction that leaves it one word for each of its own. */
function renewed(analysis: Analysis, item: Item, earlier: readonly Item[]): Analysis | undefined {
  const wording = wordings[analysis.format];
  const words = wording.words(analysis.source);
  const texts = [item, ...earlier];
  const from =
    texts.find((own) => same(wordsOf(own), words)) ??
    texts.find(({ text }) => squeezed(text) === squeezed(words.join(''))) ??
    earlier[0];
  const rewording = reworded(words, from, item, traceText(from.text, item.text).origins);
  const oneForOne = rewording?.tokens.length === words.length && rewording.targets.every((own, at) => same(own, [at]));
  return oneForOne ? { ...analysis, source: wording.withWords(analysis.source, rewording, item) } : undefined;
}

export interface CurrentSources {
  readonly analyses: Analysis[];
  readonly records: SourceRecord[];
  /** The analyses that were made on an earlier text, and could not follow. */
  readonly outdated: Analysis[];
}

/** `earlier` are the item's other texts, the first first. */
export function currentSources(
  item: Item,
  earlier: readonly Item[],
  given: Pick<CurrentSources, 'analyses' | 'records'>,
): CurrentSources {
  const records = given.records.filter((record) => {
    const format = formatNamed(record.format);
    const [read] = format ? readingsOf({ item, analyses: [], trees: {}, records: [record] }, format) : [];
    return read?.item.text === item.text && same(read.item.tokens, item.tokens);
  });
  const current = given.analyses.map((analysis) => {
    if (Object.hasOwn(wordings, analysis.format)) return renewed(analysis, item, earlier);
    return earlier[0].text === item.text || records.some(({ format }) => format === analysis.format)
      ? analysis
      : undefined;
  });
  const analyses = current.filter((analysis) => analysis !== undefined);
  return { analyses, records, outdated: given.analyses.filter((_, at) => !current[at]) };
}
