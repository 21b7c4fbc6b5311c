import type { Command } from 'commander';
import { silverEntries } from '../../../core/hca/silver/index.ts';
import { type InputFlags, type OutputFlags, readInput, report, withInput, withOutput, writeOutput } from '../io.ts';

export function addSilverCommand(program: Command): void {
  withOutput(withInput(program.command('silver')))
    .description('make clause trees from UD or constituency parses')
    .argument('<in...>')
    .action((paths: string[], flags: InputFlags & OutputFlags) =>
      writeOutput(silverEntries(readInput(paths, flags), report), flags),
    );
}
