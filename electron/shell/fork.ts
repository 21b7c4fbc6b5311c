import { utilityProcess } from 'electron';
import { entryPath } from '../files/resources.ts';
import type { Host } from '../workspace/host.ts';

export const fork: Host['fork'] = (entry) => {
  const child = utilityProcess.fork(entryPath(entry), [], {
    serviceName: `Clauseworks ${entry}`,
    // From the start, so that nothing rests on how a utility process keeps its `process.env`.
    env: { ...process.env, ORT_DISABLE_TELEMETRY: '1' },
  });
  return {
    send: (message) => child.postMessage(message),
    onMessage: (listener) => void child.on('message', listener),
    onExit: (listener) => void child.once('exit', listener),
    kill: () => void child.kill(),
  };
};
