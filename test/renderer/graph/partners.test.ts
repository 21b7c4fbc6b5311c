import { expect, it } from 'vitest';
import { placeGraph } from '../../../core/graph/placement.ts';
import { findingsOf } from '../../../core/graph/repair/repair.ts';
import { partnersOf } from '../../../renderer/graph/partners.ts';
import { amr, sdg } from '../../support/graph/notation.ts';
import { sentence } from '../../support/notation.ts';

const clauses = sentence("birds ca n't sing | but leaves fall", 'But(1, 2)');
const shown = (graph) => ({ graph, placement: placeGraph(graph, clauses)!, findings: findingsOf(graph, clauses) });
const graphs = {
  amr: shown(
    amr(
      '(c / contrast-01 :ARG1 (s / sing-01 :ARG0 (b / bird)) :ARG2 (f / fall-01 :ARG1 (l / leaf)))',
      clauses.item.text,
    ),
  ),
  // One token fewer than the clause tree has.
  sdg: shown(sdg("birds can't sing but leaves fall", 'sing ARG1 birds; sing _but_c fall; fall ARG1 leaves', 'sing')),
};
const lit = (pane, key) => {
  const all = partnersOf({ pane, key }, clauses.tree, graphs);
  const drawn = (own: string, one: string) => !one.startsWith(own === 'amr' ? 'token' : 'vertex');
  return Object.fromEntries(
    Object.entries(all).map(([own, keys]) => [
      own,
      [...keys]
        .filter((one) => drawn(own, one))
        .sort()
        .join(' '),
    ]),
  );
};

it('a clause lights its words, nodes and edges, from any pane', () => {
  expect(lit('tree', 'node:1')).toEqual({
    tree: 'node:1',
    text: 'token:4 token:5 token:6',
    amr: 'clause:1 edge:3 vertex:3 vertex:4',
    sdg: 'clause:1 edge:2 token:3 token:4 token:5',
  });
  expect(lit('amr', 'clause:1')).toEqual(lit('tree', 'node:1'));
});

it.each([
  ['text', 'token:5'],
  ['amr', 'vertex:4'],
  ['sdg', 'token:4'],
])('a word and its node light each other, across tokenisations, from %s', (pane, key) => {
  expect(lit(pane, key)).toEqual({
    tree: 'node:1',
    text: 'token:5',
    amr: 'clause:1 vertex:4',
    sdg: 'clause:1 token:4',
  });
});

it.each([
  ['tree', 'node:2'],
  ['amr', 'edge:2'],
  ['sdg', 'edge:1'],
])('a relation and what expresses it light each other, from %s', (pane, key) => {
  expect(lit(pane, key)).toMatchObject({
    tree: 'node:2',
    amr: 'edge:0 edge:2 vertex:0 vertex:1 vertex:3',
    sdg: 'edge:1 token:2 token:5',
  });
});
