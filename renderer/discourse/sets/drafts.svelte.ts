import type { DiscourseRelation } from '../../../core/discourse/relations/relation-set.ts';
import { call } from '../../host/workspace.ts';
import { relationsInUse } from './labels.ts';
import { relationSets } from './sets.svelte.ts';

export interface Draft {
  name: string;
  title: string;
  relations: { -readonly [Key in keyof DiscourseRelation]: DiscourseRelation[Key] }[];
  /** The project's own version is to be dropped. */
  dropped?: boolean;
}

/** Working copies of every set, of which only the changed ones are saved. */
export class Drafts {
  readonly all = $state<Draft[]>(
    relationSets.all.map((set) => ({
      name: set.name,
      title: set.title,
      relations: relationsInUse(set).map((relation) => ({ ...relation })),
    })),
  );
  readonly #before = this.all.map((draft) => JSON.stringify(draft));

  /** Gives the name of the copy. */
  copy({ title, relations }: Draft): string {
    const name = `set-${crypto.randomUUID().slice(0, 8)}`;
    this.all.push({ name, title: `${title} copy`, relations: $state.snapshot(relations) });
    return name;
  }

  async save(): Promise<void> {
    for (const [at, draft] of this.all.entries()) {
      if (JSON.stringify(draft) === this.#before[at]) continue;
      const { name, title, dropped } = draft;
      const relations = draft.relations.filter(({ label }) => label.trim() !== '');
      await call('saveRelationSet', { name, set: dropped ? undefined : { name, title, relations } });
    }
    await relationSets.load();
    relationSets.saves++;
  }
}
