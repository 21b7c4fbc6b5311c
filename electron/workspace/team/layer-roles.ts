/** The part that each layer plays in a campaign. */
import { defaultLayer, layerKey } from '../../../core/project/layer.ts';
import { isGraphTask } from '../../../core/project/tasks.ts';
import { byName } from '../../../core/team/group.ts';
import type { Project } from '../project.ts';
import type { Layer } from '../store/layers.ts';
import { campaignOf } from './campaign.ts';

/** A person's layer: written in the app, or imported under the name of somebody in the plan. */
export function isPersonal(project: Project, layer: Layer): boolean {
  if (layer.kind !== 'imported') return layer.kind === 'person';
  return campaignOf(project).member(layer.name) !== undefined;
}

/** Without a plan and two people, the layers imported under a name count as people. */
function peopleAmong(project: Project, layers: readonly Layer[]): Layer[] {
  const people = layers.filter((layer) => isPersonal(project, layer));
  const named = layers.filter(isNamedWork);
  const enough = people.length > 1 || campaignOf(project).annotators.length > 0;
  return (enough ? people : [...people, ...named]).sort((a, b) => byName(a.name, b.name));
}

/** Trees that were imported under a name may be somebody's own work. */
function isNamedWork({ kind, name, tasks }: Layer): boolean {
  return kind === 'imported' && layerKey(name) !== defaultLayer && !tasks.every(isGraphTask);
}

/** The layers named, or else people's. */
export function comparedLayers(project: Project, names?: readonly string[]): Layer[] {
  return names ? [...new Set(names.map((name) => project.layer(name)))] : peopleAmong(project, project.layers.all);
}

/**
 * The layers whose agreement is measured: those named, or else those of the people in the plan. Without a plan, a lead
 * has seen everybody's trees, and so counts only where there would be nothing to compare otherwise.
 */
export function measuredLayers(project: Project, names?: readonly string[]): Layer[] {
  const campaign = campaignOf(project);
  const compared = comparedLayers(project, names);
  if (names) return compared;
  if (campaign.annotators.length > 0) return compared.filter(({ name }) => campaign.member(name) !== undefined);
  const others = peopleAmong(
    project,
    project.layers.all.filter(({ name }) => !campaign.leads(name)),
  );
  return others.length > 1 ? others : compared;
}

/** A layer imported under a name may be somebody's own work, so it is no `usual` suggestion. */
export function suggestionLayers(project: Project): { layer: Layer; usual: boolean }[] {
  return project.layers.all
    .filter((layer) => layer.kind !== 'gold' && !isPersonal(project, layer))
    .map((layer) => ({ layer, usual: !isNamedWork(layer) }));
}
