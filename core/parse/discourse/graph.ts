/** The graph-based parser (Li et al. 2014): arcs scored by an averaged perceptron, the best tree by Eisner's algorithm. */
import { shuffled } from '../../score/random.ts';
import { argmax } from '../softmax.ts';
import { eisner } from './eisner.ts';
import { arcFeatures, relationFeatures } from './features.ts';
import { blockUnits, type Decision, joinBlocks, type Lesson, relationExamples } from './lesson.ts';
import { chancesOf, type Linear, scoresOf } from './linear.ts';
import { blocksOf, type Passage } from './passage.ts';
import { Perceptron } from './perceptron.ts';

const passes = 6;
/** How far the right answer must lead before the perceptron leaves it alone. An update moves a score by about 100. */
const margin = 150;

/** Shape [n][n + 1], as `eisner` takes it. */
export function arcScores(arcs: Linear, passage: Passage): Float64Array[] {
  return passage.map((_, at) =>
    Float64Array.from({ length: passage.length + 1 }, (_, head) =>
      head === at + 1 ? -Infinity : scoresOf(arcs, arcFeatures(passage, head, at + 1))[0],
    ),
  );
}

export function trainArcs(lessons: readonly Lesson[], random: () => number): Linear {
  const perceptron = new Perceptron(1);
  for (let pass = 0; pass < passes; pass++) {
    for (const { passage, heads } of shuffled(lessons, random)) {
      const scores = arcScores(perceptron, passage);
      heads.forEach((head, at) => (scores[at][head] -= margin));
      eisner(scores).forEach((head, at) => {
        if (head === heads[at]) return;
        perceptron.update(arcFeatures(passage, heads[at], at + 1), 0, 1);
        perceptron.update(arcFeatures(passage, head, at + 1), 0, -1);
      });
      perceptron.next();
    }
  }
  return perceptron.averaged(margin);
}

export function trainArcLabels(lessons: readonly Lesson[], relations: number, random: () => number): Linear {
  const examples = lessons.flatMap((lesson) =>
    relationExamples(lesson, (unit) => relationFeatures(lesson.passage, lesson.heads[unit - 1], unit)),
  );
  const perceptron = new Perceptron(relations);
  for (let pass = 0; pass < passes; pass++) {
    for (const { features, label } of shuffled(examples, random)) {
      const scores = scoresOf(perceptron, features);
      scores[label] -= margin;
      const guess = argmax(scores);
      if (guess !== label) {
        perceptron.update(features, label, 1);
        perceptron.update(features, guess, -1);
      }
      perceptron.next();
    }
  }
  return perceptron.averaged(margin);
}

/** The best tree, with each head's share of its unit's scores. */
export function decode(scores: readonly Float64Array[], sharpness: number): Omit<Decision, 'label'>[] {
  return eisner(scores).map((head, at) => ({ head, chance: chancesOf(scores[at], sharpness)[head] }));
}

export function graphHeads(arcs: Linear, passage: Passage): Omit<Decision, 'label'>[] {
  return joinBlocks(
    blocksOf(passage, blockUnits).map((block) => decode(arcScores(arcs, passage.slice(...block)), 1.5)),
  );
}
