import { annotateFeature } from '../annotate/feature.ts';
import { list } from '../annotate/list.svelte.ts';
import { session } from '../annotate/session.svelte.ts';
import { clauseFeature } from '../clauses/feature.ts';
import { listenToKeys } from '../commands/keys.ts';
import { allCommands, menuOf, run } from '../commands/table.ts';
import { discourseFeature } from '../discourse/feature.ts';
import { openPaths } from '../files/opening.ts';
import { graphFeature } from '../graph/feature.ts';
import { call, listen } from '../host/workspace.ts';
import { searchFeature } from '../search/feature.ts';
import { silverFeature } from '../silver/feature.ts';
import { outbox } from '../store/saving.svelte.ts';
import { suggestFeature } from '../suggest/feature.ts';
import { teamFeature } from '../team/feature.ts';
import { trainFeature } from '../train/feature.ts';
import { app } from './app.svelte.ts';
import { appCommands } from './commands.ts';
import { features } from './feature.ts';
import { notify } from './notices.svelte.ts';

/** The path of the project that the views show. `app.project` may be ahead of it, since anyone can refresh that. */
let shown: string | undefined;

/** Takes up the workspace's state: at start, after a reconnection, and when the project or annotator changes. */
async function takeUpState(): Promise<void> {
  await app.refresh();
  if (app.offline) return;
  const same = app.project?.path === shown;
  shown = app.project?.path;
  // No key may save the last project's item into this one.
  if (!same) session.view = undefined;
  await outbox.open(app.project?.id);
  app.changes++;
  if (same) return refreshViews();
  app.screen = app.project ? 'annotate' : 'start';
  list.reset();
  await session.resume();
}

async function refreshViews(items?: readonly string[]): Promise<void> {
  if (app.project) await Promise.all([list.refresh(items), session.refresh(items)]);
}

let settling: ReturnType<typeof setTimeout> | undefined;
let everything = false;

/** An annotator's own edit shows at once. Counts, and changes to the whole project, wait for a burst to end. */
function takeUpChange(items: readonly string[] | undefined): void {
  if (items) void refreshViews(items).catch(() => {});
  else everything = true;
  settling ??= setTimeout(async () => {
    const whole = everything;
    [settling, everything] = [undefined, false];
    await app.refresh();
    app.changes++;
    if (whole) await refreshViews().catch(() => {});
  }, 300);
}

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
  listen('state', () => void takeUpState());
  listen('changed', ({ items }) => takeUpChange(items));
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
  void takeUpState().then(() => call('setMenu', menuOf()).catch(() => {}));
}
