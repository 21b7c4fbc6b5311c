import { createHash } from 'node:crypto';
import { resolve } from 'node:path';
import type { WorkspaceEvent } from '../../core/api/contract.ts';
import { describeDiagnostic, type Diagnostic } from '../../core/formats/format.ts';
import { layerKey, type LayerName } from '../../core/project/layer.ts';
import type { Revision } from '../../core/project/revision.ts';
import { rulesOf } from '../../core/project/tasks.ts';
import type { Analysis, Item } from '../../core/text/item.ts';
import { UserError } from '../files/faults.ts';
import type { Job } from './jobs.ts';
import { installationId } from './settings.ts';
import { linesWithoutDrafts } from './store/compaction.ts';
import { Items } from './store/items.ts';
import { type Layer, Layers } from './store/layers.ts';
import type { LogFolder } from './store/log-folder.ts';
import { createManifest, isProject, type Manifest, readManifest } from './store/manifest.ts';
import { type ProjectRecord, Records } from './store/records.ts';

/**
 * An open project folder. Reads are synchronous; writes take turns, and resolve once on disk.
 * `items`, `layers` and `records` are replaced when the folder changes under us, so do not keep them.
 */
export class Project {
  readonly path: string;
  readonly manifest: Manifest;
  items!: Items;
  layers!: Layers;
  records!: Records;
  onChange: (event: WorkspaceEvent) => void = () => {};
  #turn: Promise<unknown> = Promise.resolve();
  #closed = false;

  constructor(path: string) {
    this.path = resolve(path);
    this.manifest = readManifest(this.path);
    this.#load();
  }

  static async openOrCreate(path: string, identity?: Parameters<typeof createManifest>[1]): Promise<Project> {
    if (!isProject(path)) await createManifest(resolve(path), identity);
    return new Project(path);
  }

  get #folders(): LogFolder[] {
    return [...this.items.folders, this.layers.folder, this.records.folder];
  }

  #load(): void {
    const installation = installationId();
    this.items = new Items(this.path, installation);
    this.layers = new Layers(this.path, installation);
    this.records = new Records(this.path, installation);
    for (const folder of this.#folders) folder.scan();
  }

  get damage(): Diagnostic[] {
    return this.#folders.flatMap((folder) => folder.damage);
  }

  /** The layer, or a refusal that lists the ones there are. */
  layer(name: string): Layer {
    const layer = this.layers.get(name);
    if (layer) return layer;
    throw new UserError(
      `There is no layer “${name}”; the project has ${this.layers.all.map((other) => other.name).join(', ') || 'none'}`,
    );
  }

  #reloadIfReplaced(): void {
    if (!this.#folders.some((folder) => folder.isReplaced())) return;
    for (const folder of this.#folders) folder.close();
    this.#load();
    this.onChange({ type: 'changed' });
  }

  #inTurn<T>(work: () => T | Promise<T>): Promise<T> {
    const result = this.#turn.then(() => {
      if (this.#closed) throw new UserError('The project has been closed');
      if (!isProject(this.path))
        throw new UserError(`The project is no longer at ${this.path}. Move it back, or open it from its new place.`);
      // A pull may have brought a later format, which this version must not write into.
      readManifest(this.path);
      this.#reloadIfReplaced();
      return work();
    });
    this.#turn = result.catch(() => {});
    return result;
  }

  /** Takes in what other processes, a shared drive or git have written. */
  refresh(): Promise<void> {
    return this.#inTurn(() => {
      if (this.#folders.filter((folder) => folder.scan()).length > 0) this.onChange({ type: 'changed' });
    });
  }

  /** Adds items whose ids are new, and analyses, each in place of an earlier one of its kind and name. */
  addItems(
    items: readonly Item[],
    analyses: readonly (readonly [item: string, analysis: Analysis])[] = [],
  ): Promise<void> {
    return this.#inTurn(() =>
      this.items.append(
        items.filter(({ id }) => !this.items.head(id)),
        analyses,
      ),
    );
  }

  /** Adds revisions that `faultOf` would pass; those already in the layer are ignored. Gives how many were new. */
  save(layer: LayerName, revisions: readonly Revision[]): Promise<number> {
    return this.#inTurn(async () => {
      const fresh = await this.layers.append(layer, revisions);
      if (fresh.length > 200) this.onChange({ type: 'changed' });
      else if (fresh.length > 0)
        this.onChange({ type: 'changed', items: fresh.map(({ item }) => item), revisions: fresh.map(({ id }) => id) });
      return fresh.length;
    });
  }

  addRecords(topic: string, records: readonly ProjectRecord[]): Promise<void> {
    return this.#inTurn(async () => {
      await this.records.append(topic, records);
      this.onChange({ type: 'records', topic });
    });
  }

  /** Drops the replaced drafts from the layers' logs that this installation wrote, and gives the bytes saved. */
  compact(job: Job): Promise<number> {
    return this.#inTurn(async () => {
      const [damage] = this.layers.folder.damage;
      if (damage) throw new UserError(`Nothing was compacted: ${describeDiagnostic(damage)}`);
      const saved = await this.layers.folder.rewrite((path) => linesWithoutDrafts(path, job));
      this.#reloadIfReplaced();
      return saved;
    });
  }

  /** Why a revision from outside cannot be saved, if it cannot. */
  faultOf({ item: id, task, tree }: Revision): string | undefined {
    const item = this.items.get(id);
    if (!item) return `the project has no item ${id}`;
    if (tree === null) return undefined;
    const parsed = rulesOf(task).schema.safeParse(tree);
    return parsed.success ? rulesOf(task).fault(parsed.data, item) : `the ${task} annotation is malformed`;
  }

  /**
   * A revision that replaces the layer's heads. Its id follows from its content, so two machines that
   * make the same one do not conflict.
   */
  successor(layer: string, content: Omit<Revision, 'id' | 'parents'>): Revision {
    const { item, task, status, comment, tree } = content;
    const parents = this.layers.get(layer)?.headIds(item, task) ?? [];
    const hash = createHash('sha256').update(
      JSON.stringify([layerKey(layer), item, task, parents, status, comment, tree]),
    );
    return { ...content, id: hash.digest('base64url').slice(0, 16), parents };
  }

  /** Lets other processes write the logs that this one has written. The next write locks again. */
  unlock(): Promise<void> {
    return this.#inTurn(() => this.#folders.forEach((folder) => folder.unlock()));
  }

  async close(): Promise<void> {
    await this.#turn;
    if (!this.#closed) for (const folder of this.#folders) folder.close();
    this.#closed = true;
  }
}
