/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<T, Key>(values: Iterable<T>, keyOf: (value: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const value of values) {
    const key = keyOf(value);
    const group = groups.get(key);
    if (group) group.push(value);
    else groups.set(key, [value]);
  }
  return groups;
}

/** `annotator-2` before `annotator-10`. */
export const byName = new Intl.Collator('en', { numeric: true }).compare;

/** Every two of some values, each pair in their order. */
export function pairsOf<T>(values: readonly T[]): [T, T][] {
  return values.flatMap((first, at) => values.slice(at + 1).map((second): [T, T] => [first, second]));
}
