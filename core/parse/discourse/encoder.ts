/**
 * The encoder parser. A neural head scores arcs and relations; linear models, trained on the corpus at hand,
 * add their own scores; levels.ts takes the likeliest tree. As in the paper's BERT-based parser, relations
 * come second, with one more output layer over the encoder, so the parser can learn any relation set.
 */
import { unifiedLabel } from '../../discourse/relations/sets.ts';
import { seededRandom } from '../../score/random.ts';
import { softmax } from '../softmax.ts';
import { pairedIn } from './connectives.ts';
import { treeFeatures } from './features.ts';
import { arcScorer, trainArcs } from './graph.ts';
import {
  type Annotated,
  between,
  type Learnt,
  type Lesson,
  lessonsOf,
  type Progress,
  relationExamples,
  relationsIn,
  unitsIn,
} from './lesson.ts';
import { likeliestTree } from './levels.ts';
import { Features, hedged, pruned, scoresOf } from './linear.ts';
import { headsOf, mapPairs, type Parsed, parsedOf, type Query, settledHeads } from './parsed.ts';
import { linearParsers } from './parsers.ts';
import { passageOf } from './passage.ts';
import type { Network } from './pieces.ts';
import { read } from './reading.ts';
import { type Example, trainSvm } from './svm.ts';
import { parseByMoves } from './transition.ts';

/** What a model builds on for the documents of one corpus. */
export interface Base {
  readonly network: Network;
  readonly head: string;
  /** Tells the hidden layers of a model's several bases apart. */
  readonly slot?: number;
  /** From 0 to 1: the say of the linear models, if they learnt mostly from other kinds of text. */
  readonly trust?: number;
}

/** The weight of each score in the logits of an arc and of a relation. */
const says = {
  usual: { head: 0.3, arcs: 1.05, moves: 0.3, prior: 0.4, labels: 2, output: 0.8 },
  leading: { head: 0.7, arcs: 0.35, moves: 0.14, prior: 0.8, labels: 1.6, output: 0.3 },
};
/** With this many units to learn from, the linear models have their full say. */
export const enoughUnits = 900;

function hiddenFeatures(hidden: Float32Array, slot = 0): Features {
  const features = new Features().add(2 * slot, [0], 2);
  hidden.forEach((value, at) => features.add(2 * slot + 1, [at], value));
  return features;
}

const knowsLabels = (head: string, relationSet: string): boolean => relationSet === 'unified' || relationSet === head;

/** A network that reads whole documents needs little help in its own scheme. */
function leads({ network, head }: Base, relationSet: string): boolean {
  return network.readsDocuments === true && knowsLabels(head, relationSet);
}

/** The head's log-probability of each of the model's relations, or nothing where their schemes are unrelated. */
function priorOf({ network, head }: Base, model: Learnt<'encoder'>): (logits: Float32Array) => Float64Array {
  const related = knowsLabels(head, model.relationSet);
  const places = network.heads[head].map((label) =>
    model.relations.indexOf((model.relationSet === 'unified' ? unifiedLabel(label, head) : label) ?? ''),
  );
  return (logits) => {
    const chances = new Float64Array(model.relations.length).fill(related ? 1e-3 : 1);
    softmax(logits).forEach((chance, k) => related && places[k] >= 0 && (chances[places[k]] += chance));
    return chances.map(Math.log);
  };
}

/** Gives a function that trains everything but the networks, and encodes a document only the first time it sees it. */
export function encoderTrainer(): (
  documents: readonly Annotated[],
  baseOf: (document: Annotated) => Promise<Base>,
  seed: number,
  progress?: Progress,
) => Promise<Learnt<'encoder'>> {
  const encoded = new Map<Network, Map<string, Float32Array[][]>>();
  return async (documents, baseOf, seed, progress) => {
    const relations = relationsIn(documents);
    const lessons: Lesson[] = [];
    const examples: Example[] = [];
    const { relationSet } = documents[0].tree;
    let led = true;
    for (const [done, document] of documents.entries()) {
      progress?.((0.6 * done) / documents.length);
      const base = await baseOf(document);
      const { network, head, slot } = base;
      led &&= leads(base, relationSet);
      const known = encoded.get(network) ?? new Map<string, Float32Array[][]>();
      const key = JSON.stringify([document.text, document.tree.units.map((unit) => [unit.span, unit.head]), head]);
      const hidden = known.get(key) ?? [];
      for (const [at, lesson] of lessonsOf(document, relations).entries()) {
        if (!hidden[at]) {
          const reading = await read(network, head, lesson.passage);
          const rows = await reading.relations(lesson.heads.flatMap((from, unit) => [from, unit + 1]));
          hidden[at] = rows.map((row) => row.hidden);
        }
        lessons.push(lesson);
        examples.push(...relationExamples(lesson, (_, unit) => hiddenFeatures(hidden[at][unit - 1], slot)));
      }
      encoded.set(network, known.set(key, hidden));
    }
    const random = seededRandom(seed);
    const { train } = linearParsers['two-stage'];
    const { moves, labels } = await train(lessons, relations.length, random, between(progress, 0.6, 0.8));
    const parts = {
      moves,
      labels: hedged(led ? pruned(labels, 0.015) : labels, unitsIn(documents), enoughUnits),
      arcs: hedged(await trainArcs(lessons, random, between(progress, 0.8, 0.9)), unitsIn(documents), enoughUnits),
      output: trainSvm(examples, relations.length, 0.002, random, between(progress, 0.9, 1)),
    };
    return { parser: 'encoder', relationSet, relations, parts };
  };
}

export async function parseOnEncoder(base: Base, model: Learnt<'encoder'>, query: Query): Promise<Parsed> {
  const { network, head, slot, trust = 1 } = base;
  const { arcs, moves, labels, output } = model.parts;
  const say = leads(base, model.relationSet) ? says.leading : says.usual;
  const passage = passageOf(query);
  const reading = await read(network, head, passage);
  const settled = settledHeads(query);
  const paired = pairedIn(passage, model.relations);

  const votes = headsOf(parseByMoves(moves, passage, settled, false).arcs);
  const scoreLinear = arcScorer(arcs, passage);
  const scoreArcs = async (pairs: readonly number[]): Promise<Float64Array> => {
    const linear = scoreLinear(pairs);
    return (await reading.arcs(pairs)).map((score, at) => {
      const [from, unit] = [pairs[2 * at], pairs[2 * at + 1]];
      const learnt = say.arcs * linear[at] + (from === votes[unit - 1] ? say.moves : 0);
      return say.head * score + trust * learnt + paired.bonus(from, unit);
    });
  };
  const tree = await likeliestTree(passage, scoreArcs, 1, settled, 'heads');

  const [featuresOf, prior] = [treeFeatures(passage, headsOf(tree)), priorOf(base, model)];
  return parsedOf(model, query, tree, async (pairs) => {
    const rows = await reading.relations(pairs);
    return mapPairs(pairs, (from, unit, at) => {
      const [known, learnt] = [prior(rows[at].logits), scoresOf(output, hiddenFeatures(rows[at].hidden, slot))];
      const logits = scoresOf(labels, featuresOf(from, unit)).map(
        (score, k) => say.prior * known[k] + say.output * learnt[k] + trust * say.labels * score,
      );
      return paired.decide(from, unit, logits);
    });
  });
}
