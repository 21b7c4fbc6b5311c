import type { DiscourseTree } from '../../core/discourse/tree.ts';
import { carry } from '../../core/project/carrying.ts';
import { rulesOf } from '../../core/project/tasks.ts';
import type { TextRules } from '../../core/text/abbreviations.ts';
import { mergeTexts, retyped } from '../../core/text/correct.ts';
import type { Item } from '../../core/text/item.ts';
import type { Span } from '../../core/text/span.ts';
import { session } from '../annotate/session.svelte.ts';
import { advise } from '../app/notices.svelte.ts';
import { call } from '../host/workspace.ts';
import { correctText, obstacleToCorrecting } from './changes.ts';

/** A sentence, or a unit of a document, that is being retyped. */
export interface Passage {
  /** As it was when the field opened. */
  readonly item: Item;
  readonly span: Span;
  /** What the field opens with, and what is selected in that. */
  readonly typed: string;
  readonly selection: Span;
}

/** The annotator's own tree with the retyped unit exactly over what was typed, if carrying would put it otherwise. */
function exactUnits({ item, span }: Passage, corrected: Item): DiscourseTree | undefined {
  const tree = session.task === 'discourse' && session.shown?.own ? session.tree('discourse') : undefined;
  const growth = corrected.text.length - item.text.length;
  if (!tree?.units.some((unit) => unit.span.join() === span.join()) || span[1] + growth === span[0]) return undefined;
  const moved = (offset: number): number => (offset >= span[1] ? offset + growth : offset);
  const exact = {
    ...tree,
    units: tree.units.map((unit) => ({ ...unit, span: [moved(unit.span[0]), moved(unit.span[1])] as const })),
  };
  const carried = carry('discourse', tree, item, corrected).tree;
  return carried && rulesOf('discourse').same(carried, exact) ? undefined : exact;
}

/** The field in which text is corrected. */
class Retyping {
  #opened = $state.raw<Passage>();
  #rules: Promise<TextRules> = Promise.resolve({});
  readonly passage: Passage | undefined = $derived(
    this.#opened?.item.id === session.view?.item.id ? this.#opened : undefined,
  );

  /** Both spans are of the item's text. */
  open(span: Span, selection: Span): void {
    const obstacle = obstacleToCorrecting();
    if (obstacle) return advise(obstacle);
    const { item } = session.view!;
    // Without a connection the correction is refused anyway.
    this.#rules = call('abbreviations').catch(() => ({}));
    this.#opened = {
      item,
      span,
      typed: item.text.slice(...span),
      selection: [selection[0] - span[0], selection[1] - span[0]],
    };
  }

  close(): void {
    this.#opened = undefined;
  }

  /** If the correction cannot be saved, the field opens again with what was typed. */
  async save(value: string): Promise<void> {
    const { passage } = this;
    if (!passage) return;
    const { item, span } = passage;
    const was = item.text.slice(...span);
    const typed = (/[\n\t]/.test(was) ? value : value.replace(/\s*[\r\n\t]\s*/g, ' ')).trim();
    this.close();
    if (typed === was.trim()) return;
    const rules = await this.#rules;
    const current = session.view!.item;
    if (current.id !== item.id) return advise(`${item.id} was not corrected, since another item had been opened.`);
    // Somebody else may have corrected it while the field was open.
    const text = mergeTexts(item.text, current.text, item.text.slice(0, span[0]) + typed + item.text.slice(span[1]));
    if (text === undefined) return advise('These words have just been corrected elsewhere. Look at them again.');
    const reopen = (): void => void (this.#opened ??= { ...passage, typed, selection: [typed.length, typed.length] });
    if (text.trim() === '') {
      reopen();
      return advise(`A ${item.kind} cannot be empty. To leave it out, exclude it.`);
    }
    const corrected = { ...current, ...retyped(current, text, rules) };
    const tree = current.text === item.text ? exactUnits(passage, corrected) : undefined;
    if (!(await correctText('Correct the text', corrected, tree && { task: 'discourse', tree }))) reopen();
  }
}

export const retyping = new Retyping();
