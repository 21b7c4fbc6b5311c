import type { Part } from '../../core/api/corpus.ts';
import type { RemovalEffect } from '../../core/project/removal-effect.ts';
import { notify } from '../app/notices.svelte.ts';
import { call } from '../host/workspace.ts';
import { search } from '../search/search.svelte.ts';
import { outbox } from '../store/saving.svelte.ts';
import { team } from '../team/team.svelte.ts';

/** What is counted, removed or renamed must include the edits that are on their way. */
export async function savingEdits(): Promise<void> {
  await outbox.flush();
  if (outbox.pending.length > 0) throw new Error('Some of your edits are not saved yet. Try again once they are.');
}

/** Other screens go back to their usual layers, since one that was chosen there may be gone. */
export function forgetChosenLayers(): void {
  team.layers = undefined;
  team.measured = undefined;
  search.fields.layer = undefined;
}

/** A removal that the user is being asked about. */
class PendingRemoval {
  asked = $state.raw<{ readonly part: Part; readonly effect: RemovalEffect }>();

  async begin(part: Part): Promise<void> {
    await savingEdits();
    this.asked = { part, effect: await call('previewRemoval', part) };
  }

  cancel(): void {
    this.asked = undefined;
  }

  async make(reason: string): Promise<void> {
    notify(await call('remove', { part: this.asked!.part, reason }).finally(() => this.cancel()));
    forgetChosenLayers();
  }
}

export const removal = new PendingRemoval();

export async function bringBack(part: Part): Promise<void> {
  await savingEdits();
  notify(await call('bringBack', part));
}
