/**
 * Searches a sentence's graphs by concept, role and edge.
 *
 *     concept   want   want-01            a node; without a sense, any sense
 *     role      :condition                an edge of that label, written either way round
 *     edge      want-01 :ARG0 boy         a triple, in which * is anything
 *     edge      :time   and   none        how the graph joins a clause to the one above, as in the matrix
 *
 * “no” or “!” before any of them asks for its absence.
 */
import { type Graph, invertRole, isInverse, kindOf, tripleOf, unquoted } from '../graph.ts';

export interface GraphQuery {
  readonly concept?: string;
  readonly role?: string;
  readonly edge?: string;
}

/** A graph, or the part of it in one clause. */
export interface Scope {
  readonly graph: Graph;
  has(node: number): boolean;
  /** The edge or connective by which a clause is joined to the one above. */
  readonly joinedBy: readonly string[];
}

export interface GraphTest {
  /** Whether it asks how clauses are joined, which takes a clause tree. */
  readonly aboutLinks: boolean;
  /** Given a scope in each of a sentence's graphs. Some graph must have what is asked for, and none what is not. */
  holds(scopes: readonly Scope[]): boolean;
}

const bare = (role: string): string => role.replace(/^:/, '');

function isConcept(wanted: string, label: string): boolean {
  const own = unquoted(label).toLowerCase();
  return wanted === '*' || own === wanted || own.replace(/-\d+$/, '') === wanted;
}

/** `advcl` finds `advcl:if`. */
function isRole(wanted: string, label: string): boolean {
  const own = bare(label).toLowerCase();
  return wanted === '*' || own === bare(wanted) || own.startsWith(`${bare(wanted)}:`);
}

function hasTriple({ graph, has }: Scope, [first, role, last]: readonly string[]): boolean {
  const turned = kindOf(graph) === 'amr' && isInverse(role);
  const [source, label, target] = turned ? [last, invertRole(role), first] : [first, role, last];
  return graph.edges.some((edge) => {
    const { from, role: own, to } = tripleOf(graph, edge);
    return (
      (has(from) || has(to)) &&
      isRole(label, own) &&
      isConcept(source, graph.nodes[from].label) &&
      isConcept(target, graph.nodes[to].label)
    );
  });
}

const tests: Readonly<Record<keyof GraphQuery, (scope: Scope, words: readonly string[]) => boolean>> = {
  concept: ({ graph, has }, words) =>
    graph.nodes.some(({ label }, node) => has(node) && isConcept(words.join(' '), label)),
  role: (scope, [role]) => hasTriple(scope, ['*', role, '*']),
  edge: (scope, words) =>
    words.length > 1
      ? hasTriple(scope, [...words, '*'])
      : scope.joinedBy.some((edge) => isRole(words[0], edge) || isConcept(words[0], edge)),
};

interface Term {
  readonly field: keyof GraphQuery;
  readonly words: readonly string[];
  readonly absent: boolean;
}

function termsOf(query: GraphQuery): Term[] {
  return (['concept', 'role', 'edge'] as const).flatMap((field) => {
    const [, absent, rest] = /^(no\s+|!\s*)?(.*)$/s.exec(query[field]?.trim().toLowerCase() ?? '')!;
    return rest ? { field, words: rest.split(/\s+/), absent: !!absent } : [];
  });
}

/** Why a query cannot be read, if it cannot. */
export function graphQueryFault(query: GraphQuery): string | undefined {
  const length = (field: keyof GraphQuery): number =>
    termsOf(query).find((term) => term.field === field)?.words.length ?? 0;
  if (length('role') > 1) return 'Give one role, such as :condition, or “no :condition”';
  return length('edge') > 3 ? 'Give an edge such as :time, contrast-01, none, or want-01 :ARG0 *' : undefined;
}

/** Undefined if the query says nothing about graphs. */
export function graphTest(query: GraphQuery): GraphTest | undefined {
  const terms = termsOf(query);
  if (terms.length === 0) return undefined;
  return {
    aboutLinks: terms.some(({ field, words }) => field === 'edge' && words.length === 1),
    holds: (scopes) =>
      terms.every(({ field, words, absent }) => {
        // Only AMR and UMR write a colon, so a sentence with neither says nothing about such a role.
        const colon = words.some((word) => word.startsWith(':'));
        const fitting = scopes.filter(({ graph }) => !colon || kindOf(graph) === 'amr');
        return fitting.length > 0 && fitting.some((scope) => tests[field](scope, words)) !== absent;
      }),
  };
}
