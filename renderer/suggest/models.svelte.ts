import { type ModelState, type ModelSummary, preannotationJob } from '../../core/api/suggest.ts';
import type { Device } from '../../core/parse/model.ts';
import { modelLayer } from '../../core/parse/suggestion.ts';
import type { Task } from '../../core/project/tasks.ts';
import { counted } from '../../core/text/count.ts';
import { type Item, languageOf } from '../../core/text/item.ts';
import { session } from '../annotate/session.svelte.ts';
import { app } from '../app/app.svelte.ts';
import { notify } from '../app/notices.svelte.ts';
import { choosePaths } from '../files/choose.svelte.ts';
import { call } from '../host/workspace.ts';

/** The project's models, the device that they run on, and their work on the whole project. */
class Models {
  state = $state.raw<ModelState>();

  readonly preannotating: boolean = $derived(app.jobs.some(({ title }) => title === preannotationJob));

  /** The one in use for such an item, if there is any. */
  chosenFor(item: Item, wanted: Task): ModelSummary | undefined {
    return this.state?.models.find(
      ({ chosen, task, language }) => chosen && task === wanted && language === languageOf(item.text),
    );
  }

  async refresh(): Promise<void> {
    this.state = await call('models').catch(() => undefined);
  }

  async #after<T>(change: Promise<T>): Promise<T> {
    return change.finally(() => this.refresh());
  }

  choose({ name, own }: ModelSummary): Promise<void> {
    return this.#after(call('chooseModel', { name, own }));
  }

  async add(): Promise<void> {
    const [path] = await choosePaths({ kind: 'folder', title: "Choose a model's folder" });
    if (path !== undefined) await this.#after(call('addModel', { path }));
  }

  /** Without a device, only finds out what the present choice comes to. */
  tryDevice(device?: Device): Promise<void> {
    return this.#after(call('tryDevice', { device }));
  }

  async preannotate(): Promise<void> {
    const { added, unserved, cancelled } = await this.#after(call('preannotate'));
    const trees = counted(added, 'tree');
    if (cancelled) notify(`Stopped after ${trees}. Pre-annotate again to go on from there.`);
    else if (unserved > 0) notify(`Suggested ${trees}. There is no model for ${counted(unserved, 'item')}.`);
    else notify(added > 0 ? `Suggested ${trees}.` : 'Every item has a suggestion already.');
  }

  async reviewByDoubt(): Promise<void> {
    const ids = await call('doubtQueue');
    if (ids.length > 0) await session.openItems('Most doubtful first', ids, 'annotate', modelLayer.name);
    else notify('No suggestion awaits review. Pre-annotate the project first.');
  }
}

export const models = new Models();
