import { labelUnit } from '../discourse/edits.ts';
import type { RelationSet } from '../discourse/relations/relation-set.ts';
import { acceptedLabel, setNamed } from '../discourse/relations/sets.ts';
import { type DiscourseTree, rootLabel } from '../discourse/tree.ts';
import { type Refusal, refused } from '../edit.ts';
import type { LabelList } from '../hca/label-list.ts';
import { builtInOf, isCoordination, labelName, relations, sameLabel } from '../hca/relations.ts';
import {
  type ClauseTree,
  coordinationNode,
  labelOf,
  makeTree,
  membersOf,
  subordinateLink,
  type TreeNode,
} from '../hca/tree.ts';
import { counted } from '../text/count.ts';

export interface Relabelled<Tree> {
  readonly ok: true;
  readonly tree: Tree;
  /** As the tree spells it. */
  readonly label: string;
  /** Those whose label is now another. A coordination's members share theirs, so they may be more than were asked for. */
  readonly nodes: readonly number[];
}

export function relabelUnits(
  tree: DiscourseTree,
  units: readonly number[],
  typed: string,
  sets: readonly RelationSet[],
): Relabelled<DiscourseTree> | Refusal {
  const set = setNamed(sets, tree.relationSet);
  if (typed.toUpperCase() === rootLabel) return refused('Only the root is labelled ROOT.');
  const label = acceptedLabel(set, typed);
  if (!label) return refused(`“${typed}” is no label of ${set.title}.`);
  const nodes = units.filter((unit) => tree.units[unit - 1].relation !== label);
  let changed = tree;
  for (const unit of nodes) {
    const edit = labelUnit(changed, unit, label);
    if (!edit.ok) return edit;
    changed = edit.tree;
  }
  return { ok: true, tree: changed, label, nodes };
}

export function relabelClauses(
  tree: ClauseTree,
  asked: readonly number[],
  typed: string,
  _sets?: readonly RelationSet[],
  { labels, bareAdverbial }: LabelList = { labels: [] },
): Relabelled<ClauseTree> | Refusal {
  const label = [...relations, ...labels].find((known) => labelName(known).toLowerCase() === typed.toLowerCase());
  if (!label) return refused(`“${typed}” is no clause relation.`);
  if (label === 'Adverbial' && !bareAdverbial)
    return refused('A bare Adverbial is an unfinished label; name its kind, such as Time.');
  const changed: TreeNode[] = [...tree.nodes];
  const nodes = new Set<number>();
  for (const node of asked.filter((own) => !sameLabel(labelOf(tree, own), label))) {
    const { parent, relation } = tree.nodes[node].link!;
    if ((relation === 'member') !== isCoordination(builtInOf(label)))
      return refused(`Turning ${labelName(labelOf(tree, node)!)} into ${labelName(label)} would reshape the tree.`);
    if (relation === 'member') {
      changed[parent] = coordinationNode(label, changed[parent].link);
      for (const member of membersOf(tree, parent)) nodes.add(member);
    } else {
      changed[node] = { ...changed[node], link: subordinateLink(parent, label) };
      nodes.add(node);
    }
  }
  return { ok: true, tree: makeTree(changed, tree.markers), label: labelName(label), nodes: [...nodes] };
}

export function alongText(links: number): string {
  return `This includes ${counted(links, 'link')} that the search did not find, since a coordination has one label for all its members.`;
}
