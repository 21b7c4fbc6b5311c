/** Choosing files where the host has no dialog, and receiving dropped ones. */
import { existsSync, mkdtempSync, rmSync, statSync } from 'node:fs';
import { appendFile, mkdir, readdir } from 'node:fs/promises';
import { homedir, tmpdir } from 'node:os';
import { dirname, join, resolve, sep } from 'node:path';
import type { Folder } from '../../core/api/files.ts';
import { UserError } from '../files/faults.ts';
import { isProject } from './store/manifest.ts';

/** Takes a path as people type and paste it: from `~`, or in the quotes that Windows copies it with. */
const typed = (path: string): string =>
  path
    .trim()
    .replace(/^"(.*)"$/, '$1')
    .replace(/^~(?=$|[\\/])/, homedir);

export function locate(steps: readonly string[]): { path: string; kind?: 'file' | 'folder' } {
  const path = resolve(...steps.map(typed));
  return { path, kind: !existsSync(path) ? undefined : statSync(path).isDirectory() ? 'folder' : 'file' };
}

export async function listFolder(asked: string = homedir()): Promise<Folder> {
  const path = resolve(typed(asked));
  const names = (await readdir(path)).filter((name) => !name.startsWith('.') && existsSync(join(path, name)));
  const entries = names.map((name): Folder['entries'][number] => {
    const full = join(path, name);
    return { name, kind: !statSync(full).isDirectory() ? 'file' : isProject(full) ? 'project' : 'folder' };
  });
  entries.sort(
    (a, b) => +(a.kind === 'file') - +(b.kind === 'file') || a.name.localeCompare(b.name, 'en', { numeric: true }),
  );
  return { path, parent: dirname(path) === path ? undefined : dirname(path), separator: sep, entries };
}

/** A page is given a dropped file's bytes but not its path, so they are copied to a temporary folder. */
export class Drops {
  #folder: string | undefined;

  async receive(drop: string, path: readonly string[], bytes: Uint8Array): Promise<string> {
    const bad = path.find((name) => /^\.{0,2}$|[\\/\0]/.test(name));
    if (bad !== undefined) throw new UserError(`“${bad}” cannot be the name of a file`);
    this.#folder ??= mkdtempSync(join(tmpdir(), 'clauseworks-drop-'));
    const file = join(this.#folder, drop, ...path);
    await mkdir(dirname(file), { recursive: true });
    await appendFile(file, bytes);
    return join(this.#folder, drop, path[0]);
  }

  dispose(): void {
    if (this.#folder) rmSync(this.#folder, { recursive: true, force: true });
  }
}
