import { untrack } from 'svelte';
import { learningJob, type LearningSource, type LearningState, outcomeText, type Round } from '../../core/api/learn.ts';
import { session } from '../annotate/session.svelte.ts';
import { app } from '../app/app.svelte.ts';
import { notify } from '../app/notices.svelte.ts';
import { call } from '../host/workspace.ts';
import { models } from '../suggest/models.svelte.ts';

/** Outlives the screen, since a round may begin by itself while one annotates. */
class Learning {
  #held = $state.raw<{ readonly project?: string; readonly state: LearningState }>();
  #awaited = $state(false);

  readonly state: LearningState | undefined = $derived(
    this.#held?.project === app.project?.id ? this.#held?.state : undefined,
  );
  readonly loaded: boolean = $derived(!!this.state);
  readonly running: boolean = $derived(app.jobs.some(({ title }) => title === learningJob));
  readonly busy: boolean = $derived(this.#awaited || this.running);

  async refresh(): Promise<void> {
    const project = untrack(() => app.project?.id);
    this.#held = { project, state: await call('learningState') };
  }

  choose({ key }: LearningSource, chosen: boolean): Promise<void> {
    return call('chooseLearningSource', { key, chosen }).finally(() => this.refresh());
  }

  setAutomatic(automatic: boolean): Promise<void> {
    return call('learnAutomatically', { automatic }).finally(() => this.refresh());
  }

  async start(): Promise<void> {
    const rounds = await this.#awaiting(call('learn'));
    notify(rounds.map(outcomeText).join(' ') || 'Learning stopped, so there is no new model.');
  }

  /** Follows a round that this page did not start, and speaks only if the suggestions change hands. */
  async rejoin(): Promise<void> {
    if (this.#awaited) return;
    const news = (await this.#awaiting(call('awaitLearning'))).filter(({ outcome }) => outcome !== 'stayed');
    if (news.length > 0) notify(news.map(outcomeText).join(' '));
  }

  async #awaiting(rounds: Promise<Round[]>): Promise<Round[]> {
    this.#awaited = true;
    return rounds.finally(() => {
      this.#awaited = false;
      void models.refresh();
    });
  }
}

export const learning = new Learning();

$effect.root(() => {
  $effect(() => {
    if (learning.running) void untrack(() => learning.rejoin());
  });

  const shown = $derived(learning.running && app.screen === 'annotate' ? session.view?.item.id : undefined);
  $effect(() => {
    if (learning.running) void call('spareSuggestion', { item: shown });
  });
});
