import type { Result } from '../../../core/api/contract.ts';
import type { ProjectSet } from '../../../core/api/discourse.ts';
import { builtInSets, setNamed } from '../../../core/discourse/relations/sets.ts';
import type { Unmapped } from '../../../core/formats/discourse/conversion.ts';
import { call, listen } from '../../host/workspace.ts';

/** The open project's relation sets. */
class RelationSets {
  all = $state.raw<readonly ProjectSet[]>(builtInSets.map((set) => ({ ...set, own: false, uses: [] })));
  /** The project's default. */
  usual = $state.raw<Result<'defaultRelationSet'>>({ heads: [], rivals: [] });
  /** While the dialog is open: the set that it opens on, and the labels from outside the project that it is to map. */
  editing = $state.raw<{ readonly name: string; readonly unmapped: readonly Unmapped[] }>();
  /** Counts saves, for what must be worked out again. */
  saves = $state(0);

  named(name: string): ProjectSet {
    return { own: false, uses: [], ...setNamed(this.all, name) };
  }

  async load(): Promise<void> {
    const [all, usual] = await Promise.all([call('relationSets'), call('defaultRelationSet')]);
    this.all = all;
    this.usual = usual;
  }

  /** Undoing a renaming changes a set as it changes the arcs. */
  async #loadLabels(): Promise<void> {
    const sets = await call('relationSets', { uses: false });
    this.all = this.all.map((set) => ({ ...(sets.find(({ name }) => name === set.name) ?? set), uses: set.uses }));
  }

  /**
   * Follows imports, packages and other copies of the project, until the function that it gives is called.
   * `inDoubt` says whether a label on show seems foreign, so that a save may have changed its set.
   */
  watch(inDoubt: () => boolean): () => void {
    const stops = [
      listen('changed', ({ items }) => void (items ? inDoubt() && this.#loadLabels() : this.load())),
      listen('records', ({ topic }) => void (topic.includes('relation-set') && this.load())),
    ];
    return () => stops.forEach((stop) => stop());
  }

  async edit(name: string, unmapped: readonly Unmapped[] = []): Promise<void> {
    await this.load();
    this.editing = { name, unmapped };
  }
}

export const relationSets = new RelationSets();
