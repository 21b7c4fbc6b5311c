import type { Losses } from '../../../core/formats/format.ts';
import type { Described } from '../../../core/project/field-revision.ts';
import type { Mention } from '../../../core/project/item-revision.ts';
import type { Fields, Item } from '../../../core/text/item.ts';
import { valueIn } from '../../../core/text/metadata.ts';
import { merged } from '../store/fields.ts';
import type { ItemHead, Items } from '../store/items.ts';

/** Those of some fields that a project has not been given. Names the values that they replace, and those that stay. */
export function freshFields(
  items: Items,
  about: Described,
  fields: Fields | undefined,
  note: (what: string, name: string) => void,
  standing: Fields = items.fields.changed(about) ?? {},
): Fields | undefined {
  if (!fields) return undefined;
  const given = items.givenFields(about);
  for (const [name, value] of Object.entries(fields)) {
    const stays = Object.hasOwn(standing, name);
    if (stays && standing[name] !== value) note('kept the value that was typed in, or that a table gave', name);
    else if (!stays && (valueIn(given, name) || value) !== value) note('replaced the value of a field', name);
  }
  const fresh = Object.entries(fields).filter(([name, value]) => valueIn(given, name) !== value);
  return fresh.length > 0 ? Object.fromEntries(fresh) : undefined;
}

/** The metadata that a record adds to the item that it joins, if it adds any. */
export function fieldsAdded(
  items: Items,
  head: ItemHead,
  record: Item,
  losses: Losses,
): Pick<Mention, 'document' | 'fields' | 'documentFields'> | undefined {
  if (!record.fields && !record.documentFields) return undefined;
  const note = (what: string, name: string): void => losses.add(what, head.id, [name]);
  const about = items.described(head);
  const { document } = record;
  // What the record says of another document than the item's is said of this sentence alone.
  const sameDocument = document !== undefined && document === (head.document ?? document);
  const own = sameDocument ? record.fields : merged(record.documentFields, record.fields);
  const standing = merged(items.fields.given(about), items.fields.changed(about)) ?? {};
  const fields = freshFields(items, about, own, note, standing);
  const documentFields = sameDocument
    ? freshFields(items, `document ${document}`, record.documentFields, note)
    : undefined;
  return documentFields ? { document, fields, documentFields } : fields && { fields };
}
