import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { drawOutline } from '../../../core/draw/graph/outline.ts';
import { differenceOf, pictureOf } from '../../../core/draw/graph/picture.ts';
import { graphKey } from '../../../core/score/graph-key.ts';
import { boundsOf, intersects } from '../../../core/draw/scene.ts';
import { parseMrp } from '../../../core/formats/graph/mrp.ts';
import { printMrp } from '../../../core/formats/graph/mrp-print.ts';
import { parseDraft, printDraft } from '../../../core/formats/graph/penman/draft.ts';
import { parsePenman } from '../../../core/formats/graph/penman/parse.ts';
import { printPenman } from '../../../core/formats/graph/penman/print.ts';
import { framesOf } from '../../../core/formats/graph/propbank.ts';
import { parseSdp, printSdp } from '../../../core/formats/graph/sdp.ts';
import { blocks, problemsOf } from '../../../core/graph/edit/checks.ts';
import { completionsOf } from '../../../core/graph/edit/completion.ts';
import { blankGraph } from '../../../core/graph/edit/draft.ts';
import { runLine } from '../../../core/graph/edit/line.ts';
import { countUsage, noUsage } from '../../../core/graph/edit/vocabulary.ts';
import type { Graph } from '../../../core/graph/graph.ts';
import { placeGraph } from '../../../core/graph/placement.ts';
import { findingsOf } from '../../../core/graph/repair/repair.ts';
import { faultOfGraph } from '../../../core/graph/task.ts';
import { joinWords, wordsOf } from '../../../core/text/item.ts';
import { amr, dependenciesOf } from '../../support/graph/notation.ts';
import { typed } from '../../support/graph/typing.ts';

const text = 'The boy wants to go if the rain stops';
const sentence = joinWords(text.split(' '));
const start = '(w / want-01 :ARG0 (b / boy) :ARG1 (g / go-02 :ARG0 b))';
const wanting = amr(start, text);
const written = (graph: Graph) => printDraft(graph).replace(/\s+/g, ' ');
const after = (lines: string, graph = wanting) => typed(graph, lines.split('; '));

describe('a typed line on an AMR', () => {
  test.each([
    ['g :time tomorrow', '(w / want-01 :ARG0 (b / boy) :ARG1 (g / go-02 :ARG0 b :time (t / tomorrow)))'],
    [
      'b; ：quant 2 :mod @2 tall',
      '(w / want-01 :ARG0 (b / boy :quant 2 :mod (t / tall~e.1)) :ARG1 (g / go-02 :ARG0 b))',
    ],
    [
      'g :4 city New “York”',
      '(w / want-01 :ARG0 (b / boy) :ARG1 (g / go-02 :ARG0 b :ARG4 (c / city :name (n / name :op1 "New" :op2 "York"))))',
    ],
    ['b :name Al; b :name Bo', '(w / want-01 :ARG0 (b / boy :name (n / name :op1 "Bo")) :ARG1 (g / go-02 :ARG0 b))'],
    ['b :name Al; del b :name', start],
    ['g :mode imperative :wiki -', '(w / want-01 :ARG0 (b / boy) :ARG1 (g / go-02 :ARG0 b :mode imperative :wiki -))'],
    ['not g', '(w / want-01 :ARG0 (b / boy) :ARG1 (g / go-02 :ARG0 b :polarity -))'],
    ['not g; not', start],
    ['rename boy girl', '(w / want-01 :ARG0 (b / girl) :ARG1 (g / go-02 :ARG0 b))'],
    ['relabel g :arg0 :1', '(w / want-01 :ARG0 (b / boy) :ARG1 (g / go-02 :ARG1 b))'],
    ['del w :ARG0', '(w / want-01 :ARG1 (g / go-02 :ARG0 (b / boy)))'],
    ['del b', '(w / want-01 :ARG1 (g / go-02))'],
    ['del w', '(b / boy :ARG0-of (g / go-02))'],
    ['g :time now; del g', '(w / want-01 :ARG0 (b / boy)) (n / now)'],
    ['g :time now; prune g', '(w / want-01 :ARG0 (b / boy))'],
    ['g :time now; move n to w', '(w / want-01 :ARG0 (b / boy) :ARG1 (g / go-02 :ARG0 b) :time (n / now))'],
    ['top g', '(g / go-02 :ARG1-of (w / want-01 :ARG0 (b / boy)) :ARG0 b)'],
    ['top and :op w :op rain-01', `(a / and :op1 ${start} :op2 (r / rain-01))`],
    [
      'g :time now; reify n',
      '(w / want-01 :ARG0 (b / boy) :ARG1 (g / go-02 :ARG0 b :ARG1-of (b2 / be-temporally-at-91 :ARG2 (n / now))))',
    ],
    ['g :time now; reify n; dereify', '(w / want-01 :ARG0 (b / boy) :ARG1 (g / go-02 :ARG0 b :time (n / now)))'],
    ['w :time it; g :ARG1 i', '(w / want-01 :ARG0 (b / boy) :ARG1 (g / go-02 :ARG0 b :ARG1 (i / i)) :time (i2 / it))'],
    ['align g go', '(w / want-01 :ARG0 (b / boy) :ARG1 (g / go-02~e.4 :ARG0 b))'],
  ])('%s', (lines, result) => expect(written(after(lines))).toBe(result));

  test.each([
    [':ARG0 boy', 'Select a node'],
    ['x :ARG0 boy', 'No node has the variable x'],
    ['w :ARG2 b2', 'No node has the variable b2'],
    ['w :ARG0 b', 'has that :ARG0 already'],
    ['b :ARG0-of w', 'has that :ARG0-of already'],
    ['w :mod w', 'to itself'],
    ['w :time now :mod', ':mod needs a concept'],
    ['w :mod a(b', 'cannot be written'],
    ['w :mod very tall', 'needs a role before it'],
    ['move g to g', 'cannot hang from a node under it'],
    ['reify g', 'has no reification'],
    ['align g the', 'is words 1 and 7'],
    ['align g 10', 'The sentence has 9 words'],
  ])('refuses %s', (line, reason) =>
    expect(runLine(wanting, line)).toEqual({ ok: false, reason: expect.stringContaining(reason) }),
  );

  test('any run of lines leaves a graph that can be stored, drawn, judged, compared and written', () => {
    const node = fc.constantFrom('w', 'b', 'g', 'r', 'n', 'a', 'h');
    const role = fc.constantFrom(':ARG0', ':ARG1-of', ':condition', ':time', ':op', ':name', ':quant');
    const value = fc.oneof(node, fc.constantFrom('@8 rain-01', '@9 stop-01', 'and', '-', '3', 'city Rome', '"a) b"'));
    const word = (...words: string[]) => fc.constantFrom(...words);
    const line = fc.oneof(
      { weight: 3, arbitrary: fc.tuple(node, role, value) },
      fc.tuple(word('del', 'prune', 'not', 'top', 'reify', 'dereify', ''), value),
      fc.tuple(word('del', 'reify', 'relabel'), node, role),
      fc.tuple(word('move'), node, word('to'), node),
      fc.tuple(word('move'), node, role, word('to'), node),
    );
    const nodes = [{ ranges: [[0, 5]] }, { ranges: [[5, 9]], link: { parent: 0, relation: 'Condition' } }];
    const clauses = { item: { id: '1', kind: 'sentence', ...sentence }, tree: { nodes, markers: [] } } as never;
    fc.assert(
      fc.property(fc.array(line, { maxLength: 25, size: 'max' }), (lines) => {
        let graph = wanting;
        for (const words of lines) {
          const edit = runLine(graph, words.join(' '));
          if (!edit.ok) continue;
          graph = edit.tree;
          expect(faultOfGraph(graph)).toBeUndefined();
          findingsOf(graph, clauses);
        }
        const labels = drawOutline(pictureOf(graph, placeGraph(graph, clauses)))
          .figures.flatMap(({ shapes }) => shapes.filter(({ type }) => type === 'label'))
          .map(boundsOf);
        expect(labels.filter((one, at) => labels.slice(0, at).some((other) => intersects(one, other)))).toEqual([]);
        drawOutline(differenceOf(graph, wanting, clauses)!);
        const again = parseDraft(graph, printDraft(graph));
        expect(again.ok && printDraft(again.tree)).toBe(printDraft(graph));
        const record = printPenman(graph, '1');
        expect(!record).toBe(problemsOf(graph).some(blocks));
        if (record) expect(graphKey(parsePenman(record))).toBe(graphKey(graph));
      }),
      { seed: 15, numRuns: 100 },
    );
  });

  test('an edit moves no node sideways, and none above it at all', () => {
    const cards = (graph: Graph) =>
      drawOutline(pictureOf(graph))
        .figures.filter(({ key }) => key?.startsWith('vertex:'))
        .map(({ shapes }) => boundsOf(shapes[0]));
    const [want, boy, go] = cards(wanting);
    const [want2, boy2, tall, go2] = cards(after('b :mod tall'));
    expect([want2, boy2]).toEqual([want, boy]);
    expect(tall.y).toBe(go.y);
    expect(go2).toEqual({ ...go, y: go.y + (go.y - boy.y) });
  });
});

describe('an edited AMR in PENMAN', () => {
  test('keeps its comments, and its alignments count the words that were clicked', () => {
    const read = parsePenman('# ::id x ::date today\n# ::snt Well, it isn’t raining.\n(r / rain-01)');
    const record = printPenman(after('align r raining; not r', read), 'x')!;
    expect(record).toContain('# ::id x ::date today\n# ::snt Well, it isn’t raining.\n');
    const again = parsePenman(record);
    expect(wordsOf(again)[again.nodes[0].anchors![0]]).toBe('raining');
  });

  test('has its JAMR alignments at their new addresses', () => {
    const read = parsePenman(`# ::tok ${text}\n# ::alignments 2-3|0 1-2|0.0 4-5|0.1\n${start}`);
    expect(printPenman(after('del b', read), 'x')).toContain('::alignments 2-3|0 4-5|0.0\n');
  });
});

describe('the PENMAN pane', () => {
  test('keeps what the text does not show, and joins pieces that mention each other', () => {
    const moved = { ...wanting, nodes: wanting.nodes.with(1, { ...wanting.nodes[1], home: 6 }) };
    const read = parseDraft(moved, '# pasted\n(w / wish-01 :ARG0 (b / boy))\n(g / go-02~e.4 :ARG0 b)');
    expect(read).toMatchObject({
      tree: { text, comments: wanting.comments, nodes: [{}, { home: 6 }, { anchors: [4] }] },
    });
    expect(read.ok && written(read.tree)).toBe('(w / wish-01 :ARG0 (b / boy :ARG0-of (g / go-02~e.4)))');
  });

  test.each([
    ['(w / want-01\n:ARG0 (b / boy)', 1, 'never closed'],
    ['(w / want-01)\n:ARG0 (b / boy))', 2, 'outside every bracket'],
    ['(w / want-01\n:ARG0 (b boy))', 2, 'the concept of b'],
    ['(w / want-01\n:ARG0 (b / boy)\n:ARG1 (b / go-02))', 3, 'twice'],
    ['(w / want-01\n:ARG0 b3)', 2, 'no node has the variable b3'],
    ['(w / want-01\n:mod (b / boy~e.40))', 2, '~40'],
    ['(w / want-01\n:op1 "Al)', 2, 'quotation mark'],
  ])('points at the error in %j', (source, line, reason) =>
    expect(parseDraft(wanting, source)).toEqual({ ok: false, line, reason: expect.stringContaining(reason) }),
  );
});

describe('a typed line between words', () => {
  const dm = after('wants arg1 boy ARG2 go; 1 BV 2; top wants', blankGraph('dm', sentence));

  test('draws, relabels and deletes arcs, and sets tops', () => {
    expect(dependenciesOf(dm)).toEqual(['wants ARG1 boy', 'wants ARG2 go', 'The BV boy']);
    const changed = after('3 ARG3 5; del 1 2; top 5; top 3', dm);
    expect(dependenciesOf(changed)).toEqual(['wants ARG1 boy', 'wants ARG3 go']);
    expect(changed.nodes.map(({ label }) => label)).toEqual(['wants', 'boy', 'go']);
    expect(changed.tops).toEqual([2]);
    for (const line of ['3 ARG1 3', 'del 2 3', 'the BV boy', '3 ARG1']) expect(runLine(dm, line).ok).toBe(false);
  });

  test('makes a graph that comes back from SDP and MRP', () => {
    const lost: string[] = [];
    const lose = (what: string) => void lost.push(what);
    for (const read of [parseSdp(printSdp(dm, '1', lose)), parseMrp(printMrp(dm, '1', [], lose))]) {
      expect(dependenciesOf(read).sort()).toEqual(dependenciesOf(dm).sort());
      expect(read.tops.map((top) => read.nodes[top].anchors)).toEqual([[2]]);
    }
    expect(lost).toEqual([]);
  });
});

describe('completion and checks', () => {
  const frames = framesOf(`<frameset><predicate lemma="go">
    <roleset id="go.01" name="motion"><roles><role n="1" descr="goer"/><role n="m" descr="how"/></roles></roleset>
    <roleset id="go.02" name="self-directed motion"><roles><role n="0" descr="goer"/><role n="4" descr="end &amp; aim"/></roles>
      <example><text>a < b</text></example></roleset>
    <roleset id="go_on.15" name="continue"><aliases><alias>continuing</alias></aliases></roleset>
    <roleset id="go.LV" name="light"/></predicate></frameset>`);
  const vocabulary = { ...noUsage(), frames: new Map(frames.map((frame) => [frame.concept, frame])) };
  countUsage(vocabulary, amr('(g / go-02 :own-role (g2 / goat))'));
  const offered = (line: string, graph = wanting) => completionsOf(graph, line, vocabulary).map(({ text }) => text);

  test('offers senses before longer words, used ones first, and a frame’s own roles', () => {
    expect(offered('w :ARG2 @5 go')).toEqual(['go-02', 'go-01', 'goat', 'go-on-15']);
    expect(offered('@5 went')).toEqual(['go-02', 'go-01']);
    expect(offered('@5 continuing')).toEqual(['go-on-15']);
    expect(offered('w :ARG2 bo')).toEqual(['b']);
    expect(offered('g :').slice(0, 3)).toEqual([':ARG0', ':ARG4', ':own-role']);
    expect(completionsOf(wanting, 'g :4', vocabulary)[0]).toEqual({ text: ':ARG4', meaning: 'end & aim' });
    expect(offered('3 ac', blankGraph('psd', sentence))).toEqual(['ACT-arg', 'ACMP']);
  });

  test.each([
    ['g :4 home', []],
    ['g :2 home', ['go-02 has no :ARG2; its frame has :ARG0, :ARG4']],
    ['home :ARG0-of g', ['g / go-02 has :ARG0 twice']],
    ['rain-01', ['r / rain-01 is not connected to the top']],
    ['g :purpose w', ['A cycle: w → g → w']],
    ['g :tiem now :own-role b', [':tiem is new to AMR in this project']],
  ])('after %s', (line, messages) =>
    expect(problemsOf(after(line), vocabulary).map(({ message }) => message)).toEqual(messages),
  );
});
