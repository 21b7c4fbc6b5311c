import type { RemovalEffect } from '../../core/project/removal-effect.ts';
import { list } from '../annotate/list.svelte.ts';
import { session } from '../annotate/session.svelte.ts';
import { notify } from '../app/notices.svelte.ts';
import { call } from '../host/workspace.ts';
import { Answer } from '../ui/answer.svelte.ts';
import { savingEdits } from './removal.svelte.ts';

/** Excluding the item that is open in the editor. */
class Exclusion {
  /** Set at once, so that the reason is typed into its field and never into the tree. */
  item = $state<string>();
  readonly effect = new Answer<RemovalEffect>();

  async begin(): Promise<void> {
    const { id } = session.view!.item;
    this.item = id;
    this.effect.clear();
    await this.effect.take(savingEdits().then(() => call('previewRemoval', { items: [id] })));
  }

  cancel(): void {
    this.item = undefined;
  }

  /** Moves on first, since the positions in the list will change. */
  async make(reason: string): Promise<void> {
    const { position, item } = session.view!;
    const next = list.neighbour(position, 1) ?? list.neighbour(position, -1);
    this.cancel();
    if (this.effect.fault) return notify(this.effect.fault, 'error');
    if (next !== undefined) await session.open({ position: next });
    await call('remove', { part: { items: [item.id] }, reason });
    await Promise.all([list.refresh(), session.refresh()]);
    notify(`Excluded ${item.id}. Undo brings it back.`);
  }
}

export const exclusion = new Exclusion();
