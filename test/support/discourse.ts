/**
 * Discourse trees in a line: units parted by `|`, and for each its head and label. `?` marks a rule's arc.
 *
 *     discourse('If it rains | we stay | and read', '2:condition? 0 2:joint')
 */
import type { DiscourseTree } from '../../core/discourse/tree.ts';
import { documentOf } from '../../core/formats/discourse/document.ts';

export function discourse(text: string, arcs = '', id = 'd') {
  const written = arcs.split(' ');
  const units = text.split(' | ').map((unit, at) => {
    const [, head, label = '', rule] = /^(\d*)_?(?::([^?]*))?(\?)?$/.exec(written[at] ?? '')!;
    const origin = rule ? ('rule' as const) : ('source' as const);
    return { text: unit, head: head ? +head : null, relation: head === '0' ? 'ROOT' : label, origin };
  });
  const entry = documentOf(id, units);
  return { entry, text: entry.item.text, tree: entry.trees.discourse! };
}

export function arcsOf({ units }: DiscourseTree) {
  const written = units.map(({ head, relation, origin }) =>
    head === null ? '_' : `${head}${head && relation ? `:${relation}` : ''}${origin === 'rule' ? '?' : ''}`,
  );
  return written.join(' ');
}

export const headsOf = ({ units }: DiscourseTree) => units.map(({ head }) => head ?? '_').join(' ');

export function unitsOf(text: string, { units }: Pick<DiscourseTree, 'units'>) {
  return units.map(({ span }) => text.slice(...span)).join(' | ');
}

/** The heads of a well-formed tree: each unit, in a shuffled order, hangs from one taken before it. */
export function headsFrom(keys: readonly number[]) {
  const order = [...keys.keys()].sort((a, b) => keys[a] - keys[b]);
  const heads: number[] = [];
  order.forEach((unit, at) => (heads[unit] = at === 0 ? 0 : order[keys[unit] % at] + 1));
  return heads;
}
