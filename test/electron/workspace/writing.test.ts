/** What the app's calls write, say they wrote, and ask before replacing. */
import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { partialPath } from '../../../electron/files/staging.ts';
import { createDispatch } from '../../../electron/workspace/dispatch.ts';
import { nodeHost } from '../../../electron/workspace/host.ts';
import { verifyRelease } from '../../../electron/workspace/team/release.ts';
import { Workspace } from '../../../electron/workspace/workspace.ts';
import { annotate, projectOf, saveTrees, snapshot } from '../../support/campaign.ts';
import { scratch } from '../../support/cli.ts';
import { fixture, readPath } from '../../support/data.ts';
import { discourse } from '../../support/discourse.ts';
import { addItems } from '../../support/project.ts';

async function started(size = 5) {
  const project = await projectOf(size);
  const workspace = new Workspace(nodeHost);
  await workspace.open(project);
  onTestFinished(() => workspace.dispose());
  const reply = createDispatch(workspace);
  async function call(name, params) {
    const { ok, message, result } = await reply(name, params);
    if (!ok) throw new Error(message);
    return result;
  }
  await call('setAnnotator', { name: 'lead' });
  await call('setLeading', { leading: true });
  return { project, reply, call };
}

const messages = ({ diagnostics }) => diagnostics.shown.map(({ message }) => message).join('\n');
const gold = { kind: 'gold', status: 'adjudicated' };
const releasing = { name: '1.0', shares: [100, 0, 0], seed: 1 };

/** Documents in PDTB's form, each with one relation that becomes an arc and `lost` that lie inside one unit. */
function pdtbCorpus(size, lost = 0) {
  const row = (fields) => Array.from({ length: 34 }, (_, at) => fields[at] ?? '').join('|');
  const kept = row({ 0: 'Explicit', 1: '14..16', 8: 'Contingency.Cause.Result', 14: '0..12', 20: '17..32' });
  const names = Array.from({ length: size }, (_, at) => `d${at}`);
  const rows = Array(1 + lost)
    .fill(kept)
    .join('\n');
  const raw = scratch(Object.fromEntries(names.map((name, at) => [name, `Pump ${at} broke. So the field dried.`])));
  return { paths: [scratch(Object.fromEntries(names.map((name) => [`${name}.pdtb`, rows])))], choices: { raw } };
}

test('export asks before it replaces a file, and names the items without a tree', async () => {
  const { project, reply, call } = await started();
  await annotate(project, 'annotator-1', ['s1', 's3']);
  const folder = scratch();
  const order = { only: 'all', format: 'hca-features', path: join(folder, 'corpus.features'), replace: false };
  await call('export', { ...order, layer: 'silver-dependency' });
  const before = snapshot(folder);

  const { question } = await reply('export', { ...order, layer: 'annotator-1' });
  expect(question.title).toBe('Replace corpus.features?');
  expect(question.text).toContain('5 items, 3 of them without a tree');
  expect(snapshot(folder)).toEqual(before);

  const result = await call('export', { ...order, layer: 'annotator-1', replace: true });
  expect(messages(result)).toContain('no tree in annotator-1 for 3 items, first s0');
  expect(readPath(order.path).entries.filter(({ trees }) => trees.clauses)).toHaveLength(2);
});

test('the count of an export is what can be read back, in every format', async () => {
  const { project, call } = await started();
  const document = discourse('One. | Two.', '0 1:joint');
  await addItems(project, [document.entry.item]);
  await saveTrees(project, 'silver-dependency', [{ item: document.entry.item, tree: document.tree }], {
    kind: 'silver',
  });
  const counts = {};
  for (const { name, extension, perDocument } of (await call('formats')).formats.filter(({ writable }) => writable)) {
    const path = join(scratch(), perDocument ? 'out' : `out${extension}`);
    const { items, leftOut } = await call('export', { layer: 'silver-dependency', only: 'all', format: name, path });
    counts[name] = items;
    expect(items + leftOut, name).toBe(6);
    // Plain text is cut into sentences afresh.
    if (name !== 'text') expect(readPath(path).entries, name).toHaveLength(items);
  }
  expect(counts).toMatchObject({ penman: 0, sdp: 0, 'hca-features': 5, hca: 6, dep: 6, text: 6 });
});

test('a layer of a converted project is exported with its own trees only', async () => {
  const { project, call } = await started(0);
  await call('convert', { ...pdtbCorpus(4), to: { layer: 'converted' } });
  const { tree } = project.layer('converted').current('d1', 'discourse');
  await saveTrees(project, 'annotator-1', [{ item: project.items.get('d1'), tree }]);
  const path = join(scratch(), 'out');
  expect(await call('export', { layer: 'annotator-1', only: 'all', format: 'dep', path })).toMatchObject({ items: 1 });
  expect(readdirSync(path)).toEqual(['d1.dep']);
});

test('converting into a layer again is a question, and the count is of the trees that changed', async () => {
  const { reply, call } = await started(0);
  const to = { layer: 'converted', replace: false };
  expect(await call('convert', { ...pdtbCorpus(2), to })).toMatchObject({ documents: 2 });
  const { question } = await reply('convert', { ...pdtbCorpus(3), to });
  expect(question.text).toContain('already has a tree for 2 of 3 documents, first d0');
  expect(await call('convert', { ...pdtbCorpus(3), to: { ...to, replace: true } })).toMatchObject({ documents: 1 });
});

test('PDTB converted into gold is not offered to training as checked', async () => {
  const { call } = await started(0);
  await call('convert', { ...pdtbCorpus(2), to: { layer: 'gold' } });
  expect(await call('trainingSources')).toMatchObject([{ layer: 'gold', accepted: false, documents: 2 }]);
});

test('a flood of one warning hides no other, and each names its document', async () => {
  const { call } = await started(0);
  const corpus = pdtbCorpus(3, 50);
  corpus.paths.push(fixture('cases/unattached.dep'));
  const { kinds, warnings } = (await call('convert', { ...corpus, to: { layer: 'converted' } })).diagnostics;
  const flood = kinds.find(({ count }) => count === 150);
  expect(flood.first.map(({ message }) => message.slice(0, 8))).toContain('d1: lost');
  expect(kinds.map(({ first }) => first[0].message).join()).toContain('unattached: ');
  expect(warnings).toBeGreaterThan(150);
});

test('saving converted files onto their sources is a question, and writes none of them before the answer', async () => {
  const { reply, call } = await started(0);
  const folder = scratch();
  await call('convert', { ...pdtbCorpus(2), to: { format: 'dep', path: folder } });
  const before = snapshot(folder);
  const to = { format: 'dep', path: folder, replace: false };
  expect((await reply('convert', { paths: [folder], to })).question.text).toMatch(
    /2 files .*d0.dep, d1.dep.*converted from/s,
  );
  expect((await reply('convert', { ...pdtbCorpus(3), to })).question.title).toBe('Replace 2 files?');
  expect(snapshot(folder)).toEqual(before);
});

test('a release counts what its format holds, and lists the rest', async () => {
  const { project, call } = await started(3);
  const document = discourse('One. | Two.', '0 1:joint');
  await addItems(project, [document.entry.item]);
  await annotate(project, 'gold', ['s0', 's1', 's2'], 'Time', gold);
  await saveTrees(project, 'gold', [{ item: document.entry.item, tree: document.tree }], gold);
  const path = join(scratch(), 'release');
  const result = await call('release', { ...releasing, path, format: 'hca-features' });
  expect(result.splits).toEqual([['train', 3]]);
  expect(messages(result)).toContain('left out 1 of 4 gold items');
  const about = JSON.parse(readFileSync(join(path, 'release.json'), 'utf8'));
  expect(about).toMatchObject({ items: 3, splits: { train: 3 }, leftOut: ['d'] });
  expect(readFileSync(join(path, 'splits.csv'), 'utf8')).not.toMatch(/^d,/m);
  await expect(call('release', { ...releasing, path: `${path}-2`, format: 'penman' })).rejects.toThrow(
    'none of the gold',
  );
  expect(readdirSync(join(path, '..'))).toEqual(['release']);
});

test('a release clears what a killed one left, and survives a clone that changes line ends', async () => {
  const { project, call } = await started(2);
  await annotate(project, 'gold', ['s0', 's1'], 'Time', gold);
  const parent = scratch();
  const path = join(parent, 'release');
  for (const left of [partialPath(path), join(parent, '.release.partial-Ab12Cd')])
    mkdirSync(join(left, 'data'), { recursive: true });
  await call('release', { ...releasing, path, format: 'hca' });
  expect(readdirSync(parent)).toEqual(['release']);

  const clone = scratch();
  const git = (...args) => execFileSync('git', ['-c', 'core.autocrlf=true', ...args], { cwd: path, stdio: 'ignore' });
  git('init');
  git('add', '.');
  git('checkout-index', '--all', `--prefix=${clone}/`);
  const faults = [];
  expect(await verifyRelease(clone, (fault) => faults.push(fault))).toBeGreaterThan(5);
  expect(faults).toEqual([]);
});

test('restoring into a folder that has a split of that name is a question', async () => {
  const { project, reply, call } = await started(2);
  await annotate(project, 'gold', ['s0', 's1'], 'Time', gold);
  const release = join(scratch(), 'release');
  const texts = [join(scratch(), 'texts.hca')];
  await call('release', { ...releasing, path: release, format: 'standoff' });
  await call('export', { only: 'all', format: 'hca', path: texts[0] });
  const path = scratch({ 'train.features': 'mine' });
  const order = { release, texts, format: 'hca-features', path };
  expect((await reply('restoreRelease', { ...order, replace: false })).question.title).toBe('Replace train.features?');
  expect(snapshot(path)).toEqual({ 'train.features': 'mine' });
  expect(await call('restoreRelease', { ...order, replace: true })).toMatchObject({ items: 2 });
});

test('a typed place is taken from the home folder, the typed folder or the listed one', async () => {
  const { call } = await started(0);
  const folder = scratch({ 'a.txt': '' });
  expect((await call('locate', { steps: [folder, folder, '~/x'] })).path).toBe(join(homedir(), 'x'));
  expect(await call('locate', { steps: ['~', ` "${folder}" `, 'a.txt'] })).toEqual({
    path: join(folder, 'a.txt'),
    kind: 'file',
  });
  expect(await call('locate', { steps: [folder, 'new', 'b.txt'] })).toEqual({ path: join(folder, 'new', 'b.txt') });
});

test('the preview of files in two encodings shows each, and says what a choice does to them', async () => {
  const { call } = await started(0);
  const paths = [fixture('cases/mixed-encodings')];
  const first = messages(await call('previewImport', { paths }));
  expect(first).toContain('applies to every file');
  expect(first).not.toContain('--');
  const { entries } = await call('previewImport', { paths, encoding: 'Windows-1252' });
  expect(entries.map(({ file, item }) => [basename(file), item.text])).toEqual([
    ['a.txt', 'It’s a café.'],
    ['b.txt', 'She didnâ€™t go.'],
  ]);
});
