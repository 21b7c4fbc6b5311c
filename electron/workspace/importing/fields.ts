import type { Losses } from '../../../core/formats/format.ts';
import type { Described } from '../../../core/project/field-revision.ts';
import type { Mention } from '../../../core/project/item-revision.ts';
import type { Fields, Item } from '../../../core/text/item.ts';
import { valueIn } from '../../../core/text/metadata.ts';
import { merged } from '../store/fields.ts';
import type { ItemHead, Items } from '../store/items.ts';

/** Those of some fields that a project has not been given. Names the values that they replace, and the `standing` ones that stay. */
export function freshFields(
  items: Items,
  about: Described,
  fields: Fields | undefined,
  note: (what: string, name: string) => void,
  standing: Fields = {},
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
  const { document } = record;
  // What the record says of another document than the item's is said of this sentence alone.
  const sameDocument = document !== undefined && document === (head.document ?? document);
  const own = sameDocument ? record.fields : merged(record.documentFields, record.fields);
  const fresh = (about: Described, given: Fields | undefined): Fields | undefined =>
    freshFields(items, about, given, note, items.fields.overFiles(about));
  const fields = fresh(items.described(head), own);
  const documentFields = sameDocument ? fresh(`document ${document}`, record.documentFields) : undefined;
  return documentFields ? { document, fields, documentFields } : fields && { fields };
}
