/**
 * The encoder parser. A neural head scores every arc and relation; linear models, trained on the corpus at hand,
 * add their own scores; Eisner's algorithm takes the best tree. As in the paper's BERT-based parser, relations
 * come second, with one more output layer over the encoder, so the parser can learn any relation set.
 */
import { unifiedLabel } from '../../discourse/relations/sets.ts';
import { seededRandom } from '../../score/random.ts';
import { softmax } from '../softmax.ts';
import { treeFeatures } from './features.ts';
import { arcScores, decode, trainArcs } from './graph.ts';
import {
  type Annotated,
  blockUnits,
  joinBlocks,
  type Lesson,
  lessonsOf,
  relationExamples,
  relationsIn,
  unitsIn,
} from './lesson.ts';
import { Features, hedged, scoresOf } from './linear.ts';
import { headsOf, labelled, type Learnt, linearParsers, type Parsed, parsedOf, type Segment } from './parsers.ts';
import { blocksOf, type Passage, passageOf } from './passage.ts';
import { chunksOf, encodeAll, type Network, piecesOf } from './pieces.ts';
import { type Example, trainSvm } from './svm.ts';
import { parseByMoves } from './transition.ts';

export interface EncoderModel extends Learnt<'encoder'> {
  /** Which of the network's heads it builds on. */
  readonly head: string;
}

/** The weight of each linear model beside the head's log-probabilities. */
const say = { arcs: 3.5, moves: 1, labels: 5, output: 2 };
/** Turns summed scores into chances that match how often the parser is right. */
const sharpness = { arcs: 0.3, labels: 0.4 };
/** With this many units to learn from, the linear models have their full say. */
const enoughUnits = 900;

const distances = [1, 2, 3, 4, 6, 9];

/** Direction and distance in units, by distance in sentences, as in resources/training/discourse/network.py. */
function layoutOf(passage: Passage, head: number, dependent: number): number {
  const sentenceOf = (unit: number): number => passage[Math.max(0, unit - 1)].sentence;
  const steps = distances.filter((step) => Math.abs(head - dependent) >= step).length;
  const distance = head === 0 ? 0 : steps + (head > dependent ? distances.length : 0);
  return 4 * distance + Math.min(3, Math.abs(sentenceOf(head) - sentenceOf(dependent)));
}

/** The states of each unit's first and last piece, and their mean over it: [n][3 × width]. */
async function unitStates(network: Network, passage: Passage): Promise<Float32Array> {
  const { width } = network;
  const chunks = chunksOf(passage.map((unit) => unit.text).join(' '));
  const { ids, firsts } = piecesOf(network, chunks);
  const owners = new Int32Array(ids.length);
  const bounds = [0];
  for (let unit = 0, chunk = 0, end = 0; unit < passage.length; unit++) {
    for (end += passage[unit].text.length + 1; chunks[chunk]?.start < end;) chunk++;
    bounds.push(firsts[chunk] ?? ids.length);
    owners.fill(unit, bounds[unit], bounds[unit + 1]);
  }
  const units = new Float32Array(passage.length * 3 * width);
  for await (const { range, states } of encodeAll(network, ids)) {
    for (let piece = range[0]; piece < range[1]; piece++) {
      const state = states.subarray((piece - range[0]) * width, (piece - range[0] + 1) * width);
      const unit = owners[piece];
      const [row, first, end] = [unit * 3 * width, bounds[unit], bounds[unit + 1]];
      if (piece === first) units.set(state, row);
      if (piece === end - 1) units.set(state, row + width);
      for (let k = 0; k < width; k++) units[row + 2 * width + k] += state[k] / (end - first);
    }
  }
  return units;
}

interface ArcReading {
  readonly score: number;
  readonly relations: Float32Array;
  readonly hidden: Float32Array;
}

/** What the head makes of each arc of a passage. */
async function read(network: Network, head: string, passage: Passage): Promise<(h: number, d: number) => ArcReading> {
  const pairs = passage.flatMap((_, at) =>
    Array.from({ length: passage.length + 1 }, (_, from) => [from, at + 1, layoutOf(passage, from, at + 1)]).flat(),
  );
  const edges = passage.map((unit) => 2 * Number(unit.opensSentence) + Number(unit.closesSentence));
  const { arcs, relations, hidden } = await network.score(head, await unitStates(network, passage), edges, pairs);
  return (from, dependent) => {
    const pair = (dependent - 1) * (passage.length + 1) + from;
    const own = (values: Float32Array): Float32Array =>
      values.slice((pair * values.length) / arcs.length, ((pair + 1) * values.length) / arcs.length);
    return { score: arcs[pair], relations: own(relations), hidden: own(hidden) };
  };
}

function hiddenFeatures(hidden: Float32Array): Features {
  const features = new Features().add(0, [0], 2);
  hidden.forEach((value, at) => features.add(1, [at], value));
  return features;
}

/** The head's log-probability of each of the model's relations, or nothing where their schemes are unrelated. */
function priorOf(network: Network, model: EncoderModel): (logits: Float32Array) => number[] {
  const names = network.heads[model.head].map((label) =>
    model.relationSet === 'unified' ? unifiedLabel(label, model.head) : label,
  );
  const related = model.relationSet === 'unified' || model.relationSet === model.head;
  return (logits) => {
    const chances = softmax(logits);
    return model.relations.map((relation) =>
      related ? Math.log(chances.reduce((sum, chance, k) => (names[k] === relation ? sum + chance : sum), 1e-3)) : 0,
    );
  };
}

/** Gives a function that trains everything but the network, and encodes a document only the first time it sees it. */
export function encoderTrainer(
  network: Network,
  head: string,
): (documents: readonly Annotated[], seed: number, progress?: (share: number) => void) => Promise<EncoderModel> {
  const encoded = new Map<string, Float32Array[][]>();
  return async (documents, seed, progress) => {
    const relations = relationsIn(documents);
    const lessons: Lesson[] = [];
    const examples: Example[] = [];
    for (const [done, document] of documents.entries()) {
      // Encoding is most of the work.
      progress?.((0.7 * done) / documents.length);
      const key = JSON.stringify([document.text, document.tree.units.map(({ span, head }) => [span, head])]);
      const hidden = encoded.get(key) ?? [];
      for (const [at, lesson] of lessonsOf(document, relations, blockUnits).entries()) {
        if (!hidden[at]) {
          const arc = await read(network, head, lesson.passage);
          hidden[at] = lesson.heads.map((from, unit) => arc(from, unit + 1).hidden);
        }
        lessons.push(lesson);
        examples.push(...relationExamples(lesson, (unit) => hiddenFeatures(hidden[at][unit - 1])));
      }
      encoded.set(key, hidden);
    }
    const random = seededRandom(seed);
    const { moves, labels } = linearParsers['two-stage'].train(lessons, relations.length, random);
    const parts = {
      moves,
      labels: hedged(labels, unitsIn(documents), enoughUnits),
      arcs: hedged(trainArcs(lessons, random), unitsIn(documents), enoughUnits),
      output: trainSvm(examples, relations.length, 0.002, random),
    };
    return { parser: 'encoder', head, relationSet: documents[0].tree.relationSet, relations, parts };
  };
}

export async function parseOnEncoder(
  network: Network,
  model: EncoderModel,
  text: string,
  units: readonly Segment[],
): Promise<Parsed> {
  const { arcs, moves, labels, output } = model.parts;
  const spans = units.map((unit) => unit.span);
  const whole = passageOf(text, spans);
  const blocks = [];
  const readings: ArcReading[] = [];
  for (const block of blocksOf(whole, blockUnits)) {
    const passage = passageOf(text, spans.slice(...block));
    const arc = await read(network, model.head, passage);
    const votes = parseByMoves(moves, passage);
    const scores = arcScores(arcs, passage).map((row, at) =>
      row.map((score, from) => arc(from, at + 1).score + say.arcs * score + (from === votes[at].head ? say.moves : 0)),
    );
    const tree = decode(scores, sharpness.arcs);
    blocks.push(tree);
    readings.push(...tree.map(({ head }, at) => arc(head, at + 1)));
  }

  const tree = joinBlocks(blocks);
  const [featuresOf, prior] = [treeFeatures(whole, headsOf(tree)), priorOf(network, model)];
  const scoresFor = (unit: number): Float64Array => {
    const { relations, hidden } = readings[unit - 1];
    const [known, learnt] = [prior(relations), scoresOf(output, hiddenFeatures(hidden))];
    return scoresOf(labels, featuresOf(unit)).map((score, k) => known[k] + say.output * learnt[k] + say.labels * score);
  };
  return parsedOf(model, units, labelled(tree, scoresFor, sharpness.labels));
}
