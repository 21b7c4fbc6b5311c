import { resolve } from 'node:path';
import type { WorkspaceEvent } from '../../core/api/contract.ts';
import { describeDiagnostic, type Diagnostic } from '../../core/formats/format.ts';
import type { FieldRevision, GivenFields } from '../../core/project/field-revision.ts';
import { byFramework } from '../../core/project/frameworks.ts';
import { type ImportRecord, importRecordSchema, importsTopic } from '../../core/project/imports.ts';
import type { ItemRevision, Mention } from '../../core/project/item-revision.ts';
import { layerKey, type LayerName } from '../../core/project/layer.ts';
import { LayerNames } from '../../core/project/layer-names.ts';
import {
  type Fate,
  fateSchema,
  fatesTopic,
  type Repeat,
  repeatSchema,
  repeatsTopic,
  standingsOf,
  TakenBack,
} from '../../core/project/removals.ts';
import { headsOf, type Revision } from '../../core/project/revision.ts';
import { checked } from '../../core/project/tasks.ts';
import { UserError } from '../files/faults.ts';
import type { Job } from './jobs.ts';
import { installationId } from './settings.ts';
import { Arrivals } from './store/arrivals.ts';
import { compactLayer } from './store/compaction.ts';
import { Format1 } from './store/format-1.ts';
import { digest, revisionId, textVersion } from './store/ids.ts';
import { Items } from './store/items.ts';
import { type Layer, Layers } from './store/layers.ts';
import type { LogFolder } from './store/log-folder.ts';
import { createManifest, isProject, type Manifest, raiseFormat, readManifest } from './store/manifest.ts';
import { type ProjectRecord, Records } from './store/records.ts';
import { type Sourced, Sources } from './store/sources.ts';

export type ItemChange = Partial<Omit<ItemRevision, 'id' | 'parents' | 'version' | 'name' | 'kind'>>;

/**
 * An open project folder. Reads are synchronous; writes take turns, and resolve once on disk.
 * `items`, `sources`, `layers` and `records` are replaced when the folder changes under us, so do not keep them.
 */
export class Project {
  readonly path: string;
  readonly manifest: Manifest;
  items!: Items;
  sources!: Sources;
  layers!: Layers;
  records!: Records;
  names!: LayerNames;
  arrivals!: Arrivals;
  onChange: (event: WorkspaceEvent) => void = () => {};
  #turn: Promise<unknown> = Promise.resolve();
  #closed = false;
  /** Set once something has been removed, restored or renamed since the project was read. */
  #outdated = false;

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
    return [this.items.folder, this.sources.folder, this.layers.folder, this.records.folder];
  }

  #load(): void {
    const writer = { installation: installationId(), prepare: () => raiseFormat(this.path) };
    this.records = new Records(this.path, writer, this);
    this.records.folder.scan();
    const { fates } = this;
    const gone = [...standingsOf(fates, 'import').values()]
      .filter(({ removed }) => removed)
      .map(({ subject }) => subject);
    this.names = new LayerNames(fates);
    const takenBack = new TakenBack(gone, gone.length > 0 ? this.repeats : []);
    this.arrivals = new Arrivals(takenBack);
    this.#outdated = false;
    this.items = new Items(this.path, writer, this.arrivals);
    const format1 = new Format1(this.items);
    this.sources = new Sources(this.path, writer, this.items, format1, takenBack);
    this.layers = new Layers(this.path, writer, this.items, format1, this.names, takenBack);
    this.#scan();
  }

  #scan(): boolean {
    const counted = (): number =>
      this.records.count(fatesTopic) +
      (this.arrivals.takenBack.imports.size > 0 ? this.records.count(repeatsTopic) : 0);
    const before = counted();
    const news = this.#folders.map((folder) => folder.scan()).includes(true);
    this.#outdated ||= counted() !== before;
    if (news) {
      this.items.catchUp();
      this.layers.catchUp();
    }
    return news;
  }

  get damage(): Diagnostic[] {
    return this.#folders.flatMap((folder) => folder.damage);
  }

  get fates(): Fate[] {
    return this.records.asWritten(fatesTopic).flatMap((record) => fateSchema.safeParse(record).data ?? []);
  }

  get repeats(): Repeat[] {
    return this.records.asWritten(repeatsTopic).flatMap((record) => repeatSchema.safeParse(record).data ?? []);
  }

  /** Those that were taken back too; the earliest first. */
  get allImports(): ImportRecord[] {
    return this.records
      .asWritten(importsTopic)
      .flatMap((record) => importRecordSchema.safeParse(record).data ?? [])
      .sort((a, b) => a.time.localeCompare(b.time, 'en'));
  }

  /** Those that have not been taken back. */
  get imports(): ImportRecord[] {
    return this.allImports.filter(({ id }) => !this.arrivals.takenBack.imports.has(id));
  }

  /** The layer, or a refusal that lists the ones there are. */
  layer(name: string): Layer {
    const layer = this.layers.get(name);
    if (layer && layerKey(layer.name) === layerKey(name)) return layer;
    if (layer) throw new UserError(`There is no layer “${name}”; it is now called “${layer.name}”`);
    throw new UserError(
      `There is no layer “${name}”; the project has ${this.layers.all.map((other) => other.name).join(', ') || 'none'}`,
    );
  }

  async #reloadIfReplaced(logs: 'all' | 'own'): Promise<void> {
    const old = this.#folders;
    if (!this.#outdated && !old.some((folder) => folder.isReplaced(logs))) return;
    for (const folder of old) await folder.finish();
    this.#load();
    for (const folder of old) await folder.close();
    this.onChange({ type: 'changed' });
  }

  #inTurn<T>(work: () => T | Promise<T>, logs: 'all' | 'own' = 'own'): Promise<T> {
    const result = this.#turn.then(async () => {
      if (this.#closed) throw new UserError('The project has been closed');
      if (!isProject(this.path))
        throw new UserError(`The project is no longer at ${this.path}. Move it back, or open it from its new place.`);
      // A pull may have brought a later format, which this version must not write into.
      readManifest(this.path);
      await this.#reloadIfReplaced(logs);
      return work();
    });
    this.#turn = result.catch(() => {});
    return result;
  }

  /** Takes in what other processes, a shared drive or git have written. */
  refresh(): Promise<void> {
    return this.#inTurn(async () => {
      if (!this.#scan()) return;
      await this.#reloadIfReplaced('own');
      this.onChange({ type: 'changed' });
    }, 'all');
  }

  /** Adds items, or revisions of them, and what files said of them. Gives how many revisions were new. */
  saveItems(
    revisions: readonly ItemRevision[],
    sourced: readonly Sourced[] = [],
    mentions: readonly Mention[] = [],
  ): Promise<number> {
    return this.#inTurn(async () => {
      const { epoch } = this.items;
      const fresh = await this.items.append(revisions, mentions);
      await this.sources.append(sourced);
      this.layers.catchUp();
      if (this.items.epoch !== epoch) this.onChange({ type: 'changed' });
      return fresh.length;
    });
  }

  /** Adds what a table or a person says of items and documents. */
  saveFields(lines: readonly (FieldRevision | GivenFields)[]): Promise<void> {
    return this.#inTurn(async () => {
      await this.items.appendFields(lines);
      this.onChange({ type: 'changed' });
    });
  }

  /** A revision that corrects an item, removes it or brings it back. It replaces all its heads, which settles a conflict. */
  itemSuccessor(id: string, change: ItemChange): ItemRevision {
    const head = this.items.named(id);
    if (!head) throw new UserError(`The project has no item ${id}`);
    const { kind, text, tokens } = this.items.get(id)!;
    const content = {
      name: id,
      kind,
      text,
      tokens,
      removed: head.cut === 'replaced' || head.cut === 'undone' ? undefined : head.removed,
      ...change,
    };
    const version = textVersion(head.key, content);
    const parents = headsOf(this.items.outlines(id)).map((parent) => parent.id);
    return {
      ...content,
      version,
      parents,
      id: digest(JSON.stringify([version, parents, content.removed, content.recut]), 16),
    };
  }

  /** Adds revisions that `faultOf` would pass; those already in the layer are ignored. Gives how many were new. */
  save(name: LayerName, revisions: readonly Revision[]): Promise<number> {
    return this.#inTurn(async () => {
      const layer = this.layers.get(name.name);
      const held = (item: string): string[] =>
        layer?.tasks.filter((task) => layer.outlines(item, task).length > 0) ?? [];
      const placed = revisions.map((revision) => this.#placed(revision));
      const fresh = await this.layers.append(name, byFramework(placed, held));
      if (fresh.length > 200) this.onChange({ type: 'changed' });
      else if (fresh.length > 0)
        this.onChange({ type: 'changed', items: fresh.map(({ item }) => item), revisions: fresh.map(({ id }) => id) });
      return fresh.length;
    });
  }

  /** The revision with its text's version, and with the id that its item has here. */
  #placed(revision: Revision): Revision {
    const { item, textVersion: version } = revision;
    const head = version === undefined ? this.items.named(item) : this.items.keyed(version);
    if (!head) throw new UserError(`The project has no item ${item}`);
    return version && item === head.id
      ? revision
      : { ...revision, item: head.id, textVersion: version ?? head.version };
  }

  /** A removal or a new name takes effect with the next write or `refresh`, which a command that ends here is spared. */
  addRecords(topic: string, records: readonly ProjectRecord[]): Promise<void> {
    return this.#inTurn(async () => {
      const before = this.records.count(fatesTopic);
      await this.records.append(topic, records);
      this.#outdated ||= this.records.count(fatesTopic) !== before;
      this.onChange({ type: 'records', topic });
    });
  }

  /** Drops the replaced drafts from the layers' logs that this installation wrote, and gives the bytes saved. */
  compact(job: Job): Promise<number> {
    return this.#inTurn(async () => {
      const [damage] = this.layers.folder.damage;
      if (damage) throw new UserError(`Nothing was compacted: ${describeDiagnostic(damage)}`);
      await this.layers.folder.finish();
      let saved = 0;
      try {
        for (const layer of this.layers.all) saved += await compactLayer(layer, this.layers, this.items, job);
      } finally {
        await this.#reloadIfReplaced('own');
      }
      return Math.max(0, saved);
    }, 'all');
  }

  /** Why a revision from outside cannot be saved, if it cannot. */
  faultOf({ item: id, textVersion: version, task, tree }: Revision): string | undefined {
    const item = version === undefined ? this.items.get(id) : this.items.at(version);
    if (!item) return `the project has no item ${id}${this.items.named(id) ? ' with that text' : ''}`;
    return tree === null ? undefined : checked(task, tree, item).fault;
  }

  /**
   * A revision that replaces the layer's heads, by default over the item's text as it stands. Its id follows from its
   * content, so two machines that make the same one do not conflict.
   */
  successor(layer: string, content: Omit<Revision, 'id' | 'parents'>): Revision {
    const { item, task, status, comment, tree, textVersion = this.items.named(item)?.version } = content;
    const parents = this.layers.get(layer)?.headIds(item, task) ?? [];
    const id = revisionId(layer, { item, textVersion, task, parents, status, comment }, JSON.stringify(tree));
    return { ...content, textVersion, id, parents };
  }

  async close(): Promise<void> {
    const closing = this.#turn.then(async () => {
      if (this.#closed) return;
      this.#closed = true;
      for (const folder of this.#folders) await folder.close();
    });
    this.#turn = closing.catch(() => {});
    await closing;
  }
}
