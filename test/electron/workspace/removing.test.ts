import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { describeEffect } from '../../../core/project/removal-effect.ts';
import { contentsOf } from '../../../electron/workspace/corpus/contents.ts';
import { bringBack, planRemoval, renameLayer } from '../../../electron/workspace/corpus/removing.ts';
import { History } from '../../../electron/workspace/history.ts';
import { importFiles } from '../../../electron/workspace/import.ts';
import { updateFiles } from '../../../electron/workspace/importing/update.ts';
import { createDispatch } from '../../../electron/workspace/dispatch.ts';
import { nodeHost } from '../../../electron/workspace/host.ts';
import { Workspace } from '../../../electron/workspace/workspace.ts';
import { createJob } from '../../../electron/workspace/jobs.ts';
import { Project } from '../../../electron/workspace/project.ts';
import { joinRevisions, splitRevisions } from '../../../electron/workspace/recutting.ts';
import { campaignOf, packageOf, setLeading } from '../../../electron/workspace/team/campaign.ts';
import { addComment, allExchanges } from '../../../electron/workspace/team/comments.ts';
import { readPackage } from '../../../electron/workspace/team/archive.ts';
import { mergePackage } from '../../../electron/workspace/team/merging.ts';
import { plan, standingsOf } from '../../../electron/workspace/team/planning.ts';
import { writeText } from '../../../core/formats/in-memory.ts';
import {
  annotate,
  itemsOf,
  labelled,
  labelsOf,
  opened,
  packed,
  planned,
  projectOf,
  sent,
  snapshot,
  team,
} from '../../support/campaign.ts';
import { clauseworks, scratch } from '../../support/cli.ts';
import { fixture } from '../../support/data.ts';
import { conlluOf } from '../../support/parses.ts';

const fresh = () => Project.openOrCreate(join(scratch(), 'p'));
const file = (name, text) => join(scratch({ [name]: text }), name);
const trees = (name, ids, label = 'Time') => {
  const entries = ids
    .map((id) => labelled(id, label))
    .map(({ item, tree }) => ({ item, analyses: [], trees: { clauses: tree } }));
  return file(name, writeText(entries, { format: 'hca' }).text);
};
const parses = (name, ids) => {
  const words = (id) =>
    `we/PRP/2/nsubj read/VBP/0/root ${id}/NN/2/obj when/WRB/6/mark it/PRP/6/nsubj rains/VBZ/2/advcl`;
  return file(name, ids.map((id) => conlluOf(words(id), id)).join(''));
};
const take = (project, path, options = {}) =>
  importFiles(project, { paths: [path], choices: {}, ...options }, () => {});
const ids = (project) => project.items.heads.map(({ id }) => id);
const layers = (project) => project.layers.all.map(({ name }) => name);

/** All that a user can get out of a project. */
const everything = (project) => ({
  items: project.items.heads.map(({ id, aliases }) => [project.items.get(id), aliases, project.sources.of(id)]),
  layers: project.layers.all.map((layer) => [
    layer.name,
    Object.entries(layer.counts).filter(([, count]) => count > 0),
    layer.tasks.flatMap((task) => ids(project).flatMap((id) => layer.heads(id, task).map(({ tree }) => tree))),
  ]),
});

async function shown(project, change) {
  const result = await change;
  await project.refresh();
  expect(everything(project)).toEqual(everything(new Project(project.path)));
  return result;
}
async function remove(project, part, reason = undefined) {
  const removal = planRemoval(project, part, 'command');
  await shown(project, removal.make(reason));
  return describeEffect(removal.effect);
}
const restore = (project, part) => shown(project, bringBack(project, part, 'command'));
const rename = (project, old, name) => shown(project, renameLayer(project, old, name, 'command'));

function copyOf(project) {
  const path = join(scratch(), 'copy');
  cpSync(project.path, path, { recursive: true });
  return new Project(path);
}
async function union(project, other) {
  cpSync(other.path, project.path, { recursive: true, force: false });
  await project.refresh();
}

describe('taking back an import', () => {
  const files = [
    [trees('a.hca', ['s1', 's2']), {}],
    [trees('b.hca', ['s2', 's3'], 'Reason'), {}],
    [trees('c.hca', ['s1', 's2', 's4']), { layer: 'gold' }],
    [parses('d.conllu', ['s1', 's5']), {}],
    [parses('e.conllu', ['s5', 's6']), {}],
    [file('f.features', '# ::id other\n# ::sentence we read s1 when it rains\n# ::genre news\n'), {}],
  ];

  test.each(files.map((_, at) => at))(
    'as the last of %i others, it leaves no trace, and restoring it loses nothing',
    async (last) => {
      const project = await fresh();
      for (const [path, options] of files.slice(0, last)) await take(project, path, options);
      const before = everything(project);
      await take(project, ...files[last]);
      const after = everything(project);
      expect(after).not.toEqual(before);
      const part = { import: files[last][0] };
      for (const back of [
        () => restore(project, part),
        () => take(project, ...files[last]),
        () => restore(project, part),
      ]) {
        await remove(project, part);
        expect(everything(project)).toEqual(before);
        await back();
        expect(everything(project)).toEqual(after);
      }
    },
  );

  test('what a later import brought again stays: a file put in the wrong layer and then the right one', async () => {
    const project = await fresh();
    const path = trees('a.hca', ['s1', 's2']);
    await take(project, path, { layer: 'wrong' });
    await take(project, path, { layer: 'right' });
    expect(() => planRemoval(project, { import: 'a.hca' }, 'command')).toThrow(
      /a.hca#1 \(into wrong.*a.hca#2 \(into right/,
    );
    expect(await remove(project, { import: 'a.hca#1' })).toEqual([
      '2 trees in wrong',
      'not the 2 items that another import has too',
    ]);
    expect([ids(project), layers(project)]).toEqual([['s1', 's2'], ['right']]);
    await remove(project, { import: 'a.hca' });
    expect([ids(project), layers(project)]).toEqual([[], []]);
  });

  test('a later file that only repeats some of it keeps those items, with their parses and silver trees', async () => {
    const [project, alone] = [await fresh(), await fresh()];
    await take(project, parses('all.conllu', ['s1', 's2', 's3']));
    for (const own of [project, alone]) await take(own, parses('dev.conllu', ['s2']));
    expect(contentsOf(project, 'command').imports).toMatchObject([{ added: 3 }, { added: 0, joined: 1 }]);
    await remove(project, { import: 'all.conllu' });
    expect(everything(project).layers).toEqual(everything(alone).layers);
    expect([ids(project), project.sources.analyses('s2').length]).toEqual([['s2'], 1]);
  });

  test('trees that it replaced come back, and a later tree over its own stands alone', async () => {
    const project = await fresh();
    for (const label of ['Time', 'Reason']) await take(project, trees(`${label}.hca`, ['s1', 's2'], label));
    await take(project, trees('Result.hca', ['s1'], 'Result'));
    expect(await remove(project, { import: 'Reason.hca' })).toEqual([
      '1 tree in imported (an earlier version comes back for 1)',
    ]);
    expect(['s1', 's2'].map((id) => labelsOf(project, 'imported', id))).toEqual([['Result'], ['Time']]);
    await remove(project, { import: 'Result.hca' });
    await project.compact(createJob());
    await restore(project, { import: 'Reason.hca' });
    expect(['s1', 's2'].map((id) => labelsOf(project, 'imported', id))).toEqual([['Reason'], ['Reason']]);
  });

  test('people’s work, splits and assignments go with it and return with the file, and its ids are free meanwhile', async () => {
    const project = await fresh();
    const path = trees('a.hca', ['s1', 's2']);
    await take(project, path);
    await plan(project, { annotators: [team[0]], rounds: [{ share: 100, double: 0 }], unaided: 0, seed: 1 });
    await annotate(project, team[0], ['s1'], 'Reason');
    await project.saveItems(splitRevisions(project, 's2', 3));
    const before = everything(project);
    expect(await remove(project, { import: 'a.hca' })).toEqual([
      '3 items',
      `1 tree in ${team[0]} (1 made or accepted here)`,
      '3 trees in imported',
      '3 assignments in the plan',
    ]);
    await project.compact(createJob());
    await take(project, file('b.features', '# ::id s1\n# ::sentence Other words\n'));
    expect([ids(project), standingsOf(project)]).toEqual([['s1'], []]);
    await remove(project, { import: 'b.features' });
    expect(await take(project, path)).toMatchObject({ added: 2, joined: 0 });
    expect([everything(project), standingsOf(project).length]).toEqual([before, 3]);
  });

  test('a sentence that was joined to one of another import gives that one back', async () => {
    const project = await fresh();
    for (const id of ['s1', 's2']) await take(project, trees(`${id}.hca`, [id]));
    await project.saveItems(joinRevisions(project, ['s1', 's2']));
    await remove(project, { import: 's1.hca' });
    expect([ids(project), labelsOf(project, 'imported', 's2')]).toEqual([['s2'], ['Time']]);
  });

  test('an update goes alone or with its import, and comes back the same way', async () => {
    const project = await fresh();
    const original = file('news.txt', 'We lft early today.\nIt rained all day.\nNobody came to see us.\n');
    await take(project, original);
    const before = everything(project);
    const corrected = file('news.txt', 'A new line opens it.\nWe left early today.\nIt rained all day.\n');
    await updateFiles(project, { paths: [corrected], choices: {} }, () => {});
    const after = everything(project);
    expect(await remove(project, { import: 'news.txt#2' })).toEqual([
      '1 item',
      'no trees or graphs',
      'its records of 1 other item, with any parses, ids and fields',
      'its changes to 2 items',
    ]);
    expect(everything(project)).toEqual(before);
    await restore(project, { import: 'news.txt#2' });
    await remove(project, { import: 'news.txt' });
    expect([ids(project), contentsOf(project, 'command').removed.length]).toEqual([[], 1]);
    await restore(project, { import: 'news.txt' });
    expect(everything(project)).toEqual(after);
    await remove(project, { import: 'news.txt' });
    await take(project, original);
    expect(everything(project)).toEqual(before);
  });

  test('it reaches a copy of the project by union, and erases nothing', async () => {
    const project = await fresh();
    await take(project, trees('a.hca', ['s1']));
    await project.close();
    const [one, other] = [copyOf(project), copyOf(project)];
    const before = snapshot(one.path);
    await remove(one, { import: 'a.hca' });
    expect(snapshot(one.path)).toMatchObject(before);
    await annotate(other, team[0], ['s1']);
    await union(other, one);
    expect(ids(other)).toEqual([]);
    await restore(other, { import: 'a.hca' });
    expect(labelsOf(other, team[0], 's1')).toEqual(['Time']);
  });
});

describe('excluding items', () => {
  test('the reason is listed, the plan forgets them, and undo brings them back', async () => {
    const project = await planned(6);
    const assigned = standingsOf(project).length;
    await planRemoval(project, { items: ['s1', 's2'] }, 'command').make('not English');
    expect(contentsOf(project, 'command').removed).toMatchObject([
      { part: { items: ['s1', 's2'] }, reason: 'not English' },
    ]);
    expect(new Set(standingsOf(project).map(({ item }) => item))).toEqual(new Set(['s0', 's3', 's4', 's5']));
    const [{ action }] = [...project.items.actions.all];
    await new History(project).take('undo', new History(project).find(action.id), undefined);
    expect([standingsOf(project).length, contentsOf(project, 'command').removed]).toEqual([assigned, []]);
  });

  test('a split sentence is not an exclusion, and its id names its parts', async () => {
    const project = await projectOf(2);
    await project.saveItems(splitRevisions(project, 's0', 3));
    expect(contentsOf(project, 'command').removed).toEqual([]);
    await expect(restore(project, { items: ['s0'] })).rejects.toThrow('Not excluded: s0');
    await remove(project, { items: ['s0'] });
    expect(ids(project)).toEqual(['s1']);
    await restore(project, { items: ['s0b'] });
    expect(ids(project)).toEqual(['s0b', 's1']);
  });
});

describe('layers', () => {
  test('the name of a removed or renamed layer starts a new one, and the old comes back beside it', async () => {
    const project = await fresh();
    await take(project, trees('a.hca', ['s1', 's2']));
    await rename(project, 'imported', 'pilot');
    await take(project, trees('b.hca', ['s1'], 'Reason'));
    expect(await remove(project, { layer: 'imported' })).toEqual(['1 tree in imported']);
    await take(project, trees('c.hca', ['s1'], 'Result'));
    expect(await restore(project, { layer: 'imported' })).toMatch('as imported~2');
    expect(layers(project).map((name) => [name, ...labelsOf(project, name, 's1')])).toEqual([
      ['imported', 'Result'],
      ['imported~2', 'Reason'],
      ['pilot', 'Time'],
    ]);
  });

  test('a name that is taken, built in, or a person’s former one is refused', async () => {
    const project = await planned(3);
    await rename(project, team[0], 'annotator-z');
    const before = snapshot(project.path);
    await expect(rename(project, team[1], 'Annotator-C')).rejects.toThrow('is taken');
    await expect(rename(project, team[1], 'gold')).rejects.toThrow('built-in');
    await expect(rename(project, team[1], team[0])).rejects.toThrow('former name of annotator-z');
    await expect(rename(project, 'silver-dependency', ' ')).rejects.toThrow('1 to 60');
    expect(snapshot(project.path)).toEqual(before);
    await rename(project, 'annotator-z', team[0]);
    expect(campaignOf(project).annotators).toEqual(team);
  });

  test('a tree still names what it started from, and compaction keeps a renamed layer whole', async () => {
    const project = await projectOf(1);
    const base = {
      layer: 'silver-dependency',
      revision: project.layer('silver-dependency').current('s0', 'clauses').id,
    };
    for (const label of ['Time', 'Result'])
      await annotate(project, team[0], ['s0'], label, { base, status: 'in-progress' });
    await annotate(project, team[0], ['s0'], 'Reason', { base });
    await rename(project, 'silver-dependency', 'rules');
    await rename(project, team[0], 'annotator-z');
    expect(await project.compact(createJob())).toBeGreaterThan(0);
    expect(new Project(project.path).layer('annotator-z').current('s0', 'clauses').base.layer).toBe('rules');
  });

  test('copies that rename differently show the same conflict, which a rename settles', async () => {
    const project = await projectOf(1);
    await project.close();
    const [one, other] = [copyOf(project), copyOf(project)];
    await rename(one, 'silver-dependency', 'first');
    await rename(other, 'silver-dependency', 'second');
    await annotate(other, 'first', ['s0'], 'Reason', { kind: 'imported' });
    await union(one, other);
    await union(other, one);
    const rows = contentsOf(one, 'command').layers;
    expect(rows).toEqual(contentsOf(other, 'command').layers);
    expect(new Set(rows.map(({ name }) => name)).size).toBe(2);
    await rename(one, rows.find(({ conflict }) => conflict).name, 'third');
    expect(contentsOf(one, 'command').layers).toMatchObject([{ name: 'first' }, { name: 'third', conflict: false }]);
  });
});

describe('in a campaign', () => {
  test('only a lead removes or renames, and nobody in a work package', async () => {
    const project = await planned(3);
    const asker = { name: team[0] };
    await annotate(project, team[0], ['s0']);
    for (const part of [{ items: ['s0'] }, { layer: 'silver-dependency' }, { layer: team[0] }])
      expect(() => planRemoval(project, part, asker)).toThrow('only a lead');
    await expect(renameLayer(project, team[0], 'other', asker)).rejects.toThrow('only a lead');
    const theirs = await opened(await packed(project, team[0]));
    expect(() => planRemoval(theirs, { items: [ids(theirs)[0]] }, 'command')).toThrow('Only the lead');
    await take(theirs, trees('practice.hca', ['p1']));
    expect(await remove(theirs, { import: 'practice.hca' })).toContain('1 item');
    await setLeading(project, team[0], true);
    expect(planRemoval(project, { items: ['s0'] }, asker).effect.items).toBe(1);
  });

  test('a renamed person keeps their work, assignments, comments and project, whichever name work comes under', async () => {
    const lead = await planned();
    const [first, second, third] = itemsOf(lead, team[0]);
    const theirs = await opened(await packed(lead, team[0]));
    await annotate(theirs, team[0], [first]);
    await addComment(theirs, theirs.items.head(first), { annotator: team[0], author: team[0], text: 'Why?' });
    await rename(lead, team[0], 'annotator-z');
    expect((await mergePackage(lead, await sent(theirs))).message).toMatch(
      /^Merged annotator-z's work: 1 item, 1 comment/,
    );
    await annotate(lead, team[0], [second]);
    expect((await mergePackage(theirs, await packed(lead, 'annotator-z'))).message).toMatch(
      'annotator-a is now called annotator-z',
    );
    expect([packageOf(theirs).annotator, itemsOf(theirs, 'annotator-z')]).toEqual([
      'annotator-z',
      itemsOf(lead, 'annotator-z'),
    ]);
    await annotate(theirs, 'annotator-z', [third]);
    await mergePackage(lead, await sent(theirs));
    expect([layers(lead), lead.layer('annotator-z').counts]).toEqual([
      ['silver-dependency', 'annotator-z'],
      { clauses: 3 },
    ]);
    expect(allExchanges(lead)).toMatchObject([{ annotator: 'annotator-z' }]);
    expect(() => lead.layer(team[0])).toThrow('now called “annotator-z”');
  });

  test('the next package takes away what was removed and says so, and a first one never had it', async () => {
    const lead = await fresh();
    await take(lead, trees('a.hca', ['s1', 's2']));
    await take(lead, trees('b.hca', ['s3']));
    await plan(lead, { annotators: team.slice(0, 2), rounds: [{ share: 100, double: 100 }], unaided: 0, seed: 1 });
    const theirs = await opened(await packed(lead, team[0]));
    await annotate(theirs, team[0], ['s1', 's2', 's3']);
    await remove(lead, { items: ['s2'] }, 'a table');
    await remove(lead, { import: 'b.hca' });
    expect(readPackage(await packed(lead, team[1])).items.map(({ name }) => name)).toEqual(['s1']);
    const early = await sent(theirs);
    expect((await mergePackage(lead, early)).message).toMatch(/import was taken back: 1 item.*1 excluded item/);
    expect((await mergePackage(theirs, await packed(lead, team[0]))).message).toMatch(
      /removed 2 items: (s2 \(a table\), s3|s3, s2 \(a table\))/,
    );
    expect([ids(theirs), itemsOf(theirs, team[0])]).toEqual([['s1'], ['s1']]);

    await restore(lead, { items: ['s2'] });
    await restore(lead, { import: 'b.hca' });
    await mergePackage(theirs, await packed(lead, team[0]));
    await mergePackage(lead, await sent(theirs));
    for (const project of [lead, theirs]) expect(project.layer(team[0]).counts).toEqual({ clauses: 3 });
  });

  test('a person’s removed layer does not come back with their next return, though their new work does', async () => {
    const lead = await planned();
    const [first, second] = itemsOf(lead, team[0]);
    const theirs = await opened(await packed(lead, team[0]));
    await annotate(theirs, team[0], [first]);
    await mergePackage(lead, await sent(theirs));
    await remove(lead, { layer: team[0] });
    await annotate(theirs, team[0], [second]);
    expect((await mergePackage(lead, await sent(theirs))).message).toMatch(
      'in a layer that was removed: earlier work on 1 item',
    );
    expect((await mergePackage(theirs, await packed(lead, team[0]))).message).toMatch('removed the layer annotator-a');
    for (const project of [lead, theirs]) expect([...project.layer(team[0]).items('clauses')]).toEqual([second]);
  });
});

test('what is removed leaves the lists, statistics, search and agreement, as if it had never come', async () => {
  async function workspaceWith(names) {
    const project = await fresh();
    for (const name of names) await take(project, trees(`${name}.hca`, [`${name}1`, `${name}2`]), { layer: 'gold' });
    for (const person of team.slice(0, names.length + 1))
      await annotate(project, person, ids(project), person === team[0] ? 'Time' : 'Reason');
    await setLeading(project, 'lead', true);
    const workspace = new Workspace(nodeHost);
    onTestFinished(() => workspace.dispose());
    await workspace.open(project);
    workspace.annotator = 'lead';
    const dispatch = createDispatch(workspace);
    return async (name, params = undefined) => {
      const reply = await dispatch(name, params);
      if (!reply.ok) throw new Error(reply.message);
      return reply.result;
    };
  }
  const views = async (call) => [
    await call('findItems', { text: '', filter: 'all' }),
    await call('layerStatistics', { layer: 'gold' }),
    await call('search', { query: { relation: 'Reason' }, most: 50 }),
    await call('agreement', {}),
    await call('docket', {}),
  ];
  const expected = await views(await workspaceWith(['a']));
  const call = await workspaceWith(['a', 'b']);
  const whole = await views(call);
  await call('remove', { part: { layer: team[2] } });
  for (const part of [{ import: 'b.hca' }, { items: ['b1', 'b2'] }]) {
    await call('remove', { part });
    expect(await views(call)).toEqual(expected);
    await call('bringBack', part);
  }
  await call('bringBack', { layer: team[2] });
  expect(await views(call)).toEqual(whole);
});

test('the commands say what they affect, and work on a project of format 1, which recorded no imports', () => {
  const project = join(scratch(), 'p');
  cpSync(fixture('format-1/project'), project, { recursive: true });
  const exported = (layer) => clauseworks('export', project, '--layer', layer, '--to', 'hca');
  const whole = exported('annotator-1').stdout;
  const [item] = ids(new Project(project));
  const before = snapshot(project);
  expect(clauseworks('remove', project, '--import', 'x')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('recorded no imports'),
  });
  expect(clauseworks('remove', project, '--item', item, 'nothing').status).toBe(2);
  expect(clauseworks('remove', project, '--layer', 'gold', '--dry-run').stdout).toMatch(
    /^Would remove the layer gold:\n {2}\d+ tree/,
  );
  expect(snapshot(project)).toEqual(before);

  clauseworks('rename', project, 'annotator-1', 'annotator-9');
  clauseworks('remove', project, '--item', item, '--reason', 'a heading');
  clauseworks('remove', project, '--layer', 'annotator-9');
  expect(clauseworks('restore', project, '--list').stdout).toBe(`layer\tannotator-9\nitem\t${item}\ta heading\n`);
  expect(exported('annotator-9').status).toBe(2);
  expect(clauseworks('restore', project).stdout).toBe('Restored the layer annotator-9.\n');
  expect(exported('annotator-9').stdout).not.toContain(`"${item}"`);
  clauseworks('restore', project, '--item', item);
  expect(exported('annotator-9').stdout).toBe(whole);
});
