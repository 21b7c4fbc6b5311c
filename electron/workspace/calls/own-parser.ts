import type { Handlers } from '../../../core/api/call.ts';
import { type ownParserCalls, parserJob, type ParserReport } from '../../../core/api/own-parser.ts';
import { UserError } from '../../files/faults.ts';
import { collectDiagnostics } from '../diagnostics.ts';
import { commandParser, runParser, type SentenceParser } from '../own-parser/run.ts';
import { ownParser, ownParsers, removeOwnParser, saveOwnParser } from '../own-parser/settings.ts';
import { isUnaided } from '../visibility.ts';
import type { Workspace } from '../workspace.ts';

/** Parses one `item`, or the whole project. */
export async function runAsJob(
  { project, annotator, jobs }: Workspace,
  parser: SentenceParser,
  title: string,
  { item, again }: { readonly item?: string; readonly again?: boolean },
): Promise<ParserReport> {
  if (jobs.states.some((job) => job.title === title)) throw new UserError(`${parser.name} is running already`);
  if (item !== undefined && !project.items.head(item)) throw new UserError(`The project has no item ${item}`);
  if (item !== undefined && isUnaided(project, annotator, item))
    throw new UserError('The plan gives you this item without suggestions');
  const which = item === undefined ? { again } : { ids: [item], again: true };
  const said = collectDiagnostics();
  const run = await jobs.run(title, (job) => runParser(project, parser, which, said.report, job));
  return { ...run, diagnostics: said.result() };
}

export function ownParserHandlers(workspace: Workspace): Handlers<typeof ownParserCalls> {
  return {
    ownParsers,
    saveOwnParser: ({ parser, replaces }) => saveOwnParser(parser, replaces),
    removeOwnParser: ({ name }) => removeOwnParser(name),

    runOwnParser: ({ name, ...asked }) => runAsJob(workspace, commandParser(ownParser(name)), parserJob(name), asked),
  };
}
