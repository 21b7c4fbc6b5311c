/** An RST-style tree on its side, beside its units. A nucleus hangs by a thick line and a satellite by a thin one. */
import { outlineOf } from '../../discourse/constituents.ts';
import type { ConstituentSource } from '../../discourse/source-analysis.ts';
import type { Figure, Line, Scene } from '../scene.ts';
import { drawRows, margin } from './rows.ts';

const levelWidth = 11;

export function drawConstituents({ units, nodes }: ConstituentSource, textRoom = 520): Scene {
  const { children, topDown } = outlineOf(nodes);
  const levels = nodes.map(() => 0);
  const heads = nodes.map(({ unit }) => unit ?? Infinity);
  const labels = units.map((): string[] => []);
  for (const node of topDown.toReversed()) {
    const own = children[node];
    for (const child of own) {
      if (nodes[child].nucleus && !nodes[node].unit) heads[node] = Math.min(heads[node], heads[child]);
      levels[node] = Math.max(levels[node], levels[child] + +(own.length > 1 || !!nodes[node].unit));
    }
    const { relation, nucleus, parent } = nodes[node];
    if (parent >= 0 && relation && !/^span(?:_m)?$/.test(relation)) {
      labels[heads[node] - 1]?.push(`${nucleus ? 'N' : 'S'} ${relation.replace(/_[rm]$/, '')}`);
    }
  }
  const left = margin + (levels.reduce((a, b) => Math.max(a, b), 0) + 1) * levelWidth;
  // A unit may head several nested spans: the widest names it.
  const rows = units.map((text, at) => ({ text, label: labels[at].at(-1) }));
  const { figures, middles, width, height } = drawRows(rows, left, textRoom);
  const x = (node: number): number => left - (levels[node] > 0 ? (levels[node] + 0.5) * levelWidth : 0);
  const y = (node: number): number => middles[heads[node] - 1];
  const branches = topDown.flatMap((node): Figure[] => {
    const { parent, nucleus, relation, unit } = nodes[node];
    if (y(node) === undefined) return [];
    const style = { type: 'line', stroke: 'line', strokeWidth: 2.4 } as const;
    const shapes: Line[] = unit
      ? [
          {
            ...style,
            points: [
              [x(node), y(node)],
              [left, y(node)],
            ],
          },
        ]
      : [];
    if (parent >= 0 && y(parent) !== undefined) {
      const points = [
        [x(parent), y(parent)],
        [x(parent), y(node)],
        [x(node), y(node)],
      ] as const;
      shapes.push({ ...style, points, strokeWidth: nucleus ? 2.4 : 0.9 });
    }
    return [{ title: relation, shapes }];
  });
  return { width, height, figures: [...branches, ...figures] };
}
