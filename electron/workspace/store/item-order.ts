import { type ItemRevision, keyOf, type Recut } from '../../../core/project/item-revision.ts';
import { groupBy } from '../../../core/team/group.ts';

interface Placed extends Pick<ItemRevision, 'beside'> {
  readonly key: string;
  /** The split or join that gave it. */
  readonly origin?: Recut;
}

const placeOf = ({ origin, beside }: Placed): { key: string; side: string } | undefined =>
  origin ? { key: keyOf(origin.from[0]), side: 'in' } : beside;

/** In the order of reading; but the parts of a sentence follow it, and an inserted line stands next to its neighbour. */
export function inOrder<T extends Placed>(byKey: ReadonlyMap<string, T>): T[] {
  const all = [...byKey.values()];
  const follows = (item: T): boolean => !!(item.origin ?? item.beside) && byKey.has(placeOf(item)!.key);
  const neighbours = groupBy(all.filter(follows), (item) => `${placeOf(item)!.side} ${placeOf(item)!.key}`);
  if (neighbours.size === 0) return all;
  const anchors = new Set([...neighbours.values()].map(([item]) => placeOf(item)!.key));
  const ordered: T[] = [];
  // A stack, since each of many inserted lines may stand after the last.
  const stack = all.filter((item) => !follows(item)).reverse();
  for (let item = stack.pop(); item; item = stack.pop()) {
    if (!anchors.delete(item.key)) ordered.push(item);
    else {
      const [before, parts, after] = ['before', 'in', 'after'].map(
        (side) => neighbours.get(`${side} ${item.key}`) ?? [],
      );
      stack.push(...[...before, item, ...parts, ...after.toReversed()].reverse());
    }
  }
  return ordered.length === all.length ? ordered : [...new Set([...ordered, ...all])];
}
