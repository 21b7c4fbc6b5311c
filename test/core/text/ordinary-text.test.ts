import { expect, test } from 'vitest';
import { graphsOf } from '../../../core/formats/graph/graphs.ts';
import { likelyGaps } from '../../../core/hca/hints.ts';
import { readText } from '../../../core/index.ts';
import { wordsOf } from '../../../core/text/item.ts';
import { fixture, readPath } from '../../support/data.ts';
import { sentence } from '../../support/notation.ts';

function itemsOf(name, lines = 'paragraphs') {
  const { entries, diagnostics } = readPath(fixture('cases', name), { lines });
  expect(diagnostics.filter(({ severity }) => severity !== 'note')).toEqual([]);
  return entries.map(({ item }) => item).filter(({ kind }) => kind === 'sentence');
}

test('no sentence ends inside the title of a work', () => {
  expect(itemsOf('book-title.txt').map(({ text }) => text)).toEqual([
    '我们昨晚看了《加油吧！少年》这部电影。',
    '他说：“今天太晚了。',
    '明天再来吧！”',
    '大家就散了……第二天下雨了。',
  ]);
});

test('legal and biomedical abbreviations are single tokens, and end no sentence', () => {
  expect(itemsOf('citations.txt').map((item) => wordsOf(item).join(' '))).toEqual([
    'In Mill v. Weir , 45 F.2d 101 , 104 ( 2d Cir. 1930 ) , the court agreed .',
    'E. coli grew at 37 ° C in Ca2+ / Mg2+ buffer .',
    'It stopped at pH 4.5 .',
  ]);
});

test.each(['sentences', 'paragraphs'])('Chinese that is spaced into words keeps them, read as %s', (lines) => {
  expect(itemsOf('segmented-chinese.txt', lines).map(wordsOf)).toEqual([
    ['南京市', '长江', '大桥', '通车', '了', '，', '因为', '工程', '提前', '完工', '。'],
  ]);
});

test.each([
  ['soft-hyphen.txt', ['They', 'co\u00adoperate', '.']],
  ['decomposed-accents.txt', 'He went to the café because Zoë was there .'.normalize('NFD').split(' ')],
])('%s has the tokens of the clean spelling, and keeps its own', (name, words) => {
  expect(itemsOf(name).map(wordsOf)).toEqual([words]);
});

test('text that opens with a bracket is plain text', () => {
  expect(itemsOf('opens-with-bracket.txt', 'sentences').map(({ text }) => text)).toEqual([
    '(he/she) left.',
    'Mary stayed.',
  ]);
});

test('an RTF file is refused by name', () => {
  const { entries, diagnostics } = readPath(fixture('cases', 'not-text', 'doc.rtf'));
  expect(entries).toEqual([]);
  expect(diagnostics).toMatchObject([{ severity: 'error', message: expect.stringContaining('is RTF') }]);
});

test.each([
  ['RTF', 'saved.txt', '\uFEFF{\\rtf1\\ansi\r\nIt rained.\\par}'],
  ['HTML', 'page.HTML', 'It rained.<br>'],
  ['HTML', 'page.txt', '\n<!DOCTYPE html>\n<title>Rain</title>'],
  ['HTML', 'page.txt', '<!-- saved -->\n<html lang="en">\nIt rained.'],
  ['HTML', 'page', '<p class="a">It rained,\nso we stayed.</p>'],
  ['PDF', 'paper.txt', '%PDF-1.4\n1 0 obj'],
])('%s in %s gives no item in any layout', (name, path, text) => {
  for (const lines of ['sentences', 'paragraphs', 'prose', 'documents', 'units']) {
    const { entries, diagnostics } = readText(text, { path, choices: { lines } });
    expect(entries).toEqual([]);
    expect(diagnostics).toMatchObject([{ severity: 'error', message: expect.stringContaining(`is ${name}`) }]);
  }
});

test('a sentence that speaks of a tag is text', () => {
  const text = '<p> opens a paragraph.\nR&D likes <b>bold</b> type.';
  expect(readText(text, { path: 'a.txt' }).entries.map(({ item }) => item.text)).toEqual(text.split('\n'));
});

test('a saved record that counts tokens without listing them still points at the same words', () => {
  const text = 'The well-known cat left, and we stayed.';
  const [{ graph }] = graphsOf(readText(`# ::snt ${text}\n# ::homes s=7\n(s / stay-01)`).entries[0], 'amr');
  expect(wordsOf(graph)[graph.nodes[0].home!]).toBe('stayed');

  const { item, tree } = sentence('The well-known cat left , | and we stayed .', 'And(1, 2)');
  const [entry] = readText(JSON.stringify({ id: 's', text, clauses: tree }), { format: 'hca' }).entries;
  expect(wordsOf(entry.item)).toEqual(wordsOf(item));
});

test('the hyphen of a compound hints at no clause', () => {
  const words = 'A well - known cat left - the dog stayed .'.split(' ');
  expect(likelyGaps(words).map((gap) => words[gap])).toEqual(['the']);
});
