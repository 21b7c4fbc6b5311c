import { expect, test, vi } from 'vitest';
import { session } from '../../renderer/annotate/session.svelte.ts';
import { notices, notify } from '../../renderer/app/notices.svelte.ts';

const { posted } = vi.hoisted(() => ({ posted: [] }));
vi.mock('../../renderer/app/app.svelte.ts', () => ({ app: { annotator: 'annotator-1', project: { id: 'p' } } }));
vi.mock('../../renderer/host/workspace.ts', () => ({ call: async () => session.view }));
vi.mock('../../renderer/store/database.ts', () => ({ database: { remember() {} } }));
vi.mock('../../renderer/ui/after-paint.ts', () => ({ afterPaint() {} }));
vi.mock('../../renderer/store/saving.svelte.ts', () => ({
  outbox: { letters: [], post: ({ revision }) => posted.push(revision) },
}));

/** Opens an item on which two windows have each saved a tree. */
function openConflict(...trees) {
  const revisions = trees.map((tree, at) => ({
    item: 's1',
    task: 'clauses',
    id: `r${at}`,
    parents: [],
    status: 'edited',
    tree,
  }));
  const layers = [{ name: 'annotator-1', kind: 'person', revisions }];
  session.view = { position: 0, item: { id: 's1', kind: 'sentence' }, analyses: [], layers };
  posted.length = 0;
}

test('undo does not settle a conflict by dropping one side', async () => {
  openConflict('a', 'b');
  await session.restore('undo');
  expect([posted, notices.current?.text]).toEqual([[], expect.stringContaining('conflict')]);
});

test('accepting settles a conflict with a version that was undone to nothing', async () => {
  openConflict('a', null);
  await session.accept('clauses', 'a');
  expect(posted).toMatchObject([{ tree: 'a', parents: ['r0', 'r1'] }]);
});

test.each([
  ['an edit', () => session.commit('clauses', 'c')],
  ['opening an item', () => session.open({ id: 's2' })],
])('%s takes a refusal down, and leaves other news up', async (_, act) => {
  openConflict('a', 'b');
  await session.restore('undo');
  await act();
  expect(notices.current).toBeUndefined();
  notify('Merged.');
  await act();
  expect(notices.current?.text).toBe('Merged.');
});
