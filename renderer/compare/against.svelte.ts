import { boundaryMarks, clauseMarks, unitMarks, wordMarks } from '../../core/compare/marks.ts';
import { type Mistake, readingOf } from '../../core/compare/mistakes.ts';
import { treeMistakes } from '../../core/compare/tree-mistakes.ts';
import { layerKey } from '../../core/project/layer.ts';
import type { Trees, TreeTask } from '../../core/project/tasks.ts';
import { editing } from '../annotate/editing.svelte.ts';
import { list, type Subset } from '../annotate/list.svelte.ts';
import { session } from '../annotate/session.svelte.ts';
import type { Version } from '../annotate/versions.ts';
import { app } from '../app/app.svelte.ts';

const offsetOf = (mistake: Mistake): number => readingOf(mistake).span![0];

/** The layer that the tree on show is set against, and how the two differ. */
class Against {
  /** The user's choice holds from item to item, until another list or project is opened. */
  #chosen = $state.raw<{ layer?: string; subset?: Subset; project?: string }>();
  /** The difference last visited, by its place: an edit may have settled it since. */
  #visited = $state.raw<{ item: string; offset: number; kind: string }>();

  readonly layer: string | undefined = $derived.by(() => {
    const { layer, subset, project } = this.#chosen ?? {};
    return project === app.project?.id && subset === list.subset ? layer : list.subset?.against;
  });

  /** Of a layer with conflicting versions, the first that is not on show. */
  readonly reference: Version | undefined = $derived.by(() => {
    const key = this.layer === undefined ? undefined : layerKey(this.layer);
    const own = session.versions.filter(({ layer }) => layerKey(layer) === key);
    return own.find((version) => version !== session.shown) ?? own.at(0);
  });

  readonly #tree = $derived(this.reference && (editing.editor?.tree() as Trees[TreeTask] | undefined));

  readonly mistakes: readonly Mistake[] = $derived.by(() => {
    const { view, task } = session;
    if (!view || !task || !this.#tree) return [];
    const reference = this.reference!.revision.tree as Trees[TreeTask];
    return treeMistakes(task, { item: view.item, tree: reference }, { item: view.item, tree: this.#tree }).mistakes;
  });

  /** Undefined where there is nothing to mark. */
  readonly clauses = $derived.by(() => {
    if (session.task !== 'clauses' || this.mistakes.length === 0) return undefined;
    const { item } = session.view!;
    return {
      links: clauseMarks(item, this.#tree as Trees['clauses'], this.mistakes),
      boundaries: boundaryMarks(this.mistakes),
      words: wordMarks(item, this.mistakes),
    };
  });

  readonly units = $derived(
    session.task === 'discourse' && this.mistakes.length > 0
      ? unitMarks(this.#tree as Trees['discourse'], this.mistakes)
      : undefined,
  );

  readonly #here = $derived(this.#visited?.item === session.view?.item.id ? this.#visited : undefined);

  /** Among `mistakes`, or -1. */
  readonly current: number = $derived(
    this.mistakes.findIndex((mistake) => offsetOf(mistake) === this.#here?.offset && mistake.kind === this.#here.kind),
  );

  choose(layer: string | undefined): void {
    this.#chosen = { layer, subset: list.subset, project: app.project?.id };
  }

  /** Begins with gold, or else the tree that this one was started from, or else the first other. */
  toggle(): void {
    const others = session.versions.filter((version) => version !== session.shown);
    const base = session.shown?.revision.base?.layer;
    const usual =
      others.find(({ kind }) => kind === 'gold') ?? others.find(({ layer }) => layer === base) ?? others.at(0);
    this.choose(this.layer === undefined ? usual?.layer : undefined);
  }

  #neighbour(step: 1 | -1): Mistake | undefined {
    if (this.current >= 0) return this.mistakes[this.current + step];
    const offset = this.#here?.offset ?? -step * Infinity;
    return step > 0
      ? this.mistakes.find((mistake) => offsetOf(mistake) >= offset)
      : this.mistakes.findLast((mistake) => offsetOf(mistake) < offset);
  }

  /** Selects the next or previous difference; after an item's last, the nearest one of the list's next item. */
  async step(step: 1 | -1): Promise<void> {
    if (!this.#neighbour(step)) await session.step(step);
    const mistake = this.#neighbour(step);
    if (!mistake) return;
    this.#visited = { item: session.view!.item.id, offset: offsetOf(mistake), kind: mistake.kind };
    editing.editor?.selectOffset(offsetOf(mistake));
  }
}

export const against = new Against();
