import type { LayerScores, LayerStatistics } from '../../core/api/silver.ts';
import { session } from '../annotate/session.svelte.ts';
import { app } from '../app/app.svelte.ts';
import { call } from '../host/workspace.ts';

/** What the statistics screen shows. The choices outlast a visit to the sentences behind a bar. */
class Statistics {
  #layer = $state<string>();
  #gold = $state<string>();
  #asked = 0;
  /** Undefined until the first answer for the present choices. */
  found = $state.raw<{ counts?: LayerStatistics; scores?: LayerScores; fault?: string }>();

  readonly layers: readonly string[] = $derived(app.project?.layers.map(({ name }) => name) ?? []);

  get layer(): string | undefined {
    return this.layers.find((name) => name === this.#layer) ?? this.layers.at(0);
  }

  set layer(name: string | undefined) {
    [this.#layer, this.found] = [name, undefined];
  }

  /** The layer to score against; without one, the screen counts. */
  get gold(): string | undefined {
    return this.layers.find((name) => name === this.#gold && name !== this.layer);
  }

  set gold(name: string | undefined) {
    [this.#gold, this.found] = [name, undefined];
  }

  /** Lists some items on the annotation screen, showing the layer that was counted. */
  async open(name: string, ids: readonly string[]): Promise<void> {
    const { layer } = this;
    await session.openItems(name, ids);
    if (layer !== undefined) session.show(layer);
  }

  async load(): Promise<void> {
    const { layer, gold } = this;
    if (layer === undefined) return;
    const asked = ++this.#asked;
    const answer =
      gold === undefined
        ? call('layerStatistics', { layer }).then((counts) => ({ counts }))
        : call('layerScores', { gold, predicted: layer }).then((scores) => ({ scores }));
    const found = await answer.catch((error: Error) => ({ fault: error.message }));
    if (asked === this.#asked) this.found = found;
  }
}

export const statistics = new Statistics();
