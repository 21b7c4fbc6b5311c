import type { ProjectSet } from '../../core/api/discourse.ts';
import { type DiscourseProblem, problemsOf } from '../../core/discourse/checks.ts';
import {
  attachOver,
  confirmUnits,
  type DiscourseEdit,
  labelUnit,
  mergeUnits,
  moveBoundary,
  nextUnit,
  splitUnit,
  yieldingUnit,
} from '../../core/discourse/edits.ts';
import { intoSet } from '../../core/discourse/relations/sets.ts';
import { segmentUnits } from '../../core/discourse/segment.ts';
import {
  awaitsReview,
  type DiscourseTree,
  headsAbove,
  isSettled,
  noArc,
  subtreeOf,
  unattachedTree,
  type Unit,
} from '../../core/discourse/tree.ts';
import type { OpenDoubt } from '../../core/parse/doubts.ts';
import { counted } from '../../core/text/count.ts';
import { languageOf } from '../../core/text/item.ts';
import { session } from '../annotate/session.svelte.ts';
import { advise } from '../app/notices.svelte.ts';
import { type OutlineRow, outlineRows, paragraphRows } from './outline.ts';
import { type Division, divisionOf, type Paragraph, paragraphAt, paragraphsOver } from './paragraphs.ts';
import { relationSets } from './sets/sets.svelte.ts';
import { likelyGaps, wordStarts } from './words.ts';

export const views = { arcs: 'Arcs', tree: 'Tree', outline: 'Outline', source: 'Source', clauses: 'Clauses' } as const;
export type View = keyof typeof views;

interface Selection {
  /** The item that it was made in; it means nothing elsewhere. */
  readonly item?: string;
  readonly unit: number;
  /** The word under the cursor, within the unit. A split goes before it. */
  readonly word?: number;
  /** While choosing a head: the unit proposed, and the digits typed so far. */
  readonly picking?: { readonly target: number; readonly typed: string };
  /** Folded units, by their first character, which outlasts renumbering. */
  readonly folded?: readonly number[];
  /** The paragraphs that are open in the outline, by their numbers. */
  readonly opened?: readonly number[];
  /** The place of the doubt last gone to. */
  readonly doubt?: number;
}

/** The discourse editor's selection, and the edits that work on it. */
class DiscourseEditor {
  view = $state<View>('arcs');
  /** The field that is to take the keyboard. */
  typing = $state<'relation' | 'connective'>();
  /** The units, from 0, that a model was unsure of. */
  doubtful = $state.raw<ReadonlySet<number>>(new Set());
  #stored = $state.raw<Selection>({ unit: 1 });

  readonly #id: string | undefined = $derived(session.view?.item.id);
  readonly text: string = $derived(session.task === 'discourse' ? session.view!.item.text : '');
  /** A blank keeps the units of the first tree on offer, since few want to segment twice. */
  readonly tree: DiscourseTree = $derived.by(() => {
    const shown = session.tree('discourse');
    if (shown) return shown;
    const offered = session.versionsOf('discourse').find(({ revision }) => revision.tree)?.revision.tree;
    const spans = offered?.units.map(({ span }) => span) ?? segmentUnits(this.text);
    return unattachedTree(
      spans.length > 0 ? spans : [[0, this.text.length]],
      relationSets.usual.name ?? offered?.relationSet,
    );
  });
  readonly set: ProjectSet = $derived(
    relationSets.named(
      this.tree.relationSet ||
        (relationSets.usual.name ?? (languageOf(this.text.slice(0, 500)) === 'zh' ? 'cdtb' : 'scidtb')),
    ),
  );
  readonly #selection: Selection = $derived(this.#stored.item === this.#id ? this.#stored : { unit: 1 });
  readonly unit: number = $derived(Math.min(this.#selection.unit, this.tree.units.length));
  readonly arc: Unit = $derived(this.tree.units[this.unit - 1]);
  readonly picking: Selection['picking'] = $derived(this.#selection.picking);
  /** While picking: the units that cannot be the head, since settled arcs put them under the selected one. */
  readonly barred: ReadonlySet<number> | undefined = $derived(this.picking && this.#settledUnder());
  readonly #words: readonly number[] = $derived(wordStarts(this.text, this.arc.span));
  readonly #word: number = $derived(Math.min(this.#selection.word ?? 0, this.#words.length - 1));
  /** The offset in the text of the word under the cursor. */
  readonly cursor: number = $derived(this.#words[this.#word]);
  readonly problems: readonly DiscourseProblem[] = $derived(problemsOf(this.tree, this.set));
  /** The units whose labels are not of the tree's set. */
  readonly foreign: ReadonlySet<number> = $derived(
    new Set(this.problems.flatMap(({ kind, unit }) => (kind === 'foreign' ? unit : []))),
  );
  readonly toReview: number = $derived(this.tree.units.filter(awaitsReview).length);
  /** Apart, so that the text is divided once, and not again with each view of the item. */
  readonly #columns: string = $derived(session.view?.item.meta?.rsd ?? '');
  readonly division: Division = $derived(divisionOf({ text: this.text, meta: { rsd: this.#columns } }));
  readonly paragraphs: readonly Paragraph[] = $derived(paragraphsOver(this.division, this.tree.units));
  readonly paragraph: Paragraph = $derived(paragraphAt(this.paragraphs, this.unit));
  /** Each unit stands under its head. */
  readonly nested: boolean = $derived(this.view === 'tree' || this.view === 'outline');
  /** The rows of those views. What is selected is never folded away. */
  readonly outline: readonly OutlineRow[] = $derived.by(() => {
    const { units } = this.tree;
    const above = headsAbove(units, this.arc.head ?? 0);
    const { folded = [], opened = [] } = this.#selection;
    if (this.view === 'outline') return paragraphRows(units, this.paragraphs, opened, this.unit);
    return outlineRows(units, (unit) => folded.includes(units[unit - 1].span[0]) && !above.has(unit));
  });

  #select(selection: Selection): void {
    const { folded, opened, doubt } = this.#selection;
    this.#stored = { item: this.#id, folded, opened, doubt, ...selection };
  }

  #settledUnder(): Set<number> {
    const settled = this.tree.units.map((unit) => (isSettled(unit) ? unit : noArc));
    return subtreeOf(settled, this.unit);
  }

  /** Doubts are visited worst first, so the next one follows from the last, wherever the cursor is. */
  get doubtPlace(): number {
    return this.#selection.doubt ?? 0;
  }

  selectDoubt({ at, place }: OpenDoubt): void {
    this.#select({ unit: at + 1, doubt: place });
  }

  /** With `offset`, puts the cursor on the word that begins there. */
  select(unit: number, offset?: number): void {
    const chosen = Math.max(1, Math.min(this.tree.units.length, unit));
    const word = offset === undefined ? 0 : wordStarts(this.text, this.tree.units[chosen - 1].span).indexOf(offset);
    this.#select({ unit: chosen, word: Math.max(0, word) });
  }

  /** Moves the selection through the rows; or the proposed head, past the units that it cannot be. */
  step(step: number): void {
    const order = this.nested ? this.outline.map(({ unit }) => unit) : this.tree.units.map((_, at) => at + 1);
    const from = order.indexOf(this.picking?.target ?? this.unit);
    const ahead = (step > 0 ? order.slice(from + 1) : order.slice(0, Math.max(0, from)).reverse()).filter(
      (unit) => !this.barred?.has(unit),
    );
    const next = ahead.slice(0, Math.abs(step)).at(-1);
    if (next === undefined) return;
    if (this.picking) this.#select({ unit: this.unit, picking: { target: next, typed: '' } });
    else this.select(next);
  }

  stepWord(step: 1 | -1): void {
    const [word, unit] = [this.#word + step, this.unit + step];
    if (word >= 0 && word < this.#words.length) this.#select({ unit: this.unit, word });
    else if (this.tree.units[unit - 1]) this.#select({ unit, word: step > 0 ? 0 : Infinity });
  }

  /** To the next place where a unit is likely to begin, or does. */
  jump(step: 1 | -1): void {
    const places = this.tree.units
      .slice(Math.max(0, this.unit - 2), this.unit + 1)
      .flatMap(({ span }) => [span[0], ...likelyGaps(this.text, span)]);
    const offset = step > 0 ? places.find((at) => at > this.cursor) : places.findLast((at) => at < this.cursor);
    if (offset !== undefined) this.select(this.tree.units.findLastIndex(({ span }) => span[0] <= offset) + 1, offset);
  }

  nextToReview(): void {
    const unit = nextUnit(this.tree, this.unit, awaitsReview);
    if (unit) this.select(unit);
    else advise('No arc awaits review.');
  }

  nextProblem(): void {
    const problem = this.problems.find(({ unit }) => unit > this.unit) ?? this.problems.at(0);
    if (problem) this.select(problem.unit);
    else advise('The tree has no problems.');
  }

  /** To the start of the next paragraph; or of this one, and from there of the one before. */
  stepParagraph(step: 1 | -1): void {
    const starts = this.paragraphs.map(({ first }) => first);
    this.select(
      (step > 0 ? starts.find((at) => at > this.unit) : starts.findLast((at) => at < this.unit)) ?? this.unit,
    );
  }

  /** Takes the paragraph's arcs as they stand, and goes on to the next arc that is not settled. */
  confirmParagraph(): void {
    const { first, last } = this.paragraph;
    const problem = this.problems.find(({ kind, unit }) => kind !== 'crossing' && first <= unit && unit <= last);
    if (problem) return (this.select(problem.unit), advise(`Not confirmed: ${problem.message}.`));
    const confirmed = confirmUnits(this.tree, first, last);
    const next = nextUnit(confirmed, last, (unit) => !isSettled(unit));
    this.apply({ ok: true, tree: confirmed, focus: next ?? this.unit });
    if (!next) advise(`Every ${this.division.noun} is confirmed. Enter accepts the document.`);
  }

  /** In the outline it is the unit's paragraph that folds. */
  toggleFold(unit: number): void {
    if (this.view === 'outline') {
      const { opened = [] } = this.#selection;
      const { number, first, last } = paragraphAt(this.paragraphs, unit);
      if (!opened.includes(number)) return this.#select({ unit, opened: [...opened, number] });
      const top = [...headsAbove(this.tree.units, unit)].findLast((above) => first <= above && above <= last)!;
      return this.#select({ unit: top, opened: opened.filter((other) => other !== number) });
    }
    const { folded = [] } = this.#selection;
    const [start] = this.tree.units[unit - 1].span;
    const shut = this.outline.find((row) => row.unit === unit)?.folded;
    this.view = 'tree';
    this.#select({ unit, folded: shut ? folded.filter((other) => other !== start) : [...folded, start] });
  }

  /** Saves an edit and selects its focus, or says why it was refused. */
  apply(edit: DiscourseEdit): boolean {
    if (!edit.ok) return (advise(edit.reason), false);
    const labelled = edit.tree.units.some(({ head, relation }) => head && relation);
    const tree = { ...edit.tree, relationSet: edit.tree.relationSet || (labelled ? this.set.name : '') };
    if (JSON.stringify(tree) !== JSON.stringify(this.tree)) session.commit('discourse', tree);
    this.select(edit.focus);
    return true;
  }

  /** Splits before the cursor; at the start of a unit, merges it with the one before. */
  toggleGap(): void {
    const { tree, text, cursor, unit, set } = this;
    this.apply(this.#word === 0 ? mergeUnits(tree, unit - 1) : splitUnit(tree, text, cursor, set));
  }

  /** Moves the boundary before the selected unit by a word. */
  shiftBoundary(step: 1 | -1): void {
    const { tree, text, unit, arc } = this;
    const before = tree.units[Math.max(0, unit - 2)].span;
    const offset = step > 0 ? (this.#words.at(1) ?? arc.span[1]) : wordStarts(text, before).at(-1)!;
    this.apply(moveBoundary(tree, text, unit, offset));
  }

  useSet(name: string): void {
    this.apply({ ok: true, tree: intoSet(this.tree, name, relationSets.all), focus: this.unit });
    const { size } = this.foreign;
    if (size > 0) advise(`${counted(size, 'arc')} to relabel for ${this.set.title}. P goes to the next.`);
  }

  label(relation: string): void {
    this.apply(labelUnit(this.tree, this.unit, relation));
  }

  startPicking(): void {
    const barred = this.#settledUnder();
    const free = this.tree.units.map((_, at) => at + 1).filter((unit) => !barred.has(unit));
    const nearest = free.findLast((unit) => unit < this.unit) ?? free.at(0);
    if (nearest === undefined)
      return advise(`Every other unit depends on ${this.unit}. Swap an arc with X, or detach one.`);
    const target = this.arc.head && !barred.has(this.arc.head) ? this.arc.head : nearest;
    this.#select({ unit: this.unit, picking: { target, typed: '' } });
  }

  /** Adds a digit to the number of the head; without one, takes the last away. */
  typeDigit(digit?: number): void {
    const before = this.picking?.typed ?? '';
    const typed = digit === undefined ? before.slice(0, -1) : `${before}${digit}`.slice(0, 6);
    if (typed === '') this.startPicking();
    else this.#select({ unit: this.unit, picking: { target: +typed, typed } });
  }

  /** Without `relation` the arc keeps its own, and asks for one if it has none yet. */
  attach(head: number, unit = this.unit, relation?: string): void {
    this.select(unit);
    const attached = attachOver(this.tree, unit, head);
    const yielding = attached.ok && yieldingUnit(this.tree, unit, head);
    if (!this.apply(attached.ok && relation && head > 0 ? labelUnit(attached.tree, unit, relation) : attached)) return;
    if (yielding) advise(`Unit ${yielding} was under ${unit}, so it has taken that unit's place. Its arc is dotted.`);
    if (this.arc.relation === '') this.typing = 'relation';
  }

  /** Why the tree cannot be accepted yet. Crossing arcs are unusual, not wrong. */
  obstacle(): string | undefined {
    const message = this.problems.find(({ kind }) => kind !== 'crossing')?.message;
    if (message) return message[0].toUpperCase() + message.slice(1);
    return this.toReview > 0 ? `${counted(this.toReview, 'dotted arc')} to confirm (N goes to the next)` : undefined;
  }
}

export const discourseEditor = new DiscourseEditor();
