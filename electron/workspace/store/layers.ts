import { join } from 'node:path';
import { kindOfLayer, layerKey, layerKinds, type LayerName } from '../../../core/project/layer.ts';
import { firstName, freeName, type LayerNames } from '../../../core/project/layer-names.ts';
import type { TakenBack } from '../../../core/project/removals.ts';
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

/** All that a layer had has left with its imports. */
const isEmptied = ({ hasTakenBack, version }: Layer): boolean => hasTakenBack && version === 0;

export class Layers {
  readonly folder: LogFolder;
  readonly #items: Items;
  readonly #format1: Format1;
  readonly #names: LayerNames;
  readonly #takenBack: TakenBack;
  /** Those that have not been removed, by the key of their name. */
  readonly #layers = new Map<string, Layer>();
  /** All, by the key of the name that their logs bear. */
  readonly #stored = new Map<string, Layer>();
  readonly #byHeader = new WeakMap<Header, { readonly layer: Layer; readonly written: LayerName }>();
  /** Revisions whose item has not arrived, as on a shared drive that is still catching up. */
  #early: [Layer, Revision, Stored][] = [];

  constructor(path: string, writer: Writer, items: Items, format1: Format1, names: LayerNames, takenBack: TakenBack) {
    this.#names = names;
    this.#takenBack = takenBack;
    this.#items = items;
    this.#format1 = format1;
    this.folder = new LogFolder(join(path, 'layers'), writer, {
      header: (header) => {
        const kind = layerKinds.find((known) => known === header.kind) ?? 'imported';
        const written = { name: header.log, kind };
        this.#byHeader.set(header, { layer: this.#storedAs(written), written });
      },
      line: (bytes, place, header) => {
        const { layer, written } = this.#byHeader.get(header)!;
        const revision = readLine(bytes, header);
        if (header.format === 1)
          format1.addTree({ layer: written, installation: header.installation, revision, place });
        else
          this.#learn(
            layer,
            revision,
            kindOfTask(revision.task) === 'sdg' ? Object.assign(place, { upgrade: withBuiltTree }) : place,
          );
      },
    });
  }

  #storedAs(written: LayerName): Layer {
    const layer = this.#stored.get(layerKey(written.name)) ?? this.#add(written);
    // An imported layer becomes a person's once that person writes to it.
    if (written.kind === 'person') layer.kind = written.kind;
    return layer;
  }

  /** A layer that is renamed to `gold` becomes gold, and one that was gold stays as hidden from annotators as it was. */
  #add({ name: stored, kind: made }: LayerName): Layer {
    const standing = this.#names.standings.get(layerKey(stored));
    // Another copy of the project may have given its name to another layer.
    const isTaken = (other: string): boolean => this.#names.isGiven(other) || this.#layers.has(layerKey(other));
    const name = standing?.name ?? freeName(firstName(stored), isTaken);
    const kind = standing && kindOfLayer(name) !== 'imported' ? kindOfLayer(name) : made;
    const layer = new Layer({ name, kind, stored }, this.#items, (revision) => this.#baseOf(revision));
    this.#stored.set(layerKey(stored), layer);
    if (!standing?.removed) this.#layers.set(layerKey(name), layer);
    return layer;
  }

  #baseOf({ base, item, task }: Revision): Revision['base'] {
    const renamed = this.onceCalled(base!.layer).find((layer) => layer.has({ item, task, id: base!.revision }));
    return renamed ? { ...base!, layer: renamed.name } : base;
  }

  /** The layers that had this name and have been renamed or removed. */
  onceCalled(name: string): Layer[] {
    return this.#names.onceCalled(name).flatMap((subject) => this.#stored.get(subject) ?? []);
  }

  #learn(layer: Layer, revision: Revision, stored: Stored): void {
    const item = this.#items.keyed(revision.textVersion!);
    const hidden = this.#takenBack.hidesTree(revision);
    layer.hasTakenBack ||= hidden;
    if (hidden && revision.parents.length === 0) return;
    if (!item) this.#early.push([layer, revision, stored]);
    else if (hidden) layer.skip(item, revision);
    else layer.learn(item, revision, stored);
  }

  /** Takes in the revisions that had to wait for the other logs. Call it once those have been scanned. */
  catchUp(): void {
    const named = new Map<LayerName, Layer>();
    for (const { layer, revision, stored } of this.#format1.upgraded()) {
      if (!named.has(layer)) named.set(layer, this.#storedAs(layer));
      if (revision) this.#learn(named.get(layer)!, revision, stored);
      else this.folder.reportDamage(stored.log, 'a tree is of an item that the project lacks');
    }
    for (const early of this.#early.splice(0)) this.#learn(...early);
  }

  /** Whether some of a layer's revisions are of items that have not arrived. */
  awaitsItems(layer: Layer): boolean {
    return this.#early.some(([own]) => own === layer);
  }

  #called(name: string): Layer | undefined {
    return (
      this.#layers.get(name) ?? this.#layers.get(layerKey(name)) ?? this.#layers.get(layerKey(this.#names.person(name)))
    );
  }

  /** A person's is found by a former name too. */
  get(name: string): Layer | undefined {
    const layer = this.#called(name);
    return layer && !isEmptied(layer) ? layer : undefined;
  }

  /** In the order of `layerKinds`, then by name. */
  get all(): Layer[] {
    return [...this.#layers.values()]
      .filter((layer) => !isEmptied(layer))
      .sort(
        (a, b) =>
          layerKinds.indexOf(a.kind) - layerKinds.indexOf(b.kind) ||
          a.name.localeCompare(b.name) * (a.kind === 'silver' ? -1 : 1),
      );
  }

  /** Gives the revisions that were new. */
  async append({ name, kind }: LayerName, revisions: readonly Revision[]): Promise<Revision[]> {
    const layer = this.#called(name);
    const fresh = revisions.filter((revision) => !layer?.has(revision));
    await this.folder.append({ log: layer?.stored ?? this.#names.stored(name), kind }, fresh.map(lineOf));
    return fresh;
  }
}
