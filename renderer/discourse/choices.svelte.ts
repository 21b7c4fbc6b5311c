import { untrack } from 'svelte';
import { type DiscourseTree, isSettled } from '../../core/discourse/tree.ts';
import type { Alternative } from '../../core/parse/suggestion.ts';
import { isDone } from '../../core/project/status.ts';
import { counted } from '../../core/text/count.ts';
import { session } from '../annotate/session.svelte.ts';
import { app } from '../app/app.svelte.ts';
import { advise } from '../app/notices.svelte.ts';
import { call } from '../host/workspace.ts';
import { models } from '../suggest/models.svelte.ts';
import { suggestions } from '../suggest/suggestions.svelte.ts';
import { discourseEditor as editor } from './editor.svelte.ts';
import {
  isCorrected,
  likelyHeads,
  type LikelyRelation,
  likelyRelations,
  type Opinions,
  opinionsOf,
  rankedHeads,
} from './likeliest.ts';

/** The left hand's digits, and the right hand's. */
export const choiceKeys = { heads: [1, 2, 3, 4, 5], relations: [6, 7, 8, 9, 0] } as const;

/** So many of the units that a parse changed are named. */
const mostNamed = 8;

/**
 * The model's likeliest heads and relations for the selected unit. They are asked for again only when the units
 * change, or with a parse of the rest, so no key waits for the model.
 */
class Choices {
  /** With no opinions if the model gives none, or may not be asked. */
  #answer = $state.raw<{ readonly subject: string; readonly question: string; readonly opinions?: Opinions }>();
  #asking = false;

  /** The tree on show is a model's, or was begun from one, and is still being worked on. */
  readonly #drafted: boolean = $derived(
    session.task === 'discourse' &&
      !isDone(session.shown?.revision.status) &&
      (suggestions.model !== undefined || editor.tree.units.some(({ origin }) => origin === 'model')),
  );
  readonly #subject: string = $derived(`${app.project?.id} ${session.view?.item.id} ${session.view?.textVersion}`);
  readonly #question: string | undefined = $derived(
    this.#drafted && models.inUse
      ? [this.#subject, models.inUse.stamp, editor.set.name, ...editor.tree.units.map(({ span }) => span[0])].join()
      : undefined,
  );
  readonly #known = $derived(this.#answer?.subject === this.#subject ? this.#answer : undefined);
  /** Digits take choices, or will when those have come. */
  readonly offered: boolean = $derived(this.#question !== undefined && (!this.#known || !!this.#known.opinions));
  readonly waiting: boolean = $derived(this.offered && !this.#known);
  readonly #opinions: Opinions | undefined = $derived(this.offered ? this.#known?.opinions : undefined);
  readonly #allHeads: readonly Alternative[] = $derived(
    this.#opinions ? likelyHeads(this.#opinions, editor.tree, editor.unit) : [],
  );
  readonly heads: readonly Alternative[] = $derived(
    this.#opinions ? rankedHeads(this.#allHeads, editor.tree, editor.unit).slice(0, choiceKeys.heads.length) : [],
  );
  /** For the head that the unit has now. */
  readonly relations: readonly LikelyRelation[] = $derived(
    this.#relationsTo(editor.arc.head).slice(0, choiceKeys.relations.length),
  );
  readonly canParseRest: boolean = $derived(
    !!models.inUse && !suggestions.waiting && editor.tree.units.some((unit) => !isSettled(unit)),
  );
  /** Something has been corrected since the last parse, so another might mend more. */
  readonly corrected: boolean = $derived(!!this.#opinions && isCorrected(this.#opinions, editor.tree));

  #relationsTo(head: number | null): LikelyRelation[] {
    return likelyRelations(this.#allHeads, head, editor.set);
  }

  /** For an effect. */
  follow(): void {
    if (this.#question !== undefined) untrack(() => void this.#ask());
  }

  /** One question at a time, so that quick splits do not queue a parse each. */
  async #ask(): Promise<void> {
    const [subject, question] = [this.#subject, this.#question];
    if (this.#asking || question === undefined || question === this.#answer?.question) return;
    this.#asking = true;
    const tree = { ...editor.tree, relationSet: editor.set.name };
    const parsed = await call('reparse', { item: session.view!.item.id, task: 'discourse', tree }).catch(
      () => undefined,
    );
    const opinions = parsed?.alternatives && opinionsOf(parsed.tree as DiscourseTree, parsed.alternatives);
    this.#answer = { subject, question, opinions };
    this.#asking = false;
    await this.#ask();
  }

  #lacking(what: string): void {
    advise(this.waiting ? "The model's choices are on their way." : `No ${what} has that key here.`);
  }

  /** The head brings its likeliest relation, unless the person has chosen one. */
  takeHead(place: number): void {
    const { arc, unit } = editor;
    const head = this.heads.at(place)?.head;
    if (head === undefined) return this.#lacking('head');
    const chosen = isSettled(arc) && arc.head !== 0 && arc.relation && arc.relation !== this.relations.at(0)?.relation;
    editor.attach(head, unit, chosen ? undefined : this.#relationsTo(head).at(0)?.relation);
  }

  /** A relation is the last word on a unit, so the next one of the paragraph is selected. */
  takeRelation(place: number): void {
    const relation = this.relations.at(place)?.relation;
    if (relation === undefined) return this.#lacking('relation');
    editor.label(relation);
    if (editor.unit < editor.paragraph.last && !editor.nested) editor.step(1);
  }

  async parseRest(): Promise<void> {
    const before = editor.tree.units;
    const parsed = await suggestions.reparse(true);
    if (!parsed) return;
    const tree = parsed.tree as DiscourseTree;
    const known = this.#known;
    if (known && parsed.alternatives)
      this.#answer = { ...known, opinions: opinionsOf(tree, parsed.alternatives, known.opinions) };
    const changed = tree.units.flatMap(({ head, relation }, at) =>
      head === before[at].head && relation === before[at].relation ? [] : at + 1,
    );
    const named = changed.slice(0, mostNamed).join(', ') + (changed.length > mostNamed ? '…' : '.');
    if (changed.length > 0) advise(`The model changed ${counted(changed.length, 'arc')}: ${named}`);
  }
}

export const choices = new Choices();
