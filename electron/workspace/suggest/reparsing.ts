/** Parses a discourse tree again, in the relation set that the annotator has chosen. */
import type { Reparsed } from '../../../core/api/suggest.ts';
import type { RelationSet } from '../../../core/discourse/relations/relation-set.ts';
import { intoSet } from '../../../core/discourse/relations/sets.ts';
import { type DiscourseTree, isSettled } from '../../../core/discourse/tree.ts';
import { groupBy } from '../../../core/group.ts';
import type { Alternative } from '../../../core/parse/suggestion.ts';
import type { Item } from '../../../core/text/item.ts';
import type { Suggester } from './suggester.ts';

/** Labels that fall together in the other set share their chances. The first stays first. */
function relabelled(alternative: Alternative, labelFor: (relation: string) => string): Alternative {
  const merged = groupBy(alternative.relations, ({ relation }) => labelFor(relation));
  const relations = Array.from(merged, ([relation, members]) => ({
    relation,
    chance: members.reduce((sum, { chance }) => sum + chance, 0),
  }));
  return { ...alternative, relations };
}

/** A label of the model's that the set lacks is left as work to do. With `rest`, the settled arcs stay as they are. */
export async function reparseUnits(
  suggester: Suggester,
  item: Item,
  given: DiscourseTree,
  sets: readonly RelationSet[],
  rest = false,
): Promise<Reparsed> {
  const settled = rest ? given.units.flatMap((unit, at) => (isSettled(unit) ? at : [])) : undefined;
  const parsed = await suggester.reparse(item, 'discourse', given, settled);
  const suggested = parsed.tree as DiscourseTree;
  const inSet = (tree: DiscourseTree): DiscourseTree => intoSet(tree, given.relationSet || tree.relationSet, sets);
  const labelFor = (relation: string): string =>
    inSet({ ...suggested, units: [{ span: [0, 0], head: 1, relation, origin: 'model' }] }).units[0].relation;
  const tree = inSet(suggested);
  const units = given.units.map((unit, at) => (rest && isSettled(unit) && unit.relation ? unit : tree.units[at]));
  const alternatives = parsed.alternatives?.map((heads) => heads.map((head) => relabelled(head, labelFor)));
  return { ...parsed, tree: { ...tree, units }, alternatives };
}
