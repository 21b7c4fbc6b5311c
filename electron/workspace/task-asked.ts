import { defaultTask, rulesOf, type Task, type TreeTask } from '../../core/project/tasks.ts';
import type { Item } from '../../core/text/item.ts';
import { UserError } from '../files/faults.ts';

/** The task that a request names for an item, or else the item's default. */
export function taskAsked<T extends Task>(item: Pick<Item, 'id' | 'kind'>, task: T | undefined): T | TreeTask {
  if (!task) return defaultTask(item);
  const { annotates } = rulesOf(task);
  if (annotates !== item.kind)
    throw new UserError(`The task “${task}” is for ${annotates}s, and ${item.id} is a ${item.kind}`);
  return task;
}
