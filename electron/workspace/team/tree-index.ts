/** Every item's current trees, as search and agreement need them. Each is read from disk once, when first asked for. */
import type { Revision } from '../../../core/project/revision.ts';
import type { Status } from '../../../core/project/status.ts';
import { taskOf } from '../../../core/project/tasks.ts';
import type { TeamTask } from '../../../core/team/agreement.ts';
import { type LabelledLink, linksOf, treeKey } from '../../../core/team/links.ts';
import type { Project } from '../project.ts';
import type { ItemHead } from '../store/items.ts';
import type { Layer } from '../store/layers.ts';
import { keptFor } from './cache.ts';

export type TreeRevision = Revision<TeamTask> & { readonly tree: object };

/** What a tree in gold was settled from. */
export interface Provenance {
  readonly sources?: readonly string[];
}

/** One layer's tree of one item. A new revision makes a new row. */
export class Row {
  readonly layer: Layer;
  readonly item: ItemHead;
  readonly status: Status;
  readonly finished: boolean;
  /** More than one is a conflict. */
  readonly heads: readonly string[];
  readonly #project: Project;
  #digest: ({ readonly key: string; readonly comment?: string } & Provenance) | undefined;
  #links: readonly LabelledLink[] | undefined;

  private constructor(project: Project, layer: Layer, item: ItemHead, status: Status, heads: readonly string[]) {
    this.#project = project;
    this.layer = layer;
    this.item = item;
    this.status = status;
    this.finished = layer.isFinished(item.id, taskOf(item));
    this.heads = heads;
  }

  /** `known` is given back if it still holds. */
  static of(project: Project, layer: Layer, item: ItemHead, known?: Row): Row | undefined {
    const heads = layer.headIds(item.id, taskOf(item));
    if (known?.heads.length === heads.length && known.heads.every((id, at) => id === heads[at])) return known;
    const status = layer.status(item.id, taskOf(item));
    return status && new Row(project, layer, item, status, heads);
  }

  read(): TreeRevision {
    const revision = this.layer.current(this.item.id, taskOf(this.item)) as TreeRevision;
    const { sources } = (revision.detail ?? {}) as Provenance;
    this.#digest ??= { key: treeKey(revision.tree), comment: revision.comment, sources };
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
    const [{ item }, { key }] = [this, this.digest];
    // Half of all sentences have one clause, and their tokens need not be read.
    if ('nodes' in tree && tree.nodes.length === 1) return (this.#links = noLinks);
    const index = keptFor(this.#project, emptyIndex);
    if (index.latest?.item !== item || index.latest.key !== key)
      index.latest = { item, key, links: linksOf(this.#project.items.get(item.id)!, tree) };
    return (this.#links = index.latest.links);
  }
}

const noLinks: readonly LabelledLink[] = [];

interface Index {
  readonly rows: Row[][];
  /** Each layer's version and the number of items when its rows were made. */
  readonly versions: Map<Layer, string>;
  /** An item's rows are read one after another, and mostly have the same tree, so they share its links. */
  latest?: { item: ItemHead; key: string; links: readonly LabelledLink[] };
}

const emptyIndex = (): Index => ({ rows: [], versions: new Map() });

/**
 * Each item's rows, by its position. They include those of `layers`, and may include other layers' that are
 * out of date. A row must be used before the next revision, so do not keep it across an `await` and then read it.
 */
export function rowsByItem(project: Project, layers: readonly Layer[]): readonly (readonly Row[])[] {
  const { rows, versions } = keptFor(project, emptyIndex);
  while (rows.length < project.items.heads.length) rows.push([]);
  for (const layer of layers) {
    const version = `${layer.version} ${rows.length}`;
    if (versions.get(layer) === version) continue;
    versions.set(layer, version);
    for (const task of ['clauses', 'discourse'] as const) {
      for (const id of layer.items(task)) {
        const item = project.items.head(id);
        if (!item || taskOf(item) !== task) continue;
        const own = rows[item.position];
        const at = own.findIndex((row) => row.layer === layer);
        const row = Row.of(project, layer, item, own[at]);
        if (row) own[at < 0 ? own.length : at] = row;
        else if (at >= 0) own.splice(at, 1);
      }
    }
  }
  return rows;
}

/** Those of some rows that are in the layers, in the layers' order. */
export function rowsIn(rows: readonly Row[], layers: readonly Layer[]): Row[] {
  const found = rows.filter(({ layer }) => layers.includes(layer));
  return found.length > 1 ? found.sort((a, b) => layers.indexOf(a.layer) - layers.indexOf(b.layer)) : found;
}
