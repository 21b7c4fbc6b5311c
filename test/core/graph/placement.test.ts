import { expect, it } from 'vitest';
import type { Graph } from '../../../core/graph/graph.ts';
import { type Clauses, moveNode, placeGraph } from '../../../core/graph/placement.ts';
import { withCorpora } from '../../support/corpora.ts';
import { sentence } from '../../support/notation.ts';
import { alignerAccuracy, bio, leamr, littlePrinceSdg } from '../../support/graph/corpora.ts';
import { amr, sdg } from '../../support/graph/notation.ts';

/** `a:1 b:2`, with `*` for a connective between clauses. */
function placed(graph: Graph, clauses: Clauses) {
  const { clauses: owners, joins } = placeGraph(graph, clauses)!;
  return graph.nodes.map(({ id, label }, node) => `${id || label}:${joins[node] ? '*' : owners[node] + 1}`).join(' ');
}

it.each([
  [
    'inflected and irregular forms',
    'mice ran | while babies slept',
    '(r / run-02 :ARG0 (m / mouse) :time (s / sleep-01 :ARG0 (b / baby)))',
    'r:1 m:1 s:2 b:2',
  ],
  [
    'a word that recurs',
    'a dog barked | and a dog ran',
    '(a / and :op1 (r / run-02 :ARG0 (d / dog)) :op2 (b / bark-01 :ARG0 (d2 / dog)))',
    'a:* r:2 d:2 b:1 d2:1',
  ],
  [
    'a name',
    'we know | that New @-@ Town won',
    '(k / know-01 :ARG1 (w / win-01 :ARG0 (t / team :name (n / name :op1 "New-Town"))))',
    'k:1 w:2 t:2 n:2 "New-Town":2',
  ],
  ['numbers', 'we saw | twelve leave', '(s / see-01 :ARG1 (p / person :quant 12))', 's:1 p:2 12:2'],
  [
    'negation',
    "we do n't think | it is unfair",
    '(t / think-01 :polarity - :ARG1 (f / fair-01 :polarity -))',
    't:1 -:1 f:2 -:2',
  ],
  [
    'an abstract node',
    'we met | the farmer left',
    '(m / meet-03 :time (p / person :ARG0-of (f / farm-01)))',
    'm:1 p:2 f:2',
  ],
  [
    'a repeated pronoun',
    'if I win | I sing',
    '(s / sing-01 :ARG0 (i / i) :condition (w / win-01 :ARG0 i))',
    's:2 i:1 w:1',
  ],
  ['given alignments', 'a dog barked | and a dog ran', '(b / bark-01~e.2 :ARG0 (d / dog~e.5))', 'b:1 d:2'],
  ['Chinese', '如果 下雨 | 我们 留下', '(x1 / 留下-01 :arg0 (x2 / 我们) :condition (x3 / 下雨-01))', 'x1:2 x2:2 x3:1'],
])('places %s', (_, text, graph, wanted) => {
  const clauses = sentence(text);
  expect(placed(amr(graph, clauses.item.text), clauses)).toBe(wanted);
});

it('places an SDG that is tokenised otherwise, and none of another text', () => {
  const graph = sdg("we can't well-wish", '', 'we');
  expect(placed(graph, sentence("we ca n't | well @-@ wish"))).toBe('1:1 2:1 3:2');
  expect(placeGraph(graph, sentence('something quite | different'))).toBeUndefined();
});

it('keeps a moved node with its words when the clauses are renumbered, until it is let go', () => {
  const clauses = sentence('they say we stay | if it rains');
  const graph = amr('(s / stay-01 :polarity - :condition (r / rain-01))', clauses.item.text);
  const moved = moveNode(graph, placeGraph(graph, clauses)!, 0, 1)!;
  expect(placed(moved, clauses)).toBe('s:2 -:2 r:2');
  expect(placed(moved, sentence('they say | we stay | if it rains'))).toBe('s:3 -:3 r:3');
  expect(placed(moveNode(moved, placeGraph(moved, clauses)!, 0, undefined)!, clauses)).toBe('s:1 -:1 r:2');
});

withCorpora('placement in the public graphs', () => {
  it.each([
    ['LEAMR', leamr, 200],
    ['ISI', () => bio('alignment'), 6000],
  ])('%s: nine in ten aligned nodes get the right clause', (_, load, least) => {
    const { nodes, percent } = alignerAccuracy(load());
    expect(nodes).toBeGreaterThan(least);
    expect(percent).toBeGreaterThanOrEqual(90);
  });

  it('joins MRP graphs to clause trees by their text', () => {
    expect(littlePrinceSdg('dm').filter(({ graph, ...clauses }) => placeGraph(graph, clauses)).length).toBeGreaterThan(
      95,
    );
  });
});
