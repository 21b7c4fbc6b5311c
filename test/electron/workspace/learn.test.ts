import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { labelName } from '../../../core/hca/relations.ts';
import { labelOf } from '../../../core/hca/tree.ts';
import { cautionAbout } from '../../../electron/inference/clauses/learnt.ts';
import { modelAt } from '../../../electron/inference/models.ts';
import { createDispatch } from '../../../electron/workspace/dispatch.ts';
import { nodeHost } from '../../../electron/workspace/host.ts';
import { Project } from '../../../electron/workspace/project.ts';
import { readPackage } from '../../../electron/workspace/team/archive.ts';
import { mergePackage } from '../../../electron/workspace/team/merging.ts';
import { packWork } from '../../../electron/workspace/team/packing.ts';
import { plan } from '../../../electron/workspace/team/planning.ts';
import { Workspace } from '../../../electron/workspace/workspace.ts';
import { opened, saveTrees } from '../../support/campaign.ts';
import { scratch } from '../../support/cli.ts';
import { lessons, refined } from '../../support/lessons.ts';
import { addItems } from '../../support/project.ts';

/** Every third has a Condition, which this team calls a Manner. */
const patterns = ['[Manner 如果/S # ，] # 。', '[Reason 因为/S # ，] # 。', '{But # ， | 但是/C # 。}'];
const all = lessons(90, { language: 'zh', patterns });
const [drafted, shown, untouched] = [81, 84, 87].map((at) => all[at].item.id);

async function workspaceOf(project: Project, host = nodeHost) {
  const workspace = new Workspace(host);
  onTestFinished(() => workspace.dispose());
  workspace.annotator = 'annotator-a';
  await workspace.open(project);
  const dispatch = createDispatch(workspace);
  async function call(name: string, params?: unknown) {
    const reply = await dispatch(name, params);
    if (!reply.ok) throw new Error(reply.message);
    return reply.result;
  }
  const suggested = (id: string) => labelName(labelOf(project.layer('model').current(id, 'clauses')!.tree!, 0)!);
  return { workspace, project, call, suggested };
}

async function started(accepted: number, host = nodeHost) {
  const project = await Project.openOrCreate(join(scratch(), 'p'));
  await addItems(
    project,
    all.map(({ item }) => item),
  );
  await saveTrees(project, 'annotator-a', all.slice(0, accepted));
  return workspaceOf(project, host);
}

test('a better model takes over, and renews only the suggestions that nobody has touched or is looking at', async () => {
  const { project, call, suggested } = await started(45);
  await call('preannotate');
  await saveTrees(project, 'annotator-a', [all[81]], { status: 'in-progress' });
  await call('spareSuggestion', { item: shown });
  const [first] = await call('learn');
  expect(first).toMatchObject({ outcome: 'took-over', after: 'learnt-zh-1', renewed: 43, report: { trees: 45 } });
  expect([all[0].item.id, drafted, shown, untouched].map(suggested)).toEqual([
    'Condition',
    'Condition',
    'Condition',
    'Manner',
  ]);

  expect(await call('learn')).toMatchObject([{ outcome: 'stayed', after: 'learnt-zh-1', renewed: 0 }]);

  const relabelled = lessons(45, { language: 'zh', patterns: patterns.with(0, '[Place 如果/S # ，] # 。') });
  await saveTrees(project, 'annotator-a', relabelled);
  expect(await call('learn')).toMatchObject([{ outcome: 'took-over', after: 'learnt-zh-2', replaced: 'learnt-zh-1' }]);
  expect([readdirSync(join(project.path, 'models')), suggested(untouched)]).toEqual([['learnt-zh-2'], 'Place']);

  await saveTrees(project, 'annotator-a', relabelled.slice(3), { status: 'flagged' });
  expect(await call('learn')).toMatchObject([{ outcome: 'gave-back', after: 'zh-clauses' }]);
  expect(suggested(untouched)).toBe('Condition');
});

test('an imported corpus is learnt only when ticked, and a checked tree comes before it', async () => {
  const { project, call } = await started(0);
  await saveTrees(project, 'corpus', all.slice(0, 30), { kind: 'imported', status: 'suggested' });
  await saveTrees(project, 'silver', all, { kind: 'silver', status: 'suggested' });
  await expect(call('learn')).rejects.toThrow('no finished clause tree');
  const own = all.slice(0, 30).map(({ item, tree }) => ({ item, tree: refined(tree, 'Manner', 'Premise') }));
  await saveTrees(project, 'annotator-a', own.slice(0, 15));
  const { sources } = await call('learningState');
  expect(sources).toMatchObject([
    { layer: 'annotator-a', trees: 15, chosen: true },
    { layer: 'corpus', trees: 30, chosen: false },
  ]);
  await call('chooseLearningSource', { key: sources[1].key, chosen: true });
  expect(await call('learn')).toMatchObject([{ report: { trees: 30, added: ['Premise'] } }]);
});

test('it begins by itself once enough trees are accepted, and a stopped round waits for more', async () => {
  let forks = 0;
  const idle = { send() {}, onMessage() {}, onExit() {}, kill() {} };
  const { workspace, project, call } = await started(7, { fork: () => (forks++, idle) });
  const wanted = async () => (await call('learningState')).languages[0].wanted;
  await call('learnAutomatically', { automatic: true });
  expect(await wanted()).toBe(3);
  await saveTrees(project, 'annotator-a', all.slice(7, 10));
  await expect.poll(() => forks).toBe(1);
  await expect(call('learn')).rejects.toThrow('already');
  workspace.jobs.cancel();
  expect(await call('awaitLearning')).toEqual([]);
  expect(await wanted()).toBe(10);
});

test('a package carries the model without its trees, and says where it is not blind', async () => {
  const { project: lead, call } = await started(45);
  await plan(lead, { annotators: ['annotator-b'], rounds: [{ share: 100, double: 0 }], unaided: 0, seed: 1 });
  const pack = (model: boolean) => packWork(lead, { out: scratch(), annotators: [], precedents: false, model });
  await expect(pack(true)).rejects.toThrow('none to send');
  await call('learn');
  const [[bare], [sent]] = [await pack(false), await pack(true)];
  expect([bare.learnt, sent.learnt]).toEqual([undefined, 45]);
  expect(readPackage(sent.path).files['models.json']).not.toMatch(/\p{sc=Han}|nodes/u);

  const theirs = await workspaceOf(await opened(bare.path));
  const { message } = await mergePackage(theirs.project, sent.path);
  expect(message).toContain("The lead's model now makes the suggestions for Chinese.");
  theirs.workspace.annotator = 'annotator-b';
  await theirs.call('suggest', { item: untouched });
  expect(theirs.suggested(untouched)).toBe('Manner');
  const folder = join(theirs.project.path, 'models', 'lead-zh');
  expect(existsSync(join(folder, 'trees.hca'))).toBe(false);

  // The annotator's own choice outlasts the same model's coming again.
  await theirs.call('chooseModel', { name: 'zh-clauses', own: false });
  await mergePackage(theirs.project, (await pack(true))[0].path);
  await theirs.call('suggest', { item: untouched });
  expect(theirs.suggested(untouched)).toBe('Condition');

  const path = join(folder, 'manifest.json');
  writeFileSync(path, JSON.stringify({ ...JSON.parse(readFileSync(path, 'utf8')), base: 'an earlier one' }));
  expect(cautionAbout(modelAt(folder))).toContain('has come without its trees');
  await theirs.call('chooseModel', { name: 'lead-zh', own: true });
  await theirs.call('suggest', { item: untouched });
  expect(theirs.suggested(untouched)).toBe('Manner');
});
