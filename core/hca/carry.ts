import { alignTokens } from '../text/align.ts';
import { type Span, spansByValue } from '../text/span.ts';
import { Draft } from './draft.ts';
import { type ClauseTree, clauseOfTokens, clausesOf, type Marker } from './tree.ts';

/**
 * The same tree over another tokenisation of its text; undefined if the text is not the same.
 * A token that straddles a boundary goes to the earlier clause.
 */
export function carryTree(tree: ClauseTree, from: readonly string[], to: readonly string[]): ClauseTree | undefined {
  if (from.length === to.length && from.every((word, at) => word === to[at])) return tree;
  const alignment = alignTokens(to, from);
  if (!alignment.ok || to.length === 0) return undefined;
  const owner = clauseOfTokens(tree);
  let clause = 0;
  const owners = alignment.tokens.map((span) => (clause = span ? owner[span[0]] : clause));
  const ranges = spansByValue(owners);
  const draft = new Draft(tree);
  for (const at of clausesOf(tree).keys()) {
    const own = ranges.get(at);
    if (own) draft.setRanges(at, own);
    else draft.absorb(at, owners.findLast((other) => other < at) ?? owners[0]);
  }
  let free = 0;
  draft.markers = tree.markers.flatMap(({ range: [start, end], role }): Marker[] => {
    const touches = (span: Span | null, at: number): boolean =>
      at >= free && !!span && span[0] < end && start < span[1];
    const range: Span = [alignment.tokens.findIndex(touches), alignment.tokens.findLastIndex(touches) + 1];
    if (range[0] < 0) return [];
    free = range[1];
    return [{ range, role }];
  });
  return draft.finish(0).tree;
}
