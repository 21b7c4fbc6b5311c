import { type Graph, isBilexical, kindOf } from '../graph.ts';
import { type Clauses, placeGraph, type Placement } from '../placement.ts';
import { noEdge, type Ruling } from './agreement.ts';
import { amrChecker } from './amr.ts';
import { declinedTies, keyOf } from './declined.ts';
import { claimOf, type Finding, tiesOf } from './finding.ts';
import { sdgChecker } from './sdg.ts';

/** How the graph shows each relation of the tree. A repair that somebody has declined is not proposed again. */
export function findingsOf(
  graph: Graph,
  clauses: Clauses,
  placement?: Placement,
  rulings?: readonly Ruling[],
): Finding[] {
  const { framework } = graph;
  const ties = tiesOf(clauses.tree, framework, rulings);
  const checker = kindOf(graph) === 'amr' ? amrChecker : sdgChecker;
  // The other frameworks, such as EDS and UCCA, are checked for an edge between the clauses, and never repaired.
  const repairable = checker === amrChecker || isBilexical(graph);
  const placed = ties.length > 0 && (placement ?? placeGraph(graph, clauses));
  if (!placed) return [];
  const setting = { ...clauses, graph, placement: placed };
  const check = checker(setting);
  const declined = declinedTies(setting, ties);
  return ties.map((tie) => {
    const { node, relation, coordinates } = tie;
    const { proposal, ...verdict } = check(tie);
    const agrees = verdict.agrees || (verdict.edge === noEdge && tie.ruled.get(noEdge) === true);
    const offered = proposal && repairable && !agrees && !declined.has(tie) && tie.ruled.get(proposal.writes) !== false;
    return {
      ...verdict,
      agrees,
      framework,
      node,
      relation,
      coordinates,
      key: keyOf(setting, tie),
      claim: claimOf(clauses.tree, tie),
      proposal: offered ? proposal : undefined,
    };
  });
}

export function decline(graph: Graph, { key }: Finding): Graph {
  return { ...graph, declined: [...(graph.declined ?? []), key] };
}

/** Applies the safe repairs, or all, one after another; each relation is repaired once at most. */
export function repairGraph(
  graph: Graph,
  clauses: Clauses,
  all = false,
  rulings?: readonly Ruling[],
): { graph: Graph; applied: Finding[] } {
  const applied: Finding[] = [];
  for (let current = graph; ;) {
    const next = findingsOf(current, clauses, undefined, rulings).find(
      ({ key, proposal }) => proposal && (all || proposal.safe) && applied.every((done) => done.key !== key),
    );
    if (!next) return { graph: current, applied };
    applied.push(next);
    current = next.proposal!.graph;
  }
}
