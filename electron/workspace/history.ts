/** The actions in a project's logs, and the one way in which the workspace undoes and redoes them. */
import { randomUUID } from 'node:crypto';
import type { Restored } from '../../core/api/history.ts';
import { detailOnceStored } from '../../core/project/carrying.ts';
import type { Described, FieldRevision } from '../../core/project/field-revision.ts';
import {
  awaits,
  contentOf,
  editBehind,
  type Logged,
  orderAfter,
  restoredBy,
  type Stamped,
  type Step,
} from '../../core/project/history.ts';
import { itemContentOf, type ItemRevision } from '../../core/project/item-revision.ts';
import { layerKey, type LayerName } from '../../core/project/layer.ts';
import { type Action, headsOf, type Revision, stacksAt } from '../../core/project/revision.ts';
import type { Task } from '../../core/project/tasks.ts';
import { following } from './correcting.ts';
import { isBuiltOn } from './corrections.ts';
import { idOfDescribed } from './metadata.ts';
import type { ItemChange, Project } from './project.ts';
import type { FieldChanges } from './store/fields.ts';
import type { Items } from './store/items.ts';
import type { Layer } from './store/layers.ts';
import { campaignOf } from './team/campaign.ts';

/** What a revision is a version of: an annotation, or with no layer the item itself, or with `about` its fields. */
export type Subject =
  | { readonly layer: Layer; readonly item: string; readonly task: Task; readonly about?: undefined }
  | { readonly layer?: undefined; readonly item: string; readonly task?: undefined; readonly about?: Described };

export type Performed = Logged<Subject>;

const batchSize = 2_000;

/** In batches, so that other calls get their turn. */
export async function saveAll(
  project: Project,
  { name, kind }: LayerName,
  revisions: readonly Revision[],
): Promise<void> {
  for (let at = 0; at < revisions.length; at += batchSize)
    await project.save({ name, kind }, revisions.slice(at, at + batchSize));
}

function withSubjects<S>(logged: Logged<S> | undefined, subjectOf: (own: S) => Subject): Performed | undefined {
  return (
    logged && { ...logged, revisions: logged.revisions.map(({ subject, id }) => ({ subject: subjectOf(subject), id })) }
  );
}

/** The history as it is now; make a new one after a save. */
export class History {
  readonly #project: Project;
  #listed: Omit<Performed, 'revisions'>[] | undefined;

  constructor(project: Project) {
    this.#project = project;
  }

  #outlinesOf({ layer, item, task, about }: Subject): readonly Stamped[] {
    if (about) return this.#project.items.fields.outlines(about);
    return layer ? layer.outlines(item, task) : this.#project.items.outlines(item);
  }

  /** All that keep an index of actions. */
  get #holders(): (Layer | Items | FieldChanges)[] {
    return [this.#project.items, this.#project.items.fields, ...this.#project.layers.all];
  }

  /** The latest first. An action that changed several layers is there once for each. */
  get #actions(): Omit<Performed, 'revisions'>[] {
    return (this.#listed ??= this.#holders
      .flatMap(({ actions }): Omit<Performed, 'revisions'>[] => [...actions.all])
      .sort((a, b) => a.action.order - b.action.order)
      .reverse());
  }

  get order(): number {
    return this.#holders.reduce((most, { actions }) => Math.max(most, actions.order), 0);
  }

  stamp(title: string, by: string | undefined): Action {
    return { id: randomUUID(), title, order: orderAfter(this.order), by };
  }

  find(id: string): Performed | undefined {
    const { items, layers } = this.#project;
    const parts = [
      withSubjects(items.actions.get(id), (item) => ({ item })),
      withSubjects(items.fields.actions.get(id), (about) => ({ item: idOfDescribed(items, about), about })),
      ...layers.all.map((layer) => withSubjects(layer.actions.get(id), (subject) => ({ ...subject, layer }))),
    ].filter((part) => part !== undefined);
    if (parts.length === 0) return undefined;
    const { action, step } = parts[0];
    // Before there were stamps, a bulk change kept its title in a record.
    const recorded = action.bulk
      ? campaignOf(this.#project)
          .records('change')
          .find((change) => change.id === id)
      : undefined;
    const revisions = parts.flatMap((part) => part.revisions);
    return { action: { ...action, title: recorded?.title ?? action.title }, step, revisions };
  }

  /** The action that one undoes or redoes, or else itself. */
  #behind(id: string): Performed | undefined {
    const performed = this.find(id)!;
    if (!performed.step) return performed;
    const [first] = performed.revisions;
    const outlines = this.#outlinesOf(first.subject);
    const action = editBehind(
      outlines,
      outlines.find((outline) => outline.id === first.id)!,
    )?.action;
    return action && this.find(action.id);
  }

  /** What a person can undo or redo, the nearest first. A new action ends what could be redone. */
  *awaiting(step: Step, person: string): Generator<Performed> {
    const seen = new Set<string>();
    for (const { action, step: taken } of this.#actions) {
      if (layerKey(this.#project.names.person(action.by ?? '')) !== layerKey(person)) continue;
      if (step === 'redo' && !taken) return;
      if ((taken === 'undo') === (step === 'undo')) continue;
      const performed = this.#behind(action.id);
      if (!performed || seen.has(performed.action.id)) continue;
      seen.add(performed.action.id);
      if (this.#awaitingIn(step, performed).length > 0) yield performed;
    }
  }

  /** The revision of a document that was corrected together with some of its sentences. It follows them. */
  #followerIn({ action, revisions }: Omit<Performed, 'step'>): Performed['revisions'][number] | undefined {
    if (action.bulk) return undefined;
    const texts = revisions.filter(({ subject }) => !subject.layer);
    const documents = texts.filter(({ subject }) => this.#project.items.named(subject.item)?.kind === 'document');
    if (documents.length !== 1 || texts.length === 1) return undefined;
    const outlines = this.#project.items.outlines(documents[0].subject.item);
    const { version, parents } = outlines.find(({ id }) => id === documents[0].id)!;
    return outlines.some((parent) => parents.includes(parent.id) && parent.version !== version)
      ? documents[0]
      : undefined;
  }

  #awaitingIn(step: Step, performed: Omit<Performed, 'step'>): Performed['revisions'] {
    const follower = this.#followerIn(performed);
    return performed.revisions.filter((own) => own !== follower && awaits(step, this.#outlinesOf(own.subject), own.id));
  }

  /** What undoing or redoing a revision of an item brings back, unless a later change is in the way. */
  #textRestoredBy(step: Step, item: string, id: string): ItemChange | undefined {
    const { items } = this.#project;
    const outlines = items.outlines(item);
    const target = restoredBy(step, outlines, id);
    if (!target || isBuiltOn(items, headsOf(outlines)[0])) return undefined;
    return itemContentOf(items.history(item).find((revision) => revision.id === target.id)!);
  }

  /** An action that changes fields changes nothing else. */
  async #takeFields(step: Step, awaiting: Performed['revisions'], stamped: Partial<FieldRevision>): Promise<Restored> {
    const { fields } = this.#project.items;
    const revisions = awaiting.flatMap(({ subject, id }) => {
      const target = restoredBy(step, this.#outlinesOf(subject), id);
      return target === undefined ? [] : fields.restoring(subject.about!, target, stamped);
    });
    if (revisions.length > 0) await this.#project.saveFields(revisions);
    return { restored: revisions.length, left: awaiting.length - revisions.length };
  }

  /** The latest bulk change, by anybody, of which something can be undone. */
  lastChange(): Performed | undefined {
    for (const { action, step } of this.#actions) {
      const change = action.bulk && !step ? this.find(action.id) : undefined;
      // An update, which changes items, is taken back with its import.
      const trees = change?.revisions.filter(({ subject }) => subject.layer);
      if (trees?.some(({ subject, id }) => restoredBy('undo', this.#outlinesOf(subject), id) !== undefined))
        return change;
    }
    return undefined;
  }

  /** Undoes or redoes an action, except where a tree or a text has been changed since. */
  async take(
    step: Step,
    { action, revisions }: Pick<Performed, 'action' | 'revisions'>,
    by: string | undefined,
  ): Promise<Restored> {
    const stamp = this.stamp(action.title, by);
    const time = new Date().toISOString();
    const awaiting = this.#awaitingIn(step, { action, revisions });
    const project = this.#project;
    const stamped = { step, action: stamp, author: by ?? action.by, time };
    if (revisions[0]?.subject.about) return this.#takeFields(step, awaiting, stamped);
    const textsOf = (own: Performed['revisions']): ItemRevision[] =>
      own.flatMap(({ subject, id }) => {
        const content = subject.layer ? undefined : this.#textRestoredBy(step, subject.item, id);
        return content ? project.itemSuccessor(subject.item, { ...content, ...stamped }) : [];
      });
    const texts = textsOf(awaiting);
    const whole = texts.length === awaiting.filter(({ subject }) => !subject.layer).length;
    // Half of a join, or a tree without the correction that it was made with, would be neither before nor after.
    const inseparable =
      !action.bulk && awaiting.some(({ subject }) => subject.layer || project.items.named(subject.item)?.cut);
    if (!whole && inseparable) return { restored: 0, left: awaiting.length };
    const trees = new Map<Layer, Revision[]>();
    for (const { subject, id } of awaiting) {
      const { layer, item, task } = subject;
      const target = layer && restoredBy(step, this.#outlinesOf(subject), id);
      if (!layer || target === undefined) continue;
      const earlier = target && layer.revision(item, task, target.id)!;
      const content = { ...contentOf(earlier), detail: earlier ? detailOnceStored(earlier) : undefined };
      if (!trees.has(layer)) trees.set(layer, []);
      trees.get(layer)!.push(project.successor(layer.name, { item, task, ...content, ...stamped }));
    }
    if (texts.length > 0) {
      const follower = this.#followerIn({ action, revisions });
      // A document that has been corrected elsewhere since keeps that, and takes the sentences' texts as a new correction.
      const exact = follower && whole ? textsOf([follower]) : [];
      const leading = action.bulk ? texts.filter(({ kind }) => kind === 'sentence') : texts;
      const changed = new Set(texts.map(({ name }) => name));
      const followers =
        exact.length > 0 ? exact : following(project, leading).revisions.filter(({ name }) => !changed.has(name));
      await project.saveItems([...texts, ...followers]);
    }
    for (const [layer, revisions] of trees) await saveAll(project, layer, revisions);
    const restored = texts.length + [...trees.values()].flat().length;
    return { restored, left: awaiting.length - restored };
  }

  /** Undoes the last edit of one annotation, whatever made it. Says whether it could. */
  async undoLastEdit(subject: Subject, by: string | undefined): Promise<boolean> {
    const outlines = this.#outlinesOf(subject);
    const edit = stacksAt(outlines, headsOf(outlines).at(0)).done.at(-1);
    if (!edit) return false;
    const action = edit.action ?? this.stamp('Import', by);
    return (await this.take('undo', { action, revisions: [{ subject, id: edit.id }] }, by)).restored > 0;
  }
}
