/** A project of one sentence, for tests of the store. */
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Project } from '../../electron/workspace/project.ts';
import { firstRevision } from '../../electron/workspace/store/ids.ts';
import { home, scratch } from './cli.ts';
import { sentence, structureOf } from './notation.ts';

process.env.CLAUSEWORKS_HOME = home;
export const mine = { name: 'annotator-1', kind: 'person' } as const;
const first = firstRevision(sentence('a | b').item);
export const revision = (id, parents, label, rest = {}) => ({
  item: 's1',
  textVersion: first.version,
  task: 'clauses',
  id,
  parents,
  status: 'edited',
  tree: sentence('a | b', `1[${label} 2]`).tree,
  ...rest,
});
export const heads = (project) =>
  project
    .layer(mine.name)
    .heads('s1', 'clauses')
    .map(({ tree }) => structureOf(tree));
export const logOf = (project) => join(project.path, 'layers', readdirSync(join(project.path, 'layers'))[0]);

/** Adds items, and analyses of any item. */
export async function addItems(project, items, analyses = []) {
  await project.saveItems(items.map((item) => firstRevision(item)));
  const sourced = analyses.map(([id, analysis]) => ({
    of: project.items.named(id).key,
    analyses: [analysis],
    records: [],
  }));
  await project.saveItems([], sourced);
}

export async function started() {
  const project = await Project.openOrCreate(join(scratch(), 'p'));
  await project.saveItems([first]);
  await project.save(mine, [revision('r1', [], 'Time')]);
  return project;
}
