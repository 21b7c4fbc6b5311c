/**
 * The chance of each arc, over all projective trees with one root: the inside-outside algorithm on Eisner's chart
 * (Paskin 2001). A tree's weight is the product of its arcs' weights, which lie between 0 and 1.
 *
 * `weights[d - 1][h]` and the result have the shape that `eisner` takes, [n][n + 1].
 */
export function marginals(weights: readonly Float64Array[]): Float64Array[] {
  const n = weights.length;
  // Cells are as in eisner.ts.
  const [complete, open, onComplete, onOpen] = Array.from({ length: 4 }, () => new Float64Array(n * n));
  for (let unit = 0; unit < n; unit++) complete[unit * n + unit] = 1;

  const close = (head: number, end: number, from: number, to: number): void => {
    let sum = 0;
    for (let k = from; k <= to; k++) sum += open[head * n + k] * complete[k * n + end];
    complete[head * n + end] = sum;
  };
  for (let width = 1; width < n; width++) {
    for (let left = 0, right = width; right < n; left++, right++) {
      let sum = 0;
      for (let k = left; k < right; k++) sum += complete[left * n + k] * complete[right * n + k + 1];
      open[left * n + right] = sum * weights[right][left + 1];
      open[right * n + left] = sum * weights[left][right + 1];
      close(left, right, left + 1, right);
      close(right, left, left, right - 1);
    }
  }

  const chances = weights.map(() => new Float64Array(n + 1));
  const under = (root: number): number => weights[root][0] * complete[root * n] * complete[root * n + n - 1];
  const total = weights.reduce((sum, _, root) => sum + under(root), 0);
  if (!(total > 0 && total < Infinity)) return weights.map(sharesOf);
  // `onComplete` and `onOpen` are the derivatives of the total's logarithm by each cell.
  for (let root = 0; root < n; root++) {
    chances[root][0] = under(root) / total;
    onComplete[root * n] += (weights[root][0] * complete[root * n + n - 1]) / total;
    onComplete[root * n + n - 1] += (weights[root][0] * complete[root * n]) / total;
  }
  const unclose = (head: number, end: number, from: number, to: number): void => {
    const above = onComplete[head * n + end];
    for (let k = from; k <= to; k++) {
      onOpen[head * n + k] += above * complete[k * n + end];
      onComplete[k * n + end] += above * open[head * n + k];
    }
  };
  for (let width = n - 1; width > 0; width--) {
    for (let left = 0, right = width; right < n; left++, right++) {
      unclose(left, right, left + 1, right);
      unclose(right, left, left, right - 1);
      const [rightward, leftward] = [left * n + right, right * n + left];
      chances[right][left + 1] = onOpen[rightward] * open[rightward];
      chances[left][right + 1] = onOpen[leftward] * open[leftward];
      const above = onOpen[rightward] * weights[right][left + 1] + onOpen[leftward] * weights[left][right + 1];
      for (let k = left; k < right; k++) {
        onComplete[left * n + k] += above * complete[right * n + k + 1];
        onComplete[right * n + k + 1] += above * complete[left * n + k];
      }
    }
  }
  return chances;
}

/** Where the trees' weights are too small to add up, each unit is taken by itself. */
function sharesOf(row: Float64Array): Float64Array {
  const sum = row.reduce((a, b) => a + b);
  return row.map((weight) => weight / sum);
}
