/**
 * The differences between two trees of one text, whether of clauses or of discourse units.
 *
 *     left    we stay | if it rains | and it does     1[Condition And(2, 3)]      “if” marked
 *     right   we stay | if it rains and it does       1[Time 2]
 *
 *     boundary   the left's 2 and 3, against the right's 2
 *     label      of the segments that begin at “if”: Condition against Time
 *     marker     “if”
 *
 * Segments are paired by where they begin, so arcs can be compared while boundaries differ. One that has no partner,
 * as the left's 3, is part of a boundary difference and of no other.
 */
import { covers, type Span, unite } from '../text/span.ts';
import { type Segment, type Segmented, startOf, touches } from '../trees/segments.ts';

export interface Difference {
  readonly kind: 'boundary' | 'attachment' | 'label' | 'marker';
  /** The segments concerned on each side, from 0. */
  readonly segments: readonly [readonly number[], readonly number[]];
  /** For a marker of a clause tree, the tokens concerned. */
  readonly range?: Span;
}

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

export function arcDifferences(left: readonly Segment[], right: readonly Segment[]): Difference[] {
  const partners = new Map(right.map((segment, at) => [startOf(segment), at]));
  const headOf = (side: readonly Segment[], { head }: Segment): unknown => head && `at ${startOf(side[head - 1])}`;
  const kindOf = (a: Segment, b: Segment): Difference['kind'] | undefined => {
    if (headOf(left, a) !== headOf(right, b)) return 'attachment';
    if (a.relation !== b.relation || a.refines !== b.refines) return 'label';
    if (a.level !== b.level) return 'attachment';
    return a.source?.connective === b.source?.connective ? undefined : 'marker';
  };
  return left.flatMap((segment, at): Difference[] => {
    const partner = partners.get(startOf(segment));
    if (partner === undefined) return [];
    const kind = kindOf(segment, right[partner]);
    return kind ? [{ kind, segments: [[at], [partner]] }] : [];
  });
}

function markerDifferences(left: Segmented, right: Segmented): Difference[] {
  const keys = [left, right].map(({ markers }) => markers.map(({ range, role }) => `${range} ${role}`));
  const unmatched = [left, right].flatMap(({ markers }, side) =>
    markers.filter((_, at) => !keys[1 - side].includes(keys[side][at])),
  );
  return unite(unmatched.map(({ range }) => range)).map((range) => {
    const holder = ({ segments }: Segmented): number[] => [
      segments.findIndex(({ ranges }) => covers(ranges, range[0])),
    ];
    return { kind: 'marker', segments: [holder(left), holder(right)], range };
  });
}

/** Boundaries, then arcs, then markers, each in text order. */
export function differencesOf(left: Segmented, right: Segmented): Difference[] {
  return [
    ...boundaryDifferences(left.segments, right.segments),
    ...arcDifferences(left.segments, right.segments),
    ...markerDifferences(left, right),
  ];
}
