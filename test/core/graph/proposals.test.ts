import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parsePenman } from '../../../core/formats/graph/penman/parse.ts';
import { printPenman } from '../../../core/formats/graph/penman/print.ts';
import { tripleOf } from '../../../core/graph/graph.ts';
import { nest } from '../../../core/graph/nest.ts';
import { decline, findingsOf, repairGraph } from '../../../core/graph/repair/repair.ts';
import { faultOfGraph } from '../../../core/graph/task.ts';
import { amr, oneLine } from '../../support/graph/notation.ts';
import { sentence } from '../../support/notation.ts';
import { anySentence } from '../../support/random-trees.ts';

const triples = (graph) => graph.edges.map((edge) => tripleOf(graph, edge));
const loops = (graph) => triples(graph).filter(({ from, to }) => from === to).length;

describe('a proposal', () => {
  it('does not attach a clause to the connective that it removes', () => {
    const clauses = sentence(
      '1: We waited | 2: and/C frankly , the only reason | 3: why/S we are here | 2: is | 4: because/S it was the only road out .',
      'And(1, 2[Relative 3, Predicative 4])',
    );
    const graph = amr(
      `(a / and :op1 (w / wait-01 :ARG1 (w2 / we))
        :op2 (c / cause-01 :ARG0 (r / road :mod (o / only) :direction (o2 / out))
          :ARG1 (b / be-located-at-91 :ARG1 w2 :ARG2 (h / here)) :ARG1-of (f / frank-02 :ARG0 w2)))`,
      clauses.item.text,
    );
    expect(findingsOf(graph, clauses).map(({ relation }) => relation)).toEqual(['Relative', 'Predicative', 'And']);
    expect(oneLine(repairGraph(graph, clauses).graph)).toBe(oneLine(graph));
  });

  const concept = fc.constantFrom('and', 'cause-01', 'contrast-01', 'multi-sentence', 'say-01', 'go-02', 'thing', '-');
  const role = fc.constantFrom('ARG0', 'ARG1', 'ARG2', 'ARG1-of', 'op1', 'op2', 'op3', 'time', 'mod');
  const place = fc.nat(99);
  const nodes = fc.array(fc.tuple(concept, place, role, place), { minLength: 2, maxLength: 9, size: 'max' });
  const reentrancies = fc.array(fc.tuple(place, place, role), { maxLength: 3 });

  function graphOver({ text, tokens }, rows, extra) {
    const all = [['say-01', 0, '', 0], ...rows].slice(+(rows[0][0] !== '-'));
    const variables = [...all.keys()].filter((at) => all[at][0] !== '-');
    const pick = (number, before = Infinity) =>
      variables.filter((at) => at < before).at(number % variables.filter((at) => at < before).length);
    return nest({
      framework: 'amr',
      text,
      tokens,
      tops: [0],
      nodes: all.map(([label, , , token], at) =>
        label === '-' ? { id: '', label, constant: true } : { id: `v${at}`, label, anchors: [token % tokens.length] },
      ),
      edges: [
        ...all.slice(1).map(([, parent, label], at) => ({ source: pick(parent, at + 1), target: at + 1, label })),
        ...extra.map(([from, to, label]) => ({ source: pick(from), target: pick(to), label, reentrant: true })),
      ],
    });
  }

  it('is always a whole graph, with no new loop and every word that it had', () => {
    let proposals = 0;
    const check = (clauses, rows, extra) => {
      const given = graphOver(clauses.item, rows, extra);
      const content = ({ nodes }) => nodes.filter(({ label }) => /^(?:say|go|thing|-)/.test(label)).length;
      const made = findingsOf(given, clauses).flatMap(({ proposal }) => proposal?.graph ?? []);
      proposals += made.length;
      for (const graph of [...made, repairGraph(given, clauses, true).graph]) {
        expect(faultOfGraph(graph)).toBeUndefined();
        expect(loops(graph)).toBeLessThanOrEqual(loops(given));
        expect(content(graph)).toBe(content(given));
        const read = parsePenman(
          printPenman(
            { ...graph, text: '', tokens: [], nodes: graph.nodes.map((node) => ({ ...node, anchors: undefined })) },
            'x',
          ),
        );
        expect(read.nodes).toHaveLength(graph.nodes.length);
      }
    };
    fc.assert(fc.property(anySentence, nodes, reentrancies, check), {
      seed: 1,
      numRuns: +(process.env.CLAUSEWORKS_MUTATIONS ?? 1000),
    });
    expect(proposals).toBeGreaterThan(100);
  });
});

describe('a rejected repair', () => {
  const words = 'birds wake and sing we stay if it rains they go if it snows';
  const graph = amr(
    '(a / and :op1 (w / wake-01) :op2 (g / sing-01) :op3 (s / stay-01 :mod (r / rain-01)) :op4 (o / go-02 :mod (n / snow-01)))',
    words,
  );
  const before = sentence(
    'birds wake and sing | we stay | if it rains | they go | if it snows',
    'And(1, 2[Condition 3], 4[Condition 5])',
  );
  const open = (graph, clauses) =>
    findingsOf(graph, clauses).flatMap(({ relation, proposal }) => (relation === 'Condition' ? !!proposal : []));
  const rejected = decline(graph, findingsOf(graph, before)[0]);

  it.each([
    [
      'birds wake | and sing | we stay | if it rains | they go | if it snows',
      'And(1, 2, 3[Condition 4], 5[Condition 6])',
    ],
    [
      'birds | wake | and sing | we stay | if it rains | they go | if it snows',
      'And(1, 2, 3, 4[Condition 5], 6[Condition 7])',
    ],
    ['birds wake and sing we stay | if it rains | they go | if it snows', 'And(1[Condition 2], 3[Condition 4])'],
    ['birds wake and sing | we stay if | it rains | they go | if it snows', 'And(1, 2[Condition 3], 4[Condition 5])'],
  ])('stays rejected, and alone, in %s', (text, structure) => {
    expect(open(graph, sentence(text, structure))).toEqual([true, true]);
    expect(open(parsePenman(printPenman(rejected, 'x')), sentence(text, structure))).toEqual([false, true]);
  });

  it('may be stored by the number of its clause', () => {
    expect(open({ ...graph, declined: ['Condition:C5'] }, before)).toEqual([true, false]);
    const once = sentence(
      'birds wake | and sing | we stay | if it rains | they go if it snows',
      'And(1, 2, 3[Condition 4], 5)',
    );
    expect(open({ ...graph, declined: ['Condition:C3'] }, once)).toEqual([false]);
  });
});
