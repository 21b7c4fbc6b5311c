import { describeRun, parserJob, type ParserReport } from '../../core/api/own-parser.ts';
import type { OwnParser } from '../../core/parse/own-parser.ts';
import { session } from '../annotate/session.svelte.ts';
import { app } from '../app/app.svelte.ts';
import { notify } from '../app/notices.svelte.ts';
import { call } from '../host/workspace.ts';

/** The parsers that the user has set up on this computer, and their last run. */
class OwnParsers {
  all = $state.raw<readonly OwnParser[]>([]);
  last = $state.raw<{ readonly name: string; readonly project?: string; readonly report: ParserReport }>();

  isRunning(name: string): boolean {
    return app.jobs.some(({ title }) => title === parserJob(name));
  }

  async refresh(): Promise<void> {
    this.all = await call('ownParsers').catch(() => []);
  }

  async save(parser: OwnParser, replaces?: string): Promise<void> {
    await call('saveOwnParser', { parser, replaces });
    await this.refresh();
  }

  async remove(name: string): Promise<void> {
    await call('removeOwnParser', { name });
    await this.refresh();
  }

  async run(name: string, which: { item?: string; again?: boolean }): Promise<ParserReport> {
    const project = app.project?.id;
    this.last = undefined;
    const report = await call('runOwnParser', { name, ...which });
    this.last = { name, project, report };
    if (report.fault) notify(`${report.fault}. Its output is under Models, Your parsers.`, 'error');
    else notify(describeRun(report));
    return report;
  }

  async parseOpenSentence(name: string): Promise<ParserReport | undefined> {
    const item = session.view?.item.id;
    if (item === undefined) return undefined;
    const report = await this.run(name, { item });
    await session.refresh([item]);
    return report;
  }
}

export const ownParsers = new OwnParsers();
