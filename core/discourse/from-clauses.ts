import { type ClauseTree, isClause, relationOf } from '../hca/tree.ts';
import { type Item, textOf } from '../text/item.ts';
import { covers } from '../text/span.ts';
import { type Constituent, dependenciesOf, type MultinuclearRule } from './constituents.ts';
import { clauseSet } from './relations/schemes.ts';
import { type DiscourseTree, unattachedTree, withArc } from './tree.ts';

/**
 * A clause tree as dependencies. A subordinate depends on its matrix, and the members of a coordination
 * are nuclei. Each later piece of a discontinuous clause is a unit that depends on the first as `same-unit`.
 */
export function treeFromClauses(item: Item, tree: ClauseTree, rule: MultinuclearRule): DiscourseTree {
  const pieces = tree.nodes
    .flatMap((node, at) => (isClause(node) ? node.ranges.map((range, piece) => ({ range, clause: at, piece })) : []))
    .sort((a, b) => a.range[0] - b.range[0]);
  const spans = pieces.map(({ range }) => [item.tokens[range[0]][0], item.tokens[range[1] - 1][1]] as const);
  if (tree.nodes.length > 1 && !tree.nodes.some(({ link }) => link)) return unattachedTree(spans, clauseSet.name);
  const nodes = tree.nodes.map((node, at): Constituent => {
    const nucleus = node.link?.relation === 'member';
    const own = ({ range, role }: ClauseTree['markers'][number]): boolean =>
      role === (nucleus ? 'coordinator' : 'subordinator') && isClause(node) && covers(node.ranges, range[0]);
    const markers = tree.markers.filter(own).map(({ range }) => range);
    return {
      parent: node.link?.parent ?? -1,
      nucleus,
      relation: relationOf(tree, at) ?? '',
      connective: textOf(item, markers),
      unit: isClause(node) ? pieces.findIndex(({ clause }) => clause === at) + 1 : undefined,
    };
  });
  pieces.forEach(({ clause, piece }, at) => {
    if (piece > 0) nodes.push({ parent: clause, nucleus: false, relation: 'same-unit', unit: at + 1 });
  });
  const units = dependenciesOf(nodes, spans.length, rule).map((arc, at) => withArc({ span: spans[at] }, arc));
  return { relationSet: clauseSet.name, units };
}
