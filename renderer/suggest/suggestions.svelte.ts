import type { Reparsed } from '../../core/api/suggest.ts';
import type { OpenDoubt } from '../../core/parse/doubts.ts';
import { detailOf, modelLayer } from '../../core/parse/suggestion.ts';
import { isDone } from '../../core/project/status.ts';
import { rulesOf, type Task } from '../../core/project/tasks.ts';
import { editing } from '../annotate/editing.svelte.ts';
import { list } from '../annotate/list.svelte.ts';
import { session } from '../annotate/session.svelte.ts';
import { notify } from '../app/notices.svelte.ts';
import { call } from '../host/workspace.ts';
import { Preference } from '../store/preference.svelte.ts';
import { models } from './models.svelte.ts';
import { suggestionBehind } from './source.ts';

/** Whether an item is given a suggestion when it is opened. */
export const suggestsAlways = new Preference('suggest-always', false);

/** What a model offers for the open item. */
class Suggestions {
  /** The item that the annotator is waiting for. */
  #asked = $state<string>();
  #visited = $state.raw<{ readonly item?: string; readonly doubt: OpenDoubt }>();

  readonly item: string | undefined = $derived(session.view?.item.id);
  readonly waiting: boolean = $derived(this.#asked !== undefined && this.#asked === this.item);
  readonly #source = $derived(session.view && session.shown && suggestionBehind(session.view, session.shown));
  readonly #detail = $derived(detailOf(this.#source));
  /** The model behind the tree on show, unless a person has accepted that. */
  readonly model: string | undefined = $derived(
    isDone(session.shown?.revision.status) ? undefined : this.#detail?.model,
  );
  /** The model in use for the item, if it is not the one behind the tree on show. */
  readonly successor: string | undefined = $derived.by(() => {
    const chosen = models.inUse;
    return this.#detail && chosen?.stamp !== this.#detail.stamp ? chosen?.name : undefined;
  });
  readonly doubts: readonly OpenDoubt[] = $derived.by(() => {
    const [tree, doubts] = [this.#source?.tree, this.#detail?.doubts];
    if (!tree || !doubts || this.model === undefined) return [];
    return editing.editor?.openDoubts({ tree, doubts }) ?? [];
  });
  /** The place in `doubts` of the one last gone to, or -1. */
  readonly visited: number = $derived.by(() => {
    const last = this.#visited?.item === this.item ? this.#visited?.doubt : undefined;
    return this.doubts.findIndex(({ about, at }) => about === last?.about && at === last.at);
  });

  async #waitFor<T>(item: string, work: Promise<T>): Promise<T> {
    this.#asked = item;
    try {
      return await work;
    } finally {
      if (this.#asked === item) this.#asked = undefined;
      void models.refresh();
    }
  }

  /** Shows the model's tree, in its own layer. */
  async suggest(): Promise<void> {
    const { item } = this;
    if (item === undefined) return;
    await this.#waitFor(item, call('suggest', { item, task: session.task }));
    await session.refresh([item]);
    if (this.item === item) session.show(session.versions.find(({ layer }) => layer === modelLayer.name)?.label);
  }

  /** Fills the model's layer for the open item and the next, so that moving on finds a tree ready. */
  async suggestAhead(): Promise<void> {
    const { view } = session;
    if (!view) return;
    const positions = [view.position, list.neighbour(view.position, 1) ?? []].flat();
    for (const { id } of await call('itemRows', { positions })) await call('suggest', { item: id, ifServed: true });
    await models.refresh();
  }

  /** An edit like any other, so undo takes it back. With `rest`, settled arcs stay. Gives the parse unless it came too late. */
  async reparse(rest?: boolean): Promise<Reparsed | undefined> {
    const { item } = this;
    const { task } = session;
    const tree = editing.editor?.tree();
    if (item === undefined || !task || !tree) return undefined;
    const parsed = await this.#waitFor(item, call('reparse', { item, task, tree, rest }));
    // To confirm an arc is to change the tree too.
    if (this.item !== item || JSON.stringify(tree) !== JSON.stringify(editing.editor!.tree()))
      return void notify('The tree changed while it was being parsed, so it is left alone.');
    if (rulesOf<Task>(task).same(tree, parsed.tree)) notify('The model agrees with this tree.');
    else session.commit(task, parsed.tree, { detail: parsed.detail });
    return parsed;
  }

  visit(doubt: OpenDoubt): void {
    this.#visited = { item: this.item, doubt };
    editing.editor?.selectDoubt(doubt);
  }

  /** After a doubt has been settled by an edit, goes on from the cursor. */
  visitNext(): void {
    const cursor = editing.editor?.place() ?? 0;
    const next = this.visited < 0 ? this.doubts.find(({ place }) => place >= cursor) : this.doubts[this.visited + 1];
    this.visit(next ?? this.doubts[0]);
  }

  /** Hands the doubts to the editor, which draws them. */
  mark(): void {
    editing.editor?.showDoubts(this.doubts);
  }
}

export const suggestions = new Suggestions();
