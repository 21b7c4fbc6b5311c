import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, realpathSync, statSync } from 'node:fs';
import { mkdir, open, readdir, rename, rm } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import type { Context, Entry, Format } from '../../core/formats/format.ts';
import { baseNameOf, fileNameOf } from '../../core/formats/source.ts';
import { UserError } from './faults.ts';

type Pieces = Iterable<string> | AsyncIterable<string>;

async function* batched(pieces: Pieces): AsyncGenerator<string> {
  let batch = '';
  for await (const piece of pieces) {
    batch += piece;
    if (batch.length < 1 << 16) continue;
    yield batch;
    batch = '';
  }
  if (batch) yield batch;
}

/** Streams into a new file that takes the place of the old one only once it is whole and on disk. */
export async function writeWhole(asked: string, pieces: Pieces | Uint8Array): Promise<void> {
  // A device or a pipe, such as /dev/stdout, cannot be replaced.
  const special = existsSync(asked) && !statSync(asked).isFile();
  // A link stays, and the file that it names is replaced.
  const path = existsSync(asked) && !special ? realpathSync(asked) : asked;
  await mkdir(dirname(path), { recursive: true });
  const partial = special ? path : join(dirname(path), `.${basename(path)}.${randomUUID()}.partial`);
  const file = await open(partial, 'w');
  try {
    for await (const batch of pieces instanceof Uint8Array ? [pieces] : batched(pieces)) await file.writeFile(batch);
    if (!special) await file.sync();
  } catch (error) {
    await file.close();
    if (!special) await rm(partial, { force: true });
    throw error;
  }
  await file.close();
  if (!special) await rename(partial, path);
}

/** Removes what a killed `writeWhole` left of a file. The caller makes sure that nobody is writing it. */
export async function removePartials(path: string): Promise<void> {
  for (const name of await readdir(dirname(path))) {
    if (name.startsWith(`.${basename(path)}.`) && name.endsWith('.partial')) await rm(join(dirname(path), name));
  }
}

/** Writes to a file, or to standard output. */
export async function writeText(path: string | undefined, pieces: Pieces): Promise<void> {
  if (path !== undefined && statSync(path, { throwIfNoEntry: false })?.isDirectory())
    throw new UserError(`${path} is a folder; name a file to write to`);
  if (path !== undefined) return writeWhole(path, pieces);
  for await (const batch of batched(pieces)) if (!process.stdout.write(batch)) await once(process.stdout, 'drain');
}

/** A name that is safe on every system. */
export function safeFileName(name: string): string {
  return name
    .replace(/[^\p{L}\p{N}\p{M}._ ()+,-]/gu, '_')
    .replace(/^\./, '_')
    .slice(0, 150);
}

/**
 * Writes records in a format. One that holds a document a file goes to a folder, under the inputs'
 * base names; a lone document also goes to standard output, or to a path with the format's extension.
 */
export async function writeEntries(
  entries: Iterable<Entry>,
  format: Format,
  out: string | undefined,
  context: Context,
): Promise<void> {
  if (!format.write) throw new UserError(`${format.name} can be read but not written`);
  if (!format.perDocument) return writeText(out, format.write(entries, context));
  return writeDocuments(entries, format, out, context);
}

/** `writeEntries` for a format that is written a document a file. */
export async function writeDocuments(
  entries: Iterable<Entry> | AsyncIterable<Entry>,
  format: Format,
  out: string | undefined,
  context: Context,
): Promise<void> {
  const [extension] = format.extensions;
  if (
    out === undefined ||
    (out.toLowerCase().endsWith(extension) && !statSync(out, { throwIfNoEntry: false })?.isDirectory())
  ) {
    const lone: Entry[] = [];
    for await (const entry of entries) {
      if (lone.push(entry) > 1)
        throw new UserError(`${format.name} holds one document a file; name a folder to write to`);
    }
    return writeText(out, lone.length > 0 ? format.write!(lone, context) : []);
  }
  await mkdir(out, { recursive: true });
  const taken = new Set<string>();
  // Most of the time goes on waiting for the disk, so several files are written at once.
  const waiting: [path: string, pieces: string[]][] = [];
  const flush = (): Promise<unknown> => Promise.all(waiting.splice(0).map((file) => writeWhole(...file)));
  for await (const entry of entries) {
    const pieces = [...format.write!([entry], context)];
    if (pieces.length === 0) continue;
    // A record that is a whole file is named after it; one of many, after its id.
    const whole =
      entry.file !== undefined &&
      entry.item.kind === 'document' &&
      (entry.line ?? 1) === 1 &&
      fileNameOf(entry.file).startsWith(entry.item.id);
    const stem = safeFileName(whole ? baseNameOf(entry.file) : entry.item.id);
    let name = stem;
    for (let copy = 2; taken.has(name.toLowerCase()); copy++) name = `${stem}-${copy}`;
    taken.add(name.toLowerCase());
    if (waiting.push([join(out, name + extension), pieces]) === 32) await flush();
  }
  await flush();
}
