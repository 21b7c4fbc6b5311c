import type { Edit } from '../../core/hca/edit.ts';
import { likelyGaps } from '../../core/hca/hints.ts';
import { liftAndJoin, mergeAndUnmark, reattach, relabelAndMark, splitAndJoin } from '../../core/hca/propose.ts';
import type { Label, MarkerRole } from '../../core/hca/relations.ts';
import { mark, moveBoundary } from '../../core/hca/segment-edits.ts';
import { blankTree, boundariesOf, type ClauseTree, clauseOfTokens, headClause } from '../../core/hca/tree.ts';
import { rulesOf } from '../../core/project/tasks.ts';
import { cutsIn } from '../../core/text/correct.ts';
import { type Item, wordsOf } from '../../core/text/item.ts';
import { covers, type Span } from '../../core/text/span.ts';
import { session } from '../annotate/session.svelte.ts';
import { advise } from '../app/notices.svelte.ts';
import { splitInWord } from '../correct/split-in-word.ts';
import { firstTokenOf, hintsPerPage, pieceAt, stepNode } from './cursor.ts';

interface Selection {
  /** The item that it was made in; it means nothing elsewhere. */
  readonly item?: string;
  /** The token under the cursor. A split goes before it. */
  readonly cursor: number;
  /** An offset in the text, while the cursor is inside its token. */
  readonly inside?: number;
  /** The other end of a selection of words. */
  readonly anchor?: number;
  /** A selected coordination. Otherwise the selected node is the cursor's clause. */
  readonly coordination?: number;
  /** While choosing what to attach to or to merge with. */
  readonly picking?: { readonly purpose: 'reattach' | 'merge'; readonly target: number };
  readonly hintPage?: number;
}

/** The clause editor's selection, and the edits that work on it. */
class ClauseEditor {
  /** The node under the pointer, in any view of the item. */
  pointed = $state<number>();
  /** What a model was unsure of in the tree on show: gaps by the token after them, marker words, and links by their lower node. */
  doubts = $state.raw<Readonly<Record<'gaps' | 'words' | 'links', readonly number[]>>>({
    gaps: [],
    words: [],
    links: [],
  });
  #stored = $state.raw<Selection>({ cursor: 0 });

  readonly item: Item | undefined = $derived(session.view?.item);
  readonly words: readonly string[] = $derived(this.item ? wordsOf(this.item) : []);
  readonly tree: ClauseTree = $derived(session.tree('clauses') ?? blankTree(this.words.length));
  /** Each token's clause. */
  readonly owners: readonly number[] = $derived(clauseOfTokens(this.tree));
  readonly #selection: Selection = $derived(this.#stored.item === this.item?.id ? this.#stored : { cursor: 0 });
  /** A correction may have taken its token away. */
  readonly cursor: number = $derived(Math.min(this.#selection.cursor, Math.max(0, this.words.length - 1)));
  readonly inside: number | undefined = $derived.by(() => {
    const { inside } = this.#selection;
    return inside !== undefined && cutsIn(this.item!, this.cursor).includes(inside) ? inside : undefined;
  });
  readonly picking: Selection['picking'] = $derived(
    this.#selection.picking && this.tree.nodes[this.#selection.picking.target] ? this.#selection.picking : undefined,
  );
  /** The selected words, or the one under the cursor. */
  readonly range: Span = $derived.by(() => {
    const { cursor } = this;
    const anchor = Math.min(this.#selection.anchor ?? cursor, Math.max(0, this.words.length - 1));
    return [Math.min(cursor, anchor), Math.max(cursor, anchor) + 1];
  });
  readonly node: number = $derived.by(() => {
    const { coordination = -1 } = this.#selection;
    return 'coordination' in (this.tree.nodes[coordination] ?? {}) ? coordination : (this.owners[this.cursor] ?? 0);
  });
  readonly #gapsOfWords: readonly number[] = $derived(likelyGaps(this.words));
  readonly #origin: ClauseTree | undefined = $derived(session.origin('clauses'));
  /** They depend on the words and the starting tree alone, so a gap keeps its number while the tree changes. */
  readonly likely: readonly number[] = $derived.by(() => {
    const started = this.#origin ? boundariesOf(this.#origin) : [];
    return [...new Set([...this.#gapsOfWords, ...started])].sort((a, b) => a - b);
  });
  /** The likely gaps that the digits 1 to 9 stand for now. */
  readonly hints: readonly number[] = $derived(
    this.likely.slice((this.#selection.hintPage ?? 0) * hintsPerPage).slice(0, hintsPerPage),
  );

  #select(selection: Selection): void {
    this.#stored = { item: this.item?.id, hintPage: this.#selection.hintPage, ...selection };
  }

  moveTo(token: number, extend = false): void {
    const cursor = Math.max(0, Math.min(this.words.length - 1, token));
    this.#select({ cursor, anchor: extend ? (this.#selection.anchor ?? this.cursor) : undefined });
  }

  /** Puts the cursor inside a token, at the place nearest to an offset in the text. */
  moveInside(token: number, offset: number): void {
    const [inside] = cutsIn(this.item!, token).sort((a, b) => Math.abs(a - offset) - Math.abs(b - offset));
    this.#select({ cursor: token, inside });
  }

  /** Moves the cursor on by a letter within its token, and from the last back to the start. */
  stepInside(): void {
    const cuts = cutsIn(this.item!, this.cursor);
    if (cuts.length === 0) return advise('This word has only one letter.');
    this.#select({ cursor: this.cursor, inside: cuts.find((offset) => offset > (this.inside ?? -1)) });
  }

  /** Splits at the cursor, even inside a word; where there is a boundary already, merges across it. */
  toggleAtCursor(): void | Promise<void> {
    const { item, tree, cursor: token, inside: offset } = this;
    if (offset === undefined) return this.toggleGap(token);
    return splitInWord(item!, tree, { token, offset, piece: pieceAt(tree, token) }, (gap) => this.moveTo(gap));
  }

  select(node: number): void {
    const coordination = 'coordination' in this.tree.nodes[node] ? node : undefined;
    this.#select({ cursor: firstTokenOf(this.tree, node), coordination });
  }

  /** Moves the selection, or the target that is being picked, through the nodes. */
  step(step: number): void {
    if (!this.picking) return this.select(stepNode(this.tree, this.node, step));
    const next = (from: number): number => stepNode(this.tree, from, step);
    const target = next(this.picking.target);
    this.#select({
      ...this.#selection,
      picking: { ...this.picking, target: target === this.node ? next(target) : target },
    });
  }

  turnHints(): void {
    this.#select({
      ...this.#selection,
      hintPage: ((this.#selection.hintPage ?? 0) + 1) % Math.ceil(this.likely.length / hintsPerPage),
    });
  }

  /** Saves an edit and selects its focus, or says why it was refused. */
  apply(edit: Edit, cursor?: number): void {
    if (!edit.ok) return advise(edit.reason);
    if (!rulesOf('clauses').same(edit.tree, this.tree)) session.commit('clauses', edit.tree);
    if (cursor === undefined) this.select(edit.focus);
    else this.moveTo(cursor);
  }

  /** Splits before a token; where there is a boundary already, merges across it. */
  toggleGap(gap: number): void {
    const [before, after] = [this.owners[gap - 1], this.owners[gap]];
    if (gap === 0) advise('Move to the first word of the next clause, then split.');
    else if (before === after) this.apply(splitAndJoin(this.words, this.tree, gap));
    else this.apply(mergeAndUnmark(this.words, this.tree, before, after), gap);
  }

  lift(): void {
    this.apply(liftAndJoin(this.words, this.tree, this.range));
  }

  moveBoundary(from: number, to: number): void {
    const edit = moveBoundary(this.tree, from, to);
    // The cursor keeps to the boundary, so that the key can be pressed again.
    this.apply(edit, this.cursor < from && to > 0 ? to - 1 : to);
  }

  /** Marks the selected words. With none selected, a marker under the cursor is changed or removed whole. */
  mark(role?: MarkerRole): void {
    const under =
      this.#selection.anchor === undefined
        ? this.tree.markers.find(({ range }) => covers([range], this.cursor))
        : undefined;
    this.apply(mark(this.tree, under?.range ?? this.range, role), this.cursor);
  }

  startPicking(purpose: 'reattach' | 'merge'): void {
    if (this.tree.nodes.length < 2) return advise('Split the sentence into clauses first.');
    const target =
      (purpose === 'reattach' ? this.tree.nodes[this.node].link?.parent : undefined) ??
      stepNode(this.tree, this.node, -1);
    this.#select({ ...this.#selection, picking: { purpose, target } });
  }

  /** Completes what `startPicking` began; or, with a purpose, does it at once. */
  pick(target: number, purpose = this.picking?.purpose, node = this.node): void {
    this.cancel();
    if (!this.tree.nodes[target]) advise(`There is no clause ${target + 1}.`);
    else if (purpose === 'merge')
      this.apply(mergeAndUnmark(this.words, this.tree, headClause(this.tree, node), headClause(this.tree, target)));
    else this.apply(reattach(this.words, this.tree, node, target));
  }

  /** Labels the selected node; while a head is being picked, attaches it there with that label. */
  label(label: Label): void {
    const { words, tree, node, picking } = this;
    if (picking) this.cancel();
    this.apply(picking ? reattach(words, tree, node, picking.target, label) : relabelAndMark(words, tree, node, label));
  }

  cancel(): void {
    this.#select({ cursor: this.cursor, coordination: this.picking && this.#selection.coordination });
  }
}

export const clauseEditor = new ClauseEditor();
