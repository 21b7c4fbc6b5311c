import { type Command, Option } from 'commander';
import { procedures, type SilverChoices, silverEntries } from '../../../core/silver/index.ts';
import { type InputFlags, type OutputFlags, readInput, report, withInput, withOutput, writeOutput } from '../io.ts';

export function addSilverCommand(program: Command): void {
  withOutput(withInput(program.command('silver')))
    .description('make clause trees from UD or constituency parses')
    .argument('<in...>')
    .addOption(
      new Option('--parse <kind>', 'which to use of an item that has both (default: dependency)').choices(procedures),
    )
    .option('--strict', 'make a clause of a non-finite phrase only where a comma sets it off')
    .action(async (paths: string[], flags: InputFlags & OutputFlags & SilverChoices) => {
      await writeOutput(silverEntries(readInput(paths, flags), report, flags), flags);
    });
}
