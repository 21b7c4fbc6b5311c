/** A discourse tree with its units down the page. A label stands beside its dependent, however long the arc. */
import { awaitsReview, type DiscourseTree } from '../../discourse/tree.ts';
import type { Figure, Line, Scene } from '../scene.ts';
import { combsOf, laneCount } from './lanes.ts';
import { drawRows, margin } from './rows.ts';

const laneWidth = 11;

export function drawDiscourseTree(text: string, { units }: DiscourseTree, textRoom = 520): Scene {
  const combs = combsOf(units);
  const left = margin + (laneCount(combs) + 1) * laneWidth;
  const { figures, middles, width, height } = drawRows(
    units.map((unit) => ({
      text: text.slice(...unit.span),
      label: unit.head === null ? 'no head' : unit.relation,
      tentative: unit.head === null || awaitsReview(unit),
    })),
    left,
    textRoom,
  );
  const arcs = combs.flatMap(({ head, dependents, lane }) => {
    const x = left - (lane + 1) * laneWidth;
    const outward = dependents[0] > head ? dependents : dependents.toReversed();
    const start = middles[head - 1] + (dependents[0] > head ? 6 : -6);
    const lastSure = outward.findLastIndex((unit) => !awaitsReview(units[unit - 1]));
    // Each arc draws the stretch of the lane that it adds, which is solid if any solid arc runs along it.
    return outward.map((unit, at): Figure => {
      const y = middles[unit - 1];
      const from =
        at === 0
          ? ([
              [left, start],
              [x, start],
            ] as const)
          : ([[x, middles[outward[at - 1] - 1]]] as const);
      const shapes: Line[] = [
        { type: 'line', points: [...from, [x, y]], dotted: at > lastSure },
        {
          type: 'line',
          points: [
            [x, y],
            [left - 1, y],
          ],
          arrow: true,
          dotted: awaitsReview(units[unit - 1]),
        },
      ];
      return { key: `arc:${unit}`, title: `${head} → ${unit}: ${units[unit - 1].relation}`, shapes };
    });
  });
  return { width, height, figures: [...arcs, ...figures] };
}
