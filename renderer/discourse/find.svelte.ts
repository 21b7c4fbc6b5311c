import { occurrencesOf } from '../../core/text/find.ts';
import { overlap, type Span } from '../../core/text/span.ts';
import { discourseEditor as editor } from './editor.svelte.ts';
import { wordStarts } from './words.ts';

/** Finding words within the open document. The words outlast it, to be looked for in the next. */
class Finder {
  shown = $state(false);
  /** The field is to take the keyboard. */
  summoned = $state(false);
  #words = $state('');
  /** The match last gone to, which is the current one while the cursor stays where that put it. */
  #reached = $state.raw<{ start: number; cursor: number }>();

  readonly matches: readonly Span[] = $derived(this.shown ? occurrencesOf(this.#words, editor.text) : []);
  /** An index of `matches`, or -1. */
  readonly current: number = $derived.by(() => {
    const reached = this.#reached;
    return reached?.cursor === editor.cursor ? this.matches.findIndex(([start]) => start === reached.start) : -1;
  });

  get words(): string {
    return this.#words;
  }

  get #place(): number {
    return this.matches[this.current]?.[0] ?? editor.cursor;
  }

  open(): void {
    this.shown = true;
    this.summoned = true;
    if (!editor.nested) editor.view = 'arcs';
  }

  /** Goes to the first match from where the reader is. */
  lookFor(words: string): void {
    const from = this.#place;
    this.#words = words;
    this.#goTo(this.matches.find(([start]) => start >= from) ?? this.matches.at(0));
  }

  /** Round the document's ends. */
  step(step: 1 | -1): void {
    if (!this.#words) return this.open();
    this.shown = true;
    const { matches, current } = this;
    const from = this.#place;
    if (step < 0) this.#goTo(matches.findLast(([start]) => start < from) ?? matches.at(-1));
    else this.#goTo(matches.find(([start]) => start > from || (start === from && current < 0)) ?? matches.at(0));
  }

  #goTo(match: Span | undefined): void {
    if (!match) return;
    const [start] = match;
    const { units } = editor.tree;
    const at = Math.max(
      0,
      units.findLastIndex(({ span }) => span[0] <= start),
    );
    if (!editor.nested) editor.view = 'arcs';
    editor.select(
      at + 1,
      wordStarts(editor.text, units[at].span).findLast((word) => word <= start),
    );
    this.#reached = { start, cursor: editor.cursor };
  }

  within(span: Span): Span[] {
    return this.matches.filter((match) => overlap(match, span));
  }
}

export const finder = new Finder();

/** A word cut where matches begin and end. */
export function piecesOf([start, end]: Span, matches: readonly Span[]): { span: Span; match?: Span }[] {
  const cuts = [
    start,
    ...matches.flat().filter((at, index, all) => start < at && at < end && all.indexOf(at) === index),
    end,
  ];
  return cuts.slice(1).map((to, at) => {
    const span: Span = [cuts[at], to];
    return { span, match: matches.find((match) => overlap(match, span)) };
  });
}
