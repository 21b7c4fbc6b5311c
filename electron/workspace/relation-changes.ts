/** Changes to a relation set, and what they mean for the trees that use it. */
import type { Renaming, SetChange } from '../../core/api/discourse.ts';
import type { RelationSet } from '../../core/discourse/relations/relation-set.ts';
import { builtInSets, otherSet, setNamed } from '../../core/discourse/relations/sets.ts';
import { rootLabel } from '../../core/discourse/tree.ts';
import { counted } from '../../core/text/count.ts';
import { UserError } from '../files/faults.ts';
import type { Project } from './project.ts';
import { asItStands, defaultSet, setsOf, storedSets, usesIn } from './relation-sets.ts';
import { renameInTrees } from './team/changes.ts';

const folded = (text: string): string => text.trim().toLowerCase();

function checkSet(project: Project, { name, title, relations }: RelationSet): void {
  const labels = relations.map(({ label }) => label);
  const repeated = labels.find((label, at) => labels.indexOf(label) < at);
  if (repeated) throw new UserError(`The label “${repeated}” is listed twice`);
  if (labels.includes(rootLabel)) throw new UserError(`${rootLabel} belongs to every set, and cannot be listed`);
  const sets = setsOf(project);
  if (sets.some((set) => set.name === name && set.title === title)) return;
  if (title.trim() === '') throw new UserError('A relation set needs a title');
  // Files name a set by its title.
  if (sets.some((other) => other.name !== name && [other.name, other.title].map(folded).includes(folded(title))))
    throw new UserError(`Another relation set is called “${title}”`);
}

function checkUnused(project: Project, name: string): void {
  if (name === otherSet || builtInSets.some((set) => set.name === name)) return;
  const { title } = setNamed(setsOf(project), name);
  const users = project.layers.all.filter((layer) => usesIn([layer]).has(name)).map((layer) => layer.name);
  if (users.length > 0) throw new UserError(`“${title}” cannot be deleted while trees of ${users.join(', ')} use it`);
  if (defaultSet(project).name === name) throw new UserError(`“${title}” cannot be deleted while it is the default`);
}

/** In every layer, since all of them share the set. */
async function renameArcs(
  project: Project,
  name: string,
  labels: [string, string][],
  author?: string,
): Promise<Renaming & { change?: string }> {
  if (labels.length === 0) return { arcs: 0, trees: 0, skipped: 0 };
  const renamed = new Map(labels);
  const title = `Rename ${labels.length === 1 ? `${labels[0][0]} as ${labels[0][1]}` : counted(labels.length, 'label')}`;
  const { uses: arcs, ...rest } = await renameInTrees(project, 'discourse', { title, author }, (tree) => {
    const uses = tree.relationSet === name ? tree.units.filter(({ relation }) => renamed.has(relation)).length : 0;
    const units = tree.units.map((unit) => ({ ...unit, relation: renamed.get(unit.relation) ?? unit.relation }));
    return uses > 0 ? { uses, tree: { ...tree, units } } : undefined;
  });
  return { arcs, ...rest };
}

export async function saveRelationSet(
  project: Project,
  { name, set, renamed = [], seen }: SetChange,
  author?: string,
): Promise<Renaming> {
  if (set) checkSet(project, { ...set, name });
  else checkUnused(project, name);
  const before = storedSets.get(project, name).value;
  const renamings = (before && asItStands(project, before).renamings) ?? [];
  const labels = renamed.filter(([from, to]) => from !== to && set?.relations.some(({ label }) => label === to));
  const { change, ...counts } = await renameArcs(project, name, labels, author);
  if (change) renamings.push({ change, labels });
  const stored = set && { ...set, name, renamings: renamings.length > 0 ? renamings : undefined };
  await storedSets.save(project, name, stored, { seen, author });
  return counts;
}
