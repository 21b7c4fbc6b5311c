import { alignTokens, skeleton } from './align.ts';

export interface Joinable {
  readonly id: string;
  readonly text: string;
  /** `standIn` marks a record, such as a bare AMR, whose text is only a placeholder. */
  readonly meta?: Readonly<Record<string, string>>;
}

export interface Joined<T> {
  readonly match?: T;
  /** Set when an item has the same id, but its text is not the same. */
  readonly clash?: 'reordered' | 'different';
}

/** Whether two texts differ by more than tokenising explains. */
export function differInLetters(record: Joinable, item: Joinable): boolean {
  return record.text !== item.text && !record.meta?.standIn && skeleton(record.text) !== skeleton(item.text);
}

/** Finds the item that a record of another file speaks of: by id, else by text, repeats in order. */
export class ItemIndex<T extends Joinable> {
  readonly #byId = new Map<string, T[]>();
  readonly #byText = new Map<string, T[]>();
  /** Items not yet indexed by text, which is only worth doing once an id has failed to match. */
  #waiting: T[] = [];

  constructor(items: Iterable<T> = []) {
    for (const item of items) this.add(item);
  }

  add(item: T): void {
    append(this.#byId, item.id, item);
    this.#waiting.push(item);
  }

  /**
   * Starts on one file. The function gives each item out once, so two records of the file never merge.
   * Items in `byIdOnly` are never matched by their text. An item with the record's id may differ from it in a few
   * letters, unless the record is to match `exactly`.
   */
  joiner(byIdOnly?: ReadonlySet<T>): (record: Joinable, exactly?: boolean) => Joined<T> {
    const taken = new Set<T>();
    const cursors = new Map<string, number>();
    const take = (match: T): T => (taken.add(match), match);
    return (record, exactly) => {
      let clash: Joined<T>['clash'];
      for (const item of this.#byId.get(record.id) ?? []) {
        if (taken.has(item)) continue;
        if (item.text === record.text || record.meta?.standIn) return { match: take(item) };
        const alignment = alignTokens(record.text.split(/\s+/), item.text.split(/\s+/));
        if (alignment.ok && !(exactly && differInLetters(record, item))) return { match: take(item) };
        clash = alignment.ok ? 'different' : alignment.reason;
      }
      for (const item of this.#waiting) append(this.#byText, skeleton(item.text), item);
      this.#waiting = [];
      const key = skeleton(record.text);
      const repeats = this.#byText.get(key) ?? [];
      let at = cursors.get(key) ?? 0;
      while (at < repeats.length && (taken.has(repeats[at]) || byIdOnly?.has(repeats[at]))) at++;
      if (at > 0) cursors.set(key, at);
      return at < repeats.length ? { match: take(repeats[at]) } : { clash };
    };
  }
}

function append<T>(lists: Map<string, T[]>, key: string, value: T): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}
