import { alignTokens } from '../text/align.ts';
import { wordsOf } from '../text/item.ts';
import type { Text } from '../text/recut.ts';
import { type Span, spansByValue } from '../text/span.ts';
import { fillOwners, type Origins, tokenOrigins } from '../text/trace.ts';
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
  return overTokens(tree, alignment.tokens, owners);
}

/** The tree over a correction of its text. */
export function followTree(tree: ClauseTree, from: Text, to: Text, origins: Origins): ClauseTree {
  const sources = tokenOrigins(origins, from, to);
  const owner = clauseOfTokens(tree);
  const known = sources.map((span) => (span ? owner[span[0]] : undefined));
  return overTokens(tree, sources, fillOwners(wordsOf(to), known));
}

/** For each new token, `sources` has the old ones that it comes from, and `owners` its clause. */
function overTokens(tree: ClauseTree, sources: readonly (Span | null)[], owners: readonly number[]): ClauseTree {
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
    const range: Span = [sources.findIndex(touches), sources.findLastIndex(touches) + 1];
    if (range[0] < 0) return [];
    free = range[1];
    return [{ range, role }];
  });
  return draft.finish(0).tree;
}
