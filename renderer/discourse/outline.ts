import { hierarchy } from 'd3';
import { cyclesOf } from '../../core/discourse/checks.ts';
import { dependentsOf, type Unit } from '../../core/discourse/tree.ts';

export interface OutlineRow {
  readonly unit: number;
  readonly depth: number;
  /** How many units lie under it, shown or not. */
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
