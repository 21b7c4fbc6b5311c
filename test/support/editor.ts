/** The page's own state, without a browser, on a real workspace whose connection can be cut. */
import 'fake-indexeddb/auto';
import { expect, onTestFinished, vi } from 'vitest';
import { createDispatch } from '../../electron/workspace/dispatch.ts';
import { nodeHost } from '../../electron/workspace/host.ts';
import { Workspace } from '../../electron/workspace/workspace.ts';
import { connectionLost } from '../../renderer/host/socket.ts';

export const me = 'annotator-1';

/** Starts the workspace and a page afresh. Only the project's folder and the page's store outlast `stop`. */
export async function startEditor(path: string, annotator = me) {
  const workspace = new Workspace(nodeHost);
  workspace.annotator = annotator;
  await workspace.resume(path);
  const dispatch = createDispatch(workspace);
  const calls: string[] = [];
  let state: 'up' | 'down' | 'stopped' = 'up';
  let running = 0;
  let tell: (event: unknown) => void = () => {};
  const bridge = {
    listen: (listener) => (tell = listener),
    async call(name, params) {
      if (state === 'stopped') return new Promise(() => {});
      if (state === 'down') return { ok: false, message: connectionLost };
      calls.push(name);
      running++;
      const reply = JSON.stringify(await dispatch(name, params));
      running--;
      return JSON.parse(reply);
    },
  };
  workspace.listen((event) => state === 'up' && tell(event));
  vi.stubGlobal('window', { clauseworks: bridge });
  vi.doMock('../../renderer/ui/after-paint.ts', () => ({ afterPaint: (work) => setTimeout(work) }));
  vi.resetModules();
  const page = {
    ...(await import('../../renderer/annotate/following.ts')),
    ...(await import('../../renderer/annotate/session.svelte.ts')),
    ...(await import('../../renderer/annotate/list.svelte.ts')),
    ...(await import('../../renderer/app/notices.svelte.ts')),
    ...(await import('../../renderer/correct/changes.ts')),
    ...(await import('../../renderer/correct/retyping.svelte.ts')),
    ...(await import('../../renderer/host/workspace.ts')),
    ...(await import('../../renderer/store/saving.svelte.ts')),
  };

  /** Waits until the page has sent what it can, and has had its answers. */
  async function idle() {
    await page.outbox.flush();
    do await new Promise((resolve) => setTimeout(resolve));
    while (running > 0);
  }

  async function stop() {
    if (state === 'stopped') return;
    await idle();
    state = 'stopped';
    await workspace.dispose();
  }

  async function reconnect() {
    const asked = calls.length;
    state = 'up';
    tell({ type: 'state' });
    await expect.poll(() => calls.slice(asked), { interval: 1 }).toContain('history');
    await idle();
  }

  /** Replaces some words of the open item, as a person does in the field. */
  async function retype(old: string | RegExp, typed: string) {
    const { text } = page.session.view.item;
    page.retyping.open([0, text.length], [0, 0]);
    await page.retyping.save(text.replace(old, typed));
  }

  onTestFinished(stop);
  await page.followWorkspace();
  await idle();
  return { ...page, workspace, calls, idle, stop, reconnect, retype, disconnect: () => void (state = 'down') };
}
