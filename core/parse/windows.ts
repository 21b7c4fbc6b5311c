import type { Span } from '../text/span.ts';

export interface Window {
  /** The words that the encoder sees. */
  readonly seen: Span;
  /** The words whose vectors are taken from this window. These tile the text. */
  readonly kept: Span;
}

/**
 * Covers words of the given lengths with windows of at most `size` pieces. Neighbours overlap by half,
 * or by `mostShared` words if that is less, and a word is kept from the window in which it has the most context.
 */
export function windowsOver(lengths: readonly number[], size: number, mostShared = Infinity): Window[] {
  const seen: Span[] = [];
  for (let start = 0, end = 0; end < lengths.length; start = end - Math.min((end - start) >> 1, mostShared)) {
    let pieces = lengths[start];
    for (end = start + 1; end < lengths.length && pieces + lengths[end] <= size; end++) pieces += lengths[end];
    seen.push([start, end]);
  }
  const cut = (at: number): number => (at === 0 ? 0 : (seen[at - 1][1] + (seen[at]?.[0] ?? lengths.length)) >> 1);
  return seen.map((span, at) => ({ seen: span, kept: [cut(at), cut(at + 1)] }));
}

/** Groups rows of like length, so that a batch padded to its longest row has at most `size` places. */
export function batchesByLength<Row>(rows: readonly Row[], length: (row: Row) => number, size: number): Row[][] {
  const batches: Row[][] = [];
  for (const row of rows.toSorted((a, b) => length(a) - length(b))) {
    const open = batches.at(-1);
    if (open && (open.length + 1) * length(row) <= size) open.push(row);
    else batches.push([row]);
  }
  return batches;
}
