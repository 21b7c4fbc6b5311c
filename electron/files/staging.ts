/** A new file is written beside its place under a hidden name, and takes that place only once it is whole and on disk. */
import { randomUUID } from 'node:crypto';
import { existsSync, realpathSync, statSync } from 'node:fs';
import { mkdir, open, readdir, rename, rm } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { cutToBytes } from './names.ts';

export type Pieces = Iterable<string> | AsyncIterable<string>;

export async function* batched(pieces: Pieces): AsyncGenerator<string> {
  let batch = '';
  for await (const piece of pieces) {
    batch += piece;
    if (batch.length < 1 << 16) continue;
    yield batch;
    batch = '';
  }
  if (batch) yield batch;
}

/** Windows refuses to make a drive's root, even recursively, although it is there. */
export async function makeFolder(path: string): Promise<void> {
  if (!existsSync(path)) await mkdir(path, { recursive: true });
}

const passingRefusals = ['EPERM', 'EACCES', 'EBUSY'];
const pausesInMilliseconds = [10, 20, 50, 100, 200, 400, 800, 1600];

/**
 * Renames a file or folder. Windows refuses while either end is open, as it often is for a moment in a virus
 * scanner or an indexer, so this tries for some seconds. Close your own handles first.
 */
export async function renameOver(from: string, to: string): Promise<void> {
  for (const pause of pausesInMilliseconds) {
    try {
      return await rename(from, to);
    } catch (error) {
      if (!passingRefusals.includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
      await setTimeout(pause);
    }
  }
  return rename(from, to);
}

const partialStem = (path: string): string => `.${cutToBytes(basename(path), 200)}`;

/** Where a file or folder is made before it is renamed to `path`. */
export const partialPath = (path: string): string =>
  join(dirname(path), `${partialStem(path)}.${randomUUID()}.partial`);

/** Removes what killed writers left of some files or folders. The caller makes sure that nobody is writing them. */
export async function clearPartials(paths: readonly string[]): Promise<void> {
  const stems = new Set(paths.map((path) => join(dirname(path), partialStem(path))));
  for (const folder of new Set(paths.map((path) => dirname(path)))) {
    for (const name of await readdir(folder)) {
      const stem = /^(.+)\.(?:[\da-f-]{36}\.partial|partial-\w{6})$/.exec(name)?.[1];
      if (stem && stems.has(join(folder, stem))) await rm(join(folder, name), { recursive: true, force: true });
    }
  }
}

/** A file that is whole and waits to take its place. */
export interface Staged {
  /** With links followed: a link stays, and the file that it names is replaced. */
  readonly path: string;
  readonly bytes: number;
  /** The size of the file that is there now, if any. */
  readonly replaces?: number;
  commit(): Promise<void>;
  discard(): Promise<void>;
}

export async function stage(asked: string, pieces: Pieces | Uint8Array): Promise<Staged> {
  const found = statSync(asked, { throwIfNoEntry: false });
  const old = found?.isFile() ? found : undefined;
  // A device or a pipe, such as /dev/stdout, cannot be replaced.
  const direct = found && !old;
  const path = old ? realpathSync(asked) : asked;
  const partial = direct ? path : partialPath(path);
  const discard = async (): Promise<void> => (direct ? undefined : rm(partial, { force: true }));
  const fail = async (error: NodeJS.ErrnoException): Promise<never> => {
    await discard().catch(() => {});
    // A failed write names no file, and the hidden name would tell the user nothing.
    if (error.syscall && (error.path ?? partial) === partial) error.path = asked;
    throw error;
  };
  let bytes = 0;
  async function fill(): Promise<void> {
    await makeFolder(dirname(path));
    // A private file stays private.
    const file = await open(partial, 'w', old && old.mode | 0o200);
    try {
      for await (const batch of pieces instanceof Uint8Array ? [pieces] : batched(pieces)) {
        await file.writeFile(batch);
        bytes += Buffer.byteLength(batch);
      }
      if (!direct) await file.sync();
    } finally {
      await file.close();
    }
  }
  await fill().catch(fail);
  const commit = async (): Promise<void> => (direct ? undefined : renameOver(partial, path).catch(fail));
  return { path, bytes, replaces: old?.size, commit, discard };
}
