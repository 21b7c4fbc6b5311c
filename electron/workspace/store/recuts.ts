/**
 * Sentences that have been split or joined. A recut is one revision of each sentence that it takes, and the sentences
 * that it gives are in the project only while all of those revisions stand. So undoing it, or losing a conflict, brings
 * the old sentences back, and no text is ever shown twice or not at all.
 *
 *     s7  r1 into [s7a, s7b]      s7a and s7b stand in its place
 *     s7  r2 (undo)               s7 is back; s7a and s7b lie dormant, with any trees made on them
 */
import { keyOf, type Recut } from '../../../core/project/item-revision.ts';

export const recutId = ({ into }: Recut): string => into.join(' ');

/** An item, as far as recuts go. */
export interface Cuttable {
  readonly key: string;
  /** The recut that gave it. */
  readonly origin?: Recut;
  /** The recut that its current revision makes. */
  readonly taken?: Recut;
}

export class Recuts<T extends Cuttable> {
  readonly #byKey: ReadonlyMap<string, T>;
  readonly #touching = new Map<string, Recut[]>();

  constructor(byKey: ReadonlyMap<string, T>) {
    this.#byKey = byKey;
  }

  add(recut: Recut): void {
    for (const key of [...recut.from, ...recut.into].map(keyOf)) {
      const known = this.#touching.get(key) ?? [];
      if (known.every((other) => recutId(other) !== recutId(recut))) this.#touching.set(key, [...known, recut]);
    }
  }

  /** Those that take or give an item, whether or not they stand. */
  touching(key: string): readonly Recut[] | undefined {
    return this.#touching.get(key);
  }

  itemsOf(versions: readonly string[]): T[] {
    return versions.flatMap((version) => this.#byKey.get(keyOf(version)) ?? []);
  }

  /** Every item that some recut takes or gives. */
  get items(): T[] {
    return this.itemsOf([...this.#touching.keys()]);
  }

  #stands(recut: Recut): boolean {
    const sources = this.itemsOf(recut.from);
    const whole = sources.length + this.itemsOf(recut.into).length === recut.from.length + recut.into.length;
    const takes = (source: T): boolean => !!source.taken && recutId(source.taken) === recutId(recut);
    return whole && sources.every((source) => takes(source) && !this.isDormant(source));
  }

  isDormant({ origin }: T): boolean {
    return !!origin && !this.#stands(origin);
  }

  /** The items that have taken this one's place; undefined if none has. */
  successors({ taken }: T): T[] | undefined {
    return taken && this.#stands(taken) ? this.itemsOf(taken.into) : undefined;
  }

  /** The items that hold this one's words now: itself, those cut from it, or those it was cut from. */
  heirs(item: T): T[] {
    const next = this.isDormant(item) ? this.itemsOf(item.origin!.from) : this.successors(item);
    return next ? [...new Set(next.flatMap((other) => this.heirs(other)))] : [item];
  }

  /** The item, and all that recuts connect it with. */
  family(item: T): T[] {
    const found = new Set([item]);
    for (const { key } of found) {
      for (const { from, into } of this.#touching.get(key) ?? [])
        for (const other of this.itemsOf([...from, ...into])) found.add(other);
    }
    return [...found];
  }
}
