/** Dividing a release into train, dev and test. A document's sentences stay together, as do items with one text. */
import { formOf, readCsv } from '../formats/csv.ts';
import { BadInput, type Source } from '../formats/format.ts';
import { seededRandom, shuffled } from '../score/random.ts';
import type { Item } from '../text/item.ts';
import { groupByValue } from '../text/metadata.ts';
import { groupBy } from './group.ts';

export const splitNames = ['train', 'dev', 'test'] as const;

type Member = Pick<Item, 'id' | 'text' | 'document'>;

export const usualShares = [80, 10, 10];

/** `80/10/10`, or the like with commas, colons or per cent signs. Undefined unless it is one to three numbers, not all 0. */
export function sharesIn(text: string): number[] | undefined {
  const shares = text
    .split(/[\s/,:;%]+/)
    .filter(Boolean)
    .map(Number);
  const sound = shares.length <= splitNames.length && shares.every((share) => share >= 0 && share < Infinity);
  return sound && shares.some(Boolean) ? splitNames.map((_, at) => shares[at] ?? 0) : undefined;
}

/**
 * Each item's split. `shares` are the weights of `splitNames`; `given` fixes the split of some items or documents.
 * With `strata`, a value for each item, the items of each value are divided in those shares. A document counts under
 * its commonest value.
 */
export function drawSplits(
  items: readonly Member[],
  shares: readonly number[],
  seed: number,
  given: ReadonlyMap<string, string> = new Map(),
  strata?: readonly string[],
): Map<string, string> {
  const fixed = ({ id, document }: Member): string | undefined => given.get(id) ?? given.get(document ?? id);
  const groups = groupBy(items, ({ document, text }) =>
    document === undefined ? `text ${text}` : `document ${document}`,
  );
  const values = new Map(items.map((item, at) => [item, strata?.[at] ?? '']));
  const stratumOf = (key: string): string =>
    [...groupByValue(groups.get(key)!, (item) => values.get(item)!)].sort((a, b) => b[1].length - a[1].length)[0][0];
  const total = shares.reduce((sum, share) => sum + share, 0);
  const random = seededRandom(seed);
  const splits = new Map<string, string>();
  // What one stratum could not give a split is left for the next, so that small strata do not all go to train.
  let room = shares.map(() => 0);
  for (const keys of groupByValue([...groups.keys()].sort(), stratumOf).values()) {
    const size = keys.reduce((sum, key) => sum + groups.get(key)!.length, 0);
    room = room.map((left, at) => left + (size * shares[at]) / total);
    const free: Member[][] = [];
    for (const group of keys.map((key) => groups.get(key)!)) {
      const split = group.map(fixed).find(Boolean);
      if (split === undefined) free.push(group);
      else for (const member of group) splits.set(member.id, fixed(member) ?? split);
      splitNames.forEach((name, at) => name === split && (room[at] -= group.length));
    }
    // The largest go first, so that the small ones can make the shares come out right.
    const order = shuffled(free, random);
    for (const group of order.sort((a, b) => Math.floor(Math.log10(b.length)) - Math.floor(Math.log10(a.length)))) {
      const wanting = room.map((left, at) => (shares[at] > 0 ? (left - group.length / 2) / shares[at] : -Infinity));
      const split = wanting.indexOf(Math.max(...wanting));
      room[split] -= group.length;
      for (const { id } of group) splits.set(id, splitNames[split]);
    }
  }
  return splits;
}

/**
 * The split of each of `ids` that a table names. Its rows have an id and a split in either order; with more columns,
 * a header names those two. A row without one of the ids, such as a title, says nothing.
 */
export function readSplits(source: Source, ids: Iterable<string>): Map<string, string> {
  const known = new Map([...ids].map((id) => [formOf(id), id]));
  const splits = new Map<string, string>();
  let columns: number[] | undefined;
  for (const { cells: written, line } of readCsv(source)) {
    const all = written.map(formOf);
    const named = [/^(?:id|item|document)$/i, /^split$/i].map((title) => all.findIndex((cell) => title.test(cell)));
    if (!named.includes(-1)) columns = named;
    const cells = (columns?.map((column) => all[column]) ?? all).filter(Boolean);
    const place = cells.findIndex((cell) => known.has(cell));
    if (place < 0 || columns === named) continue;
    const [id, split] = [
      known.get(cells[place])!,
      cells[1 - place]?.normalize('NFKC').toLowerCase().replace(/\.$/, ''),
    ];
    if (cells.length > 2)
      throw new BadInput('there are more than two columns; name two “id” and “split” in a header', line);
    if (!/^[\p{L}\p{N}_-]{1,40}$/u.test(split ?? ''))
      throw new BadInput(`${id} needs a split of one word, such as train`, line);
    if ((splits.get(id) ?? split) !== split) throw new BadInput(`${id} is in ${splits.get(id)} and in ${split}`, line);
    splits.set(id, split);
  }
  return splits;
}
