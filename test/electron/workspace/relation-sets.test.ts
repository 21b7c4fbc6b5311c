import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readText, writeText } from '../../../core/formats/in-memory.ts';
import {
  guidelinesOf,
  guidelinesToPack,
  saveGuidelines,
  takeInGuidelines,
} from '../../../electron/workspace/guidelines.ts';
import { Project } from '../../../electron/workspace/project.ts';
import { saveRelationSet } from '../../../electron/workspace/relation-changes.ts';
import * as sets from '../../../electron/workspace/relation-sets.ts';
import { undoChange } from '../../../electron/workspace/team/changes.ts';
import { home, scratch } from '../../support/cli.ts';
import { arcsOf, discourse } from '../../support/discourse.ts';
import { addItems } from '../../support/project.ts';

process.env.CLAUSEWORKS_HOME = home;
const name = 'set-0a1b2c3d';
const songs = (...labels) => ({ name, title: 'Songs | 2', relations: labels.map((label) => ({ label })) });
const fresh = () => Project.openOrCreate(join(scratch(), 'p'));
const save = (project, set, rest = {}) => saveRelationSet(project, { name, set, ...rest }, 'annotator-1');
const found = (project) => sets.projectSets(project, []).find((set) => set.name === name);
const labels = (project) => found(project)?.relations.map(({ label }) => label);
const rivals = (project) =>
  found(project)
    .versions.rivals.map(({ value }) => value?.relations[0].label)
    .sort();
const fileOf = (project) => join(project.path, 'relation-sets.json');
const byHand = (project, ...relationSets) => writeFileSync(fileOf(project), JSON.stringify({ relationSets }));
const { entry, tree } = discourse('a | b | c', '0 1:verse 1:refrain');

async function annotated() {
  const project = await fresh();
  await save(project, songs('verse', 'refrain'));
  await addItems(project, [entry.item]);
  for (const [layer, relationSet] of [
    ['gold', name],
    ['mine', name],
    ['theirs', 'other'],
  ]) {
    const content = { item: 'd', task: 'discourse', status: 'accepted', tree: { ...tree, relationSet } };
    await project.save({ name: layer, kind: layer === 'gold' ? 'gold' : 'person' }, [
      project.successor(layer, content),
    ]);
  }
  return project;
}
const arcs = (project) =>
  ['gold', 'mine', 'theirs'].map((layer) => arcsOf(project.layer(layer).current('d', 'discourse').tree));

describe('a file in the folder', () => {
  test('counts without a write, and follows each edit', async () => {
    const project = await fresh();
    byHand(project, songs('a'));
    const before = readdirSync(project.path, { recursive: true });
    expect(labels(project)).toEqual(['a']);
    expect(readdirSync(project.path, { recursive: true })).toEqual(before);
    byHand(project, songs('b'));
    expect([labels(project), rivals(project)]).toEqual([['b'], []]);
  });

  test('is never rewritten, and an edit of it after a save is a conflict, even back to what it held', async () => {
    const project = await fresh();
    byHand(project, songs('a'));
    const text = readFileSync(fileOf(project), 'utf8');
    await save(project, songs('saved'));
    expect([labels(project), rivals(project), readFileSync(fileOf(project), 'utf8')]).toEqual([['saved'], [], text]);
    for (const label of ['b', 'a']) {
      byHand(project, songs(label));
      expect(rivals(project)).toEqual([label, 'saved']);
      expect(() => sets.relationSetsToPack(project)).toThrow('conflicting versions');
      await save(project, songs('saved'));
      expect(rivals(project)).toEqual([]);
    }
  });

  test('that is damaged is named, and does not stop an export', async () => {
    const project = await fresh();
    writeFileSync(fileOf(project), '{');
    await expect(save(project, songs('a'))).rejects.toThrow(/relation-sets\.json.*not JSON/);
    expect(sets.withProjectSets(project, {})).toEqual({ relations: fileOf(project) });
  });
});

test('a save made without seeing another is a conflict, in every copy alike', async () => {
  const project = await fresh();
  await save(project, songs('a'));
  const seen = found(project).versions.heads;
  await save(project, songs('b'), { seen });
  await save(project, songs('c'), { seen });
  expect(rivals(project)).toEqual(['b', 'c']);
  const path = join(scratch(), 'copy');
  cpSync(project.path, path, { recursive: true });
  expect(found(new Project(path))).toEqual(found(project));
  expect(() => sets.withProjectSets(project, { labels: 'unified' })).toThrow('conflicting versions');
});

test('each package replaces what the last brought, and leaves a set made here', async () => {
  const [lead, annotator] = [await fresh(), await fresh()];
  const send = async () => {
    await sets.takeInRelationSets(annotator, sets.relationSetsToPack(lead));
    await takeInGuidelines(annotator, guidelinesToPack(lead));
  };
  expect([sets.relationSetsToPack(lead), guidelinesToPack(lead)]).toEqual([undefined, undefined]);
  byHand(annotator, songs('old'));
  await saveRelationSet(annotator, { name: 'here', set: { ...songs('x'), title: 'Here' } });
  for (const label of ['a', 'b', 'a']) {
    await save(lead, songs(label));
    await sets.saveDefaultSet(lead, name);
    await saveGuidelines(lead, { text: `# ${label}` });
    await send();
    await send();
    expect([labels(annotator), rivals(annotator), sets.defaultSet(annotator).name]).toEqual([[label], [], name]);
    expect(guidelinesOf(annotator)).toMatchObject({ text: `# ${label}`, rivals: [] });
  }
  await sets.saveDefaultSet(lead, undefined);
  await save(lead, undefined);
  await send();
  expect([labels(annotator), sets.defaultSet(annotator).name]).toEqual([undefined, undefined]);
  expect(sets.setsOf(annotator).at(-1).title).toBe('Here');
});

test('renaming changes the arcs of that set in every layer, and one undo restores them and the set', async () => {
  const project = await annotated();
  const before = arcs(project);
  const renamed = [
    ['verse', 'refrain'],
    ['refrain', 'chorus'],
  ];
  expect(await save(project, songs('refrain', 'chorus'), { renamed })).toEqual({ arcs: 4, trees: 2, skipped: 0 });
  expect(arcs(project)).toEqual(['0 1:refrain 1:chorus', '0 1:refrain 1:chorus', before[2]]);
  await save(project, songs('refrain', 'chorus', 'coda'));
  await undoChange(project);
  expect([arcs(project), labels(project)]).toEqual([before, ['verse', 'refrain', 'coda']]);
  await save(project, songs('verse', 'refrain', 'chorus'));
  expect(labels(project)).toEqual(['verse', 'refrain', 'chorus']);
});

test('a set in use is not deleted, and a title is not used twice', async () => {
  const project = await annotated();
  await expect(save(project, undefined)).rejects.toThrow('cannot be deleted while trees of gold, mine use it');
  await expect(save(project, { ...songs('a'), title: 'scidtb' })).rejects.toThrow('Another relation set is called');
  expect(labels(project)).toEqual(['verse', 'refrain']);
});

test.each(['dep', 'rsd', 'hca'])('%s names a set by its title, and is read back into it', async (format) => {
  const choices = sets.withProjectSets(await annotated(), {});
  const { text } = writeText([{ ...entry, trees: { discourse: { ...tree, relationSet: name } } }], { format, choices });
  const setOf = (options) => readText(text, { format, ...options }).entries[0].trees.discourse.relationSet;
  expect([setOf({}), setOf({ choices })]).toEqual(['Songs | 2', name]);
});
