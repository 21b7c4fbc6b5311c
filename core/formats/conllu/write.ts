import { type Graph, isBilexical } from '../../graph/graph.ts';
import { carryTree } from '../../hca/carry.ts';
import { boundariesOf, type ClauseTree } from '../../hca/tree.ts';
import { type Item, wordsOf } from '../../text/item.ts';
import type { Print } from '../account.ts';
import { attempt, type Entry, type Lose } from '../format.ts';
import { graphsOf, holdsGraph } from '../graph/graphs.ts';
import { loseOtherGraphs, loseRepairs } from '../graph/rows.ts';
import { readingsOf, recordsIn, same, squeezed } from '../records.ts';
import { parseConlluGraph, withGraph } from './graph.ts';
import { asPlus, asUsual, columnsNamed, furtherColumns } from './plus.ts';
import { readConllu, segmentInside, segmentStart } from './read.ts';
import { columnsOf, parseRows } from './sentence.ts';

const oneLine = (text: string): string => text.replace(/[\t\r\n]+/g, ' ');

/** Rows for an item that has no parse. */
function bareLines(item: Item, openings: readonly string[]): string[] {
  const rows = wordsOf(item).map((word, at) => {
    const misc = item.tokens[at][1] === item.tokens[at + 1]?.[0] ? 'SpaceAfter=No' : '_';
    return `${at + 1}\t${oneLine(word)}${'\t_'.repeat(7)}\t${misc}`;
  });
  const comments = [`# sent_id = ${item.id}`, `# text = ${item.text}`];
  return [...[...openings, ...comments].map(oneLine), ...rows];
}

const trimmed = (lines: readonly string[]): string[] => lines.map((line) => line.trim());

/** The rows of the item's parse; else those of its graph, or of its bare words. */
function sourceRows(entry: Entry, hasGraph: boolean, lose: Lose): string | undefined {
  const [parse, ...others] = entry.analyses.filter(({ format }) => format === 'conllu');
  const parses = others.filter(({ kind }) => kind === 'ud').map(({ name }) => name);
  if (parses.length > 0) lose('several parses of a sentence, so these are left out', parses);
  if (parse) {
    const { source } = parse;
    return recordsIn(entry, 'conllu').find((text) => text === source || squeezed(text) === squeezed(source)) ?? source;
  }
  const readings = readingsOf(entry, { name: 'conllu', read: readConllu }).filter(({ item, analyses, fresh }) =>
    analyses.length > 0
      ? hasGraph && analyses[0].kind === 'sdg'
      : same(wordsOf(item), wordsOf(entry.item)) && (!fresh || item.id === entry.item.id),
  );
  const text = (readings.find(({ trees }) => same(trees.clauses, entry.trees.clauses)) ?? readings.at(0))?.text;
  const names = columnsNamed(text ?? '');
  return names
    ? trimmed(text!.split('\n').slice(1))
        .map((line) => asUsual(line, names, 1))
        .join('\n')
    : text;
}

/** The rows that the item came with, or new ones, with a layer's graph or a graph from another format in them. */
function linesOf(entry: Entry, openings: readonly string[], lose: Lose): string[] {
  const { item, analyses } = entry;
  const parse = analyses.find(({ format }) => format === 'conllu');
  // A parse's own graph is in its rows already, and need not be read.
  const graphs = graphsOf({ ...entry, analyses: analyses.filter((analysis) => analysis !== parse) }, 'sdg');
  // An imported graph never displaces a parse.
  const found = graphs.find(({ graph, analysis }) => isBilexical(graph) && !(parse && analysis));
  if (found) loseOtherGraphs(graphs, found, lose);
  else if (graphs.length > 0) {
    const frameworks = graphs.map(({ graph }) => graph.framework);
    lose(parse ? 'graphs beside a parse' : 'a graph whose nodes are not tokens', frameworks);
  }
  const own = sourceRows(entry, !!found, lose)?.split('\n');
  if (!found) return own ?? bareLines(item, openings);
  const { graph } = found;
  loseRepairs(graph, lose);
  if (own) {
    const rows = trimmed(own);
    const read = parseConlluGraph(rows.join('\n'));
    const print = (given: Graph): string[] => withGraph(rows, given, () => {});
    if (same(wordsOf(read), wordsOf(graph))) {
      if (same(print(read), print(graph)) && (parse?.kind !== 'ud' || holdsGraph(parse, 'sdg'))) return own;
      if (parse && holdsGraph(parse, 'sdg') && read.framework !== graph.framework) {
        lose('several graphs of a sentence, so these are left out', [read.framework]);
      }
      return withGraph(rows, graph, lose);
    }
    lose('both a parse and a graph over other words, so the parse is left out');
  }
  return withGraph(bareLines({ ...item, text: graph.text, tokens: graph.tokens }, openings), graph, lose);
}

/** Rewrites the marks that differ, in the notation that the rows already use. Without `starts`, removes them all. */
function markBoundaries(lines: readonly string[], starts: ReadonlySet<number> | undefined): string[] {
  const [begin, inside] = lines.some((line) => /[\t|]Seg=(?:B-seg|O)\b/i.test(line))
    ? ['Seg=B-seg', 'Seg=O']
    : ['BeginSeg=Yes'];
  return lines.map((line) => {
    const columns = /^\s*\d+\s/.test(line) ? columnsOf(line.trim()) : undefined;
    if (!columns) return line;
    const begins = starts?.has(+columns[0] - 1);
    if (begins === segmentStart.test(columns[9])) return line;
    const misc = columns[9].split('|').filter((part) => part !== '_');
    const mark = starts && (begins ? begin : inside);
    const old = misc.findIndex((part) => /^(?:Begin)?Seg=/i.test(part));
    misc.splice(Math.max(0, old), old < 0 ? 0 : 1, ...(mark ? [mark] : []));
    return [...columns.slice(0, 9), misc.join('|') || '_'].join('\t');
  });
}

/** The rows with the boundaries of `tree`. Those of the source never pass as an entry's that has none. */
function withClauses(lines: string[], item: Item, tree: ClauseTree | undefined, lose: Lose): string[] {
  if (!tree) {
    const marked = lines.some((line) => /[\t|](?:BeginSeg=Yes|Seg=(?:B-seg|O))\b/i.test(line));
    return marked ? markBoundaries(lines, undefined) : lines;
  }
  const { words } = parseRows(trimmed(lines));
  const carried = carryTree(
    tree,
    wordsOf(item),
    words.map((word) => word.form),
  );
  if (!carried) {
    lose('clauses over other words than the parse has');
    return withClauses(lines, item, undefined, lose);
  }
  const starts = new Set(boundariesOf(carried));
  // The HCA corpus leaves the first clause unmarked, but a lone clause needs a mark to count as segmented.
  if (segmentStart.test(words[0].misc) || (starts.size === 0 && !segmentInside.test(words[0].misc))) starts.add(0);
  return markBoundaries(lines, starts);
}

/** Gives each item in turn the comments that open a document, and a paragraph if the document's text came before it. */
export function openingMarker(): (item: Item) => string[] {
  let document: string | undefined;
  let whole: { id: string; text: string; read: number } | undefined;
  return (item) => {
    if (item.tokens.length === 0) {
      whole = { id: item.id, text: `\n${item.text}`, read: 0 };
      return [];
    }
    const openings =
      item.document !== undefined && item.document !== document ? [`# newdoc id = ${item.document}`] : [];
    document = item.document;
    if (!whole || whole.id !== document) return openings;
    const start = whole.text.indexOf(item.text, whole.read);
    if (start < 0) return openings;
    if (whole.text.slice(whole.read, start).includes('\n')) openings.push('# newpar');
    whole.read = start + item.text.length;
    return openings;
  };
}

export function conlluPrinter(): Print {
  const openingsOf = openingMarker();
  /** The first record decides whether the file is CoNLL-U Plus, and with which columns. */
  let file: { columns?: string[] } | undefined;
  return (entry, lose) => {
    const { item, trees } = entry;
    const openings = openingsOf(item);
    if (item.tokens.length === 0) return undefined;
    const rowsOf = (source: Entry): string[] => withClauses(linesOf(source, openings, lose), item, trees.clauses, lose);
    // A parse that came in an .hca file has never been checked.
    const lines = attempt(
      () => lose('a damaged parse'),
      undefined,
      () => rowsOf(entry),
    );
    const rows = lines ?? rowsOf({ item, analyses: [], trees });
    const record = recordsIn(entry, 'conllu').find(columnsNamed) ?? '';
    const columns = columnsNamed(record);
    const heading = !file && columns ? [record.split('\n')[0]] : [];
    file ??= { columns };
    if (columns && !file.columns) lose('columns that the file’s first record lacks', furtherColumns(columns));
    return `${[...heading, ...(file.columns ? asPlus(rows, file.columns, record, lose) : rows)].join('\n')}\n\n`;
  };
}
