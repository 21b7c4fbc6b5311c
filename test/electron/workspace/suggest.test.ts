import { cpSync, existsSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { isWellFormed } from '../../../core/discourse/checks.ts';
import { attachOver } from '../../../core/discourse/edits.ts';
import { acceptedLabel, builtInSets, setNamed, unifyTree } from '../../../core/discourse/relations/sets.ts';
import { isSettled } from '../../../core/discourse/tree.ts';
import { boundariesOf, rootsOf, segmentedTree } from '../../../core/hca/tree.ts';
import { writeText } from '../../../core/index.ts';
import { totalDoubt } from '../../../core/parse/suggestion.ts';
import { resourcePath } from '../../../electron/files/resources.ts';
import { createDispatch } from '../../../electron/workspace/dispatch.ts';
import { type Child, nodeHost } from '../../../electron/workspace/host.ts';
import { Workspace } from '../../../electron/workspace/workspace.ts';
import { scratch } from '../../support/cli.ts';
import { discourse } from '../../support/discourse.ts';
import { structureOf } from '../../support/notation.ts';

const few = [
  'If it rains, we will stay at home.',
  'The lamp went out.',
  'well so like he said go as is and that was it i mean',
  '下雨了。',
];
/** More than is parsed and saved at once. */
const many = Array.from({ length: 300 }, (_, at) => `Boat ${at} stayed in because it rained.`);
let workspace: Workspace;
afterEach(() => workspace.dispose());

async function open(lines: string[]) {
  process.env.CLAUSEWORKS_HOME = scratch();
  const children: Child[] = [];
  workspace = new Workspace({ fork: (...args) => children[children.push(nodeHost.fork(...args)) - 1] });
  const dispatch = createDispatch(workspace);
  const call = async (name: string, params?: unknown) => {
    const reply = await dispatch(name, params);
    if (!reply.ok) throw new Error(reply.message);
    return reply.result;
  };
  await call('setAnnotator', { name: 'annotator-a' });
  await call('createProject', { path: join(scratch(), 'project') });
  await call('import', { paths: [join(scratch({ 's.txt': lines.join('\n') }), 's.txt')], layer: 'imported' });
  const current = (layer: string, item: string) => workspace.project.layers.get(layer)?.current(item, 'clauses');
  const accept = (item: string, tree) => {
    const revisions = [{ item, task: 'clauses', id: 'r', parents: [], status: 'accepted', tree }];
    return call('save', { project: workspace.project.manifest.id, layer: 'annotator-a', revisions });
  };
  return { call, children, current, accept };
}

const suggestedCount = () => workspace.project.layers.get('model')?.counts.clauses ?? 0;

function onFirstSave(act: () => void) {
  const stop = workspace.listen(({ type }) => type === 'changed' && suggestedCount() > 0 && (stop(), act()));
}

test("a suggestion goes to the model's layer, and leaves a person's tree alone", async () => {
  const { call, current, accept } = await open(few);
  await accept('s-1', segmentedTree([], 10));
  await call('suggest', { item: 's-1' });
  expect(structureOf(current('model', 's-1').tree)).toBe('2[Condition 1]');
  expect(current('annotator-a', 's-1')).toMatchObject({ id: 'r', status: 'accepted' });
  expect((await call('models')).ranOn).toMatch(/^[CG]PU/);
  await call('suggest', { item: 's-4' });
  expect(current('model', 's-4').detail.model).toBe('zh-clauses');
});

test('parsing again keeps the boundaries, and saves nothing', async () => {
  const { call } = await open(few);
  const { tree } = await call('reparse', { item: 's-1', tree: segmentedTree([2, 7], 10) });
  expect([boundariesOf(tree), rootsOf(tree).length, suggestedCount()]).toEqual([[2, 7], 1, 0]);
  await expect(call('reparse', { item: 's-1', tree: segmentedTree([], 3) })).rejects.toThrow('cannot be parsed again');
});

test('parsing again keeps the relation set, if one is chosen', async () => {
  const { call } = await open(few);
  await call('import', { paths: [resourcePath('sample', 'street-trees.dep')], layer: 'imported' });
  const given = workspace.project.layers.get('imported')!.current('street-trees', 'discourse')!.tree;
  const again = async (relationSet: string) =>
    (await call('reparse', { item: 'street-trees', tree: { ...given, relationSet } })).tree;
  const guessed = await again('');
  expect(guessed.relationSet).toBe('scidtb');
  expect(await again('unified')).toEqual(unifyTree(guessed).tree);
  expect(await again('cdtb')).toEqual({ ...guessed, relationSet: 'cdtb' });
});

test('parsing the rest keeps the settled arcs, and offers its choices in the labels of the tree', async () => {
  const { call } = await open(few);
  await call('import', { paths: [resourcePath('sample', 'street-trees.dep')], layer: 'imported' });
  const given = workspace.project.layers.get('imported')!.current('street-trees', 'discourse')!.tree;
  const again = (tree, rest?: boolean) => call('reparse', { item: 'street-trees', tree, rest });
  const drafted = (await again({ ...given, relationSet: 'unified' })).tree;
  const corrected = attachOver(attachOver(drafted, 13, 0).tree, 2, 9).tree;
  const { tree, alternatives } = await again(corrected, true);
  const settled = ({ units }) => units.map((unit) => isSettled(unit) && unit);
  expect([settled(tree), isWellFormed(tree)]).toEqual([settled(corrected), true]);
  const offered = alternatives.flat().flatMap(({ head, relations }) => (head > 0 ? relations : []));
  expect(offered.length).toBeGreaterThan(tree.units.length);
  expect(offered.filter(({ relation }) => !acceptedLabel(setNamed(builtInSets, 'unified'), relation))).toEqual([]);
});

test("the model that fits the project's relation set is used, until another is chosen", async () => {
  const { call } = await open(few);
  const inUse = async () =>
    (await call('models')).models.find(
      ({ chosen, task, language }) => chosen && task === 'discourse' && language === 'zh',
    );
  expect(await inUse()).toMatchObject({ name: 'zh', genre: 'news' });
  const { entry } = discourse('我们提出一种方法， | 以便减少错误。', '0 1:enablement');
  await call('import', {
    paths: [scratch({ 'd.dep': writeText([entry], { format: 'dep' }).text })],
    layer: 'imported',
  });
  expect(await inUse()).toMatchObject({ name: 'zh-science', proposedFor: expect.stringContaining('SciDTB') });
  const suggester = async () => {
    await call('suggest', { item: 'd' });
    return workspace.project.layers.get('model')!.current('d', 'discourse')!.detail.model;
  };
  expect(await suggester()).toBe('zh-science');
  await call('chooseModel', { name: 'zh', own: false });
  expect(await suggester()).toBe('zh');
});

test('a text that is corrected while it is parsed gets no tree for other words, and is parsed again', async () => {
  const { call, current, children } = await open(few);
  await call('tryDevice', {});
  const { project } = workspace;
  const { text, tokens } = project.items.get('s-2')!;
  const [child] = children;
  const { send } = child;
  vi.spyOn(child, 'send').mockImplementationOnce(async (question) => {
    await project.saveItems([project.itemSuccessor('s-1', { text, tokens })]);
    send(question);
  });
  await call('suggest', { item: 's-1' });
  await call('suggest', { item: 's-1' });
  expect(structureOf(current('model', 's-1').tree)).toBe('1');
});

test('the queue holds what is not yet accepted, the most doubtful first', async () => {
  const { call, current, accept } = await open(few);
  expect(await call('preannotate')).toEqual({ added: 4, unserved: 0, cancelled: false });
  await accept('s-2', current('model', 's-2').tree);
  expect(await call('doubtQueue')).toEqual(['s-3', expect.any(String), expect.any(String)]);
  expect(totalDoubt(current('model', 's-3').detail.doubts)).toBeGreaterThan(0.2);
});

test('pre-annotation that was cancelled goes on where it stopped', async () => {
  const { call } = await open(many);
  onFirstSave(() => workspace.jobs.cancel());
  const { added, cancelled } = await call('preannotate');
  expect([cancelled, added > 0, suggestedCount()]).toEqual([true, true, added]);
  expect(await call('preannotate')).toEqual({ added: 300 - added, unserved: 0, cancelled: false });
});

test('a crash of the inference process fails one job and loses nothing', async () => {
  const { call, children } = await open(many);
  onFirstSave(() => children[0].kill());
  await expect(call('preannotate')).rejects.toThrow('Nothing was lost');
  const kept = suggestedCount();
  expect(kept).toBeGreaterThan(0);
  expect([(await call('preannotate')).added, children.length]).toEqual([300 - kept, 2]);
});

test("a team's model is copied into the project and used, unless it is damaged", async () => {
  const { call, current } = await open(few);
  const [good, bad] = ['ours', 'torn'].map((name) => join(scratch(), name));
  for (const copy of [good, bad]) cpSync(resourcePath('models', 'en-clauses'), copy, { recursive: true });
  truncateSync(join(bad, 'tagger.weights'), 100);
  await expect(call('addModel', { path: bad })).rejects.toThrow('damaged');
  await call('addModel', { path: good });
  await call('suggest', { item: 's-1' });
  expect(current('model', 's-1').detail.model).toBe('ours');
  expect(['ours', 'torn'].map((name) => existsSync(join(workspace.project.path, 'models', name)))).toEqual([
    true,
    false,
  ]);
});
