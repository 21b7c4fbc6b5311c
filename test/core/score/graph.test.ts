import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { Entry } from '../../../core/formats/format.ts';
import { graphsOf } from '../../../core/formats/graph/graphs.ts';
import { readText } from '../../../core/formats/in-memory.ts';
import type { Graph } from '../../../core/graph/graph.ts';
import { scoreEntries } from '../../../core/score/scores.ts';
import { smatch } from '../../../core/score/smatch.ts';
import { arbitraryAmr, shuffled } from '../../support/graph/arbitrary.ts';
import { amr, sdg } from '../../support/graph/notation.ts';
import { withCorpora } from '../../support/corpora.ts';
import { corpus, fixture, readPath } from '../../support/data.ts';
import { sentence } from '../../support/notation.ts';

const counts = (gold: Graph, predicted: Graph) => ({ ...smatch(gold, predicted), mapping: undefined });
const json = (gold: Entry[], predicted: Entry[]) => scoreEntries(gold, predicted, { resamples: 0, seed: 1 }).json;

/** The most triples that any mapping matches, for graphs without constants, inverse roles or repeats. */
function bruteForce(gold: Graph, predicted: Graph) {
  const triples = ({ nodes, edges, tops }: Graph, to: (node: number) => number) => [
    ...new Set([
      `top ${to(tops[0])}`,
      ...nodes.map(({ label }, at) => `${to(at)} ${label}`),
      ...edges.map(({ source, label, target }) => `${to(source)} ${label} ${to(target)}`),
    ]),
  ];
  const wanted = new Set(triples(gold, (node) => node));
  const best = (mapping: number[]): number =>
    mapping.length === predicted.nodes.length
      ? triples(predicted, (node) => mapping[node]).filter((triple) => wanted.has(triple)).length
      : Math.max(
          ...[-1 - mapping.length, ...gold.nodes.keys()]
            .filter((node) => !mapping.includes(node))
            .map((node) => best([...mapping, node])),
        );
  return best([]);
}

describe('Smatch', () => {
  it('counts a case worked out by hand', () => {
    // Gold: top, 3 concepts, 3 edges. Predicted: top, 2 concepts, 1 edge, 1 constant. Shared: top, want, boy, ARG0.
    const gold = amr('(w / want-01 :ARG0 (b / boy) :ARG1 (g / go-02 :ARG0 b))');
    expect(counts(gold, amr('(x / want-01 :polarity - :ARG0 (y / boy))'))).toEqual({
      gold: 7,
      predicted: 5,
      correct: 4,
    });
  });

  it('takes case, quotes, inverse roles and :mod as the reference does', () => {
    const gold = amr('(a / cat :mod (b / big) :ARG0-of (s / sit-01) :value "X" :consist-of (f / fur))');
    const predicted = amr('(a / Cat :domain-of (b / big) :arg0-of (s / sit-01) :value x :consist-of (f / fur) :mod 1)');
    expect(counts(gold, predicted)).toEqual({ gold: 9, predicted: 9, correct: 9 });
  });

  it('matches a relation between concepts that both differ', () => {
    const gold = amr('(a / and :op1 (s / sing-01 :time (n / now)))');
    expect(counts(gold, amr('(a / and :op2 (g / go-02 :time (t / today)))')).correct).toBe(3);
  });

  it('counts a repeated triple once', () => {
    const { entries } = readPath(fixture('cases/repeated-triple.amr'));
    expect(json(entries, entries).smatch).toEqual({ p: 100, r: 100, f1: 100 });
  });

  it('matches a graph fully with itself, in whatever order it is written', () => {
    fc.assert(
      fc.property(arbitraryAmr(12), fc.integer(), (graph, seed) => {
        const { gold, predicted, correct } = smatch(graph, shuffled(graph, seed));
        expect([predicted, correct]).toEqual([gold, gold]);
      }),
    );
  });

  it('is repeatable, never above the optimum, and nearly always at it', () => {
    const pairs = fc.sample(fc.tuple(arbitraryAmr(5), arbitraryAmr(5)), 200);
    const gaps = pairs.map(([gold, predicted]) => bruteForce(gold, predicted) - smatch(gold, predicted).correct);
    expect(Math.min(...gaps)).toBe(0);
    expect(gaps.filter((gap) => gap > 0).length).toBeLessThan(3);
    expect(pairs.map((pair) => smatch(...pair))).toEqual(pairs.map((pair) => smatch(...pair)));
  });

  it('pairs graphs without ids or sentences by their order', () => {
    const gold = readText('# ::id a\n# ::snt Rain.\n(r / rain-01)\n\n# ::id b\n# ::snt Snow.\n(s / snow-01)', {
      path: 'gold.amr',
    });
    const predicted = readText('(x / rain-01)\n(y / hail-01)', { path: 'out.amr' });
    expect(json(gold.entries, predicted.entries)).toMatchObject({ items: 2, smatch: { f1: 75 } });
  });
});

describe('with clause trees', () => {
  const { item, tree } = sentence('if birds sing | we stay', '2[Condition 1]');
  const entry = (trees): Entry => ({ item, analyses: [], trees });

  it('AMR is scored between clauses and by their number', () => {
    const graph = (role: string) =>
      amr(`(s / stay-01 :ARG1 (w / we) :${role} (g / sing-01 :ARG0 (b / bird) :ARG2 w))`, item.text);
    expect(json([entry({ clauses: tree, amr: graph('condition') })], [entry({ amr: graph('time') })])).toMatchObject({
      smatch: { f1: 88.89 },
      interClause: { smatch: { p: 50, r: 50 } },
      smatchByClauses: { 2: { f1: 88.89 } },
    });
  });

  it('SDG counts tops, and labels only where asked', () => {
    const gold = sdg(item.text, 'if ARG2 sing; if ARG1 stay; sing ARG1 birds; stay ARG1 we', 'if');
    const predicted = sdg(item.text, 'if ARG2 sing; if ARG2 stay; birds ARG1 sing', 'if');
    expect(json([entry({ clauses: tree, sdg: gold })], [entry({ sdg: predicted })])).toMatchObject({
      labelled: { p: 50, r: 40 },
      unlabelled: { p: 75, r: 60 },
      interClause: { labelled: { f1: 0 }, unlabelled: { f1: 100 } },
    });
  });
});

withCorpora('scores of the public graphs', () => {
  it('every Bio graph matches itself fully after shuffling', () => {
    const graphs = readPath(corpus('amr/amr-release-test-bio.txt')).entries.map((own) => graphsOf(own, 'amr')[0].graph);
    const scores = graphs.map((graph, at) => smatch(graph, shuffled(graph, at)));
    expect(scores.filter(({ gold, correct }) => gold !== correct)).toEqual([]);
  });

  it.each(['dm', 'psd'])('%s is the same in SDP and in MRP', (framework) => {
    const [sdp, mrp] = ['sdp', 'mrp'].map(
      (format) => readPath(corpus(`sdp-mrp/sample/${framework}/wsj.${format}`)).entries,
    );
    expect(json(sdp, mrp)).toMatchObject({ items: 89, labelled: { f1: 100 } });
  });
});
