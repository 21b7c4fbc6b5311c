import fc from 'fast-check';
import { expect, test } from 'vitest';
import { splitSentences, tokenise } from '../../../core/text/tokenise.ts';

const words = (text) =>
  tokenise(text)
    .map((span) => text.slice(...span))
    .join(' ');
const sentences = (text) => splitSentences(text).map((span) => text.slice(...span));

test.each([
  ["I can't, and she won't.", "I ca n't , and she wo n't ."],
  ['It’s the dogs’ bowl; we cannot go.', 'It ’s the dogs ’ bowl ; we can not go .'],
  [
    'Dr. Lee paid $1,200.50 (15%) at 10:30 a.m. in the U.S.',
    'Dr. Lee paid $ 1,200.50 ( 15 % ) at 10:30 a.m. in the U.S.',
  ],
  [
    'A well-known R&D lab... see https://example.org/a?b=1.',
    'A well-known R&D lab ... see https://example.org/a?b=1 .',
  ],
  ["it 's done , is n't it ?", "it 's done , is n't it ?"],
  ['𠮷 smiled👨‍👩‍👧 at <b>', '𠮷 smiled 👨‍👩‍👧 at < b >'],
  ['如果下雨，我们用GPS。', '如果 下雨 ， 我们 用 GPS 。'],
])('tokenises %s', (text, expected) => expect(words(text)).toBe(expected));

test('tokens are in order, whole characters, and hold everything but white space', () => {
  fc.assert(
    fc.property(
      fc.string({
        unit: fc.oneof(fc.string({ unit: 'grapheme', maxLength: 1 }), fc.constantFrom(' ', "'", 's', '.', "n't", '雨')),
      }),
      (text) => {
        const tokens = tokenise(text);
        expect(tokens.every(([start, end], at) => start < end && start >= (tokens[at - 1]?.[1] ?? 0))).toBe(true);
        expect(words(text).isWellFormed()).toBe(true);
        expect(words(text).replace(/[\s\u200b]/g, '')).toBe(text.replace(/[\s\u200b]/g, ''));
      },
    ),
  );
});

test.each([
  [
    'Mr. J. Smith left. "Why?" she asked. He paid 3.5 euros! Then',
    ['Mr. J. Smith left.', '"Why?" she asked.', 'He paid 3.5 euros!', 'Then'],
  ],
  [
    'We sell nets, ropes, etc. They buy them (often.) Good.',
    ['We sell nets, ropes, etc.', 'They buy them (often.)', 'Good.'],
  ],
  ['下雨了。他说：“走吧！”我们就走了', ['下雨了。', '他说：“走吧！”', '我们就走了']],
])('finds the sentences of %s', (text, expected) => expect(sentences(text)).toEqual(expected));
