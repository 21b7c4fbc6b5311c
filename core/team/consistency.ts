/** Signs that a corpus contradicts itself, after the variation method of Dickinson and Meurers (2003). */
import { byName, groupBy } from './group.ts';
import type { LabelledLink } from '../trees/links.ts';

export interface CheckedTree {
  readonly item: string;
  readonly task: string;
  readonly text: string;
  /** The same for texts that differ only in case and spacing. */
  readonly form: string;
  readonly key: string;
  readonly links: readonly LabelledLink[];
}

export interface RepeatedText {
  readonly text: string;
  readonly items: readonly string[];
  /** How many different trees the items have. */
  readonly trees: number;
}

export interface RarePair {
  readonly marker: string;
  readonly relation: string;
  readonly count: number;
  /** How often the marker occurs with any label, and the commonest of those. */
  readonly total: number;
  readonly usual: string;
  readonly items: readonly string[];
}

/** A pair is rare when it is at most this share of its marker's links, which takes ten of them or more. */
const rareShare = 0.1;

/** Texts that several items share, with different trees. Two trees of one item are a disagreement instead. */
export function repeatedTexts(trees: readonly CheckedTree[]): RepeatedText[] {
  return [...groupBy(trees, ({ form }) => form).values()].flatMap((own) => {
    if (own.length < 2) return [];
    const byItem = groupBy(own, ({ item }) => item);
    const readings = new Set(
      [...byItem.values()].map((same) => [...new Set(same.map(({ key }) => key))].sort().join()),
    );
    const count = new Set(own.map(({ key }) => key)).size;
    return readings.size > 1 ? { text: own[0].text.slice(0, 300), items: [...byItem.keys()], trees: count } : [];
  });
}

/** The rarest first. */
export function rarePairs(trees: readonly CheckedTree[]): RarePair[] {
  const uses = trees.flatMap(({ item, task, links }) =>
    links.filter(({ marker }) => marker).map(({ marker, relation }) => ({ item, task, marker, relation })),
  );
  const pairs = [...groupBy(uses, ({ task, marker }) => `${task} ${marker}`).values()].flatMap((all) => {
    const labels = [...groupBy(all, ({ relation }) => relation)].sort((a, b) => b[1].length - a[1].length);
    return labels
      .slice(1)
      .filter(([, own]) => own.length <= all.length * rareShare)
      .map(([relation, own]) => ({
        marker: all[0].marker,
        relation,
        count: own.length,
        total: all.length,
        usual: labels[0][0],
        items: [...new Set(own.map(({ item }) => item))],
      }));
  });
  return pairs.sort((a, b) => a.count / a.total - b.count / b.total || byName(a.marker, b.marker));
}
