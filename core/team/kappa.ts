/** Cohen's kappa (1960) on the labels of the links that both annotators drew. */
import { type Interval, intervalsOf, type Resampling } from '../score/bootstrap.ts';
import { groupBy } from './group.ts';

export type Labelling = readonly [first: string, second: string];

export interface Kappa {
  readonly value: number;
  readonly links: number;
  readonly interval?: Interval;
}

/**
 * `items` holds each item's links; the interval is a percentile bootstrap over those that have any.
 * Undefined where chance alone explains full agreement, as with one label or none.
 */
export function kappaOf(items: readonly (readonly Labelling[])[], resampling: Resampling): Kappa | undefined {
  const labels = new Map([...new Set(items.flat(2))].sort().map((label, at) => [label, at]));
  const coded = items
    .filter((links) => links.length > 0)
    .map((links) => links.flat().map((label) => labels.get(label)!));
  // Equal items are counted once, in an order that does not depend on the corpus's.
  const kinds = [...groupBy(coded, String)].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, same]) => same);
  const margins = new Float64Array(2 * labels.size);
  const measure = (times: Int32Array): number => {
    let [links, agreed, chance] = [0, 0, 0];
    margins.fill(0);
    for (let kind = 0; kind < kinds.length; kind++) {
      const [codes, weight] = [kinds[kind][0], times[kind]];
      for (let at = 0; weight > 0 && at < codes.length; at += 2) {
        margins[2 * codes[at]] += weight;
        margins[2 * codes[at + 1] + 1] += weight;
        links += weight;
        if (codes[at] === codes[at + 1]) agreed += weight;
      }
    }
    for (let at = 0; at < margins.length; at += 2) chance += margins[at] * margins[at + 1];
    return (agreed * links - chance) / (links * links - chance);
  };
  const counts = kinds.map((same) => same.length);
  const value = measure(Int32Array.from(counts));
  if (Number.isNaN(value)) return undefined;
  const [interval] = coded.length > 1 ? intervalsOf(counts, (times) => [measure(times)], resampling) : [];
  const links = coded.reduce((sum, codes) => sum + codes.length / 2, 0);
  return { value, links, interval };
}
