import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { root } from './data.ts';

export const bin = join(root, 'dist/node/cli.js');

const scratchRoot = mkdtempSync(join(tmpdir(), 'clauseworks-test-'));
for (const event of ['exit', 'SIGTERM'] as const) {
  process.once(event, () => {
    rmSync(scratchRoot, { recursive: true, force: true });
    if (event === 'SIGTERM') process.exit();
  });
}

/** A new folder that is removed afterwards, with the given files in it. */
export function scratch(files: Record<string, string | Uint8Array> = {}) {
  const folder = mkdtempSync(join(scratchRoot, 'x'));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

/** Keeps the settings of whoever runs the tests out of them. */
export const home = scratch();

/** Runs the built command line. */
export function clauseworks(...args: string[]) {
  const env = { ...process.env, CLAUSEWORKS_HOME: home };
  const { status, stdout, stderr } = spawnSync(process.execPath, [bin, ...args], {
    encoding: 'utf8',
    maxBuffer: 1 << 30,
    env,
  });
  return { status, stdout, stderr };
}
