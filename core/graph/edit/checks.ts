/** What may be wrong with a graph. Published gold has cycles and unlisted roles, so only some problems block. */
import { groupBy } from '../../group.ts';
import { isUnfilled } from '../from-tree.ts';
import { type Graph, isBilexical, kindOf, type Triple, tripleOf } from '../graph.ts';
import { rootsOf } from './draft.ts';
import { labelsOf } from './labels.ts';
import { nameOf } from './nodes.ts';
import type { Vocabulary } from './vocabulary.ts';

export interface Problem {
  readonly kind: 'empty' | 'disconnected' | 'unfilled' | 'repeated' | 'frame' | 'cycle' | 'label' | 'top';
  readonly message: string;
  /** The figure to select: `vertex:N` or `edge:N`. */
  readonly key?: string;
}

/** Such a graph is unfinished, and cannot be accepted. */
export const blocks = ({ kind }: Problem): boolean => ['empty', 'disconnected', 'unfilled'].includes(kind);

/** Each edge that closes a cycle, with the cycle's nodes. */
function cyclesOf(graph: Graph, triples: readonly Triple[]): { edge: number; nodes: number[] }[] {
  const leaving = groupBy(triples.keys(), (at) => triples[at].from);
  const cycles: { edge: number; nodes: number[] }[] = [];
  const seen = new Set<number>();
  const path: number[] = [];
  const visit = (node: number): void => {
    seen.add(node);
    path.push(node);
    for (const edge of leaving.get(node) ?? []) {
      const { to } = triples[edge];
      if (!seen.has(to)) visit(to);
      else if (path.includes(to)) cycles.push({ edge, nodes: [...path.slice(path.indexOf(to)), to] });
    }
    path.pop();
  };
  for (const node of [...graph.tops, ...graph.nodes.keys()]) if (!seen.has(node)) visit(node);
  return cycles;
}

export function problemsOf(graph: Graph, vocabulary?: Vocabulary): Problem[] {
  if (graph.nodes.length === 0) return [{ kind: 'empty', message: 'The graph is empty' }];
  const amr = kindOf(graph) === 'amr';
  const name = (node: number): string =>
    isBilexical(graph) ? `“${graph.nodes[node].label}”` : nameOf(graph.nodes[node]);
  const triples = graph.edges.map((edge) => tripleOf(graph, edge));
  const problems: Problem[] = [];
  const add = (kind: Problem['kind'], message: string, key?: string): unknown => problems.push({ kind, message, key });
  for (const root of amr ? rootsOf(graph).slice(1) : []) {
    add('disconnected', `${name(root)} is not connected to the top`, `vertex:${root}`);
  }
  for (const [at, node] of graph.nodes.entries()) {
    if (amr && isUnfilled(node)) add('unfilled', `${node.id} has no concept yet`, `vertex:${at}`);
  }
  if (graph.tops.length === 0) add('top', 'The graph has no top');
  const known = new Set(labelsOf(graph));
  const filled = new Set<string>();
  triples.forEach(({ from, role }, at) => {
    const key = `edge:${at}`;
    const frame = amr ? vocabulary?.frames.get(graph.nodes[from].label) : undefined;
    const written = isBilexical(graph) ? role : `:${role}`;
    if (/^(?:ARG|op|snt)\d+$/.test(role) && filled.has(`${from} ${role}`)) {
      add('repeated', `${name(from)} has ${written} twice`, key);
    }
    filled.add(`${from} ${role}`);
    if (frame && /^ARG\d+$/.test(role) && !(role in frame.roles)) {
      const roles = Object.keys(frame.roles).map((own) => `:${own}`);
      add('frame', `${frame.concept} has no ${written}; its frame has ${roles.join(', ') || 'no roles'}`, key);
    }
    const listed = known.has(role.split(':')[0]) || /^(?:(?:ARG|op|snt)\d+|prep-.+|_\w+_c)$/.test(role);
    if (vocabulary && known.size > 0 && !listed && !vocabulary.roles.has(graph.edges[at].label)) {
      add('label', `${written} is new to ${graph.framework.toUpperCase()} in this project`, key);
    }
  });
  // Enhanced UD makes a cycle of every relative clause.
  for (const { edge, nodes } of graph.framework === 'ud' ? [] : cyclesOf(graph, triples)) {
    const names = nodes.map((node) => (isBilexical(graph) ? name(node) : graph.nodes[node].id));
    add('cycle', `A cycle: ${names.join(' → ')}`, `edge:${edge}`);
  }
  return problems;
}
