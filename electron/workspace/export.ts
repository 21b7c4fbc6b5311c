import { type Context, type Entry, type Format, Losses, type Report } from '../../core/formats/format.ts';
import { convertEntries } from '../../core/formats/pipeline.ts';
import { defaultLayer, layerKey } from '../../core/project/layer.ts';
import type { Revision } from '../../core/project/revision.ts';
import { isDone } from '../../core/project/status.ts';
import { defaultTask, isGraphTask, kindOfTask, type Task, taskOrder, toTrees } from '../../core/project/tasks.ts';
import { groupBy } from '../../core/team/group.ts';
import { counted } from '../../core/text/count.ts';
import { type Guard, writeEntries, type Written } from '../files/output.ts';
import { sourcesOf } from './current-sources.ts';
import { createJob } from './jobs.ts';
import type { Project } from './project.ts';
import { withProjectSets } from './relation-sets.ts';
import type { Layer } from './store/layers.ts';
import { DamagedLine } from './store/log.ts';

export interface Selection {
  /** Without one, the items are written bare. */
  readonly layer?: string;
  /** Supplies the trees that `layer` lacks, and the graphs if it has any. */
  readonly fallback?: string;
  /** Supplies the graphs that `layer` lacks; false is none, and true is `usualGraphs` whatever `fallback` has. */
  readonly graphFallback?: string | boolean;
  /** Every item, those that have a tree, or those whose tree has been accepted. */
  readonly only?: 'all' | 'annotated' | 'done';
}

/** Where the annotations of one task come from. An item that has only what `filler` gave is not annotated. */
interface Supply {
  readonly task: Task;
  readonly layers: readonly Layer[];
  readonly filler?: Layer;
}

/** The layer that most of a layer's graphs were started from; or else the imported graphs, unless it has a file's own. */
function usualGraphs(project: Project, layer: Layer | undefined, task: Task): Layer | undefined {
  const own = [...(layer?.items(task) ?? [])];
  if (own.length > 0 && layer!.kind !== 'person') return undefined;
  const bases = own.flatMap((id) => project.layers.get(layer!.current(id, task)?.base?.layer ?? '') ?? []);
  const [commonest] = [...groupBy(bases, (base) => base).values()].sort((a, b) => b.length - a.length);
  const rank = ({ name, kind }: Layer): number => (kind === 'gold' ? 2 : +(layerKey(name) !== defaultLayer));
  const offered = project.layers.all.filter((other) => other.kind !== 'person' && other.tasks.includes(task));
  return commonest?.[0] ?? offered.sort((a, b) => rank(a) - rank(b)).at(0);
}

/** With a `format`, only what it can hold counts as annotation, and gaps among its graphs are filled. */
function suppliesOf(project: Project, selection: Selection, format?: Format): Supply[] {
  const [layer, fallback, chosen] = [selection.layer, selection.fallback, selection.graphFallback].map((name) =>
    typeof name === 'string' ? project.layer(name) : undefined,
  );
  const named = [layer, fallback].filter((own) => own !== undefined);
  return [...new Set(project.layers.all.flatMap((own) => own.tasks))].sort(taskOrder).flatMap((task): Supply[] => {
    if (!isGraphTask(task)) return [{ task, layers: named }];
    // A parse brings its enhanced graph along.
    const wanted = format?.holds.includes(kindOfTask(task)) && task !== 'sdg:ud';
    const { graphFallback = fallback?.tasks.includes(task) ? undefined : true } = selection;
    if (graphFallback === undefined) return [{ task, layers: named }];
    const filler = wanted && graphFallback === true ? usualGraphs(project, layer, task) : chosen;
    return [{ task, layers: layer ? [layer] : [], filler }];
  });
}

/** Where there is a `report` to tell, a damaged line costs its own item only. */
function unlessDamaged<T>(id: string, report: Report | undefined, read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (!report || !(error instanceof DamagedLine)) throw error;
    return void report({ severity: 'error', message: `${id} is left out: ${error.message}` });
  }
}

/** A layer as records, in the project's order, read one at a time. */
export function layerEntries(
  project: Project,
  selection: Selection,
  report?: Report,
  job = createJob(),
  format?: Format,
): Iterable<Entry> {
  const { only = 'all' } = selection;
  const supplies = suppliesOf(project, selection, format);
  const first = selection.layer === undefined ? undefined : project.layer(selection.layer);
  const counts = (task: Task): boolean => !isGraphTask(task) || !format || format.holds.includes(kindOfTask(task));
  const notes = new Losses();

  function revisionOf(id: string, { task, layers, filler }: Supply): Revision | undefined {
    const what = isGraphTask(task) ? `${task.replace('sdg:', '').toUpperCase()} graph` : 'tree';
    const source = [...layers, filler].find((layer) => layer?.status(id, task));
    const revision = source?.current(id, task);
    if (!counts(task)) return revision;
    if (first?.isLost(id, task))
      notes.add(`left out the ${what} of ${first.name}, which does not fit the corrected text`, id);
    if (!source) return undefined;
    if (source !== first) notes.add(`took the ${what} from the layer ${source.name}`, id, [], 'note');
    if (revision!.carried === 'check')
      notes.add(`a correction of the text touched the ${what}, which awaits a check`, id);
    if (source.headIds(id, task).length > 1) {
      const message = `${id}: ${source.name} has conflicting versions, of which this is one; settle them in the app`;
      report?.({ severity: 'warning', message });
    }
    return revision;
  }

  function entryOf(id: string): Entry | undefined {
    const lead = supplies.find(({ task, layers }) => counts(task) && layers.some((layer) => layer.status(id, task)));
    const supplier = lead?.layers.find((layer) => layer.status(id, lead.task));
    const status = supplier?.status(id, lead!.task);
    if ((only === 'annotated' && !status) || (only === 'done' && !isDone(status))) return undefined;
    const revisions = supplies.flatMap((supply) => revisionOf(id, supply) ?? []);
    const { comment } = revisions.find(({ task }) => task === lead?.task) ?? {};
    if (project.items.head(id)!.conflict)
      notes.add('wrote one of several texts that are in conflict; settle them in the app', id);
    const { analyses, records, outdated } = sourcesOf(project, id);
    if (outdated.some(({ format: own }) => !format || [own, 'hca'].includes(format.name)))
      notes.add('left out the parse, which was made on the text before its correction', id);
    const trees = toTrees(revisions);
    return { item: project.items.get(id)!, analyses, records, trees, status, comment, layer: supplier?.name };
  }

  return (function* () {
    const { heads } = project.items;
    for (const { id, position } of heads) {
      job.signal.throwIfAborted();
      job.progress(position / heads.length);
      const entry = unlessDamaged(id, report, () => entryOf(id));
      if (entry) yield entry;
    }
    if (report) notes.tell(report);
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
  const entries = layerEntries(project, selection, context.report, job, format);
  function* ownTrees(layers: string): Generator<Entry> {
    const bare: string[] = [];
    for (const entry of entries) {
      const held = format.holds.some((kind) => entry.trees[kind]);
      if (!held && format.holds.includes(defaultTask(entry.item))) bare.push(entry.item.id);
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
