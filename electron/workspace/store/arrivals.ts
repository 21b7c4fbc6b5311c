import { type ItemRevision, keyOf } from '../../../core/project/item-revision.ts';
import { TakenBack } from '../../../core/project/removals.ts';

type Line = Pick<ItemRevision, 'version' | 'import'> & Partial<Pick<ItemRevision, 'parents'>>;

/**
 * Keeps from a project the items of imports that were taken back, so that their ids are free. The corrections of such an
 * item wait, and follow it if it is imported again.
 */
export class Arrivals {
  readonly takenBack: TakenBack;
  /** The imports that wrote each item. Two copies of a project may both have. */
  readonly #imports = new Map<string, (string | undefined)[]>();
  readonly #waiting = new Map<string, { readonly version: string; readonly later: (() => void)[] }>();

  constructor(takenBack = new TakenBack([], [])) {
    this.takenBack = takenBack;
  }

  /** Calls `read` if and when the line's item is in the project. */
  admit({ version, parents, import: by }: Line, read: () => void): void {
    const key = keyOf(version);
    const waiting = this.#waiting.get(key);
    if (parents?.length) return waiting ? void waiting.later.push(read) : read();
    if (this.takenBack.hidesItem(key, by)) {
      if (!waiting && !this.#imports.has(key)) this.#waiting.set(key, { version, later: [] });
      return;
    }
    read();
    if (!this.#imports.get(key)?.push(by)) this.#imports.set(key, [by]);
    this.#waiting.delete(key);
    if (waiting?.version === version) for (const later of waiting.later) later();
  }

  /** Whether an item is out of the project because its import was taken back. */
  withholds(version: string): boolean {
    return this.#waiting.has(keyOf(version));
  }

  /** Undefined stands for what is no import: a split or a join, say. */
  importsOf(key: string): readonly (string | undefined)[] {
    return this.#imports.get(key) ?? [undefined];
  }
}
