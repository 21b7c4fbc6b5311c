/**
 * Nests a row of clauses. Full stops part it first, and then semicolons. A first half or a reporting verb gathers the
 * clauses in its scope. What is left is joined by its connectives: But most loosely, then 所以 and its like, Or, And.
 *
 *     虽然 票很贵 ， | 但是 演出精彩 ， | 座位也好 ， | 所以 大家满意          And(2, 3)[Concession 1, Result 4]
 */
import type { Span } from '../../text/span.ts';
import { isCoordination, type MarkerRole, type Relation } from '../relations.ts';
import type { Pair } from './connectives.ts';
import { answerIn, closerOf, type Cue, followerOf, type Opener, openersOf } from './cues.ts';
import { impliedRelation } from './implied.ts';
import { coordinated, type Group, joined, type Node, parts, subordinated } from './nodes.ts';
import { type Piece, stopOf } from './pieces.ts';
import type { Found, Sentence } from './sentence.ts';
import { contentNouns, pronouns } from './word-classes.ts';

/** A clause, with the connectives that no relation has used yet. */
interface Entry {
  readonly piece: Piece;
  follower?: Cue;
  openers: Opener[];
  closer?: Cue;
}

const deepest = 24;

export class Structure {
  readonly markers: { readonly span: Span; readonly role: MarkerRole }[] = [];
  /** The first words of the clauses whose relation to what comes before them no connective shows. */
  readonly guessed = new Set<number>();
  readonly #sentence: Sentence;
  #depth = 0;

  constructor(sentence: Sentence) {
    this.#sentence = sentence;
  }

  nest(pieces: readonly Piece[]): Node {
    const sentence = this.#sentence;
    const entries = pieces.map((piece, at): Entry => {
      if (piece.speech) return { piece, openers: [] };
      const { span, tail } = piece;
      const closer = pieces[at - 1]?.tail ? undefined : closerOf(sentence, [span[0], (tail ?? span)[1]]);
      const follower = followerOf(sentence, span);
      // The 不是 of 而不是 opens no pair.
      const openers = openersOf(sentence, span).filter(
        ({ span: [first] }) => !follower || first <= follower.span[0] || first >= follower.span[1],
      );
      return { piece, follower, openers, closer };
    });
    const sentences = parts(entries, ({ piece }, at) => {
      const before = entries[at - 1].piece;
      // “好。”他说。
      const attributed =
        !!before.speech && !piece.speech && this.#says(piece) && !this.#introduces(entries[at - 2]?.piece);
      return stopOf(sentence, before.span) === 'stop' && !attributed;
    });
    return coordinated(
      'MulSnt',
      sentences.map((row) => this.#row(row)),
    );
  }

  #says({ span }: Piece): boolean {
    return /[说问道答喊叫嚷称想]|表示|解释/.test(this.#sentence.text(span));
  }

  #introduces(piece: Piece | undefined): boolean {
    return !!piece && !piece.speech && stopOf(this.#sentence, piece.span) !== 'stop';
  }

  #mark(found: Found | undefined, relation: Relation): void {
    if (found) this.markers.push({ span: found.span, role: isCoordination(relation) ? 'coordinator' : 'subordinator' });
  }

  #leaf({ piece }: Entry): Node {
    return piece.speech ? this.nest(piece.speech) : { clause: piece, subordinates: [] };
  }

  /** The first entry's follower is the caller's to use. */
  #row(row: readonly Entry[]): Node {
    if (row.length === 1) return this.#leaf(row[0]);
    if (this.#depth >= deepest)
      return coordinated(
        'And',
        row.map((entry) => this.#leaf(entry)),
      );
    this.#depth++;
    const reach = row.findIndex(({ piece }) => piece.report?.wide && stopOf(this.#sentence, piece.span));
    const halves = parts(
      row,
      (_, at) => (reach < 0 || at <= reach) && stopOf(this.#sentence, row[at - 1].piece.span) === 'semicolon',
    );
    const groups: Group[] = [];
    if (halves.length > 1) {
      for (const half of halves)
        groups.push({
          relation: groups.length > 0 ? this.#follow(half[0]) : undefined,
          node: this.#row(half),
          next: 0,
        });
    } else {
      for (let at = 0; at < row.length; at = groups.at(-1)!.next) groups.push(this.#group(row, at));
    }
    this.#depth--;
    return joined(groups);
  }

  /** Uses up the entry's follower. */
  #follow(entry: Entry): Relation | undefined {
    const { follower } = entry;
    entry.follower = undefined;
    if (follower) this.#mark(follower, follower.relation);
    if (!follower || follower.text === '而') this.guessed.add(entry.piece.span[0]);
    return follower?.relation;
  }

  #group(row: readonly Entry[], at: number): Group {
    const entry = row[at];
    const trailing = at > 0 ? this.#trailing(row, at) : undefined;
    const relation = trailing ?? (at > 0 ? this.#follow(entry) : undefined);
    const scoped =
      this.#paired(row, at) ?? this.#postposed(row, at) ?? this.#reported(row, at) ?? this.#implied(row, at);
    return { ...(scoped ?? { node: this.#leaf(entry), next: at + 1 }), relation };
  }

  /** The relation of a subordinate that follows its matrix, though its connective could open one: …，因为他病了. */
  #trailing(row: readonly Entry[], at: number): Relation | undefined {
    const entry = row[at];
    const opener = entry.openers.at(0);
    const pair = opener?.pairs.find(({ bound, relation }) => !bound && !isCoordination(relation));
    if (entry.follower || !opener || !pair) return undefined;
    const answered = row.slice(at + 1).some(({ piece }) =>
      answerIn(
        this.#sentence,
        piece.span,
        pair.second.filter((half) => half.length > 1),
      ),
    );
    if (at < row.length - 1 && (opener.text !== '因为' || answered)) return undefined;
    entry.openers.shift();
    this.#mark(opener, pair.relation);
    if (entry.closer?.relation === pair.relation) this.#mark(entry.closer, pair.relation);
    entry.closer = undefined;
    return pair.relation;
  }

  /** The first later clause with one of `halves` that no first half in between has a claim to. */
  #answer(
    row: readonly Entry[],
    at: number,
    pair: Pair,
    halves: readonly string[],
  ): { at: number; found: Found } | undefined {
    for (let later = at + 1; later < Math.min(row.length, at + (pair.bound ? 3 : 8)); later++) {
      const { piece, openers, follower } = row[later];
      const found = piece.speech ? undefined : answerIn(this.#sentence, piece.span, halves);
      if (found) return { at: later, found };
      const again = openers.some(({ pairs }) => pairs.includes(pair));
      if (again || (pair.bound && (follower || !pair.second.some((half) => half.length > 1)))) break;
    }
    return undefined;
  }

  /** Where the matrix that begins at `at` ends: before a contrast, a consequence, or the like of its subordinate. */
  #matrixEnd(row: readonly Entry[], at: number, relation: Relation): number {
    let end = this.#reach(row, at);
    while (end < row.length) {
      const { follower, openers, closer } = row[end];
      if (follower && follower.relation !== 'And' && (follower.relation !== 'Or' || /否则|不然/.test(follower.text)))
        break;
      if (
        closer?.relation === relation ||
        openers.some(({ pairs }) => !pairs[0].bound && pairs[0].relation === relation)
      )
        break;
      end = this.#reach(row, end);
    }
    return end;
  }

  /** The end of the clauses that the one at `at` is sure to take with it. */
  #reach(row: readonly Entry[], at: number): number {
    const { piece, openers } = row[at];
    const answers = openers.flatMap(({ pairs }) =>
      pairs.map((pair) => this.#answer(row, at, pair, pair.second)?.at ?? at),
    );
    const last = Math.max(at, ...answers);
    if (last > at) return this.#reach(row, last);
    if (!piece.report || at + 1 === row.length) return at + 1;
    return piece.report.wide && stopOf(this.#sentence, piece.span) ? row.length : this.#reach(row, at + 1);
  }

  /** The end of a subordinate that no second half closes. */
  #subordinateEnd(row: readonly Entry[], at: number, relation: Relation): number {
    const closed = row.findIndex(({ closer }, later) => later >= at && later < at + 3 && closer?.relation === relation);
    let end = closed > at && !row[closed].openers.length ? closed + 1 : row[at].piece.report ? at + 2 : at + 1;
    while (end < row.length - 1 && /^(?:而且|并且|并|且|或者?|或是)$/.test(row[end].follower?.text ?? '')) end++;
    return end;
  }

  #paired(row: readonly Entry[], at: number): Group | undefined {
    const entry = row[at];
    for (let opener = entry.openers.shift(); opener; opener = entry.openers.shift()) {
      for (const pair of opener.pairs) {
        const { relation, bound, second, echoes, reversed } = pair;
        const least = entry.piece.report ? at + 1 : at;
        const [answer, echo] = [second, echoes].map((halves) => this.#answer(row, least, pair, halves));
        const plain = this.#subordinateEnd(row, at, relation);
        const inner = row[plain]?.openers.some(({ pairs }) => !pairs[0].bound && !isCoordination(pairs[0].relation));
        // An adverb answers the nearest first half, so a subordinate in between belongs to the matrix.
        const adverb = !answer || !row[answer.at].follower;
        const continued =
          relation !== 'Time' &&
          (relation !== 'Reason' || /[又也还]/.test(this.#sentence.text(row[plain]?.piece.span ?? [0, 0])));
        const near = echo && (continued || echo.at === plain) && !(answer && answer.at < echo.at) ? echo : undefined;
        const middle = inner && adverb && !bound ? plain : (answer?.at ?? (bound ? undefined : (near?.at ?? plain)));
        if (middle === undefined || middle >= row.length) continue;
        const half = answer?.at === middle ? answer : near?.at === middle ? near : undefined;
        const { follower } = row[middle];
        const used = follower && (half?.found.span[0] === follower.span[0] || relation === 'Concession');
        if (!reversed) this.#mark(opener, relation);
        if (reversed || isCoordination(relation)) this.#mark(half?.found, relation);
        if (used) row[middle].follower = undefined;
        if (bound && !isCoordination(relation)) this.guessed.add(row[middle].piece.span[0]);
        for (const own of row.slice(at, middle)) {
          if (own.closer?.relation !== relation) continue;
          this.#mark(own.closer, relation);
          own.closer = undefined;
        }
        return this.#halves(row, [at, middle], pair);
      }
    }
    return undefined;
  }

  #halves(row: readonly Entry[], [at, middle]: Span, pair: Pick<Pair, 'relation'> & Partial<Pair>): Group {
    const { relation, reversed } = pair;
    if (!isCoordination(relation)) {
      const next = this.#matrixEnd(row, middle, relation);
      const [earlier, later] = [this.#row(row.slice(at, middle)), this.#row(row.slice(middle, next))];
      return { node: reversed ? subordinated(earlier, relation, later) : subordinated(later, relation, earlier), next };
    }
    // A repeated half (要么 … 要么) begins no pair of its own.
    row[middle].openers = row[middle].openers.filter(({ text }) => !pair.second?.includes(text));
    let next = this.#reach(row, middle);
    const members = [this.#row(row.slice(at, middle)), this.#row(row.slice(middle, next))];
    while (next < row.length && row[next].follower?.relation === relation && relation !== 'But') {
      this.#follow(row[next]);
      members.push(this.#row(row.slice(next, (next = this.#reach(row, next)))));
    }
    return { node: coordinated(relation, members), next };
  }

  #postposed(row: readonly Entry[], at: number): Group | undefined {
    const { closer, piece } = row[at];
    const middle = piece.tail ? at + 2 : at + 1;
    if (!closer || middle >= row.length) return undefined;
    row[at].closer = undefined;
    const first = this.#sentence.trimmed(piece.span)[0];
    if (this.#sentence.words[first] === '在') this.markers.push({ span: [first, first + 1], role: 'subordinator' });
    this.#mark(closer, closer.relation);
    return this.#halves(row, [at, middle], closer);
  }

  #reported(row: readonly Entry[], at: number): Group | undefined {
    const { piece } = row[at];
    const after = row.at(at + 1)?.piece;
    if (!after) return undefined;
    if (piece.speech) {
      if (after.speech) return undefined;
      const resumed = row.at(at + 2)?.piece.speech ? row[at + 2] : undefined;
      const next = resumed ? at + 2 : row.length;
      const node = subordinated(this.#row(row.slice(at + 1, next)), 'Objective', this.#leaf(row[at]));
      return resumed ? { node: subordinated(node, 'Objective', this.#leaf(resumed)), next: at + 3 } : { node, next };
    }
    const matrix = this.#leaf(row[at]);
    if (after.speech) return { node: subordinated(matrix, 'Objective', this.#leaf(row[at + 1])), next: at + 2 };
    const stop = stopOf(this.#sentence, piece.span);
    if (!piece.report) {
      if (stop !== 'colon') return undefined;
      const noun = this.#sentence.trimmed(piece.span)[1] - 1;
      const word = this.#sentence.words[noun];
      const named = contentNouns.has(word) || /问题|决定|要求|规律|现象|办法|习惯|特点|秘密|主意/.test(word);
      if (named) this.markers.push({ span: [noun, noun + 1], role: 'antecedent' });
      this.guessed.add(after.span[0]);
      const relation = named ? 'Appositive' : this.#says(piece) ? 'Objective' : undefined;
      return relation && { node: subordinated(matrix, relation, this.#row(row.slice(at + 1))), next: row.length };
    }
    const next = piece.tail ? at + 2 : this.#complementEnd(row, at);
    return { node: subordinated(matrix, piece.report.relation, this.#row(row.slice(at + 1, next))), next };
  }

  #complementEnd(row: readonly Entry[], at: number): number {
    const { span, report } = row[at].piece;
    if (stopOf(this.#sentence, span)) return row.length;
    // What is seen or heard seldom runs past a comma.
    if (/[看听望][见到]$/.test(this.#sentence.text(span))) return this.#reach(row, at + 1);
    const { words } = this.#sentence;
    const subjectOf = (own: Span): string | undefined =>
      words.slice(own[0], Math.min(own[1], own[0] + 3)).find((word) => pronouns.has(word));
    const fronted = (place: number): boolean =>
      !!row[place].closer || row[place].openers.some(({ pairs }) => !pairs[0].bound);
    let end = this.#reach(row, at + 1);
    if (end === at + 2 && end < row.length && fronted(at + 1)) end++;
    for (; end < row.length; end = this.#reach(row, end)) {
      const { follower, piece } = row[end];
      const subject = subjectOf(piece.span);
      this.guessed.add(piece.span[0]);
      // The speaker is back: 他说很好，我却不信.
      const outside = !!subject && /^[我你]/.test(subject) && subject !== subjectOf(row[at + 1].piece.span);
      const turns = follower
        ? /But|Result/.test(follower.relation)
        : /^(?:[就便才连赶马立]|只好|没想到|原来)/.test(this.#sentence.text(piece.span));
      // A promise that was not kept: 他说他会来，可是还没来.
      const broken =
        follower?.relation === 'But' &&
        /[会要]/.test(this.#sentence.text(row[at + 1].piece.span)) &&
        /[还却直并也]没/.test(this.#sentence.text(piece.span));
      if (outside || broken || (turns && (!report!.wide || !!piece.report || follower?.text === '于是'))) break;
    }
    return end;
  }

  #implied(row: readonly Entry[], at: number): Group | undefined {
    const later = row.at(at + 1);
    if (!later || later.follower || later.closer || later.openers.some(({ pairs }) => !pairs[0].bound))
      return undefined;
    const relation = impliedRelation(this.#sentence, row[at].piece, later.piece);
    if (!relation) return undefined;
    this.guessed.add(later.piece.span[0]);
    return this.#halves(row, [at, at + 1], { relation });
  }
}
