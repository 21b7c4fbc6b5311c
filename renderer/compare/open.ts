import { graphLabel } from '../../core/project/graph-choice.ts';
import { isGraphTask, kindOfTask, type Task } from '../../core/project/tasks.ts';
import { session } from '../annotate/session.svelte.ts';
import { comparison, screenId, sentencesShown } from '../graph/comparison.svelte.ts';

/** Lists some items where their task is drawn, showing one layer and marking how it differs from another. */
export async function openAgainst(
  title: string,
  ids: readonly string[],
  task: Task,
  layer: string,
  reference?: string,
): Promise<void> {
  if (!isGraphTask(task)) return session.openItems(title, ids, 'annotate', layer, reference);
  sentencesShown.value = true;
  await session.openItems(title, ids, screenId);
  const view = comparison.views[kindOfTask(task) === 'amr' ? 'amr' : 'sdg'];
  const tasksIn = (name: string): Task[] =>
    view.sources.filter((source) => source.label === graphLabel(name, source.task)).map((source) => source.task);
  const shown = tasksIn(layer).find((own) => tasksIn(reference ?? layer).includes(own)) ?? task;
  view.choose(graphLabel(layer, shown));
  view.against = reference === undefined ? '' : graphLabel(reference, shown);
}
