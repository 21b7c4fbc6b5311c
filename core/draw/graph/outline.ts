/**
 * A graph with a row for each node, indented as PENMAN is: the drawing for editing. A node's place depends only on its
 * depth and on the rows above it, so an edit moves the rest by whole rows and never sideways.
 *
 *     C1  [w / want-01] :polarity -
 *          ├ :ARG0 [b / boy] ◄┈┈┐
 *     C2   └ :ARG1 [g / go-02]  ┊
 *               └ :ARG0 b ┈┈┈┈┈┈┘
 *
 * Figures are keyed as in layered.ts. A constant, a name and a mention are part of their edge's figure.
 */
import { edgesFrom, kindOf } from '../../graph/graph.ts';
import { nestingOf } from '../../graph/nest.ts';
import { wordsOf } from '../../text/item.ts';
import { connector, edgeLabelWidth } from '../connector.ts';
import { clausePaint, type Paint, tintPaint } from '../palette.ts';
import { type Figure, type Label, type Scene, type Shape, textWidth } from '../scene.ts';
import { attributesOf } from './cards.ts';
import { withLegend } from './legend.ts';
import { isBetweenClauses, type Picture, styleOf } from './picture.ts';

const rowHeight = 28;
const cardHeight = 21;
const indent = 22;
const margin = 8;
const gutter = 34;
const laneGap = 8;

interface Row {
  readonly node: number;
  readonly depth: number;
  /** The edge that leads here, and the row that it leaves. */
  readonly from?: { readonly edge: number; readonly row: number };
  /** Whether the node has its card in another row. */
  readonly mention?: boolean;
}

function rowsOf(picture: Picture, onCards: ReadonlySet<number>): Row[] {
  const { nodes, edges } = picture;
  const leaving = edgesFrom(picture);
  // A piece starts from its root, though a node under it may have been made first.
  const introduced = new Set(edges.flatMap(({ target, reentrant }) => (reentrant ? [] : target)));
  const roots = [...picture.tops.map(({ node }) => node), ...[...nodes.keys()].filter((node) => !introduced.has(node))];
  const { above, order } = nestingOf({ ...picture, tops: roots });
  const rows: Row[] = [];
  const visit = (node: number, depth: number, from?: Row['from']): void => {
    const row = rows.push({ node, depth, from }) - 1;
    for (const edge of leaving[node].filter((at) => !onCards.has(at))) {
      const { target } = edges[edge];
      if (above[target] === edge) visit(target, depth + 1, { edge, row });
      else rows.push({ node: target, depth: depth + 1, from: { edge, row }, mention: true });
    }
  };
  for (const node of order) if (above[node] < 0) visit(node, 0);
  return rows;
}

const middleOf = (row: number): number => margin + (row + 0.5) * rowHeight;
const leftOf = ({ depth }: Row): number => margin + gutter + depth * indent;

function text(
  x: number,
  y: number,
  words: string,
  fill: Paint,
  style: { bold?: boolean; italic?: boolean } = {},
  size = 11,
): Label {
  return { type: 'label', x, y, runs: [{ text: words, ...style }], size, fill };
}

/** A box for each run of rows of one clause. A mention goes with the node that it hangs from. */
function clauseBoxes({ nodes }: Picture, rows: readonly Row[], width: number): Figure[] {
  const clauses = rows
    .map((row) => nodes[row.mention ? rows[row.from!.row].node : row.node])
    .map(({ clause, joins }) => (joins ? undefined : clause));
  const boxes: Figure[] = [];
  let first = 0;
  clauses.forEach((clause, last) => {
    if (last + 1 < clauses.length && clauses[last + 1] === clause) return;
    if (clause !== undefined) {
      const bounds = {
        x: margin,
        y: margin + first * rowHeight + 1,
        width,
        height: (last - first + 1) * rowHeight - 2,
      };
      const look = { radius: 6, fill: tintPaint(clause), stroke: clausePaint(clause), strokeWidth: 0.4 };
      const name = text(margin + 5, middleOf(first), `C${clause + 1}`, clausePaint(clause), { bold: true });
      boxes.push({ key: `clause:${clause}`, shapes: [{ type: 'box', ...bounds, ...look }, name] });
    }
    first = last + 1;
  });
  return boxes;
}

/** A line from each mention to its node's row, to the right of all the rows between. */
function mentionLines(rows: readonly Row[], ends: readonly number[]): { lines: Figure[]; right: number } {
  const reach = [...ends];
  const spans = rows.flatMap(({ node, from, mention }, row) =>
    mention ? { row, edge: from!.edge, home: rows.findIndex((own) => own.node === node && !own.mention) } : [],
  );
  const lines = spans
    .sort((a, b) => Math.abs(a.row - a.home) - Math.abs(b.row - b.home))
    .map(({ row, edge, home }): Figure => {
      const between = [Math.min(row, home), Math.max(row, home) + 1] as const;
      const lane = Math.max(ends[home] + 2 * laneGap, ...reach.slice(...between)) + laneGap;
      reach.fill(lane, ...between);
      const [start, end] = [middleOf(row), middleOf(home)];
      const route = [
        [ends[row] + 3, start],
        [lane, start],
        [lane, end],
        [ends[home] + 3, end],
      ] as const;
      return { key: `edge:${edge}`, shapes: [connector(route, { dotted: true })] };
    });
  return { lines, right: Math.max(0, ...reach) };
}

export function drawOutline(picture: Picture): Scene {
  const { nodes, edges } = picture;
  const values = attributesOf(picture);
  const leaving = edgesFrom(picture);
  const rows = rowsOf(picture, new Set([...edges.keys()].filter((at) => values.has(edges[at]))));
  const words = wordsOf(picture);
  const role = (edge: number): string => (kindOf(picture) === 'amr' ? ':' : '') + edges[edge].label;
  const figures: Figure[] = [];

  /** Gives where the row ends. */
  function drawRow(row: Row, at: number): number {
    const y = middleOf(at);
    const { id, label, anchors = [], clause, joins, mark, expected, home } = nodes[row.node];
    let x = leftOf(row);
    const box = (width: number, look: { fill: Paint; stroke?: Paint; dotted?: boolean }): Shape => ({
      type: 'box',
      x,
      y: y - cardHeight / 2,
      width,
      height: cardHeight,
      radius: 5,
      ...look,
    });
    if (row.from) {
      const edge = edges[row.from.edge];
      const style = styleOf(edge.mark, !row.mention && isBetweenClauses(picture, edge));
      const stem = leftOf(rows[row.from.row]) + 8;
      const points = [
        [stem, middleOf(row.from.row) + cardHeight / 2],
        [stem, y],
        [x, y],
      ] as const;
      const written = row.mention ? `${role(row.from.edge)}  ${id} / ${label}` : role(row.from.edge);
      const width = edgeLabelWidth(written);
      const shapes: Shape[] = [
        { type: 'line', points, stroke: style.paint ?? 'line', dotted: style.dotted },
        box(
          width,
          row.mention
            ? { fill: 'surface', stroke: 'line', dotted: true }
            : { fill: joins || clause === undefined ? 'surface' : tintPaint(clause) },
        ),
        { ...text(x + width / 2, y, written, style.paint ?? 'muted', { bold: style.bold }), anchor: 'middle' },
      ];
      figures.push({ key: `edge:${row.from.edge}`, title: row.mention ? 're-entrancy' : edge.mark, shapes });
      x += width;
      if (row.mention) return x;
    }
    const heading = `${id} / ${label}${expected ? ` → ${expected}` : ''}`;
    const width = textWidth(heading, 13, joins) + 12;
    const stroke = mark ? 'danger' : joins ? 'ink' : clause === undefined ? 'line' : clausePaint(clause);
    const shapes: Shape[] = [
      box(width, { fill: 'surface', stroke, dotted: mark === 'missed' }),
      {
        ...text(x + width / 2, y, heading, mark || expected ? 'danger' : 'ink', { bold: joins }, 13),
        anchor: 'middle',
      },
    ];
    figures.push({ key: `vertex:${row.node}`, title: anchors.map((token) => words[token]).join(' '), shapes });
    x += width;
    for (const edge of leaving[row.node].filter((own) => values.has(edges[own]))) {
      const written = `${role(edge)} ${values.get(edges[edge])}`;
      const chip = edgeLabelWidth(written);
      x += 4;
      const value = text(x + chip / 2, y, written, edges[edge].mark ? 'danger' : 'ink');
      figures.push({
        key: `edge:${edge}`,
        shapes: [box(chip, { fill: 'raised', stroke: 'raised' }), { ...value, anchor: 'middle' }],
      });
      x += chip;
    }
    const top = picture.tops.some(({ node }) => node === row.node);
    const loose = !row.from && !top && !mark && kindOf(picture) === 'amr';
    const note = loose ? 'not connected' : top ? 'top' : home === undefined ? '' : 'moved here';
    if (!note) return x;
    figures.push({ shapes: [text(x + 6, y, note, loose ? 'danger' : 'muted', { italic: true })] });
    return x + 6 + textWidth(note, 11);
  }

  const { lines, right } = mentionLines(rows, rows.map(drawRow));
  // In steps, so that the boxes do not change with every edit.
  const width = Math.max(4, Math.ceil(right / 80)) * 80;
  const all = [...clauseBoxes(picture, rows, width), ...figures, ...lines];
  return withLegend({ width: width + 2 * margin, height: rows.length * rowHeight + 2 * margin, figures: all }, picture);
}
