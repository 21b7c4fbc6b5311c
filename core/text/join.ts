/**
 * Finds the item that a record of another file speaks of: by id and wording, else by text, repeats in order.
 *
 *     items     a "Yes ."     b "Yes ."     c "We left ."
 *     records   x "Yes."  →  b, since a is claimed below     a "Yes!"  →  a     c "We never left"  →  none
 */
import { alignTokens } from './align.ts';
import { skeleton, wording } from './skeleton.ts';

export interface Joinable {
  readonly id: string;
  readonly text: string;
  /** Shared by the entries of one item that has several ids or has had several texts. */
  readonly key?: string;
  /** `standIn` marks a record, such as a bare AMR, whose text is only a placeholder. */
  readonly meta?: Readonly<Record<string, string>>;
}

export interface Joined<T> {
  readonly match?: T;
  /** Set when an item has the same id, but its text is not the same. */
  readonly clash?: 'reordered' | 'reworded' | 'different';
}

/** How much an item with the record's id may differ from it: in spelling, also in punctuation, or also in a few words. */
export type Leeway = 'spelling' | 'punctuation' | 'words';

/** Whether two texts differ by more than tokenising explains. */
export function differInLetters(record: Joinable, item: Joinable): boolean {
  return record.text !== item.text && !record.meta?.standIn && skeleton(record.text) !== skeleton(item.text);
}

/** Items under some form of their text, which is worked out only once it is asked for. */
class ByForm<T extends Joinable> {
  readonly all: T[] = [];
  #lists: Map<string, T[]> | undefined;
  #indexed = 0;

  like(text: string, formOf: (text: string) => string): readonly T[] {
    if (this.all.length === 0) return this.all;
    this.#lists ??= new Map();
    for (; this.#indexed < this.all.length; this.#indexed++) {
      const item = this.all[this.#indexed];
      const form = formOf(item.text);
      if (!this.#lists.get(form)?.push(item)) this.#lists.set(form, [item]);
    }
    return this.#lists.get(formOf(text)) ?? [];
  }
}

/** The items that have been given out. It remembers how far each list is used up, so no list is walked twice. */
export class Taken {
  readonly #items = new Set<unknown>();
  readonly #cursors = new Map<readonly Joinable[], number>();

  add(item: Joinable): void {
    this.#items.add(item.key ?? item);
  }

  has(item: Joinable): boolean {
    return this.#items.has(item.key ?? item);
  }

  firstFree<T extends Joinable>(list: readonly T[]): T | undefined {
    let at = this.#cursors.get(list) ?? 0;
    while (at < list.length && this.has(list[at])) at++;
    if (at > 0) this.#cursors.set(list, at);
    return list[at];
  }
}

/** Joins the records of one file. It gives each item out once, so two of them never merge. */
export interface Joiner<T> {
  byId(record: Joinable, leeway: Leeway): Joined<T>;
  /** What `byText` would find, without giving it out. */
  sameText(record: Joinable): T | undefined;
  byText(record: Joinable): T | undefined;
}

/** Aligning is slow, and an id that thousands of items share says nothing. */
const mostAligned = 5;

export class ItemIndex<T extends Joinable> {
  readonly #byId = new Map<string, ByForm<T>>();
  readonly #byText = new ByForm<T>();

  constructor(items: Iterable<T> = []) {
    for (const item of items) this.add(item);
  }

  add(item: T): void {
    if (!this.#byId.has(item.id)) this.#byId.set(item.id, new ByForm());
    this.#byId.get(item.id)!.all.push(item);
    this.#byText.all.push(item);
  }

  /** Starts on one file. What the other files of its `corpus` have taken is matched by id only. */
  file(corpus = new Taken()): Joiner<T> {
    const taken = new Taken();
    const take = (match: T): T => {
      taken.add(match);
      corpus.add(match);
      return match;
    };
    const sameText = ({ text }: Joinable): T | undefined => corpus.firstFree(this.#byText.like(text, skeleton));
    return {
      byId: (record, leeway) => {
        const namesakes = this.#byId.get(record.id);
        const first = namesakes && taken.firstFree(namesakes.all);
        if (!first) return {};
        if (first.text === record.text || record.meta?.standIn) return { match: take(first) };
        const worded = taken.firstFree(namesakes.like(record.text, wording));
        if (worded && (leeway !== 'spelling' || !differInLetters(record, worded))) return { match: take(worded) };
        let clash: Joined<T>['clash'];
        for (const item of namesakes.all.slice(0, mostAligned).filter((other) => !taken.has(other))) {
          const alignment = alignTokens(record.text.split(/\s+/), item.text.split(/\s+/));
          if (alignment.ok && leeway === 'words') return { match: take(item) };
          clash = alignment.ok ? 'reworded' : alignment.reason;
        }
        return { clash };
      },
      sameText,
      byText(record) {
        const match = sameText(record);
        return match && take(match);
      },
    };
  }

  /** For comparing two files of one corpus a record at a time, where an id outweighs a few words. */
  joiner(): (record: Joinable) => Joined<T> {
    const file = this.file();
    return (record) => {
      const { match, clash } = file.byId(record, 'words');
      const found = match ?? file.byText(record);
      return found ? { match: found } : { clash };
    };
  }
}
