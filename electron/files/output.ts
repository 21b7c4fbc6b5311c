/**
 * The one way to write a user's files. All the files of a request are staged first; only then is it known what they
 * hold and what they would replace, and none takes its place unless all may.
 */
import { once } from 'node:events';
import { existsSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type Context, type Entry, type Format, Losses, type Report } from '../../core/formats/format.ts';
import { baseNameOf, extensionOf, fileNameOf } from '../../core/formats/source.ts';
import { defaultTask } from '../../core/project/tasks.ts';
import { Unconfirmed, UserError } from './faults.ts';
import { safeFileName } from './names.ts';
import { replacementBy, type Tally } from './replacement.ts';
import type { Reading } from './source.ts';
import { batched, clearPartials, makeFolder, type Pieces, stage, type Staged } from './staging.ts';

export { safeFileName };

/** What decides whether a file may be replaced. A `diskContext` is one. */
export interface Guard {
  readonly report?: Report;
  readonly reading?: Reading;
  /** If false, replacing a file is `Unconfirmed`, and nothing is written. */
  readonly replace?: boolean;
}

export interface Written {
  /** The ids of the records that are in the files. */
  readonly ids: readonly string[];
  /** How many records the format could not hold at all. */
  readonly leftOut: number;
}

/** Records that arrive in their own time, passed through `use` as they come. */
export type Feed = <T>(use: (entries: Iterable<Entry>) => Iterable<T>) => Iterable<T> | AsyncIterable<T>;

export const isFolder = (path: string): boolean => !!statSync(path, { throwIfNoEntry: false })?.isDirectory();

/** A record that is a whole file is named after it; one of many, after its id. */
function stemOf({ item, file, line = 1 }: Entry): string {
  const whole = file !== undefined && item.kind === 'document' && line === 1 && fileNameOf(file).startsWith(item.id);
  return safeFileName(whole ? baseNameOf(file) : item.id);
}

async function lone(entries: Iterable<Entry> | AsyncIterable<Entry>, format: Format): Promise<Entry[]> {
  const found: Entry[] = [];
  for await (const entry of entries)
    if (found.push(entry) > 1)
      throw new UserError(`${format.name} holds one document a file; name a folder to write to`);
  return found;
}

/** The paths of a format's companions, by extension. Standard output and devices have no place beside them. */
function companionsOf({ name, companions = [] }: Format, out: string | undefined, report: Report): Map<string, string> {
  if (companions.length === 0) return new Map();
  if (out === undefined || out.startsWith('/dev/')) {
    report({ severity: 'note', message: `name a file to write to, and its ${companions.join(' and ')} go beside it` });
    return new Map();
  }
  const paths = companions.map((extension) => [extension, join(dirname(out), baseNameOf(out) + extension)] as const);
  if (companions.includes(extensionOf(out)))
    throw new UserError(`${name} writes a ${extensionOf(out)} beside its own file; name that one .${name}`);
  // The user named only `out`, so another file of that name may be anything.
  const taken = existsSync(out) ? undefined : paths.find(([, path]) => existsSync(path));
  if (taken) throw new UserError(`${name} would write over ${taken[1]}, which is there already; choose another name`);
  return new Map(paths);
}

function tallied(tally: Tally, entries: Iterable<Entry>, format: Format, context: Context): Iterable<string> {
  function* given(): Generator<Entry> {
    for (const entry of entries) {
      tally.given++;
      yield entry;
    }
  }
  function wrote({ item, trees }: Entry): void {
    tally.ids.push(item.id);
    if (format.holds.includes(defaultTask(item)) && !format.holds.some((task) => trees[task])) tally.bare++;
  }
  return format.write!(given(), { ...context, wrote });
}

/** The files of one request. Without a path, text goes straight to standard output. */
export class Output {
  readonly #staged: Staged[] = [];
  #tally: Tally | undefined;

  /** Gives no ids if a file had to be kept, which is reported as an error. */
  static async write(guard: Guard, fill: (output: Output) => Promise<unknown>): Promise<Written> {
    const output = new Output();
    try {
      await fill(output);
      return await output.#commit(guard);
    } finally {
      for (const file of output.#staged) await file.discard();
    }
  }

  async text(path: string | undefined, pieces: Pieces | Uint8Array): Promise<void> {
    if (path !== undefined && isFolder(path)) throw new UserError(`${path} is a folder; name a file to write to`);
    if (path !== undefined) return void this.#staged.push(await stage(path, pieces));
    for await (const batch of pieces instanceof Uint8Array ? [pieces] : batched(pieces))
      if (!process.stdout.write(batch)) await once(process.stdout, 'drain');
  }

  /**
   * A format that holds a document a file goes to a folder, under the inputs' base names; a lone document also
   * goes to standard output, or to a path with the format's extension.
   */
  async entries(
    entries: Iterable<Entry> | Feed,
    format: Format,
    out: string | undefined,
    context: Context,
  ): Promise<void> {
    if (!format.write) throw new UserError(`${format.name} can be read but not written`);
    const tally = (this.#tally ??= { given: 0, ids: [], bare: 0 });
    const feed: Feed = typeof entries === 'function' ? entries : (use) => use(entries);
    const losses = context.losses ?? new Losses();
    const paths = companionsOf(format, out, context.report);
    const beside = new Map([...paths.keys()].map((extension): [string, string[]] => [extension, []]));
    const writeBeside =
      paths.size > 0 ? (extension: string, piece: string) => beside.get(extension)!.push(piece) : undefined;
    const write = (some: Iterable<Entry>): Iterable<string> =>
      tallied(tally, some, format, { ...context, losses, writeBeside });
    const asTheyCome = (): ReturnType<typeof feed<Entry>> => feed((some) => some);
    const [extension] = format.extensions;
    if (!format.perDocument) await this.text(out, feed(write));
    else if (out !== undefined && (isFolder(out) || !out.toLowerCase().endsWith(extension)))
      await this.#folder(out, asTheyCome(), extension, write);
    else {
      const pieces = [...write(await lone(asTheyCome(), format))];
      // A document that is left out leaves no empty file; one that is there is kept, with the reason.
      if (pieces.length > 0 || existsSync(out ?? '')) await this.text(out, pieces);
    }
    for (const [companion, path] of paths) await this.text(path, beside.get(companion)!);
    if (!context.losses) losses.report(format.name, context.report);
  }

  async #folder(
    folder: string,
    entries: Iterable<Entry> | AsyncIterable<Entry>,
    extension: string,
    write: (entries: Iterable<Entry>) => Iterable<string>,
  ): Promise<void> {
    if (statSync(folder, { throwIfNoEntry: false })?.isFile())
      throw new UserError(`${folder} is a file; name a folder to write to`);
    await makeFolder(folder);
    const taken = new Set<string>();
    // Most of the time goes on waiting for the disk, so several files are written at once.
    const waiting: [path: string, pieces: string[]][] = [];
    const flush = async (): Promise<void> => {
      const results = await Promise.allSettled(waiting.splice(0).map((file) => this.text(...file)));
      for (const result of results) if (result.status === 'rejected') throw result.reason;
    };
    for await (const entry of entries) {
      const pieces = [...write([entry])];
      if (pieces.length === 0) continue;
      const stem = stemOf(entry);
      let name = stem;
      for (let copy = 2; taken.has(name.toLowerCase()); copy++) name = `${stem}-${copy}`;
      taken.add(name.toLowerCase());
      if (waiting.push([join(folder, name + extension), pieces]) === 32) await flush();
    }
    await flush();
  }

  async #commit({ report, reading, replace = true }: Guard): Promise<Written> {
    const { ids = [], given = 0 } = this.#tally ?? {};
    const leftOut = given - ids.length;
    const { refusal, question, note } = replacementBy(this.#staged, this.#tally, reading) ?? {};
    if (refusal) {
      if (!report) throw new UserError(refusal);
      report({ severity: 'error', message: refusal });
      return { ids: [], leftOut };
    }
    if (question && !replace) throw new Unconfirmed(question);
    const paths = this.#staged.map(({ path }) => path);
    while (this.#staged.length > 0) await this.#staged.pop()!.commit();
    // Tidying up must not fail a write that has succeeded.
    await clearPartials(paths).catch(() => {});
    if (note) report?.({ severity: 'note', message: note });
    return { ids, leftOut };
  }
}

export async function writeText(
  path: string | undefined,
  pieces: Pieces | Uint8Array,
  guard: Guard = {},
): Promise<void> {
  await Output.write(guard, (output) => output.text(path, pieces));
}

export function writeEntries(
  entries: Iterable<Entry> | Feed,
  format: Format,
  out: string | undefined,
  context: Context & Guard,
): Promise<Written> {
  return Output.write(context, (output) => output.entries(entries, format, out, context));
}

/** For the program's own files, which are replaced without a question. */
export async function writeWhole(path: string, pieces: Pieces | Uint8Array): Promise<void> {
  await (await stage(path, pieces)).commit();
}
