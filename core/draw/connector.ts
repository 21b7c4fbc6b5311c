/** The lines and labels of edges, as arc diagrams and layered graphs share them. */
import type { Paint } from './palette.ts';
import { type Line, type Point, type Shape, textWidth } from './scene.ts';

export interface EdgeStyle {
  /** Of both line and label. */
  readonly paint?: Paint;
  readonly dotted?: boolean;
  readonly bold?: boolean;
}

const labelFont = 11;
export const edgeLabelHeight = 15;

export function edgeLabelWidth(text: string): number {
  return textWidth(text, labelFont, true) + 6;
}

/** A label centred on a point, on a patch that hides the line under it. */
export function edgeLabel(text: string, [x, y]: Point, { paint, bold }: EdgeStyle, behind: Paint = 'surface'): Shape[] {
  const [width, height] = [edgeLabelWidth(text), edgeLabelHeight];
  return [
    { type: 'box', x: x - width / 2, y: y - height / 2, width, height, radius: 3, fill: behind },
    { type: 'label', x, y, runs: [{ text, bold }], size: labelFont, anchor: 'middle', fill: paint ?? 'muted' },
  ];
}

/** An arrow along a polyline, with its corners rounded. */
export function connector(route: readonly Point[], { paint, dotted, bold }: EdgeStyle, radius = 7): Line {
  const towards = (from: Point, to: Point): Point => {
    const share = Math.min(0.5, radius / (Math.hypot(to[0] - from[0], to[1] - from[1]) || 1));
    return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
  };
  const points = [route[0]];
  const straight = (to: Point): void => {
    const from = points.at(-1)!;
    const middle: Point = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];
    points.push(middle, middle, to);
  };
  for (let at = 1; at < route.length - 1; at++) {
    straight(towards(route[at], route[at - 1]));
    points.push(route[at], route[at], towards(route[at], route[at + 1]));
  }
  straight(route.at(-1)!);
  const strokeWidth = bold ? 1.6 : 1.1;
  return { type: 'line', points, curved: true, arrow: true, stroke: paint ?? 'line', dotted, strokeWidth };
}
