/** Graphs in a line, over the sentences of ../notation.ts. */
import { parsePenman } from '../../../core/formats/graph/penman/parse.ts';
import { printGraph } from '../../../core/formats/graph/penman/print.ts';
import type { Graph } from '../../../core/graph/graph.ts';
import { joinWords, wordsOf } from '../../../core/text/item.ts';

export const amr = (graph: string, text = '') => parsePenman(`# ::tok ${text}\n${graph}`);

export const oneLine = (graph: Graph) => printGraph(graph).replace(/\s+/g, ' ');

/** `sdg('It/PRP rains/VBZ', 'rains ARG1 It', 'rains')`; a word that recurs is `word`, then `word#2`. */
export function sdg(tagged: string, edges: string, top: string, framework = 'dm'): Graph {
  const rows = tagged.split(' ').map((word) => word.split('/'));
  const at = (name: string) => {
    const [word, nth = 1] = name.split('#');
    return [...rows.keys()].filter((token) => rows[token][0] === word)[+nth - 1];
  };
  return {
    framework,
    ...joinWords(rows.map(([word]) => word)),
    nodes: rows.map(([label, pos = '_'], token) => ({
      id: `${token + 1}`,
      label,
      anchors: [token],
      properties: { pos },
    })),
    edges: edges
      .split('; ')
      .filter(Boolean)
      .map((edge) => edge.split(' '))
      .map(([from, label, to]) => ({ source: at(from), target: at(to), label })),
    tops: [at(top)],
  };
}

export function dependenciesOf(graph: Graph) {
  const word = (node: number) => wordsOf(graph)[graph.nodes[node].anchors?.[0] ?? -1] ?? graph.nodes[node].id;
  return graph.edges.map(({ source, label, target }) => `${word(source)} ${label} ${word(target)}`);
}
