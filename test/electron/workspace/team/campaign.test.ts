import { expect, test } from 'vitest';
import { progressRows } from '../../../../core/team/progress.ts';
import { createDispatch } from '../../../../electron/workspace/dispatch.ts';
import { nodeHost } from '../../../../electron/workspace/host.ts';
import {
  acceptAgreed,
  backlogOf,
  candidatesOf,
  settle,
  unsettle,
} from '../../../../electron/workspace/team/adjudication.ts';
import { agreementReport } from '../../../../electron/workspace/team/agreement.ts';
import { campaignOf, setLeading } from '../../../../electron/workspace/team/campaign.ts';
import { undoChange } from '../../../../electron/workspace/team/changes.ts';
import { makeTask, plan, reassign, standingsOf, withdrawRound } from '../../../../electron/workspace/team/planning.ts';
import { visibleLayers } from '../../../../electron/workspace/visibility.ts';
import { Workspace } from '../../../../electron/workspace/workspace.ts';
import { annotate, itemsOf, labelled, labelsOf, planned, projectOf, team } from '../../../support/campaign.ts';

const [a, b, c] = team;
const seen = (project, name, item?) => visibleLayers(project, name, item).map((layer) => layer.name);

test("in a shared folder only a lead sees others' trees, and not on an item that they have yet to do", async () => {
  const project = await planned();
  const all = project.items.heads.map(({ id }) => id);
  await annotate(project, b, all);
  await annotate(project, c, all, 'Time', { kind: 'imported' });
  await annotate(project, 'gold', all, 'Time', { kind: 'gold' });
  const [aided, unaided] = [false, true].map(
    (wanted) =>
      campaignOf(project)
        .ofAnnotator(a)
        .find((own) => own.unaided === wanted)!.item,
  );
  const other = all.find((id) => !itemsOf(project, a).includes(id));
  const views = () => [other, aided, unaided].map((id) => seen(project, a, id));
  expect(views()).toEqual([['gold', 'silver-dependency'], ['silver-dependency'], []]);
  await setLeading(project, a, true);
  expect(views()).toEqual([['gold', c, 'silver-dependency', b], ['silver-dependency'], []]);
  await annotate(project, a, [unaided]);
  expect(seen(project, a, unaided)).toHaveLength(5);
  await setLeading(project, a, false);
  expect(seen(project, a, unaided)).toEqual([a]);
});

test("the app's calls keep an annotator from other people's trees and from suggestions on unaided items", async () => {
  const [project, workspace] = [await planned(), new Workspace(nodeHost)];
  const { item } = campaignOf(project)
    .ofAnnotator(a)
    .find(({ unaided }) => unaided)!;
  await annotate(project, b, [item], 'Concession', { comment: 'Concession?' });
  await workspace.open(project);
  workspace.annotator = a;
  const call = createDispatch(workspace);
  const replies = await Promise.all([
    call('itemView', { id: item }),
    call('itemTeam', { item }),
    call('exchanges', undefined),
    call('search', { query: { relation: 'concession' }, most: 9 }),
    call('search', { query: { layer: b }, most: 9 }),
    call('hearing', { item }),
    call('suggest', { item }),
  ]);
  expect(replies.map(({ ok }) => ok)).toEqual([true, true, true, true, false, false, false]);
  expect(JSON.stringify(replies)).not.toContain('Concession');
  expect(replies.at(-1)).toMatchObject({ message: expect.stringContaining('without suggestions') });
  await workspace.dispose();
});

test('progress counts untouched suggestions apart from accepted ones, and only unfinished work moves', async () => {
  const project = await planned();
  const aided = campaignOf(project)
    .ofAnnotator(a)
    .filter(({ unaided }) => !unaided)
    .map(({ item }) => item);
  await annotate(project, a, [aided[0]], 'Time', { status: 'accepted' });
  await annotate(project, a, [aided[1]], 'Place', { status: 'flagged' });
  const stages = { accepted: 1, edited: 0, 'in-progress': 0, flagged: 1, suggested: 2, blank: 2 };
  expect(progressRows(standingsOf(project))[0]).toEqual({
    annotator: a,
    round: 'Round 1',
    tasks: ['clauses'],
    assigned: 6,
    done: 1,
    stages,
  });
  const shapeOf = () =>
    project.items.heads.map(({ id }) =>
      campaignOf(project)
        .ofItem(id)
        .map(({ unaided }) => unaided),
    );
  const before = shapeOf();
  expect((await reassign(project, 'Annotator-A', [])).left).toBe(0);
  expect([itemsOf(project, a), shapeOf()]).toEqual([[aided[0]], before]);
  for (const name of [b, c]) expect(new Set(itemsOf(project, name)).size).toBe(itemsOf(project, name).length);
});

test('a later plan takes the items that are left, and a withdrawn round can be planned again', async () => {
  const project = await projectOf(20);
  const design = (share) => ({ annotators: team, rounds: [{ share, double: 0 }], unaided: 0, seed: 1 });
  const sizes = () =>
    campaignOf(project).rounds.map(
      (round) => campaignOf(project).assignments.filter((own) => own.round === round).length,
    );
  await plan(project, design(25));
  await plan(project, design(100));
  await expect(plan(project, design(100))).rejects.toThrow('in a round already');
  await withdrawRound(project, '2');
  expect(sizes()).toEqual([5]);
  await plan(project, design(100));
  expect(sizes()).toEqual([5, 15]);
});

test('gold is filled in bulk and by decision, and leaves the originals and their agreement alone', async () => {
  const project = await planned();
  const doubles = itemsOf(project, a).filter((id) => campaignOf(project).ofItem(id).length === 2);
  for (const name of [b, c]) await annotate(project, name, itemsOf(project, name));
  await annotate(
    project,
    a,
    itemsOf(project, a).filter((id) => id !== doubles[1]),
  );
  await annotate(project, a, [doubles[0]], 'Condition');
  const agreement = agreementReport(project, {});
  expect(agreement.json.clauses).toMatchObject({
    items: 5,
    rstParseval: { span: 100, full: 90 },
    rounds: [{ round: 'Round 1' }],
  });
  expect(backlogOf(project, undefined)).toEqual({
    identical: 4,
    single: 6,
    waiting: 1,
    settled: 0,
    differing: [doubles[0]],
  });

  expect([
    await acceptAgreed(project, undefined, 'identical'),
    await acceptAgreed(project, undefined, 'single'),
  ]).toEqual([4, 6]);
  expect(await undoChange(project)).toBe(6);
  const { candidates, sources } = candidatesOf(project, undefined, doubles[0]);
  expect(candidates).toHaveLength(2);
  await settle(project, { item: doubles[0], tree: labelled(doubles[0], 'Reason').tree, sources });
  expect(backlogOf(project, undefined)).toEqual({ identical: 0, single: 6, waiting: 1, settled: 5, differing: [] });
  expect([labelsOf(project, 'gold', doubles[0]), labelsOf(project, a, doubles[0])]).toEqual([
    ['Reason'],
    ['Condition'],
  ]);
  expect(agreementReport(project, {})).toEqual(agreement);

  await makeTask(project, 'Second look', [doubles[0]], [a, 'annotator-d']);
  await annotate(project, 'annotator-d', [doubles[0]], 'Place');
  expect(backlogOf(project, undefined).differing).toEqual([doubles[0]]);
  expect(candidatesOf(project, undefined, doubles[0]).candidates.map(({ name }) => name)).toEqual([
    'gold',
    'annotator-d',
  ]);
  await unsettle(project, doubles[0]);
  expect(labelsOf(project, 'gold', doubles[0])).toEqual([]);
  await expect(settle(project, { item: 's0', tree: { nodes: [], markers: [] }, sources })).rejects.toThrow(
    'cannot be gold',
  );
});

test('an item that an annotator has begun is never planned as unaided', async () => {
  const project = await projectOf(6);
  await annotate(project, a, ['s0', 's1', 's2', 's3']);
  await plan(project, { annotators: [a, b], rounds: [{ share: 100, double: 100 }], unaided: 50, seed: 1 });
  const unaided = campaignOf(project)
    .ofAnnotator(b)
    .filter((own) => own.unaided);
  expect(unaided.map(({ item }) => item)).toEqual(['s4', 's5']);
});
