/** Finding a project's items by their fields, and changing those by hand. */
import type { Described, FieldRevision } from '../../core/project/field-revision.ts';
import type { Fields } from '../../core/text/item.ts';
import {
  askedFault,
  type Condition,
  countFields,
  type FieldCount,
  fieldFault,
  fieldName,
  fieldValue,
  meets,
  valueIn,
} from '../../core/text/metadata.ts';
import { UserError } from '../files/faults.ts';
import type { Project } from './project.ts';
import type { ItemHead, Items } from './store/items.ts';

const caches = new WeakMap<Items, { moment: string; fields: Map<ItemHead, Fields>; counts?: FieldCount[] }>();

function cacheOf({ items }: Project): NonNullable<ReturnType<typeof caches.get>> {
  const moment = `${items.fieldsEpoch} ${items.epoch}`;
  if (caches.get(items)?.moment !== moment)
    caches.set(items, { moment, fields: new Map(items.heads.map((head) => [head, items.fieldsOf(head)])) });
  return caches.get(items)!;
}

export function fieldCounts(project: Project): FieldCount[] {
  const cache = cacheOf(project);
  return (cache.counts ??= countFields(cache.fields.values()));
}

/** Reads no field if there is no condition. */
export function fieldTest(project: Project, where: readonly Condition[] = []): (head: ItemHead) => boolean {
  if (where.length === 0) return () => true;
  const { fields } = cacheOf(project);
  return (head) => meets(fields.get(head) ?? {}, where);
}

/** Each item's value, if a field is named. Refuses one that none of the items has. */
export function valuesOf(project: Project, name: string | undefined, heads: readonly ItemHead[]): string[] | undefined {
  if (name === undefined) return undefined;
  const all = heads.map((head) => cacheOf(project).fields.get(head) ?? {});
  const fault = askedFault(countFields(all), name);
  if (fault) throw new UserError(fault);
  return all.map((fields) => valueIn(fields, name));
}

export function idOfDescribed(items: Items, about: Described): string {
  const name = about.slice(about.indexOf(' ') + 1);
  return (about.startsWith('item ') ? items.keyed(name)?.id : undefined) ?? name;
}

/** Gives some fields new values, and removes those whose new value is empty. Undefined if that changes nothing. */
export function fieldRevision(
  { items }: Project,
  about: Described,
  changes: readonly Condition[],
  stamp: Pick<FieldRevision, 'action' | 'author' | 'time'>,
): FieldRevision | undefined {
  const given = items.givenFields(about);
  const own = items.ownFields(about);
  const fields = new Map(Object.entries(items.fields.changed(about) ?? {}));
  let changed = false;
  for (const change of changes) {
    const name = fieldName(change.name);
    const value = fieldValue(change.value);
    const fault = fieldFault(name, value);
    if (fault) throw new UserError(`That cannot be a field: ${fault}`);
    changed ||= value !== valueIn(own, name);
    if (value === '' && valueIn(given, name) === '') fields.delete(name);
    else fields.set(name, value);
  }
  return changed ? items.fields.successor({ ...stamp, about, fields: Object.fromEntries(fields) }) : undefined;
}
