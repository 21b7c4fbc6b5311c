import { isDone } from '../../../core/project/status.ts';
import type { TreeTask } from '../../../core/project/tasks.ts';
import type { Project } from '../project.ts';
import type { Layer } from '../store/layers.ts';
import { sightOf } from '../visibility.ts';

export interface TeachingTree {
  readonly layer: Layer;
  /** Of its item. */
  readonly id: string;
  /** False for an imported tree that nobody here has checked. */
  readonly done: boolean;
}

/**
 * Accepted trees and imported corpora, as far as the annotator is shown them; never a model's unchecked guesses.
 * Gold comes first, then people's trees.
 */
export function* teachingTrees(
  project: Project,
  annotator: string | undefined,
  task: TreeTask,
): Generator<TeachingTree> {
  const sees = sightOf(project, annotator);
  const rank = ({ kind }: Layer): number => ['person', 'gold'].indexOf(kind);
  for (const layer of project.layers.all.filter((own) => sees(own)).sort((a, b) => rank(b) - rank(a))) {
    for (const id of [...layer.items(task)].sort()) {
      const status = layer.status(id, task);
      const imported = ['imported', 'gold'].includes(layer.kind) && status === 'suggested';
      if ((isDone(status) || imported) && sees(layer, id)) yield { layer, id, done: isDone(status) };
    }
  }
}
