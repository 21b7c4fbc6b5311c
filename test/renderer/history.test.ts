import { expect, test } from 'vitest';
import { settle } from '../../electron/workspace/team/adjudication.ts';
import { connectionLost } from '../../renderer/host/socket.ts';
import { annotate, labelled, labelsOf, projectOf } from '../support/campaign.ts';
import { me, startEditor } from '../support/editor.ts';

async function started(size = 3, prepare?) {
  const project = await projectOf(size);
  await prepare?.(project);
  await project.close();
  return startEditor(project.path);
}

async function restarted(editor) {
  const { path } = editor.workspace.project;
  await editor.stop();
  return startEditor(path);
}

const accept = ({ session }) => session.accept('clauses', session.tree('clauses'));
const edit = ({ session }, label) => session.commit('clauses', labelled(session.view.item.id, label).tree);
const onShow = ({ session }) => `${session.view.item.id} ${session.shown?.layer}`;

async function statuses(editor) {
  await editor.idle();
  return (await editor.call('itemRows', { positions: [0, 1, 2] })).map(({ status }) => status).join();
}

test('a flag keeps the annotator’s tree whichever tab is shown, and an accepted item is still done after it', async () => {
  const editor = await started();
  edit(editor, 'Place');
  await accept(editor);
  await editor.session.step(-1);
  editor.session.show('silver-dependency');
  editor.session.flag('why?');
  expect(await statuses(editor)).toBe('flagged,suggested,suggested');
  editor.session.flag(undefined);
  expect(await statuses(editor)).toBe('edited,suggested,suggested');
  expect(labelsOf(editor.workspace.project, me, 's0')).toEqual(['Place']);
});

test('a flag on an untouched item is listed, and makes no tree', async () => {
  const editor = await started();
  editor.session.flag('');
  expect(await statuses(editor)).toBe('flagged,suggested,suggested');
  expect(editor.workspace.ownLayer.current('s0', 'clauses')).toBeUndefined();
});

test('undo takes back the Enter, not the history of the item that it opened', async () => {
  const editor = await started(3, (project) => annotate(project, me, ['s1']));
  await accept(editor);
  await editor.session.restore('undo');
  expect(editor.notices.current.text).toBe('Undid “Accept” on s0.');
  expect([onShow(editor), await statuses(editor)]).toEqual(['s0 silver-dependency', 'suggested,edited,suggested']);
});

test('undo and redo go across items and restarts', async () => {
  let editor = await started();
  await accept(editor);
  await accept(editor);
  editor = await restarted(editor);
  await editor.session.restore('undo');
  await editor.session.restore('undo');
  expect(await statuses(editor)).toBe('suggested,suggested,suggested');
  editor = await restarted(editor);
  await editor.session.restore('redo');
  expect(await statuses(editor)).toBe('accepted,suggested,suggested');
});

test('an edit of a graph is in the same history as those of trees', async () => {
  const editor = await started();
  await accept(editor);
  const { text, tokens } = editor.session.view.item;
  editor.session.commit('sdg:dm', { framework: 'dm', text, tokens, nodes: [], edges: [], tops: [] });
  await editor.idle();
  expect(editor.workspace.ownLayer.status('s1', 'sdg:dm')).toBe('in-progress');
  await editor.session.restore('undo');
  expect(editor.notices.current.text).toBe('Undid “Edit the SDG” on s1.');
  await editor.session.restore('undo');
  expect(editor.notices.current.text).toBe('Undid “Accept” on s0.');
});

test('undo goes back further than the trees that came with the item', async () => {
  let editor = await started();
  for (let count = 0; count < 30; count++) edit(editor, count === 0 ? 'Reason' : 'Place');
  editor = await restarted(editor);
  for (let count = 1; count < 30; count++) await editor.session.restore('undo');
  await editor.idle();
  expect(labelsOf(editor.workspace.project, me, 's0')).toEqual(['Reason']);
});

test('undo straight after compaction brings back no forgotten draft', async () => {
  const editor = await started();
  edit(editor, 'Place');
  edit(editor, 'Reason');
  await editor.idle();
  await editor.call('compact');
  edit(editor, 'Result');
  await editor.session.restore('undo');
  await editor.session.restore('undo');
  expect(await statuses(editor)).toBe('suggested,suggested,suggested');
});

test('undo leaves somebody’s later edit, says so, and then goes on', async () => {
  const editor = await started();
  await accept(editor);
  await accept(editor);
  await editor.idle();
  await annotate(editor.workspace.project, me, ['s1'], 'Place', { author: 'annotator-2' });
  await editor.session.restore('undo');
  expect(editor.notices.current.text).toMatch(/^“Accept” on s1 cannot be undone: the tree has been changed since/);
  await editor.session.restore('undo');
  expect(await statuses(editor)).toBe('suggested,edited,suggested');
});

test('neither undo nor a flag settles a conflict, and accepting does', async () => {
  const editor = await started(3, (project) => {
    const version = (id, tree) => ({
      item: 's0',
      task: 'clauses',
      id,
      parents: [],
      status: 'edited',
      author: me,
      tree,
    });
    return project.save({ name: me, kind: 'person' }, [version('a', labelled('s0').tree), version('b', null)]);
  });
  await editor.session.restore('undo');
  expect(editor.notices.current.text).toContain('conflict');
  editor.session.flag('why?');
  await editor.idle();
  expect(editor.workspace.ownLayer.headIds('s0', 'clauses')).toEqual(['a', 'b']);
  await accept(editor);
  await editor.idle();
  expect(editor.workspace.ownLayer.heads('s0', 'clauses')).toMatchObject([{ parents: ['a', 'b'] }]);
});

test('an edit takes a refusal down, and leaves other news up', async () => {
  const editor = await started();
  await editor.session.restore('undo');
  edit(editor, 'Place');
  expect(editor.notices.current).toBeUndefined();
  editor.notify('Merged.');
  edit(editor, 'Reason');
  expect(editor.notices.current.text).toBe('Merged.');
});

test('with the server down, work and undo go on through the fetched items; then keys wait for the connection', async () => {
  const editor = await started(12);
  const { session } = editor;
  editor.disconnect();
  for (let count = 0; count < 8; count++) await accept(editor);
  await session.restore('undo');
  await session.restore('redo');
  await accept(editor);
  expect(onShow(editor)).toBe('s8 silver-dependency');
  await accept(editor).catch(({ message }) => editor.notify(message, 'error'));
  expect([editor.notices.current.text, session.loading]).toEqual([connectionLost, expect.any(Promise)]);
  await editor.reconnect();
  expect([onShow(editor), session.loading, editor.notices.current]).toEqual([
    's9 silver-dependency',
    undefined,
    undefined,
  ]);
  expect(editor.workspace.ownLayer.done).toBe(9);
});

test('edits that wait for one project are named while another is open', async () => {
  const first = await started();
  const { path } = first.workspace.project;
  first.disconnect();
  edit(first, 'Place');
  await first.stop();
  const second = await started();
  expect(second.saving.state.elsewhere).toMatchObject([{ place: { name: 'corpus', path }, waiting: 1 }]);
  await second.call('openProject', { path });
  await expect.poll(() => labelsOf(second.workspace.project, me, 's0')).toEqual(['Place']);
  await expect.poll(() => second.saving.state).toEqual({ waiting: 0, elsewhere: [] });
});

test('a saved edit fetches no item, and a refused one leaves the screen', async () => {
  const editor = await started();
  editor.calls.length = 0;
  edit(editor, 'Place');
  await expect.poll(() => editor.calls).toContain('state');
  expect(editor.calls).not.toContain('itemView');
  editor.session.commit('clauses', { nodes: 'malformed' });
  await expect.poll(() => editor.session.tree('clauses')).toEqual(labelled('s0', 'Place').tree);
});

test('a list keeps its layer and order across a reload, but hides no work done in it', async () => {
  let editor = await started(3, (project) => annotate(project, me, ['s0', 's1', 's2'], 'Place'));
  await editor.session.openItems('Time', ['s2', 's0', 's1'], 'annotate', 'silver-dependency');
  await editor.session.step(1);
  expect(onShow(editor)).toBe('s0 silver-dependency');
  editor = await restarted(editor);
  expect([onShow(editor), editor.list.positions]).toEqual(['s0 silver-dependency', [2, 0, 1]]);
  await accept(editor);
  await editor.session.step(-1);
  expect(onShow(editor)).toBe(`s0 ${me}`);
});

test('undo in Adjudication takes back an edit of gold first, and only then reopens the item', async () => {
  const editor = await started(1, async (project) => {
    await annotate(project, 'annotator-a', ['s0'], 'Time');
    await annotate(project, 'annotator-b', ['s0'], 'Place');
  });
  await editor.call('setLeading', { leading: true });
  const { queue } = await import('../../renderer/team/adjudication/queue.svelte.ts');
  const { project } = editor.workspace;
  const state = () => [labelsOf(project, 'gold', 's0'), queue.backlog.differing, queue.dispute?.item.id];
  await queue.load();
  const { sources } = queue.current.hearing;
  await queue.rule({ side: 0 });
  await settle(project, { item: 's0', tree: labelled('s0', 'Reason').tree, sources }, me);
  await queue.undo();
  expect([editor.notices.current.text, ...state()]).toEqual(['Undid “Edit gold” on s0.', ['Time'], [], undefined]);
  await queue.undo();
  expect(state()).toEqual([[], ['s0'], 's0']);
});
