import type { ItemView } from '../../core/api/items.ts';
import { contentOf, restoredBy, type Step } from '../../core/project/history.ts';
import { layerKey } from '../../core/project/layer.ts';
import { headsOf, type Revision } from '../../core/project/revision.ts';
import { isDone } from '../../core/project/status.ts';
import {
  defaultTask,
  kindOfTask,
  rulesOf,
  type Task,
  type TaskKind,
  type Trees,
  type TreeTask,
} from '../../core/project/tasks.ts';
import { app } from '../app/app.svelte.ts';
import { advise, dropAdvice } from '../app/notices.svelte.ts';
import { connectionLost } from '../host/socket.ts';
import { database } from '../store/database.ts';
import { outbox } from '../store/saving.svelte.ts';
import { afterPaint } from '../ui/after-paint.ts';
import { describeStep, history } from './history.svelte.ts';
import { list } from './list.svelte.ts';
import {
  type Content,
  flagged,
  nextRevision,
  openingVersion,
  restored,
  revisionsOf,
  unflagged,
  type Version,
  versionsOf,
  withRevision,
} from './versions.ts';
import { views, type Which } from './views.ts';

const itemsAhead = 8;
const editTitles: Readonly<Record<TaskKind, string>> = {
  clauses: 'Edit the tree',
  discourse: 'Edit the tree',
  amr: 'Edit the AMR',
  sdg: 'Edit the SDG',
};

const sameData = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);
const summary = (view: ItemView): unknown => [
  view.position,
  view.textVersion,
  view.item,
  view.analyses,
  view.conflict,
  view.revised,
  view.context,
  view.layers.map(({ revisions }) => revisions.map(({ id, outline }) => [id, outline])).sort(),
];

/** The open item: which layer's tree is shown, and what the annotator does to it. Every editor works through this. */
class Session {
  view = $state.raw<ItemView>();
  /** Set while one of the item's annotations is a draft: its edits are not saved, and it is accepted by `accept`. */
  draft = $state.raw<{ readonly task: Task; accept(tree: Trees[Task]): void }>();
  /** Set while another item is on its way, and keys wait for it. */
  loading: Promise<void> | undefined;
  #endLoading = (): void => {};
  /** Set while the workspace is changing the open item's text. */
  #replacing = false;
  /** The item that will open once the connection is back. */
  awaited = $state.raw<Which>();
  /** The label of the tab that the user chose; null for blank. */
  #chosen = $state<string | null>();

  readonly task: TreeTask | undefined = $derived(this.view && defaultTask(this.view.item));
  readonly versions: readonly Version[] = $derived(this.task ? this.versionsOf(this.task) : []);
  /** Undefined while starting from blank. */
  readonly shown: Version | undefined = $derived(
    this.#chosen === null
      ? undefined
      : (this.versions.find(({ label }) => label === this.#chosen) ?? openingVersion(this.versions)),
  );

  versionsOf<T extends Task>(task: T): Version<T>[] {
    return this.view ? versionsOf(this.view, app.annotator ?? '', task) : [];
  }

  #current<T extends Task>(task: T): Version<T> | undefined {
    return task === this.task ? (this.shown as Version<T> | undefined) : openingVersion(this.versionsOf(task));
  }

  /** The other layer's tree that the one on show is, or was started from. */
  origin<T extends Task>(task: T): Trees[T] | undefined {
    const from = this.#current(task);
    const base = from?.own
      ? this.versionsOf(task).find(({ revision }) => revision.id === from.revision.base?.revision)
      : from;
    return base?.revision.tree ?? undefined;
  }

  /** The tree on show; for a graph, the annotator's own or else the first offered. */
  tree<T extends Task>(task: T): Trees[T] | undefined {
    return this.#current(task)?.revision.tree ?? undefined;
  }

  /** Shows a layer's tree by its tab's label; null shows a blank, and undefined the usual one. */
  show(label: string | null | undefined): void {
    this.#chosen = label;
  }

  /** Saves a tree in the annotator's layer, as started from the one on show. */
  commit<T extends Task>(
    task: T,
    tree: Trees[T],
    content: Partial<Content<T>> = {},
    title = editTitles[kindOfTask(task)],
  ): void {
    this.#act(title, task, { ...this.#edited(task, tree), ...content }, this.#current(task)?.revision.id);
  }

  /** The revision that `commit` would save. */
  revisionOf<T extends Task>(task: T, tree: Trees[T]): Revision<T> {
    return nextRevision(this.view!, app.annotator!, task, this.#edited(task, tree), this.#current(task)?.revision.id);
  }

  #edited<T extends Task>(task: T, tree: Trees[T]): Content<T> {
    const from = this.#current(task);
    const own = from?.own ? from.revision : this.ownHeads(task).at(0);
    const base = from?.own ? from.revision.base : from && { layer: from.layer, revision: from.revision.id };
    const status = own?.status === 'flagged' ? 'flagged' : 'in-progress';
    return { tree, status, base, comment: own?.comment };
  }

  /** Shows the view that a change of the item's text gives, and `foreseen` until then. Keys wait for it. */
  async replace(change: () => Promise<ItemView>, foreseen = this.view): Promise<void> {
    const before = this.view!;
    const loading = this.#beginLoading();
    const isOpen = (): boolean => this.view === foreseen;
    dropAdvice();
    this.#replacing = true;
    this.view = foreseen;
    try {
      const view = await change();
      if (isOpen() && view.item.id !== before.item.id) this.#enter(view, this.shown?.layer);
      else if (isOpen()) this.view = view;
      views.keep(view);
    } catch (error) {
      if (isOpen()) this.view = before;
      throw error;
    } finally {
      this.#replacing = false;
      if (this.loading === loading) this.stay();
      this.refresh(this.view?.item.id === before.item.id && this.view !== before ? [] : undefined).catch(() => {});
    }
  }

  /** Flags the item; with no comment at all, takes the flag away. The annotator's tree stays, whichever tab is shown. */
  flag(comment: string | undefined, task: Task | undefined = this.task): void {
    if (!task) return;
    const heads = this.ownHeads(task);
    if (heads.length > 1) return advise('Settle the conflict first: edit or accept the version to keep.');
    const chosen = this.#chosen;
    if (comment !== undefined) this.#act('Flag', task, flagged(heads.at(0), comment));
    else if (heads.length > 0) this.#act('Remove the flag', task, unflagged(heads[0]));
    this.#chosen = chosen;
  }

  /** The annotator's latest revision, even one with no tree and so no tab. More than one is a conflict. */
  ownHeads<T extends Task>(task: T): Revision<T>[] {
    return this.view ? headsOf(revisionsOf(this.view, app.annotator ?? '', task)) : [];
  }

  /** Saves a revision as an action of the annotator's. */
  #act<T extends Task>(title: string, task: T, content: Content<T>, from?: string): void {
    const action = history.stamp(title);
    const saved = this.#record(task, { ...content, action }, from);
    if (saved) history.add({ action, layers: [app.annotator!], only: { item: saved.item, task, revision: saved.id } });
  }

  /** Shows a revision at once, and gives it if it is to be saved. */
  #record<T extends Task>(task: T, content: Content<T>, from?: string): Revision | undefined {
    const { view } = this;
    const { project, annotator } = app;
    if (!view || !project || annotator === undefined) return undefined;
    if (this.#replacing) return void advise('The correction is being saved. Try again.');
    dropAdvice();
    if (this.awaited) this.stay();
    const revision: Revision = nextRevision(view, annotator, task, content, from);
    this.view = withRevision(view, annotator, revision);
    if (task === this.task) this.#chosen = undefined;
    if (this.draft?.task === task) return undefined;
    // The view on show may be a draft, or out of date, and undo must go by neither.
    const stored = views.get(view.item);
    if (stored) views.keep(withRevision(stored, annotator, revision));
    const status = revision.tree || revision.status === 'flagged' ? revision.status : this.shown && 'suggested';
    afterPaint(() => list.mark(view.position, task, status));
    outbox.post({ project: project.id, place: { name: project.name, path: project.path }, layer: annotator, revision });
    return revision;
  }

  /** Marks a tree as done, and moves on. */
  async accept<T extends Task>(task: T, tree: Trees[T]): Promise<void> {
    if (this.draft) return this.draft.accept(tree);
    const from = this.#current(task);
    // A tree that was imported into the annotator's own layer is its own starting point.
    const start = this.origin(task) ?? (from?.revision.status === 'suggested' ? from.revision.tree : undefined);
    const isSame = (other: Trees[T] | null | undefined): boolean => !!other && rulesOf(task).same(other, tree);
    const status = isSame(start) ? 'accepted' : 'edited';
    const done =
      from?.own && isSame(from.revision.tree) && isDone(from.revision.status) && from.revision.carried !== 'check';
    if (!done || this.ownHeads(task).length > 1) this.commit(task, tree, { status }, 'Accept');
    await this.step(1);
  }

  canStep(step: Step): boolean {
    return !!this.draft || !!history.nearest(step);
  }

  /** Undoes or redoes the annotator's nearest action, and shows the item that it was on. A draft has steps of its own. */
  async restore(step: Step): Promise<void> {
    if (this.draft) {
      const content = restored(this.view!, app.annotator!, this.draft.task, step);
      return content ? void this.#record(this.draft.task, content) : advise(`Nothing to ${step} in this draft.`);
    }
    if (!history.stale && this.#restoreAtHand(step)) return;
    const loading = this.#beginLoading();
    try {
      await history.load();
      if (this.#restoreAtHand(step)) return;
      const entry = history.nearest(step);
      if (!entry) return advise(`Nothing to ${step}.`);
      const outcome = await history.take(step, entry);
      const id = entry.only?.item ?? (entry.action.bulk ? undefined : entry.texts?.[0]);
      if (entry.texts) await list.refresh();
      const view = id !== undefined && (await views.fetch({ id }));
      if (view) this.#enter(view, entry.layers[0]);
      else await this.refresh();
      advise(describeStep(step, entry, outcome));
    } finally {
      if (this.loading === loading) this.stay();
    }
  }

  /**
   * Takes a step without the workspace, if it is in the annotator's layer and the page has the tree to go back to.
   * Where an update is in the way, the step is spent on saying so.
   */
  #restoreAtHand(step: Step): boolean {
    const update = step === 'undo' && history.passUpdate();
    if (update) {
      advise(update);
      return true;
    }
    const entry = history.nearest(step);
    const view = entry?.only && app.isOwn(entry.layers[0]) && views.get({ id: entry.only.item });
    // A bulk change may have more to it than its one tree, such as the project's list of labels.
    if (!view || entry.action.bulk) return false;
    const { task, revision } = entry.only!;
    const target = restoredBy(step, revisionsOf(view, app.annotator!, task), revision);
    // The workspace brings a tree back over the text that it was made on, which the page does not have.
    if (target === undefined || target?.outline || target?.carried) return false;
    if (view.item.id === this.view?.item.id) this.view = view;
    else this.#enter(view);
    this.#record(task, { ...contentOf(target), step, action: history.stamp(entry.action.title) });
    history.advance(step);
    advise(describeStep(step, entry, { restored: 1, left: 0 }));
    return true;
  }

  async step(step: 1 | -1): Promise<void> {
    if (this.draft) return advise('Accept this edit or discard it first.');
    const position = this.view && list.neighbour(this.view.position, step);
    if (position !== undefined) await this.open({ position });
    else advise(step > 0 ? 'That was the last item of the list.' : 'This is the first item of the list.');
  }

  /** Lists just these items, and opens the first of them on a screen. With `layer`, each opens on that layer's tree. */
  async openItems(
    title: string,
    ids: readonly string[],
    screen = 'annotate',
    layer?: string,
    against?: string,
  ): Promise<void> {
    await list.keep({
      title,
      ids: [...ids],
      layer: layer === undefined ? undefined : { name: layer, since: history.nextOrder() },
      against,
    });
    if (ids.length > 0) await this.open({ id: ids[0] });
    app.screen = screen;
  }

  /** Opens an item. If the connection is lost this rejects, but `loading` lasts until the item can be fetched. */
  async open(which: Which): Promise<void> {
    const atHand = views.get(which);
    if (atHand) return this.#enter(atHand);
    const loading = this.#beginLoading();
    try {
      const view = await views.fetch(which);
      if (view && this.loading === loading) this.#enter(view);
    } catch (error) {
      if (this.loading === loading && (error as Error).message === connectionLost) this.awaited = which;
      throw error;
    } finally {
      if (this.loading === loading && !this.awaited) this.stay();
    }
  }

  #beginLoading(): Promise<void> {
    this.stay();
    return (this.loading = new Promise((resolve) => (this.#endLoading = resolve)));
  }

  /** Gives up waiting for another item. */
  stay(): void {
    this.loading = undefined;
    this.awaited = undefined;
    this.#endLoading();
  }

  /** Shows a view that is not the project's, until another item is opened. */
  openDraft(view: ItemView, task: Task, accept: (tree: Trees[Task]) => void): void {
    this.stay();
    this.view = view;
    this.draft = { task, accept };
    this.#chosen = undefined;
  }

  /** Shows an item: on a layer's tab if one is given, or else on the list's. */
  #enter(view: ItemView, layer?: string): void {
    dropAdvice();
    this.stay();
    this.draft = undefined;
    this.view = view;
    views.keep(view);
    const name = layer ?? this.#listedLayer();
    this.#chosen = this.versions.find((version) => layerKey(version.layer) === layerKey(name ?? ''))?.label;
    const project = app.project?.id;
    afterPaint(() => {
      if (project !== undefined) void database.remember(project, 'item', view.item.id);
      this.#lookAhead();
    });
  }

  /** What the annotator has done to an item since the list was made is not hidden behind the list's layer. */
  #listedLayer(): string | undefined {
    const layer = list.subset?.layer;
    const changed =
      layer && this.ownHeads(this.task!).some(({ tree, action }) => tree && action && action.order >= layer.since);
    return changed ? undefined : layer?.name;
  }

  #lookAhead(): void {
    const next = this.view ? list.following(this.view.position, itemsAhead).map((position) => ({ position })) : [];
    const id = history.nearest('undo')?.only?.item;
    views.fetchAhead(id === undefined ? next : [...next, { id }]).catch(() => {});
  }

  /** Leaves the project. */
  close(): void {
    this.stay();
    this.view = undefined;
    this.draft = undefined;
    views.forget();
  }

  /** Opens the project where it was left. */
  async resume(): Promise<void> {
    const [id] = await Promise.all([database.recall<string>(app.project!.id, 'item'), list.search()]);
    if (id !== undefined) await this.open({ id });
    if (!this.view) await this.open({ position: 0 });
  }

  /** Takes in changes to some items, or to any. */
  async refresh(items?: readonly string[]): Promise<void> {
    views.forget(items);
    if (this.awaited) return this.open(this.awaited);
    const id = this.view?.item.id;
    if (id === undefined) return this.open({ position: 0 });
    if (this.#replacing) return;
    if (!items || items.includes(id)) {
      const { position } = this.view!;
      // An item that has left the project gives way to its neighbour.
      const view =
        (await views.fetch({ id })) ??
        (await views.fetch({ position })) ??
        (await views.fetch({ position: Math.max(0, position - 1) })) ??
        (await views.fetch({ position: 0 }));
      const stillOpen = this.view?.item.id === id && !this.draft && !this.#replacing;
      if (stillOpen && (!view || !sameData(summary(view), summary(this.view!)))) this.view = view;
    }
    this.#lookAhead();
  }
}

export const session = new Session();
