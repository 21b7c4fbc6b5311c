/** Showing a tree over a later version of the text that it was made on. The stored tree never changes. */
import { changedSpans } from '../text/align.ts';
import type { Item } from '../text/item.ts';
import { overlap } from '../text/span.ts';
import { rulesOf, type Task, type Trees } from './tasks.ts';

/** `check`: the change touched a boundary, a marker or an anchored node. `lost`: the tree does not fit the new text. */
export type Carriage = 'whole' | 'check' | 'lost';

export function carry<T extends Task>(
  task: T,
  made: Trees[T],
  from: Item,
  to: Item,
): { tree: Trees[T] | null; carried: Carriage } {
  const rules = rulesOf(task);
  const tree = rules.carry(made, from, to);
  if (!tree || rules.fault(tree, to)) return { tree: null, carried: 'lost' };
  const changes = changedSpans(from, to);
  const touched = rules
    .landmarks(made, from)
    .some((landmark) =>
      changes.some((change) => (change[0] === change[1] ? change[0] === landmark[0] : overlap(change, landmark))),
    );
  return { tree, carried: touched ? 'check' : 'whole' };
}
