/** The three linear parsers of Cheng, Li and Li (2021), section 3. */
import { seededRandom } from '../../score/random.ts';
import { pairedIn } from './connectives.ts';
import { relationFeatures, treeFeatures } from './features.ts';
import { arcScorer, trainArcLabels, trainArcs } from './graph.ts';
import {
  type Annotated,
  between,
  type Learnt,
  type Lesson,
  lessonsOf,
  type Progress,
  relationExamples,
  relationsIn,
} from './lesson.ts';
import { likeliestTree } from './levels.ts';
import { scoresOf } from './linear.ts';
import { headsOf, mapPairs, type Parsed, parsedOf, type Query, settledHeads } from './parsed.ts';
import { type Passage, passageOf } from './passage.ts';
import type { Attachment, SettledHeads } from './settled.ts';
import { trainSvm } from './svm.ts';
import { parseByMoves, trainMoves } from './transition.ts';

export const linearKinds = ['graph', 'transition', 'two-stage'] as const;
export type LinearKind = (typeof linearKinds)[number];

type Parts = Learnt<LinearKind>['parts'];

interface Parser {
  /** Turns the scores of relations into logits. */
  readonly sharpness: number;
  train(lessons: readonly Lesson[], relations: number, random: () => number, progress: Progress): Promise<Parts>;
  parse(
    parts: Parts,
    passage: Passage,
    settled: SettledHeads,
    alternatives: boolean,
  ): Promise<{ arcs: Attachment[]; relations: (head: number, dependent: number) => Float64Array }>;
}

export const linearParsers: Readonly<Record<LinearKind, Parser>> = {
  graph: {
    sharpness: 2,
    train: async (lessons, relations, random, progress) => ({
      arcs: await trainArcs(lessons, random, between(progress, 0, 0.7)),
      labels: trainArcLabels(lessons, relations, random, between(progress, 0.7, 1)),
    }),
    parse: async ({ arcs, labels }, passage, settled) => ({
      arcs: await likeliestTree(passage, arcScorer(arcs, passage), 1.5, settled, 'whole'),
      relations: (head, dependent) => scoresOf(labels, relationFeatures(passage, head, dependent)),
    }),
  },
  transition: {
    sharpness: 2.5,
    train: async (lessons, relations, random, progress) => ({
      moves: trainMoves(lessons, random, progress, relations),
    }),
    parse: async ({ moves }, passage, settled, alternatives) => parseByMoves(moves, passage, settled, alternatives),
  },
  'two-stage': {
    sharpness: 3,
    async train(lessons, relations, random, progress) {
      const moves = trainMoves(lessons, random, between(progress, 0, 0.3));
      const examples = lessons.flatMap((each) => relationExamples(each, treeFeatures(each.passage, each.heads)));
      return { moves, labels: trainSvm(examples, relations, 0.03, random, between(progress, 0.3, 1)) };
    },
    async parse({ moves, labels }, passage, settled, alternatives) {
      const { arcs } = parseByMoves(moves, passage, settled, alternatives);
      const featuresOf = treeFeatures(passage, headsOf(arcs));
      return { arcs, relations: (head, dependent) => scoresOf(labels, featuresOf(head, dependent)) };
    },
  },
};

/** The documents need at least one labelled arc. The same documents and seed give the same model. */
export async function trainLinear(
  parser: LinearKind,
  documents: readonly Annotated[],
  seed: number,
  progress: Progress = () => {},
): Promise<Learnt<LinearKind>> {
  const relations = relationsIn(documents);
  const lessons = documents.flatMap((document) => lessonsOf(document, relations));
  const parts = await linearParsers[parser].train(lessons, relations.length, seededRandom(seed), progress);
  return { parser, relationSet: documents[0].tree.relationSet, relations, parts };
}

/** One tree over the units, which is projective unless settled arcs stand in the way. */
export async function parseLinear(model: Learnt<LinearKind>, query: Query): Promise<Parsed> {
  const { parse, sharpness } = linearParsers[model.parser];
  const passage = passageOf(query);
  const { arcs, relations } = await parse(model.parts, passage, settledHeads(query), query.alternatives ?? false);
  const paired = pairedIn(passage, model.relations);
  return parsedOf(model, query, arcs, (pairs) =>
    mapPairs(pairs, (head, unit) =>
      paired.decide(
        head,
        unit,
        relations(head, unit).map((score) => sharpness * score),
      ),
    ),
  );
}
