/** `parser`: sets up and runs the user's own parsers. */
import { type Command, Option } from 'commander';
import { describeRun } from '../../../core/api/own-parser.ts';
import { ownParserSchema, parserDefaults, parserFormatNames } from '../../../core/parse/own-parser.ts';
import { UserError } from '../../files/faults.ts';
import { ownParser, ownParsers, removeOwnParser, saveOwnParser } from '../../workspace/own-parser/settings.ts';
import { Project } from '../../workspace/project.ts';
import { report, wholeNumber } from '../io.ts';
import { withProgress } from '../progress.ts';

function add(name: string, command: string[], flags: { writes: string }): void {
  const { data, error } = ownParserSchema.safeParse({ ...flags, name, command, format: flags.writes });
  if (!data) throw new UserError(error.issues[0].message);
  saveOwnParser(data);
}

function list(): void {
  for (const { name, format, command } of ownParsers()) console.log([name, format, JSON.stringify(command)].join('\t'));
}

async function run(name: string, path: string, { again }: { again?: boolean }): Promise<void> {
  const parser = ownParser(name);
  // Imported here, so that other commands start sooner.
  const { commandParser, runParser } = await import('../../workspace/own-parser/run.ts');
  const project = new Project(path);
  const result = await withProgress('Parsing', (job) =>
    runParser(project, commandParser(parser), { again }, report, job),
  );
  await project.close();
  if (result.errorOutput) console.error(result.errorOutput);
  console.log(describeRun(result));
  if (result.fault) throw new UserError(result.fault);
}

export function addParserCommands(program: Command): void {
  const parser = program.command('parser').description('set up and run a parser of your own');
  parser
    .command('add')
    .description('name a command that reads a sentence a line; put -- before it')
    .argument('<name>')
    .argument('<command...>')
    .addOption(new Option('--writes <format>', 'what it writes').choices(parserFormatNames).makeOptionMandatory())
    .addOption(
      new Option('--input <form>', 'what it is given').choices(['text', 'tokens']).default(parserDefaults.input),
    )
    .option('--batch <n>', 'sentences for each start of the command', wholeNumber, parserDefaults.batch)
    .option('--seconds <n>', 'the time limit of a batch', wholeNumber, parserDefaults.seconds)
    .action(add);
  parser.command('list').description('list your parsers').action(list);
  parser.command('remove').description('forget a parser').argument('<name>').action(removeOwnParser);
  parser
    .command('run')
    .description('parse the sentences of a project that the parser has not done')
    .argument('<name>')
    .argument('<project>')
    .option('--again', 'parse every sentence')
    .action(run);
}
