import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

function addressOf(key: string): string {
  const name = `clauseworks-${createHash('sha256').update(key).digest('hex').slice(0, 24)}`;
  if (process.platform === 'win32') return `\\\\.\\pipe\\${name}`;
  return process.platform === 'linux' ? `\0${name}` : join(tmpdir(), name);
}

async function isAnswered(address: string): Promise<boolean> {
  const socket = connect(address);
  return once(socket, 'connect')
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}

/**
 * Takes a lock among this machine's processes, and gives the way to release it; undefined if it is held.
 * The lock is a listening local socket, so the system frees it the moment its process dies, where a
 * lock file would have to wait until it looked stale.
 */
export async function takeLock(key: string): Promise<(() => void) | undefined> {
  const address = addressOf(key);
  // Only macOS leaves a dead process's socket behind.
  if (address.startsWith('/') && !(await isAnswered(address))) rmSync(address, { force: true });
  const server = createServer((socket) => socket.destroy()).unref();
  try {
    await once(server.listen(address), 'listening');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EADDRINUSE') return undefined;
    throw error;
  }
  return () => void server.close();
}
