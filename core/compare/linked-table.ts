/** Tables whose cells know the items behind them. */
import { type Match, prf, rounded } from '../score/counts.ts';
import type { Cell, Table } from '../score/table.ts';

export interface Behind {
  /** Whose annotations to show; without one, gold's. */
  readonly system?: string;
  /** Indices among the contest's items. */
  readonly items: readonly number[];
}

export interface LinkedTable extends Table {
  /** By row and column; null where a cell opens nothing. */
  readonly behind: readonly (readonly (Behind | null)[])[];
}

export interface LinkedCell extends Partial<Behind> {
  readonly cell: Cell;
}

export function linkedTable(head: Omit<Table, 'rows'>, rows: readonly (readonly LinkedCell[])[]): LinkedTable {
  return {
    ...head,
    rows: rows.map((row) => row.map(({ cell }) => cell)),
    behind: rows.map((row) => row.map(({ system, items }) => (items?.length ? { system, items } : null))),
  };
}

/** Some columns for all, and then the same ones under each system's name. */
export function perSystem(
  first: readonly string[],
  systems: readonly { readonly name: string }[],
  each: readonly string[],
): Pick<Table, 'columns' | 'groups'> {
  return {
    columns: [...first, ...systems.flatMap(() => each)],
    groups: [...first.map(() => ''), ...systems.flatMap(({ name }) => each.map(() => name))],
  };
}

/** What either side has and the other lacks. */
export const errorsIn = ({ gold, predicted, correct }: Match): number => gold + predicted - 2 * correct;

/** Where neither side has anything to count, there is no figure. */
export const f1Text = (match: Match): string => (match.gold + match.predicted > 0 ? prf(match).f1.toFixed(1) : '–');

export const f1Json = (match: Match): number | null =>
  match.gold + match.predicted > 0 ? rounded(prf(match).f1) : null;

/** A table, and the same figures for scripts. */
export interface Section {
  readonly table: LinkedTable;
  readonly json: unknown;
}
