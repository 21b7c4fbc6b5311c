import type { Entry } from '../formats/format.ts';
import { ItemIndex } from '../text/join.ts';

export interface Pair {
  readonly gold: Entry;
  readonly predicted: Entry;
}

export interface Pairing {
  readonly pairs: readonly Pair[];
  /** The same id on both sides, but not the same text. */
  readonly clashes: readonly Pair[];
  readonly onlyGold: readonly Entry[];
  readonly onlyPredicted: readonly Entry[];
}

/** Pairs the records that speak of one item: by id, else by text, repeats in order. */
export function pairEntries(gold: readonly Entry[], predicted: readonly Entry[]): Pairing {
  const records = gold.map((entry) => ({ id: entry.item.id, text: entry.item.text, entry }));
  const free = new Set(records);
  const pairs: Pair[] = [];
  const pairUp = (entries: readonly Entry[]): Entry[] => {
    const join = new ItemIndex(free).joiner();
    return entries.filter((entry) => {
      const { match } = join(entry.item);
      if (!match) return true;
      free.delete(match);
      pairs.push({ gold: match.entry, predicted: entry });
      return false;
    });
  };
  // Records with a known id go first, so that a repeated text cannot take another record's partner.
  const ids = new Set(records.map(({ id }) => id));
  const known = ({ item }: Entry): boolean => ids.has(item.id);
  const unpaired = [...pairUp(predicted.filter(known)), ...pairUp(predicted.filter((entry) => !known(entry)))];

  const freeById = new Map([...free].map((record) => [record.id, record]));
  const clashes: Pair[] = [];
  const onlyPredicted = unpaired.filter((entry) => {
    const namesake = freeById.get(entry.item.id);
    if (!namesake || !free.delete(namesake)) return true;
    clashes.push({ gold: namesake.entry, predicted: entry });
    return false;
  });
  return { pairs, clashes, onlyGold: [...free].map(({ entry }) => entry), onlyPredicted };
}
