/** The slice of the arcs that passes one row, so that rows of any height can be drawn alone. */
import { path, scaleLinear } from 'd3';
import { awaitsReview, type Unit } from '../../core/discourse/tree.ts';
import { type Comb, combsOf, laneCount } from '../../core/draw/discourse/lanes.ts';

export interface Stroke {
  readonly d: string;
  readonly dotted: boolean;
  readonly lit: boolean;
  readonly arrowhead?: true;
}

/** The middle of a row's first line; arcs arrive there, and leave a little above or below. */
const middle = 16;
const leaving = 6;
const radius = 5;
/** Past the foot of any row. */
const foot = 4_000;
const widest = 210;

export class Gutter {
  readonly width: number;
  readonly #units: readonly Unit[];
  readonly #combs: readonly (Comb & { readonly sureReach: number })[];
  readonly #x: (lane: number) => number;

  constructor(units: readonly Unit[]) {
    const combs = combsOf(units);
    const lanes = laneCount(combs);
    this.width = Math.min(widest, Math.max(4, lanes) * 12 + 16);
    this.#units = units;
    this.#x = scaleLinear([1, Math.max(4, lanes)], [this.width - 18, 10]);
    this.#combs = combs.map((comb) => ({
      ...comb,
      sureReach: comb.dependents.reduce(
        (far, unit) => (awaitsReview(units[unit - 1]) ? far : Math.max(far, Math.abs(unit - comb.head))),
        0,
      ),
    }));
  }

  /** The arc of unit `lit` comes last, to lie on top. A stretch of lane is dotted if every arc along it is. */
  strokesOf(unit: number, lit: number): Stroke[] {
    const strokes: Stroke[] = [];
    for (const { head, first, last, lane, sureReach } of this.#combs) {
      if (unit < first || unit > last) continue;
      const down = head === first;
      const [x, near, far] = [Math.round(this.#x(lane)) + 0.5, down ? 0 : foot, down ? foot : 0];
      const distance = Math.abs(unit - head);
      const litReach = this.#units[lit - 1]?.head === head && lit > head === down ? Math.abs(lit - head) : 0;
      const corner = (from: [number, number], y: number, to: [number, number]): string => {
        const line = path();
        line.moveTo(...from);
        line.arcTo(x, y, ...to, radius);
        line.lineTo(...to);
        return line.toString();
      };
      if (distance < last - first) {
        const y = middle + (down ? leaving : -leaving);
        const d = unit === head ? corner([this.width, y], y, [x, far]) : `M${x} 0V${foot}`;
        const on = litReach > distance;
        strokes.push({ d, dotted: on ? awaitsReview(this.#units[lit - 1]) : sureReach <= distance, lit: on });
      }
      if (this.#units[unit - 1].head === head && unit !== head) {
        const style = { dotted: awaitsReview(this.#units[unit - 1]), lit: unit === lit };
        strokes.push({ ...style, d: corner([x, near], middle, [this.width - 6, middle]) });
        strokes.push({ ...style, d: `M${this.width} ${middle}l-7 -3.5v7z`, arrowhead: true });
      }
    }
    return strokes.sort((a, b) => +a.lit - +b.lit);
  }
}
