import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { cdtbSet, pdtbSet, scidtbSet } from '../../core/discourse/relations/schemes.ts';
import { drawDiscourseTree } from '../../core/draw/discourse/dependencies.ts';
import { combsOf, laneCount } from '../../core/draw/discourse/lanes.ts';
import { boundsOf, intersects } from '../../core/draw/scene.ts';
import { outlineRows } from '../../renderer/discourse/outline.ts';
import { relationsInUse, searchRelations, shortLabel } from '../../renderer/discourse/sets/labels.ts';
import { Gutter } from '../../renderer/discourse/strokes.ts';
import { likelyGaps } from '../../renderer/discourse/words.ts';
import { discourse, headsFrom, longDocument } from '../support/discourse.ts';

const unitsOf = (arcs: string) => discourse(arcs.replace(/\S+/g, 'x').replaceAll(' ', ' | '), arcs).tree.units;

describe('arcs', () => {
  it('never share a stretch of lane unless they share a head', () => {
    fc.assert(
      fc.property(fc.array(fc.nat(99), { minLength: 1, maxLength: 12 }), (keys) => {
        const combs = combsOf(headsFrom(keys).map((head) => ({ head })));
        const clashes = combs.filter((a) =>
          combs.some((b) => a !== b && a.lane === b.lane && a.first < b.last && b.first < a.last),
        );
        expect(clashes).toEqual([]);
      }),
    );
  });

  it('take lanes by depth, not by number', () => {
    expect(laneCount(combsOf(longDocument(500).tree.units))).toBeLessThan(10);
  });

  it('are dotted only where no confirmed arc runs along', () => {
    const dotted = (arcs: string) => new Gutter(unitsOf(arcs)).strokesOf(2, 1).map((stroke) => stroke.dotted);
    // The lane that passes unit 2, the arc that arrives there, and its arrowhead.
    expect([dotted('0 1? 1'), dotted('0 1 1?')]).toEqual([
      [false, true, true],
      [true, false, false],
    ]);
  });

  it.each(['joint', 'Contingency.Negative-condition.Arg2-as-negCond'])('leave %s clear of the text', (label) => {
    const { text, tree } = discourse('We stay in all day long | 除非 雨 停 了 ， 天 也 晴 了 。', `0 1:${label}`);
    const { figures, width } = drawDiscourseTree(text, tree, 60);
    const boxes = figures.flatMap(({ shapes }) => shapes.filter(({ type }) => type === 'label').map(boundsOf));
    expect(boxes.filter((a) => a.x + a.width > width || boxes.some((b) => a !== b && intersects(a, b)))).toEqual([]);
  });
});

it.each([
  ['2 0 2 3', 0, '2 -1 -3 --4'],
  ['2 0 2 3', 3, '2 -1 -3'],
  ['3 0 1 _', 0, '2 4 1 -3'],
])('outlines %s with %i folded', (arcs, folded, rows) => {
  const shown = outlineRows(unitsOf(arcs), (unit) => unit === folded).map(
    ({ unit, depth }) => '-'.repeat(depth) + unit,
  );
  expect(shown.join(' ')).toBe(rows);
});

it.each([
  [scidtbSet, 'ea', 'elab-addition'],
  [scidtbSet, 'Goal', 'bg-goal'],
  [cdtbSet, 'caus', '因果关系'],
  [cdtbSet, '所以', '因果关系'],
  [pdtbSet, 'result', 'Contingency.Cause.Result'],
])('finds a relation by what is typed (%#)', ({ relations }, typed, label) => {
  expect(searchRelations(relations, typed)[0].label).toBe(label);
});

it('offers the labels in use that a set does not list, with what is known of them', () => {
  const set = { name: 'hit-cdtb', title: '', relations: [], own: false, uses: [['递进', 3] as const] };
  expect(relationsInUse(set, ['joint'])).toEqual([{ label: '递进' }, { label: 'joint', unified: 'joint' }]);
});

it('shortens only senses of three levels', () => {
  expect(['Contingency.Cause.Result', 'Comparison.Contrast'].map(shortLabel)).toEqual([
    'Cause.Result',
    'Comparison.Contrast',
  ]);
});

it.each([
  ['We left, tired, because it rained.', ['tir', 'bec']],
  ['天黑了，我们回家因为很累。', ['我们回', '因为很']],
])('finds the likely gaps of %s', (text, words) => {
  expect(likelyGaps(text, [0, text.length]).map((at) => text.slice(at, at + 3))).toEqual(words);
});
