import { expect, test } from 'vitest';
import { relations } from '../../../core/hca/relations.ts';
import { relationOf } from '../../../core/hca/tree.ts';
import { layerEntries } from '../../../electron/workspace/export.ts';
import { Project } from '../../../electron/workspace/project.ts';
import { importSample } from '../../../electron/workspace/sample.ts';
import { home, scratch } from '../../support/cli.ts';

process.env.CLAUSEWORKS_HOME = home;

test('the sample imports cleanly, shows every relation, and leaves some sentences to do', async () => {
  const project = await Project.openOrCreate(scratch());
  expect(await importSample(project)).toEqual([]);
  const sentences = [...layerEntries(project, { layer: 'imported' })].filter(({ item }) => item.kind === 'sentence');
  const used = sentences.flatMap(
    ({ trees: { clauses } }) => clauses?.nodes.map((_, node) => relationOf(clauses, node)) ?? [],
  );
  expect(relations.filter((relation) => !used.includes(relation))).toEqual(['Adverbial']);
  expect([sentences.length, sentences.filter(({ trees }) => !trees.clauses).length]).toEqual([32, 8]);
});
