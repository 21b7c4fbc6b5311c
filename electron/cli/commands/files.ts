import type { Command } from 'commander';
import type { Diagnostic } from '../../../core/formats/format.ts';
import { readSources } from '../../../core/formats/pipeline.ts';
import { counted } from '../../../core/text/count.ts';
import { UserError } from '../../files/faults.ts';
import { filesUnder, writeKeepingFolders } from '../../files/subfolders.ts';
import {
  contextOf,
  type InputFlags,
  type OutputFlags,
  readInput,
  report,
  withInput,
  withOutput,
  writeOutput,
} from '../io.ts';

function validate(paths: string[], flags: InputFlags): void {
  const counts = { error: 0, warning: 0, note: 0 };
  const tally = (diagnostic: Diagnostic): void => {
    counts[diagnostic.severity]++;
    report(diagnostic);
  };
  const context = { ...contextOf(flags), report: tally };
  const sources = paths.flatMap((path) => context.open(path));
  let [records, trees] = [0, 0];
  // The file in which each id was last seen.
  const seen = new Map<string, string | undefined>();
  for (const { item, file, line, ...entry } of readSources(sources, context, flags.from)) {
    records++;
    trees += Object.keys(entry.trees).length;
    if (seen.get(item.id) === file)
      tally({ severity: 'warning', file, line, message: `the id ${item.id} is used again` });
    seen.set(item.id, file);
  }
  const totals = [
    counted(records, 'record'),
    counted(trees, 'tree'),
    counted(counts.error, 'error'),
    counted(counts.warning, 'warning'),
  ];
  console.log(`${counted(sources.length, 'file')}: ${totals.join(', ')}`);
}

async function convert(paths: string[], flags: InputFlags & OutputFlags & { keepFolders?: boolean }): Promise<void> {
  const { to, output } = flags;
  if (!flags.keepFolders) return void (await writeOutput(readInput(paths, flags, to), flags));
  if (output === undefined) throw new UserError('--keep-folders needs a folder to write to; name it with -o');
  const entries = readInput(filesUnder(paths, output, report), flags, to);
  await writeKeepingFolders(entries, paths, to, output, contextOf(flags));
}

export function addFileCommands(program: Command): void {
  withOutput(withInput(program.command('convert')))
    .description('write a file or folder in another format')
    .argument('<in...>')
    .option('--keep-folders', 'read subfolders too, such as train and dev, and keep them apart under -o')
    .action(convert);

  withInput(program.command('validate'))
    .description('list what cannot be read, and trees that are ill-formed')
    .argument('<in...>')
    .action(validate);
}
