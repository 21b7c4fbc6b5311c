import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { History } from '../../../electron/workspace/history.ts';
import { createJob } from '../../../electron/workspace/jobs.ts';
import { Project } from '../../../electron/workspace/project.ts';
import { settle, unsettle } from '../../../electron/workspace/team/adjudication.ts';
import { record } from '../../../electron/workspace/team/campaign.ts';
import { makeChange, undoChange } from '../../../electron/workspace/team/changes.ts';
import { annotate, labelled, labelsOf, projectOf } from '../../support/campaign.ts';

const me = 'annotator-1';
const ids = ['s0', 's1', 's2'];
const labels = (project, layer = me) => ids.flatMap((id) => labelsOf(project, layer, id)).join();
const titles = (project, step) => [...new History(project).awaiting(step, me)].map(({ action }) => action.title);

function relabel(project, label, items = ids, status = 'edited') {
  const contents = items.map((item) => ({
    item,
    task: 'clauses',
    status,
    author: me,
    tree: labelled(item, label).tree,
  }));
  return makeChange(project, `${items.length} as ${label}`, new Map([[{ name: me, kind: 'person' }, contents]]));
}

async function annotated(content = {}) {
  const project = await projectOf(3);
  await annotate(project, me, ids, 'Time', content);
  return project;
}

test('two bulk undos go back two changes', async () => {
  const project = await annotated();
  await relabel(project, 'Reason');
  await relabel(project, 'Result');
  expect([await undoChange(project), labels(project)]).toEqual([3, 'Reason,Reason,Reason']);
  expect([await undoChange(project), labels(project)]).toEqual([3, 'Time,Time,Time']);
  await expect(undoChange(project)).rejects.toThrow('no bulk change');
});

test('an undo names its action, leaves later edits, and does nothing the second time', async () => {
  const project = await annotated();
  await relabel(project, 'Reason');
  await relabel(project, 'Result');
  await annotate(project, me, ['s1'], 'Place');
  const change = new History(project).lastChange();
  expect(await new History(project).take('undo', change, me)).toEqual({ restored: 2, left: 1 });
  expect(await new History(project).take('undo', change, me)).toEqual({ restored: 0, left: 1 });
  expect(labels(project)).toBe('Reason,Place,Reason');
  expect(titles(new Project(project.path), 'redo')).toEqual(['3 as Result']);
});

test('a change that was killed and is run again is one change', async () => {
  const killed = await annotated();
  await relabel(killed, 'Reason');
  await killed.close();
  const folder = join(killed.path, 'layers');
  const log = readdirSync(folder)
    .map((name) => join(folder, name))
    .find((path) => readFileSync(path, 'utf8').includes('as Reason'));
  // The last two revisions go, and the line that closes the log.
  writeFileSync(log, readFileSync(log, 'utf8').replace(/(.*\n){3}$/, ''));
  const project = new Project(killed.path);
  expect(labels(project)).toBe('Reason,Time,Time');
  await relabel(project, 'Reason', ['s1', 's2']);
  expect([await undoChange(project), labels(project)]).toEqual([3, 'Time,Time,Time']);
});

test('compaction keeps the draft that a bulk change replaced', async () => {
  const project = await annotated();
  for (const label of ['Place', 'Manner']) await annotate(project, me, ids, label, { status: 'in-progress' });
  await relabel(project, 'Reason', ids, 'in-progress');
  expect(await project.compact(createJob())).toBeGreaterThan(0);
  expect([await undoChange(project), labels(project)]).toEqual([3, 'Manner,Manner,Manner']);
});

test('edits and recorded changes that bear no stamp are in the history', async () => {
  const project = await annotated({ time: '2024-01-01T10:00:00Z' });
  await record(project, { type: 'change', id: 'c1', title: 'Relabel 3 links as Reason', layers: [me], number: 1 });
  await annotate(project, me, ids, 'Reason', { time: '2024-01-01T11:00:00Z', detail: { change: 'c1' } });
  expect(titles(project, 'undo')).toEqual(['Relabel 3 links as Reason', 'Accept', 'Accept', 'Accept']);
  expect([await undoChange(project), labels(project)]).toEqual([3, 'Time,Time,Time']);
});

test('unsettling twice takes back two decisions', async () => {
  const project = await annotated();
  for (const label of ['Reason', 'Result'])
    await settle(project, { item: 's0', tree: labelled('s0', label).tree, sources: [] }, me);
  expect(titles(project, 'undo').slice(0, 2)).toEqual(['Edit gold', 'Settle']);
  await unsettle(project, 's0');
  expect(labels(project, 'gold')).toBe('Reason');
  await unsettle(project, 's0');
  expect(labels(project, 'gold')).toBe('');
});
