/** The part that each layer plays in a campaign. */
import { defaultLayer, layerKey } from '../../../core/project/layer.ts';
import { isDone, type Status } from '../../../core/project/status.ts';
import { byName } from '../../../core/team/group.ts';
import type { Project } from '../project.ts';
import type { Layer } from '../store/layers.ts';
import { campaignOf } from './campaign.ts';

/** A person's layer: written in the app, or imported under the name of somebody in the plan. */
export function isPersonal(project: Project, layer: Layer): boolean {
  if (layer.kind !== 'imported') return layer.kind === 'person';
  return campaignOf(project).member(layer.name) !== undefined;
}

/** A layer that came whole from files which know no status is taken as finished. */
export function isFinished(layer: Layer, status: Status | undefined): boolean {
  return isDone(status) || (status === 'suggested' && layer.kind !== 'person' && layer.done === 0);
}

/** The layers named, or else people's. Without a plan and two people, the layers imported under a name count as people. */
export function comparedLayers(project: Project, names?: readonly string[]): Layer[] {
  if (names) return [...new Set(names.map((name) => project.layer(name)))];
  const people = project.layers.all.filter((layer) => isPersonal(project, layer));
  const named = project.layers.all.filter(({ kind, name }) => kind === 'imported' && layerKey(name) !== defaultLayer);
  const enough = people.length > 1 || campaignOf(project).annotators.length > 0;
  return (enough ? people : [...people, ...named]).sort((a, b) => byName(a.name, b.name));
}

/** A layer imported under a name may be somebody's own work, so it is no `usual` suggestion. */
export function suggestionLayers(project: Project): { layer: Layer; usual: boolean }[] {
  return project.layers.all
    .filter((layer) => layer.kind !== 'gold' && !isPersonal(project, layer))
    .map((layer) => ({ layer, usual: layer.kind !== 'imported' || layerKey(layer.name) === defaultLayer }));
}
