import type { Graph } from '../../../graph/graph.ts';
import { joinWords } from '../../../text/item.ts';
import { attempt, BadInput, type Context, type Entry, type Report, type Source } from '../../format.ts';
import { withRecord } from '../../records.ts';
import { baseNameOf, fileNameOf } from '../../source.ts';
import { remember } from '../parsed.ts';
import { type Notices, parsePenman } from '../penman/parse.ts';
import { blockOf, contentOf, isRule, sectionOpenedBy, sentenceNumberIn, wordsIn, wordsTier } from './block.ts';

/** The tokens of `3-4,7-7`, which counts from 1. `0-0` and `-1--1` are none. Undefined if it is not in the sentence. */
function tokensIn(ranges: string, count: number): number[] | undefined {
  const tokens: number[] = [];
  for (const range of ranges.replace(/\s/g, '').split(',')) {
    if (/^(?:0-0|-1--1|)$/.test(range)) continue;
    const [first, last] = /^(\d+)-(\d+)$/.exec(range)?.slice(1).map(Number) ?? [0, 0];
    if (first < 1 || last < first || last > count) return undefined;
    for (let token = first - 1; token < last; token++) tokens.push(token);
  }
  return tokens;
}

/** Throws `BadInput`. An alignment that fits no node or no words is left out. */
export function parseUmr(source: string, notices?: Notices): Graph {
  const block = blockOf(source);
  const sentence = joinWords(wordsIn(block));
  const lineOf = (index: number): number => notices?.lineOf(block.head.length + index) ?? 1;
  const { nodes, edges, tops } = parsePenman(block.graph.join('\n'), notices && { ...notices, lineOf });
  const variables = new Set(nodes.map(({ id }) => id));
  const aligned = new Map<string, number[]>();
  for (const line of contentOf(block.alignment)) {
    const [, id, ranges] = /^\s*([^\s:]+)\s*:(.*)/.exec(line) ?? [];
    const tokens = variables.has(id) ? tokensIn(ranges, sentence.tokens.length) : undefined;
    if (!tokens) notices?.warn(`the alignment “${line.trim()}” names a word or node that is not there`);
    else if (tokens.length > 0) aligned.set(id, [...new Set([...(aligned.get(id) ?? []), ...tokens])]);
  }
  const anchored = nodes.map((node) => (aligned.has(node.id) ? { ...node, anchors: aligned.get(node.id) } : node));
  return { framework: 'umr', ...sentence, nodes: anchored, edges, tops };
}

/** A record begins at a rule. Where that is missing, it begins at the head that follows another's sections. */
function* recordsOf(source: Source): Generator<{ lines: string[]; line: number }> {
  let lines: string[] = [];
  let line = 1;
  let hasSections = false;
  for (const text of source.lines()) {
    const isHead = /^\s*#\s*(?:meta-info|::\s*snt\d)/i.test(text) || wordsTier.test(text);
    if (isRule(text) || (hasSections && isHead)) {
      yield { lines, line };
      line += lines.length;
      lines = [];
      hasSections = false;
    }
    hasSections ||= !!sectionOpenedBy(text);
    lines.push(text);
  }
  // What follows the last line end is no line.
  yield { lines: lines.at(-1) === '' ? lines.slice(0, -1) : lines, line };
}

/** A file is a document. Where the numbers of the sentences begin again, so does another. */
export function* readUmr(source: Source, { report }: Context): Generator<Entry> {
  const name = fileNameOf(source.path);
  const base = baseNameOf(name);
  let count = 0;
  let documents = 1;
  for (const { lines, line } of recordsOf(source)) {
    const text = lines.join('\n');
    const block = blockOf(text);
    const words = wordsIn(block);
    const number = sentenceNumberIn(block);
    if (words.length === 0 && number === undefined && block.graph.length === 0) {
      if (contentOf(lines).length > 0)
        report({ severity: 'warning', line, message: 'skipped lines that are in no sentence' });
      continue;
    }
    if (number === 1 && count > 0) documents++;
    const id = `${base}-${++count}`;
    const named: Report = (diagnostic) => report({ ...diagnostic, message: `${id}: ${diagnostic.message}` });
    const entry = attempt(named, line, (): Entry => {
      if (words.length === 0) throw new BadInput('the sentence has no “Words:”');
      const document = documents > 1 ? `${base}.${documents}` : base;
      const item = { id, kind: 'sentence', ...joinWords(words), document } as const;
      const warn = (message: string): void => named({ severity: 'warning', line, message });
      if (block.head.filter((own) => wordsTier.test(own)).length > 1) warn('only the first “Words:” is read');
      if (contentOf(block.graph).length === 0) {
        if (block.head.some((own) => /^\s*\(/.test(own)))
          warn('its graph lacks “# sentence level graph:”, and is not read');
        return { item, analyses: [], trees: {}, line };
      }
      const analysis = { kind: 'amr', name, format: 'umr', source: text } as const;
      // The document's other sentences may refer to this one, so it stays.
      const unread: Report = ({ line, message }) =>
        named({ severity: 'warning', line, message: `the graph is kept as written, and not read: ${message}` });
      const graph = attempt(unread, line, () =>
        remember(analysis, parseUmr(text, { lineOf: (at) => line + at, warn })),
      );
      return { item, analyses: graph ? [analysis] : [], trees: {}, line };
    });
    if (entry) yield withRecord(entry, 'umr', text);
  }
}
