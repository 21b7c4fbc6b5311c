/** In a campaign only a lead removes or renames what others share. */
import { samePerson } from '../../../core/team/campaign.ts';
import { UserError } from '../../files/faults.ts';
import type { Project } from '../project.ts';
import { campaignOf, packageOf } from '../team/campaign.ts';

/** Who is asking. A command has no name, and leads any project but a work package. */
export type Asker = { readonly name: string | undefined } | 'command';

export const nameOf = (asker: Asker): string | undefined => (asker === 'command' ? undefined : asker.name);

export function restrictionOn(project: Project, asker: Asker): string | undefined {
  const campaign = campaignOf(project);
  if (packageOf(project)) return 'Only the lead removes or renames what came in a work package. Flag an item to ask.';
  if (asker === 'command' || campaign.annotators.length === 0 || campaign.leads(asker.name)) return undefined;
  return 'In a campaign only a lead removes or renames what others share. Flag an item to ask.';
}

/** A package brings no record of the lead's imports, so any that its project has is the annotator's own. */
export function isOwnImport(project: Project, id: string | undefined): boolean {
  return !!packageOf(project) && project.allImports.some((own) => own.id === id);
}

/** The layer of somebody in the plan is the campaign's. */
export function isOwnLayer(project: Project, asker: Asker, layer: string): boolean {
  return samePerson(nameOf(asker) ?? '', layer) && campaignOf(project).member(layer) === undefined;
}

export function checkAllowed(project: Project, asker: Asker, isOwn: boolean): void {
  const restriction = isOwn ? undefined : restrictionOn(project, asker);
  if (restriction) throw new UserError(restriction);
}
