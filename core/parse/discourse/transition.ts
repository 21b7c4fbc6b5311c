/**
 * Arc-eager parsing (Nivre 2003), with a linear SVM choosing each move.
 *
 *     stack   next   move
 *             1      shift
 *     1       2      left     1 depends on 2, and leaves the stack
 *             2      shift
 *     2       3      right    3 depends on 2, and goes on the stack
 *     2 3     4      reduce   3 takes no more dependents
 *     2       4      right
 *
 * The unit left at the bottom is the root. When the text runs out, any other unit with no head is put back
 * and must be attached (Nivre and Fernández-González 2014), so the result is always one tree.
 */
import { groupBy } from '../../group.ts';
import { argmax } from '../softmax.ts';
import { facts, neighbourFacts, pairFacts, settingOf } from './features.ts';
import type { Lesson, Progress } from './lesson.ts';
import { both, chancesOf, Features, type Linear, scoresOf } from './linear.ts';
import { bucket, type Passage } from './passage.ts';
import { type Attachment, type SettledHeads, withSettled } from './settled.ts';
import { type Example, trainSvm } from './svm.ts';

/** A class is a move; with labelled arcs, the left and right moves of label k are `left + 2k` and `right + 2k`. */
const [shift, reduce, left, right] = [0, 1, 2, 3];
const moveOf = (action: number): number => (action < left ? action : left + (action % 2));

class Configuration {
  readonly passage: Passage;
  readonly stack: number[] = [];
  /** By unit number; 0 is no head yet. */
  readonly heads: Int32Array;
  readonly labels: Int32Array;
  readonly lastChild: Int32Array;
  readonly children: Int32Array;
  /** The unit to be placed, or 0 at the end. */
  next = 1;
  #putBack = false;

  constructor(passage: Passage) {
    this.passage = passage;
    [this.heads, this.labels, this.lastChild, this.children] = [0, -1, 0, 0].map((value) =>
      new Int32Array(passage.length + 1).fill(value),
    );
    this.#settle();
  }

  get top(): number {
    return this.stack.at(-1)!;
  }

  allows(move: number): boolean {
    if (move === shift) return !this.#putBack;
    return move === right || (move === reduce) === this.heads[this.top] > 0;
  }

  apply(action: number): void {
    const move = moveOf(action);
    if (move >= left) {
      const [head, dependent] = move === left ? [this.next, this.top] : [this.top, this.next];
      this.heads[dependent] = head;
      this.labels[dependent] = (action - move) / 2;
      this.lastChild[head] = dependent;
      this.children[head]++;
    }
    if (move === left || move === reduce) this.stack.pop();
    else this.#push();
    this.#settle();
  }

  #push(): void {
    this.stack.push(this.next);
    this.next = this.#putBack || this.next === this.passage.length ? 0 : this.next + 1;
  }

  /** Makes the moves that leave no choice. */
  #settle(): void {
    if (this.stack.length === 0) this.#push();
    while (this.next === 0 && this.stack.length > 1) {
      const unit = this.stack.pop()!;
      if (this.heads[unit] === 0) [this.next, this.#putBack] = [unit, true];
    }
  }
}

/** `stack` and `next` may be others than the configuration's own, to ask about an arc that it did not make. */
function featuresOf(state: Configuration, stack: readonly number[] = state.stack, next = state.next): Features {
  const { passage, heads, labels, lastChild, children } = state;
  const top = stack.at(-1)!;
  const [a, b] = [passage[top - 1], passage[next - 1]];
  const under = stack.at(-2);
  const attached = heads[top] > 0;
  const setting = both(Number(a.sentence === b.sentence), Number(attached));
  const opening = (unit: number | undefined): number => (unit ? passage[unit - 1].opening : 0);
  const history = facts(
    bucket(stack.length),
    bucket(children[top]),
    bucket(children[next]),
    labels[top],
    lastChild[top] && both(labels[lastChild[top]], settingOf(passage, top, lastChild[top])),
    under ? settingOf(passage, under, top) : -1,
    opening(lastChild[top]),
    opening(under),
    both(opening(lastChild[top]), b.opening),
    both(Number(b.closesSentence), settingOf(passage, top, next)),
  );
  const features = new Features()
    .add(both(1, setting), pairFacts(passage, top, next))
    .add(both(2, setting), history)
    .add(both(3, setting), a.edges, 0.7)
    .add(both(4, setting), b.edges, 0.7)
    .add(5, a.edges, 0.7)
    .add(6, b.edges, 0.7)
    .add(both(7, setting), neighbourFacts(passage, next), 0.7)
    .addBag(8, a.bag, 2.5)
    .addBag(9, b.bag, 2.5);
  if (under) features.add(both(10, setting), pairFacts(passage, under, next), 0.7);
  if (lastChild[top]) features.add(11, pairFacts(passage, lastChild[top], next), 0.5);
  if (next < passage.length) features.add(both(12, setting), pairFacts(passage, next, next + 1), 0.5);
  return features.within(a.corpus);
}

/** The moves that build a lesson's tree. An arc with no label teaches a labelled parser nothing. */
function examplesOf({ passage, heads, labels }: Lesson, labelled: boolean): Example[] {
  const examples: Example[] = [];
  for (const state = new Configuration(passage); state.next > 0;) {
    const { top, next, stack } = state;
    const linked = (unit: number): boolean => heads[next - 1] === unit || heads[unit - 1] === next;
    const move = heads[top - 1] === next ? left : heads[next - 1] === top ? right : stack.some(linked) ? reduce : shift;
    const label = labelled && move >= left ? labels[(move === left ? top : next) - 1] : 0;
    const action = move + 2 * Math.max(0, label);
    if (label >= 0) examples.push({ features: featuresOf(state), label: action });
    state.apply(action);
  }
  return examples;
}

/** With `relations` the moves carry labels; without, the parser builds a bare tree. */
export function trainMoves(
  lessons: readonly Lesson[],
  random: () => number,
  progress: Progress,
  relations?: number,
): Linear {
  const examples = lessons.flatMap((lesson) => examplesOf(lesson, relations !== undefined));
  return trainSvm(examples, left + 2 * (relations ?? 1), relations ? 0.02 : 0.006, random, progress);
}

/** Whether a move leaves every settled arc within reach (Nivre, Goldberg and McDonald 2014). */
function keeping(settled: SettledHeads): (state: Configuration, move: number) => boolean {
  const dependents = groupBy(settled.keys(), (unit) => settled.get(unit)!);
  return ({ top, next, heads }, move) => {
    const awaits = (unit: number, earlier: boolean): boolean =>
      (dependents.get(unit) ?? []).some((each) => heads[each] === 0 && each < next === earlier);
    if (move === left) return (settled.get(top) ?? next) === next && !awaits(top, false);
    if (move === reduce) return !awaits(top, false);
    return (
      !awaits(next, true) && (move === right ? (settled.get(next) ?? top) === top : (settled.get(next) || next) >= next)
    );
  };
}

const sharpness = 2.5;
/** How many units before and after a unit are weighed as its other heads, beside those above the unit before it. */
const reach = 3;

/** The stack is the path from the root to the unit before, so that is where other heads are sought. */
function otherHeads(heads: Int32Array, unit: number): number[] {
  const found = new Set<number>();
  for (let above = unit - 1; above > 0 && found.size < 2 * reach; above = heads[above]) found.add(above);
  for (let near = Math.max(1, unit - reach); near <= Math.min(heads.length - 1, unit + reach); near++) found.add(near);
  return [...found].filter((head) => head !== unit && head !== heads[unit]);
}

/** `relations` is of use only if the moves carry labels. Without `alternatives`, only a unit's own head has a chance. */
export function parseByMoves(
  moves: Linear,
  passage: Passage,
  settled: SettledHeads,
  alternatives: boolean,
): { arcs: Attachment[]; relations: (head: number, dependent: number) => Float64Array } {
  const state = new Configuration(passage);
  const keeps = keeping(settled);
  // A unit's head follows from every move made while it waits to be placed, and from the one that attaches it.
  const chances = new Float64Array(passage.length + 1).fill(1);
  const attaching: Float64Array[] = [];
  while (state.next > 0) {
    const costs = [shift, reduce, left, right].map((move) =>
      !state.allows(move) ? Infinity : keeps(state, move) ? 0 : 1e3,
    );
    const own = scoresOf(moves, featuresOf(state));
    const scores = own.map((score, action) => score - costs[moveOf(action)]);
    const action = argmax(scores);
    const unit = moveOf(action) === left ? state.top : state.next;
    const shares = chancesOf(scores, sharpness);
    chances[unit] *= shares.reduce((sum, share, other) => (moveOf(other) === moveOf(action) ? sum + share : sum), 0);
    if (action >= left) attaching[unit] = own;
    state.apply(action);
  }

  const { heads } = state;
  const relations = (head: number, dependent: number): Float64Array => {
    const [top, next] = [Math.min(head, dependent), Math.max(head, dependent)];
    const stack = heads[top] > 0 && heads[top] < top ? [heads[top], top] : [top];
    const scores = head === heads[dependent] ? attaching[dependent] : scoresOf(moves, featuresOf(state, stack, next));
    return scores.filter((_, action) => moveOf(action) === (head < dependent ? right : left));
  };
  const arcs = passage.map((_, at) => {
    const [unit, own] = [at + 1, chances[at + 1]];
    const others = alternatives ? otherHeads(heads, unit) : [];
    const best = Float64Array.from(others, (head) => Math.max(...relations(head, unit)));
    const shares = others.length > 0 ? chancesOf(best, sharpness) : [];
    const rest = others.map((head, k) => [head, (1 - own) * shares[k]] as const);
    return { head: heads[unit], chances: new Map([[heads[unit], own], ...rest]) };
  });
  return { arcs: withSettled(arcs, settled), relations };
}
