import { expect, test } from 'vitest';
import { readBrackets } from '../../../core/hca/brackets.ts';
import { wordsOf } from '../../../core/text/item.ts';
import { sentence } from '../../support/notation.ts';

test.each([
  ['It rains .', 'It rains .', '1'],
  [
    '[Condition If/S it rains ,] {But we stay | but/C the man/A [Relative who/S drove] goes .}',
    '1: If/S it rains , | 2: we stay | 3: but/C the man/A | 4: who/S drove | 3: goes .',
    'But(2, 3[Relative 4])[Condition 1]',
  ],
  [
    'I left [Reason {And so/S that/S it ends | and/C/C} ]',
    'I left | so/S that/S it ends | and/C/C',
    '1[Reason And(2, 3)]',
  ],
  ['他 说 [Objective 会 下雨 。]', '他 说 | 会 下雨 。', '1[Objective 2]'],
])('%s', (line, text, structure) => {
  const { item, tree } = sentence(text, structure);
  expect(readBrackets(line)).toEqual({ ok: true, words: wordsOf(item), tree });
});

test('a backslash keeps a bracket or a tag as text', () => {
  expect(readBrackets(String.raw`See \[ 3 \] A\/C`)).toMatchObject({ words: ['See', '[', '3', ']', 'A/C'] });
});

test.each([
  ['we stay [Time when it rains', 'a ] is missing'],
  ['we stay ] now', 'has no opening'],
  ['we stay [Because it rains]', 'no subordination'],
  ['{Yet we stay | they go}', 'no coordination'],
  ['so {And we stay | they go}', 'beside a coordination'],
  ['[Time when it rains]', 'no words of its own'],
])('%s is refused', (line, reason) => {
  expect(readBrackets(line)).toEqual({ ok: false, reason: expect.stringContaining(reason) });
});
