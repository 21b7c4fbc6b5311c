/** The way from the campaign to the graph editor. */
import { isGraphTask, type Task } from '../../core/project/tasks.ts';
import { usualGraph } from '../../core/project/graph-choice.ts';
import { app } from '../app/app.svelte.ts';
import { comparison, screenId } from '../graph/comparison.svelte.ts';

/** Where these tasks are done. */
export function screenFor(tasks: readonly Task[]): string {
  return tasks.length > 0 && tasks.every(isGraphTask) ? screenId : 'annotate';
}

/** Edits the open sentence's graph of a task, or starts one. */
export function editGraph(task: Task): Promise<void> {
  const view = comparison.views[task === 'amr' ? 'amr' : 'sdg'];
  const source = usualGraph(view.sources.filter((other) => other.task === task));
  app.screen = screenId;
  if (!source) return comparison.startBlank(task.replace('sdg:', ''));
  view.choose(source.label);
  return comparison.edit(view.kind);
}
