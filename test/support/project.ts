/** A project of one sentence, for tests of the store. */
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Project } from '../../electron/workspace/project.ts';
import { home, scratch } from './cli.ts';
import { sentence, structureOf } from './notation.ts';

process.env.CLAUSEWORKS_HOME = home;
export const mine = { name: 'annotator-1', kind: 'person' } as const;
export const revision = (id, parents, label, rest = {}) => ({
  item: 's1',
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

export async function started() {
  const project = await Project.openOrCreate(join(scratch(), 'p'));
  await project.addItems([sentence('a | b').item]);
  await project.save(mine, [revision('r1', [], 'Time')]);
  return project;
}
