import fc from 'fast-check';
import { expect, test } from 'vitest';
import { abbreviationsIn } from '../../../core/text/abbreviations.ts';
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
    'A well - known R&D lab ... see https://example.org/a?b=1 .',
  ],
  ["it 's done , is n't it ?", "it 's done , is n't it ?"],
  ["The co-author's 3-day e-mail on COVID-19 isn't", "The co-author 's 3 - day e-mail on COVID-19 is n't"],
  ["I'm gonna pay 5km, and shouldn't've!!", "I 'm gon na pay 5 km , and should n't 've !!"],
  ['See No. 5, p. 3 of notes.pdf on 2020-01-31. No.', 'See No. 5 , p. 3 of notes.pdf on 2020-01-31 . No .'],
  ['after 15-30 mins', 'after 15-30 mins'],
  ['这也是他的一个目的', '这 也 是 他 的 一 个 目的'],
  ['我今天不去了 你自己去吧', words('我今天不去了') + ' ' + words('你自己去吧')],
  ['𠮷 smiled👨‍👩‍👧 at <b>', '𠮷 smiled 👨‍👩‍👧 at < b >'],
  ['如果下雨，我们用GPS。', '如果 下雨 ， 我们 用 GPS 。'],
])('tokenises %s', (text, expected) => expect(words(text)).toBe(expected));

test('tokens are in order, whole characters, and hold everything but white space', () => {
  fc.assert(
    fc.property(
      fc.string({
        unit: fc.oneof(
          fc.string({ unit: 'grapheme', maxLength: 1 }),
          fc.constantFrom(' ', "'", 's', '.', "n't", '雨', '-', '\u00ad', '\u0301', '。', '[1]', '1'),
        ),
      }),
      (text) => {
        const tokens = tokenise(text);
        expect(tokens.every(([start, end], at) => start < end && start >= (tokens[at - 1]?.[1] ?? 0))).toBe(true);
        expect(splitSentences(text).flatMap(([from, to]) => tokens.filter(([at]) => from <= at && at < to))).toEqual(
          tokens,
        );
        expect(words(text).isWellFormed()).toBe(true);
        expect(words(text).replace(/[\s\u200b]/g, '')).toBe(text.replace(/[\s\u200b]/g, ''));
      },
    ),
    { seed: 1, numRuns: 1000 },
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
  ['He left in 1971.” [4] [5] She stayed.[6] So?', ['He left in 1971.” [4] [5]', 'She stayed.[6]', 'So?']],
  ['“Why?” Mary asked. “Go!” He went.', ['“Why?” Mary asked.', '“Go!”', 'He went.']],
  ['They saw the U.S. Senate in the U.S. It sat.', ['They saw the U.S. Senate in the U.S.', 'It sat.']],
  [
    'Figure 1.3 A map of rivers.23 It is old. 12 men drew it.',
    ['Figure 1.3', 'A map of rivers.23', 'It is old.', '12 men drew it.'],
  ],
  ['2. Go from A to B. Then rest.', ['2. Go from A to B.', 'Then rest.']],
  ['It bound (Lee et al. 2004). p53 rose. mRNA fell.', ['It bound (Lee et al. 2004).', 'p53 rose.', 'mRNA fell.']],
  ['Add 3 pkg. of yeast. Wait... and bake.', ['Add 3 pkg. of yeast.', 'Wait... and bake.']],
  ['喊着“加油！”的人走了。《少年。没有写完。', ['喊着“加油！”的人走了。', '《少年。', '没有写完。']],
  ['下雨了。他说：“走吧！”我们就走了', ['下雨了。', '他说：“走吧！”', '我们就走了']],
])('finds the sentences of %s', (text, expected) => expect(sentences(text)).toEqual(expected));

test('soft hyphens and decomposed accents change no token and no sentence', () => {
  const clean = (text) => text.replaceAll('\u00ad', '').normalize();
  const text = "Prof. É. Zoë's café can't co-operate, approx. not. Élan won't either.";
  fc.assert(
    fc.property(fc.array(fc.nat(text.length - 1)), (places) => {
      const written = [...text]
        .map((letter, at) => (places.includes(at) && letter !== ' ' ? `${letter}\u00ad` : letter))
        .join('')
        .normalize('NFD');
      expect(clean(words(written))).toBe(words(text));
      expect(sentences(written).map(clean)).toEqual(sentences(text));
    }),
    { seed: 1 },
  );
});

test('an abbreviation of the corpus is one token, and ends a sentence only before a common opening word', () => {
  const text = 'Ask Insp. Lee of Mass.Gen. Hospital for the Insp. He knows.';
  const rules = { abbreviations: abbreviationsIn('Insp, Mass.Gen.\r\n') };
  expect(sentences(text)[0]).toBe('Ask Insp.');
  expect(splitSentences(text, rules).map((span) => text.slice(...span))).toEqual([text.slice(0, -10), 'He knows.']);
  expect(tokenise(text, rules).map((span) => text.slice(...span))).toContain('Mass.Gen.');
});
