/** `import --update`. */
import type { Input } from '../../../core/api/files.ts';
import { changeKinds, describeUpdate, type UpdateSummary } from '../../../core/project/updates.ts';
import { planUpdate } from '../../workspace/importing/update-plan.ts';
import { summaryOf } from '../../workspace/importing/update-summary.ts';
import { updateFiles } from '../../workspace/importing/update.ts';
import { Project } from '../../workspace/project.ts';
import { report } from '../io.ts';
import { withProgress } from '../progress.ts';

const longest = 200;

function print({ changes, counts }: UpdateSummary): void {
  const short = (text: string): string =>
    text.length > longest ? `${text.slice(0, longest + 1).replace(/\s\S{0,30}$/, '')}…` : text;
  const row = (sign: string, text: string): string => `  ${sign} ${short(text).replace(/[\s\p{Cc}]+/gu, ' ')}`;
  for (const { kind, item, before, after, worked } of changes) {
    console.log([kind, item, worked.length > 0 && `(annotated in ${worked.join(', ')})`].filter(Boolean).join(' '));
    console.log([...before.map((text) => row('-', text)), ...after.map((text) => row('+', text))].join('\n'));
  }
  const more = changeKinds.reduce((sum, kind) => sum + counts[kind], -counts.annotation - changes.length);
  if (more > 0) console.log(`and ${more.toLocaleString('en')} more`);
}

export async function runUpdate(path: string, input: Input & { layer?: string }, dryRun: boolean): Promise<void> {
  const project = new Project(path);
  const summary = await withProgress('Updating', async (job) =>
    dryRun
      ? summaryOf(project, await planUpdate(project, input, report, job))
      : updateFiles(project, input, report, job),
  );
  await project.close();
  print(summary);
  console.log(`${describeUpdate(summary) || 'No items'}${dryRun ? '; nothing was changed' : ''}`);
}
