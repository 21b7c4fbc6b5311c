import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { crossingOf, cyclesOf, faultOf, isWellFormed, problemsOf } from '../../../core/discourse/checks.ts';
import * as edits from '../../../core/discourse/edits.ts';
import { scidtbSet } from '../../../core/discourse/relations/schemes.ts';
import { arcsOf, discourse, headsFrom, unitsOf } from '../../support/discourse.ts';

const four = (arcs: string) => discourse('a a | b b | c c | d d', arcs).tree;
const shown = (edit: edits.DiscourseEdit) => (edit.ok ? `${arcsOf(edit.tree)} @${edit.focus}` : edit.reason);

describe('checks', () => {
  it.each([
    ['0 1:x 1:x 3:x', []],
    ['0 _ 1 3:x', ['unit 2 has no head', 'unit 3 has no relation']],
    ['0 1:ROOT 0 3:x', ['unit 2 is labelled ROOT but depends on 1', 'there are 2 roots: units 1, 3']],
    ['0 3:x 2:x 4:x', ['units 2, 3 form a cycle', 'unit 4 is its own head']],
    ['0 1:x 1:x 2:x', ['the arcs of units 3 and 4 cross (non-projective)']],
  ])('%s', (arcs, messages) => expect(problemsOf(four(arcs)).map(({ message }) => message)).toEqual(messages));

  it('finds a crossing exactly when some pair of arcs has one', () => {
    fc.assert(
      fc.property(fc.array(fc.nat(99), { minLength: 1, maxLength: 7 }), (keys) => {
        const heads = headsFrom(keys);
        const reaches = heads.map((head, at) => [head, at + 1].sort((a, b) => a - b));
        const crosses = reaches.some(([a, b]) => reaches.some(([c, d]) => a < c && c < b && b < d));
        expect(crossingOf(heads.map((head) => ({ head }))) !== undefined).toBe(crosses);
      }),
    );
  });
});

describe('arcs', () => {
  it.each([
    ['0 1:x 2:y 3:z?', (tree) => edits.attachUnit(tree, 4, 1), '0 1:x 2:y 1:z @4'],
    ['0 1:x 2:y 3:z', (tree) => edits.attachUnit(tree, 2, 4), 'Unit 4 depends on 2: that would be a cycle.'],
    ['0 1:x 2:y 3:z', (tree) => edits.attachUnit(tree, 2, 2), 'A unit cannot be its own head.'],
    ['0 1:x 2:y 3:z', (tree) => edits.attachUnit(tree, 2, 9), 'There is no unit 9.'],
    ['_ 1:x 2:y _', (tree) => edits.attachUnit(tree, 4, 1), '0 1:x 2:y 1 @4'],
    ['0 1:x 0 3:z', (tree) => edits.attachUnit(tree, 3, 1), '0 1:x 1 3:z @3'],
    ['0 3:x 2:y 3:z', (tree) => edits.attachUnit(tree, 2, 1), '0 1:x 2:y 3:z @2'],
    ['0 1:x 2:y 3:z', (tree) => edits.makeRoot(tree, 3), '_ 1:x 0 3:z @3'],
    ['0 1:x 2:y 3:z', (tree) => edits.detachUnit(tree, 3), '0 1:x _ 3:z @3'],
    ['0 1:x 2:y 3:z', (tree) => edits.reverseArc(tree, 2), '2:x 0 2:y 3:z @1'],
    ['0 1:x? 2:y 3:z', (tree) => edits.labelUnit(tree, 2, 'w'), '0 1:w 2:y 3:z @2'],
    ['0 _ 2:y 3:z', (tree) => edits.labelUnit(tree, 2, 'w'), 'Choose a head for unit 2 first.'],
    ['0 1:x? 2:y 3:z?', (tree) => edits.confirmArc(tree, 4), '0 1:x? 2:y 3:z @2'],
    ['0 1:x 2:y 3:z', (tree) => edits.mergeUnits(tree, 2), '0 1:x 2:z @2'],
    ['4:x 0 2:y 2:z', (tree) => edits.mergeUnits(tree, 1), '0 1:y 1:z @1'],
    ['0 1:x 2:y 3:z', (tree) => edits.mergeUnits(tree, 4), 'There is no unit on that side to merge with.'],
  ])('%s: %s', (arcs, edit, result) => expect(shown(edit(four(arcs)))).toBe(result));

  it('forgets the original label only when the label changes', () => {
    const tree = four('0 1:joint 1:joint 1:joint');
    const mapped = { ...tree, units: tree.units.map((unit) => ({ ...unit, original: '并列关系' })) };
    const originals = ['joint', 'goal'].map((label) => edits.labelUnit(mapped, 2, label));
    expect(originals.map((edit) => edit.ok && edit.tree.units[1].original)).toEqual(['并列关系', undefined]);
  });
});

describe('splitting', () => {
  it('gives the arcs to the main half, and marks the new arc for review', () => {
    const { text, tree } = discourse('If it rains, we stay | and read.', '0 1:joint');
    const edit = edits.splitUnit(tree, text, text.indexOf('we'), scidtbSet);
    expect(shown(edit)).toBe('2:condition? 0 2:joint @1');
    expect(edit.ok && unitsOf(text, edit.tree)).toBe('If it rains, | we stay | and read.');
  });

  it('moves a boundary and keeps the arcs, but empties no unit', () => {
    const { text, tree } = discourse('We stay and | read', '0 1:joint');
    const edit = edits.moveBoundary(tree, text, 2, text.indexOf('and'));
    expect([shown(edit), edit.ok && unitsOf(text, edit.tree)]).toEqual(['0 1:joint @2', 'We stay | and read']);
    expect([0, text.length].map((offset) => edits.moveBoundary(tree, text, 2, offset).ok)).toEqual([false, false]);
  });

  it('refuses at an edge and inside a character', () => {
    const { text, tree } = discourse('a 𠮷 | b');
    expect([0, 3, 4, 5].map((offset) => edits.splitUnit(tree, text, offset).ok)).toEqual([false, false, false, false]);
  });
});

it('no run of edits makes a cycle or loses text, and those that keep every arc keep the tree whole', () => {
  const step = fc.tuple(fc.nat(5), fc.nat(99), fc.nat(99));
  fc.assert(
    fc.property(fc.array(fc.nat(99), { minLength: 2, maxLength: 8 }), fc.array(step), (keys, steps) => {
      const start = discourse(keys.map(() => 'if x y').join(' | '), headsFrom(keys).join(' '));
      let { tree } = start;
      for (const [kind, a, b] of steps) {
        const unit = (a % tree.units.length) + 1;
        const edit = [
          () => edits.attachUnit(tree, unit, (b % tree.units.length) + 1),
          () => edits.reverseArc(tree, unit),
          () => edits.mergeUnits(tree, unit),
          () => edits.splitUnit(tree, start.text, b % start.text.length),
          () => edits.makeRoot(tree, unit),
          () => edits.detachUnit(tree, unit),
        ][kind]();
        if (!edit.ok) continue;
        if (kind < 4 && isWellFormed(tree)) expect(isWellFormed(edit.tree)).toBe(true);
        tree = edit.tree;
        expect([faultOf(tree, start.text.length), cyclesOf(tree.units)]).toEqual([undefined, []]);
        expect(unitsOf(start.text, tree).replace(/[ |]/g, '')).toBe(start.text.replaceAll(' ', ''));
      }
    }),
  );
});
