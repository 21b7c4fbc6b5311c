/**
 * Learns corrections to a base model from a team's trees, and tests them. The trees are dealt into folds, and the base
 * reads each once. Fold after fold is then set aside and parsed by corrections fitted to more and more of the others:
 *
 *     fold      0    1    2    3    4
 *     turn 0   test  ·────·────·────·      fitted to all of these, to half of them, to a quarter…
 *     turn 1    ·── test ─·────·────·      until enough trees have been tested
 */
import { groupBy } from '../../../group.ts';
import { labelName } from '../../../hca/relations.ts';
import type { ItemCounts } from '../../../score/counts.ts';
import { seededRandom, shuffled } from '../../../score/random.ts';
import { decodeClauses } from '../decode.ts';
import { decodeTogether } from '../queries.ts';
import type { ClauseReader } from '../reader.ts';
import { correctedBatch, type Corrections, type Studied, study } from './corrected.ts';
import { countsOf, errorsATree, isClearlyBetter, scoresOf } from './errors.ts';
import { type Example, Lessons } from './lessons.ts';
import type { LearningReport } from './report.ts';

/** The base's vectors are held for every word, at up to 3 kB each. */
export const mostWords = 150_000;
/** No further fold is tested once about so many trees have been. */
const enoughTested = 400;
const mostPoints = 4;
const fewestTaught = 8;

export interface LearningOptions {
  readonly seed: number;
  /** The share of the trees in a fold; 0 for no test. */
  readonly holdOut: number;
  /** Whether an Adverbial of no kind is a label to learn, or work left undone. */
  readonly bareAdverbial: boolean;
  /** Earlier corrections to the same base, to compare with. */
  readonly rival?: { readonly name: string; readonly corrections: Corrections; hasSeen(example: Example): boolean };
  readonly progress?: (stage: string, share: number) => void;
}

export interface Learning {
  readonly corrections: Corrections;
  /** Those that were within the limit. */
  readonly examples: readonly Example[];
  readonly report: Omit<LearningReport, 'parser' | 'base'>;
}

/** Past the limit, a random sample. */
function withinLimit(examples: readonly Example[], random: () => number): Example[] {
  let words = 0;
  const kept = new Set<Example>();
  for (const example of shuffled(examples, random)) {
    if (words + example.item.tokens.length > mostWords) continue;
    words += example.item.tokens.length;
    kept.add(example);
  }
  return examples.filter((example) => kept.has(example));
}

/** Places among the examples, in random order. Those of one text stay together, and the rival's are spread evenly. */
function foldsOf(examples: readonly Example[], { holdOut, rival }: LearningOptions, random: () => number): number[][] {
  const byText = groupBy(examples.keys(), (place) => examples[place].item.text.replace(/\s/g, ''));
  const isSeen = ([place]: number[]): number => +!!rival?.hasSeen(examples[place]);
  const texts = shuffled([...byText.values()], random).sort((a, b) => isSeen(a) - isSeen(b));
  const count = holdOut > 0 ? Math.min(texts.length, Math.max(2, Math.round(1 / holdOut))) : 1;
  return Array.from({ length: count }, (_, fold) => texts.filter((_text, at) => at % count === fold).flat());
}

/** The shares of the other folds to learn from, the smallest first. */
function curveShares(taught: number): number[] {
  const shares = [1];
  while (shares.length < mostPoints && (taught * shares[0]) / 3 >= fewestTaught) shares.unshift(shares[0] / 3);
  return shares;
}

class Learner {
  readonly #base: ClauseReader;
  readonly #examples: readonly Example[];
  readonly #options: LearningOptions;
  readonly #random: () => number;
  readonly #folds: readonly number[][];
  readonly #batches: Studied[][] = [];
  readonly #lessons: Lessons;

  constructor(base: ClauseReader, examples: readonly Example[], options: LearningOptions) {
    this.#base = base;
    this.#examples = examples;
    this.#options = options;
    this.#random = seededRandom(options.seed);
    this.#folds = foldsOf(examples, options, this.#random);
    this.#lessons = new Lessons(examples, base.strategy, options.bareAdverbial);
  }

  async read(): Promise<void> {
    const items = this.#examples.map(({ item }) => item);
    let done = 0;
    for (const fold of this.#folds) {
      const batches: Studied[] = [];
      for await (const { readings, score } of this.#base.read(fold.map((place) => items[place]))) {
        const placed = readings.map((reading) => ({ ...reading, place: fold[reading.place] }));
        const batch = await study({ readings: placed, score }, items, this.#base.strategy);
        await this.#lessons.add(batch);
        batches.push(batch);
        done += readings.length;
        this.#options.progress?.('Reading the trees', (0.5 * done) / items.length);
      }
      this.#batches.push(batches);
    }
  }

  /** The counts of a fold's trees as parsed with some corrections, or by the base alone. */
  async #count(fold: number, corrections?: Corrections): Promise<ItemCounts[]> {
    const counts: ItemCounts[] = [];
    for (const batch of this.#batches[fold]) {
      const { readings, score } = corrections ? correctedBatch(corrections, batch) : batch;
      const decodings = readings.map(({ scores }) => decodeClauses(scores, this.#base.strategy));
      for (const [at, { tree }] of (await decodeTogether(decodings, score)).entries()) {
        counts.push(countsOf(this.#examples[readings[at].place].tree, tree, this.#lessons.marked));
      }
    }
    return counts;
  }

  async test(): Promise<LearningReport['heldOut']> {
    const folds = this.#folds;
    if (folds.length < 2) return undefined;
    const { rival, progress } = this.#options;
    const turns = Math.min(folds.length, Math.max(1, Math.round(enoughTested / folds[0].length)));
    const shares = [0, ...curveShares(this.#examples.length - folds[0].length)];
    const points = shares.map((share) => ({ share, taught: 0, counts: [] as ItemCounts[] }));
    const rivals: ItemCounts[] = [];
    for (let turn = 0; turn < turns; turn++) {
      const others = shuffled(folds.toSpliced(turn, 1).flat(), this.#random);
      for (const point of points) {
        progress?.('Testing on trees set aside', 0.5 + (0.35 * (turn + point.share / 2)) / turns);
        const taught = new Set(others.slice(0, Math.round(point.share * others.length)));
        const corrections = taught.size > 0 ? this.#lessons.fit((place) => taught.has(place), this.#random) : undefined;
        point.counts = point.counts.concat(await this.#count(turn, corrections));
        point.taught += taught.size / turns;
      }
      for (const counts of rival ? await this.#count(turn, rival.corrections) : []) rivals.push(counts);
    }
    const [base, best] = [points[0].counts, points.at(-1)!.counts];
    const tested = this.#batches.slice(0, turns).flatMap((batches) => batches.flatMap(({ readings }) => readings));
    const unseen = [...rivals.keys()].filter((at) => !rival!.hasSeen(this.#examples[tested[at].place]));
    const onUnseen = (counts: readonly ItemCounts[]): number => errorsATree(unseen.map((at) => counts[at]));
    return {
      trees: base.length,
      curve: points.map(({ taught, counts }) => ({ taught: Math.round(taught), ...scoresOf(counts) })),
      better: isClearlyBetter(best, base),
      rival: rival && {
        name: rival.name,
        trees: unseen.length,
        errors: onUnseen(rivals),
        new: onUnseen(best),
        base: onUnseen(base),
      },
    };
  }

  fit(): Corrections {
    this.#options.progress?.('Learning from all the trees', 0.85);
    return this.#lessons.fit(() => true, this.#random);
  }
}

/** The same base, examples and seed give the same corrections. `correctedReader` parses with them. */
export async function learnClauses(
  base: ClauseReader,
  all: readonly Example[],
  options: LearningOptions,
): Promise<Learning> {
  const { seed } = options;
  const examples = withinLimit(all, seededRandom(seed));
  const learner = new Learner(base, examples, options);
  await learner.read();
  const heldOut = await learner.test();
  const corrections = learner.fit();
  const sizes = { trees: examples.length, leftOut: all.length - examples.length };
  return { corrections, examples, report: { ...sizes, added: corrections.added.map(labelName), seed, heldOut } };
}
