import { join } from 'node:path';
import { layerKey, layerKinds, type LayerName } from '../../../core/project/layer.ts';
import type { Revision } from '../../../core/project/revision.ts';
import { kindOfTask, tasks } from '../../../core/project/tasks.ts';
import type { Format1 } from './format-1.ts';
import type { Items } from './items.ts';
import { Layer, type Stored } from './layer.ts';
import { fieldsBefore, type Header, LogFolder, type Writer } from './log-folder.ts';
import { withBuiltTree } from './rows.ts';

export type { Layer };

const treeKey = Buffer.from(',"tree":{');
const unwritten = { carried: undefined, json: undefined, tree: undefined };
const someTree = {} as Revision['tree'];

/** All but the tree, which is most of the time that opening takes. */
function skim(bytes: Buffer): Revision {
  try {
    const revision = fieldsBefore<Revision>(bytes, treeKey);
    return revision.tree === undefined ? Object.assign(revision, { tree: someTree }) : revision;
  } catch {
    // The first "tree" may lie within `detail`.
    return JSON.parse(bytes.toString()) as Revision;
  }
}

/** People's work is checked whole. Of its tree, only the framework of an SDG of format 1 is needed. */
function readLine(bytes: Buffer, { kind }: Header): Revision {
  let revision = kind === 'person' ? undefined : skim(bytes);
  if (!revision || revision.task === 'sdg') revision = JSON.parse(bytes.toString()) as Revision;
  const { item, task, id, parents, tree } = revision;
  const placed = typeof item === 'string' && typeof id === 'string' && Array.isArray(parents);
  if (!placed || typeof tree !== 'object' || !tasks.includes(kindOfTask(task))) throw new TypeError('not a revision');
  return task === 'sdg' || tree === someTree ? revision : { ...revision, tree: tree && someTree };
}

/** A revision that has its tree only as JSON, which an import has made for the id already. */
export interface Serialised extends Revision {
  readonly json?: string;
}

/** The tree goes last, so that a line can be skimmed. */
export function lineOf(revision: Serialised): string {
  const { item, textVersion, task, id, parents, status, tree, json = JSON.stringify(tree) } = revision;
  const fields = Object.assign({ item, textVersion, task, id, parents, status }, revision, unwritten);
  return `${JSON.stringify(fields).slice(0, -1)},"tree":${json}}`;
}

export class Layers {
  readonly folder: LogFolder;
  readonly #items: Items;
  readonly #format1: Format1;
  readonly #layers = new Map<string, Layer>();
  readonly #byHeader = new WeakMap<Header, Layer>();
  /** Revisions whose item has not arrived, as on a shared drive that is still catching up. */
  #early: [Layer, Revision, Stored][] = [];

  constructor(path: string, writer: Writer, items: Items, format1: Format1) {
    this.#items = items;
    this.#format1 = format1;
    this.folder = new LogFolder(join(path, 'layers'), writer, {
      header: (header) => {
        const kind = layerKinds.find((known) => known === header.kind) ?? 'imported';
        this.#byHeader.set(header, this.#named({ name: header.log, kind }));
      },
      line: (bytes, place, header) => {
        const layer = this.#byHeader.get(header)!;
        const revision = readLine(bytes, header);
        if (header.format === 1) format1.addTree({ layer, installation: header.installation, revision, place });
        else
          this.#learn(
            layer,
            revision,
            kindOfTask(revision.task) === 'sdg' ? Object.assign(place, { upgrade: withBuiltTree }) : place,
          );
      },
    });
  }

  #named({ name, kind }: LayerName): Layer {
    const layer = this.get(name) ?? new Layer({ name, kind }, this.#items);
    // An imported layer becomes a person's once that person writes to it.
    if (kind === 'person') layer.kind = kind;
    this.#layers.set(layerKey(name), layer);
    return layer;
  }

  #learn(layer: Layer, revision: Revision, stored: Stored): void {
    const item = this.#items.keyed(revision.textVersion!);
    if (item) layer.learn(item, revision, stored);
    else this.#early.push([layer, revision, stored]);
  }

  /** Takes in the revisions that had to wait for the other logs. Call it once those have been scanned. */
  catchUp(): void {
    const named = new Map<LayerName, Layer>();
    for (const { layer, revision, stored } of this.#format1.upgraded()) {
      if (!named.has(layer)) named.set(layer, this.#named(layer));
      if (revision) this.#learn(named.get(layer)!, revision, stored);
      else this.folder.reportDamage(stored.log, 'a tree is of an item that the project lacks');
    }
    for (const early of this.#early.splice(0)) this.#learn(...early);
  }

  /** Whether some of a layer's revisions are of items that have not arrived. */
  awaitsItems(layer: Layer): boolean {
    return this.#early.some(([own]) => own === layer);
  }

  get(name: string): Layer | undefined {
    return this.#layers.get(name) ?? this.#layers.get(layerKey(name));
  }

  /** In the order of `layerKinds`, then by name. */
  get all(): Layer[] {
    return [...this.#layers.values()].sort(
      (a, b) =>
        layerKinds.indexOf(a.kind) - layerKinds.indexOf(b.kind) ||
        a.name.localeCompare(b.name) * (a.kind === 'silver' ? -1 : 1),
    );
  }

  /** Gives the revisions that were new. */
  async append({ name, kind }: LayerName, revisions: readonly Revision[]): Promise<Revision[]> {
    const layer = this.get(name);
    const fresh = revisions.filter((revision) => !layer?.has(revision));
    await this.folder.append({ log: layer?.name ?? name.trim(), kind }, fresh.map(lineOf));
    return fresh;
  }
}
