/** PropBank's frames, which are not ours to ship. What is needed of the user's copy is kept beside the settings. */
import { existsSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { unzipSync } from 'fflate';
import { parseTar } from 'nanotar';
import { z } from 'zod';
import type { PropBank } from '../../core/api/vocabulary.ts';
import { BadInput } from '../../core/formats/format.ts';
import { framesOf } from '../../core/formats/graph/propbank.ts';
import type { Frame } from '../../core/graph/edit/vocabulary.ts';
import { limits } from '../../core/limits.ts';
import { UserError } from '../files/faults.ts';
import { writeWhole } from '../files/output.ts';
import type { Job } from './jobs.ts';
import { homePath } from './settings.ts';

const storedPath = (): string => homePath('propbank.json');
const storedSchema: z.ZodType<PropBank> = z.object({
  source: z.string(),
  frames: z.array(
    z.object({
      concept: z.string(),
      meaning: z.string(),
      aliases: z.array(z.string()),
      roles: z.record(z.string(), z.string()),
    }),
  ),
});

interface FrameFile {
  readonly name: string;
  bytes(): Uint8Array;
}

/** macOS adds a `._` file for each file in an archive. */
const isFrameFile = (name: string): boolean => /\.xml$/i.test(name) && !basename(name).startsWith('._');

function unpacked(path: string): [name: string, bytes: Uint8Array | undefined][] {
  const bytes = readFileSync(path);
  if (/\.xml$/i.test(path)) return [[basename(path), bytes]];
  if (/\.zip$/i.test(path)) {
    let size = 0;
    const filter = ({ name, originalSize }: { name: string; originalSize: number }): boolean => {
      size += originalSize;
      if (size > limits.wholeFileBytes) throw new RangeError('it is too large');
      return isFrameFile(name);
    };
    return Object.entries(unzipSync(bytes, { filter }));
  }
  const tar = /\.tar$/i.test(path) ? bytes : gunzipSync(bytes, { maxOutputLength: limits.wholeFileBytes });
  return parseTar(new Uint8Array(tar)).map(({ name, data }) => [name, data]);
}

/** A folder is the frames' own, or the one above it, where the rolesets of AMR and UMR lie. */
function filesAt(path: string): FrameFile[] {
  if (!existsSync(path)) throw new UserError(`There is no file or folder ${path}.`);
  if (statSync(path).isDirectory()) {
    return [path, join(path, 'frames')]
      .filter((folder) => existsSync(folder))
      .flatMap((folder) => readdirSync(folder).map((name) => ({ name, bytes: () => readFileSync(join(folder, name)) })))
      .filter(({ name }) => isFrameFile(name));
  }
  try {
    if (statSync(path).size > limits.wholeFileBytes) throw new RangeError('it is too large');
    return unpacked(path).flatMap(([name, data]) => (data && isFrameFile(name) ? { name, bytes: () => data } : []));
  } catch (error) {
    throw new UserError(`${basename(path)} cannot be read as a .tar.gz or .zip archive: ${(error as Error).message}.`);
  }
}

export function storedPropBank(): PropBank | null {
  if (!existsSync(storedPath())) return null;
  try {
    return storedSchema.parse(JSON.parse(readFileSync(storedPath(), 'utf8')));
  } catch {
    throw new UserError('The stored PropBank frames are damaged. Choose their folder or archive again.');
  }
}

/** `unread` names the files that are no frame files. What was chosen before stays unless this has a frame. */
export async function choosePropBank(
  path: string | null,
  job: Job,
): Promise<{ propBank: PropBank | null; unread: string[] }> {
  const unread: string[] = [];
  if (path === null) {
    rmSync(storedPath(), { force: true });
    return { propBank: null, unread };
  }
  const frames = new Map<string, Frame>();
  const files = filesAt(path);
  for (const [at, file] of files.entries()) {
    if (job.signal.aborted) throw new UserError('Reading the frames was stopped.');
    job.progress(at / files.length);
    try {
      const xml = new TextDecoder().decode(file.bytes());
      if (!xml.includes('<frameset')) unread.push(file.name);
      else for (const frame of framesOf(xml)) frames.set(frame.concept, frame);
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      unread.push(file.name);
    }
    await job.breathe();
  }
  if (frames.size === 0) throw new UserError(`${basename(path)} holds no PropBank frame files.`);
  const propBank = { source: path, frames: [...frames.values()] };
  await writeWhole(storedPath(), [JSON.stringify(propBank)]);
  return { propBank, unread };
}
