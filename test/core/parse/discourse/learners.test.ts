import { expect, test } from 'vitest';
import { Features, scoresOf } from '../../../../core/parse/discourse/linear.ts';
import { Perceptron } from '../../../../core/parse/discourse/perceptron.ts';
import { Rows } from '../../../../core/parse/discourse/rows.ts';
import { trainSvm } from '../../../../core/parse/discourse/svm.ts';
import { seededRandom } from '../../../../core/score/random.ts';

const only = (key: number) => new Features().add(0, [key]);

test('rows number any keys as a Map would', () => {
  const random = seededRandom(1);
  const keys = Array.from({ length: 3000 }, () => Math.floor(1500 * random()) << 9);
  const rows = new Rows(keys);
  const expected = [...new Set(keys)].map((key, row) => [key, row]);
  expect([...rows]).toEqual(expected);
  expect(expected.map(([key]) => [key, rows.get(key)])).toEqual(expected);
  expect(rows.get(1)).toBeUndefined();
});

test('the SVM reaches the optimum worked out on paper', () => {
  // Three examples for and one against: w²/2 + C(3(1 - w)² + (1 + w)²) is least at w = 4C / (1 + 8C).
  const examples = [0, 0, 0, 1].map((label) => ({ features: only(1), label }));
  const [own, other] = scoresOf(trainSvm(examples, 2, 0.25, seededRandom(1)), only(1));
  expect(own).toBeCloseTo(1 / 3, 1);
  expect(other).toBeCloseTo(-1 / 3, 1);
});

test('the SVM forgets a feature that it saw once', () => {
  const examples = [1, 1, 2].map((key) => ({ features: only(key), label: key - 1 }));
  expect([...scoresOf(trainSvm(examples, 2, 1, seededRandom(1)), only(2))]).toEqual([0, 0]);
});

test('the perceptron averages its weights over every step', () => {
  const perceptron = new Perceptron(1);
  for (const change of [4, 0, -4]) {
    perceptron.update(only(1), 0, change);
    perceptron.next();
  }
  // At the start and after each step: 0, 4, 4, 0.
  expect(scoresOf(perceptron.averaged(1), only(1))[0]).toBe(2);
});
