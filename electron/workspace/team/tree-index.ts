/** Every item's current trees, as search and agreement need them. Each is read from disk once, when first asked for. */
import type { Revision } from '../../../core/project/revision.ts';
import type { Status } from '../../../core/project/status.ts';
import { rulesOf, type Task, teamRulesOf, treeTasks } from '../../../core/project/tasks.ts';
import type { LabelledLink } from '../../../core/trees/links.ts';
import type { Project } from '../project.ts';
import type { ItemHead } from '../store/items.ts';
import type { Layer } from '../store/layers.ts';
import { keptFor } from './cache.ts';

export type TreeRevision = Revision & { readonly tree: object };

/** What a tree in gold was settled from. */
export interface Provenance {
  readonly sources?: readonly string[];
}

/** One layer's tree of one item in one task. A new revision, of either, makes a new row. */
export class Row {
  readonly layer: Layer;
  readonly item: ItemHead;
  readonly task: Task;
  readonly status: Status;
  readonly finished: boolean;
  /** More than one is a conflict. */
  readonly heads: readonly string[];
  readonly #textVersion: string;
  readonly #project: Project;
  #digest: ({ readonly key: string; readonly comment?: string } & Provenance) | undefined;
  #links: readonly LabelledLink[] | undefined;

  private constructor(
    project: Project,
    layer: Layer,
    item: ItemHead,
    task: Task,
    status: Status,
    heads: readonly string[],
  ) {
    this.#project = project;
    this.layer = layer;
    this.item = item;
    this.task = task;
    this.status = status;
    this.finished = layer.isFinished(item.id, task);
    this.heads = heads;
    this.#textVersion = item.version;
  }

  /** `known` is given back if it still holds. */
  static of(project: Project, layer: Layer, item: ItemHead, task: Task, known?: Row): Row | undefined {
    const heads = layer.headIds(item.id, task);
    const sameHeads = known?.heads.length === heads.length && known.heads.every((id, at) => id === heads[at]);
    if (sameHeads && known.#textVersion === item.version) return known;
    const status = layer.status(item.id, task);
    return status && new Row(project, layer, item, task, status, heads);
  }

  read(): TreeRevision {
    const revision = this.layer.current(this.item.id, this.task) as TreeRevision;
    const { sources } = (revision.detail ?? {}) as Provenance;
    this.#digest ??= { key: teamRulesOf(this.task).key(revision.tree), comment: revision.comment, sources };
    return revision;
  }

  /** Trees with one key are the same tree. */
  get digest(): { readonly key: string; readonly comment?: string } & Provenance {
    if (!this.#digest) this.read();
    return this.#digest!;
  }

  get links(): readonly LabelledLink[] {
    if (this.#links) return this.#links;
    const { tree } = this.read();
    const { item, task } = this;
    const { key } = this.digest;
    const index = indexOf(this.#project, task);
    if (index.latest?.version !== item.version || index.latest.key !== key)
      index.latest = {
        version: item.version,
        key,
        links: teamRulesOf(task).links(tree, () => this.#project.items.get(item.id)!),
      };
    return (this.#links = index.latest.links);
  }
}

interface Index {
  readonly rows: Row[][];
  /** Each layer's version, and the number and epoch of the items, when its rows were made. */
  readonly versions: Map<Layer, string>;
  /** An item's rows are read one after another, and mostly have the same tree, so they share its links. */
  latest?: { version: string; key: string; links: readonly LabelledLink[] };
}

const noIndexes = (): Map<Task, Index> => new Map();

function indexOf(project: Project, task: Task): Index {
  const indexes = keptFor(project, noIndexes);
  return indexes.get(task) ?? indexes.set(task, { rows: [], versions: new Map() }).get(task)!;
}

/**
 * Each item's rows in a task, by its position. They include those of `layers`, and may include other layers' that are
 * out of date. A row must be used before the next revision, so do not keep it across an `await` and then read it.
 */
export function rowsByItem(project: Project, layers: readonly Layer[], task: Task): readonly (readonly Row[])[] {
  const { rows, versions } = indexOf(project, task);
  const { annotates } = rulesOf(task);
  while (rows.length < project.items.heads.length) rows.push([]);
  for (const layer of layers) {
    const version = `${layer.version} ${rows.length} ${project.items.epoch}`;
    if (versions.get(layer) === version) continue;
    versions.set(layer, version);
    for (const id of layer.items(task)) {
      const item = project.items.head(id);
      if (item?.kind !== annotates) continue;
      const own = rows[item.position];
      const at = own.findIndex((row) => row.layer === layer);
      const row = Row.of(project, layer, item, task, own[at]);
      if (row) own[at < 0 ? own.length : at] = row;
      else if (at >= 0) own.splice(at, 1);
    }
  }
  return rows;
}

/** A request that names no task means each item's default. */
export const tasksMeant = (task: Task | undefined): readonly Task[] => (task ? [task] : treeTasks);

/** The rows of each item and task that has any, in the project's order. They are as in `rowsByItem`. */
export function rowGroups(project: Project, layers: readonly Layer[], tasks: readonly Task[]): (readonly Row[])[] {
  const byTask = tasks.map((task) => rowsByItem(project, layers, task));
  const groups: (readonly Row[])[] = [];
  for (const { position } of project.items.heads)
    for (const rows of byTask) if (rows[position].length > 0) groups.push(rows[position]);
  return groups;
}

/** Those of some rows that are in the layers, in the layers' order. */
export function rowsIn(rows: readonly Row[], layers: readonly Layer[]): Row[] {
  const found = rows.filter(({ layer }) => layers.includes(layer));
  return found.length > 1 ? found.sort((a, b) => layers.indexOf(a.layer) - layers.indexOf(b.layer)) : found;
}
