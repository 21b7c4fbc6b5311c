import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { hcaRecordSchema } from '../../../core/formats/hca.ts';
import { boundariesOf, clausesOf } from '../../../core/hca/tree.ts';
import { readText, wordsOf, writeText } from '../../../core/index.ts';
import { limits } from '../../../core/limits.ts';
import { withCorpora } from '../../support/corpora.ts';
import { corpus, fixture, readPath } from '../../support/data.ts';
import { segmentationOf, sentence, structureOf } from '../../support/notation.ts';
import { anySentence } from '../../support/random-trees.ts';

const entryOf = ({ item, tree }) => ({ item, analyses: [], trees: { clauses: tree } });
const gist = ({ item, trees }) => [item.id, wordsOf(item), trees.clauses];
const again = (entries, format) => readText(writeText(entries, { format }).text, { format }).entries;
const two = [
  entryOf(sentence('1: The seal/A | 2: that/S barked | 1: left , | 3: and/C we laughed', 'And(1[Relative 2], 3)', 'a')),
  entryOf(sentence('如果/S 下雨 ， | 我们 不 走', '2[Condition 1]', 'b')),
];

test.each(['hca', 'hca-features'])('any tree, whole or partial, survives %s', (format) => {
  fc.assert(
    fc.property(
      anySentence,
      (made) => void expect(again([entryOf(made)], format).map(gist)).toEqual([gist(entryOf(made))]),
    ),
  );
});

test('any segmentation survives conllu', () => {
  fc.assert(
    fc.property(anySentence, (made) => {
      const [{ item, trees }] = again([entryOf(made)], 'conllu');
      expect([wordsOf(item), boundariesOf(trees.clauses!)]).toEqual([wordsOf(made.item), boundariesOf(made.tree)]);
    }),
  );
});

describe.each(['hca', 'hca-features', 'conllu'])('%s, as people save it', (format) => {
  const { text } = writeText(two, { format });
  test.each([
    ['with a BOM and CRLF', `\uFEFF${text.replaceAll('\n', '\r\n')}`],
    ['with CR alone', text.replaceAll('\n', '\r')],
    ['with no final newline', text.trimEnd()],
    ['double-spaced', text.replaceAll('\n', '\n \n')],
    ['with no blank lines', text.replaceAll('\n\n', '\n')],
    ['with stray spaces', text.replace(/^(.+)$/gm, '  $1 \t')],
    ['under a title', `My corpus, version 2\n\n${text}`],
    ['with keys in capitals', text.replace(/::\w+|sent_id|BeginSeg|<\/?\w+>/g, (key) => key.toUpperCase())],
    ['with spaces for tabs', text.replaceAll('\t', '    ')],
  ])('%s', (_, variant) => {
    const { entries, diagnostics } = readText(variant, { path: format === 'conllu' ? 'x.CONLLU' : 'x.txt' });
    expect(entries.map(gist)).toEqual(readText(text, { format }).entries.map(gist));
    expect([entries.length, diagnostics.filter(({ severity }) => severity === 'error')]).toEqual([2, []]);
  });
});

test.each([
  ['hca-features', '["0", "0", "1"', '["0", "1"', 4, 'clause_index has 8 entries for 9 tokens'],
  ['hca-features', '"</REL>", ', '', 5, 'dfs_clauses has </OP> at place 7 where </REL> should be'],
  ['hca-features', '"S-AN"', '"S-XX"', 3, 'clause_keyword has the unknown tag S-XX'],
  ['hca-features', '["<Snt>", ', `[${'"<Snt>", '.repeat(50_000)}`, 5, 'dfs_clauses is more than 200 levels deep'],
  ['conllu', '2\tseal\t_\t', '2\tseal\t', 4, 'the row has 9 columns instead of 10'],
  ['conllu', '3\tthat', '7\tthat', 5, 'word 7 stands where word 3 should'],
  ['hca', '"parent":3', '"parent":1', 1, 'a: the attachments form a cycle'],
  ['hca', '[[6,9]]', '[[7,9]]', 1, 'a: token 7 is in no clause'],
  ['hca', '"hca":1', '"hca":2', 1, 'the record is from a later version of Clauseworks; update to read it'],
])('a bad %s record has its line and cause, and the next loads (case %#)', (format, from, to, line, message) => {
  const { entries, diagnostics } = readText(writeText(two, { format }).text.replace(from, to), { format, path: 'x' });
  expect(diagnostics).toEqual([{ severity: 'error', file: 'x', line, message }]);
  expect(entries.map(({ item }) => item.id)).toEqual(['b']);
});

test('a features block may be bare, or only segmented', () => {
  const { entries, diagnostics } = readText(
    '# ::id a\n# ::sentence x y\n\n# ::id b\n# ::sentence x y\n# ::clause_index ["1", "0"]',
  );
  expect([entries[0].trees, structureOf(entries[1].trees.clauses!), diagnostics]).toEqual([{}, '1; 2', []]);
});

test('conllu keeps the Seg notation of its source, and says what it cannot hold', () => {
  const rows = (marks) =>
    `${marks.map((mark, at) => `${at + 1}\tw${at}\t_\tX\t_\t_\t0\troot\t_\tSeg=${mark}\n`).join('')}\n`;
  const [entry] = readText(rows(['B-seg', 'B-seg', 'O']), { format: 'conllu' }).entries;
  expect(boundariesOf(entry.trees.clauses!)).toEqual([1]);
  const { text, diagnostics } = writeText(
    [{ ...entry, trees: { clauses: sentence('w0 w1 | w2', '1[Time 2]').tree } }],
    { format: 'conllu' },
  );
  expect(text).toBe(rows(['B-seg', 'O', 'B-seg']));
  expect(diagnostics.map(({ message }) => message)).toEqual(['conllu cannot hold relations between clauses (input-1)']);
});

test('plain text is a sentence a line, or paragraphs', () => {
  const text = 'Notes\nThe ferry was late. We waited\non the pier.\n\n下雨了。我们\n走吧！\n';
  const texts = (lines) => readText(text, { choices: { lines } }).entries.map(({ item }) => item.text);
  expect(texts('sentences')).toHaveLength(5);
  expect(texts('paragraphs')).toEqual([
    'Notes',
    'The ferry was late.',
    'We waited on the pier.',
    '下雨了。',
    '我们走吧！',
  ]);
});

test('plain text is a document a file or a line, with its units left open', () => {
  const read = (text, lines) => readText(text, { choices: { lines } });
  const items = (lines) =>
    read('\ufeffIt rained. \r\n\r\n下雨了，我们走吧。', lines).entries.map(({ item, trees }) => [
      item.id,
      item.kind,
      item.text,
      trees,
    ]);
  expect(items('prose')).toEqual([['input', 'document', 'It rained.\n下雨了，我们走吧。', {}]]);
  expect(items('documents')).toEqual([
    ['input-1', 'document', 'It rained.', {}],
    ['input-2', 'document', '下雨了，我们走吧。', {}],
  ]);
  const { entries, diagnostics } = read(`${'a'.repeat(limits.documentCharacters)}\nMore.`, 'prose');
  expect([entries, diagnostics]).toMatchObject([
    [],
    [{ line: 2, message: expect.stringContaining('divide the file') }],
  ]);
});

test('a sentence past the limit is refused, and the next loads', () => {
  const { entries, diagnostics } = readText(`${'word '.repeat(10_001)}\nShort.`);
  expect([entries.length, diagnostics[0].line, diagnostics[0].message]).toEqual([
    1,
    1,
    expect.stringContaining('more than the 10000'),
  ]);
});

test('characters beyond U+FFFF and markup stay as they are', () => {
  const { entries } = readPath(fixture('cases/astral.features'));
  expect(segmentationOf(entries[0].item, entries[0].trees.clauses!)).toBe('𠮷 smiled 🙂 | when/S R&D wrote <b> .');
  expect(writeText(entries, { format: 'hca-features' }).text.trim()).toBe(
    readFileSync(fixture('cases/astral.features'), 'utf8').trim(),
  );
});

test('equals signs and colons survive conllu', () => {
  const path = fixture('cases/equals-and-colons.conllu');
  expect(writeText(readPath(path).entries, { format: 'conllu' }).text.trim()).toBe(readFileSync(path, 'utf8').trim());
});

test('the published schema is the one that the reader uses', async () => {
  const schema = z.toJSONSchema(hcaRecordSchema, { io: 'input' });
  await expect(`${JSON.stringify(schema, null, 2)}\n`).toMatchFileSnapshot('../../../resources/hca.schema.json');
});

withCorpora('the HCA corpus', () => {
  test.each([
    ['dev.txt.features', 1722],
    ['ood_bio_hca_feature.txt', 500],
    ['ood_new3_hca_feature.txt', 527],
    ['ood_tlp_hca_feature.txt', 1562],
  ])('%s round-trips', (name, count) => {
    const { entries } = readPath(corpus('hca', name));
    const whole = (entry) => JSON.stringify([entry.item, entry.trees]);
    expect(entries).toHaveLength(count);
    expect(again(again(entries, 'hca'), 'hca-features').map(whole)).toEqual(entries.map(whole));
    // Apart from the numbering of clauses, which follows the text, each line is written as it was read.
    const fields = (text) =>
      text
        .split('\n')
        .map((line) => line.trim())
        .filter((line) => line && !/::(clause_index|dfs_clauses)/.test(line));
    expect(fields(writeText(entries, { format: 'hca-features' }).text)).toEqual(
      fields(readFileSync(corpus('hca', name), 'utf8')),
    );
  });

  test('the .conllu has the paper’s 2,222 clauses, and is written back unchanged', () => {
    const path = corpus('hca/eng.hca.amr_dev.conllu');
    const { entries } = readPath(path);
    expect(entries.flatMap(({ trees }) => clausesOf(trees.clauses!))).toHaveLength(2222);
    expect(
      writeText(again(entries, 'hca'), { format: 'conllu' }).text.trim() === readFileSync(path, 'utf8').trim(),
    ).toBe(true);
  });

  test('the ill-formed gold trees load, and are flagged', () => {
    const messages = readPath(corpus('hca/dev.txt.features')).diagnostics.map(
      ({ message }) => /only one member|crosses/.exec(message)?.[0],
    );
    expect(messages.sort()).toEqual(['crosses', 'crosses', 'only one member', 'only one member']);
  });
});

test('hca-features takes a no-break space for a space only where the clause numbers call for it', () => {
  const words = (numbers) =>
    wordsOf(readText(`# ::sentence 10\u00a0000 left early\n# ::clause_index ${numbers}`).entries[0].item);
  expect([words('["1", "1", "1"]'), words('["1", "1", "1", "1"]')]).toEqual([
    ['10\u00a0000', 'left', 'early'],
    ['10', '000', 'left', 'early'],
  ]);
});

describe('hca that other tools have written', () => {
  const { item, tree } = sentence('We left { | when it " rained', '1[Time 2]');
  const records = ['a', 'b'].map((id) => ({ ...item, id, clauses: tree }));
  const read = (text) => readText(text, { format: 'hca' });

  test.each([
    ['an array', JSON.stringify(records)],
    ['an indented array', JSON.stringify(records, null, 2)],
    ['indented records', records.map((record) => JSON.stringify(record, null, 2)).join('\r\n')],
  ])('reads %s', (_, text) => {
    const { entries, diagnostics } = read(text);
    expect([entries.map((entry) => [entry.item.id, entry.trees.clauses]), diagnostics]).toEqual([
      records.map(({ id }) => [id, tree]),
      [],
    ]);
  });

  test.each([
    ['Time', 'Tim', /clauses.nodes.1.link.relation: .*"Time"/],
    ['"We left', '"Then we left', /token 2 does not fit the text/],
    ['{', '{"hca":2,', /later version/],
  ])('names the cause when %s becomes %s', (from, to, cause) => {
    expect(read(JSON.stringify(records[0]).replace(from, to)).diagnostics[0].message).toMatch(cause);
  });
});
