import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { writeText } from '../../../core/formats/in-memory.ts';
import { labelId } from '../../../core/hca/label-list.ts';
import { chartsOf } from '../../../core/score/charts.ts';
import { statisticsOf } from '../../../core/score/statistics.ts';
import { labelUses, removeClauseLabel, saveClauseLabel } from '../../../electron/workspace/clause-label-changes.ts';
import { acceptBareAdverbial, clauseLabelsOf } from '../../../electron/workspace/clause-labels.ts';
import { History } from '../../../electron/workspace/history.ts';
import { importFiles } from '../../../electron/workspace/import.ts';
import { Project } from '../../../electron/workspace/project.ts';
import { undoChange } from '../../../electron/workspace/team/changes.ts';
import { mergePackage } from '../../../electron/workspace/team/merging.ts';
import { relabelling } from '../../../electron/workspace/team/relabelling.ts';
import { release } from '../../../electron/workspace/team/release.ts';
import { matchesOf } from '../../../electron/workspace/team/search.ts';
import { annotate, itemsOf, labelled, opened, packed, planned, projectOf, sent } from '../../support/campaign.ts';
import { scratch } from '../../support/cli.ts';
import { sentence, structureOf } from '../../support/notation.ts';

const duration = { name: 'Duration', refines: 'Time', key: 'Shift+H', definition: 'For how long.' } as const;
const add = (project, label = {}) => saveClauseLabel(project, { label: { ...duration, ...label } });
const change = (project, from, label) =>
  saveClauseLabel(project, { was: { ...duration, ...from }, label: { ...duration, ...label } }, 'lead');
const listed = (project) => clauseLabelsOf(project).labels.map(labelId);
const treeOf = (project, layer, id) => structureOf(project.layer(layer).current(id, 'clauses').tree);
const entry = (structure, id = 's1') => {
  const { item, tree } = sentence(`${id} | b | c`, structure, id);
  return { item, analyses: [], trees: { clauses: tree } };
};

async function inUse() {
  const project = await projectOf(3);
  await add(project);
  await annotate(project, 'mine', ['s0', 's1'], 'Time:Duration', { status: 'accepted' });
  await annotate(project, 'mine', ['s2'], 'Time');
  await annotate(project, 'gold', ['s0'], 'Time:Duration', { kind: 'gold', status: 'accepted' });
  return project;
}

describe('changing a label', () => {
  test.each([
    [{ name: 'duration', key: undefined }, /there is a label “Duration” already/],
    [{ name: 'Span of time' }, /Shift\+H is the key of Duration/],
    [{ name: 'Other', key: 't' }, /“t” is not free/],
    [{ name: 'time', key: undefined }, /built-in name/],
    [{ name: '', key: undefined }, /needs a name/],
  ])('refuses %j', async (label, cause) => {
    const project = await projectOf(1);
    await add(project);
    await expect(add(project, label)).rejects.toThrow(cause);
    expect(listed(project)).toEqual(['Duration (Time)']);
  });

  test('renames it in every layer, keeps statuses, and the list follows each undo and redo', async () => {
    const project = await inUse();
    const state = () => [listed(project).join(), treeOf(project, 'mine', 's1'), treeOf(project, 'gold', 's0')];
    const states = [state()];
    expect(await change(project, {}, { name: 'Extent' })).toEqual({ uses: 3, trees: 3, skipped: 0 });
    states.push(state());
    expect(states[1]).toEqual(['Extent (Time)', '1[Time:Extent 2]', '1[Time:Extent 2]']);
    expect(project.layer('mine').status('s1', 'clauses')).toBe('accepted');
    await change(project, { name: 'Extent' }, {});
    states.push(state());
    await change(project, {}, { refines: 'Manner' });
    states.push(state());
    expect(states[3][1]).toBe('1[Manner:Duration 2]');
    await removeClauseLabel(project, { ...duration, refines: 'Manner' }, undefined, 'lead');
    expect(state()).toEqual(['', '1[Manner 2]', '1[Manner 2]']);
    for (const earlier of states.toReversed()) {
      await undoChange(project, 'lead');
      expect(state()).toEqual(earlier);
    }
    const [undone] = new History(project).awaiting('redo', 'lead');
    await new History(project).take('redo', undone, 'lead');
    expect(state()).toEqual(states[1]);
  });

  test('merges it into another, but never reshapes a tree', async () => {
    const project = await inUse();
    const frequency = { name: 'Frequency', refines: 'Time', key: undefined } as const;
    await expect(change(project, {}, { refines: 'And' })).rejects.toThrow(/would reshape/);
    await expect(removeClauseLabel(project, duration, frequency)).rejects.toThrow(/no other label/);
    await add(project, frequency);
    await removeClauseLabel(project, duration, frequency);
    expect(listed(project)).toEqual(['Frequency (Time)']);
    expect(await labelUses(project.layers.all)).toMatchObject([{ name: 'Frequency', uses: 3 }]);
  });

  test('two copies that give one key to different labels must settle it before packing', async () => {
    const lead = await planned(3);
    const path = join(scratch(), 'copy');
    cpSync(lead.path, path, { recursive: true });
    await add(await Project.openOrCreate(path), { name: 'Extent' });
    await add(lead);
    cpSync(join(path, 'records'), join(lead.path, 'records'), { recursive: true, force: false });
    await lead.refresh();
    expect(clauseLabelsOf(lead).labels.map(({ key }) => key)).toEqual(['Shift+H', undefined]);
    await expect(packed(lead, 'annotator-a')).rejects.toThrow(/“Extent”.*Shift\+H is the key of Duration/);
    await change(lead, { name: 'Extent' }, { name: 'Extent', key: 'Shift+K' });
    await packed(lead, 'annotator-a');
  });

  test('a file in the folder gives labels as people type them, or a message', async () => {
    const project = await projectOf(1);
    const write = (text) => writeFileSync(join(project.path, 'clause-labels.json'), text);
    write('\ufeff{"labels": [\r\n{"name": " Duration ", "refines": "time", "key": "shift+h"}\r\n]}\r\n');
    expect(clauseLabelsOf(project).labels).toMatchObject([{ ...duration, definition: '' }]);
    write('{"labels": [{"name": "Duration", "refines": "When"}]}');
    expect(() => clauseLabelsOf(project)).toThrow(/clause-labels.json:1.*refines/);
  });
});

test('search finds an own label under the one it refines, and relabels to and from it', async () => {
  const project = await inUse();
  const all = () => true;
  const found = (relation) => matchesOf(project, all, { relation, layer: 'mine' }).map(({ item }) => item.id);
  expect(['duration', 'Time', 'Adverbial', '=Time'].map(found).map(String)).toEqual([
    's0,s1',
    's0,s1,s2',
    's0,s1,s2',
    's2',
  ]);
  const to = (label) =>
    relabelling(
      project,
      { sees: all, name: 'mine', mayChangeShared: true },
      { relation: 'Time', layer: 'mine' },
      label,
    );
  expect(['duration', 'Time', 'Adverbial'].map((label) => to(label).preview.links)).toEqual([1, 2, 0]);
  await acceptBareAdverbial(project, true);
  expect(to('Adverbial').preview.links).toBe(3);
  await to('duration').apply();
  expect(treeOf(project, 'mine', 's2')).toBe('1[Time:Duration 2]');
});

test('statistics give an own label a row under the one it refines, and a bar', () => {
  const entries = ['And:Sequence(1, 2[Time:Duration 3])', '1[Time 2, Adverbial:Aside 3]'].map((own) => entry(own));
  const { rows } = statisticsOf(entries).tables.find(({ title }) => title === 'Relations')!;
  expect(rows.filter(([, count]) => count).map(([name, count]) => `${name} ${count}`)).toEqual([
    'And 1',
    '  Sequence 1',
    'Adverbial 3',
    '  Time 2',
    '    Duration 1',
    '  Aside 1',
  ]);
  const bars = chartsOf(entries)[0].bars.filter(({ count }) => count === 1);
  expect(bars.map(({ label }) => label)).toEqual(['Sequence', 'Time', 'Duration', 'Aside']);
});

test('an import keeps and names the labels that the project lacks, and knows of a bare Adverbial', async () => {
  const project = await projectOf(0);
  await add(project);
  async function said(id) {
    const { text } = writeText(
      [entry('1[Time:Duration 2[Place:Goal 3]]', id), entry('1[Adverbial 2, Time 3]', `${id}b`)],
      { format: 'hca' },
    );
    const messages: string[] = [];
    const paths = [join(scratch({ 'a.hca': text }), 'a.hca')];
    await importFiles(project, { paths, choices: {} }, ({ message }) => messages.push(message));
    return messages;
  }
  expect(await said('x')).toEqual([
    'xb: C2 needs a kind of adverbial',
    expect.stringMatching(/does not list.*: Goal \(Place\) \(x\)/),
  ]);
  expect(treeOf(project, 'imported', 'x')).toBe('1[Time:Duration 2[Place:Goal 3]]');
  await add(project, { name: 'Goal', refines: 'Place', key: undefined });
  await acceptBareAdverbial(project, true);
  expect(await said('y')).toEqual([]);
});

test('packages carry the labels, and work that comes back with an old one is kept and named', async () => {
  const lead = await planned(6);
  await add(lead);
  await acceptBareAdverbial(lead, true);
  const mine = await opened(await packed(lead, 'annotator-a'));
  expect(clauseLabelsOf(mine)).toMatchObject({ labels: [duration], bareAdverbial: true });
  const [id] = itemsOf(mine, 'annotator-a');
  await annotate(mine, 'annotator-a', [id], 'Time:Duration');

  await change(lead, {}, { name: 'Extent' });
  await acceptBareAdverbial(lead, false);
  expect((await mergePackage(lead, await sent(mine))).message).toMatch(/does not list.*Duration \(Time\)/);
  await removeClauseLabel(lead, duration, { name: 'Extent', refines: 'Time' });
  await mergePackage(mine, await packed(lead, 'annotator-a'));
  expect(clauseLabelsOf(mine)).toMatchObject({ labels: [{ name: 'Extent' }], bareAdverbial: undefined });
  expect(treeOf(mine, 'annotator-a', id)).toBe('1[Time:Extent 2]');
});

test.each([
  ['hca', 'data/train.hca', true],
  ['standoff', 'data/train.standoff', true],
  ['hca-features', 'data/train.features', false],
])('a release as %s defines the labels, and keeps them or says that it cannot', async (format, file, keeps) => {
  const project = await inUse();
  await change(project, {}, { example: labelled('s0').item.text });
  const [path, messages] = [join(scratch(), 'v1'), [] as string[]];
  const context = { choices: {}, open: () => [], report: ({ message }) => messages.push(message) };
  await release(project, { name: 'v1', path, format, shares: [100, 0, 0], seed: 1 }, context);
  const read = (name) => readFileSync(join(path, name), 'utf8');
  expect(JSON.parse(read('clause-labels.json')).labels).toMatchObject([duration]);
  expect(read('clause-labels.json').includes('we read')).toBe(format !== 'standoff');
  expect(read(file).includes('Duration')).toBe(keeps);
  expect(messages.some((message) => message.includes('Duration as Time'))).toBe(!keeps);
});
