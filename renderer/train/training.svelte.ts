import { untrack } from 'svelte';
import type { JobState } from '../../core/api/app.ts';
import {
  sourceKey,
  type TrainedModel,
  trainingJob,
  type TrainingOutcome,
  type TrainingSource,
} from '../../core/api/train.ts';
import type { ParserKind } from '../../core/parse/discourse/stored.ts';
import { languageNames } from '../../core/parse/model.ts';
import { app } from '../app/app.svelte.ts';
import { notify } from '../app/notices.svelte.ts';
import { relationSets } from '../discourse/sets/sets.svelte.ts';
import { call } from '../host/workspace.ts';
import { models } from '../suggest/models.svelte.ts';

export const methods: Readonly<Record<ParserKind, string>> = {
  encoder: 'The shipped neural model, adapted to your trees. The most accurate, and the slowest.',
  'two-stage': 'An SVM builds the tree, and a second names its relations.',
  graph: 'A perceptron scores every arc, and Eisner’s algorithm takes the best tree.',
  transition: 'One SVM builds and labels the tree, left to right.',
};

const isTraining = ({ title }: JobState): boolean => title === trainingJob;

/** Outlives the screen, so that one can annotate while a parser trains. */
class Training {
  sources = $state.raw<readonly TrainingSource[]>();
  models = $state.raw<readonly TrainedModel[]>([]);
  last = $state.raw<TrainingOutcome>();
  parser = $state<ParserKind>('encoder');
  wantsUnified = $state(false);
  #awaited = $state(false);
  #ticked = $state<Record<string, boolean>>({});

  readonly busy: boolean = $derived(this.#awaited || app.jobs.some(isTraining));
  readonly chosen = $derived((this.sources ?? []).filter((source) => this.isChosen(source)));
  /** Trees of several relation sets can be learnt together only under the unified labels. */
  readonly mixed = $derived(new Set(this.chosen.map((source) => source.relationSet)).size > 1);
  readonly unified = $derived(this.mixed || this.wantsUnified);

  /** Until the user says otherwise: the accepted trees of the commonest relation set and language; never a rule's arcs. */
  isChosen(source: TrainingSource): boolean {
    const fit = (this.sources ?? []).filter(({ unreviewed }) => !unreviewed);
    const [main] = fit.toSorted((a, b) => +b.accepted - +a.accepted || b.units - a.units);
    const alike = fit.includes(source) && source.relationSet === main.relationSet && source.language === main.language;
    return this.#ticked[sourceKey(source)] ?? (alike && source.accepted === main.accepted);
  }

  choose(source: TrainingSource, chosen: boolean): void {
    this.#ticked[sourceKey(source)] = chosen;
  }

  async refresh(): Promise<void> {
    [this.sources, this.models] = await Promise.all([
      call('trainingSources'),
      call('trainedModels'),
      relationSets.load(),
    ]);
  }

  async suggestWith({ name }: TrainedModel): Promise<void> {
    await call('chooseModel', { name, own: true });
    await Promise.all([this.refresh(), models.refresh()]);
  }

  start(): Promise<void> {
    return this.#announce(call('trainParser', { parser: this.parser, sources: this.chosen, unified: this.unified }));
  }

  /** Takes up a training that began before a reload or a lost connection, or in another tab. */
  async rejoin(): Promise<void> {
    if (!this.#awaited) await this.#announce(call('awaitTraining'));
  }

  async #announce(outcome: Promise<TrainingOutcome | undefined>): Promise<void> {
    this.#awaited = true;
    const model = await outcome.finally(() => (this.#awaited = false));
    if (!model) return notify('Training stopped, so there is no new model.');
    this.last = model;
    const scores = model.heldOut && `: UAS ${model.heldOut.uas.toFixed(1)}, LAS ${model.heldOut.las.toFixed(1)}`;
    notify(`Trained ${model.name}${scores ?? ''}. Suggestions for ${languageNames[model.language]} now come from it.`);
    await Promise.all([this.refresh(), models.refresh()]);
  }
}

export const training = new Training();

$effect.root(() => {
  $effect(() => {
    if (app.jobs.some(isTraining)) void untrack(() => training.rejoin());
  });
});
