/**
 * The best projective tree with exactly one root (Eisner 1996), in cubic time.
 *
 * `scores[d - 1][h]` is the score of unit `d` depending on `h`, where units count from 1 and 0 is the
 * root: shape [n][n + 1]. Gives the head of each unit.
 */
export function eisner(scores: readonly ArrayLike<number>[]): number[] {
  const n = scores.length;
  // Cell `h * n + e` is the stretch from its head h to its other end e, on either side; both count from 0.
  // A complete stretch takes no more dependents at e; an open one ends in the arc h → e.
  const [complete, open] = [new Float64Array(n * n), new Float64Array(n * n)];
  const [completeSplit, openSplit] = [new Int32Array(n * n), new Int32Array(n * n)];

  const close = (head: number, end: number, from: number, to: number): void => {
    let [best, split] = [-Infinity, from];
    for (let k = from; k <= to; k++) {
      const score = open[head * n + k] + complete[k * n + end];
      if (score > best) [best, split] = [score, k];
    }
    complete[head * n + end] = best;
    completeSplit[head * n + end] = split;
  };

  for (let width = 1; width < n; width++) {
    for (let left = 0, right = width; right < n; left++, right++) {
      let [best, split] = [-Infinity, left];
      for (let k = left; k < right; k++) {
        const score = complete[left * n + k] + complete[right * n + k + 1];
        if (score > best) [best, split] = [score, k];
      }
      open[left * n + right] = best + scores[right][left + 1];
      open[right * n + left] = best + scores[left][right + 1];
      openSplit[left * n + right] = split;
      close(left, right, left + 1, right);
      close(right, left, left, right - 1);
    }
  }

  const total = (root: number): number => scores[root][0] + complete[root * n] + complete[root * n + n - 1];
  let root = 0;
  for (let unit = 1; unit < n; unit++) if (total(unit) > total(root)) root = unit;

  const heads = new Array<number>(n).fill(0);
  const pending = n === 0 ? [] : [0, n - 1].map((end) => [root, end]);
  for (const [head, end] of pending) {
    if (head === end) continue;
    const dependent = completeSplit[head * n + end];
    heads[dependent] = head + 1;
    const [left, right] = head < dependent ? [head, dependent] : [dependent, head];
    const split = openSplit[left * n + right];
    pending.push([dependent, end], [left, split], [right, split + 1]);
  }
  return heads;
}

/**
 * The projective tree that keeps most of the given arcs, whatever their cycles, crossings, roots or gaps.
 * A unit that loses its head takes that head's head if it can, or else a near unit before it.
 */
export function nearestProjective(heads: readonly (number | null)[]): number[] {
  const n = heads.length;
  return eisner(
    heads.map((head, at) => {
      const row = Float64Array.from({ length: n + 1 }, (_, other) => -Math.abs(at + 0.4 - other) / (4 * n ** 3));
      const above = head ? heads[head - 1] : null;
      if (above !== null) row[above] = 1 / (2 * n);
      if (head !== null) row[head] = 1;
      return row;
    }),
  );
}
