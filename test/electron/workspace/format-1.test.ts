import { chmodSync, cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readText } from '../../../core/formats/in-memory.ts';
import { byFramework } from '../../../core/project/frameworks.ts';
import { createDispatch } from '../../../electron/workspace/dispatch.ts';
import { layerEntries } from '../../../electron/workspace/export.ts';
import { nodeHost } from '../../../electron/workspace/host.ts';
import { History } from '../../../electron/workspace/history.ts';
import { createJob } from '../../../electron/workspace/jobs.ts';
import { Project } from '../../../electron/workspace/project.ts';
import { readPackage } from '../../../electron/workspace/team/archive.ts';
import { mergePackage, projectFor } from '../../../electron/workspace/team/merging.ts';
import { packReturn, packWork } from '../../../electron/workspace/team/packing.ts';
import { Workspace } from '../../../electron/workspace/workspace.ts';
import { labelsOf, snapshot } from '../../support/campaign.ts';
import { clauseworks, scratch } from '../../support/cli.ts';
import { fixture } from '../../support/data.ts';

const old = (...parts) => join(fixture('format-1'), ...parts);
const seen = JSON.parse(readFileSync(old('seen.json'), 'utf8'));
const versionOf = (path) => JSON.parse(readFileSync(join(path, 'clauseworks.json'), 'utf8')).formatVersion;

function copied() {
  const path = join(scratch(), 'project');
  cpSync(old('project'), path, { recursive: true });
  return path;
}

const touch = (project) => project.addRecords('test', [{ id: 'first write' }]);
const treesOf = (entries, graphs) =>
  entries
    .filter(({ trees }) => trees.clauses || trees.discourse || graphs)
    .map(({ item, trees: { clauses, discourse, amr, sdg }, status, comment }) => ({
      item: [item.id, item.text, item.tokens],
      trees: { clauses, discourse, ...(graphs && { amr, sdg }) },
      status,
      comment,
    }));

function expectWhole(project) {
  expect(project.damage).toEqual([]);
  for (const file of readdirSync(old('exports')).filter((name) => name.endsWith('.hca'))) {
    const layer = file.replace('.hca', '');
    const expected = readText(readFileSync(old('exports', file), 'utf8'), { format: 'hca' }).entries;
    const found = [...layerEntries(project, { layer, only: 'annotated' })];
    expect(treesOf(found, layer === 'lead')).toEqual(treesOf(expected, layer === 'lead'));
  }
  const graphs = ['imported', 'gold'].map((name) => project.layer(name).counts);
  expect(graphs).toMatchObject([{ amr: 3, sdg: 5 }, { amr: 13 }]);
}

describe('a project of format 1', () => {
  test('opens whole, and is not changed by being read', () => {
    const path = copied();
    expectWhole(new Project(path));
    expect(snapshot(path)).toEqual(snapshot(old('project')));
  });

  test('answers about its layers, plan, comments, guidelines and relation sets as it did', async () => {
    const workspace = new Workspace(nodeHost);
    const dispatch = createDispatch(workspace);
    const call = async (name, params) => (await dispatch(name, params)).result;
    await call('openProject', { path: copied() });
    await call('setAnnotator', { name: 'lead' });
    const { layers } = (await call('state')).project;
    expect(Object.fromEntries(layers.map((layer) => [layer.name, layer]))).toMatchObject(seen.layers);
    expect(await call('teamOverview')).toMatchObject(seen.overview);
    expect(await call('exchanges')).toMatchObject(
      seen.exchanges.map(({ remarks, ...rest }) => ({ ...rest, remarks: remarks.map(({ text }) => ({ text })) })),
    );
    expect(await call('docket', {})).toMatchObject(seen.docket);
    expect((await call('teamRole')).guidelines).toContain('Label *when* as Time.');
    expect(await call('relationSets')).toContainEqual(expect.objectContaining({ title: 'House labels' }));
    expect(await call('lastChange')).toBe('Relabel 1 link as Comparison');
    await workspace.dispose();
  });

  test('undoes and redoes what was done in it', async () => {
    const project = new Project(copied());
    const undo = async () => {
      const history = new History(project);
      const [nearest] = history.awaiting('undo', 'lead');
      return nearest && (await history.take('undo', nearest, 'lead')).restored;
    };
    expect(labelsOf(project, 'gold', 'sample-7')).toEqual(['Comparison']);
    await undo();
    expect(labelsOf(project, 'gold', 'sample-7')).toEqual(['Concession']);
    while (await undo());
    expect(Object.values(project.layer('lead').counts).filter(Boolean)).toEqual([]);
    expect(project.layer('gold').counts).toMatchObject({ amr: 13 });
    expect(project.layer('gold').done).toBe(0);
  });

  test('gets the new number with its first write, and keeps every old log as it was', async () => {
    const path = copied();
    const project = new Project(path);
    await touch(project);
    await project.close();
    const { 'clauseworks.json': manifest, ...logs } = snapshot(old('project'));
    expect([JSON.parse(manifest).formatVersion, versionOf(path)]).toEqual([1, 2]);
    expect(snapshot(path)).toMatchObject(logs);
    expectWhole(new Project(path));
  });

  test('opens whole if the first write was cut short after raising the number, and after compaction', async () => {
    const path = copied();
    writeFileSync(join(path, 'clauseworks.json'), JSON.stringify({ ...new Project(path).manifest, formatVersion: 2 }));
    writeFileSync(join(path, 'layers', '.0008-cut.jsonl.partial'), '{"log":"le');
    expectWhole(new Project(path));
    const [header] = readFileSync(join(path, 'layers', readdirSync(join(path, 'layers'))[1]), 'utf8').split('\n');
    const home = process.env.CLAUSEWORKS_HOME;
    process.env.CLAUSEWORKS_HOME = scratch({
      'settings.json': JSON.stringify({ installation: JSON.parse(header).installation }),
    });
    const project = new Project(path);
    process.env.CLAUSEWORKS_HOME = home;
    await project.compact(createJob());
    expectWhole(new Project(path));
  });

  test.skipIf(process.platform === 'win32')('is exported from a read-only folder', () => {
    const path = copied();
    for (const name of ['', ...readdirSync(path, { recursive: true })]) chmodSync(join(path, name), 0o555);
    const { status, stdout } = clauseworks('export', path, '--layer', 'gold', '--only', 'annotated', '--to', 'penman');
    expect([status, stdout.match(/::id/g).length, snapshot(path)]).toEqual([0, 13, snapshot(old('project'))]);
    for (const name of ['', ...readdirSync(path, { recursive: true })]) chmodSync(join(path, name), 0o755);
  });

  test('that was merged with a copy which gave one id to another text has both, each with its tree', () => {
    const path = copied();
    const header = (log, kind) => JSON.stringify({ log, kind, installation: 'elsewhere' });
    const item = { id: 'sample-1', kind: 'sentence', text: 'Go', tokens: [[0, 2]] };
    const tree = { nodes: [{ ranges: [[0, 1]] }], markers: [] };
    const revision = { item: item.id, task: 'clauses', id: 'r', parents: [], status: 'suggested', tree };
    writeFileSync(join(path, 'items', '0002-x.jsonl'), `${header('items')}\n${JSON.stringify(item)}\n`);
    writeFileSync(
      join(path, 'layers', '0009-x.jsonl'),
      `${header('imported', 'imported')}\n${JSON.stringify(revision)}\n`,
    );
    const project = new Project(path);
    expect([
      project.items.get('sample-1~2').text,
      project.layer('imported').current('sample-1~2', 'clauses').tree,
    ]).toEqual(['Go', tree]);
    expect(project.layer('imported').headIds('sample-1', 'clauses').length).toBe(1);
  });
});

test('one line of SDGs becomes a line for each framework, with the same head', () => {
  const line = ['dm', 'psd', null].map((framework, at) => ({
    item: 's',
    task: 'sdg',
    id: `r${at}`,
    parents: at ? [`r${at - 1}`] : [],
    tree: framework && { framework },
  }));
  expect(byFramework(line, () => []).map(({ id, task, tree }) => `${id} ${task} ${tree?.framework}`)).toEqual([
    'r0 sdg:dm dm',
    'r0 sdg:psd undefined',
    'r1 sdg:dm undefined',
    'r1 sdg:psd psd',
    'r2 sdg:dm undefined',
    'r2 sdg:psd undefined',
  ]);
});

describe('a package of format 1', () => {
  test('that comes back after the lead has migrated, and corrected a text, still merges', async () => {
    const project = new Project(copied());
    const { text, tokens } = project.items.get('sample-10');
    const corrected = { text: `Then ${text}`, tokens: [[0, 4], ...tokens.map((span) => span.map((at) => at + 5))] };
    await project.saveItems([project.itemSuccessor('sample-10', corrected)]);
    const receipt = await mergePackage(project, old('packages/return.cwpack'));
    expect([versionOf(project.path), receipt.message]).toEqual([2, "Merged annotator-2's work: 2 items, 0 comments."]);
    expect(labelsOf(project, 'annotator-2', 'sample-7')).toEqual(['Condition']);
    const { tree, carried } = project.layer('annotator-2').current('sample-10', 'clauses');
    const end = Math.max(...tree.nodes.flatMap(({ ranges = [] }) => ranges.flat()));
    expect([!!carried, end]).toEqual([true, tokens.length + 1]);
    expect((await mergePackage(project, old('packages/return.cwpack'))).outcome).toBe('known');
  });

  test('opens with its graphs, takes a later package of format 2, and its work goes back', async () => {
    const work = old('packages/work.cwpack');
    const mine = await projectFor(readPackage(work), join(scratch(), 'mine'));
    await mergePackage(mine, work);
    const lead = new Project(copied());
    const ids = mine.items.heads.map(({ id }) => id);
    expect(mine.layer('imported').counts.sdg).toBe(
      ids.filter((id) => lead.layer('imported').status(id, 'sdg:dm')).length,
    );
    const [{ path }] = await packWork(lead, { out: scratch(), annotators: ['annotator-2'], precedents: false });
    expect((await mergePackage(mine, path)).message).toMatch(/Opened package 2 .* 0 new items/);
    const conflicts = mine.layers.all.flatMap((layer) =>
      layer.tasks.flatMap((task) => ids.filter((id) => layer.headIds(id, task).length > 1)),
    );
    expect(conflicts).toEqual([]);
    const { tree } = mine.layer('annotator-2').current('sample-7', 'clauses');
    const flag = { item: 'sample-7', task: 'clauses', status: 'flagged', author: 'annotator-2', tree };
    await mine.save({ name: 'annotator-2', kind: 'person' }, [mine.successor('annotator-2', flag)]);
    await mergePackage(lead, (await packReturn(mine, scratch())).path);
    expect(lead.layer('annotator-2').heads('sample-7', 'clauses')).toMatchObject([{ status: 'flagged' }]);
  });
});

test('a release of format 1 verifies, and gets its text back', () => {
  for (const name of ['release-hca', 'release-standoff'])
    expect(clauseworks('release', '--verify', old(name))).toMatchObject({ status: 0 });
  const out = scratch();
  const text = old('exports/gold.hca');
  expect(clauseworks('release', old('release-standoff'), '--restore', text, '--to', 'hca', '-o', out)).toMatchObject({
    status: 0,
  });
  const trees = (path) =>
    readText(readFileSync(path, 'utf8'), { format: 'hca' }).entries.map(({ item, trees }) => [
      item.text,
      trees.clauses,
    ]);
  expect(trees(join(out, 'train.hca'))).toEqual(trees(old('release-hca/data/train.hca')));
});
