import { history } from '../annotate/history.svelte.ts';
import { notify } from '../app/notices.svelte.ts';
import { call } from '../host/workspace.ts';
import { outbox } from '../store/saving.svelte.ts';

/** Changes a field, or with an empty value removes it. Says whether that was done. */
export async function setField(item: string, of: 'item' | 'document', name: string, value: string): Promise<boolean> {
  try {
    // The action must come after the edits that are on their way.
    await outbox.flush();
    await call('setFields', { item, of, fields: [{ name, value }] });
    await history.load();
    return true;
  } catch (error) {
    notify((error as Error).message, 'error');
    return false;
  }
}
