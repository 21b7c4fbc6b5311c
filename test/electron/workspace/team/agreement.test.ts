import { expect, test } from 'vitest';
import { agreementViews } from '../../../../electron/workspace/team/agreement.ts';
import { campaignOf, setLeading } from '../../../../electron/workspace/team/campaign.ts';
import { addComment, allExchanges, answersTo } from '../../../../electron/workspace/team/comments.ts';
import { standingsOf } from '../../../../electron/workspace/team/planning.ts';
import { annotate, itemsOf, planned, projectOf, team } from '../../../support/campaign.ts';

const [a, b, c] = team;
const pairsIn = (project, scope = {}) =>
  agreementViews(project, scope)[0].pairs.map(({ title, items }) => `${title}: ${items}`);

test('agreement is among those who were given an item, unless layers are chosen', async () => {
  const project = await planned();
  for (const name of team) await annotate(project, name, itemsOf(project, name));
  const before = agreementViews(project, {});
  const id = itemsOf(project, a).find((item) => itemsOf(project, b).includes(item))!;
  for (const intruder of ['lead', c]) await annotate(project, intruder, [id], 'Place');
  expect(agreementViews(project, {})).toEqual(before);
  expect(pairsIn(project, { layers: [a, 'lead'] })).toEqual([`${a}, lead: 1`]);
});

test('without a plan, a lead counts only if there is nobody else to compare with', async () => {
  const project = await projectOf(1);
  await setLeading(project, 'lead', true);
  for (const name of [a, 'lead']) await annotate(project, name, ['s0']);
  expect(pairsIn(project)).toEqual([`${a}, lead: 1`]);
  await annotate(project, 'second', ['s0'], 'Place', { kind: 'imported' });
  expect(pairsIn(project)).toEqual([`${a}, second: 1`]);
});

test('a flag on an item with no tree shows in progress and among the comments', async () => {
  const project = await planned();
  const [{ item }] = campaignOf(project).ofAnnotator(a);
  await annotate(project, a, [item], 'Time', { status: 'flagged', comment: 'Why?', tree: null });
  expect(standingsOf(project, a).find((own) => own.item === item)!.stage).toBe('flagged');
  expect(allExchanges(project)).toMatchObject([{ item, open: true, remarks: [{ text: 'Why?' }] }]);
  for (const author of ['lead', a])
    await addComment(project, project.items.head(item)!, { annotator: a, author, text: 'So.' });
  expect([answersTo(project, a), answersTo(project, b)]).toMatchObject([[{ item }], []]);
});
