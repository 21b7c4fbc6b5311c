import { annotateFeature } from '../annotate/feature.ts';
import { followWorkspace } from '../annotate/following.ts';
import { clauseFeature } from '../clauses/feature.ts';
import { listenToKeys } from '../commands/keys.ts';
import { allCommands, menuOf, run } from '../commands/table.ts';
import { discourseFeature } from '../discourse/feature.ts';
import { openPaths } from '../files/opening.ts';
import { graphFeature } from '../graph/feature.ts';
import { call, listen } from '../host/workspace.ts';
import { searchFeature } from '../search/feature.ts';
import { silverFeature } from '../silver/feature.ts';
import { suggestFeature } from '../suggest/feature.ts';
import { teamFeature } from '../team/feature.ts';
import { trainFeature } from '../train/feature.ts';
import { app } from './app.svelte.ts';
import { appCommands } from './commands.ts';
import { features } from './feature.ts';
import { notify } from './notices.svelte.ts';

export function start(): void {
  features.push(
    { commands: appCommands },
    annotateFeature,
    clauseFeature,
    discourseFeature,
    graphFeature,
    silverFeature,
    suggestFeature,
    trainFeature,
    teamFeature,
    searchFeature,
  );
  addEventListener('unhandledrejection', ({ reason }) => notify((reason as Error)?.message ?? String(reason), 'error'));
  listenToKeys();
  listen('job', ({ job }) => {
    app.jobs = [...app.jobs.filter(({ id }) => id !== job.id), ...(job.finished ? [] : [job])].sort(
      (a, b) => a.id - b.id,
    );
  });
  listen('command', ({ id }) =>
    allCommands()
      .filter((command) => command.id === id)
      .forEach(run),
  );
  listen('open', ({ paths }) => void openPaths(paths));
  // The host takes the menu as the sign that the page is ready for files to open.
  void followWorkspace().then(() => call('setMenu', menuOf()).catch(() => {}));
}
