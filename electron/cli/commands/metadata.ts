import type { Input } from '../../../core/api/files.ts';
import { describeTable } from '../../../core/api/metadata.ts';
import { BadInput } from '../../../core/formats/format.ts';
import { filesAt, fileSource } from '../../files/source.ts';
import { importFieldTable } from '../../workspace/importing/field-table.ts';
import { report } from '../io.ts';
import { withProject } from './team/frame.ts';

/** `import --metadata`. A table is taken whole or not at all. */
export function runMetadata(path: string, { paths, encoding, choices }: Input, dryRun: boolean): Promise<void> {
  return withProject(path, async (project) => {
    for (const file of paths.flatMap((own) => filesAt(own))) {
      try {
        const summary = await importFieldTable(project, fileSource(file, encoding), { choices, report }, dryRun);
        console.log(describeTable(summary) + (dryRun ? '; nothing was changed' : ''));
      } catch (error) {
        if (!(error instanceof BadInput)) throw error;
        report({ file, ...error.diagnostic(), message: `${error.message}; nothing of the table was imported` });
      }
    }
  });
}
