/** Labelled arcs over a row of tokens. Arcs that share any stretch get levels of their own, so labels never meet. */
import { connector, edgeLabel, edgeLabelWidth, type EdgeStyle } from './connector.ts';
import { clausePaint, tintPaint } from './palette.ts';
import { type Figure, type Point, type Scene, type Shape, textWidth } from './scene.ts';

export interface ArcToken {
  readonly text: string;
  /** A second, smaller line, such as a part of speech. */
  readonly below?: string;
  /** Tints the token; each run of one clause is numbered. */
  readonly clause?: number;
  /** For a token that the text does not have. */
  readonly italic?: boolean;
  readonly key?: string;
  readonly title?: string;
}

export interface Arc extends EdgeStyle {
  /** Null for the arrow into a root. */
  readonly from: number | null;
  readonly to: number;
  readonly label: string;
  readonly key?: string;
  readonly title?: string;
}

const font = 13;
const smallFont = 10.5;
const levelHeight = 21;
const legGap = 7;
const tokenGap = 4;
const tokenHeight = 24;
const margin = 12;

const endsOf = ({ from, to }: Arc): [number, number] => [Math.min(from ?? to, to), Math.max(from ?? to, to)];

/** Shorter arcs lie lower, and roots come from above them all. */
function levelsOf(arcs: readonly Arc[], tokenCount: number): number[] {
  // Even places stand for tokens, odd places for the gaps between them.
  const heights = new Array<number>(2 * tokenCount).fill(0);
  const levels = arcs.map(() => 0);
  const length = (at: number): number => endsOf(arcs[at])[1] - endsOf(arcs[at])[0];
  for (const at of [...arcs.keys()].sort((a, b) => length(a) - length(b))) {
    if (arcs[at].from === null) continue;
    const [left, right] = endsOf(arcs[at]);
    const [start, end] = left === right ? [2 * left, 2 * left + 1] : [2 * left + 1, 2 * right];
    levels[at] = 1 + Math.max(...heights.slice(start, end));
    heights.fill(levels[at], start, end);
  }
  const highest = levels.reduce((a, b) => Math.max(a, b), 0);
  const stacked = new Array<number>(tokenCount).fill(highest);
  return levels.map((level, at) => level || ++stacked[arcs[at].to]);
}

/** How far from its token's middle each arc starts and ends, in an order in which legs do not cross. */
function legsOf(arcs: readonly Arc[], levels: readonly number[], tokenCount: number): [number, number][] {
  const legs = Array.from({ length: tokenCount }, (): { arc: number; end: number; order: number }[] => []);
  arcs.forEach(({ from, to }, arc) => {
    const order = from === null ? 0 : (to < from ? -1 : 1) / levels[arc];
    if (from !== null) legs[from].push({ arc, end: 0, order });
    legs[to].push({ arc, end: 1, order: -order });
  });
  const offsets = arcs.map((): [number, number] => [0, 0]);
  for (const own of legs) {
    own.sort((a, b) => a.order - b.order);
    own.forEach(({ arc, end }, at) => (offsets[arc][end] = (at - (own.length - 1) / 2) * legGap));
  }
  return offsets;
}

function tokenFigure(token: ArcToken, x: number, y: number, width: number): Figure {
  const { text, italic, below, clause, key, title } = token;
  const fill = clause === undefined ? 'raised' : tintPaint(clause);
  const shapes: Shape[] = [
    { type: 'box', x: x - width / 2, y, width, height: tokenHeight, radius: 4, fill },
    { type: 'label', x, y: y + tokenHeight / 2, runs: [{ text, italic }], size: font, anchor: 'middle' },
  ];
  const second = { type: 'label', x, y: y + tokenHeight + 10, size: smallFont, anchor: 'middle' } as const;
  if (below) shapes.push({ ...second, runs: [{ text: below }], fill: 'muted' });
  return { key, title, shapes };
}

/** A bar under each run of tokens of one clause, keyed `clause:N`. */
function clauseBars(tokens: readonly ArcToken[], edge: (token: number, side: number) => number, y: number): Figure[] {
  const bars: Figure[] = [];
  for (let first = 0, last = 0; last < tokens.length; last++) {
    const { clause } = tokens[first];
    if (last + 1 < tokens.length && tokens[last + 1].clause === clause) continue;
    if (clause !== undefined) {
      const [x, fill] = [edge(first, -1), clausePaint(clause)];
      const shapes: Shape[] = [
        { type: 'box', x, y, width: edge(last, 1) - x, height: 2.5, radius: 1, fill },
        { type: 'label', x, y: y + 12, runs: [{ text: `C${clause + 1}`, bold: true }], size: 11, fill },
      ];
      bars.push({ key: `clause:${clause}`, shapes });
    }
    first = last + 1;
  }
  return bars;
}

export function drawArcs(tokens: readonly ArcToken[], arcs: readonly Arc[]): Scene {
  const levels = levelsOf(arcs, tokens.length);
  const legs = legsOf(arcs, levels, tokens.length);
  const widths = tokens.map(({ text, below = '' }) =>
    Math.max(24, textWidth(text, font) + 10, textWidth(below, smallFont) + 2),
  );
  const ending = tokens.map((): number[] => []);
  arcs.forEach(({ from, to, label }, at) => {
    const alone = from === null || from === to ? edgeLabelWidth(label) : 0;
    widths[to] = Math.max(widths[to], 2 * Math.abs(legs[at][1]) + legGap + alone);
    if (from !== null) widths[from] = Math.max(widths[from], 2 * Math.abs(legs[at][0]) + legGap);
    if (!alone) ending[Math.max(from!, to)].push(at);
  });
  const middles: number[] = [];
  widths.forEach((width, token) => {
    const packed = token === 0 ? margin : middles[token - 1] + widths[token - 1] / 2 + tokenGap;
    const roomForLabels = ending[token].map((at) => {
      const [left, right] = arcs[at].to === token ? legs[at] : legs[at].toReversed();
      return middles[endsOf(arcs[at])[0]] + left - right + edgeLabelWidth(arcs[at].label) + 8;
    });
    middles.push(Math.max(packed + width / 2, ...roomForLabels));
  });
  const base = margin + levels.reduce((a, b) => Math.max(a, b), 0) * levelHeight + 8;
  const drawn = arcs.map((arc, at): [line: Figure, label: Figure] => {
    const y = base - levels[at] * levelHeight - 2;
    const end = middles[arc.to] + legs[at][1];
    const start = arc.from === null ? end : middles[arc.from] + legs[at][0];
    const rise: Point[] = arc.from === null ? [] : [base, y].map((height) => [start, height]);
    const { key, title } = arc;
    return [
      { key, shapes: [connector([...rise, [end, y], [end, base]], arc)] },
      { key, title, shapes: edgeLabel(arc.label, [(start + end) / 2, y], arc) },
    ];
  });
  const bottom = base + tokenHeight + (tokens.some((token) => token.below) ? 20 : 4);
  const edge = (token: number, side: number): number => middles[token] + (side * widths[token]) / 2;
  const bars = clauseBars(tokens, edge, bottom);
  return {
    width: (tokens.length > 0 ? edge(tokens.length - 1, 1) : 0) + margin,
    height: bottom + (bars.length > 0 ? 16 : 0) + margin,
    figures: [
      ...drawn.map(([line]) => line),
      ...drawn.map(([, label]) => label),
      ...tokens.map((token, at) => tokenFigure(token, middles[at], base, widths[at])),
      ...bars,
    ],
  };
}
