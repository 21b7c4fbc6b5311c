import { type Command, InvalidArgumentError, Option } from 'commander';
import { type Task, teamRulesOf } from '../../../../core/project/tasks.ts';
import { defaultResampling, type Resampling } from '../../../../core/score/bootstrap.ts';
import { type Dispute, openDispute, readingOf, rule } from '../../../../core/team/adjudication.ts';
import { samePerson } from '../../../../core/team/campaign.ts';
import { oneLine } from '../../../../core/team/table-formats.ts';
import { counted } from '../../../../core/text/count.ts';
import { UserError } from '../../../files/faults.ts';
import type { Project } from '../../../workspace/project.ts';
import { acceptAgreed, backlogOf, candidatesOf, settle, unsettle } from '../../../workspace/team/adjudication.ts';
import { agreementReport, type Scope } from '../../../workspace/team/agreement.ts';
import { undoChange } from '../../../workspace/team/changes.ts';
import { graphTasksAmong, soleGraphTask } from '../../../workspace/team/graph-tasks.ts';
import { comparedLayers, measuredLayers } from '../../../workspace/team/layer-roles.ts';
import { report, wholeNumber } from '../../io.ts';
import { layersOption, print, type TableFlags, taskOption, withProject, withTables } from './frame.ts';

const mostResamples = 100_000;

async function runAgree(project: Project, flags: Scope & Resampling & TableFlags): Promise<void> {
  if (flags.resamples > mostResamples) throw new UserError(`--resamples may be ${mostResamples} at most`);
  const findings = agreementReport(project, flags, { resamples: flags.resamples, seed: flags.seed });
  if (Object.keys(findings.json).every((key) => key === 'progress')) {
    const layers = measuredLayers(project, flags.layers).map(({ name }) => name);
    const message = `no item has two finished trees among the layers compared (${layers.join(', ') || 'none'}); --layers names others`;
    report({ severity: 'warning', message });
  }
  await print(findings, flags);
}

interface AdjudicateFlags {
  readonly layers?: string[];
  readonly task?: Task;
  readonly identical?: boolean;
  readonly single?: boolean;
  readonly take?: string;
  readonly choose?: (0 | 1)[];
  readonly undo?: boolean;
  readonly json?: boolean;
}

function sides(text: string): (0 | 1)[] {
  if (!/^[\s,12]+$/.test(text))
    throw new InvalidArgumentError('Give 1 or 2 for each difference in turn, such as 1,2,1.');
  return [...text.replace(/[\s,]/g, '')].map((digit) => (digit === '1' ? 0 : 1));
}

function printDifference(dispute: Dispute, { json }: AdjudicateFlags): void {
  const [{ kind }, { length }] = [dispute.differences[0], dispute.differences];
  const readings = ([0, 1] as const).map((side) => ({ name: dispute.sides[side].name, ...readingOf(dispute, side) }));
  if (json) return console.log(JSON.stringify({ kind, differences: length, sides: readings }, null, 2));
  console.log(`The first of ${counted(length, 'difference')}: ${kind}. Nothing is saved until all are chosen.`);
  readings.forEach(({ name, segments, claim, head }, at) => {
    const quotes = segments.map(({ text }) => text).join(' | ');
    console.log(oneLine(`${at + 1} ${name}: ${quotes && `${quotes}: `}${claim}${head ? `, on “${head.text}”` : ''}`));
  });
}

async function runItem(project: Project, id: string, flags: AdjudicateFlags): Promise<void> {
  if (flags.identical ?? flags.single)
    throw new UserError('--identical and --single are for all items; leave out the id');
  if (flags.undo) return unsettle(project, id, undefined, flags.task);
  const { task, item, candidates, sources } = candidatesOf(project, flags.layers, id, flags.task);
  const { noun } = teamRulesOf(task);
  const { take, choose = [] } = flags;
  const taken = candidates.filter(
    ({ name }) => take === undefined || [name, ...name.split(', ')].some((own) => samePerson(own, take)),
  );
  if (taken.length === 0)
    throw new UserError(`The ${noun}s of ${id} are by ${candidates.map(({ name }) => name).join(', ')}`);
  const outcome = choose.reduce(
    (state, side, at) => {
      if ('gold' in state)
        throw new UserError(`${id} is settled after ${counted(at, 'choice')}, and --choose has ${choose.length}`);
      return rule(state, { side });
    },
    openDispute(task, item, taken),
  );
  if (!('gold' in outcome)) return printDifference(outcome, flags);
  if (take === undefined && choose.length === 0)
    return console.log(`The one ${noun} of ${id} is by ${taken[0].name}; --take makes it gold.`);
  await settle(project, { item: id, task, tree: outcome.gold, sources });
  console.log(flags.json ? JSON.stringify({ settled: id }) : `${id} is settled.`);
}

async function runDocket(project: Project, flags: AdjudicateFlags): Promise<void> {
  if (flags.take ?? flags.choose) throw new UserError('--take and --choose need the id of an item');
  const { noun } = teamRulesOf(flags.task ?? 'clauses');
  if (flags.undo) console.error(`Restored ${counted(await undoChange(project), noun)}.`);
  for (const kind of (['identical', 'single'] as const).filter((own) => flags[own]))
    console.error(
      `Accepted ${counted(await acceptAgreed(project, flags.layers, kind, undefined, flags.task), `${kind} ${noun}`)}.`,
    );
  const others = flags.task ? [] : graphTasksAmong(project, comparedLayers(project, flags.layers));
  if (others.length > 0) console.error(`These are the trees; for graphs, give --task ${others.join(' or ')}.`);
  const backlog = backlogOf(project, flags.layers, flags.task);
  if (flags.json) return console.log(JSON.stringify(backlog, null, 2));
  const { settled, identical, single, waiting, differing } = backlog;
  console.log(
    `${settled} in gold, ${identical} identical, ${single} single, ${waiting} waiting for an annotator, ${differing.length} differing`,
  );
  if (differing.length > 0) console.log(differing.map(oneLine).join('\n'));
}

export function addAgreementCommands(program: Command): void {
  const agree = program
    .command('agree')
    .description('measure agreement for every pair and round, and show progress')
    .argument('<project>')
    .addOption(layersOption())
    .addOption(taskOption('only this'))
    .option('--round <name>', 'only this round, by its number or name')
    .option('--resamples <count>', 'for the bootstrap intervals; 0 for none', wholeNumber, defaultResampling.resamples)
    .option('--seed <number>', 'of the bootstrap', wholeNumber, defaultResampling.seed);
  withTables(agree).action((path: string, flags: Parameters<typeof runAgree>[1]) =>
    withProject(path, (project) => runAgree(project, flags)),
  );

  program
    .command('adjudicate')
    .description("fill the gold layer; without flags, list the items that differ, or show an item's first difference")
    .argument('<project>')
    .argument('[item]')
    .addOption(layersOption())
    .addOption(taskOption('by default the trees, unless only one kind of graph is planned'))
    .option('--identical', 'accept every tree on which its annotators agree')
    .option('--single', 'accept every tree that one person made alone')
    .addOption(new Option('--take <name>', "make this person's tree of the item gold").conflicts('choose'))
    .option('--choose <sides>', "1 or 2 for each of the item's differences in turn", sides)
    .option('--undo', 'take back the last decision on the item, or else the last bulk change')
    .option('--json', 'print JSON')
    .action((path: string, item: string | undefined, flags: AdjudicateFlags) =>
      withProject(path, (project) => {
        const asked = { ...flags, task: flags.task ?? soleGraphTask(project) };
        return item === undefined ? runDocket(project, asked) : runItem(project, item, asked);
      }),
    );
}
