/** Everything is denied unless it is allowed here. */
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { app, protocol, type Session, type WebPreferences } from 'electron';
import { lookup } from 'mrmime';
import { contentSecurityPolicy } from '../../core/api/policy.ts';
import { packageRoot, rendererRoot } from '../files/resources.ts';

/** The page has an origin of its own: `file:` would let it read any file, and would give Dexie no stable store. */
export const pageUrl = 'app://clauseworks/';

export const webPreferences: WebPreferences = {
  preload: join(packageRoot, 'dist', 'preload', 'preload.cjs'),
  // The page shows other people's text, so it gets neither Node nor the preload script's world.
  sandbox: true,
  contextIsolation: true,
  nodeIntegration: false,
  webviewTag: false,
  // The spellchecker downloads its dictionaries.
  spellcheck: false,
};

export function isOurPage(url: string | undefined): boolean {
  return url?.startsWith(pageUrl) ?? false;
}

/** Must run before the app is ready. */
export function secureApp(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: 'app', privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true } },
  ]);
  // A session fetches a dictionary for each of its languages, though no window checks spelling (electron#22995).
  app.on('session-created', (session) => {
    session.setSpellCheckerEnabled(false);
    session.setSpellCheckerLanguages([]);
  });
  app.on('web-contents-created', (_, contents) => {
    // A dropped file or a link must not replace the page, which holds the bridge.
    contents.on('will-navigate', (event) => event.preventDefault());
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  });
}

/** Read with Node, which sees into the app's archive, so that no `file:` request need be allowed. */
async function servePage({ url }: Request): Promise<Response> {
  const { pathname } = new URL(url);
  // The build names its files plainly. Anything else, such as an encoded slash, could lead out of the folder.
  if (!isOurPage(url) || !/^(?:\/|(?:\/\w[\w.-]*)+)$/.test(pathname)) return new Response(null, { status: 403 });
  const file = join(rendererRoot, pathname === '/' ? 'index.html' : pathname);
  const body = await readFile(file).catch(() => undefined);
  if (!body) return new Response(null, { status: 404 });
  const type = lookup(file) ?? 'application/octet-stream';
  return new Response(body, { headers: { 'Content-Type': type, 'Content-Security-Policy': contentSecurityPolicy() } });
}

export function secureSession(session: Session): void {
  session.protocol.handle('app', servePage);
  // The product is offline: only our own files, and what the page makes in memory, are ever loaded.
  session.webRequest.onBeforeRequest(({ url }, answer) =>
    answer({ cancel: !isOurPage(url) && !/^(?:blob|data|devtools):/.test(url) }),
  );
  // No camera, microphone, location, notifications or the like.
  session.setPermissionRequestHandler((_, __, answer) => answer(false));
  session.setPermissionCheckHandler(() => false);
}
