import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parsePenman } from '../../../core/formats/graph/penman/parse.ts';
import { printPenman } from '../../../core/formats/graph/penman/print.ts';
import { parseSdp, printSdp } from '../../../core/formats/graph/sdp.ts';
import { clausesOf } from '../../../core/hca/tree.ts';
import { carry } from '../../../core/project/carrying.ts';
import { recutTree } from '../../../core/project/recutting.ts';
import {
  cutsIn,
  cutToken,
  joinTokens,
  mergeTexts,
  recutWord,
  retyped,
  transferred,
} from '../../../core/text/correct.ts';
import { faultOfTokens, joinWords, textOf, wordsOf } from '../../../core/text/item.ts';
import { joinTexts, sliceText } from '../../../core/text/recut.ts';
import { tokenise } from '../../../core/text/tokenise.ts';
import { traceText } from '../../../core/text/trace.ts';
import { sentence, structureOf } from '../../support/notation.ts';

const itemOf = ({ text, tokens }, id = 's') => ({ id, kind: 'sentence' as const, text, tokens });
/** Tokens are parted by spaces, or by a bar where the text has no space. */
const cut = (written) => {
  const gaps = written.match(/[ |]/g) ?? [];
  return itemOf(joinWords(written.split(/[ |]/), (at) => gaps[at] === ' '));
};
const shown = (item) => wordsOf(item).join('|');

describe('retyping', () => {
  test.each([
    ['We lft|.', 'We left.', 'We|left|.'],
    ['can|not go well|-|knwon', 'cannot go well-known', 'can|not|go|well|-|known'],
    ['a do|n’t b', 'a won’t b', 'a|wo|n’t|b'],
    ['one ofthem', 'one of them', 'one|of|them'],
    ['a lo t', 'a lot', 'a|lot'],
    ['x/yy z', 'x/y z', 'x/y|z'],
    ['他|说|名天会|来', '他说明天会来', '他|说|明天会|来'],
    ['see it', 'see Abb. 3, it', 'see|Abb.|3|,|it'],
  ])('%s as %s', (old, text, expected) => {
    expect(shown(retyped(cut(old), text, { abbreviations: ['Abb.'] }))).toBe(expected);
  });

  test('whatever is typed, the tokens spell out the text, and every tree is carried or lost', () => {
    const word = fc.constantFrom('we', 'left', 'lft', ',', '.', 'it’s', '说', '明天', '😀', 'a-b', ' ', ' ', ' ', ' ');
    const text = fc
      .array(word, { minLength: 1, maxLength: 14 })
      .map((words) => words.join('').trim())
      .filter(Boolean);
    const property = fc.property(text, text, text, fc.nat(), (start, old, typed, seed) => {
      const from = itemOf({ text: `${start} ${old}`, tokens: tokenise(`${start} ${old}`) });
      const to = itemOf(retyped(from, seed % 2 ? `${start} ${typed}` : `${typed} ${start} ${old}`));
      expect(faultOfTokens(to)).toBeUndefined();
      const gap = 1 + (seed % (from.tokens.length - 1));
      const nodes = [{ ranges: [[0, gap]] }, { ranges: [[gap, from.tokens.length]] }];
      const { tree } = carry('clauses', { nodes, markers: [] }, from, to);
      expect(!!tree).toBe(traceText(from.text, to.text).akin);
      expect(mergeTexts(from.text, from.text, to.text)).toBe(to.text);
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});

test('tokens are cut between letters, never inside one, and joined', () => {
  expect(cutsIn(cut('e\u0301😀x'), 0)).toEqual([2, 4]);
  const joined = joinTokens(cut('in New York'), [1, 3]);
  expect([shown(joined), shown(cutToken(joined, 1, 7))]).toEqual(['in|New York', 'in|New|York']);
});

test('a Chinese word is recut with its neighbour, unless that lies in another clause', () => {
  const item = cut('他|说明|天|会|下雨');
  const recut = recutWord(item, 1, 2, [1, 5]);
  expect([shown(recut), recut.gap]).toEqual(['他|说|明天|会|下雨', 2]);
  expect(shown(recutWord(item, 1, 2, [1, 2]))).toBe('他|说|明|天|会|下雨');
});

test.each([
  ['Go | if/S able', 'Go when able', 'Go | when able', ['when'], 'check'],
  ['Go | wen/S able', 'Run because ready', 'Run | because ready', ['because'], 'check'],
  ['we lft early | as/S it rained', 'we left early as it rained', 'we left early | as it rained', ['as'], 'whole'],
  ['we left | if/S able', 'we left , only if able', 'we left , | only if able', ['if'], 'check'],
  ['we left , | it rained', 'we left , for it rained', 'we left , | for it rained', [], 'check'],
  ['we left | if/S able', 'we left early if able', 'we left early | if able', ['if'], 'check'],
  ['we left | if/S able', 'we left as long as able', 'we left | as long as able', ['as long as'], 'check'],
  ['we left | if/S able', 'we left able', 'we left | able', [], 'check'],
  ['we left | ifable/S', 'we left if able', 'we left | if able', ['if able'], 'check'],
])('the tree of “%s” follows to “%s”', (text, typed, clauses, markers, carried) => {
  const { item, tree: made } = sentence(text, '1[Condition 2]');
  const to = itemOf(retyped(item, typed));
  const { tree, carried: how } = carry('clauses', made, item, to);
  expect([
    clausesOf(tree)
      .map(({ ranges }) => textOf(to, ranges))
      .join(' | '),
    tree.markers.map(({ range }) => textOf(to, [range])),
    structureOf(tree),
    how,
  ]).toEqual([clauses, markers, '1[Condition 2]', carried]);
});

test('units follow a correction, and one that is deleted hands its arc on', () => {
  const document = (text) => ({ id: 'd', kind: 'document', text, tokens: [] });
  const from = document('We built a kiln. Ad here. It craked, so we left.');
  const unit = (span, head, relation) => ({ span, head, relation, origin: 'person' });
  const units = [unit([0, 16], 0, 'ROOT'), unit([17, 25], 1, 'x'), unit([26, 36], 2, 'y'), unit([37, 48], 3, 'z')];
  const after = (text) =>
    carry('discourse', { relationSet: '', units }, from, document(text)).tree.units.map(
      ({ span, head }) => `${text.slice(...span)} ${head}`,
    );
  expect(after('We built a kiln. Ad here. Then it cracked, and so we left.')).toEqual([
    'We built a kiln. 0',
    'Ad here. 1',
    'Then it cracked, 2',
    'and so we left. 3',
  ]);
  expect(after('We built a kiln. It craked, so we left.')).toEqual([
    'We built a kiln. 0',
    'It craked, 1',
    'so we left. 2',
  ]);
});

describe('graphs', () => {
  const flat = (graph) => printPenman(graph, 'x').replace(/\s+/g, ' ');
  const rows = (graph) =>
    printSdp(graph, 'x', () => {})
      .split('\n')
      .slice(1)
      .map((row) => row.replaceAll('\t', ' '));
  const dm = parseSdp('1 We we P - - _ ARG1\n2 lft lft V + + _ _\n3 to to T - - _ _\n4 day day N - - _ loc');

  test('an AMR keeps its own tokens, and renews its sentence and alignments', () => {
    const made = parsePenman(
      '# ::id s\n# ::snt A well-known sogn\n# ::tok A well @-@ known sogn\n(s / song~e.4 :ARG1-of (k / know-02~e.3))',
    );
    const from = cut('A well-known sogn');
    const { tree } = carry('amr', made, from, itemOf(retyped(from, 'A very well-known song')));
    expect(flat(tree)).toBe(
      '# ::id s # ::snt A very well-known song # ::tok A very well @-@ known song (s / song~e.5 :ARG1-of (k / know-02~e.4))',
    );
  });

  test('an SDG has a row for each token after a typo, an insertion and a join', () => {
    const to = itemOf(retyped(itemOf(dm), 'We all left today'));
    expect(rows(carry('sdg:dm', dm, itemOf(dm), to).tree)).toEqual([
      '1 We we P - - _ ARG1',
      '2 all _ _ - - _ _',
      '3 left left V + + _ _',
      '4 today today T - - _ loc',
    ]);
  });

  test('an SDG is joined and split', () => {
    const item = itemOf(dm);
    const whole = itemOf(joinTexts([item, item]));
    const joined = recutTree(
      'sdg:dm',
      [
        { item, tree: dm },
        { item, tree: dm },
      ],
      [0, 8],
      whole,
    );
    expect([joined.nodes.map(({ id }) => id).join(''), joined.tops]).toEqual(['12345678', [1, 5]]);
    expect(rows(recutTree('sdg:dm', [{ item: whole, tree: joined }], [4, 8], item))).toEqual(rows(dm));
  });

  test('a multi-sentence AMR is split at its sentences, and AMRs are joined under one', () => {
    const made = parsePenman(
      '# ::id s\n# ::snt We left . We slept .\n(m / multi-sentence :snt1 (l / leave-11 :ARG0 (w / we)) :snt2 (s / sleep-01 :polarity - :ARG0 w))',
    );
    const whole = itemOf(made);
    const pieces = [
      [0, 3],
      [3, 6],
    ].map((range, at) => {
      const item = itemOf(sliceText(whole, range), `s${at}`);
      return { item, tree: recutTree('amr', [{ item: whole, tree: made }], range, item) };
    });
    expect(pieces.map(({ tree }) => flat(tree))).toEqual([
      '# ::id s0 # ::snt We left . (l / leave-11 :ARG0 (w / we))',
      '# ::id s1 # ::snt We slept . (s / sleep-01 :polarity - :ARG0 (w / we))',
    ]);
    expect(flat(recutTree('amr', pieces, [0, 6], whole))).toBe(
      '# ::id s # ::snt We left . We slept . (m / multi-sentence :snt1 (l / leave-11 :ARG0 (w / we)) :snt2 (s / sleep-01 :polarity - :ARG0 (w2 / we)))',
    );
  });
});

test('two corrections of one text are merged, unless they meet', () => {
  const base = 'We lft, and thy stayed.';
  expect(mergeTexts(base, 'We left, and thy stayed.', 'We left, and they stayed.')).toBe('We left, and they stayed.');
  expect(mergeTexts(base, 'We left, and thy stayed.', 'We lft, and thy stayed')).toBe('We left, and thy stayed');
  expect(mergeTexts(base, 'We left, and thy stayed.', 'We lift, and thy stayed.')).toBeUndefined();
});

test.each([
  ['We lft , they said .', 'We left , they said .', 'We lft, they said.', 'We left, they said.'],
  ['We we left .', 'We left .', 'We we left.', 'We left.'],
  ['We lft.', 'We all left.', 'We lft .', 'We all left .'],
  ['We lft early .', 'We lft erly .', 'We lft.', undefined],
])('the correction of “%s” to “%s” is made in “%s”', (base, corrected, other, expected) => {
  expect(transferred(base, corrected, other)).toBe(expected);
});
