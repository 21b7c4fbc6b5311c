/** Dividing a release into train, dev and test. A document's sentences stay together, as do items with one text. */
import { BadInput, type Source } from '../formats/format.ts';
import { filledLines } from '../formats/source.ts';
import { seededRandom } from '../score/random.ts';
import type { Item } from '../text/item.ts';
import { groupBy } from './group.ts';
import { shuffled } from './plan.ts';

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

/** Each item's split. `shares` are the weights of `splitNames`; `given` fixes the split of some items or documents. */
export function drawSplits(
  items: readonly Member[],
  shares: readonly number[],
  seed: number,
  given: ReadonlyMap<string, string> = new Map(),
): Map<string, string> {
  const fixed = ({ id, document }: Member): string | undefined => given.get(id) ?? given.get(document ?? id);
  const groups = groupBy(items, ({ document, text }) =>
    document === undefined ? `text ${text}` : `document ${document}`,
  );
  const total = shares.reduce((sum, share) => sum + share, 0);
  const room = shares.map((share) => (items.length * share) / total);
  const splits = new Map<string, string>();
  for (const [key, group] of groups) {
    const split = group.map(fixed).find(Boolean);
    if (split === undefined) continue;
    for (const member of group) splits.set(member.id, fixed(member) ?? split);
    splitNames.forEach((name, at) => name === split && (room[at] -= group.length));
    groups.delete(key);
  }
  // The largest go first, so that the small ones can make the shares come out right.
  const order = shuffled([...groups.keys()].sort(), seededRandom(seed)).map((key) => groups.get(key)!);
  for (const group of order.sort((a, b) => Math.floor(Math.log10(b.length)) - Math.floor(Math.log10(a.length)))) {
    const wanting = room.map((left, at) => (shares[at] > 0 ? (left - group.length / 2) / shares[at] : -Infinity));
    const split = wanting.indexOf(Math.max(...wanting));
    room[split] -= group.length;
    for (const { id } of group) splits.set(id, splitNames[split]);
  }
  return splits;
}

/** Lines of an item's or a document's id and its split, parted by a tab, a comma, a semicolon or spaces. */
export function readSplits(source: Source): Map<string, string> {
  const splits = new Map<string, string>();
  for (const { text, line } of filledLines(source)) {
    if (/^[\s,;"]*$/.test(text)) continue;
    const row = text.replace(/[\s,;]+$/, '');
    const [, name = ''] = /[\s,;]"?([\p{L}\p{N}_-]{1,40})"?$/u.exec(row.slice(-44)) ?? [];
    const split = name.toLowerCase();
    const id = row
      .slice(0, row.lastIndexOf(name))
      .replace(/\s*[\s,;]\s*"?$/, '')
      .trim()
      .replace(/^"(.*)"$/, (_, quoted: string) => quoted.replaceAll('""', '"'))
      .replace(/^'(?=[=+\-@])/, '');
    if (!split || !id) {
      if (splits.size > 0) throw new BadInput('expected an id and the name of its split, such as “s12,train”', line);
    } else if ((splits.get(id) ?? split) !== split)
      throw new BadInput(`${id} is in ${splits.get(id)} and in ${split}`, line);
    else splits.set(id, split);
  }
  return splits;
}
