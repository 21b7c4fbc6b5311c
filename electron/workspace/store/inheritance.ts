/**
 * The trees that an item has through a split or a join. They are never stored: each is made, when read, from the heads
 * on the other side of the recut, so work that arrives later follows too.
 *
 * An inherited revision bears the ids of those heads. An edit names it as its parent, so it is replaced like any other;
 * and if the other side changes afterwards, the two are in conflict.
 */
import { carry } from '../../../core/project/carrying.ts';
import type { Stamped } from '../../../core/project/history.ts';
import { keyOf, type Recut } from '../../../core/project/item-revision.ts';
import { recutTree } from '../../../core/project/recutting.ts';
import { headsOf, type Revision, stacksAt } from '../../../core/project/revision.ts';
import { isDone, type Status } from '../../../core/project/status.ts';
import { type Piece, rulesOf, type Task, type Trees } from '../../../core/project/tasks.ts';
import type { Item } from '../../../core/text/item.ts';
import type { ItemHead, Items } from './items.ts';

export interface Readable extends Stamped {
  readonly textVersion: string;
  readonly status: Status;
  readonly hasTree: boolean;
  readonly unfinished: boolean;
  read(): Revision;
}

const headsWithTrees = (revisions: readonly Readable[]): Readable[] =>
  headsOf(revisions).filter(({ hasTree }) => hasTree);
const names = (parent: string, id: string): boolean => ` ${parent} `.includes(` ${id} `);

/** One layer's revisions in one task, across recuts. */
export class Inheritance {
  readonly #items: Items;
  readonly #task: Task;
  readonly #stored: (item: ItemHead) => readonly Readable[];
  /** Whether the work on sentences that a recut gave comes back when it is undone. A model's is simply made again. */
  readonly #comesBack: boolean;

  constructor(items: Items, task: Task, stored: (item: ItemHead) => readonly Readable[], comesBack: boolean) {
    this.#items = items;
    this.#task = task;
    this.#stored = stored;
    this.#comesBack = comesBack;
  }

  /** An item's stored revisions, and those that it inherits other than across the recuts in `crossed`. */
  revisionsOf(item: ItemHead, crossed: readonly Recut[] = []): Readable[] {
    const recuts = this.#items.recutsOf(item).filter((recut) => !crossed.includes(recut));
    const origin = recuts.find(({ into }) => into.some((version) => keyOf(version) === item.key));
    const stored = this.#stored(item);
    const own = [
      ...stored,
      ...(origin ? this.#forward(item, origin, crossed) : []).filter(({ id }) =>
        stored.every((other) => other.id !== id),
      ),
    ];
    const later = this.#comesBack ? recuts.filter((recut) => recut !== origin) : [];
    return later.reduce((known, recut) => [...known, ...this.#back(item, recut, known, crossed)], own);
  }

  #across(versions: readonly string[], crossed: readonly Recut[]): Readable[][] {
    return versions.map((version) => {
      const item = this.#items.keyed(version);
      return item ? this.revisionsOf(item, crossed) : [];
    });
  }

  /** From the sentences that the recut took. Each head of a split sentence gives a revision, so a conflict stays one. */
  #forward(item: ItemHead, recut: Recut, crossed: readonly Recut[]): Readable[] {
    const heads = this.#across(recut.from, [...crossed, recut]).map(headsWithTrees);
    const choices = heads.length === 1 ? heads[0].map((head) => [head]) : [heads.map((own) => own.at(0))];
    return choices.flatMap((chosen) => this.#inherited(item, recut.from, recut.into, chosen, []));
  }

  /** From the sentences that the recut gave, if they have been worked on. The others give the item's own tree back. */
  #back(item: ItemHead, recut: Recut, own: readonly Readable[], crossed: readonly Recut[]): Readable[] {
    const parts = this.#across(recut.into, [...crossed, recut]);
    const worked = parts.map((all) => headsWithTrees(all).find((head) => stacksAt(all, head).done.length > 0));
    if (!worked.some(Boolean)) return [];
    const started = own.filter(({ id }) =>
      parts.flat().some(({ parents }) => parents.some((parent) => names(parent, id))),
    );
    const [before] = headsWithTrees(started.length > 0 ? started : own);
    const chosen = worked.map((head, at) => {
      const part = this.#items.keyed(recut.into[at]);
      return head ?? (part && this.#inherited(part, recut.from, recut.into, [before], []).at(0));
    });
    return this.#inherited(
      item,
      recut.into,
      recut.from,
      chosen,
      started.map(({ id }) => id),
    );
  }

  /** What `item`, one of `targets`, has of the revisions chosen for `sources`. */
  #inherited(
    item: ItemHead,
    sources: readonly string[],
    targets: readonly string[],
    chosen: readonly (Readable | undefined)[],
    parents: readonly string[],
  ): Readable[] {
    const present = chosen.filter((head) => head !== undefined);
    if (present.length === 0) return [];
    const id = present.map((head) => head.id).join(' ');
    const textVersion = targets.find((version) => keyOf(version) === item.key)!;
    const leading = present.find(({ status }) => !isDone(status)) ?? present[0];
    const partial = present.length < chosen.length;
    const status = partial && isDone(leading.status) ? 'in-progress' : leading.status;
    const read = (): Revision => {
      const { base, comment, author, time, detail, unflagged } = leading.read();
      const kept = { base, comment, author, time, unflagged, detail: detail && { ...detail, doubts: undefined } };
      const tree = this.#treeOf(textVersion, sources, targets, chosen);
      return { ...kept, item: item.id, task: this.#task, textVersion, id, parents, status, ...tree };
    };
    return [{ id, parents, textVersion, status, hasTree: true, unfinished: partial || leading.unfinished, read }];
  }

  #treeOf(
    version: string,
    sources: readonly string[],
    targets: readonly string[],
    chosen: readonly (Readable | undefined)[],
  ): Pick<Revision, 'tree' | 'carried'> {
    const task = this.#task;
    const at = (own: string): Item => this.#items.at(own)!;
    const pieces = sources.map((source, index): Piece<Trees[Task]> => {
      const item = at(source);
      const { tree, textVersion = source } = chosen[index]?.read() ?? {};
      const from = textVersion === source ? undefined : this.#items.at(textVersion);
      return {
        item,
        tree: (tree && from ? carry(task, tree, from, item).tree : textVersion === source && tree) || undefined,
      };
    });
    const item = at(version);
    const start = targets.slice(0, targets.indexOf(version)).reduce((sum, other) => sum + at(other).tokens.length, 0);
    const tree =
      pieces.some((piece) => piece.tree) && recutTree(task, pieces, [start, start + item.tokens.length], item);
    return tree && !rulesOf(task).fault(tree, item) ? { tree, carried: 'check' } : { tree: null, carried: 'lost' };
  }
}
