/** Calls about the application as a whole: who is working, and in which project. */
import { z } from 'zod';
import type { Diagnostic } from '../formats/format.ts';
import type { LayerName } from '../project/layer.ts';
import type { Task } from '../project/tasks.ts';
import { takes } from './call.ts';

export interface LayerSummary extends LayerName {
  /** How many items have an annotation of each task. */
  readonly counts: Readonly<Partial<Record<Task, number>>>;
  /** How many clause and discourse trees have been accepted. */
  readonly done: number;
}

export interface ProjectSummary {
  readonly id: string;
  readonly name: string;
  readonly path: string;
  readonly itemCount: number;
  /** Set if the plan gives the annotator graphs, which their layer's `done` does not count. */
  readonly assigned?: { readonly done: number; readonly all: number };
  readonly layers: readonly LayerSummary[];
  /** Lines of the project's files that could not be read. */
  readonly damage: readonly Diagnostic[];
}

export interface AppState {
  readonly annotator?: string;
  readonly project?: ProjectSummary;
  readonly recent: readonly { readonly name: string; readonly path: string }[];
  readonly nativeDialogs: boolean;
  /** Why the project that was asked for at start is not open. */
  readonly notice?: string;
  readonly jobs: readonly JobState[];
}

export interface JobState {
  readonly id: number;
  readonly title: string;
  /** From 0 to 1; absent while unknown. */
  readonly progress?: number;
  readonly finished?: boolean;
}

export const menuSchema = z.array(
  z.object({
    title: z.string(),
    commands: z.array(z.object({ id: z.string(), title: z.string(), keys: z.string().optional() })),
  }),
);
export type Menu = z.output<typeof menuSchema>;

const path = z.object({ path: z.string().min(1) });

export const appCalls = {
  state: takes(z.undefined()).gives<AppState>(),
  setAnnotator: takes(z.object({ name: z.string() })).gives(),
  createProject: takes(path).gives(),
  openProject: takes(path).gives(),
  openSample: takes(z.undefined()).gives(),
  closeProject: takes(z.undefined()).gives(),
  /** Gives the bytes freed. */
  compact: takes(z.undefined()).gives<number>(),
  cancelJob: takes(z.object({ id: z.int() })).gives(),
  setMenu: takes(menuSchema).gives(),
};
