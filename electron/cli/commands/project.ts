import { type Command, Option } from 'commander';
import { describeImport } from '../../../core/project/imports.ts';
import { defaultLayer, layerKey } from '../../../core/project/layer.ts';
import { counted } from '../../../core/text/count.ts';
import { UserError } from '../../files/faults.ts';
import { filesAt } from '../../files/source.ts';
import { exportLayer, type Selection } from '../../workspace/export.ts';
import { importFiles, type ImportOptions } from '../../workspace/import.ts';
import { Project } from '../../workspace/project.ts';
import { contextOf, type InputFlags, type OutputFlags, report, withChoices, withInput, withOutput } from '../io.ts';
import { withProgress } from '../progress.ts';
import { runMetadata } from './metadata.ts';
import { runUpdate } from './update.ts';

async function runImport(
  path: string,
  paths: string[],
  flags: InputFlags & ImportOptions & { update?: boolean; metadata?: boolean; dryRun?: boolean },
): Promise<void> {
  // A wrong call must not leave an empty project behind.
  const { choices } = contextOf(flags);
  for (const input of paths) filesAt(input);
  if (flags.layer?.trim() === '') throw new UserError('The layer needs a name');
  const input = {
    paths,
    layer: flags.layer,
    joinById: flags.joinById,
    format: flags.from?.name,
    encoding: flags.encoding,
    choices,
  };
  if (flags.metadata) return runMetadata(path, input, !!flags.dryRun);
  if (flags.update) return runUpdate(path, input, !!flags.dryRun);
  if (flags.dryRun) throw new UserError('--dry-run goes with --update or --metadata');
  const project = await Project.openOrCreate(path);
  const summary = await withProgress('Importing', (job) => importFiles(project, input, report, job));
  await project.close();
  console.log(describeImport(summary));
}

async function runExport(path: string, flags: OutputFlags & Selection & InputFlags & { layer: string }): Promise<void> {
  const project = new Project(path);
  project.damage.forEach(report);
  // Files without trees make no layer, and their items must still come out.
  const { layers } = project;
  const bare = !layers.get(flags.layer) && (layers.all.length === 0 || layerKey(flags.layer) === defaultLayer);
  if (bare) report({ severity: 'warning', message: `the layer ${flags.layer} has no trees` });
  const selection = bare ? { ...flags, layer: undefined } : flags;
  await withProgress('Exporting', (job) =>
    exportLayer(project, selection, flags.to, flags.output, contextOf(flags), job),
  );
  await project.close();
}

async function runCompact(path: string): Promise<void> {
  const project = new Project(path);
  const saved = await withProgress('Compacting', (job) => project.compact(job));
  await project.close();
  console.log(`${counted(saved, 'byte')} freed`);
}

export function addProjectCommands(program: Command): void {
  withInput(program.command('import'))
    .description('add files to a project, creating it if needed')
    .argument('<project>')
    .argument('<in...>')
    .option(
      '--layer <name>',
      `the layer that takes the trees and graphs (default: ${defaultLayer}; a second file of graphs gets its own)`,
    )
    .option('--join-by-id', 'join a record to the item of its id even where a few words differ')
    .addOption(
      new Option('--metadata', 'take the files as tables of ids, or of document ids, and fields').conflicts([
        'update',
        'layer',
      ]),
    )
    .option('--update', 'take the files as corrections of the imported ones of their names')
    .option('--dry-run', 'with --update or --metadata, only show what would change')
    .action(runImport);

  withChoices(withOutput(program.command('export')))
    .description("write a project's items with the trees of one layer")
    .argument('<project>')
    .requiredOption('--layer <name>')
    .option('--fallback <name>', 'a layer that supplies the trees which --layer lacks')
    .option('--graph-fallback <name>', 'a layer that supplies the graphs (default: the one they were started from)')
    .option('--no-graph-fallback', "write no graphs but the layer's own")
    .addOption(
      new Option('--only <items>', 'which items to write').choices(['all', 'annotated', 'done']).default('all'),
    )
    .action(runExport);

  program
    .command('compact')
    .description('shrink the logs that this computer wrote, by forgetting the undo steps between saved versions')
    .argument('<project>')
    .action(runCompact);
}
