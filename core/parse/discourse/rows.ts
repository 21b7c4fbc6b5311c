/** Numbers features from 0, in the order of their coming. A Map does that too, but looking up is most of a parser's work. */
export class Rows {
  /** Open addressing, at most half full: a key and its row plus 1, side by side. Keys are hashes already. */
  #cells = new Int32Array(64);
  readonly #keys: number[] = [];

  constructor(keys: Iterable<number> = []) {
    for (const key of keys) this.add(key);
  }

  get size(): number {
    return this.#keys.length;
  }

  get(key: number): number | undefined {
    const row = this.#cells[this.#cellOf(key) + 1];
    return row === 0 ? undefined : row - 1;
  }

  /** The key's row, which is a new one if it had none. */
  add(key: number): number {
    const known = this.get(key);
    if (known !== undefined) return known;
    if (4 * this.size >= this.#cells.length) {
      this.#cells = new Int32Array(2 * this.#cells.length);
      this.#keys.forEach((own, row) => this.#put(own, row));
    }
    this.#put(key, this.size);
    return this.#keys.push(key) - 1;
  }

  *[Symbol.iterator](): Generator<[key: number, row: number]> {
    for (let row = 0; row < this.size; row++) yield [this.#keys[row], row];
  }

  #cellOf(key: number): number {
    const cells = this.#cells;
    const mask = cells.length - 1;
    let cell = (key << 1) & mask;
    while (cells[cell + 1] !== 0 && cells[cell] !== key) cell = (cell + 2) & mask;
    return cell;
  }

  #put(key: number, row: number): void {
    const cell = this.#cellOf(key);
    this.#cells[cell] = key;
    this.#cells[cell + 1] = row + 1;
  }
}
