// Enough of the module 'electron' for the packed main process to run under Node. The test that starts it plays the page.
import { fork } from 'node:child_process';
import { EventEmitter } from 'node:events';
import { existsSync } from 'node:fs';

const ignore = () => {};
const handlers = {};

export const app = Object.assign(new EventEmitter(), {
  setPath: ignore,
  requestSingleInstanceLock: () => true,
  whenReady: async () => {},
  exit: (status) => process.exit(status),
});
process.on('disconnect', () => app.emit('will-quit', { preventDefault: ignore }));

export class BrowserWindow {
  webContents = Object.assign(new EventEmitter(), { send: ignore });
  isDestroyed = () => false;

  constructor({ icon, webPreferences }) {
    for (const file of [icon, webPreferences.preload]) if (!existsSync(file)) throw new Error(`${file} is missing`);
  }

  async loadURL(url) {
    const load = (path) => handlers.app({ url: new URL(path, url).href });
    const page = await (await load('')).text();
    const linked = [...page.matchAll(/(?:src|href)="(.*?)"/g)].map(([, path]) => load(path));
    process.on('message', async (call) => process.send(await handlers.call({ senderFrame: { url } }, ...call)));
    process.send((await Promise.all(linked)).map(({ status }) => status));
  }
}

const parentPort = `process.parentPort = {
  postMessage: (message) => process.send(message),
  on: (_, listener) => process.on('message', (data) => listener({ data })),
}`;

export const utilityProcess = {
  fork(path, args, { env }) {
    const execArgv = ['--import', `data:text/javascript,${encodeURIComponent(parentPort)}`];
    const child = fork(path, args, { env, execArgv, serialization: 'advanced' });
    return Object.assign(child, { postMessage: (message) => child.send(message) });
  },
};

const handle = (name, handler) => (handlers[name] = handler);
export const ipcMain = { handle };
export const protocol = { registerSchemesAsPrivileged: ignore };
export const session = {
  defaultSession: {
    protocol: { handle },
    webRequest: { onBeforeRequest: ignore },
    setPermissionRequestHandler: ignore,
    setPermissionCheckHandler: ignore,
  },
};
export const Menu = { buildFromTemplate: ignore, setApplicationMenu: ignore };
export const dialog = { showErrorBox: console.error };
export const nativeTheme = {};
export const shell = {};
