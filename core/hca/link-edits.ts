/** Edits that change how clauses are joined. */
import { refused } from '../edit.ts';
import { Draft } from './draft.ts';
import { type Edit, finished } from './edit.ts';
import { builtInOf, isCoordination, type Label, sameLabel } from './relations.ts';
import {
  type ClauseTree,
  clausesOf,
  clausesUnder,
  coordinationLabel,
  coordinationNode,
  isClause,
  labelOf,
  membersOf,
  nameOf,
  subordinateLink,
  subordinatesOf,
} from './tree.ts';

const coordinates = (label: Label): boolean => isCoordination(builtInOf(label));

/** A new coordination that stands where the first of its members stood. */
function wrap(draft: Draft, members: readonly number[], label: Label): number {
  const parent = draft.add(coordinationNode(label, draft.linkOf(members[0])));
  for (const member of members) draft.link(member, { parent, relation: 'member' });
  return parent;
}

/**
 * Makes `node` a subordinate of `target`, or coordinates the two. If the target is a coordination
 * with that label, or a member of one, the node joins it.
 */
export function attach(tree: ClauseTree, node: number, target: number, label: Label): Edit {
  const draft = new Draft(tree);
  if (node === target) return refused('A node cannot be attached to itself.');
  if (draft.isUnder(target, node))
    return refused(`${nameOf(tree, target)} hangs from ${nameOf(tree, node)}; swap or detach it first.`);
  if (!coordinates(label)) draft.link(node, subordinateLink(target, label));
  else if (sameLabel(coordinationLabel(tree.nodes[target]), label))
    draft.link(node, { parent: target, relation: 'member' });
  else if (sameLabel(labelOf(tree, target), label)) draft.link(node, draft.linkOf(target));
  else wrap(draft, [target, node], label);
  return finished(draft, node);
}

export function detach(tree: ClauseTree, node: number): Edit {
  if (!tree.nodes[node].link) return refused(`${nameOf(tree, node)} is not attached to anything.`);
  const draft = new Draft(tree);
  draft.link(node, undefined);
  return finished(draft, node);
}

/** The clause just before a node's subtree, or else the first one outside it. */
export function neighbourOf(tree: ClauseTree, node: number): number | undefined {
  const inside = clausesUnder(tree, node);
  return inside[0] > 0 ? inside[0] - 1 : [...clausesOf(tree).keys()].find((clause) => !inside.includes(clause));
}

function renamed(tree: ClauseTree, node: number, label: Label, focus: number): Edit {
  const draft = new Draft(tree);
  draft.nodes[node] = coordinationNode(label, draft.linkOf(node));
  return finished(draft, focus);
}

/** `And(a, b, c)` with `c` relabelled But is `But(And(a, b), c)`: the label belongs to the joint before the member. */
function relabelMember(tree: ClauseTree, node: number, label: Label): Edit {
  const { parent } = tree.nodes[node].link!;
  const members = membersOf(tree, parent);
  const place = members.indexOf(node);
  if (!coordinates(label)) {
    const matrix = members.at(place === 0 ? 1 : place - 1);
    return matrix === undefined
      ? refused('This coordination has one member; ungroup it first.')
      : attach(tree, node, matrix, label);
  }
  const old = labelOf(tree, node)!;
  if (members.length <= 2 || sameLabel(old, label)) return renamed(tree, parent, label, node);
  const draft = new Draft(tree);
  const cut = Math.max(1, place);
  for (const side of [members.slice(0, cut), members.slice(cut)]) if (side.length > 1) wrap(draft, side, old);
  draft.nodes[parent] = coordinationNode(label, draft.linkOf(parent));
  return finished(draft, node);
}

/** Gives a node another relation, turning coordination into subordination or back as the label requires. */
export function relabel(tree: ClauseTree, node: number, label: Label): Edit {
  const found = tree.nodes[node];
  if (!isClause(found) && coordinates(label)) return renamed(tree, node, label, node);
  if (found.link?.relation === 'member') return relabelMember(tree, node, label);
  const target = found.link?.parent ?? neighbourOf(tree, node);
  if (target !== undefined) return attach(tree, node, target, label);
  if (!isClause(found)) return relabelMember(tree, membersOf(tree, node).at(-1)!, label);
  return refused(
    tree.nodes.length === 1
      ? 'Split the sentence into clauses first.'
      : `${nameOf(tree, node)} is the top of the tree; select a clause below it.`,
  );
}

/** A subordinate and its matrix change places. Asked of a matrix with one subordinate, does the same. */
export function swap(tree: ClauseTree, node: number): Edit {
  const { link } = tree.nodes[node];
  if (!link || link.relation === 'member') {
    const below = subordinatesOf(tree, node);
    return below.length === 1
      ? swap(tree, below[0])
      : refused('Select the subordinate clause to swap with its matrix.');
  }
  const draft = new Draft(tree);
  draft.link(node, draft.linkOf(link.parent));
  draft.link(link.parent, { ...link, parent: node });
  return finished(draft, link.parent);
}

/** Nests some members of a coordination in a coordination of their own, with the same label. */
export function group(tree: ClauseTree, nodes: readonly number[]): Edit {
  const link = tree.nodes[nodes[0]]?.link;
  const members = link?.relation === 'member' ? membersOf(tree, link.parent) : [];
  if (nodes.length < 2 || !nodes.every((node) => members.includes(node)))
    return refused('Select members of one coordination to group them.');
  if (nodes.length === members.length) return refused('These are already the whole coordination.');
  const draft = new Draft(tree);
  return finished(draft, wrap(draft, nodes, labelOf(tree, nodes[0])!));
}

/** Dissolves a coordination, or the one that a member is in, into the coordination above it. With none above, later members come loose. */
export function ungroup(tree: ClauseTree, node: number): Edit {
  const found = tree.nodes[node];
  if (isClause(found)) {
    return found.link?.relation === 'member'
      ? ungroup(tree, found.link.parent)
      : refused('Select a coordination, or one of its members.');
  }
  const draft = new Draft(tree);
  const [first, ...others] = membersOf(tree, node);
  if (found.link?.relation === 'member') draft.absorb(node, found.link.parent);
  else {
    for (const member of others) draft.link(member, undefined);
    draft.absorb(node, first);
  }
  return finished(draft, first);
}
