import type { Handlers } from '../../../core/api/call.ts';
import { type ownParserCalls, parserJob } from '../../../core/api/own-parser.ts';
import { UserError } from '../../files/faults.ts';
import { collectDiagnostics } from '../diagnostics.ts';
import { runOwnParser } from '../own-parser/run.ts';
import { ownParser, ownParsers, removeOwnParser, saveOwnParser } from '../own-parser/settings.ts';
import { isUnaided } from '../visibility.ts';
import type { Workspace } from '../workspace.ts';

export function ownParserHandlers(workspace: Workspace): Handlers<typeof ownParserCalls> {
  return {
    ownParsers,
    saveOwnParser: ({ parser, replaces }) => saveOwnParser(parser, replaces),
    removeOwnParser: ({ name }) => removeOwnParser(name),

    async runOwnParser({ name, item, again }) {
      const { project, annotator, jobs } = workspace;
      const parser = ownParser(name);
      if (jobs.states.some(({ title }) => title === parserJob(name))) throw new UserError(`${name} is running already`);
      if (item !== undefined && !project.items.head(item)) throw new UserError(`The project has no item ${item}`);
      if (item !== undefined && isUnaided(project, annotator, item))
        throw new UserError('The plan gives you this item without suggestions');
      const which = item === undefined ? { again } : { ids: [item], again: true };
      const said = collectDiagnostics();
      const run = await jobs.run(parserJob(name), (job) => runOwnParser(project, parser, which, said.report, job));
      return { ...run, diagnostics: said.result() };
    },
  };
}
