/**
 * The differences between two trees of one text, and what taking a side in one of them does to the other
 * tree. Boundaries come first, so that arcs are compared over the same segments. Every step leaves
 * fewer differences and no new cycle, so any run of choices ends in one tree.
 */
import { cyclesOf } from '../discourse/checks.ts';
import { headsAbove } from '../discourse/tree.ts';
import { covers, overlap, type Span, unite } from '../text/span.ts';
import type { Segment, SegmentArc, Segmented } from './segments.ts';

export interface Difference {
  readonly kind: 'boundary' | 'attachment' | 'label' | 'marker';
  /** The segments concerned on each side, from 0. */
  readonly segments: readonly [readonly number[], readonly number[]];
  /** For a marker of a clause tree, the tokens concerned. */
  readonly range?: Span;
}

const startOf = ({ ranges }: Segment): number => ranges[0][0];
const touches = (a: Segment, b: Segment): boolean =>
  a.ranges.some((own) => b.ranges.some((other) => overlap(own, other)));
const arcOf = ({ head, level, relation, source }: SegmentArc): SegmentArc => ({ head, level, relation, source });

/** Each is the least stretch of text that both sides cover with whole segments. */
function boundaryDifferences(left: readonly Segment[], right: readonly Segment[]): Difference[] {
  const sides = [left, right];
  const keys = sides.map((side) => new Set(side.map(({ ranges }) => ranges.join())));
  const open = sides.map(
    (side, at) => new Set([...side.keys()].filter((own) => !keys[1 - at].has(side[own].ranges.join()))),
  );
  const found: Difference[] = [];
  for (const first of open[0]) {
    open[0].delete(first);
    const region = [{ side: 0, at: first }];
    for (const { side, at } of region) {
      for (const other of open[1 - side]) {
        if (touches(sides[side][at], sides[1 - side][other]) && open[1 - side].delete(other))
          region.push({ side: 1 - side, at: other });
      }
    }
    const on = (side: number): number[] =>
      region.flatMap((own) => (own.side === side ? own.at : [])).sort((a, b) => a - b);
    found.push({ kind: 'boundary', segments: [on(0), on(1)] });
  }
  return found;
}

function arcDifference(a: Segment, b: Segment): Difference['kind'] | undefined {
  if (a.head !== b.head) return 'attachment';
  if (a.relation !== b.relation) return 'label';
  if (a.level !== b.level) return 'attachment';
  return a.source?.connective === b.source?.connective ? undefined : 'marker';
}

function markerDifferences(left: Segmented, right: Segmented): Difference[] {
  const keys = [left, right].map(({ markers }) => markers.map(({ range, role }) => `${range} ${role}`));
  const unmatched = [left, right].flatMap(({ markers }, side) =>
    markers.filter((_, at) => !keys[1 - side].includes(keys[side][at])),
  );
  return unite(unmatched.map(({ range }) => range)).map((range) => {
    const at = [left.segments.findIndex(({ ranges }) => covers(ranges, range[0]))];
    return { kind: 'marker', segments: [at, at], range };
  });
}

/** While boundaries differ, only those. */
export function differencesOf(left: Segmented, right: Segmented): Difference[] {
  const boundaries = boundaryDifferences(left.segments, right.segments);
  if (boundaries.length > 0) return boundaries;
  const arcs = left.segments.flatMap((segment, at): Difference[] => {
    const kind = arcDifference(segment, right.segments[at]);
    return kind ? [{ kind, segments: [[at], [at]] }] : [];
  });
  return [...arcs, ...markerDifferences(left, right)];
}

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
      return segment.head ? { ...segment, head: numbers.get(top!)! } : { ...segment, head: null, relation: '' };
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
