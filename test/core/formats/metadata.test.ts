import { describe, expect, test } from 'vitest';
import { readFieldTable } from '../../../core/formats/field-table.ts';
import { readText, writeText } from '../../../core/formats/in-memory.ts';
import { withoutTreeComments } from '../../../core/formats/metadata.ts';
import { textSource } from '../../../core/formats/source.ts';
import { fieldsOf } from '../../../core/text/metadata.ts';

const row = (word) => `1\t${word}\t_\tVERB\t_\t_\t0\troot\t_\t_\n\n`;
const records = {
  conllu:
    `# newdoc id = d1\n# meta::genre = bio\n# meta::sourceURL = x\n# newpar\n# sent_id = a\n#Speaker=Ann\n# text = Go\n${row('Go')}` +
    `# sent_id = b\n# genre = quote\n# text = Run\n${row('Run')}# newdoc id = d2\n# sent_id = c\n# text = Sit\n${row('Sit')}`,
  penman: '# ::id a ::speaker Ann ::preferred\n# ::snt Go\n# ::alignments 0-1|0\n(g / go-02)\n\n',
  'hca-features':
    '# ::id a\n# ::sentence Go\n# ::speaker Ann\n# ::pos_tags ["VB"]\n# ::hca_str (clause 0)\n# ::gold (S (VP Go))\n# ::clause_index ["0"]\n\n',
};
const read = (format) => readText(records[format], { format }).entries;
const changed = (entries, change) => entries.with(0, { ...entries[0], item: { ...entries[0].item, ...change } });
const messages = ({ diagnostics }) => diagnostics.map(({ message }) => message).join('\n');

test('a sentence has the fields of its document, unless it has its own', () => {
  expect(read('conllu').map(({ item }) => fieldsOf(item))).toEqual([
    { genre: 'bio', sourceurl: 'x', speaker: 'Ann' },
    { genre: 'quote', sourceurl: 'x' },
    {},
  ]);
});

describe.each(Object.keys(records))('%s', (format) => {
  const written = (fields) => writeText(changed(read(format), { fields }), { format }).text;

  test('gives metadata, and no id, text or tree', () => {
    expect(read(format)[0].item.fields).toEqual({ speaker: 'Ann' });
  });

  test('changes only the line of a field that was changed, added or removed', () => {
    expect(written({ speaker: 'Ann' })).toBe(records[format]);
    expect(written({ speaker: 'B $& = c' })).toBe(records[format].replace('Ann', () => 'B $& = c'));
    expect(written({ speaker: 'Ann', year: '2012' }).replace(/# (?:year =|::year) 2012\n/, '+')).toMatch(/\n\+/);
    expect(written({ speaker: 'Ann', year: '2012' }).replace(/.*year.*\n/, '')).toBe(records[format]);
    const [without] = readText(written({ speaker: '' }), { format }).entries;
    expect([without.item.id, without.item.text, without.item.fields]).toEqual(['a', 'Go', undefined]);
  });

  test.each(['hca', 'conllu', 'hca-features'])('keeps its fields in %s, and does not call them lost', (to) => {
    const result = writeText(read(format), { format: to });
    expect(readText(result.text, { format: to }).entries[0].item.fields).toEqual({ speaker: 'Ann' });
    expect(messages(result)).not.toMatch(/speaker/i);
  });

  test('has their loss named once where there is no place for them', () => {
    expect(messages(writeText(read(format), { format: 'text' })).match(/speaker/gi)).toHaveLength(1);
  });
});

test('the fields of a document stand above the first of its sentences that is written', () => {
  const [first, ...rest] = read('conllu');
  const documentFields = { ...first.item.documentFields, genre: 'news' };
  expect(writeText(changed([first, ...rest], { documentFields }), { format: 'conllu' }).text).toBe(
    records.conllu.replace('bio', 'news'),
  );
  const { text } = writeText(rest, { format: 'conllu' });
  expect(readText(text).entries[0].item).toMatchObject({ document: 'd1', documentFields: { genre: 'bio' } });
  expect(messages(writeText(rest, { format: 'hca-features' }))).toContain('the fields of documents: genre, sourceurl');
});

test('a value that PENMAN would read as two fields is named, and not written', () => {
  const result = writeText(changed(read('penman'), { fields: { note: 'see ::id b' } }), { format: 'penman' });
  expect([result.text, messages(result)]).toEqual([records.penman, 'penman cannot hold these fields: note (a)']);
});

test('hca gives the fields that an earlier version kept in meta, and takes no tree for one', () => {
  const old = { id: 'a', text: 'Go', meta: { 'features:genre': 'bio', 'features:hca_str': '(clause 0)', rsd: '1' } };
  expect(readText(JSON.stringify(old)).entries[0].item.fields).toEqual({ genre: 'bio' });
  const result = readText(JSON.stringify({ id: 'a', text: 'Go', fields: { Genre: 'bio', hca_str: 'x' } }));
  expect(result.entries[0].item.fields).toEqual({ genre: 'bio' });
  expect(messages(result)).toContain('hca_str');
});

test('a parse can be rid of the comments that hold a tree', () => {
  const kept = `# text = (a (b))\n# speaker = Ann\n${row('Go')}`;
  expect(withoutTreeComments(`# hca_str = 0\n# mine = (S (VP Go))\n${kept}`)).toBe(kept);
});

describe('a table of sentences', () => {
  const table = (text, choices = {}, path = 't.csv') => readText(text, { path, choices });
  const items = (...given: Parameters<typeof table>) =>
    table(...given).entries.map(({ item }) => [item.id, item.text, item.document, item.fields]);

  test.each([
    'id,sentence,doc,Age group\ns1,"It rained, so we stayed.",d,young\n',
    '\uFEFFMy corpus\r\n\r\n ID ;Sentence;Doc;age group\r\ns1;It rained, so we stayed.;d; young ;\r\n;;;\r\n',
    'id\tsentence\tdoc\tage_group\ns1\t"It rained,\nso we stayed."\td\tyoung',
  ])('gives the other columns as fields: %j', (text) => {
    expect(items(text)).toEqual([['s1', 'It rained, so we stayed.', 'd', { age_group: 'young' }]]);
  });

  test('offers its columns', () => {
    const text = 'key,utterance\nk,Go home.\n';
    expect(table(text).diagnostics).toMatchObject([{ severity: 'error', choice: 'column' }]);
    for (const choices of [{}, { column: 'line' }])
      expect(messages(table(text, choices))).toContain('“key”, “utterance”');
    expect(items(text, { column: 'Utterance', 'id-column': 'key' })).toEqual([['k', 'Go home.', undefined, undefined]]);
  });

  test('leaves the commas of a lone column, and the quotation marks of a TSV, to the text', () => {
    expect(items('text\nYes, sir.\nNo, sir.\n').map(([, text]) => text)).toEqual(['Yes, sir.', 'No, sir.']);
    const said = items('id\ttext\na\t"Go," he said.\nb\tShe said "no"\n', {}, 't.tsv');
    expect(said.map(([, text]) => text)).toEqual(['"Go," he said.', 'She said "no"']);
  });

  test('never cuts a sentence at a comma that was not quoted', () => {
    const { entries, diagnostics } = table('id,text\na,Yes, sir.\nb,No.\n');
    expect(entries.map(({ item }) => item.id)).toEqual(['b']);
    expect(diagnostics.filter(({ severity }) => severity === 'error')).toMatchObject([{ line: 2 }]);
  });

  test('is not what CoNLL-U is taken for under its extension', () => {
    expect(table(records.conllu, {}, 't.tsv').entries).toHaveLength(3);
  });
});

test.each([
  ['', 'empty'],
  ['id,genre\n', 'no rows'],
  ['id\na\n', 'a column for each field'],
  ['id,genre,Genre\na,b,c\n', 'two columns are called “Genre”'],
  ['id,genre\na,"b\n', 'quotation mark'],
  ['id,genre\na,b,c\n', '3 cells for 2 columns'],
  ['id,genre\na,b\na,c\n', 'a has another genre in line 2'],
])('the table of fields %j is refused', (text, cause) => {
  expect(() => readFieldTable(textSource(text), { choices: {}, report: () => {} })).toThrow(cause);
});
