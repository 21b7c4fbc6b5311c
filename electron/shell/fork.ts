import { utilityProcess } from 'electron';
import { entryPath } from '../files/resources.ts';
import type { Host } from '../workspace/host.ts';

export const fork: Host['fork'] = (entry, env) => {
  const child = utilityProcess.fork(entryPath(entry), [], {
    serviceName: `Clauseworks ${entry}`,
    env: { ...process.env, ...env },
  });
  return {
    send: (message) => child.postMessage(message),
    onMessage: (listener) => void child.on('message', listener),
    onExit: (listener) => void child.once('exit', listener),
    kill: () => void child.kill(),
  };
};
