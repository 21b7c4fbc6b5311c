/** `Discourse`. Units count from 1, so unit `n` is `tree.units[n - 1]`; head 0 is the root. Offsets are characters. */
import { cyclesOf, faultOf } from '../discourse/checks.ts';
import { type MultinuclearRule, multinuclearRules } from '../discourse/constituents.ts';
import * as edits from '../discourse/edits.ts';
import { treeFromClauses } from '../discourse/from-clauses.ts';
import type { RelationSet } from '../discourse/relations/relation-set.ts';
import { builtInSets, unifyTree } from '../discourse/relations/sets.ts';
import { resegment as ontoUnits, type Resegmented } from '../discourse/resegment.ts';
import { segmentUnits } from '../discourse/segment.ts';
import { dependentsOf, type DiscourseTree, unattachedTree } from '../discourse/tree.ts';
import type { Edit } from '../edit.ts';
import type { ClauseTree } from '../hca/tree.ts';
import type { Item } from '../text/item.ts';
import type { Span } from '../text/span.ts';
import { relabelUnits } from '../trees/relabel.ts';
import {
  checkClauses,
  checkDiscourse,
  checkFit,
  checkItem,
  checkName,
  checkNumber,
  checkOptions,
  checkSpan,
  checkString,
  wrongKind,
} from './arguments.ts';
import { type Visit, walkFrom } from './walk.ts';

/** The built-in sets, which a tree's `relationSet` names. A tree of any other set may have any label. */
export const relationSets: readonly RelationSet[] = Object.freeze([...builtInSets]);

const unitIn = (tree: DiscourseTree, unit: number, first = 1): number =>
  checkNumber(unit, 'unit', first, checkDiscourse(tree).units.length);
const setOf = (tree: DiscourseTree): RelationSet | undefined =>
  builtInSets.find(({ name }) => name === tree.relationSet);

function textUnder(tree: DiscourseTree, item: Item): string {
  checkFit(checkDiscourse(tree), item);
  return item.text;
}

function checkUnits(units: readonly Span[], { id, text }: Item): Span[] {
  if (!Array.isArray(units)) throw wrongKind('an array of spans', units);
  const spans = units.map((span) => checkSpan(span, text.length));
  const fault = faultOf(unattachedTree(spans), text.length);
  if (fault) throw new RangeError(`The units do not fit ${id}: ${fault}`);
  return spans;
}

/** Units with no arcs. Unless they are given, rules find them by punctuation and connectives. */
export function blank(
  item: Item,
  options: { readonly units?: readonly Span[]; readonly relationSet?: string } = {},
): DiscourseTree {
  checkItem(item);
  const { units = segmentUnits(item.text), relationSet = '' } = checkOptions(options, ['units', 'relationSet']);
  return unattachedTree(checkUnits(units, item), checkString(relationSet, 'the name of the relation set'));
}

/** A clause tree as dependencies. Each later member of a coordination depends on the first, or on the one before. */
export function fromClauses(
  tree: ClauseTree,
  item: Item,
  options: { readonly multinuclear?: MultinuclearRule } = {},
): DiscourseTree {
  checkFit(checkClauses(tree), item);
  const { multinuclear = 'first' } = checkOptions(options, ['multinuclear']);
  return treeFromClauses(item, tree, checkName(multinuclear, 'multinuclear rule', multinuclearRules));
}

/** The units from the top down, of the whole tree or from one unit. A cycle is entered at its first unit. */
export function walk(tree: DiscourseTree, from?: number): Visit[] {
  const { units } = checkDiscourse(tree);
  const dependents = dependentsOf(units);
  const tops = (): number[] => [
    ...units.flatMap(({ head }, at) => (head ? [] : at + 1)),
    ...cyclesOf(units).map(([first]) => first),
  ];
  return walkFrom(from === undefined ? tops() : [unitIn(tree, from)], (unit) => {
    const { head, relation } = units[unit - 1];
    return { ...(head && { parent: head, label: relation }), children: dependents[unit] };
  });
}

export function text(tree: DiscourseTree, item: Item, unit: number): string {
  return textUnder(tree, item).slice(...tree.units[unitIn(tree, unit) - 1].span);
}

/** Maps each label to the unified set, and keeps the original. `unmapped` has those that stay, once for each arc. */
export function unify(tree: DiscourseTree): { tree: DiscourseTree; unmapped: string[] } {
  return unifyTree(checkDiscourse(tree));
}

/** The tree over other units of the same text, with counts of the arcs that were kept, added by rule and dropped. */
export function resegment(tree: DiscourseTree, item: Item, units: readonly Span[]): Resegmented {
  return ontoUnits(tree, textUnder(tree, item), checkUnits(units, item), setOf(tree));
}

/** Cuts a unit at an offset. If it has a head, rules attach one half to the other. */
export function split(tree: DiscourseTree, item: Item, offset: number): Edit<DiscourseTree> {
  const whole = textUnder(tree, item);
  return edits.splitUnit(tree, whole, checkNumber(offset, 'offset', 0, whole.length), setOf(tree));
}

/** Joins a unit and the one after it. */
export function merge(tree: DiscourseTree, unit: number): Edit<DiscourseTree> {
  return edits.mergeUnits(tree, unitIn(tree, unit));
}

/** Moves the boundary before a unit to an offset. The arcs stay. */
export function moveBoundary(tree: DiscourseTree, item: Item, unit: number, offset: number): Edit<DiscourseTree> {
  const whole = textUnder(tree, item);
  return edits.moveBoundary(tree, whole, unitIn(tree, unit), checkNumber(offset, 'offset', 0, whole.length));
}

/** Without a label the unit keeps its own. Head 0 makes it the root, and leaves any other root without a head. */
export function attach(tree: DiscourseTree, unit: number, head: number, label?: string): Edit<DiscourseTree> {
  const edit = edits.attachUnit(tree, unitIn(tree, unit), unitIn(tree, head, 0));
  if (!edit.ok || label === undefined || label === edit.tree.units[unit - 1].relation) return edit;
  return relabel(edit.tree, unit, label);
}

export function detach(tree: DiscourseTree, unit: number): Edit<DiscourseTree> {
  return edits.detachUnit(tree, unitIn(tree, unit));
}

/** Refuses a label that the tree's relation set lacks. */
export function relabel(tree: DiscourseTree, unit: number, label: string): Edit<DiscourseTree> {
  const units = [unitIn(tree, unit)];
  const edit = relabelUnits(tree, units, checkString(label, 'the label'), builtInSets);
  return edit.ok ? { ok: true, tree: edit.tree, focus: unit } : edit;
}

/** A unit and its head change places, under the same relation. */
export function swap(tree: DiscourseTree, unit: number): Edit<DiscourseTree> {
  return edits.reverseArc(tree, unitIn(tree, unit));
}

/** An empty connective removes it. */
export function setConnective(tree: DiscourseTree, unit: number, connective: string): Edit<DiscourseTree> {
  return edits.setConnective(tree, unitIn(tree, unit), checkString(connective, 'the connective'));
}
