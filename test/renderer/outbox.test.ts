import 'fake-indexeddb/auto';
import { expect, test } from 'vitest';
import { Database } from '../../renderer/store/database.ts';
import { Outbox } from '../../renderer/store/outbox.ts';

const edit = (id, project = 'p') => ({ project, layer: 'annotator-1', revision: { id } });

function start(name, send) {
  const [database, states, refusals] = [new Database(name), [], []];
  const outbox = new Outbox(database, {
    send,
    changed: (state) => states.push(state),
    refused: (reason) => refusals.push(reason),
  });
  return { database, outbox, states, refusals };
}

test('a failed save shows at once, and is retried until it is acknowledged', async () => {
  let failures = 2;
  const { database, outbox, states } = start('retry', async () =>
    failures-- > 0 ? Promise.reject(new Error('disk full')) : { refused: [] },
  );
  await outbox.open('p');
  outbox.post(edit('a'));
  await expect.poll(() => states).toContainEqual({ waiting: 1, fault: 'disk full', elsewhere: [] });
  await expect.poll(() => states.at(-1)).toEqual({ waiting: 0, fault: undefined, elsewhere: [] });
  expect([failures, await database.outbox.count()]).toEqual([-1, 0]);
});

test('a restart sends what was never acknowledged, to its own project only', async () => {
  const crashed = start('restart', () => new Promise(() => {}));
  for (const project of ['p', 'q']) crashed.outbox.post(edit(`of ${project}`, project));
  await expect.poll(() => crashed.database.outbox.count()).toBe(2);

  const sent = [];
  const { database, outbox } = start('restart', async ({ revisions }) => (sent.push(...revisions), { refused: [] }));
  await outbox.open('p');
  await expect.poll(() => database.outbox.toArray()).toEqual([edit('of q', 'q')]);
  expect(sent).toEqual([{ id: 'of p' }]);
});

test('an edit that can never be saved is reported, and holds up no other', async () => {
  const { outbox, refusals } = start('refusal', async () => ({ refused: [{ id: 'a', reason: 'no such item' }] }));
  await outbox.open('p');
  outbox.post(edit('a'));
  await expect.poll(() => outbox.pending).toEqual([]);
  expect(refusals).toEqual(['no such item']);
});

test('discarding one project’s edits leaves another’s', async () => {
  const { database, outbox, states } = start('discard', () => new Promise(() => {}));
  for (const project of ['p', 'q']) outbox.post(edit(`of ${project}`, project));
  await outbox.discard('p');
  expect(states.at(-1).elsewhere).toEqual([{ project: 'q', waiting: 1 }]);
  expect(await database.outbox.toArray()).toEqual([edit('of q', 'q')]);
});
