import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { clauseworks, scratch } from '../../support/cli.ts';
import { annotated, depFolder, treebank } from '../../support/treebank.ts';

const english = depFolder(treebank(30, 1));
const unseen = depFolder(treebank(8, 2));
const chinese = depFolder([
  annotated([
    ['窑火熄了，', 0, 'ROOT'],
    ['所以瓦片冷了。', 1, '因果关系'],
  ]),
]);

test.each(['two-stage', 'encoder'])('a trained %s model parses unseen documents', (parser) => {
  const [model, out] = [join(scratch(), 'model'), scratch()];
  const trained = clauseworks('train', '--parser', parser, english, '-o', model, '--hold-out', '20%', '--json');
  expect(JSON.parse(trained.stdout)).toMatchObject({ documents: 30, relationSet: 'scidtb', heldOut: { documents: 6 } });
  expect(readFileSync(join(model, 'README.md'), 'utf8')).toContain('Held out: 6 documents');
  expect(clauseworks('parse', unseen, '--keep-units', '--model', model, '--to', 'dep', '-o', out).status).toBe(0);
  expect(JSON.parse(clauseworks('score', unseen, out, '--json').stdout).las).toBeGreaterThan(75);
});

test('a model is scored and calibrated on the trees of --test, and its training shows progress', () => {
  const model = join(scratch(), 'model');
  const { stderr } = clauseworks('train', '--parser', 'graph', english, '-o', model, '--test', unseen);
  expect(stderr).toContain('Training on all the documents… 50%');
  const { training, calibration } = JSON.parse(readFileSync(join(model, 'manifest.json'), 'utf8'));
  expect(training).toMatchObject({ documents: 30, heldOut: { documents: 8 } });
  expect(calibration.slope).toBeGreaterThan(0);
});

test('corpora of two schemes train together only under the unified labels', () => {
  const model = join(scratch(), 'model');
  const call = ['train', '--parser', 'graph', english, chinese, '-o', model];
  expect(clauseworks(...call)).toMatchObject({ status: 2, stderr: expect.stringContaining('(scidtb, cdtb)') });
  expect(existsSync(model)).toBe(false);
  expect(clauseworks(...call, '--labels', 'unified').stdout).toMatch(/31 documents.*\(unified\)/);
});

test('refuses input without trees, and a folder that holds other files', () => {
  const notes = scratch({ 'README.md': 'Mine.', 'plain.txt': 'The kiln cracked.\n' });
  const bare = clauseworks('train', '--parser', 'graph', join(notes, 'plain.txt'), '-o', scratch());
  expect(bare).toMatchObject({ status: 2, stderr: expect.stringContaining('no discourse tree with a labelled arc') });
  expect(clauseworks('train', '--parser', 'graph', english, '-o', notes).stderr).toContain('holds other files');
  expect(readFileSync(join(notes, 'README.md'), 'utf8')).toBe('Mine.');
});

test('the units that a model finds in raw text serve a PDTB conversion', () => {
  const raw = scratch({ 'kiln.txt': 'We built a kiln that saves fuel. The tiles crack because it cools quickly.\n' });
  const fields = Object.assign(Array(34).fill(''), { 0: 'Explicit', 1: '49..56', 14: '33..48', 20: '57..73' });
  const relations = scratch({ 'kiln.pdtb': `${fields.with(8, 'Contingency.Cause.Reason').join('|')}\n` });
  const units = scratch();
  clauseworks('parse', raw, '--to', 'dep', '-o', units);
  const { root } = JSON.parse(clauseworks('convert', relations, '--raw', raw, '--units', units, '--to', 'dep').stdout);
  expect(root.slice(1).map(({ text }) => text.trim())).toEqual([
    'We built a kiln',
    'that saves fuel.',
    'The tiles crack',
    'because it cools quickly.',
  ]);
  expect(root[4].parent).toBe(3);
});
