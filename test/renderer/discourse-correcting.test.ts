import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { isWellFormed } from '../../core/discourse/checks.ts';
import { attachOver, confirmUnits, labelUnit, mergeUnits } from '../../core/discourse/edits.ts';
import { scidtbSet } from '../../core/discourse/relations/schemes.ts';
import { type DiscourseTree, isSettled } from '../../core/discourse/tree.ts';
import { readText } from '../../core/index.ts';
import {
  isCorrected,
  likelyHeads,
  likelyRelations,
  opinionsOf,
  rankedHeads,
} from '../../renderer/discourse/likeliest.ts';
import { paragraphRows } from '../../renderer/discourse/outline.ts';
import { divisionOf, paragraphsOver } from '../../renderer/discourse/paragraphs.ts';
import { arcsOf, discourse, headsFrom } from '../support/discourse.ts';

function drafted(arcs: string): DiscourseTree {
  const { tree } = discourse(arcs.replace(/\S+/g, 'x').replaceAll(' ', ' | '), arcs);
  return { ...tree, units: tree.units.map((unit) => ({ ...unit, origin: 'model' })) };
}

describe('a head that lies under its dependent', () => {
  it("takes the dependent's place, unless a person put it there", () => {
    const tree = drafted('0 1:cause 2:joint');
    expect(arcsOf(attachOver(tree, 2, 3).tree)).toBe('0 3:cause 1:cause?');
    expect(attachOver(confirmUnits(tree, 3, 3), 2, 3).reason).toContain('cycle');
  });

  it('never stops one pass in text order from turning any tree into any other', () => {
    const keys = fc.array(fc.tuple(fc.nat(99), fc.nat(99)), { minLength: 2, maxLength: 9 });
    fc.assert(
      fc.property(keys, (pairs) => {
        const [from, to] = [0, 1].map((side) => headsFrom(pairs.map((pair) => pair[side])));
        let tree = drafted(from.join(' '));
        to.forEach((head, at) => (tree = attachOver(tree, at + 1, head).tree));
        expect([tree.units.map(({ head }) => head), isWellFormed(tree)]).toEqual([to, true]);
      }),
      { seed: 17 },
    );
  });
});

describe('paragraphs', () => {
  it('are the lines of a text, and hold the units that begin in them', () => {
    const { text, tree } = discourse('We built a kiln | to fire tiles.\n\nIt | cracked.', '0 1? 1');
    expect(paragraphsOver(divisionOf({ text }), tree.units)).toEqual([
      { number: 1, first: 1, last: 2, settled: 1 },
      { number: 2, first: 3, last: 3, settled: 1 },
    ]);
    expect(divisionOf({ text })).toEqual({ starts: [0, text.indexOf('It')], noun: 'paragraph' });
  });

  it("are those of GUM's table, while the text is the table's", () => {
    const features = ['heading=heading', 'len=1|para=para', 'len=1', 'para=para'];
    const table = features.map((own, at) => `${at + 1}\tunit\t0\t_\t_\t${own}\t${at}\tjoint-list_m\t_\t_\n`).join('');
    const { text, meta } = readText(table, { format: 'rsd' }).entries[0].item;
    expect([divisionOf({ text, meta }).starts, divisionOf({ text: `A ${text}`, meta }).starts]).toEqual([
      [0, 5, 15],
      [0],
    ]);
  });

  it.each(['The ferry was late again, and we waited. ', '渡船又晚点了，我们只好等着。'])(
    'give way to passages of whole sentences in a long text that has none (%#)',
    (sentence) => {
      const { starts, noun } = divisionOf({ text: sentence.repeat(60) });
      expect([noun, starts.length > 2, starts.filter((start) => start % sentence.length)]).toEqual([
        'passage',
        true,
        [],
      ]);
    },
  );

  it('are confirmed one at a time, but for a unit with no head', () => {
    expect(confirmUnits(drafted('0 1 _ 1 1'), 2, 4).units.map(isSettled)).toEqual([false, true, false, true, false]);
  });

  it.each([
    [[], 1, '1+1 -3+1 --4 ---6'],
    [[2], 1, '1+1 -3 --4 ---6 --5'],
    [[], 2, '1 -2 -3+1 --4 ---6'],
  ])('fold in the outline to the units that tie them together (%#)', (opened, selected, rows) => {
    const { units } = drafted('0 1 1 3 3 4');
    const paragraphs = paragraphsOver({ starts: [0, 4, 10], noun: 'paragraph' }, units);
    const shown = paragraphRows(units, paragraphs, opened, selected).map(
      ({ unit, depth, below, folded }) => '-'.repeat(depth) + unit + (folded ? `+${below}` : ''),
    );
    expect(shown.join(' ')).toBe(rows);
  });
});

describe("a model's choices", () => {
  const tree = drafted('0 1:joint 1:joint 3:cause');
  const to = (head: number, relations: Record<string, number>) => ({
    head,
    chance: 0.3,
    relations: Object.entries(relations).map(([relation, chance]) => ({ relation, chance })),
  });
  const fourth = [to(3, { cause: 0.5, foreign: 0.3, joint: 0.2 }), to(2, { joint: 0.8 }), to(0, {})];
  const opinions = opinionsOf(tree, [[], [], [], fourth]);

  it('follow their units through a merge, and lose a head that is merged away', () => {
    expect(likelyHeads(opinions, mergeUnits(tree, 1).tree, 3).map(({ head }) => head)).toEqual([2, 0]);
  });

  it('put last a head that would cross a settled arc, and add those that corrections have opened', () => {
    const loose = drafted('0 1 2 3 4 5');
    const likely = [to(5, {}), to(3, {}), { ...to(0, {}), chance: 0.01 }];
    const offered = (now: DiscourseTree) => rankedHeads(likely, now, 6).map(({ head }) => head);
    const corrected = attachOver(loose, 4, 2).tree;
    expect(offered(corrected)).toEqual([5, 4, 2, 1, 0, 3]);
    expect(offered(attachOver(corrected, 6, 1).tree)).toEqual(offered(corrected));
  });

  it("are the set's labels for the present head, or those of all heads for one that the model did not think of", () => {
    const labels = (head: number) => likelyRelations(fourth, head, scidtbSet).map(({ relation }) => relation);
    expect([labels(3), labels(1), labels(0)]).toEqual([['cause', 'joint'], ['joint', 'cause'], []]);
  });

  it('count a change as a correction, until the rest is parsed again, and a confirmation as none', () => {
    const changed = labelUnit(tree, 4, 'joint').tree;
    const again = opinionsOf(changed, [], opinions);
    expect([isCorrected(opinions, confirmUnits(tree, 1, 4)), isCorrected(opinions, changed)]).toEqual([false, true]);
    expect([isCorrected(again, changed), likelyHeads(again, changed, 4).length]).toEqual([false, 3]);
  });
});
