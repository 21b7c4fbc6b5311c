/** The nodes of a layered drawing. A constant or a name is a line on its node's card, and a folded clause is one card. */
import { edgesFrom, unquoted } from '../../graph/graph.ts';
import { counted } from '../../text/count.ts';
import { wordsOf } from '../../text/item.ts';
import { clausePaint, type Paint, tintPaint } from '../palette.ts';
import { type Figure, type Run, type Shape, textWidth } from '../scene.ts';
import { wrapText } from '../discourse/wrap.ts';
import type { Picture, PictureEdge } from './picture.ts';

interface CardLine {
  readonly run: Run;
  readonly size: number;
  readonly fill: Paint;
}

export interface Card {
  readonly key: string;
  readonly title: string;
  readonly lines: readonly CardLine[];
  readonly width: number;
  readonly height: number;
  readonly look: { readonly fill: Paint; readonly stroke: Paint; readonly dotted?: boolean; readonly radius: number };
}

const padding = { x: 8, y: 4 };
const widestText = 240;
const heightOf = ({ size }: CardLine): number => size + 4;

const heading = (text: string, fill: Paint, bold = false): CardLine => ({ run: { text, bold }, size: 13, fill });
const detail = (text: string, fill: Paint = 'muted', italic = false): CardLine => ({
  run: { text, italic },
  size: 11,
  fill,
});

const wrapped = (line: CardLine): CardLine[] =>
  wrapText(line.run.text, widestText, line.size).map((text) => ({ ...line, run: { ...line.run, text } }));

function sized(card: Omit<Card, 'width' | 'height'>): Card {
  const lines = card.lines.flatMap(wrapped);
  const width = Math.max(14, ...lines.map(({ run, size }) => textWidth(run.text, size, run.bold))) + 2 * padding.x;
  return { ...card, lines, width, height: lines.reduce((sum, line) => sum + heightOf(line), 2 * padding.y) };
}

/** The edges that are lines on their source's card: those to constants, and to a plain name that nothing else uses. */
export function attributesOf({ nodes, edges }: Picture): Map<PictureEdge, string> {
  const leaving = edgesFrom({ nodes, edges });
  const shared = new Set(edges.flatMap(({ target, reentrant, mark }) => (reentrant || mark ? target : [])));
  const values = new Map<PictureEdge, string>();
  for (const edge of edges) {
    const { label, constant, expected } = nodes[edge.target];
    const parts = leaving[edge.target].map((at) => edges[at]);
    const isWord = (part: PictureEdge): boolean =>
      !!nodes[part.target].constant && !part.mark && /^op\d/.test(part.label);
    if (constant) values.set(edge, label);
    else if (label === 'name' && !expected && !shared.has(edge.target) && parts.length > 0 && parts.every(isWord)) {
      values.set(edge, `"${parts.map(({ target }) => unquoted(nodes[target].label)).join(' ')}"`);
    }
  }
  return values;
}

export type Attribute = readonly [edge: PictureEdge, value: string];

function attributeLine([{ label, mark }, value]: Attribute): CardLine {
  return detail(`${mark === 'missed' ? '+ ' : ''}:${label} ${value}`, mark ? 'danger' : 'muted', mark === 'missed');
}

/** Keyed `vertex:N`. */
export function nodeCard(picture: Picture, node: number, attributes: readonly Attribute[]): Card {
  const { id, label, anchors = [], clause, joins, mark, expected, home } = picture.nodes[node];
  const words = (): string => anchors.map((token) => wordsOf(picture)[token]).join(' ');
  const top = picture.tops.find((own) => own.node === node);
  const lines = [
    heading(label || words() || '•', mark || expected ? 'danger' : 'ink', joins),
    ...(expected ? [detail(`→ ${expected}`, 'danger', true)] : []),
    ...(top?.mark ? [detail(top.mark === 'missed' ? '+ top' : 'top', 'danger', top.mark === 'missed')] : []),
    ...attributes.map(attributeLine),
    ...(home === undefined ? [] : [detail('moved here', 'accent', true)]),
  ];
  const stroke = mark ? 'danger' : joins ? 'ink' : clause === undefined ? 'line' : clausePaint(clause);
  const look = {
    fill: joins || clause === undefined ? 'raised' : 'surface',
    stroke,
    dotted: mark === 'missed',
    radius: joins ? 12 : 6,
  } as const;
  return sized({ key: `vertex:${node}`, title: [`${id} / ${label}`, mark].filter(Boolean).join(': '), lines, look });
}

/** Keyed `clause:N`. */
export function foldedCard(clause: number, concepts: readonly string[]): Card {
  const lines = [heading(`C${clause + 1}`, clausePaint(clause), true), detail(counted(concepts.length, 'node'))];
  const look = { fill: tintPaint(clause), stroke: clausePaint(clause), radius: 8 };
  return sized({ key: `clause:${clause}`, title: concepts.join(', '), lines, look });
}

export function cardFigure({ key, title, lines, width, height, look }: Card, x: number, y: number): Figure {
  let top = y + padding.y;
  const labels = lines.map((line): Shape => {
    top += heightOf(line);
    const { run, size, fill } = line;
    return { type: 'label', x: x + width / 2, y: top - heightOf(line) / 2, runs: [run], size, fill, anchor: 'middle' };
  });
  return { key, title, shapes: [{ type: 'box', x, y, width, height, ...look }, ...labels] };
}
