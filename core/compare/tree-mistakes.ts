/**
 * The mistakes of a clause or discourse tree.
 *
 *     gold        we stay | if it rains | and it does     1[Condition And(2, 3)]
 *     predicted   we stay | if it rains and it does       1[Time 2]
 *
 *     wrong label       “if it rains…”: Time for Condition
 *     missed boundary   before “and”
 *     missed arc        And, from “if it rains” to “and it does”
 *
 * Boundaries and markers are those that the scores count. Arcs are paired as in adjudication, by where their ends begin,
 * so a boundary costs the arc that it makes or loses, and not those of its neighbours.
 */
import { rootLabel } from '../discourse/tree.ts';
import { segmentRulesOf, type Trees, type TreeTask } from '../project/tasks.ts';
import { commonPlaces, type Places } from '../score/places.ts';
import { arcDifferences } from '../team/differences.ts';
import type { Item } from '../text/item.ts';
import { covers, type Span } from '../text/span.ts';
import { excerptOf } from '../trees/links.ts';
import { noLabel, type Segmented, startOf } from '../trees/segments.ts';
import { type Attachment, type Judgement, type Mistake, type Reading, readingOf } from './mistakes.ts';

export const noHead = '(no head)';

/** A tree whose ranges count the tokens of `item`. */
interface Side extends Segmented {
  readonly item: Item;
}

/** A discourse tree's units serve as its tokens. */
function sideOf<T extends TreeTask>(task: T, item: Item, tree: Trees[T]): Side {
  const { segments, markers } = segmentRulesOf(task).toSegments(tree, item);
  if (!segments.every(({ unit }) => unit)) return { item, segments, markers };
  return {
    item: { ...item, tokens: segments.map(({ unit }) => unit!.span) },
    segments: segments.map((segment, at) => ({ ...segment, ranges: [[at, at + 1]] })),
    markers,
  };
}

function wordsAt({ item }: Side, [start, end]: Span): { text: string; span: Span } {
  const span: Span = [item.tokens[start]?.[0] ?? 0, item.tokens[end - 1]?.[1] ?? 0];
  return { text: excerptOf(item.text, span), span };
}

function arcAt(side: Side, at: number): Attachment {
  const { head, relation, level } = side.segments[at];
  if (!head) return head === 0 ? { label: rootLabel, distance: 0 } : { label: noHead };
  return {
    label: relation || noLabel,
    distance: Math.abs(head - 1 - at),
    head: { ...wordsAt(side, side.segments[head - 1].ranges[0]), level },
  };
}

function arcReading(side: Side, segment: number): Reading {
  return { ...wordsAt(side, side.segments[segment].ranges[0]), segment, arc: arcAt(side, segment) };
}

/** One side's boundaries, arcs and markers, under keys that are equal where the other side has the same. */
interface Parts {
  readonly side: Side;
  readonly segments: Side['segments'];
  readonly pieces: ReadonlyMap<number, { readonly range: Span; readonly segment: number; readonly piece: number }>;
  readonly markers: ReadonlyMap<string, Reading>;
}

function partsOf(side: Side, place: Places): Parts {
  const pieces = side.segments.flatMap(({ ranges }, segment) =>
    ranges.map((range, piece) => ({ range, segment, piece })),
  );
  const markers = side.markers.map(({ range, role }) => {
    const segment = side.segments.findIndex(({ ranges }) => covers(ranges, range[0]));
    return [`${range.map(place)} ${role}`, { ...wordsAt(side, range), segment, value: role }] as const;
  });
  const segments = side.segments.map((segment) => ({
    ...segment,
    ranges: segment.ranges.map(([start, end]): Span => [place(start), place(end)]),
  }));
  return {
    side,
    segments,
    pieces: new Map(pieces.map((piece) => [place(piece.range[0]), piece])),
    markers: new Map(markers),
  };
}

/** What one side has and the other lacks. */
function unmatched(own: Parts, other: Parts, way: 'wrong' | 'missed'): Mistake[] {
  const found: Mistake[] = [];
  const add = (what: 'boundary' | 'arc' | 'marker', reading: Reading): void => {
    found.push({ kind: `${way} ${what}`, [way === 'wrong' ? 'predicted' : 'gold']: reading });
  };
  for (const [start, { range, segment, piece }] of own.pieces) {
    if (range[0] > 0 && !other.pieces.has(start)) add('boundary', { ...wordsAt(own.side, range), segment });
    if (piece === 0 && other.pieces.get(start)?.piece !== 0) add('arc', arcReading(own.side, segment));
  }
  for (const [key, marker] of own.markers) if (!other.markers.has(key)) add('marker', marker);
  return found;
}

/** Later pieces of discontinuous clauses, which both sides have and give to different clauses. */
function strayPieces(gold: Parts, predicted: Parts): Mistake[] {
  return [...gold.pieces].flatMap(([start, own]): Mistake[] => {
    const other = predicted.pieces.get(start);
    if (!own.piece || !other?.piece) return [];
    if (startOf(gold.segments[own.segment]) === startOf(predicted.segments[other.segment])) return [];
    const reading = ({ side }: Parts, { range, segment }: typeof own): Reading => ({
      ...wordsAt(side, range),
      segment,
      value: wordsAt(side, side.segments[segment].ranges[0]).text,
    });
    return [{ kind: 'wrong piece', gold: reading(gold, own), predicted: reading(predicted, other) }];
  });
}

function pairedArcs(gold: Parts, predicted: Parts): Mistake[] {
  return arcDifferences(gold.segments, predicted.segments).map(({ kind, segments: [[own], [other]] }): Mistake => {
    const readings = { gold: arcReading(gold.side, own), predicted: arcReading(predicted.side, other) };
    if (kind !== 'marker') return { kind: kind === 'label' ? 'wrong label' : 'wrong head', ...readings };
    const [wanted, given] = [gold.segments[own], predicted.segments[other]].map(({ source }) => source?.connective);
    return {
      kind: given ? 'wrong marker' : 'missed marker',
      gold: { ...readings.gold, arc: undefined, value: wanted },
      predicted: { ...readings.predicted, arc: undefined, value: given },
    };
  });
}

/** In text order. The two items have one text, though perhaps other tokens. */
export function treeMistakes<T extends TreeTask>(
  task: T,
  gold: { readonly item: Item; readonly tree: Trees[T] },
  predicted: { readonly item: Item; readonly tree: Trees[T] },
): Judgement {
  const sides = [gold, predicted].map(({ item, tree }) => sideOf(task, item, tree));
  const byOffset = sides.map(
    ({ item }): Places =>
      (token) =>
        token && (item.tokens[token]?.[0] ?? Infinity),
  );
  const places = commonPlaces(sides[0].item, sides[1].item) ?? byOffset;
  const [own, other] = sides.map((side, at) => partsOf(side, places[at]));
  const mistakes = [
    ...unmatched(other, own, 'wrong'),
    ...unmatched(own, other, 'missed'),
    ...strayPieces(own, other),
    ...pairedArcs(own, other),
  ];
  return {
    mistakes: mistakes.sort((a, b) => readingOf(a).span![0] - readingOf(b).span![0]),
    goldArcs: own.segments.map((_, at) => arcAt(own.side, at)),
  };
}
