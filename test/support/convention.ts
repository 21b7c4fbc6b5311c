/** A team that annotates otherwise than the shipped model does. */
import { merge } from '../../core/hca/segment-edits.ts';
import { type ClauseTree, clauseOfTokens, headClause, isClause, makeTree, membersOf } from '../../core/hca/tree.ts';

const renamed = { Condition: 'Concession', Objective: 'Predicative' };

function merged(tree: ClauseTree, a: number, b: number): ClauseTree {
  const edit = merge(tree, a, b);
  if (!edit.ok) throw new Error(edit.reason);
  return edit.tree;
}

function unmarked(tree: ClauseTree, clause: number): ClauseTree {
  const owners = clauseOfTokens(tree);
  const [first] = owners.flatMap((owner, at) => (owner === clause ? at : []));
  // The relative word stands at the clause's start; a later subordinator there would be another clause's.
  return { ...tree, markers: tree.markers.filter(({ range }) => owners[range[0]] !== clause || range[0] > first + 3) };
}

/** Each relative clause is part of its matrix, and has no markers. */
export function withRelativesUnsplit(tree: ClauseTree): ClauseTree {
  const at = tree.nodes.findIndex(({ link }) => link?.relation === 'Relative');
  if (at < 0) return { ...tree, markers: tree.markers.filter(({ role }) => role !== 'antecedent') };
  const pair = isClause(tree.nodes[at]) ? [tree.nodes[at].link!.parent, at] : membersOf(tree, at);
  const [kept, gone] = (pair.length > 1 ? pair : [tree.nodes[at].link!.parent, at]).map((node) =>
    headClause(tree, node),
  );
  return withRelativesUnsplit(merged(unmarked(tree, gone), kept, gone));
}

/** Conditions are Concessions, Objectives are Predicatives, and relative clauses are left unsplit. */
export function inOtherConvention(tree: ClauseTree): ClauseTree {
  const { nodes, markers } = withRelativesUnsplit(tree);
  const relabelled = nodes.map((node) =>
    node.link ? { ...node, link: { ...node.link, relation: renamed[node.link.relation] ?? node.link.relation } } : node,
  );
  return makeTree(relabelled, markers);
}

/** The relations that the convention does away with. */
export const givenUp = ['Relative', ...Object.keys(renamed)];
