/** Calls that list a person's actions, and undo or redo one. */
import { z } from 'zod';
import type { Action } from '../project/revision.ts';
import type { Task } from '../project/tasks.ts';
import { takes } from './call.ts';

export interface HistoryEntry {
  readonly action: Action;
  readonly layers: readonly string[];
  /** The items whose text or fields it changed, or that it removed or brought back; only the first few. */
  readonly texts?: readonly string[];
  /** Set if the action made one revision, of a tree. */
  readonly only?: { readonly item: string; readonly task: Task; readonly revision: string };
}

/** Only the nearest actions, and the nearest last. */
export interface HistoryView {
  readonly done: readonly HistoryEntry[];
  readonly undone: readonly HistoryEntry[];
  /** The latest update from a corrected file. Undo does not take it back, and says so before it goes past it. */
  readonly update?: { readonly id: string; readonly file: string; readonly order: number };
  /** The order of the latest action. */
  readonly order: number;
}

export interface Restored {
  /** How many trees and texts were put back. */
  readonly restored: number;
  /** How many were left alone, because they have been changed since. */
  readonly left: number;
}

export const historyCalls = {
  /** With `layer`, only the actions that changed that layer. */
  history: takes(z.object({ layer: z.string().optional() })).gives<HistoryView>(),
  /** The latest bulk change that this person may undo, whoever made it. */
  undoableChange: takes(z.undefined()).gives<HistoryEntry | undefined>(),
  /** It names its action, so asking twice restores nothing the second time. */
  restore: takes(z.object({ step: z.enum(['undo', 'redo']), action: z.string() })).gives<Restored>(),
};
