import { hierarchy } from 'd3';
import { cyclesOf } from '../../core/discourse/checks.ts';
import { dependentsOf, headsAbove, type Unit } from '../../core/discourse/tree.ts';
import type { Paragraph } from './paragraphs.ts';

export interface OutlineRow {
  readonly unit: number;
  readonly depth: number;
  /** How many units lie under it, shown or not; among paragraphs, how many are folded into it, if any are. */
  readonly below: number;
  readonly folded: boolean;
}

/** The tree as an outline, each unit under its head. Units with no head, and cycles, follow the root. */
export function outlineRows(units: readonly Unit[], isFolded: (unit: number) => boolean): OutlineRow[] {
  const dependents = dependentsOf(units);
  const headless = units.flatMap(({ head }, at) => (head === null ? at + 1 : []));
  const tops = new Set([...dependents[0], ...headless, ...cyclesOf(units).map(([first]) => first)]);
  const root = hierarchy(0, (unit) => (unit === 0 ? [...tops] : dependents[unit].filter((other) => !tops.has(other))));
  const rows: OutlineRow[] = [];
  let hiddenBelow = Infinity;
  root
    .sum(() => 1)
    .eachBefore(({ data: unit, depth, value }) => {
      if (unit === 0 || depth > hiddenBelow) return;
      const folded = value! > 1 && isFolded(unit);
      hiddenBelow = folded ? depth : Infinity;
      rows.push({ unit, depth: depth - 1, below: value! - 1, folded });
    });
  return rows;
}

/**
 * The outline folded to paragraphs. Of one that is not opened there stay only the units that tie it to others, those
 * above them, and the selected one.
 */
export function paragraphRows(
  units: readonly Unit[],
  paragraphs: readonly Paragraph[],
  opened: readonly number[],
  selected: number,
): OutlineRow[] {
  const rows = outlineRows(units, () => false);
  const kept = new Set([...headsAbove(units, selected), ...rows.flatMap(({ unit, depth }) => (depth ? [] : unit))]);
  const open = new Set<number>();
  for (const { number, first, last } of paragraphs) {
    const isOpen = opened.includes(number);
    for (let unit = first; unit <= last; unit++) {
      const head = units[unit - 1].head ?? 0;
      if (isOpen) open.add(unit);
      if (!isOpen && first <= head && head <= last) continue;
      for (let above = unit; above && !kept.has(above); above = units[above - 1].head ?? 0) kept.add(above);
    }
  }
  const hidden = new Map<number, number>();
  const shownAs = new Map<number, number>();
  for (const { unit } of rows) {
    const row = kept.has(unit) ? unit : shownAs.get(units[unit - 1].head!)!;
    shownAs.set(unit, row);
    if (row !== unit) hidden.set(row, (hidden.get(row) ?? 0) + 1);
  }
  return rows
    .filter(({ unit }) => kept.has(unit))
    .map((row) =>
      open.has(row.unit) ? row : { ...row, below: hidden.get(row.unit) ?? 0, folded: hidden.has(row.unit) },
    );
}
