import type { Component } from 'svelte';
import type { Scene } from '../../core/draw/scene.ts';
import type { OpenDoubt } from '../../core/parse/doubts.ts';
import type { Suggestion } from '../../core/parse/suggestion.ts';
import type { Tree } from '../../core/project/tasks.ts';
import type { Item } from '../../core/text/item.ts';

/** What other features need from a task's editor. Its segments are the clauses or units, counted from 0. */
export interface Editor<T = Tree> {
  /** It fills a flex column, and works on `session`. */
  readonly component: Component;
  /** The tree on show, which is a blank one if no layer is. */
  tree(): T;
  /** Why the tree cannot be accepted yet, if it cannot. */
  obstacle(): string | undefined;
  /** True while it waits for the user to pick something, and so needs Enter for itself. */
  busy(): boolean;
  selectSegment(segment: number): void;
  /** Selects what stands at an offset in the item's text. */
  selectOffset(offset: number): void;
  /** The connective of what is selected, in lower case; empty if there is none. */
  marker(): string;

  /** Those of a suggestion's doubts that the tree on show has not settled. */
  openDoubts(suggestion: Suggestion<T>): OpenDoubt[];
  showDoubts(doubts: readonly OpenDoubt[]): void;
  selectDoubt(doubt: OpenDoubt): void;
  /** Where the cursor is, in the measure of a doubt's `place`. */
  place(): number;

  /** Any tree of the task for a pane of some width, and the least scale at which it can be read. */
  draw(item: Item, tree: T, width: number): { scene: Scene; least: number };
  /** What that drawing calls a segment, and the keys of its shapes, the main one first. */
  drawn(segment: number): { name: string; keys: string[] };
}
