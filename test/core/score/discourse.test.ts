import { expect, it } from 'vitest';
import { unifyTree } from '../../../core/discourse/relations/sets.ts';
import { countDiscourseTrees } from '../../../core/score/discourse.ts';
import { scoreEntries } from '../../../core/score/scores.ts';
import { statisticsOf } from '../../../core/score/statistics.ts';
import { discourse } from '../../support/discourse.ts';

const gold = discourse('a | b | c | d', '0 1:cause 1:joint 3:joint');
const score = (text: string, arcs: string) => scoreEntries([gold.entry], [discourse(text, arcs).entry]).json;

it("counts every unit, the root's arc included", () => {
  expect(score('a | b | c | d', '0 1:result 1:joint 1:joint')).toMatchObject({ uas: 75, las: 50, lasUnified: 75 });
});

it('matches units by their characters across segmentations', () => {
  // Two of three predicted arcs are among the four gold ones: F1 = 2 · 2 / 7.
  expect(score('a | b | cd', '0 1:cause 1:joint')).toMatchObject({ uas: 57.14, unitBoundary: { p: 100, r: 66.67 } });
  const merged = discourse('a | b | c d', '0 1:cause 1:joint');
  expect(countDiscourseTrees(gold.tree, merged.tree).matches.uas).toEqual({ gold: 4, predicted: 3, correct: 2 });
});

it('scores a bare segmentation as one', () => {
  expect(score('a | b | c | d', '')).not.toHaveProperty('uas');
});

it('scores original labels after mapping', () => {
  const { matches } = countDiscourseTrees(gold.tree, unifyTree(gold.tree).tree);
  expect([matches.las, matches.lasOriginal, matches.lasUnified].map(({ correct }) => correct)).toEqual([3, 4, 4]);
});

it("unifies by the user's own sets", () => {
  const relations = ['cause', 'odd'].map((label) => ({ label, unified: 'inference' }));
  const sets = [{ name: 'scidtb', title: '', relations }];
  const other = discourse('a | b | c | d', '0 1:odd 1:joint 3:joint').entry;
  const scores = [undefined, sets].map((own) => scoreEntries([gold.entry], [other], undefined, own).json.lasUnified);
  expect(scores).toEqual([75, 100]);
  expect(statisticsOf([other], sets).json.discourse).toMatchObject({ unified: [{}, { label: 'inference' }] });
});

it('leaves ROOT out of the statistics, and counts each corpus apart', () => {
  const { json } = statisticsOf([
    { ...gold.entry, file: 'one/train/a.dep' },
    { ...discourse('a | b', '0 _').entry, file: 'two/b.dep' },
  ]);
  expect(json.discourse).toMatchObject({
    documents: 2,
    arcs: 3,
    relations: [{ label: 'joint', percent: 66.67 }, { label: 'cause' }],
    corpora: { one: { units: 4, illFormed: 0 }, two: { units: 2, illFormed: 1 } },
  });
});
