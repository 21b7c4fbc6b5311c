import { type Command, Option } from 'commander';
import type { Part, RemovedRow } from '../../../core/api/corpus.ts';
import { describeEffect, describeTrees } from '../../../core/project/removal-effect.ts';
import { counted } from '../../../core/text/count.ts';
import { UserError } from '../../files/faults.ts';
import { contentsOf, removedRows } from '../../workspace/corpus/contents.ts';
import { bringBack, planRemoval, renameLayer } from '../../workspace/corpus/removing.ts';
import { Project } from '../../workspace/project.ts';

interface Flags {
  readonly import?: string;
  readonly item?: string[];
  readonly document?: string;
  readonly layer?: string;
  readonly reason?: string;
  readonly dryRun?: boolean;
  readonly list?: boolean;
}

const choices = ['import', 'item', 'document', 'layer', 'list'];

function partOf({ import: name, item, document, layer }: Flags): Part | undefined {
  if (name !== undefined) return { import: name };
  if (item) return { items: item };
  if (document !== undefined) return { document };
  return layer === undefined ? undefined : { layer };
}

async function printFrom(path: string, work: (project: Project) => string[] | Promise<string[]>): Promise<void> {
  const project = new Project(path);
  try {
    console.log((await work(project)).join('\n'));
  } finally {
    await project.close();
  }
}

function listContents(project: Project): string[] {
  const { imports, layers } = contentsOf(project, 'command');
  return [
    ...imports.map(({ name, added, joined }) => `import\t${name}\t${counted(added, 'item')} added, ${joined} joined`),
    ...layers.map((layer) => `layer\t${layer.name}\t${describeTrees(layer)}`),
  ];
}

async function remove(project: Project, flags: Flags): Promise<string[]> {
  if (flags.list) return listContents(project);
  const part = partOf(flags);
  if (!part)
    throw new UserError('Say what to remove, with --import, --item, --document or --layer; --list shows what there is');
  const removal = planRemoval(project, part, 'command');
  const { effect } = removal;
  const lines = describeEffect(effect).map((line) => `  ${line}`);
  if (flags.dryRun) return [`Would remove ${effect.what}:`, ...lines];
  const left = await removal.make(flags.reason);
  return [`Removed ${effect.what}:`, ...lines, ...(left ? [left] : []), '“clauseworks restore” brings it back.'];
}

function describeRemoved({ kind, name, part, reason = '' }: RemovedRow): string[] {
  return 'items' in part ? part.items.map((id) => `item\t${id}\t${reason}`) : [`${kind}\t${name}`];
}

async function restore(project: Project, flags: Flags): Promise<string[]> {
  if (flags.list) return removedRows(project).flatMap(describeRemoved);
  const part = partOf(flags) ?? removedRows(project).at(0)?.part;
  if (!part) throw new UserError('Nothing has been removed');
  return [await bringBack(project, part, 'command')];
}

function withParts(command: Command, listed: string): Command {
  const options = [
    new Option('--import <name>', 'an import, by the name of its file or folder'),
    new Option('--item <id...>', 'items'),
    new Option('--document <id>', 'a document and its sentences'),
    new Option('--layer <name>', 'a layer'),
    new Option('--list', `list ${listed}, and change nothing`),
  ];
  for (const option of options) command.addOption(option.conflicts(choices.filter((name) => name !== option.name())));
  return command.argument('<project>');
}

export function addCorpusCommands(program: Command): void {
  withParts(program.command('remove'), 'the imports and layers')
    .description('take back an import, exclude items, or remove a layer; restore undoes it')
    .addOption(new Option('--reason <text>', 'why the items are excluded').conflicts(['import', 'layer']))
    .option('--dry-run', 'say what it would affect, and change nothing')
    .action((path: string, flags: Flags) => printFrom(path, (project) => remove(project, flags)));

  withParts(program.command('restore'), 'what has been removed')
    .description('bring back something that was removed; by default the latest')
    .action((path: string, flags: Flags) => printFrom(path, (project) => restore(project, flags)));

  program
    .command('rename')
    .description('rename a layer; a person is renamed in the plan and the comments too')
    .argument('<project>')
    .argument('<old>')
    .argument('<new>')
    .action((path: string, old: string, name: string) =>
      printFrom(path, async (project) => [await renameLayer(project, old, name, 'command')]),
    );
}
