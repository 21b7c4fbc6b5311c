import { discourseEditor as editor } from '../discourse/editor.svelte.ts';
import { Gutter } from '../discourse/strokes.ts';
import { against } from './against.svelte.ts';

/** The arcs that the discourse editor draws in red. */
class MarkedArcs {
  /** The other tree's arcs to the units whose head is wrong. */
  readonly missed: Gutter | undefined = $derived.by(() => {
    const marks = against.units;
    if (!marks) return undefined;
    const units = editor.tree.units.map((unit, at) => {
      const head = marks.misplaced.has(at + 1) && marks.missed.get(unit.span[0])?.head;
      return { ...unit, head: head || null, origin: 'source' as const };
    });
    return units.some(({ head }) => head) ? new Gutter(units) : undefined;
  });

  /** The room that they need beside the tree's own. */
  readonly width: number = $derived(this.missed?.width ?? 0);

  /** The units whose wrong arc begins or ends in a row, or passes it. */
  wrongPast(row: number): number[] {
    return [...(against.units?.misplaced ?? [])].filter((unit) => {
      const head = editor.tree.units[unit - 1]?.head;
      return !!head && Math.min(head, unit) <= row && row <= Math.max(head, unit);
    });
  }
}

export const markedArcs = new MarkedArcs();
