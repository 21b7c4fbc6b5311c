/** A tree as the decisions that the decoder would have to take to build it. */
import { type BinaryNode, binarise } from '../../../hca/binary.ts';
import { type Label, labelFrom, labelName, markerRoles, sameLabel } from '../../../hca/relations.ts';
import { clauseTask } from '../../../hca/task.ts';
import { boundariesOf, type ClauseTree, clausesOf, labelOf } from '../../../hca/tree.ts';
import { type Item, wordsOf } from '../../../text/item.ts';
import type { Span } from '../../../text/span.ts';
import { Features } from '../../discourse/linear.ts';
import { parsedRelations } from '../labels.ts';
import { extentOf, mostTopDown, type Strategy } from '../parsers.ts';
import { type Decoding, decodeTogether } from '../queries.ts';
import { reach, type TokenScores } from '../segment.ts';
import {
  boundaryLogit,
  bounded,
  boundedRow,
  classesOf,
  type Corrections,
  type Decision,
  labelEvidence,
  markerLogits,
  relationLogits,
  type Studied,
} from './corrected.ts';
import type { SentenceEvidence } from './evidence.ts';
import { Choices, type Evidence } from './residual.ts';

export interface Example {
  readonly item: Item;
  readonly tree: ClauseTree;
}

/** The same for the same text with the same tree. */
export function keyOf({ item, tree }: Example): string {
  return JSON.stringify([wordsOf(item), clauseTask.canonical(tree)]);
}

/** A whole tree, or a segmentation with nothing attached; not one that was left half done. */
export function isWorthLearning(tree: ClauseTree): boolean {
  return tree.nodes.filter(({ link }) => !link).length === 1 || clauseTask.isSegmentation(tree);
}

/** The option of doing nothing, whose score stays 0. */
const nothing: Evidence = { features: new Features() };
const nuclearities = ['nucleus-satellite', 'satellite-nucleus', 'nucleus-nucleus'];

/** The labels of the trees that no base model has. */
function addedIn(examples: readonly Example[], bareAdverbial: boolean): Label[] {
  const found = new Map<string, Label>();
  for (const { tree } of examples) {
    for (const label of tree.nodes.flatMap((_, node) => labelOf(tree, node) ?? [])) {
      if (typeof label !== 'string' || (label === 'Adverbial' && bareAdverbial))
        found.set(JSON.stringify(label), label);
    }
  }
  return [...found.values()].sort((a, b) => labelName(a).localeCompare(labelName(b), 'en'));
}

/** A branch over the clauses from `start` to before `end`, whose right half begins at `middle`. */
interface Cut {
  readonly start: number;
  readonly middle: number;
  readonly end: number;
  readonly label: Label;
  readonly nuclearity: number;
}

/** Children first. A branch whose clauses are not consecutive is left out, since neither parser can build it. */
function cutsOf(tree: ClauseTree): Cut[] {
  const cuts: Cut[] = [];
  const visit = (node: BinaryNode): number[] => {
    if ('clause' in node) return [node.clause];
    const [left, right] = [visit(node.left), visit(node.right)];
    const all = [...left, ...right];
    if (all.every((clause, at) => clause === all[0] + at)) {
      const [label, nuclearity] = [labelFrom(node.relation, node.label), nuclearities.indexOf(node.nuclearity)];
      cuts.push({ start: all[0], middle: right[0], end: all[0] + all.length, label, nuclearity });
    }
    return all;
  };
  binarise(tree).forEach(visit);
  return cuts;
}

interface Sentence {
  readonly place: number;
  readonly tree: ClauseTree;
  readonly evidence: SentenceEvidence;
}

/** The decisions in a team's trees, each beside the base model's scores. */
export class Lessons {
  readonly #examples: readonly Example[];
  readonly #strategy: Strategy;
  readonly #added: readonly Label[];
  /** Trees from a source with no markers at all say nothing about them. */
  readonly marked: boolean;
  readonly #choices: Readonly<Record<Decision, Choices>>;

  constructor(examples: readonly Example[], strategy: Strategy, bareAdverbial: boolean) {
    this.#examples = examples;
    this.#strategy = strategy;
    this.#added = addedIn(examples, bareAdverbial);
    this.marked = examples.some(({ tree }) => tree.markers.length > 0);
    const choices = Object.entries(classesOf(this.#added)).map(([name, classes]) => [name, new Choices(classes)]);
    this.#choices = Object.fromEntries(choices) as Record<Decision, Choices>;
  }

  async add({ readings, evidence, score }: Studied): Promise<void> {
    const decodings = readings.map(({ place, scores }, at) =>
      this.#take({ place, tree: this.#examples[place].tree, evidence: evidence[at] }, scores),
    );
    await decodeTogether(decodings, score);
  }

  fit(isTaught: (place: number) => boolean, random: () => number): Corrections {
    const parts = Object.entries(this.#choices).map(([name, choices]) => [name, choices.fit(isTaught, random)]);
    return { added: this.#added, parts: Object.fromEntries(parts) as Corrections['parts'] };
  }

  *#take(sentence: Sentence, scores: TokenScores): Decoding<void> {
    this.#tokens(sentence, scores);
    yield* this.#joins(sentence);
    const clauses = clausesOf(sentence.tree).map(({ ranges }): Span => [ranges[0][0], ranges.at(-1)![1]]);
    const cuts = cutsOf(sentence.tree);
    if (clauses.length <= mostTopDown) yield* this.#splits(sentence, clauses, cuts);
    if (cuts.length === clauses.length - 1) yield* this.#reductions(sentence, clauses, cuts);
    yield* this.#labels(sentence, clauses, cuts);
  }

  #tokens({ place, tree, evidence }: Sentence, scores: TokenScores): void {
    const boundaries = new Set(boundariesOf(tree));
    const tags = new Array<number>(scores.boundary.length / 2).fill(0);
    for (const { range, role } of tree.markers) {
      tags.fill(2 + 2 * markerRoles.indexOf(role), ...range);
      tags[range[0]]--;
    }
    const marked = this.marked && !clauseTask.isSegmentation(tree);
    tags.forEach((tag, at) => {
      if (marked) this.#choices.marker.add(place, [evidence.marker(at)], markerLogits(scores, at), tag);
      if (at === 0) return;
      const base = [0, boundaryLogit(scores, at)];
      this.#choices.boundary.add(place, [nothing, evidence.boundary(at)], base, +boundaries.has(at));
    });
  }

  *#joins({ place, tree, evidence }: Sentence): Decoding<void> {
    const pieces = clausesOf(tree)
      .flatMap(({ ranges }, clause) => ranges.map((range) => ({ range, clause })))
      .sort((a, b) => a.range[0] - b.range[0]);
    for (let at = 2; at < pieces.length; at++) {
      const [before, { range: right, clause }] = [pieces[at - 1], pieces[at]];
      const near = pieces.slice(0, at - 1).slice(-reach);
      const resumed = near.findLast((piece) => piece.clause === clause);
      const rivals = near.filter((piece) => piece === resumed || ![clause, before.clause].includes(piece.clause));
      if (rivals.length === 0) continue;
      const queries = rivals.map(({ range }) => ({ left: range, right, other: before.range }));
      const scores = yield queries;
      const options = [nothing, ...queries.map((query) => evidence.join(query))];
      const base = [0, ...scores.map(({ join }) => bounded(join))];
      this.#choices.join.add(place, options, base, 1 + rivals.indexOf(resumed!));
    }
  }

  *#splits({ place, evidence }: Sentence, clauses: readonly Span[], cuts: readonly Cut[]): Decoding<void> {
    for (const { start, middle, end } of cuts.filter((cut) => cut.end - cut.start > 2)) {
      const queries = Array.from({ length: end - start - 1 }, (_, at) => ({
        left: extentOf(clauses, start, start + at + 1),
        right: extentOf(clauses, start + at + 1, end),
      }));
      const base = (yield queries).map(({ split }) => split);
      const options = queries.map((query) => evidence.attachment(query));
      this.#choices.split.add(place, options, base, middle - start - 1);
    }
  }

  *#reductions({ place, evidence }: Sentence, clauses: readonly Span[], cuts: readonly Cut[]): Decoding<void> {
    const starts: number[] = [];
    for (let end = 1; end < clauses.length; end++) {
      starts.push(end - 1);
      while (starts.length > 1) {
        const [start, middle] = starts.slice(-2);
        const query = {
          left: extentOf(clauses, start, middle),
          right: extentOf(clauses, middle, end),
          other: clauses[end],
        };
        const [{ reduce }] = yield [query];
        const reduces = cuts.some((cut) => cut.start === start && cut.end === end);
        this.#choices.reduce.add(place, [nothing, evidence.attachment(query)], [0, bounded(reduce)], +reduces);
        if (!reduces) break;
        starts.pop();
      }
    }
  }

  *#labels({ place, evidence }: Sentence, clauses: readonly Span[], cuts: readonly Cut[]): Decoding<void> {
    if (cuts.length === 0) return;
    const bottomUp = this.#strategy === 'bottom-up';
    const queries = cuts.map(({ start, middle, end }) => ({
      left: extentOf(clauses, start, middle),
      right: extentOf(clauses, middle, end),
      other: bottomUp ? clauses.at(end) : undefined,
    }));
    const answers = yield queries;
    const labels = [...parsedRelations, ...this.#added];
    cuts.forEach(({ label, nuclearity }, at) => {
      const scores = answers[at][bottomUp ? 'bottomUp' : 'topDown'];
      const options = [labelEvidence(evidence, queries[at], scores)];
      this.#choices.nuclearity.add(place, options, boundedRow(scores.nuclearity), nuclearity);
      const right = labels.findIndex((known) => sameLabel(known, label));
      if (right >= 0) this.#choices.relation.add(place, options, relationLogits(scores, this.#added), right);
    });
  }
}
