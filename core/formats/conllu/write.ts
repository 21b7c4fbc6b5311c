import { isBilexical } from '../../graph/graph.ts';
import { carryTree } from '../../hca/carry.ts';
import { boundariesOf, type ClauseTree, clausesOf } from '../../hca/tree.ts';
import { type Item, wordsOf } from '../../text/item.ts';
import { attempt, type Context, type Entry, Losses } from '../format.ts';
import { graphsOf } from '../graph/graphs.ts';
import { withGraph } from './graph.ts';
import { segmentStart } from './read.ts';
import { columnsOf, parseRows } from './sentence.ts';

const oneLine = (text: string): string => text.replace(/[\t\r\n]+/g, ' ');

/** Rows for an item that has no parse. */
function bareLines(item: Item, newDocument: boolean): string[] {
  const rows = wordsOf(item).map((word, at) => {
    const misc = item.tokens[at][1] === item.tokens[at + 1]?.[0] ? 'SpaceAfter=No' : '_';
    return `${at + 1}\t${oneLine(word)}${'\t_'.repeat(7)}\t${misc}`;
  });
  const comments = [`# sent_id = ${item.id}`, `# text = ${item.text}`];
  if (newDocument) comments.unshift(`# newdoc id = ${item.document}`);
  return [...comments.map(oneLine), ...rows];
}

/** The rows that the item came with, or new ones, with a layer's graph or a graph from another format in them. */
function linesOf({ item, analyses, trees }: Entry, newDocument: boolean, lose: (what: string) => void): string[] {
  const own = analyses.find((analysis) => analysis.format === 'conllu')?.source.split('\n');
  if (trees.amr || analyses.some(({ kind }) => kind === 'amr')) lose('AMR graphs');
  const graph = trees.sdg ?? (own ? undefined : graphsOf({ item, analyses, trees }, 'sdg').at(0)?.graph);
  if (graph && !isBilexical(graph)) lose('a graph whose nodes are not tokens');
  if (!graph || !isBilexical(graph)) return own ?? bareLines(item, newDocument);
  const forms = own && parseRows(own).words.map(({ form }) => form);
  if (own && forms!.join('\t') === wordsOf(graph).join('\t')) return withGraph(own, graph, lose);
  if (own) lose('both a parse and a graph over other words, so the parse is left out');
  return withGraph(bareLines({ ...item, text: graph.text, tokens: graph.tokens }, newDocument), graph, lose);
}

/** Rewrites the boundary marks in the notation that the rows already use. */
function markBoundaries(lines: readonly string[], tree: ClauseTree, firstMarked: boolean): string[] {
  const starts = new Set(boundariesOf(tree));
  // The HCA corpus leaves the first clause unmarked, but a lone clause needs its mark to count as segmented.
  if (firstMarked || starts.size === 0) starts.add(0);
  const [begin, inside] = lines.some((line) => /[\t|]Seg=(?:B-seg|O)\b/i.test(line))
    ? ['Seg=B-seg', 'Seg=O']
    : ['BeginSeg=Yes'];
  return lines.map((line) => {
    const columns = /^\d+\s/.test(line) ? columnsOf(line) : undefined;
    if (!columns) return line;
    const misc = columns[9].split('|').filter((part) => part !== '_');
    const mark = starts.has(+columns[0] - 1) ? begin : inside;
    const old = misc.findIndex((part) => /^(?:Begin)?Seg=/i.test(part));
    misc.splice(Math.max(0, old), old < 0 ? 0 : 1, ...(mark ? [mark] : []));
    return [...columns.slice(0, 9), misc.join('|') || '_'].join('\t');
  });
}

export function* writeConllu(entries: Iterable<Entry>, { report }: Context): Generator<string> {
  const losses = new Losses();
  let document: string | undefined;
  for (const entry of entries) {
    const { item, trees } = entry;
    if (trees.discourse) losses.add('discourse trees', item.id);
    if (item.tokens.length === 0) {
      losses.add('a document without tokens, which is left out', item.id);
      continue;
    }
    const newDocument = item.document !== undefined && item.document !== document;
    const rowsOf = (source: Entry): { lines: string[]; words: ReturnType<typeof parseRows>['words'] } => {
      const lines = linesOf(source, newDocument, (what) => losses.add(what, item.id));
      return { lines, words: trees.clauses ? parseRows(lines).words : [] };
    };
    // A parse that came in an .hca file has never been checked.
    const damaged = (): void => losses.add('a damaged parse', item.id);
    const rows = attempt(damaged, undefined, () => rowsOf(entry)) ?? rowsOf({ ...entry, analyses: [] });
    let { lines } = rows;
    document = item.document;
    if (trees.clauses) {
      const { words } = rows;
      const tree = carryTree(
        trees.clauses,
        wordsOf(item),
        words.map((word) => word.form),
      );
      if (tree) lines = markBoundaries(lines, tree, segmentStart.test(words[0].misc));
      else losses.add('clauses over other words than the parse has', item.id);
      if (trees.clauses.nodes.some((node) => node.link)) losses.add('relations between clauses', item.id);
      if (trees.clauses.markers.length > 0) losses.add('markers', item.id);
      if (clausesOf(trees.clauses).some((clause) => clause.ranges.length > 1)) {
        losses.add('a discontinuous clause, whose pieces become clauses', item.id);
      }
    }
    yield `${lines.join('\n')}\n\n`;
  }
  losses.report('conllu', report);
}
