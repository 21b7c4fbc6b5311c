/** The three linear parsers of Cheng, Li and Li (2021), section 3. */
import { type DiscourseTree, rootLabel, type Unit, withArc } from '../../discourse/tree.ts';
import { seededRandom } from '../../score/random.ts';
import { argmax } from '../softmax.ts';
import { relationFeatures, treeFeatures } from './features.ts';
import { graphHeads, trainArcLabels, trainArcs } from './graph.ts';
import {
  type Annotated,
  blockUnits,
  type Decision,
  type Lesson,
  lessonsOf,
  relationExamples,
  relationsIn,
} from './lesson.ts';
import { chancesOf, type Linear, scoresOf } from './linear.ts';
import { type Passage, passageOf } from './passage.ts';
import { trainSvm } from './svm.ts';
import { parseByMoves, trainMoves } from './transition.ts';

export const linearKinds = ['graph', 'transition', 'two-stage'] as const;
export type LinearKind = (typeof linearKinds)[number];

export interface Learnt<Kind extends string = LinearKind> {
  readonly parser: Kind;
  readonly relationSet: string;
  readonly relations: readonly string[];
  /** The parser's classifiers, by name. */
  readonly parts: Readonly<Record<string, Linear>>;
}

export interface Parsed {
  readonly tree: DiscourseTree;
  /** For each unit, from 0 to 1: how likely the model thinks it that its head or relation is wrong. */
  readonly doubts: readonly number[];
}

export type Segment = Pick<Unit, 'span' | 'endsSentence'>;

interface Parser {
  /** The most units in one lesson. */
  readonly most: number;
  train(lessons: readonly Lesson[], relations: number, random: () => number): Learnt['parts'];
  parse(parts: Learnt['parts'], passage: Passage): Decision[];
}

/** Gives each arc but the root's its best relation. */
export function labelled(
  arcs: readonly Omit<Decision, 'label'>[],
  scoresFor: (dependent: number) => Float64Array,
  sharpness: number,
): Decision[] {
  return arcs.map(({ head, chance }, at) => {
    if (head === 0) return { head, label: -1, chance };
    const chances = chancesOf(scoresFor(at + 1), sharpness);
    const label = argmax(chances);
    return { head, label, chance: chance * chances[label] };
  });
}

export const headsOf = (arcs: readonly Pick<Decision, 'head'>[]): number[] => arcs.map(({ head }) => head);

export const linearParsers: Readonly<Record<LinearKind, Parser>> = {
  graph: {
    most: blockUnits,
    train: (lessons, relations, random) => ({
      arcs: trainArcs(lessons, random),
      labels: trainArcLabels(lessons, relations, random),
    }),
    parse({ arcs, labels }, passage) {
      const tree = graphHeads(arcs, passage);
      return labelled(tree, (unit) => scoresOf(labels, relationFeatures(passage, tree[unit - 1].head, unit)), 2);
    },
  },
  transition: {
    most: 400,
    train: (lessons, relations, random) => ({ moves: trainMoves(lessons, random, relations) }),
    parse: ({ moves }, passage) => parseByMoves(moves, passage),
  },
  'two-stage': {
    most: 400,
    train(lessons, relations, random) {
      const examples = lessons.flatMap((each) => relationExamples(each, treeFeatures(each.passage, each.heads)));
      return { moves: trainMoves(lessons, random), labels: trainSvm(examples, relations, 0.03, random) };
    },
    parse({ moves, labels }, passage) {
      const tree = parseByMoves(moves, passage);
      const featuresOf = treeFeatures(passage, headsOf(tree));
      return labelled(tree, (unit) => scoresOf(labels, featuresOf(unit)), 3);
    },
  },
};

/** The documents need at least one labelled arc. The same documents and seed give the same model. */
export function trainLinear(parser: LinearKind, documents: readonly Annotated[], seed: number): Learnt {
  const { most, train } = linearParsers[parser];
  const relations = relationsIn(documents);
  const lessons = documents.flatMap((document) => lessonsOf(document, relations, most));
  const parts = train(lessons, relations.length, seededRandom(seed));
  return { parser, relationSet: documents[0].tree.relationSet, relations, parts };
}

export function parsedOf(model: Learnt<string>, units: readonly Segment[], decisions: readonly Decision[]): Parsed {
  const arcs = decisions.map(({ head, label }, at) =>
    withArc(units[at], { head, relation: head === 0 ? rootLabel : model.relations[label], origin: 'model' }),
  );
  return { tree: { relationSet: model.relationSet, units: arcs }, doubts: decisions.map(({ chance }) => 1 - chance) };
}

/** Always one projective tree over the units. */
export function parseLinear(model: Learnt, text: string, units: readonly Segment[]): Parsed {
  const spans = units.map((unit) => unit.span);
  return parsedOf(model, units, linearParsers[model.parser].parse(model.parts, passageOf(text, spans)));
}
