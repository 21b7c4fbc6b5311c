import type { Graph } from '../../../graph/graph.ts';
import { nest } from '../../../graph/nest.ts';
import { wordsOf } from '../../../text/item.ts';
import { unite } from '../../../text/span.ts';
import type { Print } from '../../account.ts';
import { attempt, type Lose } from '../../format.ts';
import { same } from '../../records.ts';
import { sourcesIn } from '../as-read.ts';
import { graphsOf } from '../graphs.ts';
import { printGraph } from '../penman/print.ts';
import { loseOtherGraphs, loseRepairs } from '../rows.ts';
import {
  type Block,
  blockOf,
  contentOf,
  headings,
  indexTier,
  otherTiers,
  rule,
  sentenceNumberIn,
  wordsIn,
  wordsTier,
} from './block.ts';
import { parseUmr } from './read.ts';

/** A variable is unique in its document, by opening with its sentence's number. Those `known` to the source stay. */
function withSentenceVariables(graph: Graph, number: number, known: readonly string[]): Graph {
  const taken = new Set([...known, ...graph.nodes.map(({ id }) => id), `s${number}s0`]);
  const nodes = graph.nodes.map((node) => {
    if (node.constant || known.includes(node.id) || new RegExp(`^s${number}\\p{L}`, 'u').test(node.id)) return node;
    const stem = `s${number}${/^[a-z]/i.exec(node.label)?.[0].toLowerCase() ?? 'x'}`;
    let id = stem;
    for (let copy = 2; taken.has(id); copy++) id = `${stem}${copy}`;
    taken.add(id);
    return { ...node, id };
  });
  return { ...graph, nodes };
}

function graphLines(graph: Graph | undefined): string[] {
  const nested = graph && nest(graph);
  return [headings.graph, ...(nested ? [printGraph(nested)] : []), ''];
}

function alignmentLines(graph: Graph | undefined): string[] {
  const lines = (graph?.nodes ?? []).flatMap(({ id, constant, anchors = [] }) => {
    const ranges = unite(anchors.map((token) => [token, token + 1])).map(([start, end]) => `${start + 1}-${end}`);
    return constant ? [] : `${id}: ${ranges.join() || '0-0'}`;
  });
  return [headings.alignment, ...lines, ''];
}

function wordLines(words: readonly string[]): string[] {
  const widths = words.map((word, at) => Math.max(word.length, String(at + 1).length));
  const row = (cells: readonly string[]): string =>
    cells
      .map((cell, at) => cell.padEnd(widths[at]))
      .join(' ')
      .trimEnd();
  return [`Index: ${row(words.map((_, at) => String(at + 1)))}`, `Words: ${row(words)}`];
}

function headWith(block: Block, words: readonly string[], lose: Lose): string[] {
  const earlier = wordsIn(block);
  if (same(earlier, words)) return block.head;
  const tiers = otherTiers(block);
  if (tiers.length > 0 && earlier.length !== words.length) lose('these tiers in step with corrected words', tiers);
  const others = block.head.filter((line) => !wordsTier.test(line) && !indexTier.test(line));
  const afterComments = others.findIndex((line) => !/^\s*#/.test(line));
  return others.toSpliced(afterComments < 0 ? others.length : afterComments, 0, ...wordLines(words));
}

function nameLosses(graph: Graph, lose: Lose): void {
  loseRepairs(graph, lose);
  if (graph.framework !== 'umr') lose('AMR graphs but as UMR, with their roles not renamed');
  if (
    graph.edges.some((edge) => edge.anchors ?? edge.mention) ||
    graph.nodes.some((node) => node.constant && node.anchors)
  )
    lose('the alignments of roles, constants and re-entrancies');
}

/** Changes only those parts of a sentence's record that differ from what was read. */
export function umrPrinter(): Print {
  let number = 0;
  let document: string | undefined;
  return (entry, lose) => {
    const { item } = entry;
    const graphs = graphsOf(entry, 'amr');
    const found = graphs.find(({ graph }) => graph.framework === 'umr') ?? graphs.at(0);
    const words = wordsOf(found?.graph.tokens.length ? found.graph : item).map((word) => word.replace(/\s/g, '_'));
    if (item.kind !== 'sentence' || words.length === 0) return undefined;
    if (found) loseOtherGraphs(graphs, found, lose);
    if (found) nameLosses(found.graph, lose);
    const isConnected = !found || !!nest(found.graph);
    if (!isConnected) lose('a graph that is not connected');

    const sources = sourcesIn(entry, 'umr').map((text) => ({
      text,
      graph: attempt(
        () => {},
        1,
        () => parseUmr(text),
      ),
    }));
    const source = sources.find(({ graph }) => same(graphLines(graph), graphLines(found?.graph))) ?? sources.at(0);
    // A document has the name of its file.
    const opensAnother = number > 0 && item.document !== document;
    if (opensAnother || (!source && item.document !== undefined)) lose('the documents of sentences by name');
    if (opensAnother) number = 0;
    ({ document } = item);
    const block = blockOf(
      source?.text ?? [rule, '# meta-info', `# :: snt${number + 1}`, '', headings.document, '', ''].join('\n'),
    );
    number = sentenceNumberIn(block) ?? number + 1;

    const known = source?.graph?.nodes.flatMap(({ id }) => id || []) ?? [];
    const graph = found && isConnected ? withSentenceVariables(found.graph, number, known) : undefined;
    const mentioned = new Set(contentOf(block.document).flatMap((line) => line.split(/[\s()]+/)));
    const gone = known.filter((id) => mentioned.has(id) && !graph?.nodes.some((node) => node.id === id));
    if (gone.length > 0) lose('the document level annotation in step with the graph, which no longer has', gone);
    const section = (lines: string[], print: (graph: Graph | undefined) => string[]): string[] =>
      source && same(print(graph).sort(), print(source.graph).sort()) ? lines : print(graph);
    const lines = [
      ...headWith(block, words, lose),
      ...section(block.graph, graphLines),
      ...section(block.alignment, alignmentLines),
      ...block.document,
    ];
    return `${lines.join('\n')}\n`;
  };
}
