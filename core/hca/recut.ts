/** A clause tree whose sentence has been split, or joined to others. */
import { intersect, type Span } from '../text/span.ts';
import { Draft } from './draft.ts';
import { blankTree, type ClauseTree, isClause, makeTree, type Marker, rootsOf, type TreeNode } from './tree.ts';

const moved = ([start, end]: Span, by: number): Span => [start + by, end + by];

/** The tree over some of its tokens. A clause whose head lies outside them is left unattached. */
export function sliceTree(tree: ClauseTree, range: Span): ClauseTree {
  const draft = new Draft(tree);
  const within = (ranges: readonly Span[]): Span[] => intersect(ranges, range).map((own) => moved(own, -range[0]));
  tree.nodes.forEach((node, at) => {
    if (!isClause(node)) return;
    const ranges = within(node.ranges);
    if (ranges.length > 0) return draft.setRanges(at, ranges);
    for (const child of draft.children(at)) draft.link(child, undefined);
    draft.link(at, undefined);
    draft.nodes[at] = null;
  });
  draft.markers = tree.markers.flatMap(({ range: own, role }) => within([own]).map((kept) => ({ range: kept, role })));
  return draft.finish(0).tree;
}

/** Each sentence's tree, or one clause where it has none, side by side. Whole trees become the members of a MulSnt. */
export function joinTrees(parts: readonly { readonly tokenCount: number; readonly tree?: ClauseTree }[]): ClauseTree {
  const nodes: TreeNode[] = [];
  const markers: Marker[] = [];
  let tokens = 0;
  for (const { tokenCount, tree = blankTree(tokenCount) } of parts) {
    const first = nodes.length;
    for (const node of tree.nodes) {
      const link = node.link && { ...node.link, parent: node.link.parent + first };
      nodes.push(isClause(node) ? { ranges: node.ranges.map((own) => moved(own, tokens)), link } : { ...node, link });
    }
    markers.push(...tree.markers.map(({ range, role }) => ({ range: moved(range, tokens), role })));
    tokens += tokenCount;
  }
  const roots = rootsOf({ nodes });
  if (roots.length !== parts.length || roots.length < 2 || parts.some(({ tree }) => !tree))
    return makeTree(nodes, markers);
  const draft = new Draft({ nodes, markers });
  const top = draft.add({ coordination: 'MulSnt' });
  for (const root of roots) draft.link(root, { parent: top, relation: 'member' });
  for (const root of roots) {
    const node = nodes[root];
    const onlyMembers = draft.members(root).length === draft.children(root).length;
    if (!isClause(node) && node.coordination === 'MulSnt' && onlyMembers) draft.absorb(root, top);
  }
  return draft.finish(0).tree;
}
