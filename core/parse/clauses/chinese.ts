/** The Chinese rules as a reader. Their tree always wins, by a margin that says how sure each decision is. */
import type { CommaJudge } from '../../hca/chinese/pieces.ts';
import { jointAt } from '../../hca/chinese/guesses.ts';
import { ruleOn, type Ruling } from '../../hca/chinese/rules.ts';
import { isCoordination } from '../../hca/relations.ts';
import { boundariesOf } from '../../hca/tree.ts';
import { wordsOf } from '../../text/item.ts';
import { parsedRelations } from './labels.ts';
import type { Query, SpanScores } from './queries.ts';
import type { ClauseReader, Reading } from './reader.ts';
import { boundaryOdds, type TokenScores } from './segment.ts';
import { type Trust, Verdict } from './verdict.ts';

const shown: Trust = { boundary: 0, noBoundary: 0, marker: 7, join: 6, attachment: 8, label: 6 };
/** For a relation that no connective shows. */
const guessed: Trust = { ...shown, attachment: 6, label: 3.2 };
/** The chance of a boundary where the rules see no reason for one. */
const unweighed = 0.002;
/** How far on either side of a boundary that the rules did not draw they look for its relation, in tokens. */
const horizon = 40;

class Ruled {
  readonly #words: readonly string[];
  readonly #ruling: Ruling;
  readonly #starts: ReadonlySet<number>;
  readonly #shown: Verdict;
  readonly #guessed: Verdict;

  constructor(words: readonly string[], judge?: CommaJudge) {
    this.#words = words;
    this.#ruling = ruleOn(words, { judge });
    this.#starts = new Set(boundariesOf(this.#ruling.tree));
    this.#shown = new Verdict(this.#ruling.tree, shown);
    this.#guessed = new Verdict(this.#ruling.tree, guessed);
  }

  reading(place: number): Reading {
    return { place, scores: this.#tokenScores(), verdict: this.#ruling.tree };
  }

  #tokenScores(): TokenScores {
    const scores = this.#shown.tokenScores();
    for (const at of this.#words.keys()) {
      const weighed = this.#ruling.chances.get(at) ?? unweighed;
      const chance = this.#starts.has(at) ? Math.max(weighed, 0.51) : Math.min(weighed, 0.49);
      scores.boundary[2 * at + 1] = Math.log(chance / (1 - chance) / boundaryOdds);
    }
    return scores;
  }

  spanScores(query: Query): SpanScores {
    const { left, right } = query;
    const gap = right[0];
    const scores = (this.#ruling.guessed.has(gap) ? this.#guessed : this.#shown).spanScores(query);
    if (this.#starts.has(gap) || left[1] !== gap) return scores;
    const joint = jointAt(this.#words, Math.max(left[0], gap - horizon), gap, Math.min(right[1], gap + horizon));
    const nuclearity = isCoordination(joint.relation) ? 2 : Number(joint.fronted);
    const label = {
      nuclearity: [0, 1, 2].map((kind) => (kind === nuclearity ? guessed.label : 0)),
      relation: parsedRelations.map((relation) => (relation === joint.relation ? guessed.label : 0)),
    };
    return { ...scores, topDown: label, bottomUp: label };
  }
}

export function chineseReader(judge?: CommaJudge): ClauseReader {
  return {
    device: 'CPU',
    strategy: 'top-down',
    *read(items) {
      const ruled = items.map((item) => new Ruled(wordsOf(item), judge));
      yield {
        readings: ruled.map((one, place) => one.reading(place)),
        score: (asked) => Promise.resolve(asked.map(({ owner, query }) => ruled[owner].spanScores(query))),
      };
    },
  };
}
