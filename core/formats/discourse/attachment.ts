/**
 * The order in which a head takes its dependents, which is what a dependency tree lacks to be a constituent tree.
 * GUM's column 3 holds it, and rst2dep's `rsd2rs3` builds its spans by it.
 *
 *     1  If it rains      head 2  condition_r   2
 *     2  we stay          head 0  ROOT          0
 *     3  and read         head 2  joint_m       0
 *     4  and cook         head 2  joint_m       0
 *     5  to keep warm     head 2  purpose_r     1
 *
 * The numbers count from 0 with no gap, and the nuclei of one group share theirs.
 */
import { type Constituent, outlineOf } from '../../discourse/constituents.ts';
import { type Arc, dependentsOf } from '../../discourse/tree.ts';

/** For each node, the unit that heads it, and how many nodes below it have that head too. */
export function spinesOf(nodes: readonly Constituent[]): { unit: number; height: number }[] {
  const { children, topDown } = outlineOf(nodes);
  const spines = nodes.map(({ unit = 0 }) => ({ unit, height: 0 }));
  for (const node of topDown.reverse()) {
    if (spines[node].unit) continue;
    const nuclei = children[node].filter((child) => nodes[child].nucleus && spines[child].unit);
    const first = nuclei
      .map((child) => spines[child])
      .sort((a, b) => a.unit - b.unit)
      .at(0);
    if (first) spines[node] = { unit: first.unit, height: first.height + 1 };
  }
  return spines;
}

/** For each unit, how high it joins its head in a constituent tree. A group's nuclei come before its satellites. */
export function levelsOf(nodes: readonly Constituent[]): number[] {
  const spines = spinesOf(nodes);
  const levels: number[] = [];
  nodes.forEach(({ parent, nucleus }, at) => {
    const { unit } = spines[at];
    if (unit && parent >= 0 && spines[parent].unit !== unit)
      levels[unit - 1] = 2 * spines[parent].height - Number(nucleus);
  });
  return levels;
}

/**
 * On each side the nearer dependent comes first, so that every span is unbroken. Between the sides the lower of the
 * source's `levels` goes first, and where there are none, the nearer.
 */
export function attachmentOrder(arcs: readonly Arc[], levels: readonly (number | undefined)[]): number[] {
  const order = arcs.map(() => 0);
  dependentsOf(arcs).forEach((dependents, head) => {
    if (head === 0) return;
    const groupsOf = (side: readonly number[]): number[][] => {
      const groups: number[][] = [];
      for (const unit of side) {
        const last = groups.at(-1)?.[0];
        const { relation } = arcs[unit - 1];
        const sameLevel = (other: number): boolean =>
          (levels[other - 1] ?? levels[unit - 1]) === (levels[unit - 1] ?? levels[other - 1]);
        if (last && relation.endsWith('_m') && arcs[last - 1].relation === relation && sameLevel(last))
          groups.at(-1)!.push(unit);
        else groups.push([unit]);
      }
      return groups.reverse();
    };
    const left = groupsOf(dependents.filter((unit) => unit < head).reverse());
    const right = groupsOf(dependents.filter((unit) => unit > head));
    const goesFirst = ([before]: number[], [after]: number[]): boolean => {
      const difference = (levels[before - 1] ?? NaN) - (levels[after - 1] ?? NaN);
      return difference ? difference < 0 : head - before < after - head;
    };
    for (let number = 0; left.length + right.length > 0; number++) {
      const side = right.length === 0 || (left.length > 0 && goesFirst(left.at(-1)!, right.at(-1)!)) ? left : right;
      for (const unit of side.pop()!) order[unit - 1] = number;
    }
  });
  return order;
}
