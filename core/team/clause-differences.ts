/** The differences between two clause trees, in words for the annotator. */
import { type ClauseTree, clausesOf, headClause, isClause } from '../hca/tree.ts';
import { covers } from '../text/span.ts';
import { differencesOf } from './differences.ts';
import { clauseSegments, startOf } from '../trees/segments.ts';

export interface WordedDifference {
  /** Where it lies: the token after a boundary, or the first of a clause or a marker. */
  readonly token: number;
  /** What each tree has there. */
  readonly readings: readonly [string, string];
}

/** How each clause is attached, by its first token. A coordination's own link goes with its first member. */
function attachmentsOf(tree: ClauseTree, words: readonly string[]): Map<number, string> {
  const starts = clausesOf(tree).map(({ ranges }) => ranges[0][0]);
  const describe = (node: number): string => {
    const { link } = tree.nodes[node];
    if (!link) return 'main clause';
    const [parent, head] = [tree.nodes[link.parent], headClause(tree, link.parent)];
    const opening = `“${words.slice(starts[head], starts[head] + 2).join(' ')}…”`;
    const relation = link.label ?? link.relation;
    if (isClause(parent)) return `${relation} of ${opening}`;
    const coordination = parent.label ?? parent.coordination;
    if (link.relation !== 'member') return `${relation} of ${coordination} ${opening}`;
    return head === headClause(tree, node) ? describe(link.parent) : `${coordination} with ${opening}`;
  };
  return new Map(starts.map((start, clause) => [start, describe(clause)]));
}

/** In text order, at most one for a token: a boundary, or else an attachment, or else a marker. */
export function wordedDifferences(
  words: readonly string[],
  trees: readonly [ClauseTree, ClauseTree],
): WordedDifference[] {
  const sides = trees.map((tree) => ({ segments: clauseSegments(tree), markers: tree.markers }));
  const attachments = trees.map((tree) => attachmentsOf(tree, words));
  const boundaryAt = (token: number, side: number): string =>
    sides[side].segments.some(({ ranges }) => ranges.some(([start]) => start === token)) ? 'boundary' : 'no boundary';
  const attachmentAt = (token: number, side: number): string => attachments[side].get(token) ?? 'continues a clause';
  const markerAt = (token: number, side: number): string => {
    const marker = sides[side].markers.find(({ range }) => range[0] === token);
    return marker ? `${marker.role} “${words.slice(...marker.range).join(' ')}”` : 'no marker';
  };
  const tokens = differencesOf(sides[0], sides[1]).flatMap(({ kind, segments, range }) =>
    sides.flatMap((own, side) => {
      if (range) return own.markers.map((marker) => marker.range[0]).filter((token) => covers([range], token));
      const concerned = segments[side].map((at) => own.segments[at]);
      return kind === 'boundary'
        ? concerned.flatMap(({ ranges }) => ranges.map(([start]) => start))
        : concerned.map(startOf);
    }),
  );
  return [...new Set(tokens)]
    .sort((a, b) => a - b)
    .flatMap((token) => {
      const readings = [boundaryAt, attachmentAt, markerAt]
        .map((read) => [read(token, 0), read(token, 1)] as const)
        .find(([first, second]) => first !== second);
      return readings ? { token, readings } : [];
    });
}
