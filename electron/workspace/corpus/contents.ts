/** A project's imports, layers and documents with their counts, and what has been removed from it. */
import type { CorpusContents, DocumentRow, ImportRow, LayerRow, RemovedRow } from '../../../core/api/corpus.ts';
import { groupBy } from '../../../core/group.ts';
import type { Stamped } from '../../../core/project/history.ts';
import { layerKey } from '../../../core/project/layer.ts';
import type { TreeCounts } from '../../../core/project/removal-effect.ts';
import { headsOf } from '../../../core/project/revision.ts';
import { isGraphTask } from '../../../core/project/tasks.ts';
import { counted } from '../../../core/text/count.ts';
import { documentsOf } from '../documents.ts';
import type { Project } from '../project.ts';
import type { ItemHead } from '../store/items.ts';
import type { Layer } from '../store/layers.ts';
import { visibleLayers } from '../visibility.ts';
import { importLabels, isExcluded, removedOf } from './parts.ts';
import { type Asker, isOwnImport, isOwnLayer, nameOf, restrictionOn } from './permission.ts';

const openingLength = 160;

/** By import. */
function treesBrought(layer: Layer): Map<string, TreeCounts> {
  const counts = new Map<string, { layer: string; trees: number; graphs: number }>();
  for (const task of layer.tasks) {
    const kind = isGraphTask(task) ? 'graphs' : 'trees';
    for (const item of layer.items(task)) {
      const by = layer.treesHeld(item, task).find(({ replaced }) => !replaced)?.import;
      if (by === undefined) continue;
      if (!counts.has(by)) counts.set(by, { layer: layer.name, trees: 0, graphs: 0 });
      counts.get(by)![kind]++;
    }
  }
  return counts;
}

function importRows(project: Project, layers: readonly Layer[], free: boolean): ImportRow[] {
  const { items } = project;
  const labels = importLabels(project);
  const added = groupBy(items.heads, (head) => head.import);
  const repeats = groupBy(project.repeats, (repeat) => repeat.import);
  const brought = layers.map(treesBrought);
  const described = items.fields.importCounts();
  /** In the shape that they have now, and without those that it added. */
  const joinedBy = (id: string): number => {
    const heads = (repeats.get(id) ?? []).flatMap(({ joined }) => joined.flatMap((key) => items.keyed(key) ?? []));
    const heirs = heads.flatMap((head) => (head.cut ? items.heirs(head) : head));
    return new Set(heirs.filter((head) => !isExcluded(head) && head.import !== id)).size;
  };
  return project.imports.map(({ id, format, time, updates = false }) => ({
    id,
    name: labels.get(id)!,
    format,
    time,
    updates,
    added: added.get(id)?.length ?? 0,
    joined: format === 'metadata' ? (described.get(id) ?? 0) : joinedBy(id),
    layers: brought.flatMap((counts) => counts.get(id) ?? []),
    removable: free || isOwnImport(project, id),
  }));
}

function layerRow(project: Project, { name, kind, stored, counts, done }: Layer, removable: boolean): LayerRow {
  const { clauses = 0, discourse = 0, amr = 0, sdg = 0 } = counts;
  const standing = project.names.standings.get(layerKey(stored));
  return { name, kind, trees: clauses + discourse, graphs: amr + sdg, done, conflict: !!standing?.conflict, removable };
}

/** The items that one action excluded are one row. */
function exclusions({ items }: Project): (RemovedRow & { order: number })[] {
  const latest = (head: ItemHead): Stamped => headsOf(items.outlines(head.id))[0];
  const groups = groupBy([...items.all].filter(isExcluded), (head) => `${latest(head).action?.id} ${head.removed}`);
  return [...groups.values()].map((heads) => {
    const [first] = heads;
    const { action } = latest(first);
    return {
      part: { items: heads.map(({ id }) => id) },
      kind: 'items',
      name: heads.length > 1 ? `${first.id} and ${counted(heads.length - 1, 'other')}` : first.id,
      text: first.text.slice(0, openingLength),
      reason: first.removed,
      by: action?.by,
      time: action && new Date(action.order).toISOString(),
      order: action?.order ?? 0,
    };
  });
}

/** The latest first. An update that went with its import comes back with it, and is not listed. */
export function removedRows(project: Project): RemovedRow[] {
  const labels = importLabels(project);
  const places = [...labels.keys()];
  const imports = removedOf(project, 'import').sort((a, b) => places.indexOf(a.subject) - places.indexOf(b.subject));
  const firsts = [...groupBy(imports, ({ action }) => action.id).values()].map(([first]) => first);
  const rows = [...firsts, ...removedOf(project, 'layer')].map(({ of, id, subject, name, action, time }) => ({
    part: of === 'import' ? { import: subject } : { layer: id },
    kind: of,
    name: (of === 'import' && labels.get(subject)) || name,
    by: action.by,
    time,
    order: action.order,
  }));
  return [...rows, ...exclusions(project)]
    .sort((a, b) => b.order - a.order)
    .map((row) => ({ ...row, by: row.by && project.names.person(row.by) }));
}

export function contentsOf(project: Project, asker: Asker): CorpusContents {
  const restriction = restrictionOn(project, asker);
  const layers = restriction ? visibleLayers(project, nameOf(asker)) : project.layers.all;
  const recorded = new Set<string | undefined>(project.allImports.map(({ id }) => id));
  return {
    imports: importRows(project, layers, !restriction),
    unrecorded: project.items.heads.filter((head) => !recorded.has(head.import)).length,
    layers: layers.map((layer) => layerRow(project, layer, !restriction || isOwnLayer(project, asker, layer.name))),
    removed: removedRows(project),
    restriction,
  };
}

export function documentRows(project: Project): DocumentRow[] {
  return documentsOf(project).map(({ id, item, sentences }) => {
    const first = item ?? sentences[0];
    return {
      id,
      first: first.id,
      opening: first.text.slice(0, openingLength),
      sentences: sentences.length,
      whole: !!item,
    };
  });
}
