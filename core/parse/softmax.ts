export function softmax(scores: ArrayLike<number>): number[] {
  const values = Array.from(scores);
  const top = values[argmax(values)];
  const weights = values.map((value) => Math.exp(value - top));
  const sum = weights.reduce((a, b) => a + b);
  return weights.map((weight) => weight / sum);
}

/** The place of the first of the greatest values. */
export function argmax(values: ArrayLike<number>): number {
  let best = 0;
  for (let at = 1; at < values.length; at++) if (values[at] > values[best]) best = at;
  return best;
}
