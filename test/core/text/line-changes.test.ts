import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lineChanges } from '../../../core/text/line-changes.ts';

const lines = (texts) => texts.map((text, at) => ({ id: `${at + 1}`, text, print: text }));
const changes = (before, after) =>
  lineChanges(lines(before.split('|')), lines(after.split('|')))
    .map(({ kind, before, after }) => `${kind} ${before}>${after}`)
    .join('; ');

test.each([
  ['We lft.|The end.', 'We left.|The end.', 'edited 0>0; same 1>1'],
  ['A cat sat.|The end.', 'New first line.|A cat sat.|The end.', 'inserted >0; same 0>1; same 1>2'],
  ['A cat sat.|Gone away.|The end.', 'A cat sat.|The end.', 'same 0>0; deleted 1>; same 2>1'],
  ['It rained. So what.|End.', 'It rained.|So what.|End.', 'split 0>0,1; same 1>2'],
  ['See Fig.|3 for more.', 'See Fig. 3 for more.', 'joined 0,1>0'],
  ['Yes.|Who came?|Yes.|End.', 'Who came?|Yes.|End.', 'deleted 0>; same 1>0; same 2>1; same 3>2'],
  ['他说明天会下鱼。|完。', '前言。|他说明天会下雨。|完。', 'inserted >0; edited 0>1; same 1>2'],
  ['A cat sat.|End.', 'Ships sank today.|End.', 'deleted 0>; inserted >0; same 1>1'],
  ['The dog ran hom.|End.', 'The dog ran off.|The dog ran home.|End.', 'inserted >0; edited 0>1; same 1>2'],
  ['First one.|Second one.', 'Second one.|First one.', 'same 1>0; same 0>1'],
])('%s becomes %s', (before, after, expected) => {
  expect(changes(before, after)).toBe(expected);
});

test('every line of both files is in exactly one change, and a file against itself has none', () => {
  const file = fc.array(fc.constantFrom('a b', 'a', 'b', 'a bc', 'c d e', 'c d', 'e'), { maxLength: 12 });
  fc.assert(
    fc.property(file, file, (before, after) => {
      const found = lineChanges(lines(before), lines(after));
      expect(found.flatMap((change) => change.before).sort((a, b) => a - b)).toEqual([...before.keys()]);
      expect(found.flatMap((change) => change.after)).toEqual([...after.keys()]);
      expect(lineChanges(lines(before), lines(before))).toEqual(
        before.map((_, at) => ({ kind: 'same', before: [at], after: [at] })),
      );
    }),
  );
});
