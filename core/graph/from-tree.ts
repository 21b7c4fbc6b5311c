/**
 * The start of a graph: the table of `repair/rules.ts` read forwards, with a node for each clause to fill in.
 *
 *     If it rains , | we stay | but they go
 *
 *     (c / contrast-01 :ARG1 (u2 / unfilled :condition (u / unfilled)) :ARG2 (u3 / unfilled))
 */
import { clausesOf, headClause, isClause, membersOf, rootsOf } from '../hca/tree.ts';
import { type Edge, type Graph, type GraphNode, invertRole } from './graph.ts';
import { freshVariable } from './nest.ts';
import type { Clauses } from './placement.ts';
import { rulesFor } from './repair/rules.ts';

const unfilled = 'unfilled';

/** Whether a node still stands for a whole clause. */
export const isUnfilled = ({ label, constant }: GraphNode): boolean => label === unfilled && !constant;

/** Clauses that the tree has not attached stay apart, and a bare Adverbial is a `:mod`. */
export function graphFromTree({ item, tree }: Clauses, framework = 'amr'): Graph {
  const rules = rulesFor(framework);
  const nodes: GraphNode[] = [];
  const edges: Edge[] = [];
  const variables = new Set<string>();
  // A connective's own arguments are its members, so a subject or object that they share goes to the first.
  const holders = tree.nodes.map(({ link }) => {
    if (!link || link.relation === 'member') return undefined;
    return link.relation === 'Subjective' || link.relation === 'Objective'
      ? headClause(tree, link.parent)
      : link.parent;
  });

  function add(label: string, home?: number): number {
    const id = freshVariable(label, variables);
    variables.add(id);
    return nodes.push({ id, label, ...(home !== undefined && { home }) }) - 1;
  }

  function join(source: number, label: string, target: number): void {
    edges.push({ source, target, label });
  }

  /** A connective with two roles joins further members pair by pair. */
  function coordinate(spelling: string, members: readonly number[]): number {
    const [concept, first, second] = spelling.split(' ');
    const numbered = /^(?:op|snt)/.exec(first)?.[0];
    const connective = add(concept);
    if (numbered) members.forEach((member, at) => join(connective, `${numbered}${at + 1}`, build(member)));
    else {
      join(connective, first, members.length > 2 ? coordinate(spelling, members.slice(0, -1)) : build(members[0]));
      if (members.length > 1) join(connective, second, build(members.at(-1)!));
    }
    return connective;
  }

  /** A subject is `:ARG0` beside an object, and each further argument takes the next number. */
  function spellingsOf(subordinates: readonly number[]): string[] {
    const relations = subordinates.map((node) => tree.nodes[node].link!.relation);
    let argument = relations.includes('Subjective') && relations.includes('Objective') ? 0 : 1;
    const numbers = new Map<number, number>();
    for (const wanted of ['Subjective', 'Objective']) {
      for (const [at, relation] of relations.entries()) if (relation === wanted) numbers.set(at, argument++);
    }
    return relations.map((relation, at) => {
      if (numbers.has(at)) return `:ARG${numbers.get(at)}`;
      // An inverse role would make the noun an argument of the connective.
      if (relation === 'Relative' && !isClause(tree.nodes[subordinates[at]])) return ':mod';
      return relation === 'Adverbial' || relation === 'member' ? ':mod' : rules[relation].amr;
    });
  }

  function build(part: number): number {
    const found = tree.nodes[part];
    const head = isClause(found) ? part : coordinate(rules[found.coordination].amr, membersOf(tree, part));
    const subordinates = [...tree.nodes.keys()].filter((node) => holders[node] === part);
    spellingsOf(subordinates).forEach((spelling, at) => {
      const [name, toMatrix, toSubordinate] = spelling.split(' ');
      if (!toMatrix) return join(head, name.slice(1), build(subordinates[at]));
      const connective = add(name);
      join(head, invertRole(toMatrix), connective);
      join(connective, toSubordinate, build(subordinates[at]));
    });
    return head;
  }

  // A clause's node has the clause's index. Its middle token is the likeliest to stay in it when boundaries move.
  for (const { ranges } of clausesOf(tree)) {
    const [start, end] = ranges.reduce((a, b) => (b[1] - b[0] > a[1] - a[0] ? b : a));
    add(unfilled, (start + end) >> 1);
  }
  const [top] = rootsOf(tree).map(build);
  return { framework, text: item.text, tokens: item.tokens, nodes, edges, tops: [top] };
}
