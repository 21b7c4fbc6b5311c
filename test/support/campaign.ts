/** A small project for a team, and people's work in it. */
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { defaultTask } from '../../core/project/tasks.ts';
import { Project } from '../../electron/workspace/project.ts';
import { readPackage } from '../../electron/workspace/team/archive.ts';
import { campaignOf } from '../../electron/workspace/team/campaign.ts';
import { mergePackage, projectFor } from '../../electron/workspace/team/merging.ts';
import { packReturn, packWork } from '../../electron/workspace/team/packing.ts';
import { plan } from '../../electron/workspace/team/planning.ts';
import { home, scratch } from './cli.ts';
import { sentence } from './notation.ts';
import { addItems } from './project.ts';

process.env.CLAUSEWORKS_HOME = home;

export const team = ['annotator-a', 'annotator-b', 'annotator-c'];

/** Sentence `sN`, with its second clause under this label. */
export const labelled = (id: string, label = 'Time') =>
  sentence(`we read ${id} | when/S it rains`, `1[${label} 2]`, id);

export function saveTrees(project: Project, name: string, trees, { kind = 'person', ...content } = {}) {
  const author = kind === 'person' ? name : undefined;
  const revisions = trees.map(({ item, tree }) =>
    project.successor(name, {
      item: item.id,
      task: defaultTask(project.items.head(item.id) ?? item),
      status: 'edited',
      author,
      tree,
      ...content,
    }),
  );
  return project.save({ name, kind }, revisions);
}

export const annotate = (project: Project, name: string, ids: string[], label = 'Time', content = {}) =>
  saveTrees(
    project,
    name,
    ids.map((id) => labelled(id, label)),
    content,
  );

/** Sentences s0, s1… with a silver tree each. */
export async function projectOf(size: number) {
  const project = await Project.openOrCreate(join(scratch(), 'corpus'));
  const ids = Array.from({ length: size }, (_, at) => `s${at}`);
  await addItems(
    project,
    ids.map((id) => labelled(id).item),
  );
  await annotate(project, 'silver-dependency', ids, 'Time', { kind: 'silver', status: 'suggested' });
  return project;
}

/** One round in which half the items are double, and half of those unaided. */
export async function planned(size = 12) {
  const project = await projectOf(size);
  await plan(project, { annotators: team, rounds: [{ share: 100, double: 50 }], unaided: 50, seed: 1 });
  return project;
}

export const itemsOf = (project: Project, name: string) =>
  campaignOf(project)
    .ofAnnotator(name)
    .map(({ item }) => item);

export const packed = async (lead, name, more = {}) =>
  (await packWork(lead, { out: scratch(), annotators: [name], precedents: true, ...more }))[0].path;
export const sent = async (project) => (await packReturn(project, scratch())).path;

export async function opened(file) {
  const project = await projectFor(readPackage(file), join(scratch(), 'mine'));
  await mergePackage(project, file);
  return project;
}

/** The label of the second clause in each of a layer's heads. */
export const labelsOf = (project: Project, name: string, id: string) =>
  project.layers
    .get(name)
    ?.heads(id, 'clauses')
    .flatMap(({ tree }) => tree?.nodes[1].link!.relation ?? []) ?? [];

/** Every file under a folder, to show that nothing changed. */
export function snapshot(folder: string) {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort();
  return Object.fromEntries(
    paths
      .filter((path) => statSync(join(folder, path)).isFile())
      .map((path) => [path, readFileSync(join(folder, path), 'utf8')]),
  );
}
