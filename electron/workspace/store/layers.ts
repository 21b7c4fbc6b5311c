import { join } from 'node:path';
import { ActionIndex, type Stamped } from '../../../core/project/history.ts';
import { type LayerKind, layerKey, layerKinds, type LayerName } from '../../../core/project/layer.ts';
import { headsOf, type Revision, stacksAt } from '../../../core/project/revision.ts';
import { isDone, type Status } from '../../../core/project/status.ts';
import { type Task, tasks } from '../../../core/project/tasks.ts';
import type { Place } from './log.ts';
import { fieldsBefore, type Header, LogFolder } from './log-folder.ts';

/** What stays in memory of a revision. */
interface Stub extends Place, Stamped {
  /** Absent if the revision has no tree. */
  readonly status?: Status;
  readonly flagged: boolean;
  replaced: boolean;
}

/** How many steps of undo, and of redo, `recent` has the trees for. */
const stepsAtHand = 10;

const none: readonly never[] = [];

/** One source's annotations: the union of every log that bears its name. */
export class Layer implements LayerName {
  readonly name: string;
  kind: LayerKind;
  /** Grows with every revision, so that a cache can tell when it is stale. */
  version = 0;
  /** How many items have an annotation of each task. */
  readonly counts: Partial<Record<Task, number>> = {};
  /** How many clause and discourse trees have been accepted. */
  done = 0;
  readonly actions = new ActionIndex<Pick<Revision, 'item' | 'task'>>();
  readonly #stubs = new Map(tasks.map((task) => [task, new Map<string, Stub[]>()]));

  constructor({ name, kind }: LayerName) {
    this.name = name;
    this.kind = kind;
  }

  /** Called by `Layers` for each line of a log. */
  learn(revision: Revision, place: Place): void {
    const { item, task, id, parents, status, step, tree } = revision;
    if (typeof item !== 'string' || typeof id !== 'string' || !Array.isArray(parents) || typeof tree !== 'object') {
      throw new TypeError('not a revision');
    }
    const byItem = this.#stubs.get(task)!;
    const known = byItem.get(item);
    if (known?.some((stub) => stub.id === id)) return;
    const before = known && this.status(item, task);
    const stub = {
      log: place.log,
      offset: place.offset,
      length: place.length,
      id,
      parents: parents.length > 0 ? parents : none,
      status: tree ? status : undefined,
      flagged: status === 'flagged',
      step,
      action: this.actions.add(revision, { item, task }),
      // Another installation's log may have brought the successor first.
      replaced: !!known?.some((other) => other.parents.includes(id)),
    };
    for (const parent of parents) {
      const earlier = known?.findLast((other) => other.id === parent);
      if (earlier) earlier.replaced = true;
    }
    if (known) known.push(stub);
    else byItem.set(item, [stub]);
    const after = this.status(item, task);
    this.counts[task] = (this.counts[task] ?? 0) - +!!before + +!!after;
    if (task === 'clauses' || task === 'discourse') this.done += +isDone(after) - +isDone(before);
    this.version++;
  }

  #all(item: string, task: Task): readonly Stub[] {
    return this.#stubs.get(task)!.get(item) ?? none;
  }

  #heads(item: string, task: Task): readonly Stub[] {
    const all = this.#all(item, task);
    return all.length < 2 ? all : headsOf(all.filter(({ replaced }) => !replaced));
  }

  #head(item: string, task: Task): Stub | undefined {
    return this.#heads(item, task).find((stub) => stub.status);
  }

  has({ item, task, id }: Pick<Revision, 'item' | 'task' | 'id'>): boolean {
    return this.#all(item, task).some((stub) => stub.id === id);
  }

  /** The items that have a revision of this task. */
  items(task: Task): Iterable<string> {
    return this.#stubs.get(task)!.keys();
  }

  /** Undefined if the item has no tree here. Reads nothing from disk. */
  status(item: string, task: Task): Status | undefined {
    return this.#head(item, task)?.status;
  }

  /** The status, which for a flag needs no tree. Reads nothing from disk. */
  standing(item: string, task: Task): Status | undefined {
    return this.status(item, task) ?? (this.#heads(item, task).some(({ flagged }) => flagged) ? 'flagged' : undefined);
  }

  /** The parents for a new revision; more than one is a conflict. Reads nothing from disk. */
  headIds(item: string, task: Task): string[] {
    return this.#heads(item, task).map((stub) => stub.id);
  }

  heads<T extends Task>(item: string, task: T): Revision<T>[] {
    return this.#heads(item, task).map((stub) => stub.log.read<Revision<T>>(stub));
  }

  /** The head that has a tree. In a conflict, the first by id, which is the same on every machine. */
  current<T extends Task>(item: string, task: T): Revision<T> | undefined {
    const head = this.#head(item, task);
    return head?.status && head.log.read<Revision<T>>(head);
  }

  history<T extends Task>(item: string, task: T): Revision<T>[] {
    return this.#all(item, task).map((stub) => stub.log.read<Revision<T>>(stub));
  }

  /** The history without its content. Reads nothing from disk. */
  outlines(item: string, task: Task): readonly Stamped[] {
    return this.#all(item, task);
  }

  revision(item: string, task: Task, id: string): Revision | undefined {
    const stub = this.#all(item, task).find((other) => other.id === id);
    return stub?.log.read<Revision>(stub);
  }

  /** The history, with trees only for the heads and the nearest steps of undo and redo: a long document's would be megabytes. */
  recent<T extends Task>(item: string, task: T): Revision<T>[] {
    const [all, heads] = [this.#all(item, task), this.#heads(item, task)];
    const stacks = heads.flatMap((head) => Object.values(stacksAt(all, head)));
    const wanted = new Set([...heads, ...stacks.flatMap((stack) => stack.slice(-stepsAtHand - 1))]);
    return all.map((stub) => {
      const { id, parents, step, status = 'in-progress' } = stub;
      return wanted.has(stub)
        ? stub.log.read<Revision<T>>(stub)
        : { item, task, id, parents, status, step, tree: null, outline: true };
    });
  }
}

const parse = (bytes: Buffer): Revision => JSON.parse(bytes.toString()) as Revision;
const treeKey = Buffer.from(',"tree":{');

/** All but the tree, which is most of the time that opening takes. People's work is checked whole instead. */
function skim(bytes: Buffer): Revision {
  try {
    return { tree: {} as Revision['tree'], ...fieldsBefore<Omit<Revision, 'tree'>>(bytes, treeKey) };
  } catch {
    // The first "tree" may lie within `detail`.
    return parse(bytes);
  }
}

export class Layers {
  readonly folder: LogFolder;
  readonly #layers = new Map<string, Layer>();
  readonly #byHeader = new WeakMap<Header, Layer>();

  constructor(path: string, installation: string) {
    this.folder = new LogFolder(join(path, 'layers'), installation, {
      header: (header) => {
        const kind = layerKinds.find((known) => known === header.kind) ?? 'imported';
        const layer = this.get(header.log) ?? new Layer({ name: header.log, kind });
        // An imported layer becomes a person's once that person writes to it.
        if (kind === 'person') layer.kind = kind;
        this.#layers.set(layerKey(header.log), layer);
        this.#byHeader.set(header, layer);
      },
      line: (bytes, place, header) =>
        this.#byHeader.get(header)!.learn(header.kind === 'person' ? parse(bytes) : skim(bytes), place),
    });
  }

  get(name: string): Layer | undefined {
    return this.#layers.get(layerKey(name));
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
    // The tree goes last, so that a line can be skimmed by eye.
    const lines = fresh.map(({ item, task, id, parents, status, tree, ...rest }) =>
      JSON.stringify({ item, task, id, parents, status, ...rest, tree }),
    );
    await this.folder.append({ log: layer?.name ?? name.trim(), kind }, lines);
    return fresh;
  }
}
