// Electron cannot run everywhere that the tests do, so its module is stood in for and the wiring is checked.
import { EventEmitter } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, expect, test, vi } from 'vitest';
import { clauseworks, home, scratch } from '../../support/cli.ts';
import { fixture, root } from '../../support/data.ts';

const contents = Object.assign(new EventEmitter(), { send: vi.fn(), setWindowOpenHandler: vi.fn() });
const chosen = join(scratch(), 'chosen.dep');
const order = [];
const windows = [];
const electron = {
  app: Object.assign(new EventEmitter(), {
    setPath: (_, path) => order.push(existsSync(path) ? 'setPath' : 'setPath on no folder'),
    requestSingleInstanceLock: vi.fn(() => true),
    setAppUserModelId() {},
    whenReady: async () => order.push('ready'),
  }),
  BrowserWindow: class {
    webContents = contents;
    loadURL = vi.fn();
    reload = vi.fn();
    isDestroyed = () => false;
    isMinimized = () => false;
    focus() {}
    constructor(public options) {
      windows.push(this);
      electron.app.emit('web-contents-created', {}, contents);
    }
  },
  protocol: { registerSchemesAsPrivileged: () => order.push('scheme') },
  session: {
    defaultSession: {
      protocol: { handle: vi.fn() },
      webRequest: { onBeforeRequest: vi.fn() },
      setPermissionRequestHandler: vi.fn(),
      setPermissionCheckHandler: vi.fn(),
      setSpellCheckerEnabled: vi.fn(),
      setSpellCheckerLanguages: vi.fn(),
    },
  },
  shell: { openPath: vi.fn() },
  ipcMain: { handle: vi.fn() },
  ipcRenderer: { invoke: (channel, ...args) => ipc(channel, 'app://clauseworks/', ...args), on: vi.fn() },
  contextBridge: { exposeInMainWorld: vi.fn() },
  nativeTheme: {},
  dialog: {
    showOpenDialog: vi.fn(async () => ({ canceled: false, filePaths: [chosen] })),
    showSaveDialog: vi.fn(async () => ({ canceled: true, filePath: '' })),
    showMessageBox: vi.fn(),
  },
  Menu: { buildFromTemplate: (template) => template, setApplicationMenu: vi.fn() },
  // A process that never answers, so that a job stays running.
  utilityProcess: { fork: vi.fn(() => Object.assign(new EventEmitter(), { postMessage() {}, kill() {} })) },
};
vi.mock('electron', () => electron);

const ipc = (channel, url, ...args) =>
  electron.ipcMain.handle.mock.calls.find(([name]) => name === channel)![1]({ senderFrame: { url } }, ...args);
const { defaultSession } = electron.session;
const [project, file] = [join(scratch(), 'corpus'), fixture('cases/astral.features')];
let bridge;

beforeAll(async () => {
  process.env.CLAUSEWORKS_HOME = home;
  clauseworks('import', project, file);
  process.argv = ['electron', '.', '--some-flag', project, pathToFileURL(file).href];
  await (await import('../../../electron/shell/application.ts')).startApplication();
  await import('../../../electron/shell/preload.ts');
  bridge = electron.contextBridge.exposeInMainWorld.mock.calls[0][1];
});

test('the window is sandboxed, and what must precede readiness does', () => {
  expect(order).toEqual(['setPath', 'scheme', 'ready']);
  const { webPreferences } = windows[0].options;
  expect(webPreferences).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
    spellcheck: false,
  });
  expect(readFileSync(webPreferences.preload, 'utf8').match(/require\(.*?\)|^import /gm)).toEqual([
    'require("electron")',
  ]);
});

test('the page reaches the project of the command line through the preload script; no other page does', async () => {
  expect(await bridge.call('state')).toMatchObject({
    ok: true,
    result: { project: { name: 'corpus', itemCount: 1 }, nativeDialogs: true },
  });
  expect(await ipc('call', 'app://other/', 'state')).toMatchObject({ ok: false });
});

test('the page is served with its policy, and nothing outside its folder is', async () => {
  const serve = (url) => defaultSession.protocol.handle.mock.calls[0][1]({ url });
  const page = await serve(windows[0].loadURL.mock.calls[0][0]);
  expect([await page.text(), page.headers.get('content-security-policy')]).toEqual([
    expect.stringContaining('<title>Clauseworks'),
    expect.stringContaining("default-src 'none'"),
  ]);
  for (const name of readdirSync(join(root, 'dist/renderer/assets'))) {
    const { headers } = await serve(`app://clauseworks/assets/${name}`);
    expect(headers.get('content-type'), name).toMatch(/^(?:text\/(?:javascript|css)|font\/|image\/)/);
  }
  expect([
    (await serve('app://clauseworks/..%2fnode/cli.js')).status,
    (await serve('app://clauseworks/../node/cli.js')).status,
  ]).toEqual([403, 404]);
});

test('outside requests, navigation, new windows and permissions are denied', () => {
  const cancelled = (url) => {
    let answer;
    defaultSession.webRequest.onBeforeRequest.mock.calls[0][0]({ url }, ({ cancel }) => (answer = cancel));
    return answer;
  };
  expect(['https://elsewhere.test/', 'file:///etc/hosts', 'app://clauseworks/x.js'].map(cancelled)).toEqual([
    true,
    true,
    false,
  ]);
  const navigation = { preventDefault: vi.fn() };
  contents.emit('will-navigate', navigation);
  expect(navigation.preventDefault).toHaveBeenCalled();
  expect(contents.setWindowOpenHandler.mock.calls[0][0]()).toEqual({ action: 'deny' });
  expect(defaultSession.setPermissionCheckHandler.mock.calls[0][0]()).toBe(false);
  electron.app.emit('session-created', defaultSession);
  expect(defaultSession.setSpellCheckerLanguages).toHaveBeenCalledWith([]);
});

test('dialogs answer with paths, or with none when cancelled', async () => {
  const ask = async (kind) => (await bridge.call('choosePaths', { kind, title: '' })).result;
  expect([await ask('files'), await ask('save')]).toEqual([[chosen], []]);
});

test('a dialog opens where the last choice was made, and offers the files that are wanted', async () => {
  const optionsOf = async (request) => {
    await bridge.call('choosePaths', { title: '', ...request });
    const { showSaveDialog, showOpenDialog } = electron.dialog;
    return (request.name ? showSaveDialog : showOpenDialog).mock.lastCall![1];
  };
  const offering = (...extensions) => [{ extensions }, { extensions: ['*'] }];
  expect(await optionsOf({ kind: 'files' })).toMatchObject({ filters: undefined });
  expect(await optionsOf({ kind: 'file', extensions: ['.md', '.txt'] })).toMatchObject({
    defaultPath: dirname(chosen),
    filters: offering('md', 'txt'),
  });
  expect(await optionsOf({ kind: 'save', name: 'v1.0 return.cwpack' })).toMatchObject({
    defaultPath: join(dirname(chosen), 'v1.0 return.cwpack'),
    filters: offering('cwpack'),
    properties: expect.arrayContaining(['showOverwriteConfirmation']),
  });
  expect(await optionsOf({ kind: 'new-folder', name: 'v1.0' })).toMatchObject({
    defaultPath: join(dirname(chosen), 'v1.0'),
    filters: undefined,
  });
});

test('the menu runs the page’s commands, and a file waits until the page is ready', async () => {
  expect(contents.send).not.toHaveBeenCalledWith('event', expect.objectContaining({ type: 'open' }));
  await bridge.call('setMenu', [{ title: 'File', commands: [{ id: 'export', title: 'Export…' }] }]);
  electron.Menu.setApplicationMenu.mock.lastCall![0].find(({ label }) => label === 'File').submenu[0].click();
  expect(contents.send).toHaveBeenCalledWith('event', { type: 'command', id: 'export' });
  expect(contents.send).toHaveBeenCalledWith('event', { type: 'open', paths: [file] });
});

test('a second instance hands over what it was asked to open', async () => {
  const [opening] = electron.app.requestSingleInstanceLock.mock.calls[0];
  contents.send.mockClear();
  electron.app.emit('second-instance', {}, ['reordered'], scratch(), structuredClone(opening));
  await expect.poll(() => contents.send.mock.calls).toContainEqual(['event', { type: 'open', paths: [file] }]);
});

const openFromSystem = (path) => electron.app.emit('open-file', { preventDefault() {} }, path);

test('a file that the system opens reaches the page', async () => {
  const path = join(scratch({ '第一轮 #1.cwpack': '' }), '第一轮 #1.cwpack');
  openFromSystem(path);
  await expect.poll(() => contents.send.mock.calls).toContainEqual(['event', { type: 'open', paths: [path] }]);
});

test('a project that the system opens stops a running job only if the user agrees', async () => {
  const other = join(scratch(), 'other');
  clauseworks('import', other, file);
  const state = async () => (await bridge.call('state')).result;
  await bridge.call('import', { paths: [join(scratch({ 's.txt': 'It rained.' }), 's.txt')], layer: 'imported' });
  void bridge.call('preannotate');
  await expect.poll(() => electron.utilityProcess.fork.mock.lastCall?.[2].env.ORT_DISABLE_TELEMETRY).toBe('1');

  const { showMessageBox } = electron.dialog;
  showMessageBox.mockImplementation(async (_, { cancelId }) => ({ response: cancelId }));
  openFromSystem(project);
  openFromSystem(join(other, 'clauseworks.json'));
  await expect
    .poll(() => showMessageBox.mock.calls)
    .toMatchObject([[{}, { detail: expect.stringContaining('Pre-annotating') }]]);
  expect(await state()).toMatchObject({ project: { name: 'corpus' }, jobs: [{}] });

  showMessageBox.mockResolvedValue({ response: 0 });
  openFromSystem(other);
  await expect.poll(state).toMatchObject({ project: { name: 'other' } });
});

test('a crashed page is reloaded, but not one that cannot start', () => {
  for (const reason of ['launch-failed', 'clean-exit', 'oom']) contents.emit('render-process-gone', {}, { reason });
  expect(windows[0].reload).toHaveBeenCalledOnce();
});

test('Help opens the licences, which name the libraries of both bundles and the runtime', () => {
  electron.Menu.setApplicationMenu.mock.lastCall![0].find(({ role }) => role === 'help').submenu[0].click();
  const text = readFileSync(electron.shell.openPath.mock.calls[0][0], 'utf8');
  for (const name of ['svelte', '@fontsource-variable/inter', 'elkjs', 'commander', 'onnxruntime-web', 'protobufjs'])
    expect(text).toMatch(new RegExp(`^${name} \\d`, 'm'));
});
