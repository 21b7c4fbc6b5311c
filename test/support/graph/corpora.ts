/** The public graphs with the silver clause trees of their sentences, and the measures taken on them. */
import { readFileSync } from 'node:fs';
import { graphsOf } from '../../../core/formats/graph/graphs.ts';
import { addressesOf } from '../../../core/formats/graph/penman/addresses.ts';
import type { Graph, GraphKind } from '../../../core/graph/graph.ts';
import { type Clauses, placeGraph } from '../../../core/graph/placement.ts';
import { withClauses } from '../../../core/formats/graph/with-clauses.ts';
import { clausesOf } from '../../../core/hca/tree.ts';
import { alignTokens } from '../../../core/text/align.ts';
import { wordsOf } from '../../../core/text/item.ts';
import { indicesOf } from '../../../core/text/span.ts';
import { corpus, readPath } from '../data.ts';

export interface Sentence extends Clauses {
  readonly graph: Graph;
}

export function sentencesOf(graphs: string, trees: string, kind: GraphKind = 'amr', choices = {}): Sentence[] {
  const entries = withClauses(readPath(corpus(graphs), choices).entries, readPath(corpus(trees)).entries);
  return [...entries].flatMap((entry) =>
    entry.trees.clauses ? { item: entry.item, tree: entry.trees.clauses, graph: graphsOf(entry, kind)[0].graph } : [],
  );
}

const princeTrees = 'hca/ood_tlp_hca_feature.txt';
export const littlePrince = (version = '3.0') => sentencesOf(`amr/amr-bank-struct-v${version}.txt`, princeTrees);
export const littlePrinceSdg = (framework: string) =>
  sentencesOf('sdp-mrp/score/lpps.mrp', princeTrees, 'sdg', { framework });
export const bio = (release = 'amr') =>
  sentencesOf(`amr/${release}-release-test-bio.txt`, 'hca/ood_bio_hca_feature.txt');
export const parserOutput = () => sentencesOf('hca/dev.predicted.amr', 'hca/dev.txt.features');

/** The Little Prince sentences that LEAMR aligns, with its tokens as the nodes' anchors. */
export function leamr(): Sentence[] {
  const gold = JSON.parse(readFileSync(corpus('leamr/leamr_dev.subgraph_alignments.gold.json'), 'utf8'));
  return littlePrince().flatMap(({ graph, ...clauses }) => {
    if (!gold[clauses.item.id]) return [];
    const addresses = addressesOf(graph, 'isi');
    const mapping = alignTokens(graph.text.split(' '), wordsOf(graph));
    const nodes = [...graph.nodes];
    for (const { tokens, nodes: paths } of gold[clauses.item.id]) {
      const anchors = tokens.map((token) => mapping.ok && mapping.tokens[token]![0]);
      for (const { node } of paths.map((path) => addresses.get(path))) nodes[node] = { ...nodes[node], anchors };
    }
    return { ...clauses, graph: { ...graph, nodes } };
  });
}

/** Over sentences of several clauses: the aligned nodes, and those that our aligner puts in a clause of their tokens. */
export function alignerAccuracy(sentences: readonly Sentence[]) {
  const counts = { sentences: 0, nodes: 0, right: 0, inLongest: 0 };
  for (const { graph, ...clauses } of sentences) {
    const bare = { ...graph, nodes: graph.nodes.map((node) => ({ ...node, anchors: undefined })) };
    const placement = clausesOf(clauses.tree).length > 1 && placeGraph(bare, clauses);
    if (!placement) continue;
    counts.sentences++;
    const lengths = clausesOf(clauses.tree).map(({ ranges }) => indicesOf(ranges).length);
    const longest = lengths.indexOf(Math.max(...lengths));
    graph.nodes.forEach(({ anchors }, node) => {
      if (!anchors) return;
      counts.nodes++;
      if (anchors.some((token) => placement.owners[token] === placement.clauses[node])) counts.right++;
      if (anchors.some((token) => placement.owners[token] === longest)) counts.inLongest++;
    });
  }
  return { ...counts, percent: (100 * counts.right) / counts.nodes, baseline: (100 * counts.inLongest) / counts.nodes };
}
