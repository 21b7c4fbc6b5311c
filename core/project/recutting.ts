/** Showing a tree over sentences that have been cut otherwise than those it was made on. */
import type { Item } from '../text/item.ts';
import { joinTexts } from '../text/recut.ts';
import type { Span } from '../text/span.ts';
import { type Piece, rulesOf, type Task, type Trees } from './tasks.ts';

/** The annotation of `to`, whose tokens are a range of those that the pieces have together. Some piece has a tree. */
export function recutTree(
  task: Task,
  pieces: readonly Piece<Trees[Task]>[],
  range: Span,
  to: Item,
): Trees[Task] | undefined {
  const { recut } = rulesOf(task);
  const whole = { ...to, ...joinTexts(pieces.map(({ item }) => item)) };
  return recut?.slice(recut.join(pieces), whole, range, to);
}
