import type { ItemFilter, ItemRow } from '../../core/api/items.ts';
import type { Item } from '../../core/text/item.ts';
import type { Condition } from '../../core/text/metadata.ts';
import { connectionLost } from '../host/socket.ts';
import { call } from '../host/workspace.ts';
import { database } from '../store/database.ts';
import { Answer } from '../ui/answer.svelte.ts';

/** A set of items that another screen has asked to show, in its order. */
export interface Subset {
  readonly title: string;
  readonly ids: readonly string[];
  /** The layer that its items open on, unless the annotator has changed them `since` then. */
  readonly layer?: { readonly name: string; readonly since: number };
  /** The layer that its items are set against. */
  readonly against?: string;
}

const pageSize = 100;

/** The items at the left, which are also the order in which the annotator moves. An edit never reshuffles it. */
class List {
  text = $state('');
  filter = $state<ItemFilter>('all');
  /** Undefined for both kinds. */
  kind = $state<Item['kind']>();
  where = $state.raw<readonly Condition[]>([]);
  /** Whether the project has sentences and documents. */
  mixed = $state(false);
  #subset = $state.raw<Subset>();
  #project: string | undefined;
  positions = $state.raw<readonly number[]>([]);
  #rows = $state.raw<ReadonlyMap<number, ItemRow>>(new Map());
  #pagesAsked: number[] = [];
  readonly #found = new Answer<[number[], Record<Item['kind'], number>]>();

  get subset(): Subset | undefined {
    return this.#subset;
  }

  set subset(subset: Subset | undefined) {
    this.#subset = subset;
    if (this.#project !== undefined) void database.remember(this.#project, 'subset', undefined);
  }

  /** Why the search was refused, if it was. */
  get fault(): string | undefined {
    return this.#found.fault;
  }

  clearFilters(): void {
    this.text = '';
    this.filter = 'all';
    this.kind = undefined;
    this.where = [];
  }

  /** Shows just a subset, and again after a reload. */
  async keep(subset: Subset): Promise<void> {
    this.#subset = subset;
    this.clearFilters();
    await Promise.all([
      this.search(),
      this.#project !== undefined && database.remember(this.#project, 'subset', subset),
    ]);
  }

  /** Turns to a project, with the subset that was kept for it. */
  async resume(project: string | undefined): Promise<void> {
    this.#project = project;
    this.clearFilters();
    this.positions = [];
    this.#rows = new Map();
    this.#subset = undefined;
    if (project === undefined) return;
    const kept = await database.recall<Subset>(project, 'subset');
    if (project === this.#project) this.#subset ??= kept;
  }

  async search(): Promise<void> {
    const { text, filter, kind, subset } = this;
    const question = Promise.all([
      call('findItems', { text, filter, kind, where: [...this.where], grouped: true, ids: subset && [...subset.ids] }),
      call('itemKinds'),
    ]);
    if (!(await this.#found.take(question))) return;
    if (this.fault === connectionLost) throw new Error(this.fault);
    const [positions = [], kinds] = this.#found.value ?? [];
    if (kinds) this.mixed = kinds.sentence > 0 && kinds.document > 0;
    this.#pagesAsked = [];
    this.positions = positions;
  }

  /** Shows an item's new status without asking for it. */
  mark(position: number, task: ItemRow['task'], status: ItemRow['status']): void {
    const row = this.#rows.get(position);
    if (row?.task !== task || (row.status === status && !row.conflict && !row.check)) return;
    this.#rows = new Map([...this.#rows, [position, { ...row, status, conflict: false, check: false }]]);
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

  /** The next few items after one. */
  following(position: number, count: number): readonly number[] {
    const first = this.positions.indexOf(this.neighbour(position, 1) ?? -1);
    return first < 0 ? [] : this.positions.slice(first, first + count);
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
