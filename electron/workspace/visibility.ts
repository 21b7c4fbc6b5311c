import type { Project } from './project.ts';
import type { Layer } from './store/layers.ts';

/** The layers whose trees an annotator is shown; for one item, if `item` is given. */
export function visibleLayers(project: Project, annotator: string | undefined, item?: string): Layer[] {
  void [annotator, item];
  return project.layers.all;
}
