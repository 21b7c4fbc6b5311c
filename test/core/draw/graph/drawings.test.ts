import { describe, expect, it } from 'vitest';
import { drawLayered } from '../../../../core/draw/graph/layered.ts';
import { differenceOf, pictureOf } from '../../../../core/draw/graph/picture.ts';
import { drawPicture, layoutHere } from '../../../../core/draw/graph/views.ts';
import { boundsOf, intersects, type Scene } from '../../../../core/draw/scene.ts';
import { toSvg } from '../../../../core/draw/svg.ts';
import { toTikz } from '../../../../core/draw/tikz.ts';
import { placeGraph } from '../../../../core/graph/placement.ts';
import { collisionsOf } from '../../../support/geometry.ts';
import { amr, sdg } from '../../../support/graph/notation.ts';
import { sentence } from '../../../support/notation.ts';

const shapesOf = ({ figures }: Scene, key?: string) =>
  figures.flatMap((figure) => (key === undefined || figure.key === key ? figure.shapes : []));
const textsOf = (scene: Scene) =>
  shapesOf(scene).flatMap((shape) => (shape.type === 'label' ? shape.runs[0].text : []));
const redLines = (scene: Scene) =>
  scene.figures.flatMap(({ key, shapes: [shape] }) =>
    shape.type === 'line' && shape.stroke === 'danger'
      ? `${shape.dotted ? 'dotted' : 'solid'} ${shapesOf(scene, key).at(-1).runs[0].text}`
      : [],
  );

const clauses = sentence('if Ann sings | she stays', '2[Condition 1]');
const graphWith = (role: string) =>
  amr(`(s / stay-01 :${role} (g / sing-01 :ARG0 (p / person :name (n / name :op1 "Ann"))) :ARG1 p)`, clauses.item.text);
const graph = graphWith('condition');
const picture = pictureOf(graph, placeGraph(graph, clauses));

describe('an AMR', () => {
  it('has each node in the box of its clause, and a name on its node’s card', async () => {
    const scene = await drawPicture(picture);
    const bounds = (key: string) => boundsOf(shapesOf(scene, key)[0]);
    const boxes = (node: number) =>
      [0, 1].filter((box) => intersects(bounds(`clause:${box}`), bounds(`vertex:${node}`)));
    expect([0, 1, 2].map(boxes)).toEqual([[1], [0], [0]]);
    expect(textsOf(scene)).toContain(':name "Ann"');
  });

  it('hides its re-entrancies, and folds a clause', async () => {
    expect(textsOf(await drawPicture(picture))).toContain(':ARG1');
    expect(textsOf(await drawPicture(picture, { hideReentrancies: true, folded: [0] })).sort()).toEqual(
      ['2 nodes', ':condition', 'C1', 'C2', 'stay-01'].sort(),
    );
  });

  it('shows wrong edges solid and missed ones dotted', async () => {
    const scene = await drawPicture(differenceOf(graphWith('time'), graph, clauses)!);
    expect(redLines(scene)).toEqual(['solid :time', 'dotted :condition']);
  });

  it('is not laid out past the limit', async () => {
    const wide = amr(`(a / and ${Array.from({ length: 700 }, (_, at) => `:op${at} (x${at} / x)`).join(' ')})`);
    await expect(drawLayered(pictureOf(wide), layoutHere)).rejects.toThrow('700 edges, and at most 600 can be drawn');
  });

  it('is saved with a legend when it shows a difference, and only then', async () => {
    const difference = differenceOf(graphWith('time'), graph, clauses)!;
    const repair = await drawPicture({ ...difference, against: 'repair' });
    for (const save of [toSvg, (scene) => toTikz(scene).replaceAll('\\ ', ' ')]) {
      expect(save(repair)).toContain('a proposed repair would add');
      expect(save(await drawPicture(difference))).toContain('only in the reference graph');
      expect(save(await drawPicture(picture))).not.toMatch(/repair|reference/);
    }
  });

  it('keeps a long name whole', async () => {
    const name = 'United Nations Educational Scientific and Cultural Organization';
    const scene = await drawPicture(pictureOf(amr(`(o / organization :wiki "${name}")`)));
    expect(textsOf(scene).join(' ')).toBe(`organization :wiki "${name}"`);
  });

  it('is drawn with a loop, a cycle and parallel edges', async () => {
    const tangled = amr('(a / x :ARG0 a :ARG1 (b / y :ARG0 a :ARG2 a) :ARG2 b)');
    const scene = await drawLayered(pictureOf(tangled), layoutHere);
    expect([textsOf(scene).length, collisionsOf(scene)]).toEqual([7, []]);
  });
});

describe('a semantic dependency graph', () => {
  it('shows wrong arcs solid and missed ones dotted', async () => {
    const [gold, predicted] = ['if ARG1 stays', 'sings ARG2 stays'].map((edge) =>
      sdg(clauses.item.text, `if ARG2 sings; ${edge}`, 'if'),
    );
    expect(redLines(await drawPicture(differenceOf(predicted, gold, clauses)!))).toEqual(['solid ARG2', 'dotted ARG1']);
  });

  it.each([
    ['naïve TNF-α', 'helvet'],
    ['我们 走', 'ctex'],
    ['мы идём', 'fontspec'],
  ])('asks TeX for fonts that have “%s”', async (text, fonts) => {
    expect(toTikz(await drawPicture(pictureOf(sdg(text, '', text.split(' ')[0]))))).toContain(`\\usepackage{${fonts}}`);
  });

  it('keeps its words as text in TikZ', async () => {
    const tikz = toTikz(await drawPicture(pictureOf(sdg('R&D \\input{x} 50%', 'R&D _and_c 50%', 'R&D'))));
    for (const text of ['{R\\&D}', '{\\textbackslash{}input\\{x\\}}', '{50\\%}', '{\\_and\\_c}'])
      expect(tikz).toContain(text);
  });
});

it('the check of geometry finds labels that meet, are covered or leave the scene', () => {
  const label = (text: string, x: number) => ({ type: 'label', x, y: 10, size: 10, runs: [{ text }] }) as const;
  const patch = { type: 'box', x: 40, y: 0, width: 20, height: 20, fill: 'surface' } as const;
  const shapes = [label('aa', 0), label('bb', 5), label('cc', 45), patch, label('dd', 95)];
  expect(collisionsOf({ width: 100, height: 20, figures: [{ shapes }] })).toEqual([
    'aa meets bb',
    'cc is covered',
    'dd is outside',
  ]);
});
