import { beforeAll, expect, test } from 'vitest';
import { placeOf } from '../../../../core/text/find.ts';
import { undoChange } from '../../../../electron/workspace/team/changes.ts';
import { precedentsFor } from '../../../../electron/workspace/team/precedents.ts';
import { relabelling } from '../../../../electron/workspace/team/relabelling.ts';
import { consistencyOf, hitsOf, matchesOf } from '../../../../electron/workspace/team/search.ts';
import { fullSight } from '../../../../electron/workspace/visibility.ts';
import { annotate, labelled, labelsOf, projectOf, saveTrees, team } from '../../../support/campaign.ts';
import { discourse } from '../../../support/discourse.ts';
import { sentence } from '../../../support/notation.ts';
import { addItems } from '../../../support/project.ts';

const [a, b] = team;
const gold = { kind: 'gold', status: 'adjudicated' };
const lead = { sees: fullSight, name: 'lead', mayChangeShared: true };
let project;

beforeAll(async () => {
  project = await projectOf(3);
  const deep = sentence(
    "I do n't know | that/S we left | because/S it rained | but/C they did",
    'But(1[Objective 2[Reason 3]], 4)',
    'deep',
  );
  const { entry, tree } = discourse('如果下雨， | 我们不走， | 看书。', '2:条件 0 2:elab-addition', 'doc');
  await addItems(project, [deep.item, entry.item, sentence('No tree yet', '', 'bare').item]);
  await project.saveItems([], [], [{ of: project.items.head('bare').key, name: 'lpp.7' }]);
  await saveTrees(project, a, [deep, { item: entry.item, tree }]);
  await annotate(project, a, ['s0', 's1']);
  await annotate(project, b, ['s0'], 'Time', { status: 'accepted' });
  await annotate(project, b, ['s1'], 'Condition');
});

test.each([
  [{ text: 'DON’T' }, 'deep'],
  [{ text: 'tree yet' }, 'bare'],
  [{ text: 'lpp.7' }, 'bare'],
  [{ text: '下雨' }, 'doc'],
  [{ text: '/如果.*不走/' }, 'doc'],
  [{ text: '/^no tree/' }, ''],
  [{ text: ' /^no tree/i ' }, 'bare'],
  [{ text: "/n\\'t know/", relation: 'Reason' }, 'deep'],
  [{ text: '/(?<=No )tr(e)\\1/' }, 'bare'],
  [{ relation: 'adverbial' }, 's0 s1 s2 deep'],
  [{ relation: 'elab' }, 'doc'],
  [{ relation: '条' }, 'doc'],
  [{ relation: 'But', marker: 'but' }, 'deep'],
  [{ marker: '如果' }, 'doc'],
  [{ relation: 'Objective', marker: 'because' }, ''],
  [{ parent: 'Objective', relation: 'Reason' }, 'deep'],
  [{ child: 'Reason' }, 'deep'],
  [{ minDepth: 3 }, 'deep'],
  [{ relation: 'Reason', maxDepth: 2 }, ''],
  [{ layer: b }, 's0 s1'],
  [{ layer: b, relation: 'Time' }, 's0'],
  [{ status: 'accepted' }, 's0'],
  [{ status: 'suggested' }, 's2'],
  [{ disagreement: true }, 's1'],
])('%j finds %j', (query, ids) => {
  expect(
    matchesOf(project, fullSight, query)
      .map(({ item }) => item.id)
      .join(' '),
  ).toBe(ids);
});

test('a link that two people drew is one hit, with its clause marked', () => {
  const query = { marker: 'when' };
  const { total, hits } = hitsOf(matchesOf(project, fullSight, query), query, 1);
  expect([total, hits.length, hits[0].layers.length, hits[0].text.slice(...hits[0].span!)]).toEqual([
    4,
    1,
    2,
    'when it rains',
  ]);
});

test("relabelling is previewed, spares other people's trees, and one undo spares later edits", async () => {
  const own = await projectOf(4);
  await annotate(own, 'gold', ['s0', 's1', 's2'], 'Time', gold);
  await annotate(own, a, ['s0', 's3']);
  await annotate(own, b, ['s0']);
  const relabeller = { sees: fullSight, name: a, mayChangeShared: true };
  const labels = () =>
    [
      ...['s0', 's1', 's2'].map((id) => labelsOf(own, 'gold', id)),
      labelsOf(own, a, 's3'),
      labelsOf(own, b, 's0'),
    ].join();
  expect(relabelling(own, relabeller, { marker: 'when' }, 'And').preview.links).toBe(0);
  const { preview, apply } = relabelling(own, relabeller, { marker: 'when' }, 'Condition');
  expect([preview.links, preview.skipped]).toEqual([5, [[expect.stringContaining('Another person'), 1]]]);
  expect(labels()).toBe('Time,Time,Time,Time,Time');
  await apply();
  expect(labels()).toBe('Condition,Condition,Condition,Condition,Time');
  await annotate(own, 'gold', ['s2'], 'Place', gold);
  expect([await undoChange(own), labels()]).toEqual([4, 'Time,Time,Place,Time,Time']);
  await expect(undoChange(own)).rejects.toThrow('no bulk change');
});

test('the preview counts and lists every link that changes, with those that share a coordination', async () => {
  const own = await projectOf(0);
  const trees = ['x', 'y'].map((id) => sentence('we ate | we drank | and/C we left', 'And(1, 2, 3)', id));
  await addItems(
    own,
    trees.map(({ item }) => item),
  );
  await saveTrees(own, 'gold', trees, gold);
  const { preview, apply } = relabelling(own, lead, { marker: 'and' }, 'or', 3);
  expect(preview).toMatchObject({ label: 'Or', links: 4, along: 2, trees: 2, unshown: 1, examples: { length: 3 } });
  await apply();
  expect(hitsOf(matchesOf(own, fullSight, { relation: 'Or' }), {}, 9).total).toBe(4);
  expect(relabelling(own, lead, { marker: 'and' }, 'OR').preview.skipped).toEqual([
    ['The links have that label already.', 2],
  ]);
});

test.each([
  ['Time', 'Adverbial', 'unfinished label'],
  ['Time', 'cause', 'no clause relation'],
  ['temporal', 'Reasn', 'no label of SciDTB'],
  ['temporal', 'CAUSE', undefined],
])('relabelling %s as %s takes only finished labels of the tree’s set', async (relation, label, reason) => {
  const own = await projectOf(1);
  const { entry, tree } = discourse('we left | when it rained', '0 1:temporal');
  await addItems(own, [entry.item]);
  await saveTrees(own, 'gold', [labelled('s0'), { item: entry.item, tree: { ...tree, relationSet: 'scidtb' } }], gold);
  expect(relabelling(own, lead, { relation }, label).preview).toMatchObject(
    reason ? { links: 0, skipped: [[expect.stringContaining(reason), 1]] } : { links: 1, label: 'cause' },
  );
});

test.each([
  ['café', 'Le Cafe\u0301 -LRB- ouvert -RRB-', 'Cafe\u0301'],
  ['(ouvert)', 'Le Cafe\u0301 -LRB- ouvert -RRB- !', '-LRB- ouvert -RRB-'],
  ['well-known', 'a well @-@ known fact', 'well @-@ known'],
  ['DON’T', "I do n't know", "do n't"],
  ['下雨', '如果下雨，不走', '下雨'],
  ['cooperate', 'They co\u00adoperate.', 'co\u00adoperate'],
  ['/coop\\w+/', 'They co\u00adoperate.', 'co\u00adoperate'],
  ['/caf[éè] /', 'Le cafe\u0301 noir', 'cafe\u0301 '],
])('%s is found and marked in %s', (words, text, marked) => {
  expect(text.slice(...placeOf(words, text)!)).toBe(marked);
});

test('a pattern that is ill-formed, or would never finish, is refused with its cause', () => {
  const found = (text) => matchesOf(project, fullSight, { text });
  expect(() => found('/a(b/')).toThrow('The pattern /a(b/ cannot be read: unterminated group');
  expect(() => found('/(.*.*)*(.*)*\\1@/')).toThrow('takes too long');
  expect(found('/tree/')).toHaveLength(1);
});

test('the checks find a repeated text and a rare pair, and precedents come from the other items', async () => {
  const own = await projectOf(10);
  const twin = { ...labelled('s0', 'Place'), item: { ...labelled('s0').item, id: 'twin' } };
  await addItems(own, [twin.item]);
  await annotate(
    own,
    'gold',
    own.items.heads.slice(0, 10).map(({ id }) => id),
    'Time',
    gold,
  );
  await saveTrees(own, 'gold', [twin], gold);
  expect(consistencyOf(own, fullSight, undefined)).toEqual({
    repeated: [{ text: twin.item.text, items: ['s0', 'twin'], trees: 2 }],
    rare: [{ marker: 'when', relation: 'Place', count: 1, total: 11, usual: 'Time', items: ['twin'] }],
  });
  const precedents = precedentsFor(own, fullSight, 's0', 'When');
  expect(precedents.map(({ relation, count }) => `${relation} ${count}`)).toEqual(['Time 9', 'Place 1']);
  expect(precedents[0].examples[0]).toEqual({ item: 's1', head: 'we read s1', dependent: 'when it rains' });
});
