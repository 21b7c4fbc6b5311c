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
  [
    '[Objective The plan , [Matrix she said , [Manner sighing ,]] had failed .]',
    '1: The plan , | 2: she said , | 3: sighing , | 1: had failed .',
    '2[Objective 1, Manner 3]',
  ],
  [
    '[Objective {And We , [Matrix she said ,] came | and/C saw .}]',
    '1: We , | 2: she said , | 1: came | 3: and/C saw .',
    '2[Objective And(1, 3)]',
  ],
  [
    'He , [Time hearing steps ,] {And rose | and/C left .}',
    '1: He , | 2: hearing steps , | 1: rose | 3: and/C left .',
    'And(1, 3)[Time 2]',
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
  ['{And we stay | they go} now', 'follow a coordination'],
  ['{And we stay | they go} {Or I stay | you go}', 'follow a coordination'],
  ['it is , [Matrix she said ,] over', 'in no subordinate'],
  ['[Time when it rains]', 'no words of its own'],
])('%s is refused', (line, reason) => {
  expect(readBrackets(line)).toEqual({ ok: false, reason: expect.stringContaining(reason) });
});
