import type { Reply } from '../../core/api/call.ts';
import type { Bridge, WorkspaceEvent } from '../../core/api/contract.ts';

export const connectionLost = 'The connection to Clauseworks is lost. Is it still running in its terminal?';
const lost: Reply = { ok: false, message: connectionLost };

/** The contract over the browser host's WebSocket. It reconnects by itself; calls in between fail. */
export function socketBridge(): Bridge {
  const secret = new URLSearchParams(location.search).get('secret') ?? '';
  const waiting = new Map<number, (reply: Reply) => void>();
  const listeners: ((event: WorkspaceEvent) => void)[] = [];
  let socket: WebSocket;
  let opened: Promise<boolean>;
  let count = 0;

  function connect(again: boolean): void {
    socket = new WebSocket(`ws://${location.host}/socket?secret=${encodeURIComponent(secret)}`);
    opened = new Promise((resolve) => {
      socket.onopen = () => {
        resolve(true);
        if (again) for (const listener of listeners) listener({ type: 'state' });
      };
      socket.onclose = () => {
        resolve(false);
        for (const answer of waiting.values()) answer(lost);
        waiting.clear();
        setTimeout(() => connect(true), 1000);
      };
    });
    socket.onmessage = ({ data }) => {
      const { id, reply, event } = JSON.parse(data as string) as { id: number; reply: Reply; event?: WorkspaceEvent };
      if (event) return listeners.forEach((listener) => listener(event));
      waiting.get(id)?.(reply);
      waiting.delete(id);
    };
  }

  connect(false);
  return {
    async call(name, params) {
      if (!(await opened) || socket.readyState !== WebSocket.OPEN) return lost;
      socket.send(JSON.stringify({ id: ++count, name, params }));
      return new Promise((resolve) => waiting.set(count, resolve));
    },
    listen: (listener) => void listeners.push(listener),
  };
}
