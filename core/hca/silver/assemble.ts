/**
 * Makes a clause tree of an outline.
 *
 * A parse hangs later conjuncts from the first, and a reporting clause from what it reports:
 *
 *     If it rains , | we stay | and read , | she said        stay → rains, read, said
 *
 * A clause tree has a node for the coordination, and the reporting clause on top: 4[Objective And(2, 3)[Condition 1]].
 */
import { spansByValue } from '../../text/span.ts';
import { Draft } from '../draft.ts';
import type { Coordination, Subordination } from '../relations.ts';
import { blankTree, type ClauseTree, type Link, type Marker } from '../tree.ts';
import { isNoun, type Outline } from './candidate.ts';
import { coordinators, reportingVerbs } from './lexicon.ts';
import { type Phrase, phrasesOf, stopAt } from './phrase.ts';
import { countsAsClause, subordinationOf } from './rules.ts';
import { placePunctuation, releasePrepositions } from './segment.ts';
import { partSentences } from './sentences.ts';

interface FoundClause {
  readonly phrase: Phrase;
  /** Absent for the main clause, and for one that is coordinated or juxtaposed. */
  readonly relation?: Subordination;
  readonly below: FoundClause[];
  readonly index: number;
}

/** The clauses, the main one first, and the clause that each candidate is or is part of. */
function findClauses(outline: Outline): { clauses: FoundClause[]; clauseOf: number[] } {
  const { words, tags } = outline;
  const phrases = phrasesOf(outline);
  const clauses: FoundClause[] = [{ phrase: phrases[0], below: [], index: 0 }];
  const clauseOf = [0];
  for (let at = 1; at < phrases.length; at++) {
    const phrase = phrases[at];
    const [matrix, around] = [phrases[phrase.parent], clauses[clauseOf[phrase.parent]]];
    const site = { words, tags, phrase, matrix, matrixIsClause: around.phrase === matrix };
    if (tags[phrase.predicate] === '.' || !countsAsClause(site)) {
      clauseOf.push(around.index);
      continue;
    }
    const coordinate = phrase.role === 'conjunct' || phrase.role === 'juxtaposed';
    const relation = coordinate ? undefined : subordinationOf(site);
    const clause = { phrase, relation, below: [], index: clauses.length };
    around.below.push(clause);
    clauseOf.push(clauses.push(clause) - 1);
  }
  for (const { below } of clauses) below.sort((a, b) => a.phrase.start - b.phrase.start);
  return { clauses, clauseOf };
}

function markersOf(clauses: readonly FoundClause[], { tags }: Outline): Marker[] {
  const markers: Marker[] = [];
  const mark = (start: number, end: number, role: Marker['role']): void => {
    if (markers.every(({ range }) => range[1] <= start || end <= range[0])) markers.push({ range: [start, end], role });
  };
  for (const { phrase, relation, index } of clauses) {
    if (index > 0 && phrase.coordinator && !relation) mark(phrase.start, phrase.start + 1, 'coordinator');
    if (relation && phrase.subordinator) mark(...phrase.subordinator.range, 'subordinator');
    if ((relation === 'Relative' || relation === 'Appositive') && isNoun(tags[phrase.governor] ?? '')) {
      mark(phrase.governor, phrase.governor + 1, 'antecedent');
    }
  }
  return markers;
}

/** A member of a coordination that is being built, and what joins it to the one before. */
interface Member {
  readonly node: number;
  readonly joint: Coordination | undefined;
}

/** Of the joints in one series, the loosest makes the outermost coordination. */
const loosestFirst: readonly Coordination[] = ['MulSnt', 'But', 'Or', 'And'];

class Structure {
  readonly links: (Link | undefined)[] = [];
  readonly coordinations: Coordination[] = [];
  readonly #outline: Outline;
  readonly #clauseCount: number;

  constructor(outline: Outline, clauseCount: number) {
    this.#outline = outline;
    this.#clauseCount = clauseCount;
  }

  /** Links a clause with all that is below it, and gives the node that stands for the whole. */
  build(clause: FoundClause): number {
    return this.#coordinate(this.#series(clause));
  }

  /** The clause and those that follow it on the same level. */
  #series({ phrase, below, index }: FoundClause): Member[] {
    const reporting = below.find((clause) => this.#reports(clause));
    const peers = below.filter((clause) => !clause.relation && clause !== reporting);
    const before = peers.filter((peer) => peer.phrase.start < phrase.predicate);
    const after = peers.slice(before.length);
    const follow = (peer: FoundClause): Member[] => {
      const [{ node }, ...rest] = this.#series(peer);
      return [{ node, joint: this.#jointBefore(peer.phrase) }, ...rest];
    };
    // Verb phrases with one subject share what precedes the first of them.
    const sharing = after.findIndex((peer) => peer.phrase.role !== 'conjunct' || peer.phrase.hasSubject);
    const verbPhrases = after.splice(0, sharing < 0 ? after.length : sharing);
    const shared = this.#coordinate([{ node: index, joint: undefined }, ...verbPhrases.flatMap(follow)]);
    for (const clause of below) {
      if (!clause.relation) continue;
      const { start, role } = clause.phrase;
      const outside = start < phrase.predicate ? role === 'adverbial' : start > verbPhrases[0]?.phrase.start;
      this.links[this.build(clause)] = { parent: outside ? shared : index, relation: clause.relation };
    }
    const joint = before.length > 0 ? this.#jointAfter(before.at(-1)!.phrase) : undefined;
    const series = [...before.flatMap(follow), { node: shared, joint }, ...after.flatMap(follow)];
    if (!reporting) return series;
    const reporter = this.build(reporting);
    this.links[this.#coordinate(series)] = { parent: reporter, relation: 'Objective' };
    return [{ node: reporter, joint: undefined }];
  }

  #reports({ phrase, below }: FoundClause): boolean {
    return (
      phrase.role === 'juxtaposed' &&
      phrase.hasSubject &&
      reportingVerbs.has(this.#outline.words[phrase.predicate]) &&
      !below.some(({ relation }) => relation === 'Objective')
    );
  }

  

  #jointBefore({ start, coordinator, role }: Phrase): Coordination | undefined {
    if (coordinator) return coordinators.get(coordinator);
    return stopAt(this.#outline, start - 1, -1) || role === 'juxtaposed' ? 'MulSnt' : undefined;
  }

  #jointAfter({ end }: Phrase): Coordination | undefined {
    return stopAt(this.#outline, end, 1) ? 'MulSnt' : undefined;
  }

  /** A bare comma takes the label of a later *or*, and is otherwise *and*. */
  #coordinate(members: readonly Member[]): number {
    if (members.length === 1) return members[0].node;
    const joints = members.map(
      ({ joint }, at) =>
        at > 0 && (joint ?? (members.slice(at).find((later) => later.joint)?.joint === 'Or' ? 'Or' : 'And')),
    );
    const label = loosestFirst.find((coordination) => joints.includes(coordination))!;
    const parent = this.#clauseCount + this.coordinations.push(label) - 1;
    for (let start = 0, end = 1; start < members.length; end++) {
      if (end < members.length && joints[end] !== label) continue;
      this.links[this.#coordinate(members.slice(start, end))] = { parent, relation: 'member' };
      start = end;
    }
    return parent;
  }
}

export function assemble(found: Outline): ClauseTree {
  const outline = releasePrepositions(partSentences(found));
  if (outline.candidates.length === 1) return blankTree(outline.words.length);
  const { clauses, clauseOf } = findClauses(outline);
  if (clauses.length === 1) return blankTree(outline.words.length);
  const owners = outline.owners.map((owner) => clauseOf[owner]);
  for (const { phrase, relation, index } of clauses) if (index > 0 && !relation && phrase.coordinator) owners[phrase.start] = index;
  placePunctuation(outline, owners);
  const ranges = spansByValue(owners);
  const structure = new Structure(outline, clauses.length);
  structure.build(clauses[0]);
  const bare = [
    ...clauses.map(({ index }) => ({ ranges: ranges.get(index) ?? [] })),
    ...structure.coordinations.map((coordination) => ({ coordination })),
  ];
  const nodes = bare.map((node, at) => ({ ...node, link: structure.links[at] }));
  const draft = new Draft({ nodes, markers: markersOf(clauses, outline) });
  // A clause may have no word of its own, as when a sentence is one subordinate clause.
  for (const { index } of clauses) {
    if (!ranges.has(index)) draft.absorb(index, draft.children(index).at(0) ?? draft.linkOf(index)!.parent);
  }
  return draft.finish(0).tree;
}
