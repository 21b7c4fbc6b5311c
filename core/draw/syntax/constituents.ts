/** A phrase-structure tree over a row of tokens. Each phrase stands as low as its children and its neighbours allow. */
import type { Constituent } from '../../formats/syntax/brackets.ts';
import { isClauseNode } from '../../silver/constituent-roles.ts';
import { type ArcToken, drawArcs } from '../arcs.ts';
import { clausePaint } from '../palette.ts';
import { type Box, type Figure, type Point, type Scene, type Shape, textWidth } from '../scene.ts';

const font = 11;
const levelHeight = 25;

interface Placed {
  readonly node: Constituent;
  readonly x: number;
  /** Words are on level 0. */
  readonly level: number;
  readonly children: readonly Placed[];
}

export function drawConstituents(root: Constituent, tokens: readonly ArcToken[]): Scene {
  const row = drawArcs(tokens, []);
  const boxes = row.figures.slice(0, tokens.length).map(({ shapes }) => shapes[0] as Box);
  const phrases: Placed[] = [];
  const reached: number[] = [];
  const place = (node: Constituent): Placed => {
    const children = node.children.map(place);
    if (children.length === 0)
      return { node, x: boxes[node.start].x + boxes[node.start].width / 2, level: 0, children };
    const half = textWidth(node.fullLabel, font, true) / 2 + 2;
    const x = Math.max(half, (children[0].x + children.at(-1)!.x) / 2);
    let level = 1 + Math.max(...children.map((child) => child.level));
    while (reached[level] > x - half) level++;
    reached[level] = x + half;
    phrases.push({ node, x, level, children });
    return phrases.at(-1)!;
  };
  const wrapped = root.children.length === 1 && /^(?:ROOT|TOP|S1|)$/.test(root.label);
  const rise = place(wrapped ? root.children[0] : root).level * levelHeight;
  const yOf = (level: number): number => boxes[0].y + rise - level * levelHeight + (level > 0 ? 4 : 0);

  const figureOf = ({ node, x, level, children }: Placed): Figure => {
    const y = yOf(level);
    const lines = children.map((child): Shape => {
      const end: Point = [child.x, yOf(child.level) - (child.level > 0 ? 7 : 0)];
      return { type: 'line', points: [[x, y + 7], [x, y + 12], [child.x, y + 12], end], stroke: 'line' };
    });
    const bold = isClauseNode(node);
    const { clause } = tokens[node.start];
    const inOneClause =
      clause !== undefined && tokens.slice(node.start, node.end).every((token) => token.clause === clause);
    const fill = inOneClause ? clausePaint(clause) : bold ? 'ink' : 'muted';
    const runs = [{ text: node.fullLabel, bold }];
    return { shapes: [...lines, { type: 'label', x, y, runs, size: font, anchor: 'middle', fill }] };
  };
  const lowered = row.figures.map((figure) => ({
    ...figure,
    shapes: figure.shapes.map((shape) => (shape.type === 'line' ? shape : { ...shape, y: shape.y + rise })),
  }));
  return {
    width: Math.max(row.width, ...reached.filter(Boolean)),
    height: row.height + rise,
    figures: [...phrases.map(figureOf), ...lowered],
  };
}
