import { cpSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { joinTrees, sliceTree } from '../../../core/hca/recut.ts';
import { rulesOf } from '../../../core/project/tasks.ts';
import { History } from '../../../electron/workspace/history.ts';
import { importEntries } from '../../../electron/workspace/import.ts';
import { Project } from '../../../electron/workspace/project.ts';
import { joinRevisions, splitRevisions } from '../../../electron/workspace/recutting.ts';
import { agreementReport } from '../../../electron/workspace/team/agreement.ts';
import { readPackage } from '../../../electron/workspace/team/archive.ts';
import { campaignOf } from '../../../electron/workspace/team/campaign.ts';
import { mergePackage, projectFor } from '../../../electron/workspace/team/merging.ts';
import { packReturn, packWork } from '../../../electron/workspace/team/packing.ts';
import { plan } from '../../../electron/workspace/team/planning.ts';
import { saveTrees } from '../../support/campaign.ts';
import { scratch } from '../../support/cli.ts';
import { sentence, structureOf } from '../../support/notation.ts';

const [me, other] = ['annotator-1', 'annotator-2'];
const glued = 'we left | when/S it rained . | they stayed | because/S we did .';
const structure = 'MulSnt(1[Time 2], 3[Reason 4])';

async function started() {
  const project = await Project.openOrCreate(join(scratch(), 'p'));
  const entries = [
    sentence('first', '1', 'r'),
    sentence(glued, structure, 's'),
    sentence('we go | if/S able', '1[Condition 2]', 't'),
  ];
  const records = entries.map(({ item, tree }) => ({
    item: { ...item, meta: { genre: 'news' } },
    analyses: [],
    trees: { clauses: tree },
  }));
  await importEntries(project, [{ origin: 'x', entries: records }], {}, () => {});
  return project;
}

const stamp = (project, title) => ({ action: new History(project).stamp(title, me), author: me });
const split = (project, id, token) => project.saveItems(splitRevisions(project, id, token, stamp(project, 'Split')));
const joinUp = (project, ...ids) => project.saveItems(joinRevisions(project, ids, stamp(project, 'Join')));
const annotate = (project, name, id, text, shape) => saveTrees(project, name, [sentence(text, shape, id)]);
const shown = (project, layer) =>
  project.items.heads
    .map(({ id }) =>
      `${id} ${project
        .layer(layer)
        .heads(id, 'clauses')
        .map(({ tree }) => (tree ? structureOf(tree) : '–'))
        .join(' vs ')}`.trim(),
    )
    .slice(1);

async function step(project, which) {
  const history = new History(project);
  const [nearest] = history.awaiting(which, me);
  return nearest && (await history.take(which, nearest, me));
}

test.each([
  [glued, structure, [0, 6], '1[Time 2]'],
  ['a | b | c | d', 'And(1, 2[Time 3], 4)', [1, 4], 'And(1[Time 2], 3)'],
  ['a b | c', '1[Time 2]', [1, 3], '1[Time 2]'],
])('a tree of %s, %s, is sliced at %j', (text, shape, range, expected) => {
  const sliced = sliceTree(sentence(text, shape).tree, range);
  expect(structureOf(sliced)).toBe(expected);
});

test('a clause whose head is cut away is left unattached', () => {
  const { nodes } = sliceTree(sentence(glued, structure).tree, [2, 8]);
  expect(nodes).toEqual([{ ranges: [[0, 4]] }, { ranges: [[4, 6]] }]);
});

test('joined trees are members of one MulSnt', () => {
  const parts = [sentence(glued, structure), sentence('a | b', '1[Place 2]')].map(({ item, tree }) => ({
    tokenCount: item.tokens.length,
    tree,
  }));
  expect(structureOf(joinTrees(parts))).toBe('MulSnt(1[Time 2], 3[Reason 4], 5[Place 6])');
});

test('a split sentence’s parts take its place, with its trees, fields and id; undo and redo are exact', async () => {
  const project = await started();
  const before = shown(project, 'imported');
  await split(project, 's', 6);
  const after = ['sa 1[Time 2]', 'sb 1[Reason 2]', 't 1[Condition 2]'];
  expect([shown(project, 'imported'), shown(new Project(project.path), 'imported')]).toEqual([after, after]);
  expect([project.items.get('sb').meta, project.items.under('s').length, project.layer('imported').counts]).toEqual([
    { genre: 'news' },
    2,
    { clauses: 4 },
  ]);
  expect(project.layer('imported').current('sa', 'clauses').carried).toBe('check');
  await step(project, 'undo');
  expect([shown(project, 'imported'), project.layer('imported').counts]).toEqual([before, { clauses: 3 }]);
  await step(project, 'redo');
  expect(shown(project, 'imported')).toEqual(after);
  await joinUp(project, 'sa', 'sb');
  expect(shown(project, 'imported')).toEqual(before);
});

test('work on the parts comes back when a split is taken back, and work on the whole when a join is', async () => {
  const project = await started();
  await annotate(project, other, 's', glued, structure);
  await split(project, 's', 6);
  await annotate(project, other, 'sb', 'they stayed | because/S we did .', '1[Result 2]');
  await step(project, 'undo');
  expect(shown(project, other)).toEqual(['s MulSnt(1[Time 2], 3[Result 4])', 't']);
  await joinUp(project, 's', 't');
  await annotate(project, other, 's+t', `${glued} | we go | if/S able`, 'MulSnt(1[Place 2], 3[Result 4], 5[Manner 6])');
  await step(project, 'undo');
  expect(shown(project, other)).toEqual(['s MulSnt(1[Place 2], 3[Result 4])', 't 1[Manner 2]']);
});

test('late work on the old sentence follows, and is a conflict where a part has been edited', async () => {
  const project = await started();
  await annotate(project, other, 's', glued, structure);
  await split(project, 's', 6);
  await annotate(project, other, 'sb', 'they stayed | because/S we did .', '1[Result 2]');
  const late = sentence(glued, 'MulSnt(1[Place 2], 3[Manner 4])');
  const parents = project
    .layer(other)
    .storedOutlines('s', 'clauses')
    .map(({ id }) => id);
  await project.save({ name: other, kind: 'person' }, [
    { item: 's', task: 'clauses', id: '~late', parents, status: 'edited', tree: late.tree },
  ]);
  expect(shown(project, other)).toEqual(['sa 1[Place 2]', 'sb 1[Result 2] vs 1[Manner 2]', 't']);
});

test('an annotator’s split travels back, the plan follows it, and agreement is still computed', async () => {
  const lead = await started();
  await plan(lead, { annotators: [me, other], rounds: [{ share: 100, double: 100 }], unaided: 0, seed: 1 });
  const packed = async (name) =>
    (await packWork(lead, { out: scratch(), annotators: [name], precedents: false }))[0].path;
  const [mine, theirs] = await Promise.all(
    [me, other].map(async (name) => {
      const path = await packed(name);
      const project = await projectFor(readPackage(path), join(scratch(), 'own'));
      await mergePackage(project, path);
      return project;
    }),
  );
  await split(mine, 's', 6);
  await annotate(mine, me, 'sa', 'we left | when/S it rained .', '1[Time 2]');
  await annotate(mine, me, 'sb', 'they stayed | because/S we did .', '1[Result 2]');
  await annotate(theirs, other, 's', glued, structure);
  for (const project of [mine, theirs])
    expect(await mergePackage(lead, (await packReturn(project, scratch())).path)).toMatchObject({
      outcome: 'merged',
      message: expect.not.stringMatching(/Left out|no longer/),
    });
  expect(
    campaignOf(lead)
      .ofItem('sb')
      .map(({ annotator }) => annotator)
      .sort(),
  ).toEqual([me, other]);
  expect(agreementReport(lead, {}).json.clauses).toMatchObject({
    items: 2,
    confusion: { labels: expect.arrayContaining(['Result', 'Reason']) },
  });
  await mergePackage(theirs, await packed(other));
  expect(
    shown(theirs, other)
      .filter((row) => row[0] === 's')
      .sort(),
  ).toEqual(['sa 1[Time 2]', 'sb 1[Reason 2]']);
  await step(lead, 'undo');
  expect([shown(lead, me)[0], agreementReport(lead, {}).json.clauses.items]).toEqual([
    's MulSnt(1[Time 2], 3[Result 4])',
    1,
  ]);
});

test('after any splits, joins and undos on two copies, every word is shown once, under a sound tree', async () => {
  const start = await started();
  await start.close();
  const words = (project) => project.items.heads.map(({ text }) => text).join(' ');
  const copyOf = (from, to = join(scratch(), 'copy')) => (cpSync(from, to, { recursive: true }), to);
  const act = fc.tuple(
    fc.nat(1),
    fc.constantFrom('split', 'split', 'join', 'edit', 'undo', 'redo'),
    fc.nat(20),
    fc.nat(20),
  );
  const property = fc.asyncProperty(fc.array(act, { minLength: 4, maxLength: 12 }), async (acts) => {
    const copies = [0, 1].map(() => new Project(copyOf(start.path)));
    for (const [copy, kind, a, b] of acts) {
      const project = copies[copy];
      const { heads } = project.items;
      const [head, next] = heads.slice(a % heads.length);
      const { length } = project.items.get(head.id).tokens;
      if (kind === 'split' && length > 1) await split(project, head.id, 1 + (b % (length - 1)));
      else if (kind === 'join' && next) await joinUp(project, head.id, next.id);
      else if (kind === 'edit') await annotate(project, other, head.id, head.text, '1');
      else if (kind === 'undo' || kind === 'redo') await step(project, kind);
    }
    for (const project of copies) await project.close();
    const merged = new Project(copyOf(copies[1].path, copyOf(copies[0].path)));
    expect(words(merged)).toBe(words(start));
    for (const layer of merged.layers.all) {
      const trees = merged.items.heads.flatMap(({ id }) => layer.current(id, 'clauses') ?? []);
      expect(layer.counts.clauses ?? 0).toBe(layer.name === 'imported' ? merged.items.heads.length : trees.length);
      for (const { item, tree } of trees)
        expect(rulesOf('clauses').fault(tree, merged.items.get(item))).toBeUndefined();
    }
    await merged.close();
  });
  await fc.assert(property, { numRuns: 40 });
});
