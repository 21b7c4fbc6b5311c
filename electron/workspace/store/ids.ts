/** Ids that follow from content, so that two copies of a project that do the same thing agree. Stored data depends on these. */
import { hash } from 'node:crypto';
import { type ItemRevision, keyLength, versionLength } from '../../../core/project/item-revision.ts';
import { layerKey } from '../../../core/project/layer.ts';
import type { Revision } from '../../../core/project/revision.ts';
import type { Item } from '../../../core/text/item.ts';

export function digest(content: string, length: number): string {
  return hash('sha256', content, 'base64url').slice(0, length);
}

/** `repeat` tells apart the items that have one id and one text. */
export function itemKey({ kind, id, text }: Pick<Item, 'kind' | 'id' | 'text'>, repeat = 0): string {
  return digest(`${kind}\n${repeat}\n${id}\n${text.replace(/\s+/g, '')}`, keyLength);
}

export function textVersion(key: string, { text, tokens }: Pick<Item, 'text' | 'tokens'>): string {
  return key + digest(`${JSON.stringify(tokens)}${text}`, versionLength - keyLength);
}

/** The revision with which an item enters a project. Its id is its version, so every copy that imports it has the same. */
export function firstRevision(item: Item, key = itemKey(item)): ItemRevision {
  const { id: name, kind, text, tokens, document, meta, fields, documentFields } = item;
  const version = textVersion(key, item);
  return { version, id: version, parents: [], name, kind, text, tokens, document, meta, fields, documentFields };
}

/** Two machines that make the same revision give it one id, and so do not conflict. `json` is the tree's. */
export function revisionId(
  layer: string,
  { textVersion, task, parents, status, comment }: Omit<Revision, 'id' | 'tree'>,
  json: string,
): string {
  const opening = JSON.stringify([layerKey(layer), textVersion, task, parents, status, comment]);
  return digest(`${opening.slice(0, -1)},${json}]`, 16);
}
