import type { Span } from '../text/span.ts';

/** The index of the first of some ordered spans that ends after an offset. */
export function firstEndingAfter(spans: readonly Span[], offset: number): number {
  let [low, high] = [0, spans.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (spans[middle][1] > offset) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** Measures how much of some ordered spans a stretch of their text covers, in letters and digits. */
export class Overlaps {
  readonly #spans: readonly Span[];
  readonly #before: Int32Array;

  constructor(text: string, spans: readonly Span[]) {
    this.#spans = spans;
    this.#before = new Int32Array(text.length + 1);
    // Punctuation weighs little: it decides only between spans that have nothing else.
    for (let at = 0; at < text.length; at++) {
      this.#before[at + 1] = this.#before[at] + (/\s/.test(text[at]) ? 0 : /\p{P}/u.test(text[at]) ? 1 : 20);
    }
  }

  weigh([start, end]: Span): number {
    const last = this.#before.length - 1;
    return Math.max(0, this.#before[Math.min(end, last)] - this.#before[Math.min(start, last)]);
  }

  /** The weight that the stretches share with each span that they touch, by its number from 1, in text order. */
  of(stretches: readonly Span[]): Map<number, number> {
    const spans = this.#spans;
    const shared = new Map<number, number>();
    for (const [start, end] of stretches.toSorted((a, b) => a[0] - b[0])) {
      for (let at = firstEndingAfter(spans, start); at < spans.length && spans[at][0] < end; at++) {
        const weight = this.weigh([Math.max(start, spans[at][0]), Math.min(end, spans[at][1])]);
        if (weight > 0) shared.set(at + 1, (shared.get(at + 1) ?? 0) + weight);
      }
    }
    return shared;
  }
}

/** The key with the greatest weight, the first on a tie. */
export function heaviest(weights: ReadonlyMap<number, number>): number | undefined {
  return [...weights].sort((a, b) => b[1] - a[1])[0]?.[0];
}
