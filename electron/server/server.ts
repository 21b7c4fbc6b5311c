/** The browser host: the renderer's files and the contract, on loopback only. */
import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { type WebSocket, WebSocketServer } from 'ws';
import { contentSecurityPolicy } from '../../core/api/policy.ts';
import { UserError } from '../files/faults.ts';
import { rendererRoot } from '../files/resources.ts';
import { createDispatch, type Dispatch } from '../workspace/dispatch.ts';
import { changeSettings, readSettings } from '../workspace/settings.ts';
import type { Workspace } from '../workspace/workspace.ts';

const loopback = '127.0.0.1';
const usualPort = 47_113;

const digest = (text: string): Buffer => createHash('sha256').update(text).digest();

/** The page's store belongs to its origin, so the port of the last run comes first. */
async function listen(server: Server, asked: number | undefined): Promise<number> {
  const remembered = readSettings().port;
  for (const port of asked === undefined ? [remembered ?? usualPort, 0] : [asked]) {
    try {
      await once(server.listen(port, loopback), 'listening');
    } catch (error) {
      if (/^(?:EADDRINUSE|EACCES)$/.test((error as NodeJS.ErrnoException).code ?? '')) continue;
      throw error;
    }
    const found = (server.address() as AddressInfo).port;
    if (asked === undefined ? remembered === undefined : asked !== 0) changeSettings({ port: found });
    return found;
  }
  throw new UserError(`Port ${asked} is in use or reserved; choose another with --port`);
}

function converse(socket: WebSocket, workspace: Workspace, dispatch: Dispatch): void {
  const stop = workspace.listen((event) => socket.send(JSON.stringify({ event })));
  socket.on('close', stop).on('error', () => socket.terminate());
  socket.on('message', (data) => {
    try {
      const { id, name, params } = JSON.parse(String(data)) as Record<string, unknown>;
      void dispatch(name, params).then((reply) => socket.send(JSON.stringify({ id, reply })));
    } catch {
      socket.close(1007, 'not a call');
    }
  });
}

export async function serve(
  workspace: Workspace,
  askedPort?: number,
): Promise<{ url: string; close(): Promise<void> }> {
  const secret = readSettings().secret ?? changeSettings({ secret: randomBytes(24).toString('base64url') }).secret!;
  const dispatch = createDispatch(workspace);
  const files = sirv(rendererRoot, { dev: true, etag: true });
  const server = createServer();
  const port = await listen(server, askedPort);

  // Another Host is a site that has pointed its name at loopback; another Origin is a site's script.
  const isOurHost = ({ headers }: IncomingMessage): boolean =>
    [loopback, 'localhost'].some((name) => headers.host === `${name}:${port}`);
  const mayCall = (request: IncomingMessage): boolean =>
    isOurHost(request) &&
    request.headers.origin === `http://${request.headers.host}` &&
    timingSafeEqual(digest(request.url ?? ''), digest(`/socket?secret=${secret}`));

  server.on('request', (request: IncomingMessage, response) => {
    if (!isOurHost(request)) return void response.writeHead(403).end('Forbidden');
    response.setHeader('Content-Security-Policy', contentSecurityPolicy(`ws://${request.headers.host}`));
    response.setHeader('Referrer-Policy', 'no-referrer').setHeader('X-Content-Type-Options', 'nosniff');
    files(request, response);
  });
  const sockets = new WebSocketServer({ noServer: true });
  server.on('upgrade', (request: IncomingMessage, stream, head: Buffer) => {
    if (mayCall(request))
      sockets.handleUpgrade(request, stream, head, (socket) => converse(socket, workspace, dispatch));
    else stream.on('error', () => {}).end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n');
  });

  return {
    url: `http://${loopback}:${port}/?secret=${secret}`,
    async close() {
      for (const socket of sockets.clients) socket.terminate();
      server.closeAllConnections();
      await once(server.close(), 'close');
    },
  };
}
