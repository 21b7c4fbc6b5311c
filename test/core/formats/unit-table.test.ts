import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { readText, writeText } from '../../../core/formats/in-memory.ts';
import { discourse } from '../../support/discourse.ts';
import { sentence } from '../../support/notation.ts';

const entryOf = ({ item, tree }, more = {}) => ({ item: { ...item, ...more }, analyses: [], trees: { clauses: tree } });
const write = (...entries) => writeText(entries, { format: 'csv' });
function rows(text: string, names: string) {
  const { data, errors } = Papa.parse<Record<string, string>>(text, { header: true, skipEmptyLines: true });
  expect(errors).toEqual([]);
  return data.map((row) => names.replace(/\w+/g, (name) => row[name]));
}

test('a row for each clause: the first member stands for its coordination', () => {
  const entry = entryOf(sentence('If/S it rains , | we stay | and/C read', 'And(2, 3)[Condition 1]'));
  const { text } = write({ ...entry, status: 'flagged', layer: 'mine', comment: 'Is it,\r\n"really"?' });
  expect(rows(text, 'id|task|unit|text|head|label|marker|status|layer')).toEqual([
    's1|clauses|1|If it rains ,|2|Condition|If|flagged|mine',
    's1|clauses|2|we stay|0|ROOT||flagged|mine',
    's1|clauses|3|and read|2|And|and|flagged|mine',
  ]);
  expect(rows(text, 'parent|comment')[0]).toBe('And (C2, C3)|Is it,\n"really"?');
});

test('an interrupted clause is one row, and offsets count code points', () => {
  const { text } = write(entryOf(sentence('1: 𠮷/A | 2: who/S came | 1: left', '1[Relative 2]')));
  expect(rows(text, 'unit|start|end|pieces|antecedent')).toEqual(['1|0|15|2|𠮷', '2|2|10|1|']);
});

test('a row for each unit, and one for an item without a tree', () => {
  const bare = { ...entryOf(sentence('Nobody spoke')), trees: {} };
  const { text } = write(discourse('下雨了， | 我们不走。 | 好。', '2:因果关系? 0 _').entry, bare);
  expect(rows(text, 'id|task|unit|text|head|label|origin')).toEqual([
    'd|discourse|1|下雨了，|2|因果关系|rule',
    'd|discourse|2|我们不走。|0|ROOT|source',
    'd|discourse|3|好。|||',
    's1|||Nobody spoke|||',
  ]);
});

test('every field has a column, whichever item brings it, and none takes one of ours', () => {
  const entries = [{ genre: 'fable' }, { label: 'hard', meta_label: 'x' }].map((fields, at) =>
    entryOf(sentence('We stay', '1', `s${at}`), { fields }),
  );
  const { text } = write(...entries);
  expect(rows(text, 'label|genre|meta_label|meta_meta_label')).toEqual(['ROOT|fable||', 'ROOT||hard|x']);
  const found = readText(text, { path: 'd.csv' });
  expect(found.entries.map(({ item }) => [item.id, item.text, item.fields])).toEqual(
    entries.map(({ item }) => [item.id, item.text, item.fields]),
  );
  expect(found.diagnostics).toMatchObject([{ severity: 'warning', message: expect.stringContaining('not its trees') }]);
});

test('a formula stays text, which is said, and is read back as it was', () => {
  const written = write(entryOf(sentence('=1+1 ; -so', '1')));
  expect(rows(written.text, 'text')).toEqual(["'=1+1 ;' -so"]);
  expect(written.diagnostics).toContainEqual({ severity: 'warning', message: expect.stringContaining('apostrophe') });
  expect(readText(written.text, { path: 'd.csv' }).entries[0].item.text).toBe('=1+1 ; -so');
});
