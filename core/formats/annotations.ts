/** The annotations that a record may have, and the part of each task's rules that reading and writing them needs. */
import { discourseTask } from '../discourse/task.ts';
import type { DiscourseTree } from '../discourse/tree.ts';
import { type Graph, kindOf } from '../graph/graph.ts';
import { graphTask } from '../graph/task.ts';
import { clauseTask } from '../hca/task.ts';
import type { ClauseTree } from '../hca/tree.ts';
import type { Item } from '../text/item.ts';
import type { DataRules } from '../text/data-rules.ts';

/**
 * The annotations of one item. A layer holds an SDG for each framework, as `sdg:dm`; a record has its first under
 * `sdg`, and only the further ones under their frameworks.
 */
export interface Trees {
  clauses: ClauseTree;
  discourse: DiscourseTree;
  amr: Graph;
  sdg: Graph;
  [task: `sdg:${string}`]: Graph;
}

export type Task = keyof Trees;
/** A task without its framework. */
export type TaskKind = 'clauses' | 'discourse' | 'amr' | 'sdg';

export const dataRules: { readonly [T in TaskKind]: DataRules<Trees[T]> } = {
  clauses: clauseTask,
  discourse: discourseTask,
  amr: graphTask,
  sdg: graphTask,
};

export const tasks = Object.keys(dataRules) as TaskKind[];

export function kindOfTask(task: Task): TaskKind {
  return task.startsWith('sdg:') ? 'sdg' : (task as TaskKind);
}

/** The task under which a layer holds a graph. */
export function taskOfGraph({ framework }: Pick<Graph, 'framework'>): 'amr' | `sdg:${string}` {
  return kindOf({ framework }) === 'amr' ? 'amr' : `sdg:${framework}`;
}

/** A record's annotations, each with the task under which a layer holds it. */
export function treesIn(trees: Partial<Trees>): { task: Task; tree: Trees[Task] }[] {
  return (Object.entries(trees) as [Task, Trees[Task] | undefined][]).flatMap(([task, tree]) =>
    tree ? { task: task === 'sdg' ? taskOfGraph(tree as Graph) : task, tree } : [],
  );
}

/** The reverse of `treesIn`. */
export function toTrees(annotations: Iterable<{ task: Task; tree: Trees[Task] | null }>): Partial<Trees> {
  const trees: Partial<Trees> = {};
  for (const { task, tree } of annotations) {
    if (tree) Object.assign(trees, { [kindOfTask(task) === 'sdg' && !trees.sdg ? 'sdg' : task]: tree });
  }
  return trees;
}

export function dataRulesOf<T extends Task>(task: T): DataRules<Trees[T]> {
  return dataRules[kindOfTask(task)] as DataRules<Trees[T]>;
}

type Checked<T> = { tree: T; fault?: undefined } | { fault: string };

/** The data as an annotation of the item, in its canonical form; or why it cannot be one. */
export function checked<T extends Task>(task: T, data: unknown, item: Item): Checked<Trees[T]> {
  const parsed = dataRulesOf(task).schema.safeParse(data);
  return parsed.success ? fitted(task, parsed.data, item) : { fault: `the ${task} annotation is malformed` };
}

/** The rest of `checked`, for a record whose own schema has already vouched for the shape. */
export function fitted<T extends Task>(task: T, tree: Trees[T], item: Item): Checked<Trees[T]> {
  const rules = dataRulesOf(task);
  const fault = rules.fault(tree, item);
  return fault ? { fault } : { tree: rules.canonical(tree) };
}
