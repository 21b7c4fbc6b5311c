import { fork } from 'node:child_process';
import type { Menu } from '../../core/api/app.ts';
import type { PathRequest } from '../../core/api/files.ts';
import { entryPath } from '../files/resources.ts';

/** One end of a channel between processes. Messages are structured clones. */
export interface Channel {
  send(message: unknown): void;
  onMessage(listener: (message: unknown) => void): void;
}

export interface Child extends Channel {
  onExit(listener: () => void): void;
  kill(): void;
}

/** The little that the workspace needs of the program that it runs in. */
export interface Host {
  /** Starts `NAME.entry.ts` in a process of its own, which reaches us through `parentChannel`. */
  fork(entry: string): Child;
  choosePaths?(request: PathRequest): Promise<string[]>;
  setMenu?(menu: Menu): void;
}

export const nodeHost: Host = {
  fork(entry) {
    const child = fork(entryPath(entry), {
      serialization: 'advanced',
      execArgv: [],
      stdio: ['ignore', 2, 2, 'ipc'],
    });
    return {
      // A child that has died is reported by `onExit`.
      send: (message) => void child.send(message as object, () => {}),
      onMessage: (listener) => void child.on('message', listener),
      onExit: (listener) => void child.once('exit', listener).once('error', listener),
      kill: () => void child.kill(),
    };
  },
};

interface ElectronPort {
  postMessage(message: unknown): void;
  on(event: 'message', listener: (event: { data: unknown }) => void): void;
}

/** In a process started by `Host.fork`, the channel to its parent. The process ends with the parent. */
export function parentChannel(): Channel {
  const port = (process as { parentPort?: ElectronPort }).parentPort;
  if (port)
    return {
      send: (message) => port.postMessage(message),
      onMessage: (listener) => port.on('message', ({ data }) => listener(data)),
    };
  process.on('disconnect', () => process.exit());
  return {
    send: (message) => void process.send!(message),
    onMessage: (listener) => void process.on('message', listener),
  };
}
