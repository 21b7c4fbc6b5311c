import { describe, expect, test } from 'vitest';
import { confirmArc, mergeUnits } from '../../../core/discourse/edits.ts';
import { clauseDoubts, discourseDoubts } from '../../../core/parse/doubts.ts';
import { wordsOf } from '../../../core/text/item.ts';
import { discourse } from '../../support/discourse.ts';
import { sentence } from '../../support/notation.ts';

describe('in a clause tree', () => {
  const suggested = sentence('we came and sat | since/S it rained', '1[Time 2]');
  const doubts = [
    { about: 'attachment', at: 1, chance: 0.4 },
    { about: 'marker', at: 4, chance: 0.2 },
    { about: 'boundary', at: 2, chance: 0.3 },
    { about: 'boundary', at: 4, chance: 0.05 },
  ] as const;
  const open = (text: string, structure: string) =>
    clauseDoubts({ tree: suggested.tree, doubts }, sentence(text, structure).tree, wordsOf(suggested.item)).map(
      ({ question }) => question,
    );

  test('the likelier doubts are named, in text order', () => {
    expect(open('we came and sat | since/S it rained', '1[Time 2]')).toEqual([
      'no split before “and”',
      'C2 as Time',
      '“since” as subordinator',
    ]);
  });

  test('an edit settles its own doubt, and the others follow their clauses', () => {
    expect(open('we came | and sat | since it rained', 'And(1[Time 3], 2)')).toEqual(['C3 as Time']);
    expect(open('we came and sat | since it rained', '1[Reason 2]')).toEqual(['no split before “and”']);
    expect(open('we came | and sat | since it rained', 'And(1, 2)[Time 3]')).toEqual([]);
  });
});

test('in a discourse tree the worst fifth is marked, worst first; confirming settles one, and the others follow their units', () => {
  const written = discourse('a | b | c | d | e | f', '0 1:joint 1:cause 1:goal 1:joint 1:joint').tree;
  const tree = { ...written, units: written.units.map((unit) => ({ ...unit, origin: 'model' as const })) };
  const doubts = [
    { about: 'attachment', at: 1, chance: 0.15 },
    { about: 'attachment', at: 2, chance: 0.5 },
    { about: 'boundary', at: 3, chance: 0.6 },
  ] as const;
  const open = (edited) => discourseDoubts({ tree, doubts }, edited.tree).map(({ question }) => question);
  expect(open({ tree })).toEqual(['extent of 4', '3 as cause']);
  expect(discourseDoubts({ tree, doubts: doubts.filter(({ at }) => at !== 2) }, tree)).toHaveLength(1);
  expect(open(confirmArc(tree, 3))).toEqual(['extent of 4']);
  expect(open(mergeUnits(tree, 1))).toEqual(['extent of 3', '2 as cause']);
});
