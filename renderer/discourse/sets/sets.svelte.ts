import type { ProjectSet } from '../../../core/api/discourse.ts';
import { builtInSets } from '../../../core/discourse/relations/sets.ts';
import type { Unmapped } from '../../../core/formats/discourse/conversion.ts';
import { call } from '../../host/workspace.ts';

/** The open project's relation sets. */
class RelationSets {
  all = $state.raw<readonly ProjectSet[]>(builtInSets.map((set) => ({ ...set, own: false, uses: [] })));
  /** The name of the set in the dialog, while it is open. */
  editing = $state<string>();
  /** Counts saves, for what must be worked out again. */
  saves = $state(0);

  named(name: string): ProjectSet {
    return this.all.find((set) => set.name === name) ?? { name, title: name, relations: [], own: false, uses: [] };
  }

  async load(): Promise<void> {
    this.all = await call('relationSets');
  }

  /** `unmapped` are labels from outside the project, which are offered with their sets. */
  async edit(name: string, unmapped: readonly Unmapped[] = []): Promise<void> {
    await this.load();
    const names = new Set([...this.all.map((set) => set.name), ...unmapped.map(({ set }) => set)]);
    this.all = [...names].map((own) => {
      const set = this.named(own);
      const more = unmapped.flatMap(({ set, label, count }) => (set === own ? [[label, count] as const] : []));
      return { ...set, uses: [...more, ...set.uses] };
    });
    this.editing = name;
  }
}

export const relationSets = new RelationSets();
