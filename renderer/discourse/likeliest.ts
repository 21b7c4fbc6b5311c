/** A parse's alternatives, followed through the annotator's edits. A unit is known by its first character. */
import type { RelationSet } from '../../core/discourse/relations/relation-set.ts';
import { acceptedLabel } from '../../core/discourse/relations/sets.ts';
import { type DiscourseTree, isSettled, type Unit } from '../../core/discourse/tree.ts';
import { groupBy } from '../../core/group.ts';
import type { Alternative } from '../../core/parse/suggestion.ts';

export type LikelyRelation = Alternative['relations'][number];

/** What the model made of one unit. Its heads are first characters too, and the root is -1. */
interface Opinion {
  readonly head: number;
  readonly relation: string;
  readonly alternatives: readonly Alternative[];
}

export type Opinions = ReadonlyMap<number, Opinion>;

const startOf = (units: readonly Unit[], unit: number | null): number => (unit ? units[unit - 1].span[0] : -1);

/** A parse around settled arcs did not weigh those, so for them the `earlier` alternatives stay. */
export function opinionsOf(
  { units }: DiscourseTree,
  alternatives: readonly (readonly Alternative[])[],
  earlier?: Opinions,
): Opinions {
  const entries = units.map((unit, at): [number, Opinion] => {
    const kept = isSettled(unit) ? earlier?.get(unit.span[0])?.alternatives : undefined;
    const own = kept ?? (alternatives[at] ?? []).map((other) => ({ ...other, head: startOf(units, other.head) }));
    return [unit.span[0], { head: startOf(units, unit.head), relation: unit.relation, alternatives: own }];
  });
  return new Map(entries);
}

/** The heads that the model thought of for a unit, by their present numbers. One that was merged away is left out. */
export function likelyHeads(opinions: Opinions, { units }: DiscourseTree, unit: number): Alternative[] {
  return (opinions.get(startOf(units, unit))?.alternatives ?? []).flatMap((alternative) => {
    const head = units.findIndex(({ span }) => span[0] === alternative.head) + 1;
    return (head > 0 && head !== unit) || alternative.head < 0 ? { ...alternative, head } : [];
  });
}

/** The set's labels for an arc to `head`. For a head that the model did not think of, its labels over all that it did. */
export function likelyRelations(
  heads: readonly Alternative[],
  head: number | null,
  set: RelationSet,
): LikelyRelation[] {
  if (!head) return [];
  const others = heads.filter((other) => other.head > 0);
  const pooled = (): LikelyRelation[] =>
    Array.from(
      groupBy(
        others.flatMap(({ relations }) => relations),
        ({ relation }) => relation,
      ),
      ([relation, all]) => ({ relation, chance: all.reduce((sum, { chance }) => sum + chance, 0) / others.length }),
    ).sort((a, b) => b.chance - a.chance);
  const relations = others.find((other) => other.head === head)?.relations ?? pooled();
  return relations.filter(({ relation }) => acceptedLabel(set, relation));
}

/** Whether a person has settled some arc otherwise than the model had it. */
export function isCorrected(opinions: Opinions, { units }: DiscourseTree): boolean {
  return units.some((unit) => {
    const opinion = isSettled(unit) && opinions.get(unit.span[0]);
    return opinion && (opinion.head !== startOf(units, unit.head) || opinion.relation !== unit.relation);
  });
}
