import type { ProjectLabels } from '../../core/api/clause-labels.ts';
import { type Label, sameLabel } from '../../core/hca/relations.ts';
import { app } from '../app/app.svelte.ts';
import { showMenu } from '../app/menu.ts';
import { call, listen } from '../host/workspace.ts';
import { Answer } from '../ui/answer.svelte.ts';
import { guide, type Guideline } from './guide.ts';

const none: ProjectLabels = { labels: [] };

/** The open project's own clause labels. */
class ClauseLabels {
  readonly #answer = new Answer<ProjectLabels>();
  readonly list: ProjectLabels = $derived(this.#answer.value ?? none);
  /** Why the project's file of labels cannot be read, if it cannot. */
  readonly fault: string | undefined = $derived(this.#answer.fault);

  guideline(label: Label): Partial<Guideline> {
    if (label === 'Adverbial' && this.list.bareAdverbial)
      return { ...guide.Adverbial, definition: 'An adverbial that none of the nine kinds fits.' };
    if (typeof label === 'string') return guide[label];
    const listed = this.list.labels.find((other) => sameLabel(other, label));
    const kind = `Refines ${label.refines}${listed ? '' : ', but is not among this project’s labels'}.`;
    return { ...listed, definition: `${listed?.definition ?? ''} ${kind}`.trim() };
  }

  async load(): Promise<void> {
    const before = JSON.stringify(this.list);
    await this.#answer.take(app.project ? call('clauseLabels') : Promise.resolve(none));
    if (JSON.stringify(this.list) !== before) showMenu();
  }

  /** Follows packages, other copies of the project, and the undoing of a renaming. */
  watch(): () => void {
    const stops = [
      listen('changed', ({ items }) => void (items ?? this.load())),
      listen('records', ({ topic }) => void (topic.startsWith('clause-') && this.load())),
    ];
    return () => stops.forEach((stop) => stop());
  }
}

export const clauseLabels = new ClauseLabels();
