/** Edits of a discourse tree. None makes a cycle, and each works on a tree that has one. */
import { type Edit, refused } from '../edit.ts';
import { limits } from '../limits.ts';
import { type Span, trimSpan } from '../text/span.ts';
import { GrowingTree } from './completion.ts';
import { relationIn, type RelationSet } from './relations/relation-set.ts';
import {
  type Arc,
  awaitsReview,
  type DiscourseTree,
  headsAbove,
  isSettled,
  noArc,
  rootLabel,
  type Unit,
  withArc,
} from './tree.ts';

export type DiscourseEdit = Edit<DiscourseTree>;

const rootArc: Arc = { head: 0, relation: rootLabel, origin: 'person' };

function withArcs(tree: DiscourseTree, arcs: ReadonlyMap<number, Arc>, focus: number): DiscourseEdit {
  const units = tree.units.map((unit, at) => (arcs.has(at + 1) ? withArc(unit, arcs.get(at + 1)!) : unit));
  return { ok: true, tree: { ...tree, units }, focus };
}

function amended(tree: DiscourseTree, unit: number, change: Partial<Arc>): DiscourseEdit {
  return withArcs(tree, new Map([[unit, { ...tree.units[unit - 1], ...change, origin: 'person' }]]), unit);
}

function whyNotHead(tree: DiscourseTree, unit: number, head: number): string | undefined {
  if (!Number.isInteger(head) || head < 0 || head > tree.units.length) return `There is no unit ${head}.`;
  if (head === unit) return 'A unit cannot be its own head.';
  return headsAbove(tree.units, head).has(unit) ? `Unit ${head} depends on ${unit}: that would be a cycle.` : undefined;
}

/** Keeps the unit's relation. When a tree with no root has one free unit left, that one becomes the root. */
export function attachUnit(tree: DiscourseTree, unit: number, head: number): DiscourseEdit {
  const reason = whyNotHead(tree, unit, head);
  if (reason) return refused(reason);
  if (head === 0) return makeRoot(tree, unit);
  const old = tree.units[unit - 1];
  const arcs = new Map<number, Arc>([
    [unit, { ...(old.relation === rootLabel ? noArc : old), head, origin: 'person' }],
  ]);
  const tops = tree.units.flatMap((other, at) => (other.head || at + 1 === unit ? [] : at + 1));
  if (tops.length === 1 && tree.units[tops[0] - 1].head === null) arcs.set(tops[0], rootArc);
  return withArcs(tree, arcs, unit);
}

/**
 * Where `head` lies under `unit`: the unit between them whose arc can give way, since nobody has settled it.
 * People read on, so one that follows `unit` is taken before one that they may have looked at.
 */
export function yieldingUnit({ units }: DiscourseTree, unit: number, head: number): number | undefined {
  const path = [...headsAbove(units, head)];
  if (!path.includes(unit) || headsAbove(units, units[unit - 1].head ?? 0).has(unit)) return undefined;
  const loose = path.slice(0, path.indexOf(unit)).filter((other) => !isSettled(units[other - 1]));
  return loose.find((other) => other > unit) ?? loose.at(0);
}

/** As `attachUnit`, but in place of a cycle the yielding unit takes over the old arc of `unit`, for review. */
export function attachOver(tree: DiscourseTree, unit: number, head: number): DiscourseEdit {
  const yielding = head <= tree.units.length ? yieldingUnit(tree, unit, head) : undefined;
  if (!yielding) return attachUnit(tree, unit, head);
  const { head: above, relation } = tree.units[unit - 1];
  const arc: Arc = above === null ? noArc : { head: above, relation, origin: 'rule' };
  const units = tree.units.with(yielding - 1, withArc(tree.units[yielding - 1], arc));
  return attachUnit({ ...tree, units }, unit, head);
}

/** Any other root is left without a head. */
export function makeRoot(tree: DiscourseTree, unit: number): DiscourseEdit {
  const others = tree.units.flatMap(({ head }, at) => (head === 0 ? [[at + 1, noArc] as const] : []));
  return withArcs(tree, new Map([...others, [unit, rootArc]]), unit);
}

export function detachUnit(tree: DiscourseTree, unit: number): DiscourseEdit {
  if (tree.units[unit - 1].head === null) return refused(`Unit ${unit} has no head.`);
  return withArcs(tree, new Map([[unit, noArc]]), unit);
}

function whyNoArc(tree: DiscourseTree, unit: number): string | undefined {
  const { head } = tree.units[unit - 1];
  return head === null ? `Choose a head for unit ${unit} first.` : head === 0 ? `Unit ${unit} is the root.` : undefined;
}

/** A new label no longer stands for the source's. */
export function labelUnit(tree: DiscourseTree, unit: number, relation: string): DiscourseEdit {
  const reason = whyNoArc(tree, unit);
  if (reason) return refused(reason);
  return amended(tree, unit, relation === tree.units[unit - 1].relation ? {} : { relation, original: undefined });
}

export function setConnective(tree: DiscourseTree, unit: number, connective: string): DiscourseEdit {
  const reason = whyNoArc(tree, unit);
  return reason ? refused(reason) : amended(tree, unit, { connective: connective.trim() });
}

/** The unit and its head change places, under the same relation. */
export function reverseArc(tree: DiscourseTree, unit: number): DiscourseEdit {
  const reason = whyNoArc(tree, unit);
  if (reason) return refused(reason);
  const own = tree.units[unit - 1];
  const above = tree.units[own.head! - 1];
  if (headsAbove(tree.units, own.head!).has(unit)) return refused(`Unit ${unit} is on a cycle: give it another head.`);
  const arcs = new Map<number, Arc>([
    [unit, above.head === null ? noArc : { ...above, origin: 'person' }],
    [own.head!, { ...own, head: unit, origin: 'person' }],
  ]);
  return withArcs(tree, arcs, own.head!);
}

/** The next unit, going round, that passes a test. */
export function nextUnit(tree: DiscourseTree, from: number, wanted: (unit: Unit) => boolean): number | undefined {
  const { length } = tree.units;
  for (let step = 0; step < length; step++) {
    if (wanted(tree.units[(from + step) % length])) return ((from + step) % length) + 1;
  }
  return undefined;
}

/** Takes a rule's or a model's arc as a person's, and goes on: from a rule's to the next such, else to any not settled. */
export function confirmArc(tree: DiscourseTree, unit: number): DiscourseEdit {
  const { head, origin } = tree.units[unit - 1];
  if (head === null || (origin !== 'rule' && origin !== 'model')) return refused(`Unit ${unit} has no arc to confirm.`);
  const edit = amended(tree, unit, {});
  const due = origin === 'rule' ? awaitsReview : (other: Unit): boolean => !isSettled(other);
  return edit.ok ? { ...edit, focus: nextUnit(edit.tree, unit, due) ?? unit } : edit;
}

export function confirmAll(tree: DiscourseTree, focus: number): DiscourseEdit {
  if (!tree.units.some(awaitsReview)) return refused('No arc awaits review.');
  const units = tree.units.map((unit): Unit => (awaitsReview(unit) ? { ...unit, origin: 'person' } : unit));
  return { ok: true, tree: { ...tree, units }, focus };
}

/** Takes the rules' and the model's arcs of the units from `first` to `last` as a person's. */
export function confirmUnits(tree: DiscourseTree, first: number, last: number): DiscourseTree {
  const units = tree.units.map((unit, at): Unit => {
    const due = first <= at + 1 && at < last && unit.head !== null && !isSettled(unit);
    return due ? { ...unit, origin: 'person' } : unit;
  });
  return { ...tree, units };
}

const renumbered = (units: readonly Unit[], number: (unit: number) => number): Unit[] =>
  units.map((unit) => (unit.head && number(unit.head) !== unit.head ? { ...unit, head: number(unit.head) } : unit));

/** Undefined if either half would be empty, or the cut falls inside a character. */
function halvesOf(text: string, [start, end]: Span, offset: number): Span[] | undefined {
  const halves = [trimSpan(text, [start, offset]), trimSpan(text, [offset, end])];
  return halves.every(([from, to]) => from < to) && !/[\udc00-\udfff]/.test(text[offset]) ? halves : undefined;
}

/**
 * Cuts a unit at an offset of the text. If it has a head, marker rules choose the half that keeps its
 * arcs and attach the other, for review. They give it no label that the set lacks.
 */
export function splitUnit(tree: DiscourseTree, text: string, offset: number, set?: RelationSet): DiscourseEdit {
  const at = tree.units.findIndex(({ span }) => span[0] < offset && offset < span[1]);
  const whole = tree.units[at] as Unit | undefined;
  const halves = whole && halvesOf(text, whole.span, offset);
  if (!halves) return refused('Split between two words of a unit.');
  if (tree.units.length >= limits.units) return refused(`A document may have at most ${limits.units} units.`);
  const [start, end] = whole!.span;
  const local = halves.map(([from, to]): Span => [from - start, to - start]);
  const growing = new GrowingTree(text.slice(start, end), local, set);
  const main = whole!.head === null ? 0 : growing.complete([1, 2]) - 1;
  const units = renumbered(tree.units, (unit) => unit + (unit === at + 1 ? main : +(unit > at + 1)));
  const guess = growing.arcs[1 - main];
  const relation = !set || relationIn(set, guess.relation) ? guess.relation : '';
  const guessed = whole!.head === null ? noArc : { ...guess, relation, head: at + 1 + main };
  const parts = halves.map((span, half) =>
    withArc({ span, endsSentence: half === 1 ? whole!.endsSentence : undefined }, half === main ? units[at] : guessed),
  );
  return { ok: true, tree: { ...tree, units: units.toSpliced(at, 1, ...parts) }, focus: at + 2 - main };
}

/** Moves the boundary before a unit to an offset in it, or in the unit before. The arcs stay. */
export function moveBoundary(tree: DiscourseTree, text: string, unit: number, offset: number): DiscourseEdit {
  if (unit < 2) return refused('The first unit has no boundary before it.');
  const [first, second] = tree.units.slice(unit - 2, unit);
  const halves = halvesOf(text, [first.span[0], second.span[1]], offset);
  if (!halves) return refused('That would leave a unit empty; merge the two instead.');
  const units = tree.units.toSpliced(unit - 2, 2, withArc({ span: halves[0] }, first), { ...second, span: halves[1] });
  return { ok: true, tree: { ...tree, units }, focus: unit };
}

/** Joins a unit and the one after it. The higher of the two keeps its arc, and the dependents of both stay. */
export function mergeUnits(tree: DiscourseTree, unit: number): DiscourseEdit {
  if (unit < 1 || unit >= tree.units.length) return refused('There is no unit on that side to merge with.');
  const [first, second] = tree.units.slice(unit - 1, unit + 1);
  const secondIsHigher =
    !headsAbove(tree.units, unit + 1).has(unit) &&
    (headsAbove(tree.units, unit).has(unit + 1) || first.head === null || second.head === 0);
  const arc = secondIsHigher ? second : first;
  const inward = arc.head === unit || arc.head === unit + 1;
  const span: Span = [first.span[0], second.span[1]];
  const merged = withArc({ span, endsSentence: second.endsSentence }, inward ? noArc : arc);
  const units = renumbered(tree.units.toSpliced(unit - 1, 2, merged), (other) => other - +(other > unit));
  return { ok: true, tree: { ...tree, units }, focus: unit };
}
