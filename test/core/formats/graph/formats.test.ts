import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { Entry } from '../../../../core/formats/format.ts';
import { graphsOf } from '../../../../core/formats/graph/graphs.ts';
import { parsePenman } from '../../../../core/formats/graph/penman/parse.ts';
import { printPenman } from '../../../../core/formats/graph/penman/print.ts';
import { readText, writeText } from '../../../../core/formats/in-memory.ts';
import { type Graph, graphKinds, kindOf } from '../../../../core/graph/graph.ts';
import { smatch } from '../../../../core/score/smatch.ts';
import { wordsOf } from '../../../../core/text/item.ts';
import { arbitraryAmr, shuffled } from '../../../support/graph/arbitrary.ts';
import { amr, dependenciesOf, oneLine, sdg } from '../../../support/graph/notation.ts';
import { withCorpora } from '../../../support/corpora.ts';
import { corpus, fixture, readPath } from '../../../support/data.ts';

const graphOf = (entry: Entry) => graphKinds.flatMap((kind) => graphsOf(entry, kind))[0].graph;
const anchored = (graph: Graph) =>
  graph.nodes.map(({ label, anchors = [] }) => [label, ...anchors.map((at) => wordsOf(graph)[at])].join('='));
const inLayer = (graph: Graph, id = 'x'): Entry => ({
  item: { id, kind: 'sentence', text: graph.text, tokens: graph.tokens },
  analyses: [],
  trees: { [kindOf(graph)]: graph },
});
const through = (format: string, graph: Graph) =>
  graphOf(readText(writeText([inLayer(graph)], { format }).text, { format }).entries[0]);
const faults = (text: string, format: string) =>
  readText(text, { format }).diagnostics.map(({ line, message }) => `${line}: ${message}`);

describe('penman', () => {
  it('keeps a tilde inside a string', () => {
    const graph = graphOf(readPath(fixture('cases/tilde-in-string.amr')).entries[0]);
    expect(anchored(graph)).toEqual(['see-01=See', 'url-entity', '"example.org/~kit"=example.org/~kit']);
  });

  it('loses only the graph with a stray bracket or quote', () => {
    const { entries, diagnostics } = readPath(fixture('cases/stray-bracket.amr'));
    expect(entries.map(({ item }) => item.id)).toEqual(['g1', 'g4']);
    expect(diagnostics.map(({ line }) => line)).toEqual([5, 8]);
  });

  it.each([
    ['(a / b :ARG0 (c / d)', 'ends before its last'],
    ['(a / b :ARG0 (a / d))', 'given a concept twice'],
    ['(a / b :ARG0)', 'the value of :ARG0'],
    ['(a :ARG0 b)', 'the concept of a'],
    [Array.from({ length: 50_000 }, (_, at) => `(v${at} / b :c `).join(''), 'nested more than'],
  ])('refuses a bad graph and reads the next, without a blank line between (%#)', (bad, cause) => {
    const { entries, diagnostics } = readText(`${bad}\n# ::id good\n(r / rain-01)`, { format: 'penman' });
    expect(entries.map(({ item }) => item.id)).toEqual(['good']);
    expect(diagnostics).toMatchObject([{ severity: 'error', line: 1, message: expect.stringContaining(cause) }]);
  });

  it('tells a later variable from a constant, and reads several fields of a line', () => {
    const { entries } = readText(
      '# ::id a1 ::date today\n# ::snt Use a ::b c\n(u / use-01 :ARG0 y :mode imperative :time 9:30 :ARG1 (y / you))',
      { path: 'x.txt' },
    );
    expect(entries[0].item).toMatchObject({ id: 'a1', text: 'Use a ::b c' });
    expect(graphOf(entries[0]).nodes.map(({ label, constant }) => (constant ? `'${label}` : label))).toEqual([
      'use-01',
      "'imperative",
      "'9:30",
      'you',
    ]);
  });

  it.each([
    [
      'JAMR',
      '# ::alignments 2-3|0 0-2|0.0 3-4|0.1+0.1.0\n(s / see-01 :ARG0 (c / cat) :ARG2 c :ARG1 (d / dog :quant 1))',
    ],
    [
      'ISI',
      '# ::alignments 0-1.1 1-1.1 2-1 3-1.3 3-1.3.1\n(s / see-01 :ARG0 (c / cat) :ARG2 c :ARG1 (d / dog :quant 1))',
    ],
    ['inline', '(s / see-01~2 :ARG0 (c / cat~e.0,1) :ARG2 c :ARG1 (d / dog~e.3 :quant 1~3))'],
  ])('reads and writes %s alignments', (_, record) => {
    const graph = amr(record, 'the cat saw one');
    expect(anchored(graph)).toEqual(['see-01=saw', 'cat=the=cat', 'dog=one', '1=one']);
    expect(anchored(through('penman', graph))).toEqual(anchored(graph));
  });

  it('skips a comment line inside a graph, and keeps a # elsewhere', () => {
    const { entries } = readText('(t / tag\n  # a remark (\n  :value #1\n  :mod "#2")', { format: 'penman' });
    expect(oneLine(graphOf(entries[0]))).toBe('(t / tag :value #1 :mod "#2")');
  });

  it('warns of an alignment past the sentence', () => {
    expect(faults('# ::snt Rain\n(r / rain-01~e.7)', 'penman')).toEqual([
      '1: input-1: the alignment ~7 names a token or node that is not there',
    ]);
  });

  it('keeps moved nodes, and writes any connected graph so that it reads back the same', () => {
    const graph = amr('(r / rain-01)', 'it rains');
    expect(through('penman', { ...graph, nodes: [{ ...graph.nodes[0], home: 1 }] }).nodes[0].home).toBe(1);
    fc.assert(
      fc.property(arbitraryAmr(10), fc.integer(), (given, seed) => {
        const turned = { ...shuffled(given, seed), tops: [0] };
        const { gold, predicted, correct } = smatch(turned, parsePenman(printPenman(turned, 'x')!));
        expect([predicted, correct]).toEqual([gold, gold]);
      }),
    );
  });
});

describe('dependency graphs', () => {
  const dm = sdg(
    '😀/NN R&D/NN wants/VBZ to/TO win/VB',
    'wants ARG1 R&D; win ARG1 R&D; wants ARG2 win; 😀 compound R&D',
    'wants',
  );

  it.each(['sdp', 'mrp', 'conllu', 'hca'])('%s holds edges, tops and parts of speech', (format) => {
    const back = through(format, dm);
    expect(dependenciesOf(back).sort()).toEqual(dependenciesOf(dm).sort());
    expect([back.framework, back.nodes[back.tops[0]]]).toMatchObject([
      'dm',
      { label: 'wants', properties: { pos: 'VBZ' } },
    ]);
  });

  it('MRP anchors count code points, and an AMR keeps its constants', () => {
    expect(JSON.parse(writeText([inLayer(dm)], { format: 'mrp' }).text).nodes[1].anchors).toEqual([{ from: 2, to: 5 }]);
    const written = '(c / city :polarity - :name (n / name :op1 "7") :ARG1-of (b / big-01 :ARG0 c))';
    expect(oneLine(through('mrp', amr(written, 'not 7')))).toBe(written);
  });

  it('DEPS labels keep their colons, and empty nodes their edges', () => {
    expect(dependenciesOf(graphOf(readPath(fixture('cases/equals-and-colons.conllu')).entries[0]))).toContain(
      'Set obl:near dawn',
    );
    const rows =
      '1\tGo\tgo\tVERB\t_\t_\t0\troot\t0:root\t_\n1.1\tgo\t_\t_\t_\t_\t_\t_\t1:conj\t_\n2\tup\tup\tADV\t_\t_\t1\torphan\t1.1:advmod\t_';
    expect(dependenciesOf(graphOf(readText(rows, { format: 'conllu' }).entries[0]))).toEqual([
      'Go conj 1.1',
      '1.1 advmod up',
    ]);
  });

  it('SemEval 2016 repeats a row for each head', () => {
    const graph = sdg('我/PN 想/VV 走/VV', '想 Aft 我; 走 Agt 我; 想 dCont 走', '想', 'semeval');
    const { text } = writeText([inLayer(graph)], { format: 'conllu' });
    expect(text.match(/^1\t.*/gm)!.map((row) => row.split('\t').slice(6, 8).join(' '))).toEqual(['2 Aft', '3 Agt']);
    expect(readText(text).entries[0].analyses[0].kind).toBe('sdg');
    expect(dependenciesOf(through('conllu', graph))).toEqual(dependenciesOf(graph));
  });

  it('reads SDP of 2014, which has no frames', () => {
    const { entries } = readText('#1\n1\tIt\tit\tPRP\t-\t-\tARG1\n2\trains\train\tVBZ\t+\t+\t_');
    expect(dependenciesOf(graphOf(entries[0]))).toEqual(['rains ARG1 It']);
  });

  it.each([
    ['sdp', '#1\n1\ta\ta\tX\t+\t+\t_\t_\n2\tb\tb\tX\t-\t-\t_', '3: the row has 7 columns, and needs 8'],
    ['mrp', '{"id":"m","input":"a","nodes":[{"id":0}],"edges":[{"source":0,"target":4}]}', '1: m: there is no node 4'],
    [
      'mrp',
      '{"id":"m","input":"a","nodes":[{"id":0,"anchors":[{"from":0,"to":9}]}]}',
      '1: m: an anchor is outside the input',
    ],
    [
      'conllu',
      '1\t走\t_\t_\t_\t_\t0\tRoot\t_\t_\n1\t走\t_\t_\t_\t_\t5\tAgt\t_\t_',
      '2: word 1 has the head 5, which is no word of the sentence',
    ],
  ])('%s names the line and cause of a bad record', (format, text, fault) =>
    expect(faults(text, format)).toEqual([fault]),
  );

  it.each(['penman', 'sdp', 'mrp'])(
    '%s reads the same with a BOM, CRLF, a title, blank rows and trailing spaces',
    (format) => {
      const graph = format === 'penman' ? amr('(w / win-01 :ARG0 (t / team) :time (n / now))', 'teams win now') : dm;
      const { text } = writeText([inLayer(graph, 'a'), inLayer(graph, 'b')], { format });
      const messy = `\uFEFFOur graphs\r\n${text.replaceAll('\n', '  \r\n\r\n')}`;
      expect(readText(messy, { path: 'x.txt' }).entries.map(graphOf)).toEqual(
        readText(text, { format }).entries.map(graphOf),
      );
    },
  );
});

withCorpora('the public graph files', () => {
  const squeezed = (text: string) => text.replace(/[ \t]*\r?\n\s*/g, '\n').trim();
  it.each([
    ['amr/amr-bank-struct-v1.6.txt', 'penman', 1562],
    ['amr/amr-bank-struct-v3.0.txt', 'penman', 1562],
    ['amr/amr-release-dev-bio.txt', 'penman', 500],
    ['amr/amr-release-test-bio.txt', 'penman', 500],
    ['amr/alignment-release-dev-bio.txt', 'penman', 500],
    ['amr/alignment-release-test-bio.txt', 'penman', 500],
    ['amr-jamr-example/example.amr', 'penman', 1],
    ['amr-wiki25/wiki25.jkaln', 'penman', 25],
    ['hca/dev.predicted.amr', 'penman', 1722],
    ['sdp-mrp/sample/amr/wsj.amr', 'penman', 100],
    ['sdp-mrp/sample/amr/wsj.mrp', 'mrp', 87],
    ['sdp-mrp/sample/dm/wsj.sdp', 'sdp', 89],
    ['sdp-mrp/sample/psd/wsj.sdp', 'sdp', 89],
    ['sdp-mrp/sample/dm/wsj.mrp', 'mrp', 89],
    ['sdp-mrp/sample/psd/wsj.mrp', 'mrp', 89],
    ['sdp-mrp/score/lpps.mrp', 'mrp', 100],
    ['semeval2016-task9/news.valid.conll', 'conllu', 534],
    ['semeval2016-task9/text.valid.conll', 'conllu', 1535],
  ])('%s round-trips as written, and through the graph type', (path, format, count) => {
    const { entries, diagnostics } = readPath(corpus(path));
    expect([entries.length, diagnostics]).toEqual([count, []]);
    expect(squeezed(writeText(entries, { format }).text)).toBe(squeezed(readFileSync(corpus(path), 'utf8')));
    const graphs = entries.map(graphOf);
    const again = readText(
      writeText(
        graphs.map((graph) => inLayer(graph)),
        { format },
      ).text,
      { format },
    ).entries.map(graphOf);
    const content = (graph: Graph) =>
      JSON.stringify([
        kindOf(graph) === 'amr' ? [oneLine(graph), graph.edges] : dependenciesOf(graph).sort(),
        format === 'conllu' || anchored(graph),
      ]);
    expect(again.map(content)).toEqual(graphs.map(content));
  });
});
