import { type Graph, isBilexical } from '../graph.ts';
import { type Clauses, placeGraph, type Placement } from '../placement.ts';
import { amrChecker } from './amr.ts';
import { declinedTies, keyOf } from './declined.ts';
import { claimOf, type Finding, tiesOf } from './finding.ts';
import { sdgChecker } from './sdg.ts';

/** How the graph shows each relation of the tree. A repair that somebody has declined is not proposed again. */
export function findingsOf(graph: Graph, clauses: Clauses, placement?: Placement): Finding[] {
  const ties = tiesOf(clauses.tree);
  const checker = graph.framework === 'amr' ? amrChecker : isBilexical(graph) ? sdgChecker : undefined;
  const placed = checker && ties.length > 0 && (placement ?? placeGraph(graph, clauses));
  if (!placed) return [];
  const setting = { ...clauses, graph, placement: placed };
  const check = checker(setting);
  const declined = declinedTies(setting, ties);
  return ties.map((tie) => {
    const { node, relation, coordinates } = tie;
    const { proposal, ...verdict } = check(tie);
    return {
      ...verdict,
      node,
      relation,
      coordinates,
      key: keyOf(setting, tie),
      claim: claimOf(clauses.tree, tie),
      proposal: declined.has(tie) ? undefined : proposal,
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
