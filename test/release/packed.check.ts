// Packs a team edition round a stand-in for Electron, and runs what was packed under Node, far from node_modules.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { extractAll } from '@electron/asar';
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { packageExtension } from '../../core/team/records.ts';
import { clauseworks, scratch } from '../support/cli.ts';
import { root } from '../support/data.ts';
import { resultsOf, run, suggestSample } from './steps.ts';

const folder = scratch();
const lead = join(folder, 'Bird Songs');
const app = join(folder, 'out', process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`);
const resources = join(app, 'resources');
const archive = join(resources, 'app.asar');
const sets = { relationSets: [{ name: 'songs', title: 'Songs', relations: [{ label: 'refrain', unified: 'joint' }] }] };
const filesIn = (path: string) =>
  readdirSync(path, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name).slice(path.length + 1))
    .sort();
const dist = (...args: string[]) => run(root, 'npx', 'tsx', 'resources/scripts/dist.ts', '--dir', ...args);

beforeAll(() => {
  const document = join(root, 'resources/sample/night-library.dep');
  expect(clauseworks('import', lead, document).status).toBe(0);
  expect(clauseworks('train', '--parser', 'transition', document, '-o', join(lead, 'models/ours')).status).toBe(0);
  writeFileSync(join(lead, 'guidelines.md'), '# Refrains\n');
  writeFileSync(join(lead, 'relation-sets.json'), JSON.stringify(sets));
  // The sentinel that @electron/fuses looks for, the wire's version and length, and nine fuses that are on.
  const electron = scratch({ electron: 'dL7pKGdnNz796PbbjQWNKmHXBZaB9tsX\x01\x09111111111' });
  mkdirSync(join(electron, 'locales'));
  writeFileSync(join(electron, 'locales/en-US.pak'), '');
  dist('--electron-dist', electron, '--edition', lead, '-o', join(folder, 'out'));

  // Electron shows its archive as a folder of the same name.
  extractAll(archive, join(folder, 'extracted'));
  rmSync(archive);
  cpSync(join(folder, 'extracted'), archive, { recursive: true });
  cpSync(join(import.meta.dirname, 'electron-stand-in.js'), join(folder, 'node_modules/electron/index.js'));
  writeFileSync(join(folder, 'node_modules/electron/package.json'), '{ "type": "module", "exports": "./index.js" }');
});

async function start() {
  const { main } = JSON.parse(readFileSync(join(archive, 'package.json'), 'utf8'));
  const child = fork(join(archive, main), {
    cwd: folder,
    execArgv: [],
    serialization: 'advanced',
    env: { CLAUSEWORKS_HOME: scratch() },
  });
  const exit = once(child, 'exit');
  const answer = async () =>
    (await Promise.race([once(child, 'message'), exit.then(() => Promise.reject(new Error('The app ended')))]))[0];
  onTestFinished(async () => void (child.connected && child.disconnect(), await exit));
  expect(new Set(await answer())).toEqual(new Set([200]));
  return resultsOf((...call) => (child.send(call), answer()));
}

test('the fuses are set', async () => {
  const wire = await getCurrentFuseWire(join(app, 'clauseworks-desktop'));
  const off = Object.keys(wire).filter((fuse) => wire[fuse] === '0'.charCodeAt(0));
  expect(off.map((fuse) => FuseV1Options[fuse])).toEqual([
    'RunAsNode',
    'EnableNodeOptionsEnvironmentVariable',
    'EnableNodeCliInspectArguments',
    'GrantFileProtocolExtraPrivileges',
  ]);
});

test('the installers register the extension of work packages', () => {
  expect(readFileSync(join(root, 'electron-builder.yml'), 'utf8')).toContain(`- ext: ${packageExtension.slice(1)}\n`);
});

test("only this system's runtime is packed, outside the archive", () => {
  const own = `napi-v6/linux/${process.arch}`;
  const binaries = [`${own}/libonnxruntime.so.1`, `${own}/onnxruntime_binding.node`];
  for (const place of [archive, `${archive}.unpacked`])
    expect(filesIn(join(place, 'node_modules/onnxruntime-node/bin'))).toEqual(binaries);
});

test('the page, the sample and the licences are whole', () => {
  const built = filesIn(join(root, 'dist/renderer')).filter((name) => name !== 'licences.json');
  expect(filesIn(join(archive, 'dist/renderer'))).toEqual(built);
  expect(filesIn(join(resources, 'sample'))).toEqual(filesIn(join(root, 'resources/sample')));
  expect(readFileSync(join(resources, 'third-party-licences.txt'), 'utf8')).toMatch(/^onnxruntime-node \d/m);
});

test('an edition takes nothing of the corpus, and starts each project with its labels, guidelines and models', async () => {
  expect(readdirSync(join(resources, 'edition')).sort()).toEqual(['guidelines.md', 'models', 'relation-sets.json']);
  expect(JSON.parse(readFileSync(join(archive, 'package.json'), 'utf8')).edition).toBe('Bird Songs');
  const [call, path] = [await start(), join(scratch(), 'new')];
  await call('suggest', { item: 'night-library' });
  await call('createProject', { path });
  expect(readFileSync(join(path, 'guidelines.md'), 'utf8')).toBe('# Refrains\n');
  expect(await call('relationSets')).toContainEqual(expect.objectContaining(sets.relationSets[0]));
  expect((await call('models')).models).toContainEqual(expect.objectContaining({ name: 'ours', chosen: true }));
});

test('a folder that makes no sound edition is refused before the build', () => {
  expect(() => dist('--edition', scratch())).toThrow(/has no guidelines.md, relation-sets.json or models/);
  expect(() => dist('--edition', scratch({ 'relation-sets.json': '{' }))).toThrow(/error: .*relation-sets\.json/);
});

test('the shipped models run on the native runtime', async () => {
  rmSync(join(resources, 'edition'), { recursive: true });
  expect(filesIn(join(resources, 'models'))).toEqual(filesIn(join(root, 'resources/models')));
  expect(await suggestSample(await start())).toBe('CPU');
});

test('without the native runtime, they run on WebAssembly', async () => {
  rmSync(join(archive, 'node_modules/onnxruntime-node/bin'), { recursive: true });
  const call = await start();
  await call('suggest', { item: 'sample-1' });
  expect(await call('models')).toMatchObject({
    ranOn: 'CPU (WebAssembly)',
    caution: expect.stringContaining('onnxruntime_binding.node'),
  });
});
