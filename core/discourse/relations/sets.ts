import { type DiscourseTree, rootLabel, type Unit, withArc } from '../tree.ts';
import { relationIn, type RelationSet } from './relation-set.ts';
import { cdtbSet, clauseSet, gumSet, pdtbSet, scidtbSet, unifiedSet } from './schemes.ts';

export const builtInSets: readonly RelationSet[] = [
  scidtbSet,
  cdtbSet,
  gumSet,
  pdtbSet,
  unifiedSet,
  clauseSet,
  // Its labels are not public: they come from the imported files, and the user maps them.
  { name: 'hit-cdtb', title: 'HIT-CDTB', relations: [] },
];

/** The set of a tree whose labels fit no built-in one. */
export const otherSet = 'other';

/** The built-in sets, with a project's own in place of those of the same name. */
export function withBuiltInSets(own: readonly RelationSet[]): RelationSet[] {
  return [...new Map([...builtInSets, ...own].map((set) => [set.name, set])).values()];
}

/** The set of a name. One that nobody has described lists nothing. */
export function setNamed(sets: readonly RelationSet[], name: string): RelationSet {
  return sets.find((set) => set.name === name) ?? { name, title: name, relations: [] };
}

/** Whether a set takes its labels from the imported files, rather than from its list. */
export function isOpen({ name, relations }: RelationSet): boolean {
  return relations.length === 0 || name === otherSet || name === 'hit-cdtb';
}

/**
 * The label as an arc of the set spells it, or undefined if it is foreign to the set. Letter case is the list's;
 * a label that only refines a listed one, by a suffix or a level, stays as it is.
 */
export function acceptedLabel(set: RelationSet, label: string): string | undefined {
  if (label === '' || label === rootLabel) return undefined;
  const listed = relationIn(set, label)?.label;
  if (listed?.toLowerCase() === label.toLowerCase()) return listed;
  return listed || isOpen(set) ? label : undefined;
}

/** The built-in set that holds most of the labels, for a file that does not name its own. */
export function guessRelationSet(labels: readonly string[]): string {
  const counts = new Map<string, number>();
  for (const label of labels) if (label !== '' && label !== rootLabel) counts.set(label, (counts.get(label) ?? 0) + 1);
  const total = (counted: Iterable<[string, number]>): number =>
    [...counted].reduce((sum, [, count]) => sum + count, 0);
  if (counts.size === 0) return '';
  const all = total(counts);
  let [best, most] = [otherSet, all / 2];
  for (const set of builtInSets) {
    const count = total([...counts].filter(([label]) => relationIn(set, label)));
    if (count === all) return set.name;
    if (count > most) [best, most] = [set.name, count];
  }
  return best;
}

/** The label's counterpart in the unified set, by its own set or else by any that lists it. */
export function unifiedLabel(label: string, setName: string, sets = builtInSets): string | undefined {
  if (label === '' || label === rootLabel) return label;
  const own = sets.find((set) => set.name === setName);
  const listed = own && relationIn(own, label);
  if (listed) return listed.unified || undefined;
  for (const set of sets) {
    const unified = relationIn(set, label)?.unified;
    if (unified) return unified;
  }
  return undefined;
}

/** Maps each label to the unified set and keeps the original. An unmapped label stays, and is listed once an arc. */
export function unifyTree(tree: DiscourseTree, sets = builtInSets): { tree: DiscourseTree; unmapped: string[] } {
  const unmapped: string[] = [];
  const units = tree.units.map((unit) => {
    const relation = unifiedLabel(unit.relation, tree.relationSet, sets);
    if (relation === undefined) unmapped.push(unit.relation);
    if (!relation || relation === rootLabel) return unit;
    if (tree.relationSet === unifiedSet.name && relation === unit.relation) return unit;
    return withArc(unit, { ...unit, relation, original: unit.original ?? unit.relation });
  });
  return { tree: { relationSet: unifiedSet.name, units }, unmapped };
}

/**
 * The tree under another set. The unified set maps the labels. Any other keeps those that it accepts, takes back
 * the originals of a unified tree, and leaves the rest as they are, foreign to it.
 */
export function intoSet(tree: DiscourseTree, name: string, sets = builtInSets): DiscourseTree {
  if (name === tree.relationSet) return tree;
  if (name === unifiedSet.name) return unifyTree(tree, sets).tree;
  const set = setNamed(sets, name);
  const wasUnified = tree.relationSet === unifiedSet.name;
  const relabelled = (unit: Unit): Unit => {
    const kept = acceptedLabel(set, unit.relation);
    const original = acceptedLabel(set, unit.original ?? '');
    if (original && (wasUnified || !kept)) return withArc(unit, { ...unit, relation: original, original: undefined });
    const counterparts = wasUnified ? set.relations.filter(({ unified }) => unified === unit.relation) : [];
    const relation = kept ?? (counterparts.length === 1 ? counterparts[0].label : unit.relation);
    return relation === unit.relation ? unit : { ...unit, relation };
  };
  return { ...tree, relationSet: name, units: tree.units.map(relabelled) };
}

/** A set that is made in the app gets a name that stays when its title changes, and that files do not show. */
export const newSetName = (uuid: string): string => `set-${uuid.slice(0, 8)}`;
export const publicName = ({ name, title }: RelationSet): string => (/^set-[0-9a-f]{8}$/.test(name) ? title : name);
