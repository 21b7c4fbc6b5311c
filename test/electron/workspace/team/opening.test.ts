import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { nodeHost } from '../../../../electron/workspace/host.ts';
import { createJob } from '../../../../electron/workspace/jobs.ts';
import { Project } from '../../../../electron/workspace/project.ts';
import { takePackages } from '../../../../electron/workspace/team/opening.ts';
import { Workspace } from '../../../../electron/workspace/workspace.ts';
import {
  annotate,
  itemsOf,
  labelsOf,
  opened,
  packed,
  planned,
  projectOf,
  sent,
  team,
} from '../../../support/campaign.ts';
import { scratch } from '../../../support/cli.ts';

const [a, b] = team;

async function working(project, name) {
  const workspace = new Workspace(nodeHost);
  onTestFinished(() => workspace.dispose());
  await workspace.open(project);
  workspace.annotator = name;
  return {
    workspace,
    where: () => [workspace.project.path, workspace.annotator],
    take: (paths, open?) => takePackages(workspace, { paths, open }, createJob()),
  };
}

test('a lead who merges a package that went out stays who and where they are, until they ask to open it', async () => {
  const lead = await planned();
  const { workspace, where, take } = await working(lead, 'lead');
  const [own, other] = [await packed(lead, a), await packed(await planned(), b)];
  expect(await take([own])).toMatchObject([{ outcome: 'foreign', opensAs: a }]);
  expect(await take([other])).toMatchObject([{ outcome: 'foreign', opensAs: b }]);
  expect(where()).toEqual([lead.path, 'lead']);
  expect(await take([own], true)).toMatchObject([{ outcome: 'merged' }]);
  expect([workspace.annotator, workspace.project.items.heads.map(({ id }) => id)]).toEqual([a, itemsOf(lead, a)]);
  await workspace.open(new Project(lead.path));
  expect(where()).toEqual([lead.path, 'lead']);
});

test("another project's package in a folder does not keep the returns after it from merging", async () => {
  const lead = await planned();
  const mine = await opened(await packed(lead, a));
  const [id] = itemsOf(lead, a);
  await annotate(mine, a, [id], 'Place');
  const folder = scratch();
  copyFileSync(await packed(await planned(), b), join(folder, '1.cwpack'));
  copyFileSync(await sent(mine), join(folder, '2.cwpack'));
  const { where, take } = await working(lead, 'lead');
  expect((await take([folder])).map(({ outcome }) => outcome)).toEqual(['foreign', 'merged']);
  expect([where(), labelsOf(lead, a, id)]).toEqual([[lead.path, 'lead'], ['Place']]);
});

test("an annotator's packages open at once, unless they come with somebody else's", async () => {
  const [lead, practice] = [await planned(), await projectOf(1)];
  const { workspace, where, take } = await working(practice, 'newcomer');
  const [first, second] = [await packed(lead, a), await packed(lead, a)];
  expect(await take([first, await packed(lead, b)])).toMatchObject([{ opensAs: a }, { opensAs: b }]);
  expect(where()).toEqual([practice.path, 'newcomer']);
  expect(await take([first, second])).toMatchObject([{ outcome: 'merged' }, { outcome: 'merged' }]);
  expect([workspace.annotator, workspace.project.items.heads.length]).toEqual([a, itemsOf(lead, a).length]);
});
