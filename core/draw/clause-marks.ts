/** Another tree's differences in the drawing of a clause tree, as in a graph's: wrong is solid red, and missed is dotted. */
import { type Figure, type Point, type Shape, textWidth } from './scene.ts';

/** A link that only the other tree has. Its dependent stands under its head as a dotted card. */
export interface MissedLink {
  /** A node; or, counting on from the last node, another missed link. A main clause has none. */
  readonly parent?: number;
  readonly label: string;
  readonly text: string;
}

export interface ClauseMarks {
  /** The nodes whose link is wrong, each with the label that it should have if its head is right. */
  readonly wrong: ReadonlyMap<number, string | undefined>;
  readonly missed: readonly MissedLink[];
}

export const noMarks: ClauseMarks = { wrong: new Map(), missed: [] };

const font = 11.5;

export const missedWidth = (text: string): number => textWidth(text, font, true) + 12;

/** Red text in a dotted box, of which `top` is the middle of the upper edge. */
export function missedBox(text: string, [centre, y]: Point, height: number): Shape[] {
  const width = missedWidth(text);
  return [
    {
      type: 'box',
      x: centre - width / 2,
      y,
      width,
      height,
      radius: 4,
      fill: 'surface',
      stroke: 'danger',
      dotted: true,
    },
    { type: 'label', x: centre, y: y + height / 2, runs: [{ text }], size: font, anchor: 'middle', fill: 'danger' },
  ];
}

export function missedLinkFigures({ label }: MissedLink, points: readonly Point[]): [line: Figure, label: Figure] {
  const [x, y] = points.at(-1)!;
  const width = missedWidth(label) - 4;
  const shapes: Shape[] = [
    { type: 'box', x: x - width / 2, y: y - 27, width, height: 16, radius: 3, fill: 'surface' },
    { type: 'label', x, y: y - 19, runs: [{ text: label, bold: true }], size: font, anchor: 'middle', fill: 'danger' },
  ];
  return [
    { shapes: [{ type: 'line', points, arrow: true, dotted: true, stroke: 'danger', strokeWidth: 1.6 }] },
    { title: `Missed: ${label}`, shapes },
  ];
}
