/**
 * Who is shown which trees. This keeps annotators independent; it is no lock, since a project's files are
 * plain text. A work package is blind outright.
 */
import { isDone } from '../../core/project/status.ts';
import type { Assignment } from '../../core/team/campaign.ts';
import type { Analysis } from '../../core/text/item.ts';
import { sourcesOf } from './current-sources.ts';
import type { Project } from './project.ts';
import type { Layer } from './store/layers.ts';
import { campaignOf } from './team/campaign.ts';
import { isPersonal } from './team/layer-roles.ts';

/** Whether a layer is shown; for one item, if `item` is given. */
export type Sight = (layer: Layer, item?: string) => boolean;

export const fullSight: Sight = () => true;

/** Gives the assignment that keeps an annotator blind on an item. A lead's ends once they have finished it. */
function blindOn(project: Project, annotator: string | undefined): (item: string) => Assignment | undefined {
  const campaign = campaignOf(project);
  const member = campaign.member(annotator);
  if (member === undefined) return () => undefined;
  const finishing = campaign.leads(annotator) ? project.layers.get(member) : undefined;
  return (item) => {
    const open = campaign
      .ofItem(item)
      .filter((own) => own.annotator === member && !isDone(finishing?.status(item, own.task)));
    return open.find(({ unaided }) => unaided) ?? open.at(0);
  };
}

/** Only a lead sees other people's trees. On their own items, nobody sees those or gold, nor anything on an unaided one. */
export function sightOf(project: Project, annotator: string | undefined): Sight {
  const [leading, assignmentOf] = [campaignOf(project).leads(annotator), blindOn(project, annotator)];
  const own = annotator === undefined ? undefined : project.layers.get(annotator);
  return (layer, item) => {
    if (layer === own) return true;
    const assignment = item === undefined ? undefined : assignmentOf(item);
    if (!assignment) return leading || !isPersonal(project, layer);
    return !assignment.unaided && layer.kind !== 'gold' && !isPersonal(project, layer);
  };
}

/** The layers whose trees an annotator is shown; for one item, if `item` is given. */
export function visibleLayers(project: Project, annotator: string | undefined, item?: string): Layer[] {
  const sees = sightOf(project, annotator);
  return project.layers.all.filter((layer) => sees(layer, item));
}

/** Whether the annotator is to do this item with no suggestion, a model's included. */
export function isUnaided(project: Project, annotator: string | undefined, item: string): boolean {
  return blindOn(project, annotator)(item)?.unaided ?? false;
}

/** An imported discourse tree leaves its source with the item, so that is withheld where such a tree is hidden. */
export function visibleAnalyses(project: Project, item: string, shown: readonly Layer[]): Analysis[] {
  const { analyses } = sourcesOf(project, item);
  if (!analyses.some(({ kind }) => kind === 'discourse')) return analyses;
  const hidden = project.layers.all.filter((layer) => !shown.includes(layer) && layer.kind !== 'model');
  const withheld = hidden.some((layer) => layer.history(item, 'discourse').some(({ author }) => author === undefined));
  return analyses.filter(({ kind }) => kind !== 'discourse' || !withheld);
}
