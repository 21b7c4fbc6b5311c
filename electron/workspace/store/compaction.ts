import { forgetDrafts, type Outline } from '../../../core/project/drafts.ts';
import { actionOf } from '../../../core/project/history.ts';
import type { Revision } from '../../../core/project/revision.ts';
import type { Job } from '../jobs.ts';
import { Log, type Place } from './log.ts';

/** The lines of a layer's log without its drafts, header first; undefined if it has none. */
export function linesWithoutDrafts(path: string, job: Job): AsyncIterable<string> | undefined {
  const log = new Log(path);
  const lines: { place: Place; outline: Outline; annotation: Outline[] }[] = [];
  const annotations = new Map<string, Outline[]>();
  let header = '';
  log.scan((bytes, place) => {
    if (header === '') return void (header = bytes.toString().trim());
    const revision = JSON.parse(bytes.toString()) as Revision;
    const { item, task, id, parents, status, step } = revision;
    const key = `${task} ${item}`;
    const outline = { id, parents, status, step, action: actionOf(revision) };
    if (!annotations.has(key)) annotations.set(key, []);
    annotations.get(key)!.push(outline);
    lines.push({ place, outline, annotation: annotations.get(key)! });
  });
  const changes = new Map([...annotations.values()].map((annotation) => [annotation, forgetDrafts(annotation)]));
  if (![...changes.values()].some(Boolean)) return void log.close();

  return (async function* () {
    try {
      yield `${header}\n`;
      for (const [at, { place, outline, annotation }] of lines.entries()) {
        job.signal.throwIfAborted();
        job.progress(at / lines.length);
        const parents = changes.get(annotation)?.get(outline.id);
        if (changes.get(annotation) && !parents) continue;
        yield `${JSON.stringify({ ...log.read<Revision>(place), ...(parents && { parents }) })}\n`;
      }
    } finally {
      log.close();
    }
  })();
}
