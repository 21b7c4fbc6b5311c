import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { textSource } from '../../../core/formats/source.ts';
import { formatNamed } from '../../../core/formats/table.ts';
import { createDispatch } from '../../../electron/workspace/dispatch.ts';
import { layerEntries } from '../../../electron/workspace/export.ts';
import { nodeHost } from '../../../electron/workspace/host.ts';
import { importFiles } from '../../../electron/workspace/import.ts';
import { importFieldTable } from '../../../electron/workspace/importing/field-table.ts';
import { Project } from '../../../electron/workspace/project.ts';
import { splitRevisions } from '../../../electron/workspace/recutting.ts';
import { plan } from '../../../electron/workspace/team/planning.ts';
import { Workspace } from '../../../electron/workspace/workspace.ts';
import { opened, packed, snapshot } from '../../support/campaign.ts';
import { clauseworks, scratch } from '../../support/cli.ts';
import { root } from '../../support/data.ts';

const rows = (first, second) =>
  `1\t${first}\t_\tVERB\t_\t_\t0\troot\t_\t_\n2\t${second}\t_\tADV\t_\t_\t1\tadvmod\t_\t_\n\n`;
const conllu =
  `# newdoc id = d1\n# meta::genre = bio\n# sent_id = a\n# speaker = Ann\n# hca_str = (clause 0)\n${rows('Go', 'home')}` +
  `# sent_id = b\n${rows('Run', 'away')}# newdoc id = d2\n# meta::genre = news\n# sent_id = c\n${rows('Sit', 'down')}`;
const amr = '# ::id b ::annotator annotator-2\n# ::snt Run away\n(r / run-02)\n\n';
const context = (said: string[] = []) => ({ choices: {}, report: ({ message }) => said.push(message), open: () => [] });
const fields = (project, id) => project.items.fieldsOf(project.items.head(id));
const exported = (project, name) =>
  [
    ...formatNamed(name)!.write!(layerEntries(project, { layer: project.layers.get('imported')?.name }), context()),
  ].join('');

async function add(project, name, text) {
  const said = [];
  await importFiles(project, { paths: [join(scratch({ [name]: text }), name)], choices: {} }, context(said).report);
  return said;
}

async function table(project, text) {
  const said = [];
  return { ...(await importFieldTable(project, textSource(text, 'fields.csv'), context(said))), said };
}

async function working(project?) {
  const own = project ?? (await Project.openOrCreate(join(scratch(), 'p')));
  if (!project) await add(own, 'a.conllu', conllu);
  const workspace = new Workspace(nodeHost);
  onTestFinished(() => workspace.dispose());
  await workspace.open(own);
  workspace.annotator = 'annotator-1';
  const call = async (name, params?) => {
    const reply = await createDispatch(workspace)(name, params);
    if (!reply.ok) throw new Error(reply.message);
    return JSON.parse(JSON.stringify(reply.result ?? null));
  };
  return {
    project: own as Project,
    call,
    type: (item, of, name, value) => call('setFields', { item, of, fields: [{ name, value }] }),
    async step(step) {
      const { done, undone } = await call('history', {});
      await call('restore', { step, action: (step === 'undo' ? done : undone).at(-1).action.id });
    },
  };
}

test('a second file adds its fields, and each file comes out as it went in', async () => {
  const { project } = await working();
  await add(project, 'b.amr', amr);
  expect(fields(new Project(project.path), 'b')).toEqual({ genre: 'bio', annotator: 'annotator-2' });
  expect([exported(project, 'conllu'), exported(project, 'penman')]).toEqual([conllu, amr]);
  const before = snapshot(join(project.path, 'items'));
  expect(await add(project, 'a.conllu', conllu)).toEqual([]);
  expect(snapshot(join(project.path, 'items'))).toEqual(before);
  expect(await add(project, 'a.conllu', conllu.replace('Ann', 'Bo'))).toContain(
    'replaced the value of a field: speaker (a)',
  );
  expect(fields(project, 'a').speaker).toBe('Bo');
});

test('a file that comes again does not take back what a table said', async () => {
  const { project } = await working();
  await table(project, 'id,genre\nd2,law\n');
  expect(await add(project, 'a.conllu', conllu)).toContain(
    'kept the value that was typed in, or that a table gave: genre (c)',
  );
  expect(fields(project, 'c').genre).toBe('law');
});

test('typed fields go out in their lines, and are undone and redone in order', async () => {
  const { project, type, step } = await working();
  await type('a', 'item', 'speaker', '');
  await type('b', 'document', 'Genre', 'law');
  await type('a', 'item', 'genre', 'quote');
  const genres = () => ['a', 'b', 'c'].map((id) => fields(new Project(project.path), id).genre).join();
  expect(genres()).toBe('quote,law,news');
  expect(exported(project, 'conllu')).toBe(
    conllu.replace('bio', 'law').replace('# speaker = Ann\n', '').replace('0)\n', '0)\n# genre = quote\n'),
  );
  await step('undo');
  expect(genres()).toBe('law,law,news');
  await step('undo');
  await step('undo');
  expect(exported(project, 'conllu')).toBe(conllu);
  await step('redo');
  await step('redo');
  expect([genres(), fields(project, 'a').speaker]).toEqual(['law,law,news', undefined]);
  await expect(type('a', 'item', 'hca_str', 'x')).rejects.toThrow('kept for');
});

test('two copies keep the fields of both, and both values of one', async () => {
  const one = await working();
  await one.type('a', 'item', 'age', '1');
  const path = join(scratch(), 'copy');
  cpSync(one.project.path, path, { recursive: true });
  const two = await working(new Project(path));
  await one.type('a', 'item', 'age', '2');
  await one.type('a', 'item', 'speaker', 'Bo');
  await two.type('a', 'item', 'speaker', 'Cy');
  cpSync(path, one.project.path, { recursive: true, force: false });
  expect(fields(new Project(one.project.path), 'a')).toEqual({ genre: 'bio', age: '2', speaker: 'Bo | Cy' });
});

test('the parts of a sentence have its fields, and a row for it reaches them', async () => {
  const { project } = await working();
  await project.saveItems(splitRevisions(project, 'a', 1));
  expect(await table(project, 'id,age\na,9\n')).toMatchObject({ rows: 1, items: 2 });
  expect(fields(project, 'ab')).toEqual({ genre: 'bio', speaker: 'Ann', age: '9' });
});

test('a table describes items and documents, and says what it replaced, kept and could not place', async () => {
  const { project, type, call } = await working();
  await type('b', 'item', 'speaker', 'Bo');
  const text = 'ID;Speaker;Year\nA;Cy;\nb;Di;\nd2;;2012\nzz;Ed;1\n';
  expect(await table(project, text)).toEqual({
    ...{ rows: 3, unmatched: 1, items: 2, documents: 1, fields: ['speaker', 'year'] },
    said: [
      'left out 1 row that no item or document matches: zz (line 5)',
      'replaced the value of a field: speaker (A)',
      'kept the value that was typed in, or that a table gave: speaker (b)',
    ],
  });
  const where = (...pairs) => call('itemsWhere', { where: pairs.map(([name, value]) => ({ name, value })) });
  expect(await where(['speaker', 'Cy'], ['speaker', 'Bo'], ['genre', 'bio'])).toEqual(['a', 'b']);
  expect(await where(['speaker', ''], ['year', '2012'])).toEqual(['c']);
  expect((await table(project, text)).fields).toEqual([]);
});

test.each([
  ['id,year\nx,1\ny,2\n', 'names no item or document; the project has ids such as a'],
  ['a,1\nb,2\n', 'the first row must name the columns'],
  ['id,year\na,1\nb,2,3\n', '3 cells'],
])('the table %j changes nothing', async (text, cause) => {
  const { project } = await working();
  const before = snapshot(project.path);
  await expect(table(project, text)).rejects.toThrow(cause);
  expect(snapshot(project.path)).toEqual(before);
});

test('no field, and no comment that holds a tree, travels in a work package', async () => {
  const { project, type } = await working();
  await table(project, 'document,answer\nd1,secret\n');
  await type('c', 'item', 'answer', 'secret');
  await plan(project, { annotators: ['annotator-2'], rounds: [{ share: 100, double: 0 }], unaided: 0, seed: 1 });
  const theirs = await opened(await packed(project, 'annotator-2'));
  const files = Object.values(snapshot(theirs.path)).join();
  expect(files).toContain('Go home');
  expect(files).not.toMatch(/secret|hca_str/);
  await expect((await working(theirs)).type('a', 'item', 'age', '1')).rejects.toThrow('do not travel');
});

test('a project of format 1 shows the fields in the comments of its graphs', () => {
  const path = join(scratch(), 'old');
  cpSync(join(root, 'test/fixtures/format-1/project'), path, { recursive: true });
  const log = Object.keys(snapshot(path)).find((name) => name.startsWith('analyses'))!;
  const old = readFileSync(join(path, log), 'utf8');
  writeFileSync(join(path, log), old.replace('# ::id ', '# ::genre fable\\n# ::id '));
  const project = new Project(path);
  expect(project.items.heads.filter(({ id }) => fields(project, id).genre === 'fable')).toHaveLength(1);
});

test('the command line imports a table, uses its fields, and takes it back', () => {
  const texts = Array.from(
    { length: 20 },
    (_, at) => `# ::id s${at}\n# ::sentence Go ${at}\n# ::clause_index ["0", "${+(at < 10)}"]\n`,
  );
  const genres = texts.map((_, at) => `s${at},${at < 10 ? 'bio' : 'news'}\n`);
  const folder = scratch({ 'a.features': texts.join('\n'), 'genres.csv': `id,genre\n${genres.join('')}` });
  const [project, out] = [join(folder, 'p'), join(folder, 'out')];
  const json = (...args) => JSON.parse(clauseworks(...args, '--json').stdout);
  clauseworks('import', project, join(folder, 'a.features'), '--layer', 'gold');
  expect(clauseworks('import', project, join(folder, 'genres.csv'), '--metadata')).toMatchObject({
    status: 0,
    stdout: '20 of 20 rows matched: genre for 20 items\n',
  });
  expect(json('search', project, '--where', 'Genre=bio').items).toBe(10);
  const { groups } = json('stats', project, '--by', 'genre').by;
  expect([groups.bio.clauses, groups.news.clauses]).toEqual([20, 10]);
  const scores = json('score', join(folder, 'a.features'), project, '--by', 'genre', '--where', 'genre=news');
  expect([scores.items, Object.keys(scores.by.groups)]).toEqual([10, ['news']]);
  clauseworks('release', project, '-o', out, '--stratify', 'genre', '--splits', '60/20/20', '--to', 'hca-features');
  expect(readFileSync(join(out, 'data/dev.features'), 'utf8').match(/(?<=::genre ).*/g)).toEqual([
    'bio',
    'bio',
    'news',
    'news',
  ]);
  clauseworks('remove', project, '--import', 'genres.csv');
  expect(clauseworks('plan', project, '--annotators', 'annotator-1', '--stratify', 'genre')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('No item has the field “genre”'),
  });
});
