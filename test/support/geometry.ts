import { boundsOf, intersects, type Scene } from '../../core/draw/scene.ts';

/** The pairs of labels that overlap, and the labels that leave the scene. */
export function collisionsOf({ width, height, figures }: Scene) {
  const labels = figures
    .flatMap(({ shapes }) => shapes.filter((shape) => shape.type === 'label'))
    .map((label) => ({ text: label.runs.map(({ text }) => text).join(''), ...boundsOf(label) }));
  return labels.flatMap((label, at) => [
    ...(label.x >= 0 && label.y >= 0 && label.x + label.width <= width && label.y + label.height <= height
      ? []
      : [`${label.text} is outside`]),
    ...labels.slice(at + 1).flatMap((other) => (intersects(label, other) ? `${label.text} meets ${other.text}` : [])),
  ]);
}
