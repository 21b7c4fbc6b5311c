import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { createDispatch } from '../../../electron/workspace/dispatch.ts';
import { Project } from '../../../electron/workspace/project.ts';
import { Workspace } from '../../../electron/workspace/workspace.ts';
import { home, scratch } from '../../support/cli.ts';
import { addItems } from '../../support/project.ts';
import { treebank } from '../../support/treebank.ts';

process.env.CLAUSEWORKS_HOME = home;
const documents = treebank(4, 1);
const order = (...layers: string[]) => ({
  parser: 'graph',
  unified: false,
  sources: layers.map((layer) => ({ layer, relationSet: 'scidtb', language: 'en' })),
});

/** A workspace whose training process never answers. */
async function started() {
  const project = await Project.openOrCreate(join(scratch(), 'p'));
  await addItems(
    project,
    documents.map(({ entry }) => entry.item),
  );
  const save = (name, kind, statuses, change = (tree) => tree) =>
    project.save(
      { name, kind },
      statuses.map((status, at) => {
        const { entry, tree } = documents[at];
        return project.successor(name, { item: entry.item.id, task: 'discourse', status, tree: change(tree) });
      }),
    );
  const renamed = (tree) => ({ ...tree, units: tree.units.map((unit) => ({ ...unit, relation: 'summary' })) });
  await save('annotator-a', 'person', ['accepted', 'edited', 'in-progress', 'flagged']);
  await save('gold', 'gold', ['adjudicated'], renamed);
  await save('model', 'model', ['suggested', 'suggested']);

  const child = { killed: false, exit: () => {}, sent: undefined };
  const sent = new Promise((resolve) => (child.sent = resolve));
  const workspace = new Workspace({
    fork: () => ({
      send: (message) => child.sent(message),
      onMessage() {},
      onExit: (listener) => void (child.exit = listener),
      kill: () => void (child.killed = true),
    }),
  });
  onTestFinished(() => workspace.dispose());
  workspace.annotator = 'annotator-a';
  await workspace.open(project);
  return { workspace, call: createDispatch(workspace), child, sent, save };
}

test('only trees that a person accepted are offered', async () => {
  const { call } = await started();
  expect((await call('trainingSources', undefined)).result).toMatchObject([
    { layer: 'gold', documents: 1 },
    { layer: 'annotator-a', documents: 2 },
  ]);
});

test('converted trees with arcs to review are offered apart, and not as checked, even in gold', async () => {
  const { call, save, sent } = await started();
  const { tree: first } = documents[0];
  const converted = (tree) =>
    tree === first ? tree : { ...tree, units: tree.units.map((unit) => ({ ...unit, origin: 'rule' })) };
  await save('gold', 'gold', ['adjudicated', 'accepted', 'accepted', 'suggested'], converted);
  const gold = (await call('trainingSources', undefined)).result.filter(({ layer }) => layer === 'gold');
  expect(gold).toMatchObject([
    { accepted: true, unreviewed: false, documents: 1 },
    { accepted: false, unreviewed: true, documents: 3 },
  ]);
  void call('trainParser', { ...order(), sources: [gold[0]] });
  expect((await sent).documents).toHaveLength(1);
});

test('a document is learnt once, from gold if it is there, and stopping ends the process', async () => {
  const { workspace, call, child, sent } = await started();
  const training = call('trainParser', order('annotator-a', 'gold'));
  const learnt = (await sent).documents.map(({ tree }) => tree.units.every((unit) => unit.relation === 'summary'));
  expect(learnt).toEqual([true, false]);
  expect((await call('trainParser', order('gold'))).message).toContain('being trained already');
  workspace.jobs.cancel();
  expect(await training).toEqual({ ok: true, result: undefined });
  expect(child.killed).toBe(true);
  expect((await call('trainedModels', undefined)).result).toEqual([]);
});

test('the death of the process is reported', async () => {
  const { call, child, sent } = await started();
  const training = call('trainParser', order('gold'));
  await sent;
  const rejoined = call('awaitTraining', undefined);
  child.exit();
  expect((await training).message).toContain('stopped unexpectedly');
  expect(await rejoined).toEqual(await training);
});
