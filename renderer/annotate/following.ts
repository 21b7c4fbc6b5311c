/** Keeps the list, the open item and the history in step with the workspace. */
import type { WorkspaceEvent } from '../../core/api/contract.ts';
import { app } from '../app/app.svelte.ts';
import { dropNotice } from '../app/notices.svelte.ts';
import { connectionLost } from '../host/socket.ts';
import { listen } from '../host/workspace.ts';
import { outbox } from '../store/saving.svelte.ts';
import { history } from './history.svelte.ts';
import { list } from './list.svelte.ts';
import { session } from './session.svelte.ts';

/** Whose work the views show, and where. `app` may be ahead of it, since anyone can refresh that. */
let shown: { path?: string; annotator?: string } = {};

/** Takes up the workspace's state: at start, after a reconnection, and when the project or annotator changes. */
async function takeUpState(): Promise<void> {
  await app.refresh();
  if (app.offline) return;
  dropNotice(connectionLost);
  const same = app.project?.path === shown.path;
  if (!same || app.annotator !== shown.annotator) history.reset();
  shown = { path: app.project?.path, annotator: app.annotator };
  // No key may save the last project's item into this one.
  if (!same) session.close();
  await outbox.open(app.project?.id);
  app.changes++;
  if (!same) app.screen = app.project ? 'annotate' : 'start';
  if (!same) await list.resume(app.project?.id);
  if (app.project) await Promise.all([history.load(), same ? refreshViews() : session.resume()]);
}

async function refreshViews(items?: readonly string[]): Promise<void> {
  if (app.project) await Promise.all([list.refresh(items), session.refresh(items)]);
}

let settling: ReturnType<typeof setTimeout> | undefined;
let everything = false;
const edited = new Set<string>();

/** Counts, and the list after a change to the whole project, wait for a burst to end. */
async function settle(): Promise<void> {
  const whole = everything;
  const items = [...edited];
  settling = undefined;
  everything = false;
  edited.clear();
  await app.refresh();
  app.changes++;
  await Promise.all([list.refresh(whole ? undefined : items), history.stale && history.load()]);
}

/** This window's own edits are on show already, so they fetch no item. */
function takeUpChange({ items, revisions }: Omit<Extract<WorkspaceEvent, { type: 'changed' }>, 'type'>): void {
  if (items && revisions?.every((id) => outbox.wasPosted(id))) for (const item of items) edited.add(item);
  else {
    history.stale = true;
    everything ||= !items;
    (items ? refreshViews(items) : session.refresh()).catch(() => {});
  }
  settling ??= setTimeout(() => void settle().catch(() => {}), 300);
}

/** Resolves once the project is on show. */
export function followWorkspace(): Promise<void> {
  listen('state', () => void takeUpState());
  listen('changed', takeUpChange);
  outbox.ondropped = (item) => takeUpChange({ items: [item] });
  return takeUpState();
}
