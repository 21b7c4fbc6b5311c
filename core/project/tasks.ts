import { z } from 'zod';
import { discourseTask } from '../discourse/task.ts';
import type { DiscourseTree } from '../discourse/tree.ts';
import type { Graph } from '../graph/graph.ts';
import { graphTask } from '../graph/task.ts';
import { clauseTask } from '../hca/task.ts';
import type { ClauseTree } from '../hca/tree.ts';
import type { Item } from '../text/item.ts';
import type { TaskRules } from './task-rules.ts';

/** The kinds of annotation that a layer can hold, one of each for an item. */
export interface Trees {
  clauses: ClauseTree;
  discourse: DiscourseTree;
  amr: Graph;
  sdg: Graph;
}

export type Task = keyof Trees;

export const taskRules: { readonly [T in Task]: TaskRules<Trees[T]> } = {
  clauses: clauseTask,
  discourse: discourseTask,
  amr: graphTask,
  sdg: graphTask,
};

export const tasks = Object.keys(taskRules) as Task[];
export const taskSchema = z.enum(tasks);

/** What annotating an item means. */
export function taskOf({ kind }: Pick<Item, 'kind'>): 'clauses' | 'discourse' {
  return kind === 'document' ? 'discourse' : 'clauses';
}

export function rulesOf<T extends Task>(task: T): TaskRules<Trees[T]> {
  return taskRules[task];
}
