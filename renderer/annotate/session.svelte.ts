import type { ItemView } from '../../core/api/items.ts';
import { headsOf, type Revision } from '../../core/project/revision.ts';
import { type Task, taskOf, type Trees } from '../../core/project/tasks.ts';
import { app } from '../app/app.svelte.ts';
import { advise, dropAdvice } from '../app/notices.svelte.ts';
import { call } from '../host/workspace.ts';
import { database } from '../store/database.ts';
import { outbox } from '../store/saving.svelte.ts';
import { afterPaint } from '../ui/after-paint.ts';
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

const sameData = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);
const summary = (view: ItemView): unknown => [
  view.position,
  view.analyses,
  view.layers.map(({ revisions }) => revisions.map(({ id, outline }) => [id, outline])).sort(),
];

/** The open item: which layer's tree is shown, and what the annotator does to it. Every editor works through this. */
class Session {
  view = $state.raw<ItemView>();
  /** Set while the item's tree is a draft: its edits are not saved, and accepting it calls this. */
  draft = $state.raw<(tree: Trees[Task]) => void>();
  /** Set while another item is on its way. */
  loading: Promise<void> | undefined;
  /** The label of the tab that the user chose; null for blank. */
  #chosen = $state<string | null>();
  /** The next item, fetched ahead so that moving on paints at once. */
  #ahead: ItemView | undefined;
  /** The last item that was edited, which undo returns to from an untouched one. */
  #lastEdited: string | undefined;

  readonly task: 'clauses' | 'discourse' | undefined = $derived(this.view && taskOf(this.view.item));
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
  commit<T extends Task>(task: T, tree: Trees[T], content: Partial<Content<T>> = {}): void {
    const from = this.#current(task);
    const own = from?.own ? from.revision : this.ownHeads(task).at(0);
    const base = from?.own ? from.revision.base : from && { layer: from.layer, revision: from.revision.id };
    const status = own?.status === 'flagged' ? 'flagged' : 'in-progress';
    this.#record(task, { tree, status, base, comment: own?.comment, ...content }, from?.revision.id);
  }

  /** Flags the item; with no comment at all, takes the flag away. The annotator's tree stays, whichever tab is shown. */
  flag(comment: string | undefined): void {
    const { task } = this;
    if (!task) return;
    const heads = this.ownHeads(task);
    if (heads.length > 1) return advise('Settle the conflict first: edit or accept the version to keep.');
    const chosen = this.#chosen;
    if (comment !== undefined) this.#record(task, flagged(heads.at(0), comment));
    else if (heads.length > 0) this.#record(task, unflagged(heads[0]));
    this.#chosen = chosen;
  }

  /** The annotator's latest revision, even one with no tree and so no tab. More than one is a conflict. */
  ownHeads<T extends Task>(task: T): Revision<T>[] {
    return this.view ? headsOf(revisionsOf(this.view, app.annotator ?? '', task)) : [];
  }

  #record<T extends Task>(task: T, content: Content<T>, from?: string): void {
    const { view } = this;
    const { project, annotator } = app;
    if (!view || !project || annotator === undefined) return;
    dropAdvice();
    const revision: Revision = nextRevision(view, annotator, task, content, from);
    this.view = withRevision(view, annotator, revision);
    if (task === this.task) this.#chosen = undefined;
    if (this.draft && task === this.task) return;
    this.#lastEdited = view.item.id;
    outbox.post({ project: project.id, layer: annotator, revision });
  }

  /** Marks a tree as done, and moves on. */
  async accept<T extends Task>(task: T, tree: Trees[T]): Promise<void> {
    if (this.draft) return this.draft(tree);
    const from = this.#current(task);
    // A tree that was imported into the annotator's own layer is its own starting point.
    const start = this.origin(task) ?? (from?.revision.status === 'suggested' ? from.revision.tree : undefined);
    const status = sameData(start, tree) ? 'accepted' : 'edited';
    const done =
      from?.own && sameData(from.revision.tree, tree) && ['accepted', 'edited'].includes(from.revision.status);
    if (!done || this.#inConflict(task)) this.commit(task, tree, { status });
    await this.step(1);
  }

  #inConflict(task: Task): boolean {
    return this.ownHeads(task).length > 1;
  }

  canStep(step: 'undo' | 'redo', task: Task | undefined = this.task): boolean {
    return !!this.view && !!task && !!restored(this.view, app.annotator ?? '', task, step);
  }

  /** Undoes or redoes in the open item. With nothing to undo there, goes back to the last edit and undoes that. */
  async restore(step: 'undo' | 'redo', task?: Task): Promise<void> {
    const elsewhere = step === 'undo' && !task && !this.canStep(step) && this.#lastEdited !== this.view?.item.id;
    if (elsewhere && this.#lastEdited !== undefined) await this.open({ id: this.#lastEdited });
    task ??= this.task;
    // A step would replace both versions, and only one of them could be brought back.
    if (task && this.#inConflict(task)) return advise('Settle the conflict first: edit or accept the version to keep.');
    const content = this.view && task && restored(this.view, app.annotator ?? '', task, step);
    if (!task || !content) return advise(`Nothing to ${step} in this item.`);
    this.#record(task, content);
    if (elsewhere) advise(`Went back to ${this.view!.item.id} and undid its last step.`);
  }

  async step(step: 1 | -1): Promise<void> {
    if (this.draft) return advise('Accept this edit or discard it first.');
    const position = this.view && list.neighbour(this.view.position, step);
    if (position !== undefined) await this.open({ position });
    else advise(step > 0 ? 'That was the last item of the list.' : 'This is the first item of the list.');
  }

  /** Lists just these items, and opens the first of them on a screen. */
  async openItems(title: string, ids: readonly string[], screen = 'annotate'): Promise<void> {
    [list.subset, list.text, list.filter] = [{ title, ids }, '', 'all'];
    await list.search();
    if (ids.length > 0) await this.open({ id: ids[0] });
    app.screen = screen;
  }

  async open(which: { id: string } | { position: number }): Promise<void> {
    if ('position' in which && this.#ahead?.position === which.position && !this.loading)
      return this.#enter(this.#ahead);
    const fetched = call('itemView', which).then((view) => view && this.#enter(view));
    const loading = (this.loading = fetched
      .catch(() => {})
      .then(() => void (this.loading === loading && (this.loading = undefined))));
    await fetched;
  }

  /** Shows a view that is not the project's, until another item is opened. */
  openDraft(view: ItemView, onaccept: (tree: Trees[Task]) => void): void {
    [this.view, this.draft, this.#chosen, this.#lastEdited] = [view, onaccept, undefined, undefined];
  }

  #enter(view: ItemView): void {
    dropAdvice();
    this.draft = undefined;
    [this.view, this.#chosen, this.#ahead] = [this.#withPending(view), undefined, undefined];
    if (app.project) void database.remember(app.project.id, 'item', view.item.id);
    afterPaint(() => this.#lookAhead());
  }

  #lookAhead(): void {
    const position = this.view && list.neighbour(this.view.position, 1);
    if (position !== undefined)
      call('itemView', { position }).then(
        (view) => (this.#ahead = view),
        () => {},
      );
  }

  #withPending(view: ItemView): ItemView {
    return outbox.letters.reduce((grown, { layer, revision }) => withRevision(grown, layer, revision), view);
  }

  /** Opens the project where it was left. */
  async resume(): Promise<void> {
    this.draft = undefined;
    [this.view, this.#ahead, this.#lastEdited] = [undefined, undefined, undefined];
    if (!app.project) return;
    const [id] = await Promise.all([database.recall<string>(app.project.id, 'item'), list.search()]);
    if (id !== undefined) await this.open({ id });
    if (!this.view) await this.open({ position: 0 });
  }

  /** Takes in changes to some items, or to any. */
  async refresh(items?: readonly string[]): Promise<void> {
    if (this.#ahead && (!items || items.includes(this.#ahead.item.id))) {
      this.#ahead = undefined;
      this.#lookAhead();
    }
    const id = this.view?.item.id;
    if (id === undefined) return this.open({ position: 0 });
    if (items && !items.includes(id)) return;
    const found = await call('itemView', { id });
    if (this.view?.item.id !== id || this.draft) return;
    const view = found && this.#withPending(found);
    if (!view || !sameData(summary(view), summary(this.view))) this.view = view;
  }
}

export const session = new Session();
