/** Copies of a project that are worked on apart, and merged by copying their files in any order. */
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { keyOf } from '../../../core/project/item-revision.ts';
import { rulesOf } from '../../../core/project/tasks.ts';
import { joinWords, wordsOf } from '../../../core/text/item.ts';
import { importEntries } from '../../../electron/workspace/import.ts';
import { createJob } from '../../../electron/workspace/jobs.ts';
import { Project } from '../../../electron/workspace/project.ts';
import { campaignOf } from '../../../electron/workspace/team/campaign.ts';
import { mergePackage, projectFor } from '../../../electron/workspace/team/merging.ts';
import { readPackage } from '../../../electron/workspace/team/archive.ts';
import { packReturn, packWork } from '../../../electron/workspace/team/packing.ts';
import { makeTask } from '../../../electron/workspace/team/planning.ts';
import { snapshot } from '../../support/campaign.ts';
import { scratch } from '../../support/cli.ts';
import { sentence, segmentationOf } from '../../support/notation.ts';

const me = { name: 'annotator-1', kind: 'person' } as const;
/** Each subject's second clause begins with “when”, and its first word tells whose text a tree is on. */
const subjects = ['owls hoot loudly at night', 'cats purr', 'big dogs bark at the postman'];
const entryOf = (id, subject) => {
  const { item, tree } = sentence(`${subjects[subject]} | when/S it rains here`, '1[Time 2]', id);
  return { item, analyses: [], trees: { clauses: tree } };
};
const add = (project, id, subject) =>
  importEntries(project, [{ origin: 'x', entries: [entryOf(id, subject)] }], {}, () => {});

function edit(project, id, comment, status = 'edited') {
  const item = project.items.get(id);
  const gap = wordsOf(item).indexOf('when');
  const { tree } = sentence(wordsOf(item).toSpliced(gap, 0, '|').join(' '), '1[Reason 2]');
  return project.save(me, [project.successor(me.name, { item: id, task: 'clauses', status, comment, tree })]);
}

const reword = (project, id, change) =>
  project.saveItems([project.itemSuccessor(id, joinWords(change(wordsOf(project.items.get(id)))))]);

function copyOf(path) {
  const copy = join(scratch(), 'copy');
  cpSync(path, copy, { recursive: true });
  return copy;
}

/** No file may have two contents: that is what lets git or `cp` merge copies. */
function merged(paths) {
  const into = copyOf(paths[0]);
  for (const path of paths.slice(1)) {
    const [mine, theirs] = [snapshot(into), snapshot(path)];
    expect(Object.keys(theirs).filter((name) => name in mine && mine[name] !== theirs[name])).toEqual([]);
    cpSync(path, into, { recursive: true });
  }
  return new Project(into);
}

const contentOf = (project) =>
  [...project.items.all].map(({ id, key, text, removed, conflict }) => ({
    item: [id, key, text, removed, conflict],
    trees: project.layers.all.map((layer) => layer.heads(id, 'clauses')),
  }));

const step = fc.record({
  copy: fc.nat(2),
  kind: fc.constantFrom(
    'import',
    'import',
    'edit',
    'edit',
    'draft',
    'typo',
    'insert',
    'remove',
    'restore',
    'restart',
    'pull',
  ),
  a: fc.nat(5),
  b: fc.nat(2),
});

test('any edits, imports, corrections and removals, merged in any order, give one project with nothing lost', async () => {
  const start = await Project.openOrCreate(join(scratch(), 'p'));
  await add(start, 's0', 0);
  await start.close();
  const property = fc.asyncProperty(fc.array(step, { minLength: 6, maxLength: 16 }), async (steps) => {
    const copies = [0, 1, 2].map(() => new Project(copyOf(start.path)));
    const edits = [];
    const sentences = new Set();
    for (const [at, { copy, kind, a, b }] of steps.entries()) {
      const project = copies[copy];
      const all = [...project.items.all];
      const { id, key } = all[a % all.length];
      if (kind === 'import') await add(project, `s${a % 2}`, b);
      else if (kind === 'edit' || kind === 'draft')
        await edit(project, id, `${at}`, kind === 'edit' ? 'edited' : 'in-progress');
      else if (kind === 'typo') await reword(project, id, (words) => words.with(-1, `her${'aei'[b]}`));
      else if (kind === 'insert') await reword(project, id, (words) => words.toSpliced(1, 0, 'so'));
      else if (kind === 'remove' || kind === 'restore')
        await project.saveItems([project.itemSuccessor(id, { removed: kind === 'remove' ? 'a test' : undefined })]);
      else {
        for (const closing of new Set([copy, b])) await copies[closing].close();
        if (kind === 'pull' && b !== copy) cpSync(copies[b].path, project.path, { recursive: true });
        for (const closed of new Set([copy, b])) copies[closed] = new Project(copies[closed].path);
      }
      if (kind === 'edit' || kind === 'draft') edits.push([key, `${at}`]);
      for (const item of project.items.all) sentences.add(item.key);
    }
    const revisions = copies.flatMap(({ items }) => [...items.all].flatMap(({ id }) => items.history(id)));
    for (const project of copies) await project.close();

    const [project, ...others] = ['012', '210', '102'].map((order) => merged([...order].map((at) => copies[at].path)));
    for (const other of others) expect(contentOf(other)).toEqual(contentOf(project));
    expect([project.damage, new Set([...project.items.all].map(({ key }) => key))]).toEqual([[], sentences]);
    expect(revisions.filter((revision) => !project.items.has(revision))).toEqual([]);
    for (const [key, comment] of edits)
      expect(project.layer(me.name).history(project.items.keyed(key).id, 'clauses')).toContainEqual(
        expect.objectContaining({ comment }),
      );
    for (const { id, key, version } of project.items.all) {
      const item = project.items.get(id);
      expect(project.layer('imported').asMade(id, 'clauses').length).toBeGreaterThan(0);
      for (const layer of project.layers.all) {
        for (const made of layer.asMade(id, 'clauses')) expect(keyOf(made.textVersion)).toBe(key);
        for (const { tree, textVersion, carried } of layer.heads(id, 'clauses')) {
          expect([textVersion, !!tree]).toEqual([version, carried !== 'lost']);
          if (tree)
            expect([rulesOf('clauses').fault(tree, item), segmentationOf(item, tree)]).toEqual([
              undefined,
              expect.stringMatching(/^[^|]*\| when[^|]*$/),
            ]);
        }
      }
    }
    for (const opened of [project, ...others]) await opened.close();
  });
  await fc.assert(property, { numRuns: 25 });
});

test('a plan keeps its items when a merge gives their ids to others', async () => {
  const start = await Project.openOrCreate(join(scratch(), 'p'));
  const copies = [0, 1].map(() => new Project(copyOf(start.path)));
  for (const [at, project] of copies.entries()) {
    await add(project, 's', at);
    await makeTask(project, `Task of ${at}`, ['s'], [`annotator-${at}`]);
    await project.close();
  }
  const project = merged(copies.map(({ path }) => path));
  const textOf = (name) =>
    campaignOf(project)
      .ofAnnotator(name)
      .map(({ item }) => project.items.get(item).text.slice(0, 4));
  expect([textOf('annotator-0'), textOf('annotator-1')]).toEqual([['owls'], ['cats']]);
});

test('two copies that compact, and are then merged, have no false conflict', async () => {
  const start = await Project.openOrCreate(join(scratch(), 'p'));
  await add(start, 's', 0);
  for (const draft of ['a', 'b', 'c']) await edit(start, 's', draft, 'in-progress');
  await start.close();
  const [busy, idle] = [0, 1].map(() => new Project(copyOf(start.path)));
  await edit(busy, 's', 'done');
  for (const project of [busy, idle]) {
    expect(await project.compact(createJob())).toBeGreaterThan(0);
    await project.close();
  }
  for (const paths of [
    [busy.path, idle.path],
    [idle.path, start.path, busy.path],
  ])
    expect(merged(paths).layer(me.name).heads('s', 'clauses')).toMatchObject([{ comment: 'done' }]);
});

test('a correction carries each tree: whole, marked to check, or kept and listed; taking it back restores them', async () => {
  const project = await Project.openOrCreate(join(scratch(), 'p'));
  await add(project, 's', 0);
  const { text, tokens } = project.items.get('s');
  const state = () => {
    const layer = project.layer('imported');
    return [layer.heads('s', 'clauses')[0].carried, layer.isLost('s', 'clauses'), layer.counts.clauses ?? 0];
  };
  await reword(project, 's', (words) => words.with(0, 'Owl'));
  expect(state()).toEqual(['whole', false, 1]);
  await reword(project, 's', (words) => words.with(5, 'whenever'));
  expect(state()).toEqual(['check', false, 1]);
  await reword(project, 's', () => ['Quite', 'unlike']);
  expect(state()).toEqual(['lost', true, 0]);
  await project.saveItems([project.itemSuccessor('s', { text, tokens })]);
  expect(state()).toEqual([undefined, false, 1]);
  await project.saveItems([project.itemSuccessor('s', { removed: '' })]);
  expect([project.items.heads, state()]).toEqual([[], [undefined, false, 0]]);
});

test('an annotator’s correction travels back with the trees made on it', async () => {
  const lead = await Project.openOrCreate(join(scratch(), 'p'));
  await add(lead, 's', 0);
  await makeTask(lead, 'Task', ['s'], [me.name]);
  const [{ path }] = await packWork(lead, { out: scratch(), annotators: [], precedents: false });
  const mine = await projectFor(readPackage(path), join(scratch(), 'mine'));
  await add(mine, 's', 1);
  await edit(mine, 's', 'practice');
  await mergePackage(mine, path);
  await reword(mine, 's~2', (words) => words.toSpliced(0, 0, 'the'));
  await edit(mine, 's~2', 'assigned');
  const { message } = await mergePackage(lead, (await packReturn(mine, scratch())).path);
  expect(message).toMatch(/1 item, .*Changed the text of 1 item.*Left out, .*1 item/);
  expect(lead.items.heads.map(({ text }) => text.slice(0, 8))).toEqual(['the owls']);
  expect(lead.layer(me.name).heads('s', 'clauses')).toMatchObject([{ comment: 'assigned' }]);
});
