/**
 * Arcs beside a column of units. A head's arcs to one side share a lane, like a comb, so that the
 * width grows with the tree's depth and not with its size.
 *
 *     ┌──── 1        lane 2: 1 to 3 and 4
 *     │ ┌─▶ 2
 *     │ └── ┐        lane 1: 3 to 2
 *     ├───▶ 3
 *     └───▶ 4
 */
import type { Arc } from '../../discourse/tree.ts';

export interface Comb {
  readonly head: number;
  /** All before the head or all after it, in text order. */
  readonly dependents: readonly number[];
  readonly first: number;
  readonly last: number;
  /** From 1, nearest to the units. */
  readonly lane: number;
}

export function combsOf(arcs: readonly Pick<Arc, 'head'>[]): Comb[] {
  const sides = new Map<number, number[]>();
  arcs.forEach(({ head }, at) => {
    if (!head || head === at + 1) return;
    const side = head > at ? -head : head;
    (sides.get(side) ?? sides.set(side, []).get(side)!).push(at + 1);
  });
  const reaches = [...sides].map(([side, dependents]) => {
    const head = Math.abs(side);
    return { head, dependents, first: Math.min(head, dependents[0]), last: Math.max(head, dependents.at(-1)!) };
  });
  // The lanes taken in the gap below each unit.
  const taken = new Uint16Array(arcs.length + 1);
  return reaches
    .sort((a, b) => a.last - a.first - (b.last - b.first))
    .map((reach) => {
      let lane = 1;
      for (let gap = reach.first; gap < reach.last; gap++) if (taken[gap] >= lane) lane = taken[gap] + 1;
      taken.fill(lane, reach.first, reach.last);
      return { ...reach, lane };
    });
}

export function laneCount(combs: readonly Comb[]): number {
  return combs.reduce((most, { lane }) => Math.max(most, lane), 1);
}
