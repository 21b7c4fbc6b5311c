/** Starts the built app for a test: in Electron if its binary is present, and otherwise in Chromium against `serve`. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import axe from 'axe-core';
import { _electron, chromium, type Page } from 'playwright-core';
import { bin, scratch } from '../support/cli.ts';
import { root } from '../support/data.ts';

function findElectron() {
  const record = join(root, 'node_modules/electron/path.txt');
  const binary = existsSync(record) && join(root, 'node_modules/electron/dist', readFileSync(record, 'utf8').trim());
  const display = process.platform !== 'linux' || process.env.DISPLAY || process.env.WAYLAND_DISPLAY;
  const usable = binary && existsSync(binary) && display ? binary : undefined;
  const host = process.env.CLAUSEWORKS_E2E;
  if (host === 'electron' && !usable) throw new Error('Electron needs its binary (npx install-electron) and a display');
  return host === 'chromium' ? undefined : usable;
}

export const electronPath = findElectron();
export const chromiumPath =
  process.env.CLAUSEWORKS_CHROMIUM ??
  (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)))
    .find(existsSync);

const quiet = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

export interface Options {
  /** Without one, the app opens the last project or the sample. */
  project?: string;
  /** Null leaves the name to be asked. */
  annotator?: string | null;
  /** The settings folder, which also holds the browser's profile. Pass the same one to restart. */
  home?: string;
  dark?: boolean;
  size?: { width: number; height: number };
  /** For tests that need `serve` even where Electron is present. */
  browser?: boolean;
  /** Another build's command line, for `serve`. */
  cli?: string;
}

export async function startServer(project: string | undefined, home: string, port?: number, cli = bin) {
  const args = [cli, 'serve', ...(project ? [project] : []), ...(port === undefined ? [] : ['--port', `${port}`])];
  const server = spawn(process.execPath, args, { env: { ...process.env, CLAUSEWORKS_HOME: home } });
  let errors = '';
  server.stderr.on('data', (data) => (errors += data));
  const exited = once(server, 'exit');
  const failed = exited.then(() => Promise.reject(new Error(`serve ended: ${errors}`)));
  const [url] = await Promise.race([once(server.stdout, 'data'), failed]);
  return {
    url: String(url).trim(),
    pid: server.pid!,
    stop: (signal: NodeJS.Signals = 'SIGTERM') => (server.kill(signal), exited),
  };
}

export async function startApp({
  project,
  annotator = 'annotator-1',
  home = scratch(),
  dark,
  size,
  browser,
  cli,
}: Options = {}) {
  const settings = join(home, 'settings.json');
  const known = existsSync(settings) ? JSON.parse(readFileSync(settings, 'utf8')) : {};
  if (annotator !== null) writeFileSync(settings, JSON.stringify({ ...known, annotator }));
  const viewport = size ?? { width: 1280, height: 720 };
  const colorScheme = dark ? 'dark' : 'light';
  const errors: string[] = [];
  const watch = (page: Page) => {
    page.setDefaultTimeout(60_000);
    page.on('pageerror', (error) => errors.push(error.message));
    return page;
  };

  if (electronPath && !browser) {
    // On Linux the sandbox needs a set-uid helper or user namespaces, which a checkout on a build machine lacks.
    const args = [root, ...(project ? [project] : []), ...(process.platform === 'linux' ? ['--no-sandbox'] : [])];
    const electron = await _electron.launch({
      executablePath: electronPath,
      args,
      colorScheme,
      // An editor's terminal may have set this, which would start Electron as Node.
      env: { ...process.env, CLAUSEWORKS_HOME: home, ELECTRON_RUN_AS_NODE: undefined } as never,
    });
    const page = watch(await electron.firstWindow());
    // The window exists before the project is open and the page is asked for.
    await page.waitForURL('app://clauseworks/');
    await page.setViewportSize(viewport);
    return {
      page,
      home,
      errors,
      server: undefined,
      close: () => electron.close(),
      /** Does something that opens a file dialog, and answers it. */
      async choosing(path: string, action: () => Promise<unknown>) {
        await electron.evaluate(({ dialog }, chosen) => {
          dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [chosen] });
          dialog.showSaveDialog = async () => ({ canceled: false, filePath: chosen });
        }, path);
        await action();
      },
      /** Does something that saves a file, and gives its bytes. */
      async downloading(action: () => Promise<unknown>) {
        const path = join(scratch(), 'download');
        await electron.evaluate(({ session }, to) => {
          globalThis.saved = new Promise((done) =>
            session.defaultSession.once(
              'will-download',
              (_, item) => (item.setSavePath(to), item.once('done', () => done(true))),
            ),
          );
        }, path);
        await action();
        await electron.evaluate(() => globalThis.saved);
        return readFileSync(path);
      },
    };
  }

  const server = await startServer(project, home, known.port ?? 0, cli);
  // A restart must find the same origin, where the page's store is.
  writeFileSync(
    settings,
    JSON.stringify({ ...JSON.parse(readFileSync(settings, 'utf8')), port: +new URL(server.url).port }),
  );
  const context = await chromium.launchPersistentContext(join(home, 'browser'), {
    executablePath: chromiumPath,
    args: quiet,
    viewport,
    colorScheme,
  });
  const page = watch(context.pages()[0]);
  await page.goto(server.url);
  return {
    page,
    home,
    errors,
    server,
    async close() {
      await context.close();
      await server.stop();
    },
    async choosing(path: string, action: () => Promise<unknown>) {
      await action();
      await page.getByLabel('Name or full path').fill(path);
      await page.getByRole('button', { name: /^(Choose|Save|Create)$/ }).click();
    },
    async downloading(action: () => Promise<unknown>) {
      const [download] = await Promise.all([page.waitForEvent('download'), action()]);
      return readFileSync(await download.path());
    },
  };
}

export type App = Awaited<ReturnType<typeof startApp>>;

/** Waits until an item, or any, is open in the editor. */
export function itemOpen(page: Page, id?: string) {
  return page.locator(id === undefined ? '[data-item]' : `[data-item="${id}"]`).waitFor();
}

/** Waits until every edit is on disk. */
export function saved(page: Page) {
  return page.getByTestId('saving').getByText('Saved').waitFor();
}

export async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Fails with what axe finds wrong on the screen as it stands, in the light theme and the dark. */
export async function expectAccessible(page: Page) {
  await page.evaluate(axe.source);
  const faults: string[] = [];
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
    for (const { id, nodes } of violations)
      faults.push(`${colorScheme}, ${id}: ${nodes[0].html.slice(0, 200)}\n${nodes[0].failureSummary}`);
  }
  if (faults.length > 0) throw new Error(faults.join('\n'));
}
