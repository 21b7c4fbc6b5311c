import { SvelteMap } from 'svelte/reactivity';
import type { PropBank } from '../../core/api/vocabulary.ts';
import { countUsage, noUsage, type Usage, type Vocabulary } from '../../core/graph/edit/vocabulary.ts';
import type { Graph } from '../../core/graph/graph.ts';
import { type Task, taskOfGraph } from '../../core/project/tasks.ts';
import { counted } from '../../core/text/count.ts';
import { app } from '../app/app.svelte.ts';
import { notify } from '../app/notices.svelte.ts';
import { choosePaths } from '../files/choose.svelte.ts';
import { call } from '../host/workspace.ts';

const keyOf = (task: Task): string => `${app.project?.id} ${task}`;

/** What completion and the checks know: the project's own graphs, and PropBank if the user has pointed at it. */
class Vocabularies {
  /** Undefined until it has been asked for. */
  propBank = $state.raw<PropBank | null>();
  readonly #frames = $derived(new Map(this.propBank?.frames.map((frame) => [frame.concept, frame])));
  readonly #usage = new SvelteMap<string, Usage>();

  of(task: Task): Vocabulary {
    return { ...(this.#usage.get(keyOf(task)) ?? noUsage()), frames: this.#frames };
  }

  /** Counts afresh, so that what has been imported or merged since is known. */
  async load(task: Task): Promise<void> {
    const key = keyOf(task);
    const counting = call('graphUsage', { task }).then(({ concepts, roles }) =>
      this.#usage.set(key, { concepts: new Map(concepts), roles: new Map(roles) }),
    );
    if (this.propBank === undefined) this.propBank = await call('propBank', {});
    await counting;
  }

  /** Takes in a graph that has just been finished. */
  learn(graph: Graph): void {
    const usage = this.#usage.get(keyOf(taskOfGraph(graph)));
    if (usage) countUsage(usage, graph);
  }

  async choosePropBank(kind: 'folder' | 'file'): Promise<void> {
    const extensions = kind === 'file' ? ['.gz', '.tgz', '.zip', '.tar'] : undefined;
    const title = `Choose the ${kind === 'file' ? 'archive' : 'folder'} of PropBank’s frames`;
    const path = (await choosePaths({ kind, title, extensions })).at(0);
    if (path === undefined) return;
    const { propBank, unread } = await call('choosePropBank', { path });
    this.propBank = propBank;
    const left =
      unread.length > 0
        ? ` ${counted(unread.length, 'file')} could not be read: ${unread.slice(0, 3).join(', ')}${unread.length > 3 ? '…' : '.'}`
        : '';
    notify(`Read ${counted(propBank!.frames.length, 'sense')}.${left}`);
  }

  async forgetPropBank(): Promise<void> {
    this.propBank = (await call('choosePropBank', { path: null })).propBank;
  }
}

export const vocabularies = new Vocabularies();
