import { forgetDrafts } from '../../../core/project/drafts.ts';
import { layerKey } from '../../../core/project/layer.ts';
import type { Job } from '../jobs.ts';
import type { Items } from './items.ts';
import type { Layer } from './layer.ts';
import { type Layers, lineOf } from './layers.ts';

/** A layer with fewer logs and no drafts is left alone. */
const manyLogs = 10;

/** Puts this installation's finished logs of a layer into one, without the drafts. Gives the bytes saved. */
export async function compactLayer(layer: Layer, layers: Layers, items: Items, job: Job): Promise<number> {
  // What was taken back must be there to restore.
  if (layer.hasTakenBack) return 0;
  const logs = layers.folder.finished(({ log }) => layerKey(log) === layerKey(layer.stored));
  const old = new Set(logs);
  const annotations = layer.tasks.flatMap((task) =>
    [...items.all].flatMap(({ id: item }) => {
      const outlines = layer.storedOutlines(item, task);
      const moved = new Set(outlines.filter(({ log }) => old.has(log)).map(({ id }) => id));
      // A revision in a log that stays could not be given its new parents.
      const parents = moved.size === outlines.length ? forgetDrafts(outlines) : undefined;
      return moved.size > 0 ? { item, task, moved, parents } : [];
    }),
  );
  if (layers.awaitsItems(layer) || (logs.length < manyLogs && !annotations.some(({ parents }) => parents))) return 0;

  function* lines(): Generator<string> {
    for (const [at, { item, task, moved, parents }] of annotations.entries()) {
      job.signal.throwIfAborted();
      job.progress(at / annotations.length);
      for (const revision of layer.asMade(item, task)) {
        if ((parents ?? moved).has(revision.id))
          yield lineOf({ ...revision, parents: parents?.get(revision.id) ?? revision.parents });
      }
    }
  }
  return layers.folder.replace(logs, { log: layer.stored, kind: layer.kind }, lines());
}
