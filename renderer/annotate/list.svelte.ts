import type { ItemFilter, ItemRow } from '../../core/api/items.ts';
import { call } from '../host/workspace.ts';

const pageSize = 100;

/** The items at the left, which are also the order in which the annotator moves. An edit never reshuffles it. */
class List {
  text = $state('');
  filter = $state<ItemFilter>('all');
  /** A set of items that another screen has asked to show, in its order. */
  subset = $state.raw<{ readonly title: string; readonly ids: readonly string[] }>();
  positions = $state.raw<readonly number[]>([]);
  #rows = $state.raw<ReadonlyMap<number, ItemRow>>(new Map());
  #pagesAsked: number[] = [];
  #searches = 0;

  reset(): void {
    [this.text, this.filter, this.subset, this.positions, this.#rows] = ['', 'all', undefined, [], new Map()];
  }

  async search(): Promise<void> {
    const search = ++this.#searches;
    const positions = await call('findItems', {
      text: this.text,
      filter: this.filter,
      ids: this.subset && [...this.subset.ids],
    });
    if (search === this.#searches) [this.#pagesAsked, this.positions] = [[], positions];
  }

  /** Updates the rows of some items, or else the whole list. */
  async refresh(items?: readonly string[]): Promise<void> {
    if (!items) return this.search();
    await this.#fetch([...this.#rows.values()].flatMap(({ id, position }) => (items.includes(id) ? position : [])));
  }

  /** The row at an index of `positions`. Asking for it fetches its page. */
  row(index: number): ItemRow | undefined {
    const page = Math.floor(index / pageSize);
    const { positions } = this;
    if (!this.#pagesAsked.includes(page)) {
      this.#pagesAsked = [...this.#pagesAsked.slice(-3), page];
      void this.#fetch(positions.slice(page * pageSize, (page + 1) * pageSize)).catch(() => {});
    }
    return this.#rows.get(positions[index]);
  }

  async #fetch(positions: number[]): Promise<void> {
    if (positions.length === 0) return;
    const rows = await call('itemRows', { positions });
    const wanted = this.#pagesAsked.flatMap((page) => this.positions.slice(page * pageSize, (page + 1) * pageSize));
    const kept = wanted.flatMap((position) => this.#rows.get(position) ?? []);
    this.#rows = new Map([...kept, ...rows].map((row) => [row.position, row]));
  }

  /** The item after or before one, which need not be in the list itself. */
  neighbour(position: number, step: 1 | -1): number | undefined {
    const index = this.positions.indexOf(position);
    if (index >= 0) return this.positions[index + step];
    if (this.subset) return this.positions[0];
    return step > 0
      ? this.positions.find((other) => other > position)
      : this.positions.findLast((other) => other < position);
  }
}

export const list = new List();
