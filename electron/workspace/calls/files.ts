import type { Handlers } from '../../../core/api/call.ts';
import type { fileCalls, ImportPreview, Input } from '../../../core/api/files.ts';
import type { Entry } from '../../../core/formats/format.ts';
import { formatNamed, formats, steps } from '../../../core/formats/table.ts';
import { UserError } from '../../files/faults.ts';
import { diskContext, filesAt } from '../../files/source.ts';
import { withProjectAbbreviations } from '../abbreviations.ts';
import { Drops, listFolder, locate } from '../choosing.ts';
import { collectDiagnostics } from '../diagnostics.ts';
import { exportLayer } from '../export.ts';
import { importFiles } from '../import.ts';
import { readFiles } from '../importing/files.ts';
import { proposalFor } from '../importing/layout.ts';
import { createJob } from '../jobs.ts';
import type { Workspace } from '../workspace.ts';

const previewedRecords = 5_000;
const shownRecords = 20;
const mostShownRecords = 50;

async function previewImport(workspace: Workspace, asked: Input & { propose?: boolean }): Promise<ImportPreview> {
  const proposal = proposalFor(asked);
  // The other layouts are each file's usual one, which still warns of an odd wrapped file among them.
  const joins = asked.propose && (proposal?.layout === 'running' || proposal?.layout === 'paragraphs');
  const choices = joins ? { ...asked.choices, lines: asked.choices.lines ?? proposal.layout } : asked.choices;
  const input = {
    ...asked,
    choices: workspace.state.project ? withProjectAbbreviations(workspace.project, choices) : choices,
  };
  const diagnostics = collectDiagnostics();
  const job = createJob();
  const files = input.paths.flatMap((path) => filesAt(path)).length;
  // One encoding and one format are chosen for all the files, so each has its share of the preview.
  const share = Math.ceil(shownRecords / files);
  const names = new Set<string>();
  const entries: Entry[] = [];
  let records = 0;
  let documents = 0;
  let trees = 0;
  for (const file of readFiles(input, diagnostics.report)) {
    names.add(file.format.name);
    const before = records;
    for (const entry of file.entries) {
      if (records++ - before < share && entries.length < mostShownRecords) entries.push(entry);
      if (entry.item.kind === 'document') documents++;
      trees += Object.keys(entry.trees).length;
      if (records >= previewedRecords && records - before >= share) break;
      await job.breathe();
    }
    if (records >= previewedRecords && entries.length === mostShownRecords) break;
  }
  return {
    files,
    formats: [...names],
    records,
    documents,
    trees,
    proposal,
    choices,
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
    previewImport: (input) => previewImport(workspace, input),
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
