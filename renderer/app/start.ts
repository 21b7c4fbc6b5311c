import { listenToClicks } from '../commands/clicks.ts';
import { listenToKeys } from '../commands/keys.ts';
import { allCommands, run } from '../commands/table.ts';
import { listen } from '../host/workspace.ts';
import { app } from './app.svelte.ts';
import { type Feature, features } from './feature.ts';
import { showMenu } from './menu.ts';
import { notify } from './notices.svelte.ts';

export function start(all: readonly Feature[]): void {
  features.push(...all);
  addEventListener('unhandledrejection', ({ reason }) => notify((reason as Error)?.message ?? String(reason), 'error'));
  listenToKeys();
  listenToClicks();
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
  void Promise.all(features.flatMap((feature) => feature.start?.() ?? [])).then(() => showMenu(true));
}
