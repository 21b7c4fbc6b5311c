/** One sentence as clauses and as discourse units, after Fan et al. (2023), Table 1. */
import { treeFromClauses } from '../../discourse/from-clauses.ts';
import { type DiscourseTree } from '../../discourse/tree.ts';
import type { ClauseTree } from '../../hca/tree.ts';
import type { Item } from '../../text/item.ts';
import type { Scene, Shape } from '../scene.ts';
import { margin } from './rows.ts';
import { wrapText } from './wrap.ts';

export interface Bracketing {
  readonly title: string;
  /** A segment is shared if the other side has one with the same text. */
  readonly segments: readonly { readonly text: string; readonly shared: boolean }[];
  /** Such as `1 → 2 Objective`, from head to dependent. */
  readonly arcs: readonly string[];
}

/** `units` is a tree over the sentence's own text. */
export function bracketingsOf(item: Item, clauses: ClauseTree, units: DiscourseTree): Bracketing[] {
  const trees = [treeFromClauses(item, clauses, 'first'), units];
  // Schemes differ on the side of a boundary that punctuation takes.
  const keys = trees.map((tree) => tree.units.map(({ span }) => item.text.slice(...span).replace(/[\s\p{P}]/gu, '')));
  return trees.map((tree, side) => ({
    title: ['Clauses', 'Units'][side],
    segments: tree.units.map(({ span }, at) => ({
      text: item.text.slice(...span),
      shared: keys[1 - side].includes(keys[side][at]),
    })),
    arcs: tree.units.flatMap(({ head, relation }, at) => (head ? `${head} → ${at + 1} ${relation}` : [])),
  }));
}

const [font, lineHeight] = [13, 19];
const columns = { title: margin, segments: margin + 70, arcs: margin + 560, end: margin + 800 };

export function drawClausesAndUnits(item: Item, clauses: ClauseTree, units: DiscourseTree): Scene {
  let top = margin;
  const rule = (): Shape => ({
    type: 'line',
    points: [
      [margin, top],
      [columns.end, top],
    ],
  });
  const figures = bracketingsOf(item, clauses, units).map(({ title, segments, arcs }) => {
    const bracketed = segments.flatMap(({ text, shared }, at) =>
      wrapText(`[${text}] ${at + 1}`, columns.arcs - columns.segments - 20, font).map((line) => ({ line, shared })),
    );
    const cell = (x: number, row: number, text: string, bold = false): Shape => {
      return { type: 'label', x, y: top + (row + 1) * lineHeight, runs: [{ text, bold }], size: font };
    };
    const shapes = [
      rule(),
      cell(columns.title, 0, title, true),
      ...bracketed.map(({ line, shared }, row) => cell(columns.segments, row, line, !shared)),
      ...arcs.map((arc, row) => cell(columns.arcs, row, arc)),
    ];
    top += (Math.max(bracketed.length, arcs.length) + 1) * lineHeight;
    return { title, shapes };
  });
  return { width: columns.end + margin, height: top + margin, figures: [...figures, { shapes: [rule()] }] };
}
