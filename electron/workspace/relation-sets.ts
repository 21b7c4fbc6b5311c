/** A project's own relation sets, in a file that people may also edit by hand. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { ProjectSet } from '../../core/api/discourse.ts';
import type { RelationSet } from '../../core/discourse/relations/relation-set.ts';
import { withBuiltInSets } from '../../core/discourse/relations/sets.ts';
import { rootLabel } from '../../core/discourse/tree.ts';
import { readRelationSets, writeRelationSets } from '../../core/formats/discourse/relation-sets.ts';
import { attempt, type Choices, describeDiagnostic, type Report } from '../../core/formats/format.ts';
import { UserError } from '../files/faults.ts';
import { writeWhole } from '../files/output.ts';
import { fileSource } from '../files/source.ts';
import type { Project } from './project.ts';
import type { Layer } from './store/layers.ts';

const fileOf = (project: Pick<Project, 'path'>): string => join(project.path, 'relation-sets.json');

/** Choices for an import or export, with the project's own relation sets unless others were chosen. */
export function withProjectSets(project: Pick<Project, 'path'>, choices: Choices): Choices {
  const file = fileOf(project);
  return { ...choices, relations: choices.relations ?? (existsSync(file) ? file : undefined) };
}

/** A damaged file is refused, so that saving never replaces it unread. */
function ownSets(project: Project): RelationSet[] {
  const file = fileOf(project);
  const refuse: Report = (diagnostic) => {
    throw new UserError(describeDiagnostic({ ...diagnostic, file }));
  };
  return existsSync(file) ? attempt(refuse, undefined, () => readRelationSets(fileSource(file), refuse))! : [];
}

/** The sets by which the project's labels are unified. */
export function setsOf(project: Project): RelationSet[] {
  return withBuiltInSets(ownSets(project));
}

/** The built-in sets, the project's, and one for each other name that the layers' trees give. */
export function projectSets(project: Project, layers: readonly Layer[]): ProjectSet[] {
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
  const own = ownSets(project);
  const known = withBuiltInSets(own);
  const unlisted = [...uses.keys()].filter((name) => !known.some((set) => set.name === name));
  return [...known, ...unlisted.map((name) => ({ name, title: name, relations: [] }))].map((set) => ({
    ...set,
    own: own.includes(set),
    uses: [...(uses.get(set.name) ?? [])],
  }));
}

export async function saveRelationSet(project: Project, name: string, set: RelationSet | undefined): Promise<void> {
  const repeated = set?.relations.find(({ label }, at, all) => all.findIndex((other) => other.label === label) < at);
  if (repeated) throw new UserError(`The label “${repeated.label}” is listed twice`);
  const others = ownSets(project).filter((other) => other.name !== name);
  await writeWhole(fileOf(project), [writeRelationSets(set ? [...others, set] : others)]);
}
