import { carry } from '../../../core/project/carrying.ts';
import { ActionIndex, type Stamped } from '../../../core/project/history.ts';
import type { LayerKind, LayerName } from '../../../core/project/layer.ts';
import { headsOf, type Revision, stacksAt } from '../../../core/project/revision.ts';
import { isDone, type Status } from '../../../core/project/status.ts';
import { isGraphTask, kindOfTask, type Task, type TaskKind, taskOrder } from '../../../core/project/tasks.ts';
import { Inheritance, type Readable } from './inheritance.ts';
import type { ItemHead, Items } from './items.ts';
import type { Log, Place } from './log.ts';

/** Where a revision is stored. `upgrade` makes it from a line of format 1. */
export interface Stored extends Place {
  upgrade?(line: never): Revision;
}

/** What stays in memory of a revision: where it is stored, or how it is inherited across a split or a join. */
type Stub = (Stored | Pick<Readable, 'read'>) &
  Omit<Readable, 'read'> & {
    replaced?: boolean;
    readonly import?: string;
    /** Set where undo or a flag brought back a tree that awaited a check. */
    readonly toCheck?: boolean;
    /** The parents in its line, where `parents` pass over a revision that was taken back. */
    written?: readonly string[];
    /** Whether the tree could be carried to the version that it was last read over. */
    fit?: { readonly version: string; readonly fits: boolean; readonly check: boolean };
  };

/** The revisions of one item in one task. */
interface Annotation {
  readonly item: ItemHead;
  readonly task: Task;
  stubs: Stub[];
  /** The status with which it stands in the tally. */
  counted?: Status;
  /** Whether it stands there as one to check. */
  unchecked?: boolean;
  /** The parents of each revision that left with its import, and had any. */
  takenBack?: Map<string, readonly string[]>;
}

interface Tally {
  readonly counts: Partial<Record<TaskKind, number>>;
  done: number;
}

function add(tally: Tally, task: Task, status: Status | undefined, unchecked: boolean, sign: 1 | -1): void {
  if (!status) return;
  const kind = kindOfTask(task);
  tally.counts[kind] = (tally.counts[kind] ?? 0) + sign;
  if (!isGraphTask(task) && isDone(status) && !unchecked) tally.done += sign;
}

/** Makes each revision replace what its parents replaced, where those have been taken back. */
function passOver({ stubs, takenBack }: Annotation): void {
  const through = (ids: readonly string[], seen: readonly string[]): string[] =>
    ids.flatMap((id) => {
      const parents = seen.includes(id) || stubs.some((stub) => stub.id === id) ? undefined : takenBack?.get(id);
      return parents ? through(parents, [...seen, id]) : id;
    });
  for (const stub of stubs) {
    stub.written ??= stub.parents;
    Object.assign(stub, { parents: through(stub.written, []) });
  }
  for (const stub of stubs) stub.replaced = stubs.some(({ parents }) => parents.includes(stub.id));
}

/** How many steps of undo, and of redo, `recent` has the trees for. */
const stepsAtHand = 10;

const none: readonly never[] = [];

/**
 * One source's annotations: the union of every log that bears its name. Whatever is read from it lies over the item's
 * text as it stands, but for `asMade`.
 */
export class Layer implements LayerName {
  readonly name: string;
  /** The name that its logs bear. */
  readonly stored: string;
  kind: LayerKind;
  /** Whether its logs hold revisions of an import that was taken back. */
  hasTakenBack = false;
  /** Grows with every revision, so that a cache can tell when it is stale. */
  version = 0;
  readonly actions = new ActionIndex<Pick<Revision, 'item' | 'task'>>();
  readonly #items: Items;
  readonly #baseOf: (revision: Revision) => Revision['base'];
  readonly #annotations = new Map<Task, Map<string, Annotation>>();
  /** Of the items that no recut touches, as of the items' `epoch`. */
  #tally: (Tally & { epoch: number }) | undefined;
  /** The annotations of the other items, until the layer or an item changes. */
  #inherited = { moment: '', annotations: new Map<string, Annotation>() };

  /** `baseOf` gives a revision's base with the name that its layer has now. */
  constructor(
    { name, kind, stored = name }: LayerName & { readonly stored?: string },
    items: Items,
    baseOf = ({ base }: Revision): Revision['base'] => base,
  ) {
    this.name = name;
    this.stored = stored;
    this.#baseOf = baseOf;
    this.kind = kind;
    this.#items = items;
  }

  #annotationFor(item: ItemHead, task: Task): Annotation {
    if (!this.#annotations.has(task)) this.#annotations.set(task, new Map());
    const byItem = this.#annotations.get(task)!;
    return byItem.get(item.id) ?? byItem.set(item.id, { item, task, stubs: [] }).get(item.id)!;
  }

  /** Called in place of `learn` for a revision that was taken back, and that replaced others. */
  skip(item: ItemHead, { task, id, parents }: Revision): void {
    const annotation = this.#annotationFor(item, task);
    annotation.takenBack = (annotation.takenBack ?? new Map<string, readonly string[]>()).set(id, parents);
    passOver(annotation);
    if (this.#tally) this.#recount(this.#tally, annotation);
  }

  /** Called by `Layers` for each line of a log. Of the tree, it only asks whether there is one. */
  learn(item: ItemHead, revision: Revision, { log, offset, length, upgrade }: Stored): void {
    const { task, id, parents, status, step, tree, textVersion } = revision;
    const annotation = this.#annotationFor(item, task);
    const { stubs } = annotation;
    if (stubs.some((other) => other.id === id)) return;
    for (const parent of parents) {
      const earlier = stubs.findLast((other) => other.id === parent);
      if (earlier) earlier.replaced = true;
    }
    const stamped = revision.action ?? revision.author ?? revision.detail?.change;
    const stub: Stub = {
      log,
      offset,
      length,
      upgrade,
      id,
      parents: parents.length > 0 ? parents : none,
      // The item's own string, so that memory holds it once.
      textVersion: textVersion === item.version ? item.version : textVersion!,
      status,
      hasTree: !!tree,
      unfinished: revision.detail?.unfinished === true,
      toCheck: revision.detail?.toCheck === true,
      step,
      import: revision.import === item.import ? item.import : revision.import,
      action: stamped === undefined ? undefined : this.actions.add(revision, { item: item.id, task }),
      // Another copy's log may have brought the successor first.
      replaced: stubs.some((other) => other.parents.includes(id)),
    };
    // An empty array that is pushed to takes room for 17.
    if (stubs.length === 0) annotation.stubs = [stub];
    else stubs.push(stub);
    if (annotation.takenBack) passOver(annotation);
    if (this.#tally) this.#recount(this.#tally, annotation);
    this.version++;
  }

  #recount(tally: Tally, annotation: Annotation): void {
    const { item, task } = annotation;
    add(tally, task, annotation.counted, !!annotation.unchecked, -1);
    annotation.counted = item.removed === undefined && !item.cut ? this.#head(annotation)?.status : undefined;
    annotation.unchecked = !!annotation.counted && this.#needsCheck(annotation);
    add(tally, task, annotation.counted, annotation.unchecked, 1);
  }

  get #tallied(): Tally {
    const { changed, epoch, recutItems } = this.#items;
    const tally = this.#tally ?? { epoch, counts: {}, done: 0 };
    for (const byItem of this.#annotations.values()) {
      const due = this.#tally ? changed.slice(tally.epoch).flatMap(({ id }) => byItem.get(id) ?? []) : byItem.values();
      for (const annotation of due) this.#recount(tally, annotation);
    }
    this.#tally = Object.assign(tally, { epoch });
    const whole = { counts: { ...tally.counts }, done: tally.done };
    for (const task of this.#annotations.keys()) {
      for (const { id, removed } of recutItems)
        if (removed === undefined) add(whole, task, this.status(id, task), this.needsCheck(id, task), 1);
    }
    return whole;
  }

  /** How many annotations of each kind it has. */
  get counts(): Tally['counts'] {
    return this.#tallied.counts;
  }

  /** How many clause and discourse trees have been accepted. */
  get done(): number {
    return this.#tallied.done;
  }

  /** Those in which it has a revision. */
  get tasks(): Task[] {
    return [...this.#annotations.keys()].sort(taskOrder);
  }

  #stored(item: string, task: Task): Annotation | undefined {
    return this.#annotations.get(task)?.get(item);
  }

  #of(item: string, task: Task): Annotation | undefined {
    const byItem = this.#annotations.get(task);
    const stored = byItem?.get(item);
    const head = stored?.item ?? (byItem && this.#items.epoch > 0 ? this.#items.named(item) : undefined);
    return head?.cut ? this.#withInherited(head, task) : stored;
  }

  #withInherited(item: ItemHead, task: Task): Annotation {
    const moment = `${this.version} ${this.#items.epoch}`;
    if (this.#inherited.moment !== moment) this.#inherited = { moment, annotations: new Map() };
    const { annotations } = this.#inherited;
    const key = `${task} ${item.key}`;
    if (annotations.has(key)) return annotations.get(key)!;
    const readable = ({ id }: ItemHead): Readable[] => {
      const own = this.#stored(id, task);
      return own?.stubs.map((stub) => ({ ...stub, replaced: false, read: () => this.#asMade(own, stub) })) ?? [];
    };
    const stubs = new Inheritance(this.#items, task, readable, this.kind !== 'model').revisionsOf(item);
    return annotations.set(key, { item, task, stubs }).get(key)!;
  }

  #heads(annotation: Annotation | undefined): readonly Stub[] {
    const all = annotation?.stubs ?? none;
    return all.length < 2 ? all : headsOf(all.filter(({ replaced }) => !replaced));
  }

  #fits(annotation: Annotation, stub: Stub): boolean {
    const { version } = annotation.item;
    if (stub.textVersion === version) return true;
    if (stub.fit?.version !== version) {
      const { tree, carried } = this.#read(annotation, stub);
      stub.fit = { version, fits: !!tree, check: carried === 'check' };
    }
    return stub.fit.fits;
  }

  #head(annotation: Annotation | undefined): Stub | undefined {
    return this.#heads(annotation).find((stub) => stub.hasTree && this.#fits(annotation!, stub));
  }

  #asMade({ item, task }: Annotation, stub: Stub): Revision {
    if ('read' in stub) return stub.read();
    const line = stub.log.read<never>(stub);
    const revision: Revision = stub.upgrade ? stub.upgrade(line) : line;
    Object.assign(revision, { item: item.id, task, textVersion: stub.textVersion });
    if (stub.toCheck) Object.assign(revision, { carried: 'check' });
    if (stub.written) Object.assign(revision, { parents: stub.parents });
    return revision.base ? Object.assign(revision, { base: this.#baseOf(revision) }) : revision;
  }

  #read<T extends Task>(annotation: Annotation, stub: Stub): Revision<T> {
    const { item, task } = annotation;
    const made = this.#asMade(annotation, stub);
    if (stub.textVersion === item.version || !made.tree)
      return Object.assign(made, { textVersion: item.version }) as Revision<T>;
    // The log with the earlier text may not have arrived yet.
    const from = this.#items.at(stub.textVersion);
    const carried = from ? carry(task, made.tree, from, this.#items.get(item.id)!) : { tree: null, carried: 'lost' };
    const worst = carried.carried === 'whole' ? (made.carried ?? 'whole') : carried.carried;
    return { ...made, tree: carried.tree, carried: worst, textVersion: item.version } as Revision<T>;
  }

  has({ item, task, id }: Pick<Revision, 'item' | 'task' | 'id'>): boolean {
    return !!this.#stored(item, task)?.stubs.some((stub) => stub.id === id);
  }

  /** The items that have a revision of this task, and have not been removed. */
  *items(task: Task): Iterable<string> {
    for (const [id, { item, stubs }] of this.#annotations.get(task) ?? none)
      if (item.removed === undefined && !item.cut && stubs.length > 0) yield id;
    for (const { id, removed } of this.#items.recutItems)
      if (removed === undefined && this.#of(id, task)?.stubs.length) yield id;
  }

  /** Undefined if the item has no tree here. Reads from disk only once after a correction. */
  status(item: string, task: Task): Status | undefined {
    return this.#head(this.#of(item, task))?.status;
  }

  /** The status, which for a flag needs no tree. */
  standing(item: string, task: Task): Status | undefined {
    const flagged = (): boolean => this.#heads(this.#of(item, task)).some(({ status }) => status === 'flagged');
    return this.status(item, task) ?? (flagged() ? 'flagged' : undefined);
  }

  /** Whether its maker is done with the tree. A file's or a model's is done as it comes, unless it says otherwise. */
  isFinished(item: string, task: Task): boolean {
    const head = this.#head(this.#of(item, task));
    return !!head && (isDone(head.status) || (head.status === 'suggested' && !head.unfinished));
  }

  /** Whether a head has a tree that was made on an earlier text, and does not fit this one. */
  isLost(item: string, task: Task): boolean {
    const annotation = this.#of(item, task);
    return this.#heads(annotation).some((stub) => stub.hasTree && !this.#fits(annotation!, stub));
  }

  #needsCheck(annotation: Annotation | undefined): boolean {
    const head = this.#head(annotation);
    return (
      !!head &&
      (!('log' in head) || !!head.toCheck || (head.textVersion !== annotation!.item.version && !!head.fit?.check))
    );
  }

  /** Whether the tree came across a split, a join, or a correction that touched it. */
  needsCheck(item: string, task: Task): boolean {
    return this.#needsCheck(this.#of(item, task));
  }

  /** The revisions with a tree that its logs hold, by their id and their import alone. */
  treesHeld(item: string, task: Task): readonly Pick<Stub, 'id' | 'import' | 'replaced'>[] {
    return this.#stored(item, task)?.stubs.filter(({ hasTree }) => hasTree) ?? none;
  }

  /** The parents for a new revision; more than one is a conflict. Reads nothing from disk. */
  headIds(item: string, task: Task): string[] {
    return this.#heads(this.#of(item, task)).map((stub) => stub.id);
  }

  heads<T extends Task>(item: string, task: T): Revision<T>[] {
    const annotation = this.#of(item, task);
    return this.#heads(annotation).map((stub) => this.#read(annotation!, stub));
  }

  /** The head that has a tree. In a conflict, the first by id, which is the same on every machine. */
  current<T extends Task>(item: string, task: T): Revision<T> | undefined {
    const annotation = this.#of(item, task);
    const head = this.#head(annotation);
    return head && this.#read(annotation!, head);
  }

  history<T extends Task>(item: string, task: T): Revision<T>[] {
    const annotation = this.#of(item, task);
    return annotation?.stubs.map((stub) => this.#read<T>(annotation, stub)) ?? [];
  }

  /** The history without its content. Reads nothing from disk. */
  outlines(item: string, task: Task): readonly Stamped[] {
    return this.#of(item, task)?.stubs ?? none;
  }

  /** The revisions that its logs hold, and so none that is inherited, without their content. */
  storedOutlines(item: string, task: Task): readonly (Stamped & { readonly status: Status; readonly log: Log })[] {
    return (this.#stored(item, task)?.stubs ?? none) as readonly (Stub & Stored)[];
  }

  /** The revisions that its logs hold, over the texts that they were made on. */
  asMade(item: string, task: Task): Revision[] {
    const annotation = this.#stored(item, task);
    return annotation?.stubs.map((stub) => this.#asMade(annotation, stub)) ?? [];
  }

  /** As it was made, so that bringing it back loses nothing. */
  revision(item: string, task: Task, id: string): Revision | undefined {
    const annotation = this.#of(item, task);
    const stub = annotation?.stubs.find((other) => other.id === id);
    return stub && this.#asMade(annotation!, stub);
  }

  /** The history, with trees only for the heads and the nearest steps of undo and redo: a long document's would be megabytes. */
  recent<T extends Task>(item: string, task: T): Revision<T>[] {
    const annotation = this.#of(item, task);
    if (!annotation) return [];
    const heads = this.#heads(annotation);
    const stacks = heads.flatMap((head) => Object.values(stacksAt(annotation.stubs, head)));
    const wanted = new Set([...heads, ...stacks.flatMap((stack) => stack.slice(-stepsAtHand - 1))]);
    return annotation.stubs.map((stub) => {
      const { id, parents, step, status } = stub;
      return wanted.has(stub)
        ? this.#read<T>(annotation, stub)
        : { item, task, id, parents, status, step, tree: null, outline: true };
    });
  }
}
