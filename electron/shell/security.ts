/** Everything is denied unless it is allowed here. */
import { join, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { app, net, protocol, type Session, type WebPreferences } from 'electron';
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
    { scheme: 'app', privileges: { standard: true, secure: true, supportFetchAPI: true } },
  ]);
  app.on('web-contents-created', (_, contents) => {
    // A dropped file or a link must not replace the page, which holds the bridge.
    contents.on('will-navigate', (event) => event.preventDefault());
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  });
}

const rendererUrl = pathToFileURL(rendererRoot + sep).href;

async function servePage({ url }: Request): Promise<Response> {
  const { pathname } = new URL(url);
  const file = new URL(`.${pathname === '/' ? '/index.html' : pathname}`, rendererUrl).href;
  // An encoded slash would become a path separator only after this check.
  if (!isOurPage(url) || !file.startsWith(rendererUrl) || /%2f|%5c/i.test(pathname))
    return new Response(null, { status: 403 });
  const found = await net.fetch(file).catch(() => undefined);
  if (!found) return new Response(null, { status: 404 });
  const headers = new Headers(found.headers);
  headers.set('Content-Security-Policy', contentSecurityPolicy());
  return new Response(found.body, { headers });
}

export function secureSession(session: Session): void {
  session.protocol.handle('app', servePage);
  // The product is offline: only our own files, and what the page makes in memory, are ever loaded.
  session.webRequest.onBeforeRequest(({ url }, answer) =>
    answer({ cancel: !isOurPage(url) && !url.startsWith(rendererUrl) && !/^(?:blob|data|devtools):/.test(url) }),
  );
  // No camera, microphone, location, notifications or the like.
  session.setPermissionRequestHandler((_, __, answer) => answer(false));
  session.setPermissionCheckHandler(() => false);
  session.setSpellCheckerEnabled(false);
}
