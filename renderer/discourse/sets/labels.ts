import type { ProjectSet } from '../../../core/api/discourse.ts';
import { type DiscourseRelation, relationIn } from '../../../core/discourse/relations/relation-set.ts';
import { builtInSets, unifiedLabel } from '../../../core/discourse/relations/sets.ts';

/** A sense of three levels, without the first, which the second implies. */
export function shortLabel(label: string): string {
  return label.replace(/^[^.]+\.(?=[^.]+\.)/, '');
}

/** A set's relations, and after them the labels that the project's trees use and the set does not list. */
export function relationsInUse(set: ProjectSet, more: readonly string[] = []): DiscourseRelation[] {
  const listed = new Set(set.relations.map(({ label }) => label));
  const used = new Set([...set.uses.map(([label]) => label), ...more]);
  const unlisted = [...used].filter((label) => !listed.has(label));
  return [
    ...set.relations,
    ...unlisted.map((label) => ({
      ...relationIn(set, label),
      label,
      unified: unifiedLabel(label, set.name, [set, ...builtInSets]),
    })),
  ];
}

/**
 * The relations that typed letters stand for, the best first: a label's beginning, the initials of its parts
 * (`ea` for elab-addition), any part of it, and then its unified label or guideline, which serves Chinese labels.
 */
export function searchRelations(relations: readonly DiscourseRelation[], typed: string): DiscourseRelation[] {
  const query = typed.trim().toLowerCase();
  const rankOf = ({ label, unified = '', description = '' }: DiscourseRelation): number => {
    const [name, guideline] = [label.toLowerCase(), description.toLowerCase()];
    const parts = name.split(/[^\p{L}\p{N}]+/u);
    const initials = parts.map((part) => part.charAt(0)).join('');
    return [
      name === query,
      name.startsWith(query),
      initials.startsWith(query),
      parts.some((part) => part.startsWith(query)),
      name.includes(query),
      guideline.startsWith(query),
      unified.startsWith(query),
      guideline.includes(query),
    ].indexOf(true);
  };
  return relations
    .map((relation) => ({ relation, rank: rankOf(relation) }))
    .filter(({ rank }) => rank >= 0)
    .sort((a, b) => a.rank - b.rank)
    .map(({ relation }) => relation);
}
