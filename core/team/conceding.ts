/**
 * What taking a side in one difference does to the other tree. Every step leaves fewer differences and no new cycle,
 * so any run of choices ends in one tree. Below, the left side wins the boundary in “b c”:
 *
 *     left    a | b | c     1 root,  2 Time of 1,  3 Reason of 2
 *     right   a | b c       1 root,  2 Condition of 1
 *     now     a | b | c     1 root,  2 Condition of 1,  3 Reason of 2
 *
 * The arc inside the region came with it. The arc out of it is still the right side's, and is the next question.
 */
import { cyclesOf } from '../discourse/checks.ts';
import { headsAbove } from '../discourse/tree.ts';
import { covers, overlap, type Span } from '../text/span.ts';
import type { Difference } from './differences.ts';
import { type Segment, type SegmentArc, type Segmented, startOf, touches } from '../trees/segments.ts';

const arcOf = ({ head, level, relation, refines, source }: SegmentArc): SegmentArc => ({
  head,
  level,
  relation,
  refines,
  source,
});

function withMarkersIn(ranges: readonly Span[], from: Segmented, to: Segmented): Segmented['markers'] {
  const taken = from.markers.filter(({ range }) => covers(ranges, range[0]));
  const kept = to.markers.filter(
    ({ range }) => !covers(ranges, range[0]) && !taken.some((own) => overlap(own.range, range)),
  );
  return [...taken, ...kept];
}

/** Copies an arc, and then those that must come with it lest there be a cycle or a second root. */
function withArcFrom(from: readonly Segment[], to: readonly Segment[], first: number): Segment[] {
  const result = [...to];
  const differs = (at: number): boolean => result[at].head !== from[at].head;
  for (let at: number | undefined = first; at !== undefined;) {
    result[at] = { ...result[at], ...arcOf(from[at]) };
    const roots = [...result.keys()].filter((own) => result[own].head === 0);
    const strained = [
      ...cyclesOf(result).flatMap((cycle) => cycle.map((unit) => unit - 1)),
      ...(roots.length > 1 ? roots : []),
    ];
    at = strained.find(differs);
  }
  return result;
}

/**
 * Puts one side's segments in place of the other's, with their arcs among themselves. What joins the
 * region to the rest stays as the losing side had it, so that it is asked about in its turn.
 */
function withRegionFrom(
  from: readonly Segment[],
  to: readonly Segment[],
  taken: readonly number[],
  lost: readonly number[],
): Segment[] {
  const incoming = taken.map((at) => from[at]);
  const outgoing = new Set(lost.map((at) => to[at]));
  const all = [...to.filter((segment) => !outgoing.has(segment)), ...incoming].sort((a, b) => startOf(a) - startOf(b));
  const numbers = new Map(all.map((segment, at) => [segment, at + 1]));
  const headIn = (side: readonly Segment[], { head }: SegmentArc): Segment | undefined =>
    head ? side[head - 1] : undefined;
  const highest = (side: readonly Segment[], some: readonly Segment[]): Segment => {
    const depths = some.map((segment) => headsAbove(side, side.indexOf(segment) + 1).size);
    return some[depths.indexOf(Math.min(...depths))];
  };
  const heirOf = (old: Segment, dependent: Segment): Segment => {
    const heirs = incoming.filter((segment) => touches(segment, old));
    const preferred = headIn(
      from,
      from.find(({ ranges }) => covers(ranges, startOf(dependent)))!,
    );
    return preferred && heirs.includes(preferred) ? preferred : highest(from, heirs);
  };
  const exits = incoming.filter((segment) => !incoming.includes(headIn(from, segment)!));
  const top = exits.length > 0 ? highest(from, exits) : undefined;

  const build = (exitFor: (segment: Segment) => Segment): Segment[] =>
    all.map((segment) => {
      if (!incoming.includes(segment)) {
        const head = headIn(to, segment);
        return head ? { ...segment, head: numbers.get(outgoing.has(head) ? heirOf(head, segment) : head)! } : segment;
      }
      if (!exits.includes(segment)) return { ...segment, head: numbers.get(headIn(from, segment)!)! };
      const old = exitFor(segment);
      const head = headIn(to, old);
      if (head) return { ...segment, ...arcOf(old), head: numbers.get(head) ?? null };
      if (segment === top) return { ...segment, ...arcOf(old) };
      return segment.head
        ? { ...segment, head: numbers.get(top!)! }
        : { ...segment, head: null, relation: '', refines: undefined };
    });
  const oldTop = highest(to, [...outgoing]);
  const nearestExit = (segment: Segment): Segment => {
    const start = highest(
      to,
      [...outgoing].filter((old) => touches(old, segment)),
    );
    const path = [...headsAbove(to, to.indexOf(start) + 1)].map((unit) => to[unit - 1]);
    return path.find((old) => !outgoing.has(headIn(to, old)!)) ?? oldTop;
  };
  // The highest way out of the region never leads back into it.
  const near = build((segment) => (segment === top ? oldTop : nearestExit(segment)));
  return cyclesOf(near).length > 0 ? build(() => oldTop) : near;
}

/** The losing side, changed to agree with the `chosen` one in this difference. A clause's markers go with it. */
export function conceded(sides: readonly [Segmented, Segmented], difference: Difference, chosen: 0 | 1): Segmented {
  const [from, to] = [sides[chosen], sides[1 - chosen]];
  const [taken, lost] = [difference.segments[chosen], difference.segments[1 - chosen]];
  if (difference.range) return { ...to, markers: withMarkersIn([difference.range], from, to) };
  const segments =
    difference.kind === 'boundary'
      ? withRegionFrom(from.segments, to.segments, taken, lost)
      : withArcFrom(from.segments, to.segments, taken[0]);
  const ranges = taken.flatMap((at) => from.segments[at].ranges);
  return { ...to, segments, markers: withMarkersIn(ranges, from, to) };
}
