/** From a tag per token to markers, and to clauses that may be discontinuous. */
import { markerRoles } from '../../hca/relations.ts';
import type { Marker } from '../../hca/tree.ts';
import { limits } from '../../limits.ts';
import type { Span } from '../../text/span.ts';
import { argmax, softmax } from '../softmax.ts';
import type { Doubt } from '../suggestion.ts';
import type { Decoding } from './queries.ts';

/** Logits, a row a token. */
export interface TokenScores {
  /** [tokens, 2]: that the token is in the previous token's clause, and that it is not. */
  readonly boundary: Float32Array;
  /** [tokens, 7]: outside a marker; then, for each role, its first token and a later one. */
  readonly marker: Float32Array;
}

export const markerTags = 1 + 2 * markerRoles.length;
/** How many pieces back a clause may be resumed from. */
export const reach = 12;
/** On unseen text the tagger underrates boundaries by about this factor; allowing for it evens precision and recall. */
export const boundaryOdds = 3;

export function piecesOf({ boundary }: TokenScores): { pieces: Span[]; doubts: Doubt[] } {
  const count = boundary.length / 2;
  const places = Array.from({ length: count - 1 }, (_, before) => {
    const at = before + 1;
    return { at, chance: 1 / (1 + Math.exp(boundary[2 * at] - boundary[2 * at + 1]) / boundaryOdds) };
  });
  const cuts = places
    .filter(({ chance }) => chance > 0.5)
    .sort((a, b) => b.chance - a.chance)
    .slice(0, limits.clauses - 1)
    .map(({ at }) => at)
    .sort((a, b) => a - b);
  return {
    pieces: [0, ...cuts].map((start, at) => [start, cuts[at] ?? count]),
    doubts: places.map(({ at, chance }) => ({ about: 'boundary', at, chance: Math.min(chance, 1 - chance) })),
  };
}

/** Each piece begins a clause, or resumes the clause of an earlier piece that it does not touch. */
export function* joinPieces(pieces: readonly Span[]): Decoding<{ clauses: Span[][]; doubts: Doubt[] }> {
  const earlier = pieces.map((_, at) => [...pieces.slice(0, Math.max(0, at - 1)).keys()].slice(-reach));
  const queries = pieces.flatMap((right, at) =>
    earlier[at].map((left) => ({ left: pieces[left], right, other: pieces[at - 1] })),
  );
  const scores = queries.length > 0 ? yield queries : [];
  const owners: Span[][] = [];
  const doubts: Doubt[] = [];
  let next = 0;
  pieces.forEach((piece, at) => {
    const options = earlier[at]
      .map((left) => ({ clause: owners[left], score: scores[next++].join }))
      .filter(({ clause }) => clause !== owners[at - 1])
      .concat({ clause: [], score: 0 });
    const chances = softmax(options.map(({ score }) => score));
    const { clause } = options[argmax(chances)];
    clause.push(piece);
    owners.push(clause);
    const chance = chances.reduce((sum, share, option) => (options[option].clause === clause ? sum : sum + share), 0);
    doubts.push({ about: 'boundary', at: piece[0], chance });
  });
  return { clauses: [...new Set(owners)], doubts };
}

/** The best tag of each token. A marker never runs across one of `boundaries`. */
export function markersOf(
  { marker }: TokenScores,
  boundaries: ReadonlySet<number>,
): { markers: Marker[]; doubts: Doubt[] } {
  const markers: Marker[] = [];
  const doubts: Doubt[] = [];
  for (let at = 0; at < marker.length / markerTags; at++) {
    const chances = softmax(marker.subarray(at * markerTags, (at + 1) * markerTags));
    const tag = argmax(chances);
    doubts.push({ about: 'marker', at, chance: 1 - chances[tag] });
    if (tag === 0) continue;
    const role = markerRoles[(tag - 1) >> 1];
    const last = markers.at(-1);
    const continues = tag % 2 === 0 && last?.role === role && last.range[1] === at && !boundaries.has(at);
    markers.push({ range: [continues ? markers.pop()!.range[0] : at, at + 1], role });
  }
  return { markers, doubts };
}
