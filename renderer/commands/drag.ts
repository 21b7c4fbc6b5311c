export type Point = Pick<MouseEvent, 'clientX' | 'clientY'>;

/** Whether the pointer has gone far enough to mean a drag. A hand moves a little in any click. */
export function isDrag(from: Point, to: Point): boolean {
  return Math.hypot(to.clientX - from.clientX, to.clientY - from.clientY) > 6;
}

/** Pixels a frame by which to scroll a list that something is dragged along: more, the further into an edge. */
export function edgeScroll(y: number, { top, bottom }: Pick<DOMRect, 'top' | 'bottom'>): number {
  const edge = 24;
  const depth = Math.max(0, y - (bottom - edge)) - Math.max(0, top + edge - y);
  return Math.max(-40, Math.min(40, Math.round(depth / 3)));
}
