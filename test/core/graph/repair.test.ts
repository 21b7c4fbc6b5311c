import { describe, expect, it } from 'vitest';
import { differenceOf } from '../../../core/draw/graph/picture.ts';
import { parsePenman } from '../../../core/formats/graph/penman/parse.ts';
import { printPenman } from '../../../core/formats/graph/penman/print.ts';
import { decline, findingsOf, repairGraph } from '../../../core/graph/repair/repair.ts';
import { rules } from '../../../core/graph/repair/rules.ts';
import { isCoordination, relations } from '../../../core/hca/relations.ts';
import { prf } from '../../../core/score/counts.ts';
import { smatch } from '../../../core/score/smatch.ts';
import { withCorpora } from '../../support/corpora.ts';
import { sentence } from '../../support/notation.ts';
import { bio, littlePrince, littlePrinceSdg, parserOutput } from '../../support/graph/corpora.ts';
import { asTheyAre, repairEffect, seeded } from '../../support/graph/faults.ts';
import { amr, dependenciesOf, oneLine, sdg } from '../../support/graph/notation.ts';

function repaired(text: string, structure: string, graph: string, all = false) {
  const clauses = sentence(text, structure);
  return oneLine(repairGraph(amr(graph, clauses.item.text), clauses, all).graph);
}

// The clause tree and the faults are those of Fan et al. (2023), section 6.1; the wording is ours.
describe('the case studies', () => {
  const clauses = sentence(
    'If/S I do not call , | I get very nervous/A , | which/S does fade after lunch , | but/C often the worry is so much | that/S I can not wait .',
    'But(2[Condition 1, Relative 3], 4[Result 5])',
  );
  const graphWith = (second: string) =>
    amr(
      `(c / contrast-01 :ARG1 (g / get-03 :ARG1 (i / i)
          :ARG2 (n / nervous :degree (v / very) :ARG1-of (f / fade-01 :time (a / after :op1 (l / lunch))))
          :condition (c2 / call-02 :polarity - :ARG0 i))
        :ARG2 ${second})`,
      clauses.item.text,
    );
  const worry = (under = '') => `(w / worry-01 :frequency (o / often) :quant (m / much :degree (s / so) ${under}))`;
  const cannot = (under = '') => `(p / possible-01 :polarity - :ARG1 (w2 / wait-01 :ARG1 i) ${under})`;
  const gold = graphWith(worry(`:ARG0-of (c3 / cause-01 :ARG1 ${cannot()})`));

  it.each([
    ['the cause', `(c3 / cause-01 :ARG0 ${worry()} :ARG1 ${cannot()})`],
    ['the result', cannot(`:ARG1-of (c3 / cause-01 :ARG0 ${worry()})`)],
  ])('AMR: two wrong edges go and two missed ones come, where the contrast points at %s', (_, second) => {
    const predicted = graphWith(second);
    const marks = differenceOf(predicted, gold, clauses)!.edges.flatMap(({ mark }) => mark ?? []);
    expect(marks.sort()).toEqual(['missed', 'missed', 'wrong', 'wrong']);
    expect(prf(smatch(gold, repairGraph(predicted, clauses, true).graph)).f1).toBe(100);
  });

  it('AMR: the gold graph agrees with all four relations', () => {
    expect(findingsOf(gold, clauses).map(({ agrees }) => agrees)).toEqual([true, true, true, true]);
  });

  it('SDG: three missed edges come, between the roots and to the antecedent', () => {
    const predicted = sdg(
      'If/IN I/PRP do/VBP not/RB call/VB ,/, I/PRP get/VBP very/RB nervous/JJ ,/, which/WDT does/VBZ fade/VB after/IN lunch/NN ,/, but/CC ' +
        'often/RB the/DT worry/NN is/VBZ so/RB much/JJ that/IN I/PRP can/MD not/RB wait/VB ./.',
      'If ARG2 call; If ARG1 get; not neg call; call ARG1 I; get ARG1 I#2; get ARG2 nervous; very ARG1 nervous; after ARG1 fade; after ARG2 lunch; ' +
        'often ARG1 much; the BV worry; much ARG1 worry; so ARG1 much; not#2 neg can; can ARG1 wait; wait ARG1 I#3',
      'If',
    );
    const added = dependenciesOf(repairGraph(predicted, clauses, true).graph).slice(predicted.edges.length);
    expect(added.sort()).toEqual(['fade ARG1 nervous', 'much subord can', 'nervous _but_c much']);
  });
});

describe('the table', () => {
  const all = relations.filter((relation) => relation !== 'Adverbial');

  it('has the 18 relations', () => expect(Object.keys(rules).sort()).toEqual(all.toSorted()));

  it.each(all)('%s: a wrong link gets a repair that the tree agrees with, in AMR and SDG', (relation) => {
    const clauses = sentence(
      'birds sing | leaves fall',
      isCoordination(relation) ? `${relation}(1, 2)` : `1[${relation} 2]`,
    );
    for (const graph of [
      amr('(s / sing-01 :ARG0 (b / bird) :beneficiary (f / fall-01 :ARG1 (l / leaf)))', clauses.item.text),
      sdg('birds/NNS sing/VBP leaves/NNS fall/VBP', 'sing ARG1 birds; fall ARG1 leaves', 'sing'),
    ]) {
      const [{ agrees, proposal }] = findingsOf(graph, clauses);
      expect([agrees, proposal!.safe]).toEqual([false, false]);
      expect(findingsOf(proposal!.graph, clauses)[0].agrees).toBe(true);
    }
  });
});

describe('unattended repair of AMR', () => {
  it.each([
    [
      'If it rains | we stay',
      '2[Condition 1]',
      '(s / stay-01 :mod (r / rain-01))',
      '(s / stay-01 :condition (r / rain-01))',
    ],
    [
      'If it rains | we stay',
      '2[Condition 1]',
      '(r / rain-01 :condition (s / stay-01))',
      '(s / stay-01 :condition (r / rain-01))',
    ],
    [
      'If it rains | we stay',
      '2[Condition 1]',
      '(a / and :op1 (r / rain-01) :op2 (s / stay-01))',
      '(s / stay-01 :condition (r / rain-01))',
    ],
    [
      'it rains | but we go',
      'But(1, 2)',
      '(a / and :op1 (r / rain-01) :op2 (g / go-02))',
      '(a / contrast-01 :ARG1 (r / rain-01) :ARG2 (g / go-02))',
    ],
    [
      'it rains | but we go',
      'But(1, 2)',
      '(r / rain-01 :mod (g / go-02))',
      '(c / contrast-01 :ARG1 (r / rain-01) :ARG2 (g / go-02))',
    ],
    [
      'we stay | because it rains',
      '1[Reason 2]',
      '(s / stay-01 :time (r / rain-01))',
      '(s / stay-01 :ARG1-of (c / cause-01 :ARG0 (r / rain-01)))',
    ],
    [
      'we stay | because it rains',
      '1[Reason 2]',
      '(c / cause-01 :ARG0 (s / stay-01) :ARG1 (r / rain-01))',
      '(c / cause-01 :ARG1 (s / stay-01) :ARG0 (r / rain-01))',
    ],
  ])('%s: %s, %s', (text, structure, graph, wanted) => expect(repaired(text, structure, graph)).toBe(wanted));

  it.each([
    ['If it rains | we stay', '2[Condition 1]', '(h / have-condition-91 :ARG1 (s / stay-01) :ARG2 (r / rain-01))'],
    ['If it rains | we stay', '2[Condition 1]', '(r / rain-01 :condition-of (s / stay-01))'],
    ['it rains | but we go', 'But(1, 2)', '(r / rain-01 :ARG1-of (c / contrast-01 :ARG2 (g / go-02)))'],
    ['it rains | but we go', 'But(1, 2)', '(g / go-02 :concession (r / rain-01))'],
    ['we stay | because it rains', '1[Reason 2]', '(s / stay-01 :cause (r / rain-01))'],
  ])('an equivalent spelling agrees: %s, %s, %s', (text, structure, graph) => {
    const clauses = sentence(text, structure);
    expect(findingsOf(amr(graph, clauses.item.text), clauses)[0]).toMatchObject({ agrees: true, proposal: undefined });
  });

  it('takes a second :ARG1 for a fault, and a first for an argument', () => {
    const repair = (graph: string) => repaired('we stay | if it rains', '1[Condition 2]', graph);
    expect(repair('(s / stay-01 :ARG1 (w / we) :ARG1 (r / rain-01))')).toContain(':condition (r');
    expect(repair('(s / stay-01 :ARG1 (r / rain-01))')).toContain(':ARG1 (r');
  });

  it('does not make a participant a sentence of its own', () => {
    const clauses = sentence('the pilot | spoke', 'MulSnt(1, 2)');
    const [finding] = findingsOf(amr('(s / speak-01 :ARG0 (p / pilot))', clauses.item.text), clauses);
    expect(finding).toMatchObject({ agrees: false, proposal: undefined });
  });

  it('leaves a relation whose marker is ambiguous to a person', () => {
    const given = ['we stay | since it rains', '1[Reason 2]', '(s / stay-01 :time (r / rain-01))'] as const;
    expect(repaired(...given)).toBe(given[2]);
    expect(repaired(...given, true)).toContain('cause-01');
  });

  it('does not propose a declined repair again, even from a file', () => {
    const clauses = sentence('If it rains | we stay', '2[Condition 1]');
    const graph = amr('(s / stay-01 :mod (r / rain-01))', clauses.item.text);
    const declined = parsePenman(printPenman(decline(graph, findingsOf(graph, clauses)[0]), 's1')!);
    expect(findingsOf(declined, clauses)[0]).toMatchObject({ agrees: false, proposal: undefined });
  });
});

it.each([
  [
    'dm',
    'we/PRP left/VBD | when/WRB it/PRP fell/VBD',
    '1[Time 2]',
    'left ARG1 we; when ARG2 fell; fell ARG1 it',
    'when ARG1 left',
  ],
  [
    'dm',
    'we/PRP know/VBP | it/PRP will/MD not/RB fall/VB',
    '1[Objective 2]',
    'know ARG1 we; not neg fall; fall ARG1 it',
    'know ARG2 not',
  ],
  ['dm', 'sell/VB nets/NNS | we/PRP mend/VBP', '1[Relative 2]', 'sell ARG2 nets; mend ARG1 we', 'mend ARG2 nets'],
  [
    'psd',
    'we/PRP row/VBP | and/CC they/PRP sail/VBP',
    'And(1, 2)',
    'row ACT-arg we; and CONJ.member sail; sail ACT-arg they',
    'and CONJ.member row',
  ],
])('a missing edge follows the conventions of %s: %s', (framework, tagged, structure, edges, wanted) => {
  const clauses = sentence(tagged.replace(/\/\w+/g, ''), structure);
  const graph = sdg(tagged.replace('| ', ''), edges, edges.split(' ')[0], framework);
  expect(dependenciesOf(repairGraph(graph, clauses, true).graph).at(-1)).toBe(wanted);
});

withCorpora('repair of the public graphs', () => {
  const corpora = { 'Little Prince': littlePrince(), Bio: bio() };

  it.each(Object.entries(corpora))('%s: gold keeps its Smatch, and seeded faults get better', (_, sentences) => {
    expect(repairEffect(asTheyAre(sentences)).after).toBeGreaterThanOrEqual(99.5);
    const { before, after, better, worse } = repairEffect(seeded(sentences));
    expect(after).toBeGreaterThan(before);
    expect([better > 10, worse]).toEqual([true, 0]);
  });

  it('every proposal for the parser’s output is a graph that can be written and read back', () => {
    const proposals = parserOutput().flatMap(({ graph, ...clauses }) =>
      findingsOf(graph, clauses).flatMap(({ proposal }) => proposal ?? []),
    );
    expect(proposals.length).toBeGreaterThan(50);
    for (const { graph } of proposals) expect(prf(smatch(graph, parsePenman(printPenman(graph, 'x')!))).f1).toBe(100);
  });

  it.each(['dm', 'psd'])('gold %s graphs are left as they are', (framework) => {
    const sentences = littlePrinceSdg(framework);
    expect(sentences.length).toBeGreaterThan(90);
    expect(sentences.flatMap(({ graph, ...clauses }) => repairGraph(graph, clauses).applied)).toEqual([]);
  });
});
