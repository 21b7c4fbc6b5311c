/**
 * The columns of an .rsd that only GUM's tools use, carried from the source's units to those of an edited tree.
 * Features describe a unit's words, signals its arc, and a secondary edge names another unit:
 *
 *     pos1=TO|len=4        5:causal-result:0:0:orphan-so-36-gold        dm-to-5-gold;semantic-repetition-4-5,9-_
 *                          target, label, two heights, signals          type, subtype, tokens, status
 */
import type { Unit } from '../../discourse/tree.ts';
import type { Lose } from '../format.ts';
import { same, squeezed } from '../records.ts';
import { attachmentOrder } from './attachment.ts';

/** A unit of the source. Empty columns are empty strings. */
export interface GumRow {
  readonly text: string;
  readonly head: number | null;
  readonly relation: string;
  /** How high it joins its head; `order` is that as a table wrote it. */
  readonly level?: number;
  readonly order?: string;
  /** Columns 4 and 5. */
  readonly spare?: readonly string[];
  readonly features: string;
  readonly secondary: string;
  readonly signals: string;
}

export type GumColumns = Required<Pick<GumRow, 'order' | 'spare' | 'features' | 'secondary' | 'signals'>>;

/** Where each text begins, and the last ends, counting no spaces. */
function boundsOf(texts: readonly string[]): number[] {
  let sum = 0;
  return [0, ...texts.map((text) => (sum += squeezed(text).length))];
}

/** For each old piece of a text, the new ones that overlap it, from 1. */
function overlaps(before: readonly string[], now: readonly string[]): number[][] {
  const [old, own] = [before, now].map(boundsOf);
  let first = 0;
  return before.map((_, at) => {
    while (first < now.length - 1 && own[first + 1] <= old[at]) first++;
    const found = [first + 1];
    for (let next = first + 1; next < now.length && own[next] < old[at + 1]; next++) found.push(next + 1);
    return found;
  });
}

/** Signals count the document's words, which a split inside a word adds to. */
function tokenRenumbering(before: readonly string[], now: readonly string[]): (text: string) => string {
  const [old, own] = [before, now].map((texts) => texts.join(' '));
  if (old === own) return (text) => text;
  const tokens = overlaps(old.split(' '), own.split(' '));
  const numbers = /(?<=-|\bhead_id=)\d+(?:[,-]\d+)*(?=(?:-[^-;|\d][^-;|]*)?(?:$|[;|]))/g;
  return (text) =>
    text.replace(numbers, (list) => list.replace(/\d+/g, (token) => `${tokens[+token - 1]?.[0] ?? token}`));
}

/** The source's columns for each unit. What a change has made untrue is left out, and given to `lose`. */
export function carryColumns(
  source: readonly GumRow[],
  units: readonly Unit[],
  texts: readonly string[],
  lose: Lose,
): GumColumns[] {
  const oldTexts = source.map(({ text }) => text);
  const sameUnits = same(oldTexts, texts);
  const sameText = sameUnits || squeezed(oldTexts.join('')) === squeezed(texts.join(''));
  const rows = sameText ? source : [];
  const pieces = sameUnits ? texts.map((_, at) => [at + 1]) : sameText ? overlaps(oldTexts, texts) : [];
  /** Of a split unit's pieces, the one that heads the others takes its place. */
  const heirs = pieces.map((own) => own.find((unit) => !own.includes(units[unit - 1].head ?? 0)) ?? own[0]);
  const merged = units.map((): number[] => []);
  heirs.forEach((heir, at) => merged[heir - 1].push(at + 1));
  const renumbered = tokenRenumbering(sameText ? oldTexts : texts, texts);
  const lost = new Set<string>(sameText || source.length === 0 ? [] : ['features', 'secondary edges', 'signals']);

  const sameArc = ({ head, relation }: GumRow, unit: Unit): boolean => {
    if (relation !== unit.relation && relation !== unit.original) return false;
    if (!head || !unit.head) return head === unit.head;
    // A later nucleus may depend on the one before it, rather than on the first.
    const sibling = relation.endsWith('_m') && merged[unit.head - 1].some((own) => rows[own - 1].head === head);
    return sibling || !!pieces[head - 1]?.includes(unit.head);
  };
  const edgesOf = (row: GumRow, unit: number): string[] =>
    row.secondary
      .split('|')
      .filter(Boolean)
      .flatMap((edge) => {
        const [, target, rest] = /^(\d+)(:.*)$/.exec(edge) ?? [];
        const heir = target ? heirs.at(+target - 1) : undefined;
        if (heir === unit) lost.add('secondary edges');
        return heir === unit ? [] : heir ? heir + renumbered(rest) : edge;
      });

  const kept = units.map((unit, at) => {
    const own = merged[at].map((number) => rows[number - 1]);
    const whole =
      own.length === 1 &&
      pieces[merged[at][0] - 1].length === 1 &&
      (sameUnits || squeezed(own[0].text) === squeezed(texts[at]));
    const arc = own.find((row) => !merged[at].includes(row.head ?? 0) && sameArc(row, unit));
    if (!whole && own.some(({ features }) => features)) lost.add('features');
    if (own.some((row) => row !== arc && row.signals)) lost.add('signals');
    const secondary = own.flatMap((row) => edgesOf(row, at + 1)).join('|');
    // A new label leaves an arc where it was in the tree.
    const place = own.find(({ head }) => head && unit.head && pieces[head - 1]?.includes(unit.head));
    return { whole: whole ? own[0] : undefined, arc, place, secondary };
  });
  if (lost.size > 0) lose('these columns for a unit or arc that has changed', lost);

  // A head whose dependents are as they were keeps the numbers that its table gave them.
  const numbered = rows.some(({ order = '' }) => /[1-9]/.test(order));
  const changed = new Set<number | null>();
  for (const [at, { head }] of units.entries()) {
    const oldHead = kept[at].arc?.head;
    if (!oldHead || heirs[oldHead - 1] !== head) changed.add(head);
  }
  for (const [at, row] of rows.entries()) {
    const heir = heirs[at] - 1;
    if (row.head && (kept[heir].arc !== row || units[heir].head !== heirs[row.head - 1]))
      changed.add(heirs[row.head - 1]);
  }
  const order = attachmentOrder(
    units,
    kept.map(({ place }) => (numbered || place?.order === undefined ? place?.level : undefined)),
  );
  return kept.map(({ whole, arc, secondary }, at) => ({
    order: (numbered && !changed.has(units[at].head) && arc?.order) || `${order[at]}`,
    spare: whole?.spare ?? ['_', '_'],
    features: renumbered(whole?.features ?? ''),
    secondary,
    signals: renumbered(arc?.signals ?? ''),
  }));
}
