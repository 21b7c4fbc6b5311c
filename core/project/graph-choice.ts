/** Which of a sentence's graphs is on show. The page and the list of repairs must agree on it. */
import type { LayerKind } from './layer.ts';
import { type Task, taskOrder } from './tasks.ts';

export interface OfferedGraph {
  readonly label: string;
  readonly task: Task;
  readonly kind: LayerKind;
  /** Whether it is in the annotator's own layer. */
  readonly own: boolean;
}

/** A layer may have several SDGs, so theirs names the framework. */
export function graphLabel(layer: string, task: Task): string {
  return task.startsWith('sdg:') ? `${layer} (${task.slice('sdg:'.length)})` : layer;
}

/**
 * In the framework of the chosen graph, the annotator's own, or else the chosen one. With no choice, the first that is
 * neither gold nor a colleague's, which can then be set against the gold.
 */
export function usualGraph<G extends OfferedGraph>(offered: readonly G[], chosen?: string): G | undefined {
  const named = offered.find(({ label }) => label === chosen);
  const own = offered.find(({ own, task }) => own && task === (named?.task ?? task));
  const rank = ({ kind }: G): number => ['gold', 'person'].indexOf(kind);
  return own ?? named ?? offered.toSorted((a, b) => taskOrder(a.task, b.task) || rank(a) - rank(b)).at(0);
}
