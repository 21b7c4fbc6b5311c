import { SvelteMap, SvelteSet } from 'svelte/reactivity';
import type { ProjectSet, Renaming } from '../../../core/api/discourse.ts';
import type { Rival } from '../../../core/api/versions.ts';
import type { DiscourseRelation, RelationSet } from '../../../core/discourse/relations/relation-set.ts';
import { newSetName } from '../../../core/discourse/relations/sets.ts';
import type { Unmapped } from '../../../core/formats/discourse/conversion.ts';
import { call } from '../../host/workspace.ts';
import { relationFor, relationsInUse } from './labels.ts';
import { relationSets } from './sets.svelte.ts';

export type Row = { -readonly [Key in keyof DiscourseRelation]: DiscourseRelation[Key] } & {
  /** The label as the arcs have it; absent in a new row. */
  was?: string;
};

export interface Draft {
  name: string;
  title: string;
  rows: Row[];
  /** The project's own version is to be dropped. */
  dropped?: boolean;
  /** The versions in conflict, until one is chosen. */
  rivals: readonly Rival<RelationSet>[];
}

const rowsOf = (relations: readonly DiscourseRelation[]): Row[] =>
  relations.map((relation) => ({ ...relation, was: relation.label }));

export const renamedIn = ({ rows }: Draft): [from: string, to: string][] =>
  rows.flatMap(({ was, label }) => (was && label.trim() && was !== label.trim() ? [[was, label.trim()]] : []));

/** Without `undefined`, so that a field that was only shown is no change. */
const spelt = ({ title, rows, dropped, rivals }: Draft): string =>
  JSON.stringify([
    title,
    !!dropped,
    rivals.length,
    rows.map((row) => [row.label, row.unified ?? '', row.description ?? '', row.head ?? 'arg1']),
  ]);

/** Working copies of every set, of which only the changed ones are saved. */
export class Drafts {
  readonly all: Draft[];
  /** The name of the project's default set. */
  usual = $state(relationSets.usual.name);
  usualRivals = $state.raw(relationSets.usual.rivals);
  /** As they were when the dialog opened, whatever has come since. */
  readonly #sets: Map<string, ProjectSet>;
  readonly #spelt: Map<string, string>;
  readonly #usual = relationSets.usual;

  constructor(unmapped: readonly Unmapped[]) {
    const names = new SvelteSet([...relationSets.all.map(({ name }) => name), ...unmapped.map(({ set }) => set)]);
    this.#sets = new SvelteMap([...names].map((name) => [name, relationSets.named(name)]));
    this.all = $state(
      [...this.#sets.values()].map((set) => {
        const known = relationsInUse(set);
        const more = unmapped.filter((own) => own.set === set.name && !known.some(({ label }) => label === own.label));
        const rows = rowsOf([...known, ...more.map(({ label }) => relationFor(set, label))]);
        return { name: set.name, title: set.title, rows, rivals: set.versions?.rivals ?? [] };
      }),
    );
    this.#spelt = new SvelteMap(this.all.map((draft) => [draft.name, spelt(draft)]));
  }

  saved(name: string): ProjectSet | undefined {
    return this.#sets.get(name);
  }

  get #changed(): Draft[] {
    return this.all.filter((draft) => spelt(draft) !== this.#spelt.get(draft.name));
  }

  get #usualChanged(): boolean {
    return this.usual !== this.#usual.name || this.usualRivals !== this.#usual.rivals;
  }

  get unsaved(): boolean {
    return this.#changed.length > 0 || this.#usualChanged;
  }

  /** Gives the name of the new set. */
  add(title: string, rows: readonly Row[]): string {
    const name = newSetName(crypto.randomUUID());
    this.all.push({ name, title, rows: rows.map((row) => ({ ...row, was: undefined })), rivals: [] });
    return name;
  }

  /** Settles a conflict for one of its sides. */
  keep(draft: Draft, { value }: Rival<RelationSet>): void {
    draft.rivals = [];
    if (value) Object.assign(draft, { title: value.title, rows: rowsOf(value.relations) });
    else draft.dropped = true;
  }

  async #saveSet(draft: Draft): Promise<Renaming> {
    const { name, title, dropped } = draft;
    const relations = draft.rows.filter(({ label }) => label.trim() !== '');
    if (!dropped && relations.length === 0 && !this.#sets.has(name)) throw new Error(`“${title}” needs a label`);
    const set = dropped ? undefined : { name, title: title.trim(), relations };
    const seen = this.#sets.get(name)?.versions?.heads ?? [];
    const renaming = await call('saveRelationSet', { name, set, renamed: renamedIn(draft), seen });
    // A later set may be refused, and this one must not then be saved twice.
    await relationSets.load();
    for (const row of relations) row.was = row.label.trim();
    this.#sets.set(name, relationSets.named(name));
    this.#spelt.set(name, spelt(draft));
    relationSets.saves++;
    return renaming;
  }

  /** The default is saved once its set exists, and before the last default is deleted. */
  async save(): Promise<Renaming[]> {
    const changed = this.#changed;
    const renamings: Renaming[] = [];
    for (const draft of changed.filter(({ dropped }) => !dropped)) renamings.push(await this.#saveSet(draft));
    if (this.#usualChanged) await call('saveDefaultRelationSet', { name: this.usual, seen: this.#usual.heads });
    for (const draft of changed.filter(({ dropped }) => dropped)) await this.#saveSet(draft);
    await relationSets.load();
    return renamings;
  }
}
