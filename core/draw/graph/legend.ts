import { connector } from '../connector.ts';
import { type Scene, type Shape, textWidth } from '../scene.ts';
import { type Picture, showsDifference, styleOf } from './picture.ts';

const meanings = {
  reference: { wrong: 'not in the reference graph', missed: 'only in the reference graph' },
  repair: { wrong: 'a proposed repair would remove', missed: 'a proposed repair would add' },
} as const;
const size = 11;
const rowHeight = 16;
const textStart = 48;

/** Makes room under a drawing of two graphs to say which is which. */
export function withLegend(scene: Scene, picture: Picture): Scene {
  if (!showsDifference(picture)) return scene;
  const texts = meanings[picture.against ?? 'reference'];
  const shapes = (['wrong', 'missed'] as const).flatMap((mark, row): Shape[] => {
    const y = scene.height + (row + 0.5) * rowHeight;
    const stroke = connector(
      [
        [12, y],
        [textStart - 8, y],
      ],
      styleOf(mark),
    );
    return [stroke, { type: 'label', x: textStart, y, runs: [{ text: texts[mark] }], size, fill: 'muted' }];
  });
  const width = textStart + Math.max(...Object.values(texts).map((text) => textWidth(text, size))) + 12;
  return { ...scene, width: Math.max(scene.width, width), height: scene.height + 2.5 * rowHeight, legend: { shapes } };
}
