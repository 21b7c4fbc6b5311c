/** A parse's alternatives, followed through the annotator's edits. A unit is known by its first character. */
import type { RelationSet } from '../../core/discourse/relations/relation-set.ts';
import { acceptedLabel } from '../../core/discourse/relations/sets.ts';
import { type DiscourseTree, headsAbove, isSettled, noArc, type Unit } from '../../core/discourse/tree.ts';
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

/** Under this chance, a head of the model's comes after those that the tree leaves open. */
const slight = 0.03;

/** The units before `unit` that an arc from it can reach without crossing another, nearest first. */
function openHeads(units: readonly Unit[], unit: number): number[] {
  for (let before = unit - 1; before > 0; before--) {
    const above = headsAbove(units, before);
    if (!above.has(unit)) return [...above].filter((head) => head < unit);
  }
  return [];
}

/**
 * The order in which heads are offered. The model weighed them before anything was corrected, so those that the other
 * units' settled arcs speak against come last, and those that corrections have opened are added, with no chance.
 */
export function rankedHeads(likely: readonly Alternative[], { units }: DiscourseTree, unit: number): Alternative[] {
  const settled = units.map((other, at) => (at + 1 !== unit && isSettled(other) ? other : noArc));
  const fits = ({ head }: Alternative): boolean => {
    const side = (end: number): number => Math.sign((end - head) * (end - unit));
    const crosses = settled.some((other, at) => other.head !== null && side(at + 1) * side(other.head) < 0);
    return !crosses && !headsAbove(settled, head).has(unit);
  };
  const open = openHeads(units, unit).map(
    (head) => likely.find((other) => other.head === head) ?? { head, chance: 0, relations: [] },
  );
  const probable = likely.filter(({ chance }, rank) => rank === 0 || chance >= slight);
  return [...new Set([...[...probable, ...open, ...likely].filter(fits), ...likely])];
}

/** The set's labels for an arc to `head`. For one that the model did not weigh: its labels for the others, by their nearness. */
export function likelyRelations(
  heads: readonly Alternative[],
  head: number | null,
  set: RelationSet,
): LikelyRelation[] {
  if (!head) return [];
  const others = heads.filter((other) => other.head > 0);
  const pooled = (): LikelyRelation[] => {
    const nearness = (other: Alternative): number => 1 / Math.abs(other.head - head);
    const total = others.reduce((sum, other) => sum + nearness(other), 0);
    const chances = new Map<string, number>();
    for (const other of others) {
      for (const { relation, chance } of other.relations)
        chances.set(relation, (chances.get(relation) ?? 0) + (chance * nearness(other)) / total);
    }
    return Array.from(chances, ([relation, chance]) => ({ relation, chance })).sort((a, b) => b.chance - a.chance);
  };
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
