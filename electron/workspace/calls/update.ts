import type { Handlers } from '../../../core/api/call.ts';
import type { updateCalls } from '../../../core/api/update.ts';
import { UserError } from '../../files/faults.ts';
import { collectDiagnostics } from '../diagnostics.ts';
import { planUpdate, wasImported } from '../importing/update-plan.ts';
import { summaryOf } from '../importing/update-summary.ts';
import { updateFiles } from '../importing/update.ts';
import { createJob } from '../jobs.ts';
import { campaignOf } from '../team/campaign.ts';
import type { Workspace } from '../workspace.ts';

export function updateHandlers(workspace: Workspace): Handlers<typeof updateCalls> {
  return {
    async previewUpdate(input) {
      const { project } = workspace;
      if (!wasImported(project, input.paths)) return undefined;
      return summaryOf(project, await planUpdate(project, input, () => {}, createJob()));
    },

    update: (input) =>
      workspace.jobs.run('Updating', async (job) => {
        const { project, annotator } = workspace;
        const campaign = campaignOf(project);
        if (campaign.annotators.length > 0 && !campaign.leads(annotator))
          throw new UserError('In a campaign, only a lead updates the corpus from a file');
        const diagnostics = collectDiagnostics();
        return { ...(await updateFiles(project, input, diagnostics.report, job)), diagnostics: diagnostics.result() };
      }),
  };
}
