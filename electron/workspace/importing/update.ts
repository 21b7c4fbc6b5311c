/** Updates a project from corrected files, and says what became of its trees. */
import type { Input } from '../../../core/api/files.ts';
import { Losses, type Report } from '../../../core/formats/format.ts';
import type { UpdateSummary } from '../../../core/project/updates.ts';
import { createJob } from '../jobs.ts';
import type { Project } from '../project.ts';
import { FileUpdate } from './file-update.ts';
import { type FilePlan, planUpdate } from './update-plan.ts';
import { summaryOf } from './update-summary.ts';

/** Names the trees that the new texts have touched or left behind. */
function tellOfTrees({ layers }: Project, plans: readonly FilePlan[], losses: Losses): void {
  for (const { before } of plans.flatMap(({ changes }) => changes.filter(({ kind }) => kind === 'edited'))) {
    const [{ id }] = before;
    const carried = layers.all.flatMap((layer) =>
      layer.tasks.flatMap((task) =>
        layer.heads(id, task).map((head) => ({ layer: layer.name, carried: head.carried })),
      ),
    );
    const where = (how: string): string[] => carried.filter((own) => own.carried === how).map(({ layer }) => layer);
    if (where('check').length > 0) losses.add('marked a tree to check, in', id, where('check'), 'note');
    if (where('lost').length > 0) losses.add('kept a tree that does not fit the new text, in', id, where('lost'));
  }
}

export async function updateFiles(
  project: Project,
  input: Input & { layer?: string },
  report: Report,
  job = createJob(),
): Promise<UpdateSummary> {
  const plans = await planUpdate(project, input, report, job);
  const summary = summaryOf(project, plans);
  const losses = new Losses();
  // Once begun, it is not stopped half-way.
  const steady = { ...job, signal: new AbortController().signal };
  for (const plan of plans.filter(({ changes }) =>
    changes.some(({ kind, after }) => kind !== 'same' || after[0].entry),
  ))
    await new FileUpdate(project, plan, losses).run(report, steady);
  tellOfTrees(project, plans, losses);
  losses.tell(report);
  return summary;
}
