/** A project's own labels, as a tree carries them. */
import { builtInOf, type Label, type OwnLabel, type Relation } from './relations.ts';
import { type ClauseTree, coordinationNode, isClause, makeTree, subordinateLink, type TreeNode } from './tree.ts';

/** That of a coordination, and that of the link above the node. */
export function ownLabelsAt(node: TreeNode): OwnLabel[] {
  const own = !isClause(node) && node.label ? [{ name: node.label, refines: node.coordination }] : [];
  return node.link?.label ? [...own, { name: node.link.label, refines: node.link.relation as Relation }] : own;
}

/** Once for each use. */
export function ownLabelsIn(tree: ClauseTree): OwnLabel[] {
  return tree.nodes.flatMap(ownLabelsAt);
}

/** `replace` gives a coordination for a coordination, and a subordination for a subordination. */
export function replaceOwnLabels(tree: ClauseTree, replace: (label: OwnLabel) => Label): ClauseTree {
  const nodes = tree.nodes.map((node) => {
    const link = node.link?.label
      ? subordinateLink(node.link.parent, replace({ name: node.link.label, refines: node.link.relation as Relation }))
      : node.link;
    if (isClause(node) || !node.label) return { ...node, link };
    return coordinationNode(replace({ name: node.label, refines: node.coordination }), link);
  });
  return makeTree(nodes, tree.markers);
}

/** The tree with only the built-in relations. */
export function withoutOwnLabels(tree: ClauseTree): ClauseTree {
  return replaceOwnLabels(tree, builtInOf);
}
