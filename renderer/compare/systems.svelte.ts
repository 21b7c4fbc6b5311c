import type { LayerSummary } from '../../core/api/app.ts';
import type { LayerComparison } from '../../core/api/statistics.ts';
import { flatColumns, type Table } from '../../core/score/table.ts';
import type { Condition } from '../../core/text/metadata.ts';
import { app } from '../app/app.svelte.ts';
import { call } from '../host/workspace.ts';
import { Answer } from '../ui/answer.svelte.ts';
import { openAgainst } from './open.ts';

/** What the Systems tab compares. The choices outlast a visit to a cell's items. */
class Systems {
  readonly found = new Answer<LayerComparison[]>();
  #gold = $state<string>();
  #chosen = $state.raw<{ project?: string; names: readonly string[] }>();
  metric = $state<string>();
  by = $state<string>();
  where = $state.raw<readonly Condition[]>([]);

  readonly layers = $derived(app.project?.layers.filter(({ counts }) => Object.values(counts).some(Boolean)) ?? []);

  get gold(): string | undefined {
    const ofKind = (kind: string): LayerSummary | undefined => this.layers.find((layer) => layer.kind === kind);
    const chosen = this.layers.find(({ name }) => name === this.#gold);
    return (chosen ?? ofKind('gold') ?? ofKind('imported') ?? ofKind('person') ?? this.layers.at(0))?.name;
  }

  set gold(name: string | undefined) {
    this.#gold = name;
    this.found.clear();
  }

  readonly others = $derived(this.layers.filter(({ name }) => name !== this.gold));

  /** At first the layers that are no person's, since people seldom have every item. */
  get chosen(): string[] {
    const names = this.#chosen?.project === app.project?.id ? this.#chosen?.names : undefined;
    const made = this.others.filter(({ kind }) => kind !== 'person');
    const usual = made.length > 0 ? made : this.others;
    return (names ? this.others.filter(({ name }) => names.includes(name)) : usual).map(({ name }) => name);
  }

  set chosen(names: readonly string[]) {
    this.#chosen = { project: app.project?.id, names };
  }

  #asked(): { gold: string; systems: string[]; where: Condition[] } {
    return { gold: this.gold!, systems: this.chosen, where: [...this.where] };
  }

  async load(): Promise<void> {
    if (this.gold === undefined) return;
    await this.found.take(call('compareLayers', { ...this.#asked(), by: this.by, metric: this.metric }));
  }

  errors(): Promise<Table> {
    return call('layerErrors', this.#asked());
  }

  /** Opens the items behind a cell: a system's against gold, or gold's own. */
  async open({ task, ids, tables }: LayerComparison, table: number, row: number, column: number): Promise<void> {
    const { system, items } = tables[table].behind[row][column]!;
    const title = `${tables[table].rows[row][0]}: ${flatColumns(tables[table])[column]}`.trim();
    const chosen = items.map((item) => ids[item]);
    await openAgainst(title, chosen, task, system ?? this.gold!, system === undefined ? undefined : this.gold);
  }
}

export const systems = new Systems();
