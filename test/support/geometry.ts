import { boundsOf, intersects, type Scene } from '../../core/draw/scene.ts';

/** The labels that overlap another, lie under a filled box that is drawn later, or leave the scene. */
export function collisionsOf({ width, height, figures }: Scene) {
  const placed = figures
    .flatMap(({ shapes }) => shapes)
    .filter((shape) => shape.type === 'label' || (shape.type === 'box' && shape.fill))
    .map((shape) => ({
      ...boundsOf(shape),
      text: shape.type === 'label' && shape.runs.map((run) => run.text).join(''),
    }));
  return placed.flatMap((label, at) => {
    if (!label.text) return [];
    const inside = label.x >= 0 && label.y >= 0 && label.x + label.width <= width && label.y + label.height <= height;
    const over = placed.slice(at + 1).filter((other) => intersects(label, other));
    return [
      ...(inside ? [] : [`${label.text} is outside`]),
      ...over.map(({ text }) => (text ? `${label.text} meets ${text}` : `${label.text} is covered`)),
    ];
  });
}
