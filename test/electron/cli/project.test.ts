import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readText, writeText } from '../../../core/index.ts';
import { clauseworks, scratch } from '../../support/cli.ts';
import { withCorpora } from '../../support/corpora.ts';
import { corpus, fixture } from '../../support/data.ts';
import { segmentationOf, sentence, structureOf } from '../../support/notation.ts';

const features = (...made) =>
  writeText(
    made.map(({ item, tree }) => ({ item, analyses: [], trees: { clauses: tree } })),
    { format: 'hca-features' },
  ).text;
const exported = (project, ...flags) =>
  readText(clauseworks('export', project, '--to', 'hca', ...flags).stdout, { format: 'hca' }).entries;

test('import joins by text across tokenisations, and again changes nothing', () => {
  const folder = scratch({
    'raw.txt': "Yes.\nIf you can't, we go.\nYes.\n",
    'trees.features': features(sentence("If/S you can 't , | we go .", '2[Condition 1]', 'other-id')),
  });
  const project = join(folder, 'p');
  expect(clauseworks('import', project, join(folder, 'raw.txt')).stdout).toBe('3 items added, 0 joined\n');
  const trees = () => clauseworks('import', project, join(folder, 'trees.features'), '--layer', 'Gold').stdout;
  expect([trees(), trees()]).toEqual(['0 items added, 1 joined, 1 tree in Gold\n', '0 items added, 1 joined\n']);
  const [entry, ...rest] = exported(project, '--layer', 'gold', '--only', 'annotated');
  expect([entry.item.id, segmentationOf(entry.item, entry.trees.clauses!), rest]).toEqual([
    'raw-2',
    "If/S you ca n't , | we go .",
    [],
  ]);
});

test('a sentence that two files of a corpus share stays two items, and an id with another text is kept apart', () => {
  const folder = scratch({ 'x.features': '# ::id a-1\n# ::sentence A ship sank today' });
  mkdirSync(join(folder, 'in'));
  for (const name of ['a.txt', 'b.txt']) writeFileSync(join(folder, 'in', name), 'Introduction\n');
  expect(clauseworks('import', join(folder, 'p'), join(folder, 'in')).stdout).toBe('2 items added, 0 joined\n');
  expect(clauseworks('import', join(folder, 'p'), join(folder, 'x.features'), '--join-by-id').stderr).toMatch(
    /x.features:1: warning: the project has a-1 with another text; added as a-1~2/,
  );
});

test('a segmentation never replaces a tree, and a tree that replaces another says so', () => {
  const made = (structure) => features(sentence('We left | when it rained', structure, 's1'));
  const folder = scratch({
    'a.features': made('1[Time 2]'),
    'b.features': made('1; 2'),
    'c.features': made('1[Reason 2]'),
  });
  const project = join(folder, 'p');
  const imported = (...names) => [
    clauseworks('import', project, ...names.map((name) => join(folder, name))).stderr,
    structureOf(exported(project, '--layer', 'imported')[0].trees.clauses!),
  ];
  expect(imported('a.features', 'b.features')).toEqual([expect.stringContaining('only segments'), '1[Time 2]']);
  expect(imported('c.features')).toEqual(['warning: replaced a different tree in imported (s1)\n', '1[Reason 2]']);
});

test('a line that differs by a letter is another sentence, and a tree that does is joined only when asked, with a warning', () => {
  const folder = scratch({
    't.txt': 'He left when it rained.\n',
    'x.features': features(sentence('We left | when it rained .', '1[Time 2]', 't-1')),
  });
  const [project, text] = [join(folder, 'p'), join(folder, 't.txt')];
  clauseworks('import', project, text);
  writeFileSync(text, 'She left when it rained.\nHe left when it rained.\n');
  expect(clauseworks('import', project, text).stdout).toBe('1 item added, 1 joined\n');
  // No tree has made the default layer yet.
  expect(clauseworks('export', project, '--layer', 'imported', '--to', 'text')).toMatchObject({
    status: 0,
    stdout: 'He left when it rained.\nShe left when it rained.\n',
  });
  expect(clauseworks('import', project, join(folder, 'x.features'), '--join-by-id').stderr).toMatch(
    /wording differs.*\(t-1\)/,
  );
});

test('a document of one sentence and that sentence are two items, each with its tree', () => {
  const folder = scratch({ 's1.features': features(sentence('We left | when it rained', '1[Time 2]', 's1')) });
  const [project, clauses, units] = ['p', 's1.features', 's1.dep'].map((name) => join(folder, name));
  clauseworks('convert', clauses, '--to', 'dep', '-o', units);
  expect(clauseworks('import', project, units, clauses).status).toBe(0);
  expect(exported(project, '--layer', 'imported').map(({ item, trees }) => [item.kind, Object.keys(trees)])).toEqual([
    ['document', ['discourse']],
    ['sentence', ['clauses']],
  ]);
});

test('a bad record gives status 1 with its file and line, and the rest is written', () => {
  const folder = scratch({
    'x.features': '# ::id a\n# ::sentence x y\n# ::clause_index ["0"]\n\n# ::id b\n# ::sentence fine',
  });
  const { status, stdout, stderr } = clauseworks('convert', join(folder, 'x.features'), '--to', 'text');
  expect([status, stdout]).toEqual([1, 'fine\n']);
  expect(stderr).toMatch(/x.features:3: error: clause_index has 1 entries for 2 tokens/);
  expect(clauseworks('validate', join(folder, 'x.features'))).toMatchObject({
    status: 1,
    stdout: '1 file: 1 record, 0 trees, 1 error, 0 warnings\n',
  });
});

test('another encoding is named as the cause, and is read when asked for', () => {
  const path = join(scratch({ 'x.txt': Uint8Array.of(0xcf, 0xc2, 0xd3, 0xea) }), 'x.txt');
  expect(clauseworks('convert', path, '--to', 'text')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('--encoding'),
  });
  expect(clauseworks('convert', path, '--to', 'text', '--encoding', 'GB18030').stdout).toBe('下雨\n');
});

test('a wrong call gives status 2, and makes no project', () => {
  const [project, file] = [join(scratch(), 'p'), fixture('cases/astral.features')];
  const calls = [
    ['covnert'],
    ['convert', file, '--to', 'docx'],
    ['convert', file, '--to', 'hca', '-o', scratch()],
    ['import', project, 'missing.txt'],
    ['serve', project],
    ['draw', file, '--id', 'none'],
  ];
  expect(calls.map((args) => clauseworks(...args).status)).toEqual([2, 2, 2, 2, 2, 2]);
  expect(existsSync(project)).toBe(false);
});

test('draw writes the tree as SVG', () => {
  const out = join(scratch(), 'tree.svg');
  clauseworks('draw', fixture('cases/astral.features'), '--id', 'a1', '-o', out);
  expect(readFileSync(out, 'utf8')).toMatch(/^<svg.*>Time<.*R&#38;D wrote &#60;b&#62;/s);
});

withCorpora('a project', () => {
  test('gives back the dev file as convert does', () => {
    const [project, file] = [join(scratch(), 'p'), corpus('hca/dev.txt.features')];
    expect(clauseworks('import', project, file).stdout).toBe('1,722 items added, 0 joined, 1,722 trees in imported\n');
    const { stdout } = clauseworks('export', project, '--layer', 'imported', '--to', 'hca-features');
    expect(stdout === clauseworks('convert', file, '--to', 'hca-features').stdout).toBe(true);
  });
});
