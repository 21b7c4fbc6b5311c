/** A corpus that is kept in subfolders, such as train and dev, and where each goes when it is converted. */
import { realpathSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { type Context, type Entry, type Format, Losses, type Report } from '../../core/formats/format.ts';
import { UserError } from './faults.ts';
import { type Guard, isFolder, Output, type Written } from './output.ts';
import { contentsOf, filesAt } from './source.ts';

/** The files of some folders at any depth, a folder's own first. What an earlier run wrote to `out` is no input. */
export function filesUnder(paths: readonly string[], out: string | undefined, report?: Report): string[] {
  const seen = new Set(out !== undefined && isFolder(out) ? [realpathSync(out)] : []);
  function under(folder: string): string[] {
    seen.add(realpathSync(folder));
    const { files, folders } = contentsOf(folder, report);
    return [...files, ...folders.flatMap((inner) => (seen.has(realpathSync(inner)) ? [] : under(inner)))];
  }
  return paths.flatMap((path) => (isFolder(path) ? under(path) : filesAt(path)));
}

/** The innermost folder that has all the paths. */
function folderAbove(paths: readonly string[]): string {
  const folders = paths.map((path) => resolve(isFolder(path) ? path : dirname(path)));
  const isOutside = (steps: string): boolean => steps.split(sep)[0] === '..' || isAbsolute(steps);
  let top = folders[0];
  while (folders.some((folder) => isOutside(relative(top, folder)))) {
    if (dirname(top) === top) throw new UserError('To keep their folders, the inputs must be on one drive');
    top = dirname(top);
  }
  return top;
}

/**
 * Writes the records of `paths` under `out`, as they lay. A subfolder stays one in a format that holds a document a
 * file, and becomes a file of its name in any other.
 */
export function writeKeepingFolders(
  entries: Iterable<Entry>,
  paths: readonly string[],
  format: Format,
  out: string,
  context: Context & Guard,
): Promise<Written> {
  if (statSync(out, { throwIfNoEntry: false })?.isFile())
    throw new UserError(`${out} is a file; name a folder to keep the subfolders in`);
  const top = folderAbove(paths);
  const placeOf = ({ file }: Entry): string => {
    const steps = relative(top, dirname(file ?? join(top, '_')));
    return format.perDocument ? join(out, steps, sep) : join(out, steps || basename(top)) + format.extensions[0];
  };
  return Output.write(context, async (output) => {
    const rest = entries[Symbol.iterator]();
    let next = rest.next();
    function* those(place: string): Generator<Entry> {
      for (; !next.done && placeOf(next.value) === place; next = rest.next()) yield next.value;
    }
    const filled = new Set<string>();
    const losses = new Losses();
    while (!next.done) {
      const place = placeOf(next.value);
      if (filled.has(place)) throw new UserError(`Two of the inputs would go to ${place}; convert them apart`);
      filled.add(place);
      await output.entries(those(place), format, place, { ...context, losses });
    }
    losses.report(format.name, context.report);
  });
}
