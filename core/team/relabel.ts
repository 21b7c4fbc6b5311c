import { labelUnit } from '../discourse/edits.ts';
import { rootLabel } from '../discourse/tree.ts';
import { isCoordination, relations } from '../hca/relations.ts';
import { makeTree, relationOf, type TreeNode } from '../hca/tree.ts';
import { isDiscourse, type Tree } from './links.ts';

export type Relabelled = { readonly ok: true; readonly tree: Tree } | { readonly ok: false; readonly reason: string };

/** Gives some links another label, and leaves the tree's shape alone: a change of shape needs a person's eye. */
export function relabelLinks(tree: Tree, nodes: readonly number[], label: string): Relabelled {
  if (isDiscourse(tree)) {
    if (label.toUpperCase() === rootLabel) return { ok: false, reason: 'Only the root is labelled ROOT.' };
    return nodes.reduce<ReturnType<typeof labelUnit>>(
      (edit, unit) => (edit.ok ? labelUnit(edit.tree, unit, label) : edit),
      { ok: true, tree, focus: 1 },
    );
  }
  const relation = relations.find((known) => known.toLowerCase() === label.toLowerCase());
  if (!relation) return { ok: false, reason: `“${label}” is no clause relation.` };
  const changed: TreeNode[] = [...tree.nodes];
  for (const node of nodes) {
    const link = tree.nodes[node].link!;
    if ((link.relation === 'member') !== isCoordination(relation))
      return { ok: false, reason: `Turning ${relationOf(tree, node)} into ${relation} would reshape the tree.` };
    if (!isCoordination(relation)) changed[node] = { ...changed[node], link: { parent: link.parent, relation } };
    else changed[link.parent] = { ...changed[link.parent], coordination: relation };
  }
  return { ok: true, tree: makeTree(changed, tree.markers) };
}
