/** In the order in which their trees are offered as a starting point. A person's trees are never offered. */
export const layerKinds = ['gold', 'imported', 'model', 'silver', 'person'] as const;
export type LayerKind = (typeof layerKinds)[number];

export interface LayerName {
  readonly name: string;
  readonly kind: LayerKind;
}

export const defaultLayer = 'imported';

/** Names that differ only in case or spacing name one layer. */
export function layerKey(name: string): string {
  return name.normalize('NFC').trim().replace(/\s+/g, ' ').toLowerCase();
}

/** The kind of a layer that no person writes, by its name. */
export function kindOfLayer(name: string): LayerKind {
  const key = layerKey(name);
  return key === 'gold'
    ? 'gold'
    : key.startsWith('silver-')
      ? 'silver'
      : /^model(?:$|[-:])/.test(key)
        ? 'model'
        : 'imported';
}

/** Why a person cannot go by this name, if they cannot. */
export function annotatorFault(name: string): string | undefined {
  const key = layerKey(name);
  if (key === '') return 'Type a name.';
  if (key.length > 60) return 'A name may have at most 60 characters.';
  return kindOfLayer(name) !== 'imported' || key === defaultLayer
    ? `“${name.trim()}” is the name of a built-in layer.`
    : undefined;
}
