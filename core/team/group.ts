export { groupBy } from '../group.ts';

/** `annotator-2` before `annotator-10`. */
export const byName = new Intl.Collator('en', { numeric: true }).compare;

/** Every two of some values, each pair in their order. */
export function pairsOf<T>(values: readonly T[]): [T, T][] {
  return values.flatMap((first, at) => values.slice(at + 1).map((second): [T, T] => [first, second]));
}
