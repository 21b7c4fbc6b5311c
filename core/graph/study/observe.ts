import { alignTokens } from '../../text/align.ts';
import { wordsOf } from '../../text/item.ts';
import type { Graph } from '../graph.ts';
import type { Clauses } from '../placement.ts';
import type { Ruling } from '../repair/agreement.ts';
import { findingsOf } from '../repair/repair.ts';
import type { Observed } from './matrix.ts';

/** Undefined if the graph is of another text than the tree. It keeps nothing of the graph, so a corpus need not fit in memory. */
export function observe(graph: Graph, clauses: Clauses, rulings?: readonly Ruling[]): Observed | undefined {
  const findings = findingsOf(graph, clauses, undefined, rulings);
  if (findings.length === 0 && !alignTokens(wordsOf(graph), wordsOf(clauses.item)).ok) return undefined;
  return {
    item: clauses.item.id,
    findings: findings.map(({ relation, edge, agrees }) => ({ relation, edge, agrees })),
  };
}
