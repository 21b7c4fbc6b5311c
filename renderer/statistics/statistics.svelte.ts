import type { LayerScores, LayerStatistics } from '../../core/api/statistics.ts';
import { treeTasks } from '../../core/project/tasks.ts';
import type { Condition } from '../../core/text/metadata.ts';
import { session } from '../annotate/session.svelte.ts';
import { app } from '../app/app.svelte.ts';
import { openAgainst } from '../compare/open.ts';
import { systems } from '../compare/systems.svelte.ts';
import { call } from '../host/workspace.ts';
import { Answer } from '../ui/answer.svelte.ts';

/** What the statistics screen shows. The choices outlast a visit to the sentences behind a bar. */
class Statistics {
  tab = $state<'Layers' | 'Systems' | 'Clauses and graphs'>('Layers');
  #layer = $state<string>();
  #gold = $state<string>();
  where = $state.raw<readonly Condition[]>([]);
  /** The field whose values get a column each. */
  by = $state<string>();
  /** Has no value until the first answer for the present choices. */
  readonly found = new Answer<{ counts?: LayerStatistics; scores?: LayerScores }>();

  readonly layers: readonly string[] = $derived(app.project?.layers.map(({ name }) => name) ?? []);

  /** Until one is chosen, the first that has trees: a layer may hold graphs alone. */
  get layer(): string | undefined {
    const usual = app.project?.layers.find(({ counts }) => treeTasks.some((task) => counts[task]));
    return this.layers.find((name) => name === this.#layer) ?? usual?.name ?? this.layers.at(0);
  }

  set layer(name: string | undefined) {
    this.#layer = name;
    this.found.clear();
  }

  /** The layer to score against; without one, the screen counts. */
  get gold(): string | undefined {
    return this.layers.find((name) => name === this.#gold && name !== this.layer);
  }

  set gold(name: string | undefined) {
    this.#gold = name;
    this.found.clear();
  }

  /** Lists some items on the annotation screen, showing the layer that was counted. */
  async open(name: string, ids: readonly string[]): Promise<void> {
    await session.openItems(name, ids, 'annotate', this.layer);
  }

  /** Lists the items on which the two layers differ, with the differences marked. */
  async openDiffering({ differing, task }: LayerScores): Promise<void> {
    await openAgainst(`${this.layer} differs from ${this.gold}`, differing, task!, this.layer!, this.gold);
  }

  /** Goes on to the errors of the layer that was scored. */
  analyse(): void {
    systems.gold = this.gold;
    systems.chosen = [this.layer!];
    systems.where = this.where;
    systems.by = this.by;
    this.tab = 'Systems';
  }

  async load(): Promise<void> {
    const { layer, gold, by } = this;
    const where = [...this.where];
    if (layer === undefined) return;
    await this.found.take(
      gold === undefined
        ? call('layerStatistics', { layer, where, by }).then((counts) => ({ counts }))
        : call('layerScores', { gold, predicted: layer, where, by }).then((scores) => ({ scores })),
    );
  }
}

export const statistics = new Statistics();
