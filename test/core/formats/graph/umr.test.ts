import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { graphsOf } from '../../../../core/formats/graph/graphs.ts';
import { readText, writeText } from '../../../../core/formats/in-memory.ts';
import { addEdge, addNode, deleteNode } from '../../../../core/graph/edit/nodes.ts';
import { withCorpora } from '../../../support/corpora.ts';
import { corpus } from '../../../support/data.ts';
import { readSample, samples } from '../../../support/samples.ts';

const { text } = samples.umr;
const read = (source: string) => readText(source, { path: 'd.umr' });
const graphOf = (entry) => graphsOf(entry, 'amr')[0].graph;
const messages = ({ diagnostics }) => diagnostics.map(({ message }) => message);

/** As a project gives it: the graph in a layer, beside the record. */
function written(change) {
  const [entry] = read(text).entries;
  return writeText([{ ...entry, analyses: [], trees: { amr: change(graphOf(entry)) } }], { format: 'umr' });
}

test('reads a graph with its alignments, and a file as a document', () => {
  const [entry] = read(text.replace('s1d: 1-1', 's1d:1-1, 2-2').replace('s1b: 2-2', 's1b: -1--1')).entries;
  expect(entry.item).toMatchObject({ id: 'd-1', text: 'Dogs bark', document: 'd' });
  expect(graphOf(entry).framework).toBe('umr');
  expect(graphOf(entry).nodes.map(({ anchors }) => anchors)).toEqual([undefined, [0, 1], undefined, undefined]);
});

test('a sentence with no graph is read, and written the same', () => {
  const bare = text.replace(/\(s1b[^#]*/, '\n').replace(/s1.: .*\n/g, '');
  const { entries } = read(bare);
  expect(entries.map(({ analyses }) => analyses)).toEqual([[]]);
  expect(writeText(entries, { format: 'umr' })).toEqual({ text: bare, diagnostics: [] });
});

test('a bad graph is named by its line and is kept as written; a bad alignment costs itself', () => {
  const { entries, diagnostics } = read(text.replace(':aspect habitual', ':aspect') + text.replace('2-2', '2-3'));
  expect(entries.map(({ item }) => [item.id, item.document])).toEqual([
    ['d-1', 'd'],
    ['d-2', 'd.2'],
  ]);
  expect(writeText(entries.slice(0, 1), { format: 'umr' }).text).toContain(':aspect)');
  expect(diagnostics).toMatchObject([
    { severity: 'warning', line: 11, message: expect.stringMatching(/kept as written/) },
    { severity: 'warning', message: 'd-2: the alignment “s1b: 2-3” names a word or node that is not there' },
  ]);
});

test('an edit changes the graph and its alignment only, and a new variable gets the sentence’s number', () => {
  expect(written((graph) => graph).text).toBe(text);
  const result = written((graph) => addEdge(addNode(graph, 'day', [0, 1]).tree, 0, 'temporal', 4).tree);
  const graphless = (source: string) => source.replace(/\(s1b \/[^]*# document/, '');
  expect(graphless(result.text)).toBe(graphless(text));
  expect(result.text).toContain(':temporal (s1d2 / day))\n\n# alignment:\ns1b: 2-2\ns1d: 1-1\ns1d2: 1-2\n');
  expect(messages(result)).toEqual([]);
});

test('a deleted node that the document level mentions is named', () => {
  expect(messages(written((graph) => deleteNode(graph, 0).tree))).toEqual([
    expect.stringMatching(/document level.*: s1b/),
  ]);
});

test('writing one kind of graph as the other says that the roles are not renamed', () => {
  expect(messages(writeText(readSample('penman').entries, { format: 'umr' })).join()).toMatch(/not renamed/);
  expect(messages(writeText(readSample('umr').entries, { format: 'penman' })).join()).toMatch(/not renamed/);
});

withCorpora('UMR 3.0', () => {
  test('every file is written as it was read, and every graph survives being printed afresh', () => {
    let sentences = 0;
    for (const path of readdirSync(corpus('umr')).filter((name) => name.endsWith('.umr'))) {
      const source = readFileSync(corpus('umr', path), 'utf8');
      const { entries } = readText(source, { path });
      sentences += entries.length;
      expect(writeText(entries, { format: 'umr' }).text.trimEnd() === source.trimEnd(), path).toBe(true);
      const fresh = entries
        .filter(({ analyses }) => analyses.length > 0)
        .map((entry) => ({ item: entry.item, analyses: [], trees: { amr: graphOf(entry) } }));
      const shape = (entry) => graphOf(entry).nodes.map(({ label, anchors }) => [label, anchors]);
      expect(read(writeText(fresh, { format: 'umr' }).text).entries.map(shape)).toEqual(fresh.map(shape));
    }
    expect(sentences).toBe(465);
  });
});
