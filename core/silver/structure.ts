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
import { coordinators, seemingVerbs } from './lexicon.ts';
import { isReporting, sayingVerbs } from '../hca/reporting-verbs.ts';
import { correlativeOf, fullStopAt, markAt, type Phrase, stopAt } from './phrase.ts';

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
  readonly joint?: Joint;
}

interface Joint {
  /** Absent if there is only punctuation. */
  readonly label?: Coordination;
  /** A semicolon, a colon or a dash parts more than any coordinator does. */
  readonly wide?: boolean;
}

const wideMarks = /^(?:[;；:：—–…]|--|\.\.\.)$/;
const quotationMarks = /^(?:["”’]|'')$/;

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
      return [{ node, joint: this.#jointBefore(peer.phrase, phrase) }, ...rest];
    };
    // Verb phrases with one subject share what precedes the first of them.
    const sharing = after.findIndex((peer) => peer.phrase.role !== 'conjunct' || peer.phrase.hasSubject);
    const verbPhrases = after.splice(0, sharing < 0 ? after.length : sharing);
    const predicates = this.#coordinate([{ node: index }, ...verbPhrases.flatMap(follow)]);
    const shared = below.filter((clause) => clause.relation && this.#governsAll(clause.phrase, phrase, after));
    for (const clause of below) {
      if (!clause.relation || shared.includes(clause)) continue;
      const { start, role } = clause.phrase;
      const outside =
        start < phrase.predicate ? role === 'adverbial' || role === 'subject' : start > verbPhrases[0]?.phrase.start;
      this.links[this.build(clause)] = { parent: outside ? predicates : index, relation: clause.relation };
    }
    const joint = before.length > 0 ? this.#jointAfter(before.at(-1)!.phrase) : undefined;
    let series = [...before.flatMap(follow), { node: predicates, joint }, ...after.flatMap(follow)];
    for (const clause of shared) {
      series = [{ node: this.#coordinate(series) }];
      this.links[this.build(clause)] = { parent: series[0].node, relation: clause.relation! };
    }
    if (!reporting) return series;
    const reporter = this.build(reporting);
    this.links[this.#coordinate(series)] = { parent: reporter, relation: 'Objective' };
    return [{ node: reporter }];
  }

  /** Whether a subordinate of the first clause belongs to the later ones too: *if it rains , | we stay | and they go*. */
  #governsAll({ shared, role, start }: Phrase, first: Phrase, later: readonly FoundClause[]): boolean {
    if (shared) return true;
    if (role !== 'adverbial' || later.length === 0) return false;
    const { words, tags } = this.#outline;
    if (start > first.predicate) return later.every(({ phrase }) => phrase.role === 'conjunct' && phrase.start < start);
    return later.every(
      ({ phrase, below }) =>
        /^(?:and|or)$/.test(words[phrase.start]) &&
        tags[phrase.start - 1] !== '.' &&
        !below.some((own) => own.phrase.role === 'adverbial' && own.phrase.start < phrase.predicate),
    );
  }

  /** A clause that opens with a coordinator may continue the subordinate before it: *he said | we won | and they lost*. */
  #regroup(matrix: FoundClause): FoundClause[] {
    const reports = ({ phrase }: FoundClause): boolean => sayingVerbs.has(this.#outline.words[phrase.predicate]);
    let previous: FoundClause | undefined;
    return matrix.below.filter((clause) => {
      const { coordinator, hasSubject, subordinator, start, governor } = clause.phrase;
      const reported = previous?.relation === 'Objective' && hasSubject && reports(matrix) && !reports(clause);
      const repeated = subordinator !== undefined && subordinator.text === previous?.phrase.subordinator?.text;
      const follows = previous?.relation && previous.phrase.start > matrix.phrase.predicate;
      const secondObject =
        clause.relation === 'Objective' &&
        previous?.relation === 'Objective' &&
        governor === previous.phrase.governor &&
        this.#outline.words[start - 1] === ',';
      const continues = secondObject || (coordinator && (clause.relation || reported || repeated));
      if (follows && continues && !(repeated ? fullStopAt : stopAt)(this.#outline, start - 1, -1)) {
        clause.relation = undefined;
        previous!.below.push(clause);
        return false;
      }
      previous = clause;
      return true;
    });
  }

  /** *… , she said*, or a comment such as *you know*, unless it is a sentence of its own. */
  #reports({ phrase, below }: FoundClause): boolean {
    const { role, hasSubject, subordinator, start, predicate, end } = phrase;
    if (role !== 'juxtaposed' || !hasSubject || subordinator) return false;
    const outline = this.#outline;
    const verb = outline.words[predicate];
    if (outline.words[start] === 'however' || outline.words[predicate + 1] === 'this') return false;
    const comments = end === predicate + 1 && (isReporting(verb) || seemingVerbs.has(verb));
    return (
      (sayingVerbs.has(verb) || comments) &&
      !below.some(({ relation }) => relation === 'Objective' || relation === 'Subjective') &&
      (!fullStopAt(outline, start - 1, -1) || markAt(outline, start - 1, -1, quotationMarks))
    );
  }

  #jointBefore(phrase: Phrase, first: Phrase): Joint {
    const { start, coordinator, role, named, governor } = phrase;
    const outline = this.#outline;
    if (fullStopAt(this.#outline, start - 1, -1) || (role === 'juxtaposed' && governor < 0)) return { label: 'MulSnt' };
    const wide = markAt(outline, start - 1, -1, wideMarks);
    if (coordinator === 'but' && correlativeOf(outline.words, first, phrase)) return { label: 'And', wide };
    if (coordinator) return { label: coordinators.get(coordinator), wide };
    return { label: named && isCoordination(named) ? named : undefined, wide };
  }

  #jointAfter({ end, governor, coordinator }: Phrase): Joint {
    if (governor < 0 || fullStopAt(this.#outline, end, 1)) return { label: 'MulSnt' };
    return { label: coordinators.get(coordinator ?? ''), wide: markAt(this.#outline, end, 1, wideMarks) };
  }

  /** Bare punctuation takes the label of a later *or*, and is otherwise *and*. */
  #coordinate(members: readonly Member[]): number {
    if (members.length === 1) return members[0].node;
    const joints = members.slice(1).map(({ joint }, at) => {
      const next = members.slice(at + 1).find((later) => later.joint?.label && !later.joint.wide === !joint?.wide);
      const label = joint?.label ?? (next?.joint?.label === 'Or' ? 'Or' : 'And');
      const rank = loosestFirst.indexOf(label) + (joint?.wide || label === 'MulSnt' ? 0 : loosestFirst.length);
      return { label, rank };
    });
    const loosest = joints.reduce((a, b) => (b.rank < a.rank ? b : a));
    const parent = this.#clauseCount + this.coordinations.push(loosest.label) - 1;
    for (let start = 0, end = 1; start < members.length; end++) {
      if (end < members.length && joints[end - 1].rank !== loosest.rank) continue;
      this.links[this.#coordinate(members.slice(start, end))] = { parent, relation: 'member' };
      start = end;
    }
    return parent;
  }
}
