import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { labelUnit } from '../../../../core/discourse/edits.ts';
import { readText, writeText } from '../../../../core/formats/in-memory.ts';
import { arcsOf, discourse, headsFrom, unitsOf } from '../../../support/discourse.ts';
import { sentence } from '../../../support/notation.ts';
import { readSample, samples } from '../../../support/samples.ts';

const write = (...entries) => writeText(entries, { format: 'rels' });
const said = ({ diagnostics }) => diagnostics.map(({ message }) => message).join('\n');
const read = (text: string, files = {}, choices = {}) => readText(text, { path: 'd.rels', files, choices });
const shown = ({ item, trees }) => [unitsOf(item.text, trees.discourse), arcsOf(trees.discourse)];
const column = (text: string, ...names: string[]) => {
  const [header, ...rows] = text
    .trimEnd()
    .split('\n')
    .map((line) => line.split('\t'));
  return rows.map((row) => names.map((name) => row[header.indexOf(name)]).join(' | '));
};
const maps = [
  'The maps | we drew | are lost | for good . | We left .',
  '0 1:elab-addition 1:same-unit 3:result 1:joint',
] as const;

describe('writing', () => {
  test('an interrupted unit is one argument, and the tokens count through the document', () => {
    const { text, beside } = write(discourse(...maps).entry);
    expect(column(text, 'unit1_toks', 'unit2_toks', 'unit1_txt', 's2_toks', 'dir', 'orig_label', 'label')).toEqual([
      '1-2,5-6 | 3-4 | The maps <*> are lost | 1-9 | 1<2 | elab-addition | elaboration',
      '5-6 | 7-9 | are lost | 1-9 | 1<2 | result | causal',
      '1-2,5-6 | 10-12 | The maps <*> are lost | 10-12 | 1<2 | joint | conjunction',
    ]);
    const starts = (own: string) => [...own.matchAll(/^(\d+)\t.*B-seg$/gm)].map(([, id]) => +id);
    expect([starts(beside!['.tok']), starts(beside!['.conllu'])]).toEqual([
      [1, 3, 5, 7, 10],
      [1, 3, 5, 7, 1],
    ]);
  });

  test('raw text is tokenised, and its own spacing stands in the raw columns', () => {
    const { text } = write(discourse("If it rains, | we won't go.", '2:condition 0').entry);
    expect(column(text, 'unit2_txt', 'u1_raw', 'u2_raw', 'dir')).toEqual([
      "we wo n't go . | If it rains, | we won't go. | 1>2",
    ]);
  });

  test('a clause tree gives a row for each relation', () => {
    const { item, tree } = sentence('If/S it rains | we stay', '2[Condition 1]');
    const { text } = write({ item, analyses: [], trees: { clauses: tree } });
    expect(column(text, 'doc', 'unit1_toks', 'dir', 'label')).toEqual(['s1 | 1-3 | 1>2 | condition']);
  });

  test('the sentences of a document give it their tokens and parses', () => {
    const parsed = readText(samples.rels.beside!['d.conllu'], { format: 'conllu' }).entries;
    const { beside } = write(discourse('We | dig to plant', '0 1:joint').entry, ...parsed);
    expect(beside!['.conllu']).toContain('2\tdig\tdig\tVERB\t_\t_\t0\troot\t_\tSeg=B-seg\n3\tto\tto\tPART');
    expect(said(write(discourse('We | sow', '0 1:joint').entry, ...parsed))).toContain('do not fit');
  });

  test('an edit changes its own row, and leaves the parse', () => {
    const [entry] = readSample('rels').entries;
    const tree = (labelUnit(entry.trees.discourse!, 2, 'result') as { tree }).tree;
    const { text, beside } = write({ ...entry, trees: { discourse: tree } });
    expect(column(text, 'orig_label', 'label')).toEqual(['result | causal']);
    expect(beside!['.conllu']).toBe(samples.rels.beside!['d.conllu']);
  });

  test.each([
    ['0 1:aside', 'one of DISRPT’s 17, so they stand in both columns: aside'],
    ['0 0', 'a further root'],
  ])('names what %s loses', (arcs, loss) =>
    expect(said(write(discourse('One . | Two .', arcs).entry))).toContain(loss),
  );

  test('two documents of one id stay two', () => {
    const { entry } = discourse(...maps);
    const written = write(entry, entry);
    expect(said(written)).toContain('renamed: d-2');
    expect(read(written.text, { 'd.tok': written.beside!['.tok'] }).entries.map(shown)).toEqual([maps, maps]);
  });
});

describe('reading', () => {
  const { text, beside } = write(discourse(...maps).entry);
  const files = { 'd.conllu': beside!['.conllu'] };

  test.each([
    ['its .conllu', text, files],
    ['its .tok', text, { 'd.tok': beside!['.tok'] }],
    ['its rows alone', text, {}],
    ['rows with no-break spaces', text.replaceAll(' ', '\u00a0'), {}],
    [
      'a mark, CRLF, blank rows and capitals',
      `\ufeff${text.replace('doc', 'DOC').replaceAll('\n', '\r\n\t\t\r\n')}`,
      files,
    ],
    ['quoted cells', text.replace(/[^\t\n]+/g, '"$&"'), files],
    [
      'the columns of 2023',
      text.replace(/^((?:[^\t]+\t){5})(?:[^\t]+\t){2}((?:[^\t]+\t){5})[^\t]+\t/gm, '$1$2'),
      files,
    ],
  ])('the tree comes back from %s', (_, own, others) => {
    const { entries, diagnostics } = read(own, others);
    expect(entries.map(shown)).toEqual([maps]);
    expect(diagnostics.filter(({ severity }) => severity !== 'note')).toEqual([]);
  });

  test('the shared task’s labels can be chosen, and the corpus’s own are remembered', () => {
    const [entry] = read(text, files, { 'label-column': 'label' }).entries;
    expect(entry.trees.discourse!.units[3]).toMatchObject({ relation: 'causal', original: 'result' });
    expect(write({ ...entry, records: [] }).text).toBe(text);
  });

  test.each([
    ['\t3-4\t', '\t4-5\t', 'the tokens 4-5 are “drew are”, not what unit2_txt says'],
    ['\t3-4\t', '\t3-40\t', 'reaches past the document'],
    ['\t3-4\t', '\t03-Apr\t', 'unit2_toks is “03-Apr”'],
    ['1<2', '2', 'dir is “2”'],
  ])('%s as %s is refused at its line', (from, to, cause) => {
    expect(read(text.replace(from, to), files)).toMatchObject({
      entries: [],
      diagnostics: [{ severity: 'error', line: 2, message: expect.stringContaining(cause) }],
    });
  });

  test('a second head is named, and written again', () => {
    const more = text + `${text.split('\n')[2].replaceAll('result', 'contrast')}\n`;
    const found = read(more, files);
    expect(said(found)).toContain('lost contrast: unit 4 has a head already');
    expect(write(...found.entries).text).toBe(more);
  });

  test('any tree comes back, crossing arcs and all', () => {
    const property = fc.property(fc.array(fc.nat(50), { minLength: 1, maxLength: 9 }), (keys) => {
      const heads = headsFrom(keys);
      const { entry } = discourse(
        heads.map((_, at) => `word${at} "𠮷" ${at % 3 ? ',' : '.'}`).join(' | '),
        heads.map((head, at) => `${head}:${at % 2 ? 'joint' : 'result'}`).join(' '),
      );
      const written = write(entry);
      expect(read(written.text, { 'd.conllu': written.beside!['.conllu'] }).entries.map(shown)).toEqual([shown(entry)]);
    });
    fc.assert(property, { numRuns: 60 });
  });
});
