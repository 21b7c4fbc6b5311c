/** Where a drawing stands in its window. */
import { type ZoomTransform, zoomIdentity } from 'd3';
import { type Bounds, boundsOf, type Figure, type Scene } from '../../core/draw/scene.ts';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** The whole scene, centred below `top`; but never smaller than `least`, at which it shows its top left instead. */
export function fitted(scene: Size, window: Size, least: number, top: number): ZoomTransform {
  const height = window.height - top;
  // In steps, so that a small edit does not resize the drawing, and its type need not be shaped afresh at each size.
  const most = Math.min(1.15, window.width / scene.width, height / scene.height);
  const scale = Math.max(least, Math.floor(most * 20) / 20);
  const [spareX, spareY] = [window.width - scene.width * scale, height - scene.height * scale];
  return zoomIdentity.translate(Math.max(0, spareX / 2), top + Math.max(0, spareY / 3)).scale(scale);
}

export function boundsOfKey(scene: Scene, key: string): Bounds | undefined {
  const all = scene.figures.flatMap((figure) => (figure.key === key ? figure.shapes.map(boundsOf) : []));
  if (all.length === 0) return undefined;
  const [x, y] = [Math.min(...all.map((box) => box.x)), Math.min(...all.map((box) => box.y))];
  return {
    x,
    y,
    width: Math.max(...all.map((box) => box.x + box.width)) - x,
    height: Math.max(...all.map((box) => box.y + box.height)) - y,
  };
}

/** Names each figure so that it keeps its elements when an edit adds another before it. */
export function namedFigures({ figures }: Scene): [name: string, figure: Figure][] {
  const seen = new Map<string | undefined, number>();
  return figures.map((figure) => {
    const earlier = seen.get(figure.key) ?? 0;
    seen.set(figure.key, earlier + 1);
    return [`${figure.key} ${earlier}`, figure];
  });
}

/** Where the highest node is, which is the root of a tree or the top of a graph. */
export function boundsOfRoot(scene: Scene): Bounds | undefined {
  const nodes = scene.figures.filter(({ key = '', shapes }) => /^(?:node|vertex):/.test(key) && shapes.length > 0);
  return nodes.map(({ shapes }) => boundsOf(shapes[0])).sort((a, b) => a.y - b.y)[0];
}

/** The least pan that brings some bounds into the window. */
export function revealing(transform: ZoomTransform, bounds: Bounds, window: Size): ZoomTransform {
  const margin = 8;
  const shift = (start: number, length: number, room: number): number =>
    start < margin ? margin - start : Math.max(margin - start, Math.min(0, room - margin - start - length));
  const [x, y] = transform.apply([bounds.x, bounds.y]);
  const { k } = transform;
  return transform.translate(
    shift(x, bounds.width * k, window.width) / k,
    shift(y, bounds.height * k, window.height) / k,
  );
}
