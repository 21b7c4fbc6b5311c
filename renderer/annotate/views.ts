import type { ItemView } from '../../core/api/items.ts';
import type { Revision } from '../../core/project/revision.ts';
import { call } from '../host/workspace.ts';
import { outbox } from '../store/saving.svelte.ts';
import { withRevision } from './versions.ts';

export type Which = { readonly id: string } | { readonly position: number };

const mostKept = 60;

/** Whether a revision was made on an earlier text of a view's item, or on the sentence that it was cut from. */
function isOutdated({ item, textVersion }: Revision, view: ItemView): boolean {
  const related = item === view.item.id || (!!view.revised && view.aliases.includes(item));
  return related && textVersion !== undefined && textVersion !== view.textVersion;
}

/** The items just visited and those to come, so that moving and undoing paint at once, and go on while the server is down. */
class Views {
  /** By id, the least recent first. */
  readonly #kept = new Map<string, ItemView>();

  get(which: Which): ItemView | undefined {
    if ('id' in which) return this.#kept.get(which.id);
    return [...this.#kept.values()].find(({ position }) => position === which.position);
  }

  keep(view: ItemView): void {
    this.#kept.delete(view.item.id);
    this.#kept.set(view.item.id, view);
    if (this.#kept.size > mostKept) this.#kept.delete(this.#kept.keys().next().value!);
  }

  /** Forgets some items, or all. */
  forget(items: Iterable<string> = this.#kept.keys()): void {
    for (const id of items) this.#kept.delete(id);
  }

  /** The workspace's view, with the edits that it has yet to acknowledge. */
  async fetch(which: Which): Promise<ItemView | undefined> {
    let found = await call('itemView', which);
    // Only the workspace can carry an edit that was made before a correction, so that is sent first.
    if (outbox.pending.some(({ revision }) => found && isOutdated(revision, found))) {
      await outbox.flush();
      found = await call('itemView', which);
    }
    const current = outbox.pending.filter(({ revision }) => found && !isOutdated(revision, found));
    const view = found && current.reduce((grown, { layer, revision }) => withRevision(grown, layer, revision), found);
    if (view) this.keep(view);
    return view;
  }

  async fetchAhead(wanted: readonly Which[]): Promise<void> {
    for (const which of wanted) if (!this.get(which)) await this.fetch(which);
  }
}

export const views = new Views();
