/** The trees that an item has across layers, and the revisions that an annotator's actions make of them. */
import type { ItemView } from '../../core/api/items.ts';
import { detailOnceStored } from '../../core/project/carrying.ts';
import { contentOf, type Step } from '../../core/project/history.ts';
import { type LayerKind, layerKey } from '../../core/project/layer.ts';
import { headsOf, type Revision, stepsFrom } from '../../core/project/revision.ts';
import type { Task } from '../../core/project/tasks.ts';

/** A head of a layer, which the layer tabs offer. */
export interface Version<T extends Task = Task> {
  /** The layer's name, numbered if the layer has conflicting heads. */
  readonly label: string;
  readonly layer: string;
  readonly kind: LayerKind;
  readonly own: boolean;
  readonly revision: Revision<T>;
}

export function revisionsOf<T extends Task>(view: ItemView, layer: string, task: T): Revision<T>[] {
  const revisions = view.layers.find(({ name }) => layerKey(name) === layerKey(layer))?.revisions ?? [];
  return revisions.filter((revision): revision is Revision<T> => revision.task === task);
}

/** The annotator's own first; then in the order in which they are offered. */
export function versionsOf<T extends Task>(view: ItemView, annotator: string, task: T): Version<T>[] {
  const versions = view.layers.flatMap(({ name, kind }) => {
    const heads = headsOf(revisionsOf(view, name, task)).filter(({ tree }) => tree);
    const own = layerKey(name) === layerKey(annotator);
    return heads.map((revision, at) => ({
      label: heads.length > 1 ? `${name} (${at + 1})` : name,
      layer: name,
      kind,
      own,
      revision,
    }));
  });
  return versions.sort((a, b) => +b.own - +a.own);
}

/** Nobody opens on a colleague's tree. */
export function openingVersion<T extends Task>(versions: readonly Version<T>[]): Version<T> | undefined {
  return versions.find(({ own, kind }) => own || kind !== 'person');
}

/** The view with one more revision in a layer, unless it has it already. */
export function withRevision(view: ItemView, layer: string, revision: Revision): ItemView {
  const found = view.layers.find(({ name }) => layerKey(name) === layerKey(layer));
  if (revision.item !== view.item.id || found?.revisions.some(({ id }) => id === revision.id)) return view;
  const grown = { name: layer, kind: 'person' as const, ...found, revisions: [...(found?.revisions ?? []), revision] };
  return {
    ...view,
    layers: found ? view.layers.map((other) => (other === found ? grown : other)) : [...view.layers, grown],
  };
}

export type Content<T extends Task = Task> = Pick<
  Revision<T>,
  'tree' | 'status' | 'unflagged' | 'base' | 'comment' | 'step' | 'action' | 'detail'
>;

/** The same tree, or the same lack of one, under a flag. */
export function flagged(own: Revision | undefined, comment: string): Content {
  const { tree = null, status, unflagged, base } = own ?? {};
  const detail = own && detailOnceStored(own);
  const before = status === 'flagged' ? unflagged : status;
  return { tree, status: 'flagged', unflagged: before, base, detail, comment: comment.trim() || undefined };
}

/** The same tree with neither flag nor comment. */
export function unflagged(own: Revision): Content {
  const { tree, status, unflagged = 'in-progress', base } = own;
  const detail = detailOnceStored(own);
  return { tree, status: status === 'flagged' ? unflagged : status, base, detail };
}

export const randomId = (): string => btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(12))));

/** The annotator's next revision. It replaces all their heads, which settles a conflict; undo follows `from`. */
export function nextRevision<T extends Task>(
  view: ItemView,
  annotator: string,
  task: T,
  content: Content<T>,
  from?: string,
): Revision<T> {
  const heads = headsOf(revisionsOf(view, annotator, task)).map(({ id }) => id);
  const parents = heads.sort((a, b) => +(b === from) - +(a === from));
  return {
    item: view.item.id,
    task,
    id: randomId(),
    parents,
    author: annotator,
    time: new Date().toISOString(),
    ...content,
    ...(content.detail?.toCheck === true && { carried: 'check' }),
    // Every tree on the page lies over the text that the page has.
    textVersion: view.textVersion,
  };
}

/** What undoing or redoing restores in this item, if there is anything to. */
export function restored<T extends Task>(
  view: ItemView,
  annotator: string,
  task: T,
  step: Step,
): Content<T> | undefined {
  const history = revisionsOf(view, annotator, task);
  const target = stepsFrom(history, headsOf(history).at(0))[step];
  if (target === undefined || target?.outline) return undefined;
  return { step, ...contentOf(target) };
}
