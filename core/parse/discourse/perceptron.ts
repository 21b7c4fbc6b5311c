import type { Features, Linear } from './linear.ts';
import { Rows } from './rows.ts';

function withRoom(values: Float32Array, length: number): Float32Array {
  if (length <= values.length) return values;
  const longer = new Float32Array(2 * length);
  longer.set(values);
  return longer;
}

/** A perceptron whose final weights are the mean over all its steps (Collins 2002). */
export class Perceptron implements Linear {
  readonly classes: number;
  readonly rows: Rows;
  weights: Float32Array;
  /** Each change times the step at which it was made, from which the mean follows. */
  #dated: Float32Array;
  #step = 1;

  constructor(classes: number, rows = new Rows()) {
    this.classes = classes;
    this.rows = rows;
    this.weights = new Float32Array(rows.size * classes);
    this.#dated = new Float32Array(rows.size * classes);
  }

  /** A new feature gets a row. */
  update({ keys, values }: Features, label: number, change: number): void {
    const rows = keys.map((key) => this.rows.add(key));
    this.weights = withRoom(this.weights, this.rows.size * this.classes);
    this.#dated = withRoom(this.#dated, this.rows.size * this.classes);
    this.updateRows(rows, values, label, change);
  }

  updateRows(rows: ArrayLike<number>, values: ArrayLike<number>, label: number, change: number): void {
    for (let at = 0; at < rows.length; at++) {
      const cell = rows[at] * this.classes + label;
      this.weights[cell] += change * values[at];
      this.#dated[cell] += change * values[at] * this.#step;
    }
  }

  next(): void {
    this.#step++;
  }

  /** The mean weights, in units of `margin`. */
  averaged(margin: number): Linear {
    const weights = this.weights.slice(0, this.rows.size * this.classes);
    for (let cell = 0; cell < weights.length; cell++) {
      weights[cell] = (weights[cell] - this.#dated[cell] / this.#step) / margin;
    }
    return { classes: this.classes, rows: this.rows, weights };
  }
}
