/** A sentence's scores to its clause tree. Whatever the scores, the tree is complete and well-formed. */
import { isCoordination, labelFrom } from '../../hca/relations.ts';
import {
  arrange,
  type ClauseTree,
  clausesOf,
  coordinationNode,
  type Link,
  type Marker,
  subordinateLink,
  type TreeNode,
} from '../../hca/tree.ts';
import { limits } from '../../limits.ts';
import type { Span } from '../../text/span.ts';
import { type Doubt, notable, type Suggestion } from '../suggestion.ts';
import { bottomUp, mostTopDown, strategies, type Strategy } from './parsers.ts';
import type { Branch, Decoding, Leaf } from './queries.ts';
import { joinPieces, markersOf, piecesOf, type TokenScores } from './segment.ts';

/** Undoes `binarise`. `chances` holds each node's doubt about its link. */
function unbinarise(
  root: Leaf | Branch,
  clauses: readonly (readonly Span[])[],
): { nodes: TreeNode[]; chances: number[] } {
  const nodes: TreeNode[] = clauses.map((ranges) => ({ ranges }));
  const chances: number[] = [];
  const link = (child: number, to: Link, chance: number): void => {
    nodes[child] = { ...nodes[child], link: to };
    chances[child] = chance;
  };
  const build = (node: Leaf | Branch): number => {
    if ('clause' in node) return node.clause;
    const { relation, ownName, left, right, satellite, belief } = node;
    const label = labelFrom(relation, ownName);
    if (!isCoordination(relation)) {
      const [parent, child] = (satellite === 'left' ? [right, left] : [left, right]).map(build);
      link(child, subordinateLink(parent, label), 1 - belief);
      return parent;
    }
    const member: Link = { parent: nodes.push(coordinationNode(label)) - 1, relation: 'member' };
    let [rest, chance]: [Leaf | Branch, number] = [node, 0];
    for (
      ;
      'relation' in rest && rest.relation === relation && rest.ownName === ownName;
      [rest, chance] = [rest.right, 1 - rest.belief]
    ) {
      link(build(rest.left), member, chance);
    }
    link(build(rest), member, chance);
    return member.parent;
  };
  build(root);
  return { nodes, chances };
}

function depthOf(node: Leaf | Branch): number {
  return 'clause' in node ? 0 : 1 + Math.max(depthOf(node.left), depthOf(node.right));
}

/** For text that is no sentence, and whose parse is nested past the limit: its clauses side by side. */
function sideBySide(count: number): Leaf | Branch {
  let right: Leaf | Branch = { clause: count - 1 };
  for (let clause = count - 2; clause >= 0; clause--) {
    right = { relation: 'MulSnt', satellite: undefined, belief: 0, left: { clause }, right };
  }
  return right;
}

function* attach(
  clauses: readonly (readonly Span[])[],
  markers: readonly Marker[],
  strategy: Strategy,
): Decoding<Suggestion<ClauseTree>> {
  const extents = clauses.map((ranges): Span => [ranges[0][0], ranges.at(-1)![1]]);
  const parsed = yield* (clauses.length > mostTopDown ? bottomUp : strategies[strategy])(extents);
  const { nodes, chances } = unbinarise(
    depthOf(parsed) < limits.nesting ? parsed : sideBySide(clauses.length),
    clauses,
  );
  const { tree, index } = arrange(nodes, markers);
  return {
    tree,
    doubts: chances.flatMap((chance, node) => ({ about: 'attachment' as const, at: index[node], chance })),
  };
}

/** Two doubts about one boundary (whether it is one; whose clause follows) become one. */
function combined(doubts: readonly Doubt[]): Doubt[] {
  const byPlace = new Map<string, Doubt>();
  for (const doubt of doubts.filter(({ chance }) => chance > 1e-3)) {
    const place = `${doubt.about} ${doubt.at}`;
    byPlace.set(place, { ...doubt, chance: 1 - (1 - doubt.chance) * (1 - (byPlace.get(place)?.chance ?? 0)) });
  }
  return notable([...byPlace.values()]);
}

function* segment(scores: TokenScores): Decoding<{ clauses: (readonly Span[])[]; doubts: Doubt[] }> {
  const { pieces, doubts } = piecesOf(scores);
  const joined = yield* joinPieces(pieces);
  return { clauses: joined.clauses, doubts: [...doubts, ...joined.doubts] };
}

/** With `given`, its clauses are kept, and only markers and attachments are decided. */
export function* decodeClauses(
  scores: TokenScores,
  strategy: Strategy,
  given?: ClauseTree,
): Decoding<Suggestion<ClauseTree>> {
  const { clauses, doubts } = given
    ? { clauses: clausesOf(given).map(({ ranges }) => ranges), doubts: [] }
    : yield* segment(scores);
  const marked = markersOf(scores, new Set(clauses.flatMap((ranges) => ranges.map(([start]) => start))));
  const attached = yield* attach(clauses, marked.markers, strategy);
  return { tree: attached.tree, doubts: combined([...doubts, ...marked.doubts, ...attached.doubts]) };
}
