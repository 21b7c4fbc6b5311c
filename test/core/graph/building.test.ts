import { expect, test } from 'vitest';
import { graphKey } from '../../../core/score/graph-key.ts';
import { graphsOf } from '../../../core/formats/graph/graphs.ts';
import { blankGraph } from '../../../core/graph/edit/draft.ts';
import type { Graph } from '../../../core/graph/graph.ts';
import { withCorpora } from '../../support/corpora.ts';
import { corpus, readPath } from '../../support/data.ts';
import { linesFor, typed } from '../../support/graph/typing.ts';

const arcsOf = ({ nodes, edges, tops }: Graph) => [
  edges.map(({ source, label, target }) => [nodes[source].anchors![0], label, nodes[target].anchors![0]]),
  tops.map((top) => nodes[top].anchors![0]),
];

withCorpora('gold Little Prince graphs, typed from nothing', () => {
  test.each([
    ['amr', 'amr'],
    ['dm', 'sdg'],
  ] as const)('100 in %s', (framework, kind) => {
    const path = kind === 'amr' ? 'amr/amr-bank-struct-v3.0.txt' : 'sdp-mrp/score/lpps.mrp';
    const { entries } = readPath(corpus(path), { framework });
    const step = Math.floor(entries.length / 100);
    const golds = Array.from({ length: 100 }, (_, at) => graphsOf(entries[at * step], kind)[0].graph);
    const total = { keys: 0, lines: 0, nodes: 0 };
    for (const gold of golds) {
      const lines = linesFor(gold);
      const built = typed(blankGraph(framework, gold), lines);
      // An SDG's lemmas and tags are not typed.
      if (kind === 'sdg') expect(arcsOf(built)).toEqual(arcsOf(gold));
      else expect(graphKey(built), gold.text).toBe(graphKey(gold));
      expect(lines.length).toBeLessThanOrEqual(gold.edges.length + gold.tops.length);
      total.keys += lines.join('\n').length + 1;
      total.lines += lines.length;
      total.nodes += gold.nodes.filter(({ constant }) => !constant).length;
    }
    const each = (count: number) => (count / total.nodes).toFixed(2);
    console.info(
      `${framework}: ${total.nodes} nodes, ${each(total.keys)} keys and ${each(total.lines)} lines a node, with no completion`,
    );
  });
});
