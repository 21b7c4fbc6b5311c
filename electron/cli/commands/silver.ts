import { type Command, Option } from 'commander';
import { type Procedure, procedures, silverEntries } from '../../../core/hca/silver/index.ts';
import { type InputFlags, type OutputFlags, readInput, report, withInput, withOutput, writeOutput } from '../io.ts';

export function addSilverCommand(program: Command): void {
  withOutput(withInput(program.command('silver')))
    .description('make clause trees from UD or constituency parses')
    .argument('<in...>')
    .addOption(new Option('--parse <kind>', 'which to use of an item that has both (default: dependency)').choices(procedures))
    .action((paths: string[], flags: InputFlags & OutputFlags & { parse?: Procedure }) =>
      writeOutput(silverEntries(readInput(paths, flags), report, flags.parse && [flags.parse]), flags),
    );
}
