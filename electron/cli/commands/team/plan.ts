import { type Command, InvalidArgumentError, Option } from 'commander';
import type { Task } from '../../../../core/project/tasks.ts';
import { type Design, paperRounds } from '../../../../core/team/plan.ts';
import { progressRows, progressTable } from '../../../../core/team/progress.ts';
import { UserError } from '../../../files/faults.ts';
import type { Project } from '../../../workspace/project.ts';
import { campaignOf, setLeading } from '../../../workspace/team/campaign.ts';
import { plan, previewPlan, reassign, standingsOf, withdrawRound } from '../../../workspace/team/planning.ts';
import { saveGuidelines } from '../../../workspace/guidelines.ts';
import { fieldOption } from '../../fields.ts';
import { wholeNumber } from '../../io.ts';
import { names, print, printDealt, type TableFlags, taskOption, withProject, withTables } from './frame.ts';

interface PlanFlags extends TableFlags {
  readonly annotators?: string[];
  readonly rounds?: number[];
  readonly double?: number[];
  readonly unaided: number[];
  readonly seed: number;
  readonly task?: Task;
  readonly stratify?: string;
  readonly dryRun?: boolean;
  readonly reassign?: string;
  readonly to?: string[];
  readonly round?: string;
  readonly withdraw?: string;
  readonly guidelines?: string;
  readonly lead?: string;
}

function percentages(text: string): number[] {
  const values = text
    .split(/[\s/,;:%]+/)
    .filter(Boolean)
    .map(Number);
  if (values.length > 0 && values.length <= 50 && values.every((value) => value >= 0 && value <= 100)) return values;
  throw new InvalidArgumentError('Give percentages from 0 to 100, such as 5,5,90.');
}

/** The paper's shares of double annotation go with its rounds; other rounds take its last. */
function designOf({ annotators = [], rounds, double, unaided, seed, task, stratify }: PlanFlags): Design {
  const shares = rounds ?? paperRounds.map(({ share }) => share);
  const usual = shares.length === paperRounds.length ? paperRounds : paperRounds.slice(-1);
  const doubles = double ?? (annotators.length === 1 ? [0] : usual.map((round) => round.double));
  if (doubles.length !== 1 && doubles.length !== shares.length)
    throw new UserError(`--double needs one percentage, or one for each of the ${shares.length} rounds`);
  if (unaided.length > 1) throw new UserError('--unaided takes one percentage');
  const total = shares.reduce((sum, share) => sum + share, 0);
  if (shares.every((share) => share < 1) && Math.abs(total - 1) < 1e-9)
    throw new UserError('--rounds takes percentages, not fractions: write 5,5,90');
  return {
    annotators,
    rounds: shares.map((share, at) => ({ share, double: doubles[at] ?? doubles[0] })),
    unaided: unaided[0],
    seed,
    task,
    stratify,
  };
}

async function runPlan(project: Project, flags: PlanFlags): Promise<void> {
  if (!flags.annotators && (flags.rounds ?? flags.double ?? flags.task ?? flags.stratify ?? flags.dryRun))
    throw new UserError('Name the team with --annotators');
  if (flags.reassign === undefined && (flags.to ?? flags.round))
    throw new UserError('--to and --round go with --reassign');
  const preview = flags.annotators && previewPlan(project, designOf(flags));
  if (!flags.dryRun) {
    if (flags.guidelines !== undefined) await saveGuidelines(project, { path: flags.guidelines });
    if (flags.lead !== undefined) await setLeading(project, flags.lead, true);
    if (flags.withdraw !== undefined) await withdrawRound(project, flags.withdraw);
    if (preview) await plan(project, designOf(flags));
  }
  if (flags.reassign !== undefined)
    return printDealt(await reassign(project, flags.reassign, flags.to ?? [], flags.round), flags);
  if (preview && flags.dryRun) return print({ tables: [preview], json: { ...preview } }, flags);
  const { assignments, rounds } = campaignOf(project);
  if (rounds.length === 0) console.error('There is no plan; make one with --annotators.');
  const progress = progressRows(standingsOf(project));
  const json = {
    progress,
    assignments: assignments.map(({ item, task, annotator, round, unaided }) => ({
      item,
      task,
      annotator,
      round: round.name,
      unaided,
    })),
  };
  await print({ tables: preview ? [preview] : rounds.length > 0 ? [progressTable(progress)] : [], json }, flags);
}

export function addPlanCommand(program: Command): void {
  const command = program
    .command('plan')
    .description("divide a project's items among annotators; without flags, show their progress")
    .argument('<project>')
    .option('--annotators <names>', 'plan the items that are in no round yet for these people', names)
    .addOption(taskOption('by default, clauses for sentences and discourse for documents'))
    .option('--rounds <percentages>', 'of the items in each round (default: 5,5,90)', percentages)
    .option('--double <percentages>', 'of each round that two people annotate (default: 10,10,16)', percentages)
    .option('--unaided <percentage>', 'of those that come without suggestions', percentages, [0])
    .addOption(fieldOption('--stratify', 'give every round and person its values in the same proportions'))
    .option('--seed <number>', 'of the draw', wholeNumber, 1)
    .option('--dry-run', 'show the plan without making it')
    .addOption(
      new Option('--reassign <name>', "move this person's unfinished items").conflicts(['annotators', 'dryRun']),
    )
    .option('--to <names>', 'who takes them (default: everybody else)', names)
    .option('--round <name>', 'move only those of this round')
    .addOption(new Option('--withdraw <round>', "free a round's items for another plan").conflicts('annotators'))
    .option('--guidelines <file>', 'Markdown or plain text, shown beside the tree')
    .option('--lead <name>', "who sees everybody's trees in the app");
  withTables(command).action((path: string, flags: PlanFlags) =>
    withProject(path, (project) => runPlan(project, flags)),
  );
}
