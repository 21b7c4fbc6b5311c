/** A discourse tree over a correction of its text. */
import type { Text } from '../text/recut.ts';
import { followSpans, type Origins } from '../text/trace.ts';
import { type DiscourseTree, type Unit, withArc } from './tree.ts';

/** The units without one of them, counted from 1. Its first dependent takes its arc, and its other dependents. */
function without(units: readonly Unit[], gone: number): Unit[] {
  const heir = units.findIndex(({ head }, at) => head === gone && at + 1 !== gone) + 1;
  const renumbered = (head: number | null): number | null => (head !== null && head > gone ? head - 1 : head);
  return units.flatMap((unit, at) => {
    if (at + 1 === gone) return [];
    const arc = at + 1 === heir ? units[gone - 1] : unit;
    return withArc(unit, { ...arc, head: renumbered(arc.head === gone ? heir : arc.head) });
  });
}

/** A unit whose words have all been deleted leaves the tree. */
export function followUnits(tree: DiscourseTree, from: Text, { text }: Text, origins: Origins): DiscourseTree {
  const spans = followSpans(
    tree.units.map(({ span }) => span),
    text,
    origins,
  );
  let end = 0;
  let units = tree.units.map((unit, at): Unit => {
    const span = spans[at] ?? [end, end];
    end = span[1];
    return { ...unit, span };
  });
  for (const [at, { span }] of [...tree.units.entries()].reverse())
    if (!spans[at] && from.text.slice(...span).trim() !== '') units = without(units, at + 1);
  return { ...tree, units };
}
