import { once } from 'node:events';
import { get } from 'node:http';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { Project } from '../../../electron/workspace/project.ts';
import { startServer } from '../../e2e/app.ts';
import { clauseworks, home, scratch } from '../../support/cli.ts';
import { fixture } from '../../support/data.ts';
import { sentence } from '../../support/notation.ts';

process.env.CLAUSEWORKS_HOME = home;
const path = join(scratch(), 'p');
const { tree } = sentence('a b c | d e f g h', '1[Time 2]');
let server;

async function connect(address, { secret = new URL(address).search, origin = new URL(address).origin } = {}) {
  const socket = new WebSocket(`ws://${new URL(address).host}/socket${secret}`, { origin });
  await once(socket, 'open');
  const waiting = new Map();
  socket.on('message', (data) => waiting.get(JSON.parse(`${data}`).id)?.(JSON.parse(`${data}`).reply));
  socket.on('error', () => {}).on('close', () => waiting.forEach((answer) => answer({ ok: false })));
  return (name, params?) =>
    new Promise((answer) => {
      socket.send(JSON.stringify({ id: waiting.size, name, params }), (error) => error && answer({ ok: false }));
      waiting.set(waiting.size, answer);
    });
}

beforeAll(async () => {
  clauseworks('import', path, fixture('cases/astral.features'));
  server = await startServer(path, home, 0);
});
afterAll(() => server.stop());

test('the socket needs the secret and our own origin', async () => {
  await expect(connect(server.url, { secret: '?secret=guess' })).rejects.toThrow(/403/);
  await expect(connect(server.url, { origin: 'http://elsewhere.test' })).rejects.toThrow(/403/);
});

test('pages are served only under our own host name, with a content security policy', async () => {
  const fetched = async (headers) => (await once(get(server.url, { headers }), 'response'))[0].resume();
  expect((await fetched({ host: 'elsewhere.test' })).statusCode).toBe(403);
  expect((await fetched({})).headers['content-security-policy']).toContain("default-src 'none'");
});

test('every call is checked against the contract, and every tree against its item', async () => {
  const call = await connect(server.url);
  expect(await call('constructor')).toMatchObject({ ok: false });
  expect(await call('itemRows', { positions: 'all' })).toMatchObject({
    ok: false,
    message: expect.stringContaining('called wrongly'),
  });
  expect(await call('receiveDrop', { drop: crypto.randomUUID(), path: ['..', 'x'], base64: '' })).toMatchObject({
    ok: false,
  });
  const revision = {
    item: 'a1',
    task: 'clauses',
    id: 'x',
    parents: [],
    status: 'edited',
    tree: sentence('a | b').tree,
  };
  const { result } = await call('save', {
    project: (await call('state')).result.project.id,
    layer: 'annotator-1',
    revisions: [revision],
  });
  expect(result.refused).toEqual([{ id: 'x', reason: 'token 3 is in no clause' }]);
});

test('SIGKILL in the middle of writes loses no acknowledged edit, and the lock is taken over at once', async () => {
  const acknowledged = [];
  for (const killAfter of [1, 7, 20, 33]) {
    const victim = await startServer(path, home, 0);
    const call = await connect(victim.url);
    const project = (await call('state')).result.project.id;
    const before = acknowledged.length;
    // Far more is sent than can be written before the kill, in batches that span many pages.
    const saves = Array.from({ length: 150 }, async (_, batch) => {
      const ids = [0, 1, 2].map((at) => `${killAfter}-${batch}-${at}`);
      const revisions = ids.map((id) => ({
        item: 'a1',
        task: 'clauses',
        id,
        parents: [],
        status: 'edited',
        comment: '雨'.repeat(3000),
        tree,
      }));
      if (!(await call('save', { project, layer: 'annotator-1', revisions })).ok) return;
      if (acknowledged.push(...ids) - before === 3 * killAfter) await victim.stop('SIGKILL');
    });
    await Promise.all(saves);
    expect(acknowledged.length - before).toBeGreaterThanOrEqual(3 * killAfter);
  }
  const project = new Project(path);
  const kept = new Set(
    project
      .layer('annotator-1')
      .history('a1', 'clauses')
      .map(({ id }) => id),
  );
  expect(acknowledged.filter((id) => !kept.has(id))).toEqual([]);
  expect(kept.size).toBeLessThan(4 * 450);
  expect(project.damage).toEqual([]);
});
