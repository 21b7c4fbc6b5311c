import type { Features, Linear } from './linear.ts';

/** A perceptron whose final weights are the mean over all its steps (Collins 2002). */
export class Perceptron implements Linear {
  readonly classes: number;
  readonly rows = new Map<number, number>();
  readonly weights: number[] = [];
  /** Each change times the step at which it was made, from which the mean follows. */
  readonly #dated: number[] = [];
  #step = 1;

  constructor(classes: number) {
    this.classes = classes;
  }

  update({ keys, values }: Features, label: number, change: number): void {
    keys.forEach((key, at) => {
      if (!this.rows.has(key)) {
        this.rows.set(key, this.rows.size);
        for (let k = 0; k < this.classes; k++) {
          this.weights.push(0);
          this.#dated.push(0);
        }
      }
      const cell = this.rows.get(key)! * this.classes + label;
      this.weights[cell] += change * values[at];
      this.#dated[cell] += change * values[at] * this.#step;
    });
  }

  next(): void {
    this.#step++;
  }

  /** The mean weights, in units of `margin`. */
  averaged(margin: number): Linear {
    const weights = this.weights.map((weight, cell) => (weight - this.#dated[cell] / this.#step) / margin);
    return { classes: this.classes, rows: this.rows, weights: new Float32Array(weights) };
  }
}
