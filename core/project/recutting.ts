/** Showing a tree over sentences that have been cut otherwise than those it was made on. */
import { joinTrees, sliceTree } from '../hca/recut.ts';
import type { ClauseTree } from '../hca/tree.ts';
import type { Item } from '../text/item.ts';
import type { Span } from '../text/span.ts';
import type { Task, Trees } from './tasks.ts';

export interface Piece<T> {
  readonly item: Item;
  readonly tree?: T;
}

/** The annotation of `to`, whose tokens are a range of those that the pieces have together. Some piece has a tree. */
export function recutTree(task: Task, pieces: readonly Piece<Trees[Task]>[], range: Span, to: Item): Trees[Task] {
  void to;
  if (task !== 'clauses') return pieces.find(({ tree }) => tree)!.tree!;
  const parts = pieces.map(({ item, tree }) => ({ tokenCount: item.tokens.length, tree: tree as ClauseTree }));
  return sliceTree(joinTrees(parts), range);
}
