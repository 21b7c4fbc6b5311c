import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { writeText } from '../../../core/formats/in-memory.ts';
import { joinWords } from '../../../core/text/item.ts';
import { importFiles } from '../../../electron/workspace/import.ts';
import { updateFiles } from '../../../electron/workspace/importing/update.ts';
import { Project } from '../../../electron/workspace/project.ts';
import { splitRevisions } from '../../../electron/workspace/recutting.ts';
import { labelsOf, saveTrees, snapshot } from '../../support/campaign.ts';
import { clauseworks, scratch } from '../../support/cli.ts';
import { fixture } from '../../support/data.ts';
import { segmentationOf, sentence } from '../../support/notation.ts';

const me = 'annotator-1';
const story = [
  'We lft early when it rained',
  'Nobody saw the ship',
  'They stayed because we did . Then it cleared',
  'The end',
];

async function started(lines = story, name = 'story.txt', options = {}) {
  const path = join(scratch({ [name]: lines.join('\n') }), name);
  const project = await Project.openOrCreate(join(scratch(), 'p'));
  await importFiles(project, { paths: [path], choices: {}, ...options }, () => {});
  const said = [];
  const update = (next) => {
    writeFileSync(path, next.join('\n'));
    return updateFiles(project, { paths: [path], choices: {} }, ({ message }) => said.push(message));
  };
  return { project, path, update, said };
}

const texts = (project) => project.items.heads.map(({ text }) => text);
const ids = (project) => project.items.heads.map(({ id }) => id.replace('story-', ''));
const cut = (project, id) => segmentationOf(project.items.get(id), project.layer(me).current(id, 'clauses').tree);

test('edited, inserted, deleted and split lines are followed, in place, with their trees', async () => {
  const { project, update } = await started();
  await saveTrees(project, me, [
    sentence('We lft early | when/S it rained', '1[Time 2]', 'story-1'),
    sentence('They stayed | because/S we did . | Then it cleared', 'MulSnt(1[Reason 2], 3)', 'story-3'),
  ]);
  const next = [
    'A title',
    'We all left early when it rained',
    'They stayed because we did .',
    'Then it cleared',
    'Birds sang',
    'The end',
  ];
  const { counts, unchanged, changes } = await update(next);
  expect([counts, unchanged]).toEqual([{ edited: 1, split: 1, joined: 0, inserted: 2, deleted: 1, annotation: 0 }, 1]);
  expect(changes.find(({ kind }) => kind === 'edited')).toMatchObject({ item: 'story-1', worked: [me] });
  const reopened = new Project(project.path);
  expect([texts(reopened), ids(reopened)]).toEqual([next, ['5', '1', '3a', '3b', '6', '4']]);
  expect([cut(reopened, 'story-1'), cut(reopened, 'story-3a')]).toEqual([
    'We all left early | when/S it rained',
    'They stayed | because/S we did .',
  ]);
  const before = snapshot(project.path);
  expect([(await update(next)).unchanged, snapshot(project.path)]).toEqual([6, before]);
});

test('a line inserted later stands before one inserted earlier at the same place', async () => {
  const { project, update } = await started();
  await update(story.toSpliced(1, 0, 'Birds sang'));
  const last = story.toSpliced(1, 0, 'Quite another day', 'Birds sang');
  await update(last);
  expect(texts(project)).toEqual(last);
});

test('a deleted line that comes back has its id and its tree', async () => {
  const { project, update } = await started();
  await saveTrees(project, me, [sentence('We lft early | when/S it rained', '1[Time 2]', 'story-1')]);
  await update(story.slice(1));
  expect(project.items.named('story-1').removed).toBe('no longer in story.txt');
  await update(story);
  expect([ids(project), labelsOf(project, me, 'story-1')]).toEqual([['1', '2', '3', '4'], ['Time']]);
});

test('what was corrected in the project stays, unless the file changes that line too', async () => {
  const { project, update, said } = await started();
  const correct = (id, text) => project.saveItems([project.itemSuccessor(id, joinWords(text.split(' ')))]);
  await correct('story-1', 'We left early when it rained');
  await correct('story-2', 'Nobody saw the boat');
  await project.saveItems(splitRevisions(project, 'story-3', 6));
  await update([story[0], 'Nobody saw the ships', 'They stayed because we did .', 'Then it cleared', story[3]]);
  expect(texts(project).slice(0, 2)).toEqual(['We left early when it rained', 'Nobody saw the ships']);
  expect([ids(project), said]).toEqual([
    ['1', '2', '3a', '3b', '4'],
    ['replaced a correction that was made in the project (story-2)'],
  ]);
});

test('a file’s new trees go to the layer that it went to, and only those that changed', async () => {
  const record = (id, text, label) => {
    const { item, tree } = sentence(text, `1[${label} 2]`, id);
    return writeText([{ item, analyses: [], trees: { clauses: tree } }], { format: 'hca-features' }).text;
  };
  const [a, b] = ['we lft | when it rained', 'dogs bark | if they can'];
  const { project, update } = await started([record('1', a, 'Time'), record('2', b, 'Time')], 'dev.features', {
    layer: 'silver-own',
  });
  const { counts } = await update([
    record('1', 'owls hoot | so we woke', 'Result'),
    record('2', a.replace('lft', 'left'), 'Time'),
    record('3', b, 'Condition'),
  ]);
  expect(counts).toMatchObject({ inserted: 1, edited: 1, annotation: 1, deleted: 0 });
  expect(project.items.heads.map(({ id, text }) => [text.slice(0, 7), ...labelsOf(project, 'silver-own', id)])).toEqual(
    [
      ['owls ho', 'Result'],
      ['we left', 'Time'],
      ['dogs ba', 'Condition'],
    ],
  );
});

test('running text is read again as it was, and its document follows too', async () => {
  const choices = { lines: 'running' };
  const { project, update } = await started(['We lft early. It rained all day.'], 'story.txt', { choices });
  await update(['We left early. Owls hooted. It rained all day.']);
  expect(texts(project)).toEqual([
    'We left early. Owls hooted. It rained all day.',
    'We left early.',
    'Owls hooted.',
    'It rained all day.',
  ]);
});

test('after any edits of a file, the project has its lines', async () => {
  const words = ['ships', 'sailed', 'north', 'quickly', 'winter', 'came'];
  const line = fc.array(fc.constantFrom(...words), { minLength: 1, maxLength: 4 }).map((own) => own.join(' '));
  const file = fc.array(line, { maxLength: 6 }).map((lines) => ['The title', ...lines]);
  const property = fc.asyncProperty(file, fc.array(file, { minLength: 1, maxLength: 3 }), async (first, later) => {
    const { project, update } = await started(first);
    for (const lines of later) {
      await update(lines);
      expect(texts(project).sort()).toEqual(lines.toSorted());
    }
    await project.close();
  });
  await fc.assert(property, { numRuns: 40 });
});

test('a file of a project of format 1 is known by its ids', async () => {
  const path = join(scratch(), 'project');
  cpSync(fixture('format-1/project'), path, { recursive: true });
  const project = new Project(path);
  const entries = ['sample-1', 'sample-2'].map((id) => ({ item: project.items.get(id), analyses: [], trees: {} }));
  const text = writeText(entries, { format: 'hca-features' }).text.replace('lamp', 'lamps');
  const file = join(scratch({ 'part.features': text }), 'part.features');
  expect(await updateFiles(project, { paths: [file], choices: {} }, () => {})).toMatchObject({
    unchanged: 1,
    counts: { edited: 1, deleted: 0 },
  });
  expect(project.layer('imported').current('sample-2', 'clauses').carried).toBe('whole');
});

test('in a project of format 1, the trees of an update go to the layer that is named', async () => {
  const path = join(scratch(), 'project');
  cpSync(fixture('format-1/project'), path, { recursive: true });
  const project = new Project(path);
  const { tree } = project.layer('imported').current('sample-2', 'clauses');
  const entries = [{ item: project.items.get('sample-2'), analyses: [], trees: { clauses: tree } }];
  const file = join(scratch({ 'part.hca': writeText(entries, { format: 'hca' }).text }), 'part.hca');
  const said = [];
  await updateFiles(project, { paths: [file], choices: {}, layer: 'second' }, ({ message }) => said.push(message));
  expect([project.layer('second').counts, said]).toEqual([
    { clauses: 1 },
    [expect.stringContaining('deleted stay'), expect.stringContaining('started the layer second')],
  ]);
});

test('the command shows the changes; a dry run, another name, other text or a bad record changes nothing', async () => {
  const { project, path } = await started();
  await project.close();
  const before = snapshot(project.path);
  const run = (file, ...flags) => clauseworks('import', project.path, file, '--update', ...flags);
  const named = (name, text) => join(scratch({ [name]: text }), name);
  writeFileSync(path, readFileSync(path, 'utf8').replace('lft', 'left'));
  const shown = `edited story-1\n  - ${story[0]}\n  + We left early when it rained\n1 item edited, 3 unchanged`;
  expect(run(path, '--dry-run').stdout).toBe(`${shown}; nothing was changed\n`);
  expect(run(named('other.txt', story.join('\n'))).stderr).toContain('No file called other.txt has been imported');
  expect(run(named('story.txt', 'Quite unlike\n')).stderr).toContain(
    'No record of story.txt is like any of the 4 items',
  );
  expect(run(named('story.txt', Buffer.from([0x41, 0x0a, 0xff]))).stderr).toMatch(/Nothing was changed.*not UTF-8/);
  expect(snapshot(project.path)).toEqual(before);
  expect(run(path)).toMatchObject({ status: 0, stdout: `${shown}\n` });
});

test('a change is shown against the project’s text, and one that was made there already is not shown', async () => {
  const { project, update } = await started(['We lft early when it rained', 'Nobdy saw the shp at all', 'The end']);
  const corrected = (id, text) => project.itemSuccessor(id, joinWords(text.split(' ')));
  await project.saveItems([
    corrected('story-1', 'We left early when it rained'),
    corrected('story-2', 'Nobody saw the shp at all'),
  ]);
  expect(await update(['We left early when it rained', 'Nobody saw the ship at all', 'The end'])).toMatchObject({
    anticipated: 1,
    counts: { edited: 1 },
    changes: [{ before: ['Nobody saw the shp at all'], after: ['Nobody saw the ship at all'] }],
  });
});
