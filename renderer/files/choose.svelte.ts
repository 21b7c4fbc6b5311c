import type { PathRequest } from '../../core/api/files.ts';
import { app } from '../app/app.svelte.ts';
import { call } from '../host/workspace.ts';

/** The question that `PathDialog` is asking. */
export const choosing: { current?: { request: PathRequest; answer(paths: string[]): void } } = $state({});

/** Asks for paths with the host's dialog, or with our own where it has none. Empty if the user cancels. */
export async function choosePaths(request: PathRequest): Promise<string[]> {
  if (app.state?.nativeDialogs) return call('choosePaths', request);
  const paths = await new Promise<string[]>((answer) => (choosing.current = { request, answer }));
  choosing.current = undefined;
  return paths;
}
