/** The ways in which an AMR joins nodes of different clauses, each named by a spelling of `rules.ts`. */
import { invertRole, tripleOf } from '../graph.ts';
import { isArgument } from '../placement.ts';
import type { Setting } from './finding.ts';

export interface Link {
  readonly head: number;
  readonly dependent: number;
  readonly spelling: string;
  /** One edge; or a connective's edges to the head and to the dependent. */
  readonly edges: readonly number[];
  readonly connective?: number;
}

export interface Argument {
  readonly node: number;
  readonly role: string;
  readonly edge: number;
}

export interface Links {
  /** Each link both ways round. */
  readonly all: readonly Link[];
  /** For each node, its arguments if it is a connective that joins clauses. */
  readonly argumentsOf: readonly (readonly Argument[])[];
  /** A node's clause; for a connective, those of its arguments. */
  clausesAt(node: number): readonly number[];
}

const mostArguments = 40;

export function linksOf({ graph, placement: { clauses, joins } }: Setting): Links {
  const all: Link[] = [];
  const argumentsOf = graph.nodes.map((): Argument[] => []);
  graph.edges.forEach((written, edge) => {
    const { from, role, to } = tripleOf(graph, written);
    if (graph.nodes[to].constant) return;
    if (joins[from] && isArgument(role)) argumentsOf[from].push({ node: to, role, edge });
    else if (clauses[from] !== clauses[to] || joins[from] || joins[to]) {
      all.push({ head: from, dependent: to, spelling: `:${role}`, edges: [edge] });
      all.push({ head: to, dependent: from, spelling: `:${invertRole(role)}`, edges: [edge] });
    }
  });
  argumentsOf.forEach((own, connective) => {
    const some = own.slice(0, mostArguments);
    for (const [a, b] of some.flatMap((a) => some.flatMap((b) => (a === b ? [] : [[a, b]])))) {
      const spelling = `${graph.nodes[connective].label} ${a.role} ${b.role}`;
      all.push({ head: a.node, dependent: b.node, spelling, edges: [a.edge, b.edge], connective });
    }
  });
  const clausesAt = (start: number): number[] => {
    const reached = new Set([start]);
    for (const node of reached) for (const argument of argumentsOf[node]) reached.add(argument.node);
    return [...reached].filter((node) => argumentsOf[node].length === 0).map((node) => clauses[node]);
  };
  const known = graph.nodes.map((_, node) => clausesAt(node));
  return { all, argumentsOf, clausesAt: (node) => known[node] };
}
