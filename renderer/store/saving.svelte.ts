import { notify } from '../app/notices.svelte.ts';
import { call } from '../host/workspace.ts';
import { database } from './database.ts';
import { Outbox, type OutboxState } from './outbox.ts';

export const saving: { state: OutboxState } = $state({ state: { waiting: 0, elsewhere: [] } });

export const outbox = new Outbox(database, {
  send: (params) => call('save', params),
  changed: (state) => (saving.state = state),
  refused: (reason) => notify(`An edit could not be saved: ${reason}`, 'error'),
});
