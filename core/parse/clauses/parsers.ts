/** The two parsers of Fan et al. (2023), section 4.2. Both take the extents of the clauses, by first token. */
import type { Span } from '../../text/span.ts';
import { argmax, softmax } from '../softmax.ts';
import { bestLabel } from './labels.ts';
import type { Branch, Decoding, Leaf } from './queries.ts';

/** Top-down parsing asks a number of queries that grows with the square of the clauses. */
export const mostTopDown = 40;

export function extentOf(clauses: readonly Span[], start: number, end: number): Span {
  let last = 0;
  for (let at = start; at < end; at++) last = Math.max(last, clauses[at][1]);
  return [clauses[start][0], last];
}

/** Divides each span at its best place, until it is one clause (4.2.2). */
export function* topDown(clauses: readonly Span[], start = 0, end = clauses.length): Decoding<Leaf | Branch> {
  if (end - start === 1) return { clause: start };
  const middles = Array.from({ length: end - start - 1 }, (_, at) => start + at + 1);
  const scores = yield middles.map((at) => ({ left: extentOf(clauses, start, at), right: extentOf(clauses, at, end) }));
  const chances = softmax(scores.map(({ split }) => split));
  const best = argmax(chances);
  return {
    ...bestLabel(scores[best].topDown, chances[best]),
    left: yield* topDown(clauses, start, middles[best]),
    right: yield* topDown(clauses, middles[best], end),
  };
}

/** Shifts clauses on to a stack, and reduces its top two (4.2.3). */
export function* bottomUp(clauses: readonly Span[]): Decoding<Leaf | Branch> {
  // `belief` is in the shifts that were chosen over joining an entry to the one below it.
  const stack: { node: Leaf | Branch; extent: Span; belief: number }[] = [];
  for (const [clause, extent] of clauses.entries()) {
    stack.push({ node: { clause }, extent, belief: 1 });
    const other = clauses.at(clause + 1);
    while (stack.length > 1) {
      const [left, right] = stack.slice(-2);
      const [scores] = yield [{ left: left.extent, right: right.extent, other }];
      const [shift, reduce] = other ? softmax([0, scores.reduce]) : [0, 1];
      if (shift >= reduce) {
        right.belief *= shift;
        break;
      }
      stack.splice(-2, 2, {
        node: { ...bestLabel(scores.bottomUp, reduce * right.belief), left: left.node, right: right.node },
        extent: [left.extent[0], Math.max(left.extent[1], right.extent[1])],
        belief: left.belief,
      });
    }
  }
  return stack[0].node;
}

export const strategies = { 'top-down': topDown, 'bottom-up': bottomUp } as const;
export type Strategy = keyof typeof strategies;
