import { headClause } from '../../hca/tree.ts';
import { type Graph, isBilexical } from '../graph.ts';
import { type Clauses, placeGraph, type Placement } from '../placement.ts';
import { amrChecker } from './amr.ts';
import { claimOf, type Finding, tiesOf } from './finding.ts';
import { sdgChecker } from './sdg.ts';

/** How the graph shows each relation of the tree. A repair that somebody has declined is not proposed again. */
export function findingsOf(graph: Graph, clauses: Clauses, placement?: Placement): Finding[] {
  const ties = tiesOf(clauses.tree);
  const checker = graph.framework === 'amr' ? amrChecker : isBilexical(graph) ? sdgChecker : undefined;
  const placed = checker && ties.length > 0 && (placement ?? placeGraph(graph, clauses));
  if (!placed) return [];
  const check = checker({ ...clauses, graph, placement: placed });
  return ties.map((tie) => {
    const { node, relation, coordinates, parts } = tie;
    const key = `${relation}:C${headClause(clauses.tree, parts[1]) + 1}`;
    const { proposal, ...verdict } = check(tie);
    const open = !graph.declined?.includes(key);
    return {
      ...verdict,
      node,
      relation,
      coordinates,
      key,
      claim: claimOf(clauses.tree, tie),
      proposal: open ? proposal : undefined,
    };
  });
}

export function decline(graph: Graph, { key }: Finding): Graph {
  return { ...graph, declined: [...(graph.declined ?? []), key] };
}

/** Applies the safe repairs, or all, one after another; each relation is repaired once at most. */
export function repairGraph(graph: Graph, clauses: Clauses, all = false): { graph: Graph; applied: Finding[] } {
  const applied: Finding[] = [];
  for (let current = graph; ;) {
    const next = findingsOf(current, clauses).find(
      ({ key, proposal }) => proposal && (all || proposal.safe) && applied.every((done) => done.key !== key),
    );
    if (!next) return { graph: current, applied };
    applied.push(next);
    current = next.proposal!.graph;
  }
}
