import Elk, { type ELK, type ElkNode } from 'elkjs/lib/elk-api.js';
import workerUrl from 'elkjs/lib/elk-worker.min.js?url';
import type { Layout } from '../../core/draw/graph/layered.ts';

let elk: ELK | undefined;

/**
 * A layout that runs in a worker, for one drawing. While the worker is busy only the latest request
 * waits, and those before it never settle; a request equal to the last reuses its result.
 */
export function workerLayout(): Layout {
  let last: { input: string; result: Promise<ElkNode> } | undefined;
  let busy = Promise.resolve();
  return (graph) => {
    const input = JSON.stringify(graph);
    if (input === last?.input) return last.result;
    const result = new Promise<ElkNode>((resolve, reject) => {
      busy = busy.then(async () => {
        // On a machine of few cores the worker would hold up the frame that shows the edit.
        await new Promise((later) => setTimeout(later, 40));
        if (last?.result === result) await (elk ??= new Elk({ workerUrl })).layout(graph).then(resolve, reject);
      });
    });
    last = { input, result };
    return result;
  };
}
