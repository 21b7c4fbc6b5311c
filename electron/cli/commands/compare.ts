/** `score` for several systems, and the errors of any number. */
import { basename, resolve } from 'node:path';
import { comparisonFindings, errorTable, type Questions } from '../../../core/compare/report.ts';
import { type Contest, sharedMetrics, type System } from '../../../core/compare/systems.ts';
import type { Unscored } from '../../../core/score/scores.ts';
import { oneLine } from '../../../core/team/table-formats.ts';
import { counted } from '../../../core/text/count.ts';
import { UserError } from '../../files/faults.ts';
import { report } from '../io.ts';
import { formatOf, print, type TableFlags } from './team/frame.ts';

const mostNamed = 10;

function nameLeftOut(ids: readonly string[], cause: string): void {
  if (ids.length === 0) return;
  const rest = ids.length > mostNamed ? ', … (--json names them all)' : '';
  const message = `left out ${counted(ids.length, 'item')} ${cause}: ${ids.slice(0, mostNamed).join(', ')}${rest}`;
  report({ severity: 'warning', message });
}

export function nameUnscored(unscored: Unscored, gold: string, predicted: string): void {
  nameLeftOut(unscored.onlyGold, `only in ${gold}`);
  nameLeftOut(unscored.onlyPredicted, `only in ${predicted}`);
  nameLeftOut(unscored.differentText, 'with different or reordered text on the two sides');
}

export function reportNothingShared(gold: string, predicted: string): void {
  report({ severity: 'error', message: `no item has the same kind of annotation in both ${gold} and ${predicted}` });
}

/** A layer's name or a file's, with the whole path where that is not enough, and a number where neither is. */
export function systemNames(sources: readonly { readonly path: string; readonly layer?: string }[]): string[] {
  const short = sources.map(({ path, layer }) => layer ?? basename(resolve(path)));
  const repeats = (names: string[], at: number): boolean => names.indexOf(names[at]) !== names.lastIndexOf(names[at]);
  const full = sources.map(({ path, layer }, at) =>
    repeats(short, at) ? [path, layer].filter(Boolean).join(': ') : short[at],
  );
  return full.map((name, at) => oneLine(repeats(full, at) ? `${name} (${at + 1})` : name));
}

/** A file with no known extension gets CSV. */
export function writeErrors(contests: readonly Contest[], output: string): Promise<void> {
  const table = errorTable(contests);
  const json = {
    errors: table.rows.map((row) => Object.fromEntries(table.columns.map((name, at) => [name, row[at]]))),
  };
  return print({ tables: [table], json }, formatOf({ output }) === 'text' ? { output, format: 'csv' } : { output });
}

/** Gives whether there was anything to print. */
export async function printComparison(
  gold: string,
  systems: readonly System[],
  contests: readonly Contest[],
  questions: Questions,
  flags: TableFlags,
): Promise<boolean> {
  const held = contests.filter(({ items }) => items.length > 0);
  const keys = held.flatMap(sharedMetrics).map(({ key }) => key);
  if (held.length > 0 && questions.metric !== undefined && !keys.includes(questions.metric)) {
    throw new UserError(`Choose a --metric that every system has: ${[...new Set(keys)].join(', ')}`);
  }
  for (const { name } of systems) {
    const own = contests.flatMap((contest) => contest.systems.filter((system) => system.name === name));
    if (own.length === 0) reportNothingShared(gold, name);
    const ids = (cause: keyof Unscored): string[] => [
      ...new Set(own.flatMap(({ counting }) => counting[cause].map(({ item }) => item.id))),
    ];
    nameLeftOut(ids('onlyGold'), `that ${name} lacks`);
    nameLeftOut(ids('onlyPredicted'), `only in ${name}`);
    nameLeftOut(ids('differentText'), `with different or reordered text in ${name}`);
  }
  if (held.length > 0) await print(comparisonFindings(contests, questions), flags);
  else if (contests.length > 0) report({ severity: 'error', message: `no item is in ${gold} and in every system` });
  return held.length > 0;
}
