import fc from 'fast-check';
import { expect, test } from 'vitest';
import { locateSentences } from '../../../core/text/locate.ts';

/** The text with brackets round what was found. */
function marked(text, sentences) {
  const spans = locateSentences(text, sentences).filter(Boolean).reverse();
  return spans.reduce((all, [start, end]) => `${all.slice(0, start)}[${all.slice(start, end)}]${all.slice(end)}`, text);
}

test.each([
  [
    'other spacing and quotes',
    '“ We left . ”\nIt rained .',
    ['"We left."', 'It rained.'],
    '[“ We left . ”]\n[It rained .]',
  ],
  ['repeats', 'Yes. Yes. No.', ['Yes.', 'Yes.', 'No.'], '[Yes.] [Yes.] [No.]'],
  [
    'a removed one that has its words',
    'Results are in. Results\nAll fell.',
    ['Results', 'All fell.'],
    'Results are in. [Results]\n[All fell.]',
  ],
  [
    'a corrected first word',
    'Go. Teh cat sat. Stop.',
    ['Go.', 'The cat sat.', 'Stop.'],
    '[Go.] [Teh cat sat.] [Stop.]',
  ],
  [
    'two corrected in a row',
    'We lft early. They stayd on.',
    ['We left early.', 'They stayed on.'],
    '[We lft early.] [They stayd on.]',
  ],
  [
    'a corrected one after a removed one',
    'We left. It was late. They stayd.',
    ['We left.', 'They stayed.'],
    '[We left.] It was late. [They stayd.]',
  ],
  [
    'a corrected one that recurs',
    'Oh yse. We left early. Oh yes.',
    ['Oh yes.', 'We left early.', 'Oh yes.'],
    '[Oh yse.] [We left early.] [Oh yes.]',
  ],
  ['Chinese', '他说明天会下雨。𠮷田没来。', ['他说明天下雨。', '𠮷田没来。'], '[他说明天会下雨。][𠮷田没来。]'],
  ['another text', 'Prices rose in March.', ['We left early.'], 'Prices rose in March.'],
])('sentences are found: %s', (_, text, sentences, expected) => {
  expect(marked(text, sentences)).toBe(expected);
});

test('spans are in order and apart, and cover each sentence that was left as it is', () => {
  const sentence = fc
    .array(fc.constantFrom('a', 'b', 'é', '雨', '.'), { minLength: 1, maxLength: 4 })
    .map((words) => words.join(' '));
  const property = fc.property(fc.array(fc.tuple(sentence, fc.boolean())), (all) => {
    const text = all.map(([own]) => own).join(' ');
    const kept = all.filter(([, keep]) => keep).map(([own]) => own);
    const spans = locateSentences(text, kept);
    expect(spans.map((span) => span && text.slice(...span))).toEqual(kept);
    expect(spans.flat()).toEqual(spans.flat().sort((a, b) => a - b));
  });
  fc.assert(property, { seed: 1 });
});
