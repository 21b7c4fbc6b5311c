/** The column of numbered units that every discourse drawing has. */
import { type Figure, type Shape, textWidth } from '../scene.ts';
import { wrapText } from './wrap.ts';

export const margin = 12;
const labelSize = 11.5;
const font = 13;
const lineHeight = 18;
const rowGap = 10;
const numberWidth = 30;
/** Longer labels, such as PDTB's senses, stand above their units rather than in a column. */
const widestLabels = 200;

export interface Row {
  readonly text: string;
  readonly label?: string;
  /** Its label is in italics, as a dotted arc's is. */
  readonly tentative?: boolean;
}

export interface Rows {
  readonly figures: Figure[];
  /** The middle of each row's first line. */
  readonly middles: number[];
  readonly width: number;
  readonly height: number;
}

/** Figures are keyed `unit:N`. */
export function drawRows(rows: readonly Row[], left: number, textRoom: number): Rows {
  const labelRoom = rows.reduce((most, { label }) => Math.max(most, label ? textWidth(label, labelSize) + 10 : 0), 0);
  const stacked = labelRoom > widestLabels;
  const textLeft = left + numberWidth + 8 + (stacked ? 0 : labelRoom);
  const middles: number[] = [];
  let [top, widest] = [margin, stacked ? labelRoom : 0];
  const figures = rows.map(({ text, label, tentative }, at): Figure => {
    const lines = wrapText(text, textRoom + (stacked ? widestLabels : 0), font);
    const y = top + lineHeight / 2;
    const below = +(stacked && !!label);
    const number = [{ text: `${at + 1}`, bold: true }];
    const shapes: Shape[] = [
      {
        type: 'box',
        x: left,
        y: top,
        width: numberWidth,
        height: lineHeight,
        radius: 4,
        fill: 'raised',
        stroke: 'line',
      },
      { type: 'label', x: left + numberWidth / 2, y, runs: number, size: 11, anchor: 'middle' },
      ...lines.map((line, row): Shape => {
        widest = Math.max(widest, textWidth(line, font));
        return { type: 'label', x: textLeft, y: y + (below + row) * lineHeight, runs: [{ text: line }], size: font };
      }),
    ];
    if (label) {
      const runs = [{ text: label, italic: tentative }];
      shapes.push({
        type: 'label',
        x: left + numberWidth + 8,
        y,
        runs,
        size: labelSize,
        fill: tentative ? 'muted' : 'accent',
      });
    }
    middles.push(y);
    top += (below + lines.length) * lineHeight + rowGap;
    return { key: `unit:${at + 1}`, shapes };
  });
  return { figures, middles, width: textLeft + widest + margin, height: top - rowGap + margin };
}
