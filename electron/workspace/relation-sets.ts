/** A project's own relation sets, and the one that its new trees get. */
import { join } from 'node:path';
import { z } from 'zod';
import type { ProjectSet } from '../../core/api/discourse.ts';
import type { Versions } from '../../core/api/versions.ts';
import { type RelationSet, relationSetSchema } from '../../core/discourse/relations/relation-set.ts';
import { setNamed, withBuiltInSets } from '../../core/discourse/relations/sets.ts';
import { rootLabel } from '../../core/discourse/tree.ts';
import { readRelationSets, type SetsFile, writeRelationSets } from '../../core/formats/discourse/relation-sets.ts';
import { BadInput, type Choices, type Source } from '../../core/formats/format.ts';
import { UserError } from '../files/faults.ts';
import type { Project } from './project.ts';
import { ProjectSetting, type Saver } from './project-setting.ts';
import type { Layer } from './store/layers.ts';
import { isUndone } from './team/changes.ts';

export const relationSetsName = 'relation-sets.json';

const storedSchema = relationSetSchema.extend({
  /** The labels that each bulk change renamed on the arcs, the latest last. Undoing it gives the set its old ones too. */
  renamings: z.array(z.object({ change: z.string(), labels: z.array(z.tuple([z.string(), z.string()])) })).optional(),
});
export type StoredSet = z.output<typeof storedSchema>;

const readFile = (source: Source): SetsFile =>
  readRelationSets(source, ({ message, line }) => {
    throw new BadInput(message, line);
  });

export const storedSets = new ProjectSetting<StoredSet>({
  topic: 'relation-sets',
  schema: storedSchema,
  file: relationSetsName,
  read: (source) => new Map(readFile(source).relationSets.map((set) => [set.name, set])),
});

const storedDefault = new ProjectSetting<string>({
  topic: 'default-relation-set',
  schema: z.string(),
  file: relationSetsName,
  read(source) {
    const name = readFile(source).default;
    return new Map(name ? [['default', name]] : []);
  },
});

/** The set without the renamings that have been undone. */
export function asItStands(project: Project, { renamings = [], ...set }: StoredSet): StoredSet {
  const undone = renamings.filter(({ change }) => isUndone(project, change));
  let { relations } = set;
  for (const { labels } of undone.toReversed()) {
    const before = new Map(labels.map(([from, to]) => [to, from]));
    relations = relations.map((relation) => ({ ...relation, label: before.get(relation.label) ?? relation.label }));
  }
  return { ...set, relations, renamings: renamings.filter((renaming) => !undone.includes(renaming)) };
}

function ownSets(project: Project): RelationSet[] {
  return [...storedSets.all(project).values()].flatMap(({ value }) =>
    value ? relationSetSchema.parse(asItStands(project, value)) : [],
  );
}

/** The built-in sets and the project's own. */
export function setsOf(project: Project): RelationSet[] {
  return withBuiltInSets(ownSets(project));
}

export function defaultSet(project: Project): Versions<string> & { name?: string } {
  const { value, ...versions } = storedDefault.get(project, 'default');
  return { ...versions, name: value };
}

export async function saveDefaultSet(project: Project, name: string | undefined, saver?: Saver): Promise<void> {
  await storedDefault.save(project, 'default', name, saver);
}

function refuseConflicts(project: Project): void {
  for (const { value, rivals } of storedSets.all(project).values()) {
    if (rivals.length === 0) continue;
    const sources = rivals.map(({ source }) => source).join(' and ');
    throw new UserError(
      `The relation set “${value!.title}” has conflicting versions, from ${sources}. Keep one under “Edit the relation sets”.`,
    );
  }
}

/** Choices for an import or export, with the project's own relation sets unless others were chosen. */
export function withProjectSets(project: Project, choices: Choices): Choices {
  if (choices.relations !== undefined) return choices;
  if (choices.labels === 'unified') refuseConflicts(project);
  try {
    return { ...choices, ownSets: writeRelationSets({ relationSets: ownSets(project) }) };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    // A slip in the file must not stop the work: the conversion reports it, and goes on.
    return { ...choices, relations: join(project.path, relationSetsName) };
  }
}

/** The text that a work package or a team edition carries; undefined if the project has never had sets of its own. */
export function relationSetsToPack(project: Project): string | undefined {
  refuseConflicts(project);
  const { name, heads, rivals } = defaultSet(project);
  if (rivals.length > 0)
    throw new UserError('The project has two default relation sets. Keep one under “Edit the relation sets”.');
  if (storedSets.all(project).size + heads.length === 0) return undefined;
  return writeRelationSets({ relationSets: ownSets(project), default: name });
}

export async function takeInRelationSets(project: Project, text: string): Promise<void> {
  await storedSets.takeIn(project, text);
  await storedDefault.takeIn(project, text);
}

/** For each set that the layers' trees name, how many arcs have each label. */
export function usesIn(layers: readonly Layer[]): Map<string, Map<string, number>> {
  const uses = new Map<string, Map<string, number>>();
  for (const layer of layers) {
    for (const id of layer.items('discourse')) {
      const tree = layer.current(id, 'discourse')?.tree;
      if (!tree?.relationSet) continue;
      const counts = uses.get(tree.relationSet) ?? uses.set(tree.relationSet, new Map()).get(tree.relationSet)!;
      for (const { relation } of tree.units) {
        if (relation && relation !== rootLabel) counts.set(relation, (counts.get(relation) ?? 0) + 1);
      }
    }
  }
  return uses;
}

/** The built-in sets, the project's, and one for each other name that the layers' trees give. */
export function projectSets(project: Project, layers: readonly Layer[]): ProjectSet[] {
  const uses = usesIn(layers);
  const stored = storedSets.all(project);
  const sets = setsOf(project);
  return [...new Set([...sets.map(({ name }) => name), ...uses.keys()])].map((name) => {
    const { value, heads = [], rivals = [] } = stored.get(name) ?? {};
    return { ...setNamed(sets, name), own: !!value, uses: [...(uses.get(name) ?? [])], versions: { heads, rivals } };
  });
}
