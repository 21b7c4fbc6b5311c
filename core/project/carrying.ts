/** Showing a tree over a later version of the text that it was made on. The stored tree never changes. */
import { changedSpans } from '../text/align.ts';
import type { Item } from '../text/item.ts';
import { overlap, type Span } from '../text/span.ts';
import { type Trace, traceText } from '../text/trace.ts';
import { rulesOf, type Task, type Trees } from './tasks.ts';

/** `check`: the change touched a boundary, a marker or an anchored node. `lost`: the tree does not fit the new text. */
export type Carriage = 'whole' | 'check' | 'lost';

type Detail = Readonly<Record<string, unknown>>;

/** Every layer's trees of an item are carried between the same two texts, one after another. */
let latest: { readonly key: string; readonly trace: Trace; readonly changes: readonly Span[] } | undefined;

function compared(from: Item, to: Item): NonNullable<typeof latest> {
  const key = JSON.stringify([from.text, from.tokens, to.text, to.tokens]);
  if (latest?.key !== key) latest = { key, trace: traceText(from.text, to.text), changes: changedSpans(from, to) };
  return latest;
}

export function carry<T extends Task>(
  task: T,
  made: Trees[T],
  from: Item,
  to: Item,
): { tree: Trees[T] | null; carried: Carriage } {
  const rules = rulesOf(task);
  const { trace, changes } = compared(from, to);
  const tree = trace.akin && rules.follow(made, from, to, trace.origins);
  if (!tree || rules.fault(tree, to)) return { tree: null, carried: 'lost' };
  const touched = rules
    .landmarks(made, from)
    .some((landmark) =>
      changes.some((change) => (change[0] === change[1] ? change[0] === landmark[0] : overlap(change, landmark))),
    );
  return { tree, carried: touched ? 'check' : 'whole' };
}

/** The `detail` for a revision that stores a carried tree unchanged, so that it still awaits its check. */
export function detailOnceStored({ carried, detail }: { carried?: Carriage; detail?: Detail }): Detail | undefined {
  return carried === 'check' ? { ...detail, toCheck: true } : detail;
}
