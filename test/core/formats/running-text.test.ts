import { expect, test } from 'vitest';
import { segmentUnits } from '../../../core/discourse/segment.ts';
import { textSource } from '../../../core/formats/source.ts';
import { proposeLayout } from '../../../core/formats/text-layout.ts';
import { readText, writeText } from '../../../core/formats/in-memory.ts';

const read = (text, lines) => readText(text, { choices: { lines } });
const texts = (text, lines) => read(text, lines).entries.map(({ item }) => item.text);
const paragraphs = (text, lines = 'running') => texts(text, lines)[0].split('\n');

const news = `Ferry strike ends

The ferry company said on Monday that it had reached a deal with
Northern Dockers, the union that called the strike. Sailings will
resume at once, although the timetable is still being redrawn by
the harbour board.

Passengers who booked before the dispute began can ask for refunds.
They have until March to do so.
`;
const newsParagraphs = [
  'Ferry strike ends',
  'The ferry company said on Monday that it had reached a deal with Northern Dockers, the union that called the strike. Sailings will resume at once, although the timetable is still being redrawn by the harbour board.',
  'Passengers who booked before the dispute began can ask for refunds. They have until March to do so.',
];

const story = `第一章
\u3000\u3000天还没有亮，老张就起来了。他说明
天会下雨，所以今天一定要把地里的麦子
全部收完，不然一年的辛苦就都白费了。
\u3000\u3000“你也去吗？”
\u3000\u3000女儿点点头，拿起了门边那把用了20
19年买的新磨刀石磨过的镰刀。
`;

const statute = `3. Termination
The landlord may end the tenancy by written notice if any of the
following applies:
(a) the rent is more than two months in arrears and the tenant has
    been told so in writing;
(b) the tenant has sublet the premises without consent; or
(c) the premises are needed for the landlord's own use, as in Part
    IV of this agreement.
`;

const abstract = `METHODS
We measured the uptake of glucose in cultured cells with a well-
known assay, and compared the values that were found in the pre-
and post-treatment samples. Knockdown of the gene that encodes
p53 halved the uptake.
RESULTS
mRNA levels fell.
`;

test('running text gives a document with its paragraphs, then its sentences', () => {
  const [document, ...sentences] = read(news, 'running').entries.map(({ item }) => item);
  expect(document).toEqual({ id: 'input', kind: 'document', text: newsParagraphs.join('\n'), tokens: [] });
  expect(sentences.map(({ id, document }) => `${id} ${document}`)).toEqual(
    [1, 2, 3, 4, 5].map((n) => `input-${n} input`),
  );
  expect(sentences.map(({ text }) => text)).toEqual(texts(news, 'paragraphs'));
  expect(sentences.map(({ text }) => text).join(' ')).toBe(newsParagraphs.join(' '));
});

test.each([
  ['CRLF and a BOM', `\ufeff${news.replaceAll('\n', '\r\n')}`],
  ['spaces at the line ends', news.replaceAll('\n', ' \n')],
  ['an indented block', news.replace(/^(?=.)/gm, '    ')],
  ['indented paragraphs and no blank lines', news.replaceAll('\n\n', '\n    ')],
  ['no blank lines', news.replaceAll('\n\n', '\n')],
  ['a paragraph a line', newsParagraphs.join('\n')],
  ['a paragraph a line, and blank lines', newsParagraphs.join('\n\n')],
])('the same document comes of %s', (_, text) => {
  expect(paragraphs(text)).toEqual(newsParagraphs);
  expect(paragraphs(text, 'prose')).toEqual(newsParagraphs);
});

test.each(['running', 'prose'])('%s unwraps Chinese with no space', (lines) => {
  expect(paragraphs(story, lines)).toEqual([
    '第一章',
    '天还没有亮，老张就起来了。他说明天会下雨，所以今天一定要把地里的麦子全部收完，不然一年的辛苦就都白费了。',
    '“你也去吗？”',
    '女儿点点头，拿起了门边那把用了2019年买的新磨刀石磨过的镰刀。',
  ]);
});

test('Chinese that is spaced into words, and English inside Chinese, keep their spaces', () => {
  expect(paragraphs('他 说 明天 会 下雨 ， 所以 我们\n今天 就 走 。')).toEqual([
    '他 说 明天 会 下雨 ， 所以 我们 今天 就 走 。',
  ]);
  expect(paragraphs('他说，这篇文章发表在New\nYork Times上面。')).toEqual(['他说，这篇文章发表在New York Times上面。']);
});

test('the members of a list are paragraphs, and their hanging lines are not', () => {
  expect(paragraphs(statute).map((text) => text.slice(0, 7) + text.slice(-8))).toEqual([
    '3. Termmination',
    'The lanapplies:',
    '(a) thewriting;',
    '(b) thesent; or',
    '(c) thereement.',
  ]);
});

test('headings stand apart, and a hyphen at the margin is kept', () => {
  expect(paragraphs(abstract)).toEqual([
    'METHODS',
    expect.stringMatching(/a well-known assay.* pre- and post-treatment .* encodes p53 halved the uptake\.$/),
    'RESULTS',
    'mRNA levels fell.',
  ]);
});

test('the segmenter cuts a text that still has its wraps as it cuts the unwrapped one', () => {
  const units = (text) => segmentUnits(text).map((span) => text.slice(...span).replace(/\s/g, ''));
  for (const text of [news, story]) expect(units(text)).toEqual(units(texts(text, 'prose')[0]));
});

const headlines = 'Ferry Strike Ends After Talks\nHarbour Board Redraws Routes\nPassengers Offered Refunds Now\n';
const sentenceLines = 'The ferry was late.\nWe waited on the pier until the rain stopped.\nA heading\nThen we left.\n';

test.each([
  ['news.txt', news, 'running', true],
  ['story.txt', story, 'running', true],
  ['paragraphs.txt', newsParagraphs.join('\n'), 'running', false],
  ['sentences.txt', sentenceLines, 'sentences', false],
  ['headlines.txt', headlines, 'sentences', false],
  ['news.edu.txt', news, 'units', false],
])('%s is proposed its layout, and only the default warns of wrapping', (path, text, layout, warns) => {
  expect(proposeLayout(textSource(text, path)).layout).toBe(layout);
  const warnings = (lines) => readText(text, { path, choices: { lines } }).diagnostics.map(({ choice }) => choice);
  expect(warnings(undefined)).toEqual(warns ? ['lines'] : []);
  expect(warnings('sentences')).toEqual([]);
});

test('CoNLL-U keeps the paragraphs of running text', () => {
  const { text } = writeText(read(news, 'running').entries, { format: 'conllu' });
  const marks = text.match(/newdoc|newpar|input-\d/g).join(' ');
  expect(marks).toBe('newdoc newpar input-1 newpar input-2 input-3 newpar input-4 input-5');
});

test('running text is written once, and reads back the same', () => {
  const { entries } = read(news, 'running');
  const { text } = writeText(entries, { format: 'text', choices: { lines: 'running' } });
  expect(text).toBe(`${newsParagraphs.join('\n\n')}\n`);
  expect(texts(text, 'running')).toEqual(texts(news, 'running'));
});
