/** Windows' refusals, simulated on real folders. */
import { readdirSync, readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { explainFault } from '../../../electron/files/faults.ts';
import { writeText } from '../../../electron/files/output.ts';
import { scratch } from '../../support/cli.ts';

/** For how many more renames another program holds each file open, and the folders that are roots of drives. */
const system = vi.hoisted(() => ({ held: new Map(), roots: new Set() }));

vi.mock('node:timers/promises', () => ({ setTimeout: async () => {} }));
vi.mock('node:fs/promises', async (original) => {
  const real = await original();
  const refuse = (syscall, path) => Promise.reject(Object.assign(new Error('EPERM'), { code: 'EPERM', syscall, path }));
  return {
    ...real,
    mkdir: (path, options) => (system.roots.has(path) ? refuse('mkdir', path) : real.mkdir(path, options)),
    rename(from, to) {
      const left = system.held.get(to) ?? 0;
      system.held.set(to, left - 1);
      return left > 0 ? refuse('rename', from) : real.rename(from, to);
    },
  };
});

test('a file that a scanner holds for a moment is replaced', async () => {
  const path = join(realpathSync(scratch({ 'a.txt': 'old' })), 'a.txt');
  system.held.set(path, 3);
  await writeText(path, ['new']);
  expect([readFileSync(path, 'utf8'), system.held.get(path)]).toEqual(['new', -1]);
});

test('a file that stays open is kept and named, and nothing is left beside it', async () => {
  const folder = realpathSync(scratch({ 'a.txt': 'old' }));
  const path = join(folder, 'a.txt');
  system.held.set(path, Infinity);
  expect(await writeText(path, ['new']).catch(explainFault)).toContain(`(${path})`);
  expect([readFileSync(path, 'utf8'), readdirSync(folder)]).toEqual(['old', ['a.txt']]);
});

test('a file is saved to the root of a drive', async () => {
  const root = scratch();
  system.roots.add(root);
  await writeText(join(root, 'a.txt'), ['new']);
  expect(readdirSync(root)).toEqual(['a.txt']);
});
