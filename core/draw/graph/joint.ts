/** A sentence's clause tree above its graphs, each under a caption, as in Figure 1 of Fan et al. (2023). */
import { type Graph, kindOf } from '../../graph/graph.ts';
import { type Clauses, placeGraph } from '../../graph/placement.ts';
import { drawClauseTree } from '../clause-tree.ts';
import { type Figure, savedFigures, type Scene, type Shape, textWidth } from '../scene.ts';
import { type Picture, pictureOf } from './picture.ts';

const captionSize = 14;
const captionHeight = 24;
const gap = 20;

function shifted(shape: Shape, right: number, down: number): Shape {
  return shape.type === 'line'
    ? { ...shape, points: shape.points.map(([x, y]) => [x + right, y + down]) }
    : { ...shape, x: shape.x + right, y: shape.y + down };
}

function stacked(parts: readonly { title: string; scene: Scene }[]): Scene {
  const captions = parts.map(({ title }, at) => `(${String.fromCharCode(97 + at)}) ${title}`);
  const width = Math.max(
    ...parts.map(({ scene }) => scene.width),
    ...captions.map((text) => textWidth(text, captionSize, true)),
  );
  const figures: Figure[] = [];
  let top = 0;
  for (const [at, { scene }] of parts.entries()) {
    for (const { title, shapes } of savedFigures(scene))
      figures.push({ title, shapes: shapes.map((shape) => shifted(shape, (width - scene.width) / 2, top)) });
    const runs = [{ text: captions[at], bold: true }];
    const y = top + scene.height + captionHeight / 2;
    figures.push({ shapes: [{ type: 'label', x: width / 2, y, runs, size: captionSize, anchor: 'middle' }] });
    top += scene.height + captionHeight + gap;
  }
  return { width, height: top - gap / 2, figures };
}

function titleOf(graph: Graph): string {
  const name = graph.framework.toUpperCase();
  if (kindOf(graph) === 'amr') return name;
  return name === 'SDG' ? 'Semantic dependencies' : `Semantic dependencies (${name})`;
}

export async function drawJointly(
  clauses: Clauses,
  graphs: readonly Graph[],
  draw: (picture: Picture) => Promise<Scene>,
): Promise<Scene> {
  const parts = [{ title: 'Clause tree', scene: drawClauseTree(clauses.item, clauses.tree) }];
  for (const graph of graphs)
    parts.push({ title: titleOf(graph), scene: await draw(pictureOf(graph, placeGraph(graph, clauses))) });
  return stacked(parts);
}
