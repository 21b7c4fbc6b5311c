import { basename, resolve } from 'node:path';
import { type Command, InvalidArgumentError, Option } from 'commander';
import type { Task } from '../../../../core/project/tasks.ts';
import { sharesIn, usualShares } from '../../../../core/team/splits.ts';
import { standoffFormat } from '../../../../core/team/standoff.ts';
import { counted } from '../../../../core/text/count.ts';
import { UserError } from '../../../files/faults.ts';
import { release, verifyRelease, writableFormat } from '../../../workspace/team/release.ts';
import { restoreRelease } from '../../../workspace/team/restoring.ts';
import { fieldOption } from '../../fields.ts';
import { contextOf, type InputFlags, readInput, report, wholeNumber, withInput } from '../../io.ts';
import { withProgress } from '../../progress.ts';
import { layersOption, taskOption, withProject } from './frame.ts';

interface ReleaseFlags extends InputFlags {
  readonly output?: string;
  readonly to: string;
  readonly standoff?: boolean;
  readonly name?: string;
  readonly splits: number[];
  readonly splitsFrom?: string;
  readonly stratify?: string;
  readonly seed: number;
  readonly layers?: string[];
  readonly task?: Task;
  readonly verify?: boolean;
  readonly restore?: string[];
}

function shares(text: string): number[] {
  const found = sharesIn(text);
  if (!found) throw new InvalidArgumentError('Give the shares of train, dev and test, such as 80/10/10.');
  return found;
}

async function runRelease(path: string, flags: ReleaseFlags): Promise<void> {
  if (flags.verify) return console.log(`${counted(await verifyRelease(path, report), 'file')} as released`);
  const { output, splits, splitsFrom, seed, layers } = flags;
  if (output === undefined) throw new UserError('Name the folder to write to with -o');
  if (flags.restore) {
    const items = await restoreRelease(
      path,
      readInput(flags.restore, flags),
      writableFormat(flags.to),
      output,
      contextOf(flags),
    );
    return console.log(`${counted(items, 'item')} restored`);
  }
  const name = (flags.name?.trim() || basename(resolve(output))).slice(0, 200);
  const order = {
    name,
    path: output,
    format: flags.standoff ? standoffFormat : flags.to,
    shares: splits,
    splitsFrom,
    stratify: flags.stratify,
    seed,
    layers,
    task: flags.task,
  };
  await withProject(path, async (project) => {
    const released = await withProgress('Releasing', (job) => release(project, order, contextOf(flags), job));
    console.log(
      `Released “${name}”: ${released.splits.map(([split, items]) => `${counted(items, 'item')} in ${split}`).join(', ')}`,
    );
  });
}

export function addReleaseCommand(program: Command): void {
  const command = program
    .command('release')
    .description('freeze gold with its splits, statistics, agreement and checksums; or verify or restore a release')
    .argument('<project>', 'with --verify or --restore, the folder of a release')
    .option('-o, --output <folder>', 'a new or empty folder')
    .option('--to <format>', 'any format that export writes', 'hca')
    .addOption(new Option('--standoff', 'write offsets and no text').conflicts(['to', 'restore']))
    .option('--name <name>', "default: the folder's")
    .option('--splits <shares>', 'of train, dev and test', shares, usualShares)
    .option('--splits-from <file>', "lines of an id and its split, such as an earlier release's splits.csv")
    .addOption(fieldOption('--stratify', 'give every split its values in the same proportions'))
    .option('--seed <number>', 'of the splits', wholeNumber, 1)
    .addOption(layersOption())
    .addOption(taskOption('only its gold'))
    .addOption(new Option('--verify', 'check the files of a release against its checksums').conflicts('restore'))
    .option('--restore <texts...>', 'put the text of these files back into a stand-off release');
  withInput(command).action(runRelease);
}
