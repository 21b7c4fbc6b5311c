/**
 * Links the clauses that the rules have found.
 *
 * A parse hangs later conjuncts from the first, and a reporting clause from what it reports:
 *
 *     If it rains , | we stay | and read , | she said        stay → rains, read, said
 *
 * A clause tree has a node for the coordination, and the reporting clause on top: 4[Objective And(2, 3)[Condition 1]].
 */
import { type Coordination, isCoordination, type Subordination } from '../hca/relations.ts';
import type { Link } from '../hca/tree.ts';
import type { Outline } from './candidate.ts';
import { coordinators } from './lexicon.ts';
import { sayingVerbs } from '../hca/reporting-verbs.ts';
import { type Phrase, stopAt } from './phrase.ts';

export interface FoundClause {
  readonly phrase: Phrase;
  /** Absent for the main clause, and for one that is coordinated or juxtaposed. */
  relation?: Subordination;
  readonly below: FoundClause[];
  readonly index: number;
  readonly depth: number;
}

/** A member of a coordination that is being built, and what joins it to the one before. */
interface Member {
  readonly node: number;
  readonly joint: Coordination | undefined;
}

/** Of the joints in one series, the loosest makes the outermost coordination. */
const loosestFirst: readonly Coordination[] = ['MulSnt', 'But', 'Or', 'And'];

export class Structure {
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
  #series(matrix: FoundClause): Member[] {
    const { phrase, index } = matrix;
    const below = this.#regroup(matrix);
    const reporting = below.find((clause) => this.#reports(clause));
    const peers = below.filter((clause) => !clause.relation && clause !== reporting);
    const before = peers.filter((peer) => peer.phrase.start < phrase.predicate);
    const after = peers.slice(before.length);
    const follow = (peer: FoundClause): Member[] => {
      const [{ node }, ...rest] = this.#series(peer);
      return [{ node, joint: this.#jointBefore(peer.phrase, peers.length + rest.length > 1) }, ...rest];
    };
    // Verb phrases with one subject share what precedes the first of them.
    const sharing = after.findIndex((peer) => peer.phrase.role !== 'conjunct' || peer.phrase.hasSubject);
    const verbPhrases = after.splice(0, sharing < 0 ? after.length : sharing);
    const predicates = this.#coordinate([{ node: index, joint: undefined }, ...verbPhrases.flatMap(follow)]);
    for (const clause of below) {
      if (!clause.relation || clause.phrase.shared) continue;
      const { start, role } = clause.phrase;
      const outside = start < phrase.predicate ? role === 'adverbial' : start > verbPhrases[0]?.phrase.start;
      this.links[this.build(clause)] = { parent: outside ? predicates : index, relation: clause.relation };
    }
    const joint = before.length > 0 ? this.#jointAfter(before.at(-1)!.phrase) : undefined;
    let series = [...before.flatMap(follow), { node: predicates, joint }, ...after.flatMap(follow)];
    for (const clause of below) {
      if (!clause.relation || !clause.phrase.shared) continue;
      series = [{ node: this.#coordinate(series), joint: undefined }];
      this.links[this.build(clause)] = { parent: series[0].node, relation: clause.relation };
    }
    if (!reporting) return series;
    const reporter = this.build(reporting);
    this.links[this.#coordinate(series)] = { parent: reporter, relation: 'Objective' };
    return [{ node: reporter, joint: undefined }];
  }

  /** A clause that opens with a coordinator may continue the subordinate before it: *he said | we won | and they lost*. */
  #regroup(matrix: FoundClause): FoundClause[] {
    const reports = ({ phrase }: FoundClause): boolean => sayingVerbs.has(this.#outline.words[phrase.predicate]);
    let previous: FoundClause | undefined;
    return matrix.below.filter((clause) => {
      const { coordinator, hasSubject, subordinator, start } = clause.phrase;
      const reported = previous?.relation === 'Objective' && hasSubject && reports(matrix) && !reports(clause);
      const repeated = subordinator !== undefined && subordinator.text === previous?.phrase.subordinator?.text;
      const follows = previous?.relation && previous.phrase.start > matrix.phrase.predicate;
      if (
        coordinator &&
        follows &&
        (clause.relation || reported || repeated) &&
        !stopAt(this.#outline, start - 1, -1)
      ) {
        clause.relation = undefined;
        previous!.below.push(clause);
        return false;
      }
      previous = clause;
      return true;
    });
  }

  #reports({ phrase, below }: FoundClause): boolean {
    return (
      phrase.role === 'juxtaposed' &&
      phrase.hasSubject &&
      !phrase.subordinator &&
      sayingVerbs.has(this.#outline.words[phrase.predicate]) &&
      !below.some(({ relation }) => relation === 'Objective')
    );
  }

  /** Two clauses with a comma between them are coordinated; a longer run of them is several sentences. */
  #jointBefore({ start, coordinator, role, named, governor }: Phrase, inRun: boolean): Coordination | undefined {
    if (coordinator) return coordinators.get(coordinator);
    if (named && isCoordination(named)) return named;
    const apart = role === 'juxtaposed' && (inRun || governor < 0 || this.#outline.words[start - 1] !== ',');
    return apart || stopAt(this.#outline, start - 1, -1) ? 'MulSnt' : undefined;
  }

  #jointAfter({ end, governor }: Phrase): Coordination | undefined {
    return governor < 0 || stopAt(this.#outline, end, 1) ? 'MulSnt' : undefined;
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
