import type { Graph } from '../graph/graph.ts';
import type { Revision } from './revision.ts';
import { taskOfGraph } from './tasks.ts';

/**
 * Format 1 kept one line of revisions for all the SDGs of a sentence, under the task `sdg`. This gives each framework
 * a line of its own, with no graph where another framework's stood, so that heads and undo are as they were.
 * `held` are the tasks in which the layer has revisions of an item already.
 */
export function byFramework(revisions: readonly Revision[], held: (item: string) => readonly string[]): Revision[] {
  const frameworks = new Map<string, Set<string>>();
  const taskOf = ({ tree }: Revision): string | null => tree && taskOfGraph(tree as Graph);
  for (const revision of revisions.filter(({ task }) => task === 'sdg')) {
    const known = frameworks.get(revision.item) ?? new Set(revision.parents.length > 0 ? held(revision.item) : []);
    frameworks.set(revision.item, known.add(taskOf(revision) ?? ''));
  }
  return revisions.flatMap((revision) => {
    if (revision.task !== 'sdg') return revision;
    return [...frameworks.get(revision.item)!]
      .filter((task): task is `sdg:${string}` => task.startsWith('sdg:'))
      .map((task) => ({ ...revision, task, tree: task === taskOf(revision) ? revision.tree : null }));
  });
}
