import type { Context, Entry, Format, Report } from '../../core/formats/format.ts';
import { convertEntries } from '../../core/formats/pipeline.ts';
import { isDone } from '../../core/project/status.ts';
import { taskOf, tasks } from '../../core/project/tasks.ts';
import { counted } from '../../core/text/count.ts';
import { type Guard, writeEntries, type Written } from '../files/output.ts';
import { createJob } from './jobs.ts';
import type { Project } from './project.ts';
import { withProjectSets } from './relation-sets.ts';
import { DamagedLine } from './store/log.ts';

export interface Selection {
  /** Without one, the items are written bare. */
  readonly layer?: string;
  /** Supplies the trees that `layer` lacks. */
  readonly fallback?: string;
  /** Every item, those that have a tree, or those whose tree has been accepted. */
  readonly only?: 'all' | 'annotated' | 'done';
}

/** Where there is a `report` to tell, a damaged line costs its own item only. */
function storedItem({ items }: Project, id: string, report?: Report): Pick<Entry, 'item' | 'analyses'> | undefined {
  try {
    return { item: items.get(id)!, analyses: items.analyses(id) };
  } catch (error) {
    if (!report || !(error instanceof DamagedLine)) throw error;
    return void report({ severity: 'error', message: `${id} is left out: ${error.message}` });
  }
}

/** A layer as records, in the project's order, read one at a time. */
export function layerEntries(
  project: Project,
  { layer, fallback, only = 'all' }: Selection,
  report?: Report,
  job = createJob(),
): Iterable<Entry> {
  const names = [layer, fallback].filter((name) => name !== undefined);
  for (const name of names) project.layer(name);
  return (function* () {
    for (const { id, position } of project.items.heads) {
      job.signal.throwIfAborted();
      job.progress(position / project.items.heads.length);
      const revisions = tasks.flatMap((task) => {
        const source = names.map((name) => project.layer(name)).find((candidate) => candidate.status(id, task));
        if (source && source.headIds(id, task).length > 1) {
          report?.({
            severity: 'warning',
            message: `${id}: ${source.name} has conflicting versions, of which this is one; settle them in the app`,
          });
        }
        return source?.current(id, task) ?? [];
      });
      const first = revisions.at(0);
      if ((only === 'annotated' && !first) || (only === 'done' && !isDone(first?.status))) continue;
      const trees = Object.fromEntries(revisions.map(({ task, tree }) => [task, tree]));
      const stored = storedItem(project, id, report);
      if (stored) yield { ...stored, trees, status: first?.status, comment: first?.comment };
    }
  })();
}

/** Writes a layer to a file, a folder or standard output. */
export function exportLayer(
  project: Project,
  selection: Selection,
  format: Format,
  out: string | undefined,
  context: Context & Guard,
  job = createJob(),
): Promise<Written> {
  const entries = layerEntries(project, selection, context.report, job);
  function* ownTrees(layers: string): Generator<Entry> {
    const bare: string[] = [];
    for (const entry of entries) {
      const task = taskOf(entry.item);
      if (!entry.trees[task] && format.holds.includes(task)) bare.push(entry.item.id);
      // The source of another layer's discourse tree would be converted afresh, and pass as this layer's.
      yield entry.trees.discourse
        ? entry
        : { ...entry, analyses: entry.analyses.filter(({ kind }) => kind !== 'discourse') };
    }
    if (bare.length > 0)
      context.report({
        severity: 'warning',
        message: `no tree in ${layers} for ${counted(bare.length, 'item')}, first ${bare[0]}`,
      });
  }
  const layers = [selection.layer, selection.fallback].filter((name) => name !== undefined).join(' or ');
  const own = { ...context, choices: withProjectSets(project, context.choices) };
  return writeEntries(convertEntries(layers ? ownTrees(layers) : entries, own, format), format, out, own);
}
