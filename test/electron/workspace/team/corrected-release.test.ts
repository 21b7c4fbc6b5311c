/** Releasing items whose texts were corrected, split or joined after they were annotated. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { joinWords } from '../../../../core/text/item.ts';
import { joinRevisions, splitRevisions } from '../../../../electron/workspace/recutting.ts';
import { acceptAgreed } from '../../../../electron/workspace/team/adjudication.ts';
import { release } from '../../../../electron/workspace/team/release.ts';
import { annotate, labelled, projectOf } from '../../../support/campaign.ts';
import { scratch } from '../../../support/cli.ts';
import { addItems } from '../../../support/project.ts';

async function annotated() {
  const project = await projectOf(4);
  await annotate(project, 'annotator-1', ['s0', 's1', 's2', 's3']);
  return project;
}

async function released(project, more = {}) {
  const path = join(scratch(), 'release');
  const said = [];
  await acceptAgreed(project, undefined, 'single');
  const order = { path, name: 'one', format: 'hca', shares: [0, 100, 0], seed: 1, ...more };
  await release(project, order, { choices: {}, report: ({ message }) => said.push(message) });
  return { said, splits: readFileSync(join(path, 'splits.csv'), 'utf8').trim().split(/\s+/).slice(1).sort() };
}

test('recut sentences keep their split, and their gold is said to be unchecked', async () => {
  const project = await annotated();
  await project.saveItems(splitRevisions(project, 's0', 3));
  await project.saveItems(joinRevisions(project, ['s1', 's2']));
  const splitsFrom = join(scratch({ 'last.csv': 's0,test\ns1,test\ns2,train\ns3,test\n' }), 'last.csv');
  expect(await released(project, { splitsFrom })).toEqual({
    splits: ['s0a,test', 's0b,test', 's1+s2,train', 's3,test'],
    said: [
      'a correction of the text touched the gold of 3 items, first s0a, which nobody has checked',
      's1+s2 has words of test and train, and goes to train',
    ],
  });
});

test('a text that is in conflict is not released', async () => {
  const project = await annotated();
  const rivals = ['pours', 'snows'].map((word) => joinWords(['we', 'read', 's1', 'when', 'it', word]));
  await project.saveItems(rivals.map((text) => project.itemSuccessor('s1', text)));
  await expect(released(project)).rejects.toThrow('The text of s1 was changed in different ways');
});

test('splits that a single document leaves empty are named', async () => {
  const [project, ids] = [await projectOf(0), ['s0', 's1', 's2']];
  await addItems(
    project,
    ids.map((id) => ({ ...labelled(id).item, document: 'story' })),
  );
  await annotate(project, 'annotator-1', ids);
  const { said } = await released(project, { shares: [1, 1, 1] });
  expect(said).toEqual([expect.stringMatching(/^nothing went to dev or test: a document/)]);
});
