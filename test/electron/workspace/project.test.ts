import { appendFileSync, cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { headsOf, stepsFrom } from '../../../core/project/revision.ts';
import { Project } from '../../../electron/workspace/project.ts';
import { scratch } from '../../support/cli.ts';
import { fixture } from '../../support/data.ts';
import { structureOf } from '../../support/notation.ts';
import { heads, logOf, mine, revision, started } from '../../support/project.ts';

test('saving a revision twice keeps it once', async () => {
  const project = await started();
  expect(await project.save(mine, [revision('r1', [], 'Time'), revision('r2', ['r1'], 'Place')])).toBe(1);
  expect(heads(new Project(project.path))).toEqual(['1[Place 2]']);
});

test('a torn last line costs that line only, and the next save is sound', async () => {
  const first = await started();
  await first.close();
  appendFileSync(logOf(first), JSON.stringify(revision('r2', ['r1'], 'Place')).slice(0, -9));
  const project = new Project(first.path);
  expect(heads(project)).toEqual(['1[Time 2]']);
  await project.save(mine, [revision('r3', ['r1'], 'Reason')]);
  const reopened = new Project(project.path);
  expect([heads(reopened), reopened.damage]).toEqual([['1[Reason 2]'], []]);
});

test('a log that an editor saved with a BOM, CRLF and no final newline loses nothing', async () => {
  const first = await started();
  await first.close();
  writeFileSync(logOf(first), `\uFEFF${readFileSync(logOf(first), 'utf8').trim().replaceAll('\n', '\r\n\r\n')}`);
  await new Project(first.path).save(mine, [revision('r2', ['r1'], 'Place')]);
  const project = new Project(first.path);
  expect([project.layer(mine.name).history('s1', 'clauses').length, project.damage]).toEqual([2, []]);
});

test('a damaged line is named, and the lines after it load', async () => {
  const project = await started();
  appendFileSync(logOf(project), `<<<<<<< HEAD\n${JSON.stringify(revision('r2', ['r1'], 'Place'))}\n`);
  const reopened = new Project(project.path);
  expect([heads(reopened), reopened.damage]).toMatchObject([
    ['1[Place 2]'],
    [{ line: 3, message: expect.stringContaining('damaged') }],
  ]);
});

test('two copies on one computer write two logs, which merge by copying and show their conflict', async () => {
  const project = await started();
  const elsewhere = join(scratch(), 'copy');
  cpSync(project.path, elsewhere, { recursive: true });
  const other = new Project(elsewhere);
  await other.save(mine, [revision('r2', ['r1'], 'Place')]);
  await project.save(mine, [revision('r3', ['r1'], 'Reason')]);
  cpSync(elsewhere, project.path, { recursive: true, force: false });
  await project.refresh();
  expect(heads(project)).toEqual(['1[Place 2]', '1[Reason 2]']);
});

test('a log that git replaces while the project is open is read again before the next save', async () => {
  const project = await started();
  const pulled = `${readFileSync(logOf(project), 'utf8')}${JSON.stringify(revision('r2', ['r1'], 'Place'))}\n`;
  renameSync(join(scratch({ pulled }), 'pulled'), logOf(project));
  await project.save(mine, [revision('r3', ['r2'], 'Reason')]);
  expect(
    new Project(project.path)
      .layer(mine.name)
      .history('s1', 'clauses')
      .map(({ id }) => id),
  ).toEqual(['r1', 'r2', 'r3']);
});

test('a log that a longer one overwrites in place is read again', async () => {
  const project = await started();
  const [header, first] = readFileSync(logOf(project), 'utf8').split('\n');
  writeFileSync(logOf(project), [header, JSON.stringify(revision('r2-longer', ['r1'], 'Place')), first, ''].join('\n'));
  await project.refresh();
  expect([heads(project), project.damage]).toEqual([['1[Place 2]'], []]);
});

test('a later format that arrives while the project is open stops the next save', async () => {
  const project = await started();
  writeFileSync(join(project.path, 'clauseworks.json'), JSON.stringify({ ...project.manifest, formatVersion: 99 }));
  await expect(project.save(mine, [revision('r2', ['r1'], 'Place')])).rejects.toThrow(/later Clauseworks/);
});

test('work that outlasts its project reads no other file', async () => {
  const project = await started();
  await project.close();
  await started();
  expect(() => project.items.get('s1')).toThrow(/was closed/);
});

test('two runs on one folder write a log each, and each takes in the other’s', async () => {
  const first = await started();
  const second = new Project(first.path);
  await second.save(mine, [revision('r2', ['r1'], 'Place')]);
  await first.refresh();
  await first.save(mine, [revision('r3', ['r2'], 'Reason')]);
  await second.refresh();
  expect([heads(second), readdirSync(join(first.path, 'layers')).length]).toEqual([['1[Reason 2]'], 2]);
});

test('a project with more logs than can be held open reads them all', async () => {
  const project = await started();
  const [header] = readFileSync(logOf(project), 'utf8').split('\n');
  for (let at = 2; at <= 300; at++) {
    const line = JSON.stringify(revision(`r${at}`, [`r${at - 1}`], 'Place'));
    writeFileSync(join(project.path, 'layers', `${at}-log.jsonl`), `${header}\n${line}\n`);
  }
  expect(
    new Project(project.path)
      .layer(mine.name)
      .history('s1', 'clauses')
      .filter(({ tree }) => tree).length,
  ).toBe(300);
});

test('a tree that arrives before its item waits for it', async () => {
  const project = await started();
  const copy = join(scratch(), 'copy');
  cpSync(project.path, copy, { recursive: true, filter: (path) => !path.endsWith('items') });
  const slow = new Project(copy);
  expect([slow.layer(mine.name).counts, slow.damage]).toEqual([{}, []]);
  cpSync(join(project.path, 'items'), join(copy, 'items'), { recursive: true });
  await slow.refresh();
  expect([slow.layer(mine.name).counts, heads(slow)]).toEqual([{ clauses: 1 }, ['1[Time 2]']]);
});

test('a project of a later format is refused, with what to do', () => {
  expect(() => new Project(scratch({ 'clauseworks.json': '{"formatVersion": 99}' }))).toThrow(
    /later Clauseworks.*Update/,
  );
});

test('a project of format 1 opens whole', () => {
  const project = new Project(fixture('projects/format-1'));
  expect(project.items.heads.map(({ id }) => id)).toEqual(['a1', 'e1']);
  expect(project.sources.analyses('e1')).toMatchObject([{ kind: 'ud', format: 'conllu' }]);
  expect(project.layer('annotator-1').current('a1', 'clauses')).toMatchObject({
    status: 'flagged',
    comment: 'Time or Reason?',
    base: { layer: 'imported' },
  });
  expect(
    ['imported', 'annotator-1'].map((name) => structureOf(project.layer(name).current('a1', 'clauses')!.tree!)),
  ).toEqual(['1[Time 2]', '1[Reason 2]']);
  expect(project.damage).toEqual([]);
});

test('a long history travels as outlines, but for the trees that undo and redo need next', async () => {
  const project = await started();
  const chain = Array.from({ length: 99 }, (_, at) =>
    revision(`r${at + 2}`, [`r${at + 1}`], 'Place', { step: at >= 69 ? 'undo' : undefined }),
  );
  // Last first, as when two installations' logs are read in the other order.
  await project.save(mine, chain.toReversed());
  const recent = project.layer(mine.name).recent('s1', 'clauses');
  const { undo, redo } = stepsFrom(recent, headsOf(recent)[0]);
  expect([recent.length, recent.filter(({ tree }) => tree).length]).toEqual([100, 23]);
  expect([undo!.id, !!undo!.tree, redo!.id, !!redo!.tree]).toEqual(['r39', true, 'r41', true]);
  expect(project.layer(mine.name).headIds('s1', 'clauses')).toEqual(['r100']);
});

test('damage within an imported tree is named when the tree is read, and a nested “tree” key is no damage', async () => {
  const project = await started();
  await project.save({ name: 'model', kind: 'model' }, [revision('m1', [], 'Time', { detail: { a: 1, tree: {} } })]);
  await project.save({ name: 'imported', kind: 'imported' }, [revision('i1', [], 'Time')]);
  const log = join(project.path, 'layers', readdirSync(join(project.path, 'layers')).at(-1)!);
  writeFileSync(log, readFileSync(log, 'utf8').replace('"nodes":[', '"nodes":('));
  const reopened = new Project(project.path);
  expect(structureOf(reopened.layer('model').current('s1', 'clauses')!.tree!)).toBe('1[Time 2]');
  expect(() => reopened.layer('imported').current('s1', 'clauses')).toThrow(/damaged line at byte \d+; restore/);
});
