/** A drawing as plain data. Every view lays out to a scene; the app, SVG and TikZ all show that same scene. */
import type { Paint } from './palette.ts';

export type Point = readonly [x: number, y: number];

interface Outline {
  readonly stroke?: Paint;
  readonly strokeWidth?: number;
  readonly dotted?: boolean;
}

export interface Box extends Outline {
  readonly type: 'box';
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly radius?: number;
  readonly fill?: Paint;
}

export interface Line extends Outline {
  readonly type: 'line';
  /** A polyline; or, if `curved`, a start and then three points for each cubic Bézier segment. */
  readonly points: readonly Point[];
  readonly curved?: boolean;
  readonly arrow?: boolean;
}

export interface Run {
  readonly text: string;
  readonly bold?: boolean;
  readonly underline?: boolean;
  readonly italic?: boolean;
}

export interface Label {
  readonly type: 'label';
  readonly x: number;
  /** The middle of the line of text. */
  readonly y: number;
  readonly runs: readonly Run[];
  readonly size: number;
  readonly anchor?: 'start' | 'middle' | 'end';
  readonly fill?: Paint;
}

export type Shape = Box | Line | Label;

/** Shapes that stand for one thing. A figure with a key, such as `node:2`, can be pointed at and lit. */
export interface Figure {
  readonly key?: string;
  readonly title?: string;
  readonly shapes: readonly Shape[];
}

export interface Scene {
  readonly width: number;
  readonly height: number;
  /** Back to front. */
  readonly figures: readonly Figure[];
  /** For saved files only: the app explains a drawing beside it. */
  readonly legend?: Figure;
}

export const savedFigures = ({ figures, legend }: Scene): readonly Figure[] =>
  legend ? [...figures, legend] : figures;

export interface Bounds {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** An upper estimate of a text's width in Inter, Arial or Noto Sans SC, so that layout needs no DOM. */
export function textWidth(text: string, size: number, bold = false): number {
  let ems = 0;
  for (const character of text) {
    if (character.codePointAt(0)! > 0x2010) ems += character.length > 1 ? 1.25 : 1;
    else if (" .,:;'|iljI!".includes(character)) ems += 0.29;
    else if ('ftr()[]/-"'.includes(character)) ems += 0.41;
    else if ('mwMW@%'.includes(character)) ems += 0.92;
    else ems += character >= 'A' && character <= 'Z' ? 0.71 : 0.6;
  }
  return ems * size * (bold ? 1.05 : 1);
}

export function boundsOf(shape: Shape): Bounds {
  if (shape.type === 'box') return shape;
  if (shape.type === 'line') {
    const [xs, ys] = [shape.points.map(([x]) => x), shape.points.map(([, y]) => y)];
    const [x, y] = [Math.min(...xs), Math.min(...ys)];
    return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
  }
  const width = shape.runs.reduce((sum, run) => sum + textWidth(run.text, shape.size, run.bold), 0);
  const x = shape.x - { start: 0, middle: width / 2, end: width }[shape.anchor ?? 'start'];
  return { x, y: shape.y - shape.size * 0.6, width, height: shape.size * 1.2 };
}

export function intersects(a: Bounds, b: Bounds): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

const rounded = ([x, y]: Point): string => `${+x.toFixed(1)} ${+y.toFixed(1)}`;

/** SVG path data. */
export function pathOf({ points, curved }: Line): string {
  return `M${rounded(points[0])}${curved ? 'C' : 'L'}${points.slice(1).map(rounded).join(' ')}`;
}

/** SVG path data for the triangle at a line's end. */
export function arrowheadOf({ points }: Line): string {
  const [x, y] = points.at(-1)!;
  const [fromX, fromY] = points.findLast((point) => point[0] !== x || point[1] !== y) ?? [x, y - 1];
  const angle = Math.atan2(y - fromY, x - fromX);
  const wing = (turn: number): Point => [x - 7.5 * Math.cos(angle + turn), y - 7.5 * Math.sin(angle + turn)];
  return `M${rounded([x, y])}L${rounded(wing(0.42))} ${rounded(wing(-0.42))}Z`;
}
