/** The flags and output that the team's commands share. */
import { type Command, InvalidArgumentError, Option } from 'commander';
import { extensionOf } from '../../../../core/formats/source.ts';
import { frameworks } from '../../../../core/graph/edit/labels.ts';
import { assignedTaskSchema, type Task, taskOfGraph } from '../../../../core/project/tasks.ts';
import type { Findings } from '../../../../core/score/table.ts';
import { namesIn } from '../../../../core/team/plan.ts';
import { type Dealt, dealtText } from '../../../../core/team/progress.ts';
import { tableExtensions, type TableFormat, tableFormats, writeTables } from '../../../../core/team/table-formats.ts';
import { writeText } from '../../../files/output.ts';
import { Project } from '../../../workspace/project.ts';
import { guard, report } from '../../io.ts';

export async function withProject(path: string, work: (project: Project) => unknown): Promise<void> {
  const project = new Project(path);
  project.damage.forEach(report);
  try {
    await work(project);
  } finally {
    await project.close();
  }
}

/** Takes `a,b`, and the flag given again. */
export function names(text: string, earlier: readonly string[] = []): string[] {
  if (namesIn(text).length === 0) throw new InvalidArgumentError('Give one or more names, parted by commas.');
  return [...earlier, ...namesIn(text)];
}

export const layersOption = (): Option =>
  new Option('--layers <names>', "the layers to compare (default: every person's)").argParser(names);

function task(text: string): Task {
  const typed = text.trim().toLowerCase();
  const isFramework = frameworks.some((framework) => framework === typed);
  const found = assignedTaskSchema.safeParse(isFramework ? taskOfGraph({ framework: typed }) : typed).data;
  if (!found) throw new InvalidArgumentError('Give clauses, discourse, amr, or an SDG with its framework, as sdg:dm.');
  return found;
}

export const taskOption = (description: string): Option =>
  new Option('--task <task>', `clauses, discourse, amr or sdg:FRAMEWORK; ${description}`).argParser(task);

export interface TableFlags {
  readonly json?: boolean;
  readonly format?: TableFormat;
  readonly output?: string;
}

export function withTables(command: Command): Command {
  return command
    .option('--json', 'print JSON instead of tables')
    .addOption(
      new Option('--format <name>', "of the tables (default: by -o's extension, or text)").choices(tableFormats),
    )
    .option('-o, --output <path>', 'default: standard output');
}

export function formatOf({ json, format, output = '' }: TableFlags): TableFormat | 'json' {
  const extension = extensionOf(output);
  if (json || (!format && extension === '.json')) return 'json';
  return format ?? tableFormats.find((name) => tableExtensions[name] === extension) ?? 'text';
}

export function print({ tables, json }: Findings, flags: TableFlags): Promise<void> {
  const format = formatOf(flags);
  return writeText(
    flags.output,
    [format === 'json' ? `${JSON.stringify(json, null, 2)}\n` : writeTables(tables, format)],
    guard,
  );
}

export function printDealt(dealt: Dealt, { json }: TableFlags): void {
  console.log(json ? JSON.stringify(dealt, null, 2) : dealtText(dealt));
}
