import { counted } from '../text/count.ts';

export interface TreeCounts {
  readonly layer: string;
  readonly trees: number;
  readonly graphs: number;
}

/** What a removal takes out of a project. */
export interface RemovalEffect {
  /** As in: the import dev.conllu. */
  readonly what: string;
  readonly items: number;
  /** The import's items that stay, because another import has them too. */
  readonly kept: number;
  /** `byPeople` counts those that somebody made or accepted, and `earlier` those in whose place an earlier one comes back. */
  readonly layers: readonly (TreeCounts & { readonly byPeople: number; readonly earlier: number })[];
  /** The items that stay, and lose a parse or a source record. */
  readonly sources: number;
  readonly assignments: number;
  /** The items that stay, and that an update corrected, cut or removed. */
  readonly corrections?: number;
  /** The items and documents that a table described. */
  readonly described?: number;
}

export function describeTrees({ trees, graphs }: Omit<TreeCounts, 'layer'>): string {
  const parts = [trees > 0 && counted(trees, 'tree'), graphs > 0 && counted(graphs, 'graph')];
  return parts.filter(Boolean).join(' and ');
}

/** A line for each kind of thing that is affected, people's work first. */
export function describeEffect({
  items,
  kept,
  layers,
  sources,
  assignments,
  corrections = 0,
  described = 0,
}: RemovalEffect): string[] {
  const number = (count: number): string => count.toLocaleString('en');
  const annotation = layers
    .toSorted((a, b) => b.byPeople - a.byPeople)
    .map(({ layer, byPeople, earlier, ...counts }) => {
      const notes = [
        byPeople > 0 && `${number(byPeople)} made or accepted here`,
        earlier > 0 && `an earlier version comes back for ${number(earlier)}`,
      ].filter(Boolean);
      return `${describeTrees(counts)} in ${layer}${notes.length > 0 ? ` (${notes.join('; ')})` : ''}`;
    });
  return [
    items > 0 && counted(items, 'item'),
    ...(annotation.length > 0 ? annotation : ['no trees or graphs']),
    sources > 0 && `its records of ${counted(sources, 'other item')}, with any parses, ids and fields`,
    described > 0 && `the fields that it gave to ${number(described)} of the items and documents`,
    corrections > 0 && `its changes to ${counted(corrections, 'item')}`,
    assignments > 0 && `${counted(assignments, 'assignment')} in the plan`,
    kept > 0 && `not the ${counted(kept, 'item')} that another import has too`,
  ].filter((line) => line !== false);
}
