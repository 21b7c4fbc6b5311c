import type { Handlers } from '../../../core/api/call.ts';
import type { fileCalls, ImportPreview, Input } from '../../../core/api/files.ts';
import type { Entry } from '../../../core/formats/format.ts';
import { formatNamed, formats, steps } from '../../../core/formats/table.ts';
import { UserError } from '../../files/faults.ts';
import { diskContext, filesAt } from '../../files/source.ts';
import { Drops, listFolder, locate } from '../choosing.ts';
import { collectDiagnostics } from '../diagnostics.ts';
import { exportLayer } from '../export.ts';
import { importFiles, readFiles } from '../import.ts';
import { createJob } from '../jobs.ts';
import type { Workspace } from '../workspace.ts';

const previewedRecords = 5_000;
const shownRecords = 20;

async function previewImport(input: Input): Promise<ImportPreview> {
  const [diagnostics, job] = [collectDiagnostics(), createJob()];
  const [names, entries] = [new Set<string>(), [] as Entry[]];
  let [records, trees] = [0, 0];
  reading: for (const file of readFiles(input, diagnostics.report)) {
    names.add(file.format.name);
    for (const entry of file.entries) {
      if (entries.length < shownRecords) entries.push(entry);
      trees += Object.keys(entry.trees).length;
      if (++records === previewedRecords) break reading;
      await job.breathe();
    }
  }
  const files = input.paths.flatMap((path) => filesAt(path)).length;
  return {
    files,
    formats: [...names],
    records,
    trees,
    complete: records < previewedRecords,
    entries,
    diagnostics: diagnostics.result(),
  };
}

export function fileHandlers(workspace: Workspace): Handlers<typeof fileCalls> {
  const drops = new Drops();
  workspace.onDispose(() => drops.dispose());
  return {
    formats: () => ({
      formats: formats.map(({ name, title, extensions, holds, write, perDocument = false, choices = [] }) => ({
        name,
        title,
        extension: extensions[0],
        holds,
        writable: !!write,
        perDocument,
        choices,
      })),
      conversions: steps.flatMap((step) => step.choices),
    }),
    choosePaths: (request) => workspace.host.choosePaths?.(request) ?? [],
    listFolder: ({ path }) => listFolder(path),
    locate: ({ steps }) => locate(steps),
    receiveDrop: ({ drop, path, base64 }) => drops.receive(drop, path, Buffer.from(base64, 'base64')),
    previewImport,
    import: (input) =>
      workspace.jobs.run('Importing', async (job) => {
        const diagnostics = collectDiagnostics();
        return {
          ...(await importFiles(workspace.project, input, diagnostics.report, job)),
          diagnostics: diagnostics.result(),
        };
      }),
    export: ({ format: name, path, choices, replace, ...selection }) =>
      workspace.jobs.run('Exporting', async (job) => {
        const [format, diagnostics] = [formatNamed(name), collectDiagnostics()];
        if (!format) throw new UserError(`There is no format “${name}”`);
        const context = { ...diskContext(choices, diagnostics.report), replace };
        const { ids, leftOut } = await exportLayer(workspace.project, selection, format, path, context, job);
        return { items: ids.length, leftOut, diagnostics: diagnostics.result() };
      }),
  };
}
