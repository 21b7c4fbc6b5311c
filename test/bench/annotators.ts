import { Project } from '../../electron/workspace/project.ts';
import { saveTrees } from '../support/campaign.ts';

const people = 8;

/** Adds eight people's layers, each with an eighth of the imported clause trees. */
export async function annotateInEighths(path: string) {
  const project = new Project(path);
  for (let person = 0; person < people; person++) {
    const own = project.items.heads.filter(({ position }) => position % people === person);
    const trees = own.map((item) => ({ item, tree: project.layer('imported').current(item.id, 'clauses')!.tree }));
    await saveTrees(project, `annotator-${person + 1}`, trees);
  }
  await project.close();
}
