/** An untouched record is written as it was read, and an edited one changes no more than the edit did. */
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { attachUnit, labelUnit, mergeUnits, splitUnit } from '../../../core/discourse/edits.ts';
import { documentOf } from '../../../core/formats/discourse/document.ts';
import type { Entry } from '../../../core/formats/format.ts';
import { graphsOf } from '../../../core/formats/graph/graphs.ts';
import { readText, writeText } from '../../../core/formats/in-memory.ts';
import { formats } from '../../../core/formats/table.ts';
import { carryTree } from '../../../core/hca/carry.ts';
import { segmentedTree } from '../../../core/hca/tree.ts';
import { joinWords, wordsOf } from '../../../core/text/item.ts';
import { withCorpora } from '../../support/corpora.ts';
import { corpus, fixture } from '../../support/data.ts';
import { readSample, samples } from '../../support/samples.ts';

/** As a project gives an entry back: plain data, with its graphs among the trees. */
function stored(entry: Entry) {
  const trees = { ...entry.trees };
  for (const kind of ['amr', 'sdg'] as const) {
    const own = graphsOf({ ...entry, analyses: entry.analyses.filter((analysis) => analysis.kind === kind) }, kind);
    own.forEach(({ graph }, at) => (trees[at === 0 ? kind : `sdg:${graph.framework}`] = graph));
  }
  const analyses = entry.analyses.filter(({ kind }) => kind !== 'amr' && kind !== 'sdg');
  return JSON.parse(JSON.stringify({ ...entry, trees, analyses }));
}

const sample = (format: string) => stored(readSample(format).entries[0]);
const withTrees = (entry, trees) => ({ ...entry, trees: { ...entry.trees, ...trees } });
const linesOf = (entry, format: string) => writeText([entry], { format }).text.split('\n');
const newLines = (entry, format: string) =>
  linesOf(entry, format).filter((line) => !samples[format].text.split('\n').includes(line));
const relabelled = (graph, label: string) => ({ ...graph, edges: graph.edges.map((edge) => ({ ...edge, label })) });
const edited = (entry, edit) => withTrees(entry, { discourse: edit(entry.trees.discourse, entry.item.text).tree });
const readCase = (path: string) => {
  const text = readFileSync(fixture('cases', path), 'utf8');
  return { text, ...readText(text, { path }) };
};

// A table of sentences is written as one of clauses and units.
const writable = formats.filter(({ write, name }) => write && name !== 'csv').map(({ name }) => name);

test.each(writable)('%s is written as it was read', (format) => {
  const { entries } = readSample(format);
  for (const given of [entries, entries.map(stored)]) {
    const { text, diagnostics, beside } = writeText(given, { format });
    expect([text, diagnostics]).toEqual([samples[format].text, []]);
    expect(beside?.['.conllu']).toBe(samples[format].beside?.['d.conllu']);
  }
});

describe('hca-features', () => {
  const entry = sample('hca-features');
  const { clauses } = entry.trees;
  const timed = JSON.parse(JSON.stringify(clauses).replace('Condition', 'Time'));

  test('a new label changes the tree’s line, in the source’s clause numbers, and empties the parser’s tree', () => {
    expect(newLines(withTrees(entry, { clauses: timed }), 'hca-features')).toEqual([
      '# ::hca_str ',
      '# ::dfs_clauses ["<Snt>", "2", "<REL>", "0", "</REL>", "<TME>", "1", "</TME>", "</Snt>"]',
    ]);
  });

  test.each([{ ...clauses, markers: [] }, timed, segmentedTree([2], 7), undefined])('edit %# reads back', (tree) => {
    const { text } = writeText([withTrees(entry, { clauses: tree })], { format: 'hca-features' });
    expect(readText(text).entries[0].trees.clauses).toEqual(tree);
    expect(text).toContain('# made by hand\n# ::id s1');
  });

  test('of two imports, the one with the entry’s tree is written', () => {
    const later = { format: 'hca-features', text: entry.records[0].text.replaceAll('CND', 'TME') };
    expect(newLines({ ...entry, records: [later, ...entry.records] }, 'hca-features')).toEqual([]);
  });

  test('a record keeps its own words where the project has the item in other tokens', () => {
    const item = { ...entry.item, ...joinWords(['Dog', 's', ...wordsOf(entry.item).slice(1)]) };
    const [untouched, changed] = [clauses, timed].map((tree) =>
      withTrees({ ...entry, item }, { clauses: carryTree(tree, wordsOf(entry.item), wordsOf(item)) }),
    );
    expect(newLines(untouched, 'hca-features')).toEqual([]);
    expect(newLines(changed, 'hca-features')).toEqual(newLines(withTrees(entry, { clauses: timed }), 'hca-features'));
  });

  test('an id that a program gives is written', () => {
    const [read] = readSample('hca-features').entries;
    expect(newLines({ ...read, item: { ...read.item, id: 's2' } }, 'hca-features')).toEqual(['# ::id s2']);
  });
});

describe('conllu', () => {
  test('a moved boundary changes two rows; without a tree, the source’s boundaries are not written', () => {
    const entry = sample('conllu');
    const moved = newLines(withTrees(entry, { clauses: segmentedTree([4], 5) }), 'conllu');
    expect(moved.map((line) => line.split('\t').at(-1))).toEqual(['_', 'BeginSeg=Yes']);
    expect(linesOf({ ...entry, trees: {} }, 'conllu').join()).not.toContain('Seg=');
  });

  test.each(['drops/seg.tok', 'plus.conllup'])('%s keeps its own columns and notation', (path) => {
    const { text, entries } = readCase(path);
    expect(writeText(entries.map(stored), { format: 'conllu' })).toEqual({ text, diagnostics: [] });
  });

  test('CoNLL-U Plus is read by its columns, and takes a boundary among them', () => {
    const [entry] = readCase('plus.conllup').entries;
    expect(entry.analyses[0].source).toContain('1\tWe\t_\tPRON\t_\t_\t2\tnsubj\t_\t_');
    expect(linesOf(withTrees(entry, { clauses: segmentedTree([1], 2) }), 'conllu')[3]).toBe(
      '2\tleft\tVERB\t0\troot\tBeginSeg=Yes\t*',
    );
    const mixed = writeText([sample('conllu'), entry], { format: 'conllu' });
    expect(mixed.diagnostics[0].message).toContain('PARSEME:MWE');
    expect(readText(mixed.text).entries).toHaveLength(2);
  });
});

describe('graphs', () => {
  test('a repaired graph keeps its MRP id, time and node numbers, and its sister is untouched', () => {
    const entry = sample('mrp');
    const repaired = withTrees(
      { ...entry, item: { ...entry.item, id: 'other' } },
      { 'sdg:psd': relabelled(entry.trees['sdg:psd'], 'PAT-arg') },
    );
    const [line, ...others] = newLines(repaired, 'mrp');
    expect([JSON.parse(line), others]).toMatchObject([
      {
        id: 's1',
        framework: 'psd',
        time: '2019-08-06',
        source: 'kennel',
        tops: [7],
        edges: [{ source: 7, target: 3, label: 'PAT-arg' }],
      },
      [],
    ]);
  });

  test.each(['penman', 'sdp', 'conllu'])('MRP from %s has what mtool asks of every graph', (from) => {
    const graph = JSON.parse(linesOf(sample(from), 'mrp')[0]);
    expect(graph).toMatchObject({
      id: 's1',
      flavor: from === 'penman' ? 2 : 0,
      time: expect.stringMatching(/^\d{4}-\d\d-\d\d$/),
    });
    expect(['amr', 'dm', 'ud']).toContain(graph.framework);
    expect(graph.nodes.every(({ id }) => Number.isInteger(id))).toBe(true);
  });

  test('an edited graph keeps its id and comments, whatever its item is called', () => {
    const [amr, sdp] = ['penman', 'sdp']
      .map(sample)
      .map((entry) => ({ ...entry, item: { ...entry.item, id: 'other' } }));
    const text = linesOf(withTrees(amr, { amr: relabelled(amr.trees.amr, 'ARG1') }), 'penman').join('\n');
    expect(text).toMatch(/^# ::id s1 ::date 2020 ::preferred\n.*\n# ::zh 狗叫\n[^]*:ARG1/);
    expect(newLines(withTrees(sdp, { sdg: relabelled(sdp.trees.sdg, 'ARG2') }), 'sdp')).toEqual([
      '1\tDogs\tdog\tNNS\t-\t-\tn:x\tARG2',
    ]);
  });

  test.each(['penman', 'sdp', 'mrp'])('a %s record alone is never written as the layer’s graph', (format) => {
    expect(writeText([{ ...sample(format), trees: {} }], { format }).text.replace('#SDP 2015\n', '')).toBe('');
  });
});

test('a new label in a .dep leaves its layout, spaces and further keys', () => {
  const entry = edited(sample('dep'), (tree) => labelUnit(tree, 2, 'result'));
  expect(writeText([entry], { format: 'dep' }).text.replace(/,\r\n +"origin": "person"/, '')).toBe(
    samples.dep.text.replace('enablement', 'result'),
  );
});

describe('rsd', () => {
  const rowsOf = (entry) =>
    linesOf(entry, 'rsd')
      .slice(0, -1)
      .map((line) => line.split('\t'));
  const split = (entry, before: string) => edited(entry, (tree, text) => splitUnit(tree, text, text.indexOf(before)));

  test.each([
    ['its record', sample('rsd')],
    ['an .hca file', readText(writeText([sample('rsd')], { format: 'hca' }).text, { format: 'hca' }).entries[0]],
  ])('after a split, the other units keep their columns from %s, renumbered', (_, entry) => {
    const parted = split(entry, 'of clay');
    expect(rowsOf(parted).map((row) => [row[2], row[5].replace(/\|?cw_[^|]*/g, ''), row[8], row[9]])).toEqual([
      ['0', '_', '_', '_'],
      ['0', '', '_', '_'],
      ['1', 'pos1=TO|head_id=8', '_', 'syntactic-infinitival_clause-7-8-_'],
      ['2', 'pos1=RB|head_id=14', '3:causal-cause:0:0:orphan-it-12-gold', 'dm-so-11-gold'],
    ]);
    expect(writeText([parted], { format: 'rsd' }).diagnostics.map(({ message }) => message)).toEqual([
      'rsd cannot hold these columns for a unit or arc that has changed: features (d)',
    ]);
  });

  test('a split inside a word renumbers the tokens of later signals', () => {
    expect(
      rowsOf(split(sample('rsd'), 'lay'))
        .at(-1)!
        .slice(5),
    ).toEqual(['pos1=RB|head_id=15', '1', 'causal-result_r', '3:causal-cause:0:0:orphan-it-13-gold', 'dm-so-12-gold']);
  });

  test('a new head or a merge costs only its own signals', () => {
    const moved = rowsOf(edited(sample('rsd'), (tree) => attachUnit(tree, 3, 2)));
    expect(moved.map((row) => [row[2], row[9]])).toEqual([
      ['0', '_'],
      ['0', 'syntactic-infinitival_clause-7-8-_'],
      ['0', '_'],
    ]);
    const merged = rowsOf(edited(sample('rsd'), (tree) => mergeUnits(tree, 1)));
    expect(merged[1].slice(8)).toEqual(['1:causal-cause:0:0:orphan-it-12-gold', 'dm-so-11-gold']);
  });

  test('an .rs4 gives its signals, secondary edges and order, whatever the order of its attributes', () => {
    const entry = sample('rs3');
    const columns = (rows) => rows.map((row) => row.toSpliced(5, 1));
    expect(columns(rowsOf(entry))).toEqual(columns(rowsOf(sample('rsd'))));
    expect(entry.trees.discourse.units[2].connective).toBe('so');
  });

  test('each head’s dependents are numbered from the nearest, and the nuclei of a group share a number', () => {
    const arcs = [
      [3, 'background_r'],
      [3, 'condition_r'],
      [0, 'ROOT'],
      [3, 'joint_m'],
      [3, 'joint_m'],
      [3, 'purpose_r'],
    ] as const;
    const units = arcs.map(([head, relation]) => ({ text: 'Go', head, relation, origin: 'source' as const }));
    expect(
      rowsOf(documentOf('d', units))
        .map((row) => row[2])
        .join(),
    ).toBe('2,1,0,0,0,3');
  });
});

describe('files from other tools', () => {
  test('nuclei in a group typed as a span', () => {
    const { units } = readCase('span-group-of-nuclei.rs3').entries[0].trees.discourse!;
    expect(units.map(({ head, relation }) => `${head} ${relation}`)).toEqual(['0 ROOT', '1 joint_m']);
  });

  test('multiword tokens, as text', () => {
    expect(writeText(readCase('multiword-text.conllu').entries, { format: 'text' }).text).toBe(
      'I dunno why he went del río.\n',
    );
  });

  test('bare brackets as words', () => {
    const { text, entries } = readCase('bare-parens.ptb');
    expect(entries.map(({ item }) => item.text)).toEqual(['We met in Perth ( Scotland ) .', 'We left .']);
    expect(writeText(entries, { format: 'ptb' }).text).toBe(text);
  });

  test('tokens as a JSON list, which the alignments count', () => {
    const [{ graph }] = graphsOf(readCase('json-tokens.amr').entries[0], 'amr');
    expect(wordsOf(graph)).toEqual(['Where', 'did', 'the', 'cat', 'sleep', '?']);
    expect(graph.nodes.map(({ anchors }) => anchors)).toEqual([[4], [3], [0]]);
  });

  test('curly quotes round a name', () => {
    const [{ graph }] = graphsOf(readCase('curly-quotes.amr').entries[0], 'amr');
    expect(graph.nodes.slice(-2).map(({ label }) => label)).toEqual(['"New"', '"York"']);
  });
});

withCorpora('real files', () => {
  const read = (path: string) => {
    const text = readFileSync(corpus(path), 'utf8');
    return { text, entries: readText(text, { path }).entries.map(stored) };
  };

  test('ten corrected trees of the HCA dev set change ten records', () => {
    const { text, entries } = read('hca/dev.txt.features');
    const chosen = entries.filter(({ trees }) => JSON.stringify(trees).includes('"Time"')).slice(0, 10);
    for (const entry of chosen) entry.trees = JSON.parse(JSON.stringify(entry.trees).replace('"Time"', '"Reason"'));
    const [before, after] = [text, writeText(entries, { format: 'hca-features' }).text].map((own) => own.split('\n\n'));
    expect(after).toHaveLength(before.length);
    expect(after.filter((record, at) => record !== before[at]).map((record) => /::id (\S+)/.exec(record)![1])).toEqual(
      chosen.map(({ item }) => item.id),
    );
  });

  test('an .rs4 of GUM gives the signals and secondary edges of its .rsd', () => {
    const columns = (text: string) =>
      text.split('\n').map((row) =>
        row
          .split('\t')
          .slice(8)
          .map((cell) => cell.split(/[;|]/).sort()),
      );
    const { entries } = read('gum/rst/rstweb/GUM_academic_epistemic.rs4');
    expect(columns(writeText(entries, { format: 'rsd' }).text)).toEqual(
      columns(read('gum/rst/dependencies/GUM_academic_epistemic.rsd').text),
    );
  });
});
