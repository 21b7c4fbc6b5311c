import { mkdirSync } from 'node:fs';
import { app, BrowserWindow, ipcMain, nativeTheme, session } from 'electron';
import type { Reply } from '../../core/api/call.ts';
import { palette } from '../../core/draw/palette.ts';
import { resourcePath } from '../files/resources.ts';
import { createDispatch } from '../workspace/dispatch.ts';
import { homePath } from '../workspace/settings.ts';
import { Workspace } from '../workspace/workspace.ts';
import { choosePaths, mayLeaveProject } from './dialogs.ts';
import { fork } from './fork.ts';
import { setMenu, showTextMenu } from './menu.ts';
import { type Opening, whatToOpen } from './opening.ts';
import { isOurPage, pageUrl, secureApp, secureSession, webPreferences } from './security.ts';

/** As in electron-builder.yml. Windows groups a window with its shortcut by this. */
const appId = 'org.clauseworks.Clauseworks';

/** After these, a new renderer may do better; one that cannot start would be reloaded for ever. */
const passingFaults = new Set(['abnormal-exit', 'killed', 'crashed', 'oom', 'memory-eviction']);

function createWindow(): BrowserWindow {
  const backgroundColor = palette(nativeTheme.shouldUseDarkColors ? 'dark' : 'light').surface;
  const window = new BrowserWindow({
    width: 1440,
    height: 900,
    minWidth: 960,
    minHeight: 600,
    backgroundColor,
    icon: resourcePath('icons', 'icon.png'),
    webPreferences,
  });
  // Unsaved edits are in the outbox, which the reloaded page sends.
  window.webContents.on('render-process-gone', (_, { reason }) => passingFaults.has(reason) && window.reload());
  window.webContents.on('context-menu', (_, place) => showTextMenu(window, place));
  return window;
}

/** Wires one window to the workspace. Resolves once the page has loaded. */
export async function startApplication(): Promise<void> {
  // `setPath` throws unless the folder exists. The lock belongs to that folder, so each home has one instance.
  mkdirSync(homePath('window'), { recursive: true });
  app.setPath('userData', homePath('window'));
  // The running instance is told what to open, since Chromium reorders and adds to the arguments that it passes on.
  const first = whatToOpen(process.argv.slice(1), process.cwd());
  if (!app.requestSingleInstanceLock(first)) return app.quit();
  if (process.platform === 'win32') app.setAppUserModelId(appId);
  secureApp();

  // Files wait until the page is listening, which it shows by sending its menu.
  let pageReady = (): void => {};
  const listening = new Promise<void>((resolve) => (pageReady = resolve));
  const open = async ({ project, files }: Opening): Promise<void> => {
    await listening;
    if (window.isDestroyed()) return;
    if (window.isMinimized()) window.restore();
    window.focus();
    if (project && project !== workspace.state.project?.path) {
      if (!(await mayLeaveProject(window, workspace.jobs.states))) return;
      await workspace.resume(project);
    }
    if (files.length > 0) workspace.emit({ type: 'open', paths: files });
  };
  app.on('second-instance', (_, __, ___, opening) => void open(opening as Opening));
  app.on('open-file', (event, path) => {
    event.preventDefault();
    void open(whatToOpen([path], process.cwd()));
  });

  await app.whenReady();
  secureSession(session.defaultSession);
  // In place of Electron's default menu, until the page sends its commands.
  setMenu([], () => {});
  const window = createWindow();
  const workspace: Workspace = new Workspace({
    fork,
    choosePaths: (request) => choosePaths(window, request),
    setMenu(commands) {
      setMenu(commands, (id) => workspace.emit({ type: 'command', id }));
      pageReady();
    },
  });
  const dispatch = createDispatch(workspace);
  ipcMain.handle('call', async ({ senderFrame }, name: unknown, params: unknown): Promise<Reply> => {
    if (!isOurPage(senderFrame?.url)) return { ok: false, message: 'The call is not from Clauseworks' };
    // Through JSON, so that the page gets just what the browser host would give it.
    return JSON.parse(JSON.stringify(await dispatch(name, params))) as Reply;
  });
  workspace.listen((event) => window.isDestroyed() || window.webContents.send('event', event));
  app.on('window-all-closed', () => app.quit());
  app.once('will-quit', (event) => {
    event.preventDefault();
    void workspace.dispose().finally(() => app.exit());
  });

  await workspace.resume(first.project);
  void open({ files: first.files });
  await window.loadURL(pageUrl);
}
