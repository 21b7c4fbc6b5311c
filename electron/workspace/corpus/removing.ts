/** Taking back an import, excluding items, removing or renaming a layer; and bringing any of them back. */
import type { Part } from '../../../core/api/corpus.ts';
import { orderAfter, type Step } from '../../../core/project/history.ts';
import type { ImportRecord } from '../../../core/project/imports.ts';
import { annotatorFault, layerKey } from '../../../core/project/layer.ts';
import { freeName } from '../../../core/project/layer-names.ts';
import type { RemovalEffect } from '../../../core/project/removal-effect.ts';
import { type Fate, fatesTopic, standingsOf } from '../../../core/project/removals.ts';
import type { Action } from '../../../core/project/revision.ts';
import { counted } from '../../../core/text/count.ts';
import { UserError } from '../../files/faults.ts';
import { History } from '../history.ts';
import type { Project } from '../project.ts';
import { digest } from '../store/ids.ts';
import type { ItemHead } from '../store/items.ts';
import { campaignOf } from '../team/campaign.ts';
import { isPersonal } from '../team/layer-roles.ts';
import { effectOfExcluding, effectOfRemoving, effectOfTakingBack } from './effects.ts';
import {
  importLabels,
  isExcluded,
  itemsNamed,
  itemsOfDocument,
  listed,
  removedImport,
  removedLayer,
  standingImport,
} from './parts.ts';
import { type Asker, checkAllowed, isOwnImport, isOwnLayer, nameOf } from './permission.ts';

type Change = Pick<Fate, 'of' | 'subject' | 'name' | 'removed' | 'personal'>;

/** A removal that has been checked and not yet made. */
export interface Removal {
  readonly effect: RemovalEffect;
  /** Says what it could not do, if anything. */
  make(reason?: string): Promise<string | void>;
}

const longestName = 60;

function stamp(project: Project, title: string, asker: Asker): Action {
  const action = new History(project).stamp(title, nameOf(asker));
  const latest = project.fates.reduce((most, fate) => Math.max(most, fate.action.order), 0);
  return { ...action, order: Math.max(action.order, orderAfter(latest)) };
}

/** An id follows from the change and its parents, so two copies of a project that make the same one agree. */
async function record(project: Project, title: string, asker: Asker, changes: readonly Change[]): Promise<void> {
  const action = stamp(project, title, asker);
  const time = new Date().toISOString();
  const fates = changes.map(({ of, subject, name, removed, personal }): Fate => {
    const parents = [...(standingsOf(project.fates, of).get(subject)?.heads ?? [])];
    const id = digest(JSON.stringify([of, subject, name, removed, parents]), 20);
    return { id, parents, of, subject, name, removed, personal, action, time };
  });
  await project.addRecords(fatesTopic, fates);
}

/** Undoes or redoes what updates did to items. Gives how many were left alone, because they have been changed since. */
async function stepUpdates(
  project: Project,
  step: Step,
  imports: readonly ImportRecord[],
  asker: Asker,
): Promise<number> {
  let left = 0;
  for (const { id } of imports.filter(({ updates }) => updates)) {
    const history = new History(project);
    const corrections = history.find(id);
    if (corrections) left += (await history.take(step, corrections, nameOf(asker))).left;
  }
  return left;
}

function fatesOf(imports: readonly ImportRecord[], removed: boolean): Change[] {
  return imports.map(({ id, name }) => ({ of: 'import', subject: id, name, removed }));
}

function describeLeft(left: number): string | undefined {
  return left > 0 ? `Left alone, as changed since the update: ${counted(left, 'item')}.` : undefined;
}

/** The record comes last, so that a run which is killed can be repeated. */
async function takeBack(project: Project, imports: readonly ImportRecord[], asker: Asker): Promise<string | undefined> {
  const left = await stepUpdates(project, 'undo', imports.toReversed(), asker);
  await record(project, 'Take back an import', asker, fatesOf(imports, true));
  return imports[0].updates ? describeLeft(left) : undefined;
}

async function saveExclusions(
  project: Project,
  heads: readonly ItemHead[],
  removed: string | undefined,
  asker: Asker,
): Promise<void> {
  const action = stamp(project, `${removed === undefined ? 'Restore' : 'Exclude'} ${describeItems(heads)}`, asker);
  const change = { removed, action, author: nameOf(asker), time: new Date().toISOString() };
  await project.saveItems(heads.map(({ id }) => project.itemSuccessor(id, change)));
}

function describeItems(heads: readonly ItemHead[]): string {
  return heads.length === 1 ? heads[0].id : counted(heads.length, 'item');
}

function checkItems(project: Project, asker: Asker, heads: readonly ItemHead[]): void {
  const imports = new Set(heads.map((head) => head.import));
  checkAllowed(
    project,
    asker,
    [...imports].every((id) => isOwnImport(project, id)),
  );
}

export function planRemoval(project: Project, part: Part, asker: Asker): Removal {
  if ('import' in part) {
    const imports = standingImport(project, part.import);
    checkAllowed(project, asker, isOwnImport(project, imports[0].id));
    const updates = imports.length > 1 ? ` and its ${counted(imports.length - 1, 'update')}` : '';
    const what = `the ${imports[0].updates ? 'update' : 'import'} ${importLabels(project).get(imports[0].id)}${updates}`;
    return {
      effect: effectOfTakingBack(project, what, imports),
      make: () => takeBack(project, imports, asker),
    };
  }
  if ('layer' in part) {
    const layer = project.layer(part.layer);
    checkAllowed(project, asker, isOwnLayer(project, asker, layer.name));
    const subject = layerKey(layer.stored);
    const change = {
      of: 'layer',
      subject,
      name: layer.name,
      removed: true,
      personal: isPersonal(project, layer),
    } as const;
    return { effect: effectOfRemoving(layer), make: () => record(project, 'Remove a layer', asker, [change]) };
  }
  const named = 'items' in part ? itemsNamed(project, part.items) : itemsOfDocument(project, part.document);
  const heads = named.filter((head) => !isExcluded(head));
  if (heads.length === 0) throw new UserError(`Excluded already: ${listed(named.map(({ id }) => id))}`);
  checkItems(project, asker, heads);
  return {
    effect: effectOfExcluding(project, 'items' in part ? describeItems(heads) : `the document ${part.document}`, heads),
    make: (reason = '') => saveExclusions(project, heads, reason.trim(), asker),
  };
}

/** The layer or person that has this name, or had it and keeps it; as they are called now. */
function holderOf(project: Project, name: string): string | undefined {
  const campaign = campaignOf(project);
  const person = project.names.person(name);
  const known =
    campaign.member(person) ?? (campaign.leads(person) || layerKey(person) !== layerKey(name) ? person : undefined);
  return project.layers.get(name)?.name ?? known ?? (project.names.isGiven(name) ? name : undefined);
}

/** Says what came back. */
export async function bringBack(project: Project, part: Part, asker: Asker): Promise<string> {
  if ('import' in part) {
    const imports = removedImport(project, part.import);
    checkAllowed(project, asker, isOwnImport(project, imports[0].id));
    await record(project, 'Restore an import', asker, fatesOf(imports, false));
    if (imports.some(({ updates }) => updates)) await project.refresh();
    const left = describeLeft(await stepUpdates(project, 'redo', imports, asker));
    return `Restored the import ${importLabels(project).get(imports[0].id)}.${left ? ` ${left}` : ''}`;
  }
  if ('layer' in part) {
    const layer = removedLayer(project, part.layer);
    checkAllowed(project, asker, isOwnLayer(project, asker, layer.name));
    const name = freeName(layer.name, (other) => !!project.layers.get(other) || project.names.isGiven(other));
    const personal = layer.personal && name === layer.name;
    await record(project, 'Restore a layer', asker, [{ ...layer, name, removed: false, personal }]);
    return `Restored the layer ${layer.name}${name === layer.name ? '' : ` as ${name}, since another has its name now`}.`;
  }
  const named =
    'items' in part
      ? itemsNamed(project, part.items)
      : [...project.items.all].filter(({ id, document }) => id === part.document || document === part.document);
  const heads = named.filter(isExcluded);
  if (heads.length === 0)
    throw new UserError(`Not excluded: ${listed('items' in part ? part.items : [part.document])}`);
  checkItems(project, asker, heads);
  await saveExclusions(project, heads, undefined, asker);
  return `Restored ${describeItems(heads)}.`;
}

/** A person in the plan can be renamed before they have a layer. Says what was done. */
export async function renameLayer(project: Project, old: string, wanted: string, asker: Asker): Promise<string> {
  const member = project.layers.get(old) ? undefined : campaignOf(project).member(old);
  const layer = member === undefined ? project.layer(old) : undefined;
  const current = member ?? layer!.name;
  checkAllowed(project, asker, isOwnLayer(project, asker, current));
  const name = wanted.replace(/[\s\p{Cc}]+/gu, ' ').trim();
  const personal = !layer || isPersonal(project, layer);
  if (name === '' || name.length > longestName)
    throw new UserError(`A layer's name has 1 to ${longestName} characters.`);
  const fault = personal ? annotatorFault(name) : undefined;
  if (fault) throw new UserError(fault);
  const holder = holderOf(project, name);
  if (holder !== undefined && layerKey(holder) !== layerKey(current)) {
    const cause = layerKey(holder) === layerKey(name) ? 'is taken' : `is a former name of ${holder}, who keeps it`;
    throw new UserError(`“${name}” ${cause}. Renaming never merges two layers; choose another name.`);
  }
  const subject = layerKey(layer?.stored ?? project.names.stored(current));
  await record(project, 'Rename a layer', asker, [{ of: 'layer', subject, name, removed: false, personal }]);
  return `Renamed ${current} to ${name}.${personal ? ' Work that still comes under the old name goes there too.' : ''}`;
}
