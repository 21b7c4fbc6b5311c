import { call } from '../../host/workspace.ts';
import { database } from '../../store/database.ts';

interface Draft {
  readonly text: string;
  /** The project's guidelines when the typing began. */
  readonly base: string;
}

const key = 'guidelines-draft';

/** Guidelines being typed, which this computer keeps until the project has them. */
export class GuidelinesDraft {
  current = $state.raw<Draft>();
  readonly #project: string;

  constructor(project: string) {
    this.#project = project;
  }

  /** Saves what was typed before a reload, unless somebody has changed the guidelines since. */
  async resume(stored: string): Promise<void> {
    this.current ??= await database.recall<Draft>(this.#project, key);
    if (this.current?.text === stored) this.discard();
    else if (this.current?.base === stored) await this.save();
  }

  type(text: string, stored: string): void {
    this.#keep({ text, base: this.current?.base ?? stored });
  }

  async save(): Promise<void> {
    const draft = this.current;
    if (!draft) return;
    await call('saveGuidelines', { text: draft.text });
    this.#keep(this.current && { text: this.current.text, base: draft.text });
  }

  discard(): void {
    this.#keep(undefined);
  }

  #keep(draft: Draft | undefined): void {
    this.current = draft;
    void database.remember(this.#project, key, draft);
  }
}
