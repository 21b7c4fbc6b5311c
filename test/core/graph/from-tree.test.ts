import fc from 'fast-check';
import { expect, test } from 'vitest';
import { printGraph } from '../../../core/formats/graph/penman/print.ts';
import { graphFromTree, isUnfilled } from '../../../core/graph/from-tree.ts';
import { nest } from '../../../core/graph/nest.ts';
import { placeGraph } from '../../../core/graph/placement.ts';
import { tiesOf } from '../../../core/graph/repair/finding.ts';
import { findingsOf } from '../../../core/graph/repair/repair.ts';
import { faultOfGraph } from '../../../core/graph/task.ts';
import { clausesOf, rootsOf } from '../../../core/hca/tree.ts';
import { sentence } from '../../support/notation.ts';
import { anySentence } from '../../support/random-trees.ts';

test.each([
  ['amr', 'But(2[Condition 1], 3)', '(c / contrast-01 :ARG1 (u2 :condition (u)) :ARG2 (u3))'],
  ['umr', 'But(2[Time 1], 3)', '(b / but-91 :ARG1 (u2 :temporal (u)) :ARG2 (u3))'],
  ['amr', 'And(1, 2, 3)', '(a / and :op1 (u) :op2 (u2) :op3 (u3))'],
  ['amr', '2[Reason 1, Relative 3]', '(u2 :ARG1-of (c / cause-01 :ARG0 (u)) :ARG1-of (u3))'],
  ['amr', 'And(1, 2)[Objective 3]', '(a / and :op1 (u :ARG1 (u3)) :op2 (u2))'],
  ['amr', '2[Subjective 1, Objective 3]', '(u2 :ARG0 (u) :ARG1 (u3))'],
])('an %s starts from %s', (framework, structure, expected) => {
  const graph = graphFromTree(sentence('it rains | we stay | they go', structure), framework);
  expect(printGraph(graph).replace(/\s+/g, ' ').replaceAll(' / unfilled', '')).toBe(expected);
});

test.each(['amr', 'umr'])('a started %s has a node in each clause, and agrees with its tree', (framework) => {
  const property = fc.property(anySentence, (clauses) => {
    const graph = graphFromTree(clauses, framework);
    expect(faultOfGraph(graph)).toBeUndefined();
    expect(!!nest(graph)).toBe(rootsOf(clauses.tree).length === 1);
    const homes = placeGraph(graph, clauses)!.clauses.filter((_, node) => isUnfilled(graph.nodes[node]));
    expect(homes).toEqual([...clausesOf(clauses.tree).keys()]);
    const findings = findingsOf(graph, clauses);
    expect(findings).toHaveLength(tiesOf(clauses.tree).length);
    expect(findings.filter(({ agrees, proposal }) => !agrees || proposal)).toEqual([]);
  });
  fc.assert(property, { numRuns: 300 });
});
