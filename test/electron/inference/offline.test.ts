// With its telemetry on, ONNX Runtime keeps a device id and a queue of events in the home folder. Every run here has
// an empty home, and a network namespace of its own, so that even a failing test sends nothing.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { entryPath, resourcePath } from '../../../electron/files/resources.ts';
import { findModel } from '../../../electron/inference/models.ts';
import { bin, scratch } from '../../support/cli.ts';
import { root } from '../../support/data.ts';

const isolating = ['--map-root-user', '--net'];
const absent = spawnSync('unshare', [...isolating, 'true']).status !== 0;
if (absent) console.warn('Skipped the telemetry tests: `unshare` cannot make a network namespace here.');

/** What a run of Node leaves in its home. It inherits no variable, since one might turn telemetry off for it. */
function leftAtHome(...args: string[]) {
  const HOME = scratch();
  const options = { cwd: root, env: { HOME, PATH: process.env.PATH }, encoding: 'utf8' } as const;
  const { status, stderr } = spawnSync('unshare', [...isolating, process.execPath, ...args], options);
  expect(status, stderr).toBe(0);
  return readdirSync(HOME, { recursive: true });
}

const folder = scratch({ 'short.txt': 'It rained.', 'long.txt': 'It rained.\n'.repeat(210) });
const onCpu = ['--device', 'cpu'];

describe.skipIf(absent)('ONNX Runtime leaves no telemetry', () => {
  test.each(['short.txt', 'long.txt'])('when %s is parsed with two threads', (file) => {
    expect(leftAtHome(bin, 'parse', join(folder, file), '--to', 'hca', '--threads', '2', ...onCpu)).toEqual([]);
  });

  test('when a parser is trained', () => {
    const trees = resourcePath('sample', 'street-trees.dep');
    expect(leftAtHome(bin, 'train', trees, '--parser', 'encoder', '-o', scratch(), ...onCpu)).toEqual([]);
  });

  test('in the app’s process for models', () => {
    const question = { id: 1, device: 'cpu', model: findModel('en-clauses'), requests: [] };
    const ask = `
      const child = child_process.fork(process.argv[1], { execArgv: [] });
      child.on('message', ({ ranOn }) => {
        process.exitCode = ranOn === 'CPU' ? 0 : 1;
        child.disconnect();
      });
      child.send(JSON.parse(process.argv[2]));`;
    expect(leftAtHome('-e', ask, entryPath('inference'), JSON.stringify(question))).toEqual([]);
  });
});
