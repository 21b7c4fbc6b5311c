/**
 * What has become of a project's imports and layers. No log is rewritten: each change is one record with parents, which
 * the store obeys as it reads. So a change is whole or absent, and copies of a project merge by union.
 *
 *     subject   id  parents  name     removed
 *     imported  v1  –        pilot    false      renamed
 *     imported  v2  [v1]     pilot    true       removed
 *     imported  v3  [v2]     pilot    false      restored
 */
import { z } from 'zod';
import { headsOf, revisionSchema } from './revision.ts';

export const fatesTopic = 'fates';
export const repeatsTopic = 'repeats';

export const fateSchema = z.object({
  id: z.string(),
  parents: z.array(z.string()),
  of: z.enum(['import', 'layer']),
  /** An import's id, or the key of the name that a layer's logs bear. */
  subject: z.string(),
  name: z.string().min(1),
  removed: z.boolean(),
  /** Set for a person's layer. A person keeps their former names, since work may still arrive under those. */
  personal: z.boolean().optional(),
  action: revisionSchema.shape.action.unwrap(),
  time: z.string(),
});
export type Fate = z.output<typeof fateSchema>;

/** What an import found in the project already, and so did not write. It stays if the earlier import is taken back. */
export const repeatSchema = z.object({
  id: z.string(),
  import: z.string(),
  /** The keys of items. */
  joined: z.array(z.string()),
  /** An item's key, a space, and the import that had said the same of it. */
  sources: z.array(z.string()),
  /** The ids of revisions. */
  trees: z.array(z.string()),
});
export type Repeat = z.output<typeof repeatSchema>;

export interface Standing extends Fate {
  /** The parents for the next version. */
  readonly heads: readonly string[];
  /** Set while copies of the project have changed it in different ways. */
  readonly conflict: boolean;
  /** Every name that a version gave it. */
  readonly names: readonly string[];
}

/** By subject. In a conflict the first head by id that keeps it stands, which is the same on every machine. */
export function standingsOf(fates: readonly Fate[], of: Fate['of']): Map<string, Standing> {
  const own = fates.filter((fate) => fate.of === of);
  const subjects = [...new Set(own.map(({ subject }) => subject))].sort();
  return new Map(
    subjects.map((subject) => {
      const versions = own.filter((fate) => fate.subject === subject);
      const heads = headsOf(versions);
      const current = heads.find(({ removed }) => !removed) ?? heads.at(0) ?? versions[0];
      const conflict = heads.some(({ name, removed }) => name !== current.name || removed !== current.removed);
      const names = versions.map(({ name }) => name);
      return [subject, { ...current, heads: heads.map(({ id }) => id), conflict, names }];
    }),
  );
}

/** What leaves a project with some imports: whatever names one of them, unless an import that stays repeated it. */
export class TakenBack {
  readonly imports: ReadonlySet<string>;
  readonly #kept: Record<'joined' | 'sources' | 'trees', ReadonlySet<string>>;

  constructor(imports: Iterable<string>, repeats: readonly Repeat[]) {
    this.imports = new Set(imports);
    const standing = repeats.filter((repeat) => !this.imports.has(repeat.import));
    this.#kept = {
      joined: new Set(standing.flatMap(({ joined }) => joined)),
      sources: new Set(standing.flatMap(({ sources }) => sources)),
      trees: new Set(standing.flatMap(({ trees }) => trees)),
    };
  }

  hidesItem(key: string, by: string | undefined): boolean {
    return by !== undefined && this.imports.has(by) && !this.#kept.joined.has(key);
  }

  /** The parses, records, ids and fields that an import gave an item. */
  hidesSource(key: string, by: string | undefined): boolean {
    return by !== undefined && this.imports.has(by) && !this.#kept.sources.has(`${key} ${by}`);
  }

  hidesTree({ id, import: by }: { readonly id: string; readonly import?: string }): boolean {
    return by !== undefined && this.imports.has(by) && !this.#kept.trees.has(id);
  }
}
