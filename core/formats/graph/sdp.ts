/** The format of SemEval 2014 and 2015: id, form, lemma, pos, top, pred, (since 2015) frame, and a column a predicate. */
import { frameworkOf } from '../../graph/framework.ts';
import type { Edge, Graph, GraphNode } from '../../graph/graph.ts';
import { faultOfGraph } from '../../graph/task.ts';
import { joinWords } from '../../text/item.ts';
import { attempt, BadInput, type Context, type Entry, type Lose, type Report, type Source } from '../format.ts';
import { withRecord } from '../records.ts';
import { baseNameOf, fileNameOf, type FilledLine, filledLines } from '../source.ts';
import { remember } from './parsed.ts';
import { cell, loseProperties, rowsOf } from './rows.ts';

export const sdpHeading = /^#\s*SDP\s+201\d$/i;

export function parseSdp(source: string, lineOf?: (index: number) => number): Graph {
  const lines = source.split('\n').map((line) => line.trim());
  const first = lines.findIndex((line) => line[0] !== '#');
  const rows = lines.slice(first).map((line) => line.split(line.includes('\t') ? / *\t */ : / +/));
  const predicates = rows.flatMap((row, at) => (row[5] === '+' ? [at] : []));
  const fixed = rows[0].length - predicates.length === 6 ? 6 : 7;
  const edges: Edge[] = [];
  const nodes = rows.map((row, target): GraphNode => {
    const [id, , lemma, pos, top, predicate, frame] = row;
    const refuse = (cause: string): BadInput => new BadInput(cause, lineOf?.(first + target));
    if (+id !== target + 1) throw refuse(`word ${id} stands where word ${target + 1} should`);
    if (row.length !== fixed + predicates.length) {
      throw refuse(`the row has ${row.length} columns, and needs ${fixed + predicates.length}`);
    }
    if (!/^[+-]{2}$/.test(top + predicate)) throw refuse(`the top and pred of word ${id} must be + or -`);
    if (row[1] === '') throw refuse(`word ${id} has no form`);
    predicates.forEach((from, column) => {
      const label = row[fixed + column];
      if (label !== '_' && label !== '') edges.push({ source: from, target, label });
    });
    const properties = { ...(pos !== '_' && { pos }), ...(fixed === 7 && frame !== '_' && { frame }) };
    return { id, label: lemma, anchors: [target], properties };
  });
  const tops = rows.flatMap((row, at) => (row[4] === '+' ? [at] : []));
  const framework = frameworkOf(edges.map(({ label }) => label));
  return { framework, ...joinWords(rows.map((row) => row[1])), nodes, edges, tops };
}

function* blocksOf(source: Source, report: Report): Generator<FilledLine[]> {
  let block: FilledLine[] = [];
  for (const row of filledLines(source)) {
    if (sdpHeading.test(row.text)) continue;
    if (!/^(?:#|\d+\s)/.test(row.text)) {
      report({ severity: 'warning', line: row.line, message: 'skipped a line that is neither an id nor a row' });
      continue;
    }
    if (block.length > 0 && block.at(-1)!.text[0] !== '#' && /^(?:#|1\s)/.test(row.text)) {
      yield block;
      block = [];
    }
    block.push(row);
  }
  if (block.some(({ text }) => text[0] !== '#')) yield block;
}

export function* readSdp(source: Source, { report }: Context): Generator<Entry> {
  const file = fileNameOf(source.path);
  let [count, framework] = [0, 'sdg'];
  for (const block of blocksOf(source, report)) {
    const lines = block.map(({ text }) => text);
    const id = idOfSdp(lines.join('\n')) ?? `${baseNameOf(file)}-${count + 1}`;
    count++;
    const entry = attempt(report, block[0].line, (): Entry => {
      const graph = parseSdp(lines.join('\n'), (index) => block[index].line);
      const fault = faultOfGraph(graph);
      if (fault) throw new BadInput(`${id}: ${fault}`);
      if (framework === 'sdg') framework = graph.framework;
      // Releases give the files of all frameworks one name.
      const analysis = {
        kind: 'sdg',
        name: `${file} (${framework})`,
        format: 'sdp',
        source: lines.join('\n'),
      } as const;
      const { text, tokens } = remember(analysis, graph);
      return { item: { id, kind: 'sentence', text, tokens }, analyses: [analysis], trees: {}, line: block[0].line };
    });
    if (entry) yield withRecord(entry, 'sdp', block.map(({ raw }) => raw).join('\n'));
  }
}

export function idOfSdp(source: string): string | undefined {
  return (
    source
      .match(/^\s*#.*/gm)
      ?.at(-1)!
      .trim()
      .slice(1)
      .trim() || undefined
  );
}

/** Whether a record has the frame column, and so can stand in a file of 2015 as it is. */
export function hasFrames(source: string): boolean {
  const rows = source.split('\n').flatMap((line) => (/^\s*#/.test(line) ? [] : [line.trim().split('\t')]));
  return rows[0].length === 7 + rows.filter((row) => row[5] === '+').length;
}

export function printSdp(graph: Graph, id: string, lose: Lose): string {
  loseProperties(graph, ['pos', 'frame'], lose);
  const rows = rowsOf(graph, lose);
  const predicates = [...new Set(rows.flatMap(({ heads }) => heads.map(({ token }) => token)))].sort((a, b) => a - b);
  const sign = (set: boolean): string => (set ? '+' : '-');
  const lines = rows.map(({ form, node, top, heads }, at) => {
    const labels = new Map(heads.map(({ token, label }) => [token, label]));
    if (labels.size < heads.length) lose('two edges from one token to another');
    const { pos, frame } = node?.properties ?? {};
    const columns = [`${at + 1}`, form, node?.label, pos, sign(top), sign(predicates.includes(at)), frame];
    return [...columns, ...predicates.map((token) => labels.get(token))].map(cell).join('\t');
  });
  return [`#${cell(id)}`, ...lines].join('\n');
}
