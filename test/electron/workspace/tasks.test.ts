import { join } from 'node:path';
import { expect, test } from 'vitest';
import { defaultTask, rulesOf, segmentRulesOf } from '../../../core/project/tasks.ts';
import { campaignOf, record, setLeading } from '../../../electron/workspace/team/campaign.ts';
import { plan, reassign } from '../../../electron/workspace/team/planning.ts';
import { labelled, projectOf, saveTrees, team } from '../../support/campaign.ts';
import { clauseworks, scratch } from '../../support/cli.ts';
import { discourse } from '../../support/discourse.ts';
import { me, startEditor } from '../../support/editor.ts';
import { sentence } from '../../support/notation.ts';
import { addItems } from '../../support/project.ts';

const [a, b, c] = team;
const document = (id, arcs = '2:condition 0') => {
  const { entry, tree } = discourse(`If ${id} rains | we stay`, arcs, id);
  return { item: entry.item, tree };
};
const withFirstUnit = (id, change) => {
  const { tree } = document(id);
  return { ...tree, units: tree.units.with(0, { ...tree.units[0], ...change }) };
};

/** Sentences s0 and s1, and documents d0 and d1. */
async function mixedProject() {
  const project = await projectOf(2);
  await addItems(project, [document('d0').item, document('d1').item]);
  return project;
}

test('Statistics, Team, Search and Accept agree on which trees are the same', async () => {
  const pairs = [
    { ...labelled('equal'), other: labelled('equal').tree, same: true },
    { ...labelled('label'), other: labelled('label', 'Reason').tree, same: false },
    { ...labelled('marker'), other: sentence('we read marker | when it rains', '1[Time 2]').tree, same: false },
    { ...document('origin'), other: withFirstUnit('origin', { origin: 'person' }), same: true },
    { ...document('original'), other: withFirstUnit('original', { original: 'CONDITION' }), same: true },
    { ...document('relation'), other: withFirstUnit('relation', { relation: 'cause' }), same: false },
    { ...document('connective'), other: withFirstUnit('connective', { connective: 'if' }), same: false },
  ];
  const project = await projectOf(1);
  await addItems(
    project,
    pairs.map(({ item }) => item),
  );
  await saveTrees(project, a, pairs);
  await saveTrees(
    project,
    b,
    pairs.map(({ item, other }) => ({ item, tree: other })),
  );
  await setLeading(project, me, true);
  await project.close();
  const { call, session, idle, workspace } = await startEditor(project.path);

  const differing = pairs.filter(({ same }) => !same).map(({ item }) => item.id);
  expect((await call('layerScores', { gold: a, predicted: b })).differing).toEqual(differing);
  expect((await call('docket', {})).differing).toEqual(differing);
  expect(await call('searchItems', { disagreement: true })).toEqual(differing);
  expect((await call('docket', { task: 'discourse' })).differing).toEqual(['relation', 'connective']);
  expect(await call('searchItems', { disagreement: true, task: 'clauses' })).toEqual(['label', 'marker']);
  expect((await call('agreement', { task: 'discourse' })).map(({ task }) => task)).toEqual(['discourse']);
  await expect(call('hearing', { item: 'label', task: 'discourse' })).rejects.toThrow('label is a sentence');
  await expect(call('docket', { task: 'sdg' })).rejects.toThrow('must name its framework');

  for (const { item, tree, other, same } of pairs) {
    const task = defaultTask(item);
    await session.open({ id: item.id });
    session.show(a);
    await session.accept(task, other);
    await idle();
    expect(workspace.project.layer(me).status(item.id, task), item.id).toBe(same ? 'accepted' : 'edited');
    const rules = segmentRulesOf(task);
    expect(rulesOf(task).same(rules.fromSegments(rules.toSegments(other, item)), tree), item.id).toBe(same);
  }
});

test('a batch names its task, which a reassignment keeps; an older one means each item’s default', async () => {
  const project = await mixedProject();
  const assigned = (name) =>
    campaignOf(project)
      .ofAnnotator(name)
      .map(({ item, task }) => `${item} ${task}`)
      .sort();
  await record(
    project,
    { type: 'batch', id: 'old', round: 'first', annotator: a, items: ['d0', 's0'], unaided: [] },
    { type: 'round', id: 'first', number: 1, name: 'Round 1' },
  );
  expect(assigned(a)).toEqual(['d0 discourse', 's0 clauses']);
  await plan(project, { annotators: [b], rounds: [{ share: 100, double: 0 }], unaided: 0, seed: 1 });
  await reassign(project, a, [c]);
  expect(assigned(b)).toEqual(['d1 discourse', 's1 clauses']);
  expect(assigned(c)).toEqual(['d0 discourse', 's0 clauses']);
  const batches = campaignOf(project).records('batch');
  expect(batches.filter(({ task }) => !task).map(({ id }) => id)).toEqual(['old']);
});

test('plan --task plans only the items of that task, and leaves the rest for another plan', async () => {
  const project = await mixedProject();
  await project.close();
  const planned = (task, path = project.path) =>
    clauseworks('plan', path, '--annotators', a, '--rounds', '100', '--task', task, '--json');
  const assigned = ({ stdout }) => JSON.parse(stdout).assignments.map(({ item, task }) => `${item} ${task}`);
  expect(assigned(planned('discourse'))).toEqual(['d0 discourse', 'd1 discourse']);
  expect(planned('discourse').stderr).toContain('in a round already');
  expect(assigned(planned('clauses')).slice(2)).toEqual(['s0 clauses', 's1 clauses']);
  expect(planned('syntax').stderr).toContain('clauses, discourse');

  const sentences = join(scratch(), 'p');
  clauseworks('import', sentences, join(scratch({ 'a.txt': 'We stay.\n' }), 'a.txt'));
  expect(planned('discourse', sentences).stderr).toContain('is for documents, and the project has none');
});
