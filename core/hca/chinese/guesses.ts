/** What the rules make of clauses that somebody else has drawn. Places count tokens. */
import type { Span } from '../../text/span.ts';
import { isCoordination, type Relation } from '../relations.ts';
import { type Marker, relationOf } from '../tree.ts';
import { assemble } from './assemble.ts';
import { reportBefore } from './complements.ts';
import { closerOf, followerOf, openersOf } from './cues.ts';
import type { Piece } from './pieces.ts';
import { type Found, Sentence } from './sentence.ts';
import { contentNouns } from './word-classes.ts';

/** The relation that a clause's own words give it, if they give one. */
export function relationShown(words: readonly string[], [start, end]: Span): Relation | undefined {
  const sentence = new Sentence(words.slice(start, end));
  const whole: Span = [0, sentence.words.length];
  const free = openersOf(sentence, whole).flatMap(({ pairs }) => pairs.filter(({ bound }) => !bound));
  const shown = followerOf(sentence, whole) ?? free.at(0) ?? closerOf(sentence, whole);
  if (shown || words[end - 1] !== '的') return shown?.relation;
  return contentNouns.has(words[end]) ? 'Appositive' : 'Relative';
}

/** The markers of a clause that has this relation. */
export function markersFor(words: readonly string[], [start, end]: Span, relation: Relation): Marker[] {
  if (relation === 'Relative' || relation === 'Appositive') {
    if (words[end - 1] !== '的' || end === words.length) return [];
    return [
      { range: [end - 1, end], role: 'subordinator' },
      { range: [end, end + 1], role: 'antecedent' },
    ];
  }
  const sentence = new Sentence(words.slice(start, end));
  const whole: Span = [0, sentence.words.length];
  const [follower, opener] = [followerOf(sentence, whole), openersOf(sentence, whole).at(0)];
  const coordinate = isCoordination(relation);
  const found: (Found | undefined)[] = coordinate
    ? [follower ?? opener]
    : [opener ?? follower, closerOf(sentence, whole)];
  return found
    .filter((one) => !!one)
    .map(({ span }) => ({
      range: [start + sentence.tokens[span[0]], start + sentence.tokens[span[1] - 1] + 1],
      role: coordinate ? 'coordinator' : 'subordinator',
    }));
}

/** How two neighbouring clauses join. */
export interface Joint {
  readonly relation: Relation;
  /** The earlier one is the subordinate. */
  readonly fronted: boolean;
  readonly markers: readonly Marker[];
}

/** The joint at `gap`, judged from the tokens between `start` and `end`. */
export function jointAt(words: readonly string[], start: number, gap: number, end: number): Joint {
  const sentence = new Sentence(words.slice(start, end));
  const cut = sentence.placeOf(gap - start);
  if (sentence.words[cut - 1] === '的') {
    const relation = contentNouns.has(sentence.words[cut]) ? 'Appositive' : 'Relative';
    return { relation, fronted: true, markers: markersFor(words, [start, gap], relation) };
  }
  const pieces: Piece[] = [
    { span: [0, cut], report: reportBefore(sentence, cut) },
    { span: [cut, sentence.words.length] },
  ];
  const { tree } = assemble(sentence, pieces, () => []);
  const fronted = !tree.nodes[1].link;
  const markers = tree.markers.map(({ range, role }): Marker => ({
    range: [range[0] + start, range[1] + start],
    role,
  }));
  return { relation: relationOf(tree, fronted ? 0 : 1)!, fronted, markers };
}
