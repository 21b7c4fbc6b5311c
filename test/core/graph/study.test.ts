import { describe, expect, it } from 'vitest';
import { drawFigure } from '../../../core/draw/graph/views.ts';
import { boundsOf, intersects } from '../../../core/draw/scene.ts';
import { chanceOf, decisionsBetween, rankOf, tallied } from '../../../core/graph/repair/chance.ts';
import { decline, findingsOf, repairGraph } from '../../../core/graph/repair/repair.ts';
import { observe } from '../../../core/graph/study/observe.ts';
import { graphTest } from '../../../core/graph/study/pattern.ts';
import { studyJson, studyOf, studyTables } from '../../../core/score/relation-edges.ts';
import { withCorpora } from '../../support/corpora.ts';
import { bio, littlePrince, littlePrinceSdg } from '../../support/graph/corpora.ts';
import { amr, dependenciesOf, oneLine, sdg } from '../../support/graph/notation.ts';
import { sentence } from '../../support/notation.ts';

const rain = sentence('If it rains | we stay', '2[Condition 1]');
const stay = (role: string) => amr(`(s / stay-01 ${role} (r / rain-01))`, rain.item.text);
const ruling = (edge: string, agrees: boolean, framework = 'amr') => ({
  framework,
  relation: 'Condition' as const,
  edge,
  agrees,
});
const arcs = (edges: string, framework = 'psd') =>
  sdg('If/IN it/PRP rains/VBZ we/PRP stay/VBP', edges, 'stay', framework);

describe('the matrix', () => {
  const gale = sentence('we stay | because it rains', '1[Reason 2]');
  const cause = (from: string, to: string) => amr(`(c / cause-01 :ARG0 ${from} :ARG1 ${to})`, gale.item.text);
  const sentences = [
    [stay(':condition'), rain, 'news'],
    [stay(':condition'), rain, 'talk'],
    [stay(':time'), rain, 'talk'],
    [amr('(s / stay-01)', rain.item.text), rain, ''],
    [cause('(r / rain-01)', '(s / stay-01)'), gale, 'news'],
    [cause('(s / stay-01)', '(r / rain-01)'), gale, 'news'],
  ] as const;
  const study = studyOf(
    'amr',
    sentences.map(([graph, clauses, genre]) => ({ ...observe(graph, clauses)!, fields: { genre } })),
    'genre',
  );

  it('counts each relation once, under its edge, and a reversed connective apart', () => {
    expect(studyJson(study).relationEdges).toEqual([
      { relation: 'Condition', edge: ':condition', count: 2, agrees: true },
      { relation: 'Condition', edge: ':time', count: 1, agrees: false },
      { relation: 'Condition', edge: 'none', count: 1, agrees: false },
      { relation: 'Reason', edge: 'cause-01', count: 1, agrees: true },
      { relation: 'Reason', edge: 'cause-01', count: 1, agrees: false },
    ]);
  });

  it('gives rates, whole and by a field, and loses nothing among the other edges', () => {
    const [whole, rates] = studyTables(study, 1);
    expect(whole.columns).toEqual(['Relation', ':condition', '2 others', 'none', 'Total', 'Agree', 'Agree %']);
    expect(whole.rows.at(-1)).toEqual(['All', 2, 3, 1, 6, 3, '50.0']);
    expect(rates.columns).toEqual(['Relation', 'news', 'talk', '(none)']);
    expect(rates.rows[1]).toEqual(['Reason', '50.0', '–', '–']);
  });

  it('leaves out a graph of other words', () => {
    expect(observe(amr('(s / sing-01)', 'Birds sing loudly every morning'), rain)).toBeUndefined();
  });

  it.each(['psd', 'eds'])('names the edge of %s', (framework) => {
    expect(observe(arcs('stay COND rains', framework), rain)!.findings).toEqual([
      { relation: 'Condition', edge: 'COND', agrees: true },
    ]);
    const [lacking] = findingsOf(arcs('stay A we; rains A it', framework), rain);
    expect([lacking.edge, !!lacking.proposal]).toEqual(['none', framework === 'psd']);
  });
});

describe('a project’s rulings', () => {
  it('make an edge agree, in their own framework only', () => {
    expect(findingsOf(stay(':time'), rain, undefined, [ruling(':time', true)])[0]).toMatchObject({
      agrees: true,
      proposal: undefined,
    });
    expect(findingsOf(stay(':time'), rain, undefined, [ruling(':time', true, 'psd')])[0].agrees).toBe(false);
    expect(findingsOf(arcs('stay A we; rains A it'), rain, undefined, [ruling('none', true, 'psd')])[0]).toMatchObject({
      agrees: true,
      proposal: undefined,
    });
  });

  it('keep a repair from writing what is ruled out, and give it what is ruled in', () => {
    const out = ruling(':condition', false);
    expect(findingsOf(stay(':condition'), rain, undefined, [out])[0]).toMatchObject({
      agrees: false,
      proposal: undefined,
    });
    const rulings = [out, ruling(':if', true)];
    expect(oneLine(repairGraph(stay(':mod'), rain, true, rulings).graph)).toBe('(s / stay-01 :if (r / rain-01))');
    expect(repairGraph(stay(':mod'), rain, false, rulings).applied).toEqual([]);
    const psd = [ruling('COND', false, 'psd'), ruling('IF', true, 'psd')];
    expect(dependenciesOf(repairGraph(arcs('stay COND rains'), rain, true, psd).graph)).toEqual(['stay IF rains']);
  });
});

describe('safe', () => {
  it.each([
    ['we stay | when it rains', '1[Time 2]', '(s / stay-01 :manner (r / rain-01))'],
    ['we stay | even if it rains', '1[Concession 2]', '(s / stay-01 :condition (r / rain-01))'],
    ['it rains . | we go', 'MulSnt(1, 2)', '(a / and :op1 (r / rain-01) :op2 (g / go-02))'],
    ['it rains | and we go', 'And(1, 2)', '(c / contrast-01 :ARG1 (r / rain-01) :ARG2 (g / go-02))'],
    ['it not only rains | but also snows', 'But(1, 2)', '(a / and :op1 (r / rain-01) :op2 (s / snow-01))'],
    ['we stay | so that they sleep', '1[Result 2]', '(s / stay-01 :condition (d / sleep-01))'],
  ])('is not said of what an annotator might write: %s', (text, structure, graph) => {
    const clauses = sentence(text, structure);
    expect(findingsOf(amr(graph, clauses.item.text), clauses)[0].proposal).toMatchObject({ safe: false });
  });

  withCorpora('repairs', () => {
    it('are proposed for no gold graph', () => {
      const gold = [littlePrince(), littlePrince('1.6'), bio(), littlePrinceSdg('dm'), littlePrinceSdg('psd')].flat();
      const proposals = gold.flatMap(({ graph, ...clauses }) =>
        findingsOf(graph, clauses).flatMap(({ proposal }) => proposal ?? []),
      );
      expect(proposals.length).toBeGreaterThan(100);
      expect(proposals.filter(({ safe }) => safe)).toEqual([]);
    });
  });
});

it('decisions reorder proposals, and never put one before a safe one', () => {
  const [role, numbered, safe] = [':beneficiary', ':ARG2', ':mod'].map((own) => findingsOf(stay(own), rain));
  expect(chanceOf(role[0])).toBeGreaterThan(chanceOf(numbered[0]));
  expect(decisionsBetween(role, role)).toEqual([]);
  const rejected = decisionsBetween(role, findingsOf(decline(stay(':beneficiary'), role[0]), rain));
  const accepted = decisionsBetween(numbered, findingsOf(numbered[0].proposal!.graph, rain));
  const decisions = tallied([...rejected, ...accepted, ...accepted]);
  expect(chanceOf(role[0], decisions)).toBeLessThan(chanceOf(numbered[0], decisions));
  expect(rankOf(safe[0], decisions)).toBeGreaterThan(rankOf(numbered[0], decisions));
});

it.each([
  [{ concept: 'RAIN' }, true],
  [{ concept: 'rain-02' }, false],
  [{ concept: 'no snow' }, true],
  [{ role: 'condition' }, true],
  [{ role: '!:condition' }, false],
  [{ edge: 'stay :condition rain' }, true],
  [{ edge: 'rain :condition *' }, false],
  [{ edge: 'rain :condition-of *' }, true],
  [{ concept: 'rain', role: ':time' }, false],
])('a search for %j gives %s, however the graph is written', (query, found) => {
  for (const graph of [stay(':condition'), amr('(r / rain-01 :condition-of (s / stay-01))')])
    expect(graphTest(query)!.holds([{ graph, has: () => true, joinedBy: [] }])).toBe(found);
});

it('the figure holds the tree and both graphs, and no two labels overlap', async () => {
  const trees = { clauses: rain.tree, amr: stay(':condition'), sdg: arcs('stay COND rains') };
  const scene = (await drawFigure({ item: rain.item, analyses: [], trees }))!;
  const labels = scene.figures.flatMap(({ shapes }) => shapes.filter((shape) => shape.type === 'label'));
  const texts = labels.map(({ runs }) => runs.map(({ text }) => text).join(''));
  expect(texts).toEqual(
    expect.arrayContaining(['(a) Clause tree', '(b) AMR', '(c) Semantic dependencies (PSD)', 'COND']),
  );
  const boxes = labels.map(boundsOf);
  expect(boxes.filter((box, at) => boxes.slice(0, at).some((other) => intersects(box, other)))).toEqual([]);
  expect(
    boxes.filter(({ x, y, width, height }) => x < 0 || x + width > scene.width || y + height > scene.height),
  ).toEqual([]);
});
