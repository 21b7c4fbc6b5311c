/** Graphs in ten columns: CoNLL-U lists a word's heads in DEPS, and SemEval 2016 repeats its row for each. */
import { frameworkOf } from '../../graph/framework.ts';
import type { Edge, Graph, GraphNode } from '../../graph/graph.ts';
import { BadInput, type Lose } from '../format.ts';
import { cell, loseProperties } from '../graph/rows.ts';
import { columnsOf, type ConlluSentence, parseConllu, textOfSentence } from './sentence.ts';

/** Whether the rows hold a semantic graph in place of a syntactic tree. */
export function isSemantic({ words, repeats }: ConlluSentence): boolean {
  if (words[0].head === null) return words.some(({ deps }) => deps !== '_');
  if (!words.some(({ deprel }) => deprel === 'Root')) return repeats.length > 0;
  return frameworkOf(words.map(({ deprel }) => deprel)) === 'semeval';
}

/** Whether some row of an analysis's source fills DEPS. */
export function hasDeps(source: string): boolean {
  return /^\d.*\s\d+(?:\.\d+)?:\S+\s+\S[^\t\n]*$/m.test(source);
}

const nodeColumns = (line: string): string[] | undefined =>
  /^\d+(?:\.\d+)?\s/.test(line) ? columnsOf(line) : undefined;

/** Visits each head of each row: those in DEPS if any row fills it, and else the one in HEAD. */
function eachHead({ rows }: ConlluSentence, visit: (index: number, head: string, label: string) => void): void {
  const enhanced = rows.some((columns) => columns && /^\d+(?:\.\d+)?:/.test(columns[8]));
  rows.forEach((columns, index) => {
    if (!columns) return;
    const heads = enhanced ? columns[8] : `${columns[6]}:${columns[7]}`;
    for (const dependency of enhanced && heads.includes('|') ? heads.split('|') : [heads]) {
      if (dependency[0] === '_') continue;
      const colon = dependency.indexOf(':');
      if (colon < 0) visit(index, dependency, '');
      else visit(index, dependency.slice(0, colon), dependency.slice(colon + 1));
    }
  });
}

/** That of the rows' graph, without building it. */
export function frameworkOfRows(sentence: ConlluSentence): string {
  const labels: string[] = [];
  eachHead(sentence, (_index, _head, label) => labels.push(label));
  const named = frameworkOf(labels);
  // A short sentence's labels may tell nothing, but DEPS beside a syntactic tree is enhanced UD.
  return named === 'sdg' && !isSemantic(sentence) ? 'ud' : named;
}

/** Empty nodes, such as 8.1, are nodes without a token. A head that is no row goes to `refuse`, with its line. */
function partsOf(
  sentence: ConlluSentence,
  refuse?: (cause: string, index: number) => void,
): Omit<Graph, 'text' | 'tokens'> {
  const { rows } = sentence;
  const nodes: GraphNode[] = [];
  const places = new Map<string, number>();
  for (const [id, form, lemma, upos, xpos] of rows.filter((columns) => !!columns)) {
    if (places.has(id)) continue;
    const pos = xpos === '_' ? upos : xpos;
    const properties: GraphNode['properties'] = pos === '_' ? {} : { pos };
    places.set(id, nodes.length);
    nodes.push(
      id.includes('.') ? { id, label: form, properties } : { id, label: lemma, anchors: [+id - 1], properties },
    );
  }
  const edges: Edge[] = [];
  const tops = new Set<number>();
  eachHead(sentence, (index, head, label) => {
    const [id] = rows[index]!;
    const target = places.get(id)!;
    if (head === '0') tops.add(target);
    else if (places.has(head)) edges.push({ source: places.get(head)!, target, label });
    else refuse?.(`word ${id} has the head ${head}, which is no word of the sentence`, index);
  });
  return { framework: frameworkOfRows(sentence), nodes, edges, tops: [...tops] };
}

export function checkHeads(sentence: ConlluSentence, lineOf: (index: number) => number): void {
  partsOf(sentence, (cause, index) => {
    throw new BadInput(cause, lineOf(index));
  });
}

export function parseConlluGraph(source: string): Graph {
  const sentence = parseConllu(source);
  return { ...partsOf(sentence), ...textOfSentence(sentence) };
}

/** Puts a graph over the same words into the rows: as repeated rows if it is SemEval's, else in DEPS. */
export function withGraph(lines: readonly string[], graph: Graph, lose: Lose): string[] {
  loseProperties(graph, ['pos'], lose);
  const present = new Set(lines.map((line) => nodeColumns(line)?.[0]));
  const ids = graph.nodes.map(({ id, anchors }) =>
    anchors?.length ? `${anchors[0] + 1}` : id.includes('.') && present.has(id) ? id : undefined,
  );
  const repeating = graph.framework === 'semeval';
  const heads = new Map(graph.tops.map((top) => [ids[top], [['0', repeating ? 'Root' : 'root']]]));
  const placed = graph.edges.filter(({ source, target }) => ids[source] && ids[target]);
  if (placed.length < graph.edges.length) lose('edges at nodes that are no token');
  for (const { source, target, label } of placed) {
    heads.set(ids[target], [...(heads.get(ids[target]) ?? []), [ids[source]!, cell(label).replaceAll('|', '/')]]);
  }
  const nodes = new Map(graph.nodes.map((node, at) => [ids[at], node]));
  return lines.flatMap((line) => {
    const columns = nodeColumns(line);
    if (!columns) return line;
    if (!present.delete(columns[0])) return [];
    const node = nodes.get(columns[0]);
    if (columns[2] === '_' && node?.anchors) columns[2] = cell(node.label);
    if (columns[3] === '_' && columns[4] === '_') columns[4] = cell(node?.properties?.pos);
    const own = (heads.get(columns[0]) ?? []).sort(([a], [b]) => +a - +b);
    if (!repeating) return columns.with(8, own.map((head) => head.join(':')).join('|') || '_').join('\t');
    return (own.length > 0 ? own : [['_', '_']]).map((head) => columns.toSpliced(6, 3, ...head, '_').join('\t'));
  });
}
