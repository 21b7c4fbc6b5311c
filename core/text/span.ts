/** A half-open interval of characters or of tokens. */
export type Span = readonly [start: number, end: number];

export function covers(spans: readonly Span[], index: number): boolean {
  return spans.some(([start, end]) => start <= index && index < end);
}

export function overlap(a: Span, b: Span): boolean {
  return a[0] < b[1] && b[0] < a[1];
}

/** The same indices as sorted spans that neither touch nor overlap. */
export function unite(spans: readonly Span[]): Span[] {
  const united: [number, number][] = [];
  for (const [start, end] of spans.toSorted((a, b) => a[0] - b[0])) {
    const last = united.at(-1);
    if (start >= end) continue;
    if (last && start <= last[1]) last[1] = Math.max(last[1], end);
    else united.push([start, end]);
  }
  return united;
}

export function intersect(spans: readonly Span[], [from, to]: Span): Span[] {
  return spans
    .map(([start, end]): Span => [Math.max(start, from), Math.min(end, to)])
    .filter(([start, end]) => start < end);
}

export function subtract(spans: readonly Span[], [from, to]: Span): Span[] {
  return unite([...intersect(spans, [0, from]), ...intersect(spans, [to, Infinity])]);
}

export function indicesOf(spans: readonly Span[]): number[] {
  return spans.flatMap(([start, end]) => Array.from({ length: end - start }, (_, i) => start + i));
}

/** Groups positions by their value: `[a, a, b, a]` gives a: `[0,2) [3,4)` and b: `[2,3)`. */
export function spansByValue<T>(values: ArrayLike<T>): Map<T, Span[]> {
  const groups = new Map<T, Span[]>();
  for (let start = 0, end = 1; start < values.length; end++) {
    if (end < values.length && values[end] === values[start]) continue;
    const spans = groups.get(values[start]);
    if (spans) spans.push([start, end]);
    else groups.set(values[start], [[start, end]]);
    start = end;
  }
  return groups;
}

/** The span without the white space at its ends. */
export function trimSpan(text: string, [start, end]: Span): Span {
  while (start < end && /\s/.test(text[start])) start++;
  while (start < end && /\s/.test(text[end - 1])) end--;
  return [start, end];
}
