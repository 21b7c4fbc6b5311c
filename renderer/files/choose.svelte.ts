import type { PathRequest } from '../../core/api/files.ts';
import { app } from '../app/app.svelte.ts';
import { call } from '../host/workspace.ts';

export const choosing: {
  /** The question that `PathDialog` is asking. */
  current?: { request: PathRequest; answer(paths: string[]): void };
  /** The file last named in the system's save dialog, which asks before it names one that exists. */
  confirmed?: string;
} = $state({});

/** Asks for paths with the host's dialog, or with our own where it has none. Empty if the user cancels. */
export async function choosePaths(request: PathRequest): Promise<string[]> {
  if (app.state?.nativeDialogs) {
    const paths = await call('choosePaths', request);
    choosing.confirmed = request.kind === 'save' ? paths.at(0) : undefined;
    return paths;
  }
  const paths = await new Promise<string[]>((answer) => (choosing.current = { request, answer }));
  choosing.current = undefined;
  return paths;
}
