import type { Bridge, CallName, Params, Result, WorkspaceEvent } from '../../core/api/contract.ts';
import { socketBridge } from './socket.ts';

/** Electron's preload script puts its bridge on the window. */
const bridge = (window as { clauseworks?: Bridge }).clauseworks ?? socketBridge();

/** Asks the workspace. It rejects with a message for the user, which is shown as a notice unless it is caught. */
export async function call<Name extends CallName>(
  name: Name,
  ...[params]: undefined extends Params<Name> ? [params?: Params<Name>] : [params: Params<Name>]
): Promise<Result<Name>> {
  // Through JSON, so that both hosts see the same data and Svelte's proxies can cross IPC.
  const reply = await bridge.call(name, params === undefined ? undefined : JSON.parse(JSON.stringify(params)));
  if (!reply.ok) throw new Error(reply.message, { cause: reply.question });
  return reply.result as Result<Name>;
}

const listeners = new Set<(event: WorkspaceEvent) => void>();
bridge.listen((event) => listeners.forEach((listener) => listener(event)));

/** Gives the way to stop listening, so it can be returned from an effect. */
export function listen<Type extends WorkspaceEvent['type']>(
  type: Type,
  listener: (event: Extract<WorkspaceEvent, { type: Type }>) => void,
): () => void {
  const filtered = (event: WorkspaceEvent): void => {
    if (event.type === type) listener(event as Extract<WorkspaceEvent, { type: Type }>);
  };
  listeners.add(filtered);
  return () => void listeners.delete(filtered);
}
