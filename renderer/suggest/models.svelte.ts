import { type ModelState, type ModelSummary, preannotationJob } from '../../core/api/suggest.ts';
import { modelForSet } from '../../core/parse/fitting.ts';
import type { Device } from '../../core/parse/model.ts';
import { modelLayer } from '../../core/parse/suggestion.ts';
import { counted } from '../../core/text/count.ts';
import { languageOf } from '../../core/text/item.ts';
import { session } from '../annotate/session.svelte.ts';
import { app } from '../app/app.svelte.ts';
import { notify } from '../app/notices.svelte.ts';
import { choosePaths } from '../files/choose.svelte.ts';
import { call } from '../host/workspace.ts';

/** What a model is for, to follow its name. */
export function purposeOf({ genre, labels, title }: ModelSummary): string {
  if (!genre) return title;
  return labels ? `for ${genre}; labels of ${labels}` : `for ${genre}`;
}

/** The project's models, the device that they run on, and their work on the whole project. */
class Models {
  state = $state.raw<ModelState>();

  readonly preannotating: boolean = $derived(app.jobs.some(({ title }) => title === preannotationJob));

  /** Those for the open item's task and language. */
  readonly serving: readonly ModelSummary[] = $derived.by(() => {
    const spoken = session.view && languageOf(session.view.item.text);
    return this.state?.models.filter(({ task, language }) => task === session.task && language === spoken) ?? [];
  });
  /** The one that would suggest a tree for the open item. A suggestion keeps to imported units, and to their set. */
  readonly inUse: ModelSummary | undefined = $derived.by(() => {
    const given = session.versionsOf('discourse').find(({ kind }) => kind === 'gold' || kind === 'imported');
    return modelForSet(this.serving, given?.revision.tree?.relationSet);
  });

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
