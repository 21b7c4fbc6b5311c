import { lettersIn, spansOver, type Spelling, spellingOf } from './carry.ts';
import { type DiscourseTree, noArc, rootLabel, withArc } from './tree.ts';

/** A document in which sentences can be looked up. */
export class Excerpts {
  readonly #tree: DiscourseTree;
  readonly #spelling: Spelling;
  #next = 0;

  constructor(tree: DiscourseTree, text: string) {
    this.#tree = tree;
    this.#spelling = spellingOf(text);
  }

  /**
   * The part of the tree over a sentence, in the sentence's own text; repeats are found in order. A unit
   * whose head lies outside it becomes a root.
   */
  of(sentence: string): DiscourseTree | undefined {
    const { letters, places } = spellingOf(sentence);
    const whole = this.#spelling;
    const ahead = whole.letters.indexOf(letters, this.#next);
    const start = ahead >= 0 ? ahead : whole.letters.indexOf(letters);
    if (start < 0 || letters === '') return undefined;
    this.#next = start + letters.length;
    const [from, to] = [whole.places[start][0], whole.places[this.#next - 1][1]];
    const all = this.#tree.units;
    const [first, last] = [all.findIndex(({ span }) => span[1] > from), all.findLastIndex(({ span }) => span[0] < to)];
    const units = all.slice(first, last + 1);
    if (first < 0 || units.length === 0) return undefined;
    const ranges = units.map(({ span }) => {
      const [left, right] = lettersIn(whole, span);
      return [Math.max(0, left - start), Math.min(letters.length, right - start)] as const;
    });
    const spans = spansOver(places, ranges, sentence);
    return {
      ...this.#tree,
      units: units.map((unit, at) => {
        const inside = unit.head !== null && unit.head > first && unit.head <= last + 1;
        const outside = unit.head === null ? noArc : { head: 0, relation: rootLabel, origin: unit.origin };
        return withArc({ span: spans[at] }, inside ? { ...unit, head: unit.head! - first } : outside);
      }),
    };
  }
}
