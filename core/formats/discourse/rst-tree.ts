/**
 * Dependencies as the nodes of an rs3 file: the reverse of `dependenciesOf`. A head takes its dependents in their
 * order of attachment, and grows by a group each time.
 *
 *     1  If it rains   head 2  condition_r        1  parent 4  condition        4  multinuc, parent 5, span
 *     2  we stay       head 0  ROOT               2  parent 4  joint            5  span
 *     3  and read      head 2  joint_m            3  parent 4  joint
 *
 * A satellite points at the node that it modifies, as rstWeb has it, and a span group then covers the two.
 */
import { type Arc, dependentsOf } from '../../discourse/tree.ts';

export interface RstNode {
  readonly type: 'segment' | 'span' | 'multinuc';
  /** An index in the same list. Units come first, so unit `n` is node `n - 1`. */
  parent?: number;
  relation?: string;
}

export interface RstTree {
  readonly nodes: readonly RstNode[];
  /** For each unit, the nodes that it heads, from its own segment up. */
  readonly spines: readonly (readonly number[])[];
}

export const withoutSuffix = (label: string): string => label.replace(/_[rm]$/, '');

/**
 * The arcs neither cross nor form a cycle, and only a unit after its head has a label in `_m`. `multinuclear` has the
 * names that the file declares as such.
 */
export function rstTreeOf(arcs: readonly Arc[], order: readonly number[], multinuclear: ReadonlySet<string>): RstTree {
  const nodes = arcs.map((): RstNode => ({ type: 'segment' }));
  const spines = arcs.map((_, at) => [at]);
  const dependents = dependentsOf(arcs);
  const topOf = (unit: number): number => spines[unit - 1].at(-1)!;
  const link = (node: number, parent: number, relation: string): void =>
    void Object.assign(nodes[node], { parent, relation });
  const grow = (head: number, type: RstNode['type'], relation: string): void => {
    link(topOf(head), nodes.length, relation);
    spines[head - 1].push(nodes.push({ type }) - 1);
  };
  const topDown = arcs.flatMap(({ head }, at) => (head ? [] : at + 1));
  for (const unit of topDown) for (const dependent of dependents[unit]) topDown.push(dependent);
  for (const head of topDown.reverse()) {
    let last: number | undefined;
    for (const unit of dependents[head].toSorted((a, b) => order[a - 1] - order[b - 1])) {
      const { relation } = arcs[unit - 1];
      const name = withoutSuffix(relation);
      if (relation.endsWith('_m')) {
        if (order[unit - 1] !== last) grow(head, 'multinuc', name);
        link(topOf(unit), topOf(head), name);
      } else {
        // Under a multinuclear group, a name of both types would be read as one more nucleus.
        if (nodes[topOf(head)].type === 'multinuc' && multinuclear.has(name)) grow(head, 'span', 'span');
        link(topOf(unit), topOf(head), name);
        grow(head, 'span', 'span');
      }
      last = order[unit - 1];
    }
  }
  return { nodes, spines };
}
