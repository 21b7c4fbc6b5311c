import type { Handlers } from '../../../core/api/call.ts';
import type { clauseLabelCalls } from '../../../core/api/clause-labels.ts';
import { UserError } from '../../files/faults.ts';
import { labelUses, removeClauseLabel, saveClauseLabel } from '../clause-label-changes.ts';
import { acceptBareAdverbial, clauseLabelsOf } from '../clause-labels.ts';
import { restrictionOn } from '../corpus/permission.ts';
import type { Project } from '../project.ts';
import { visibleLayers } from '../visibility.ts';
import type { Workspace } from '../workspace.ts';

export function clauseLabelHandlers(workspace: Workspace): Handlers<typeof clauseLabelCalls> {
  const restriction = (): string | undefined =>
    restrictionOn(workspace.project, { name: workspace.annotator }) &&
    'In a campaign only a lead changes the labels. Flag an item to ask.';

  function ledProject(): Project {
    const cause = restriction();
    if (cause) throw new UserError(cause);
    return workspace.project;
  }

  return {
    clauseLabels: () => clauseLabelsOf(workspace.project),
    clauseLabelUses: async () => ({
      restriction: restriction(),
      used: await labelUses(visibleLayers(workspace.project, workspace.annotator)),
    }),
    saveClauseLabel: (change) => saveClauseLabel(ledProject(), change, workspace.annotator),
    removeClauseLabel: ({ label, heir }) => removeClauseLabel(ledProject(), label, heir, workspace.annotator),
    acceptBareAdverbial: ({ accepted }) => acceptBareAdverbial(ledProject(), accepted, { author: workspace.annotator }),
  };
}
