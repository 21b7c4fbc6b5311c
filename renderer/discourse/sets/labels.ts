import type { ProjectSet } from '../../../core/api/discourse.ts';
import {
  type DiscourseRelation,
  relationIn,
  type RelationSet,
} from '../../../core/discourse/relations/relation-set.ts';
import { acceptedLabel, builtInSets, unifiedLabel } from '../../../core/discourse/relations/sets.ts';
import { counted } from '../../../core/text/count.ts';

/** A sense of three levels, without the first, which the second implies. */
export function shortLabel(label: string): string {
  return label.replace(/^[^.]+\.(?=[^.]+\.)/, '');
}

/** A set's relations, and after them the labels in use that it accepts without listing them. */
export function relationsInUse(set: ProjectSet, more: readonly string[] = []): DiscourseRelation[] {
  const listed = new Set(set.relations.map(({ label }) => label));
  const used = new Set([...set.uses.map(([label]) => label), ...more]);
  const unlisted = [...used].filter((label) => !listed.has(label) && acceptedLabel(set, label) === label);
  return [...set.relations, ...unlisted.map((label) => relationFor(set, label))];
}

/** What is known of a label that the set does not list. */
export function relationFor(set: RelationSet, label: string): DiscourseRelation {
  return { ...relationIn(set, label), label, unified: unifiedLabel(label, set.name, [set, ...builtInSets]) };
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

/** A version of a set, by what tells it from its rivals. */
export function differenceFrom({ title, relations }: RelationSet, rivals: readonly RelationSet[]): string {
  const spelt = ({ label, unified, description, head }: DiscourseRelation): string =>
    JSON.stringify([label, unified, description, head]);
  const own = relations.filter(
    (one) => !rivals.every((set) => set.relations.some((other) => spelt(other) === spelt(one))),
  );
  const described = own.map(({ label, unified = 'unmapped', description }) =>
    [`${label} (${unified})`, description].filter(Boolean).join(': '),
  );
  return [`${title}, ${counted(relations.length, 'label')}`, ...described].join('\n');
}
