/**
 * The repairs that a person has rejected. A rejection names the relation and some words of its later part,
 * since clauses are renumbered whenever one is split or merged.
 *
 *     If it rains , | we stay        Condition:0-4    tokens 0 to 3 of the graph's text
 *
 * A clause's number, as in `Condition:C1`, is read too.
 */
import { type ClauseTree, headClause } from '../../hca/tree.ts';
import type { Setting, Tie } from './finding.ts';

const laterClauses = (tree: ClauseTree, { parts }: Tie): number[] =>
  parts.slice(1).map((part) => headClause(tree, part));

export function keyOf({ tree, placement: { owners } }: Setting, tie: Tie): string {
  const [clause] = laterClauses(tree, tie);
  const start = owners.indexOf(clause);
  // The graph's text may have no token that begins in the clause.
  if (start < 0) return `${tie.relation}:C${clause + 1}`;
  let end = start;
  while (owners[end] === clause) end++;
  return `${tie.relation}:${start}-${end}`;
}

/** Of the ties with the key's relation, the one that has most of its words. */
function tieNamed(key: string, { tree, placement }: Setting, ties: readonly Tie[]): Tie | undefined {
  const [, relation, number, start, end] = /^(\w+):(?:C(\d+)|(\d+)-(\d+))$/.exec(key) ?? [];
  const alike = ties.filter((tie) => tie.relation === relation);
  if (number) {
    // A number may have shifted since, which leaves no doubt if the sentence has the relation once.
    return alike.length === 1 ? alike[0] : alike.find((tie) => laterClauses(tree, tie)[0] === +number - 1);
  }
  const owners = placement.owners.slice(+start, +end);
  const shares = alike.map((tie) => {
    const clauses = laterClauses(tree, tie);
    return owners.filter((owner) => clauses.includes(owner)).length;
  });
  const most = Math.max(0, ...shares);
  return most > 0 ? alike[shares.indexOf(most)] : undefined;
}

export function declinedTies(setting: Setting, ties: readonly Tie[]): Set<Tie> {
  return new Set(setting.graph.declined?.flatMap((key) => tieNamed(key, setting, ties) ?? []));
}
