/** The graph-based parser (Li et al. 2014): arcs scored by an averaged perceptron, the best tree by Eisner's algorithm. */
import { shuffled } from '../../score/random.ts';
import { argmax } from '../softmax.ts';
import { arcFeatures, dependentFeatures, headFeatures, pairFeatures, relationFeatures, settingOf } from './features.ts';
import { type Lesson, type Progress, relationExamples } from './lesson.ts';
import { bestTree } from './levels.ts';
import { type Linear, scoreOf } from './linear.ts';
import type { Passage } from './passage.ts';
import { Perceptron } from './perceptron.ts';
import { pointsOf, scorePoint } from './svm.ts';

/** A large corpus has taught what it can in fewer passes. */
const passesOver = (lessons: readonly Lesson[]): number =>
  lessons.reduce((sum, { heads }) => sum + heads.length, 0) > 15_000 ? 3 : 6;
/** How far the right answer must lead before the perceptron leaves it alone. An update moves a score by about 100. */
const margin = 150;
/** Each setting of two units, for neighbours and for others. */
const stances = 20;

/** Most of an arc's features are of one unit in one of a few stances, so their score is worked out once. */
export function arcScorer(arcs: Linear, passage: Passage): (pairs: readonly number[]) => Float64Array {
  const [asHead, asDependent] = [0, 1].map(() => new Float64Array((passage.length + 1) * stances).fill(NaN));
  const scoreArc = (head: number, dependent: number): number => {
    if (head === dependent) return -Infinity;
    if (head === 0) return scoreOf(arcs, arcFeatures(passage, head, dependent));
    const stance = 2 * settingOf(passage, head, dependent) + Number(Math.abs(head - dependent) > 1);
    const [above, below] = [head * stances + stance, dependent * stances + stance];
    if (Number.isNaN(asHead[above])) asHead[above] = scoreOf(arcs, headFeatures(passage, head, dependent));
    if (Number.isNaN(asDependent[below]))
      asDependent[below] = scoreOf(arcs, dependentFeatures(passage, head, dependent));
    return asHead[above] + asDependent[below] + scoreOf(arcs, pairFeatures(passage, head, dependent));
  };
  return (pairs) => new Float64Array(pairs.length / 2).map((_, at) => scoreArc(pairs[2 * at], pairs[2 * at + 1]));
}

export async function trainArcs(lessons: readonly Lesson[], random: () => number, progress: Progress): Promise<Linear> {
  const perceptron = new Perceptron(1);
  const passes = passesOver(lessons);
  for (let pass = 0; pass < passes; pass++) {
    for (const [done, { passage, heads }] of shuffled(lessons, random).entries()) {
      progress((pass + done / lessons.length) / passes);
      const score = arcScorer(perceptron, passage);
      const found = await bestTree(passage, (pairs) =>
        score(pairs).map((own, at) => (pairs[2 * at] === heads[pairs[2 * at + 1] - 1] ? own - margin : own)),
      );
      found.forEach((head, at) => {
        if (head === heads[at]) return;
        perceptron.update(arcFeatures(passage, heads[at], at + 1), 0, 1);
        perceptron.update(arcFeatures(passage, head, at + 1), 0, -1);
      });
      perceptron.next();
    }
  }
  return perceptron.averaged(margin);
}

export function trainArcLabels(
  lessons: readonly Lesson[],
  relations: number,
  random: () => number,
  progress: Progress,
): Linear {
  const examples = lessons.flatMap((lesson) =>
    relationExamples(lesson, (head, unit) => relationFeatures(lesson.passage, head, unit)),
  );
  const { rows, points } = pointsOf(examples);
  const perceptron = new Perceptron(relations, rows);
  const passes = passesOver(lessons);
  const scores = new Float64Array(relations);
  for (let pass = 0; pass < passes; pass++) {
    progress(pass / passes);
    for (const point of shuffled(points, random)) {
      const { label } = point;
      scorePoint(point, perceptron.weights, scores);
      scores[label] -= margin;
      const guess = argmax(scores);
      if (guess !== label) {
        perceptron.updateRows(point.rows, point.values, label, 1);
        perceptron.updateRows(point.rows, point.values, guess, -1);
      }
      perceptron.next();
    }
  }
  return perceptron.averaged(margin);
}
