import { type Command, InvalidArgumentError, Option } from 'commander';
import type { Findings } from '../../../../core/score/table.ts';
import { depthRange, type Query, searchStatuses } from '../../../../core/team/query.ts';
import { hitTable, rareTable, repeatedTable } from '../../../../core/team/search-tables.ts';
import { oneLine } from '../../../../core/team/table-formats.ts';
import { alongText } from '../../../../core/trees/relabel.ts';
import { counted } from '../../../../core/text/count.ts';
import { UserError } from '../../../files/faults.ts';
import { writeText } from '../../../files/output.ts';
import { fieldCounts } from '../../../workspace/metadata.ts';
import type { Project } from '../../../workspace/project.ts';
import { campaignOf } from '../../../workspace/team/campaign.ts';
import { undoChange } from '../../../workspace/team/changes.ts';
import { makeTask } from '../../../workspace/team/planning.ts';
import { goldPrecedents } from '../../../workspace/team/precedents.ts';
import { relabelling } from '../../../workspace/team/relabelling.ts';
import { consistencyOf, hitsOf, matchesOf } from '../../../workspace/team/search.ts';
import { fullSight } from '../../../workspace/visibility.ts';
import { checkFields, whereOption } from '../../fields.ts';
import { guard } from '../../io.ts';
import { formatOf, names, print, printDealt, type TableFlags, withProject, withTables } from './frame.ts';

interface SearchFlags extends TableFlags, Omit<Query, 'task'> {
  readonly depth?: Pick<Query, 'minDepth' | 'maxDepth'>;
  readonly regex?: string;
  readonly person?: string;
  readonly task?: string;
  readonly annotators?: string[];
  readonly relabel?: string;
  readonly apply?: boolean;
  readonly as?: string;
  readonly undo?: boolean;
  readonly check?: boolean;
  readonly precedents?: string;
}

function depth(text: string): SearchFlags['depth'] {
  const range = depthRange(text);
  if (!range) throw new InvalidArgumentError('Give a depth such as 2, 2-4 or 3+.');
  return range;
}

/** As text, a row is a line of cells parted by tabs, for `cut` and `grep`. */
function printRows(findings: Findings, flags: TableFlags): Promise<void> {
  if (formatOf(flags) !== 'text') return print(findings, flags);
  const lines = findings.tables.flatMap(({ title, rows }, _, all) => [
    ...(all.length > 1 ? [[`# ${title}`]] : []),
    ...rows,
  ]);
  return writeText(
    flags.output,
    lines.map((row) => `${row.map((cell) => oneLine(`${cell}`)).join('\t')}\n`),
    guard,
  );
}

function consistency(project: Project, layer: string | undefined): Findings {
  const { repeated, rare } = consistencyOf(project, fullSight, layer);
  return { tables: [repeatedTable(repeated), rareTable(rare)], json: { repeated, rare } };
}

function precedentsOf(project: Project, marker: string): Findings {
  const precedents = goldPrecedents(project, () => true, marker.trim().toLowerCase());
  const rows = precedents.flatMap(({ relation, count, examples }) =>
    examples.map(({ item, head, dependent }) => [relation, count, item, dependent, head]),
  );
  return {
    tables: [{ title: 'Precedents', columns: ['Relation', 'Links', 'Item', 'Dependent', 'Head'], rows }],
    json: { precedents },
  };
}

async function runRelabel(project: Project, query: Query, label: string, flags: SearchFlags): Promise<void> {
  const { preview, apply } = relabelling(
    project,
    { sees: fullSight, name: flags.as, mayChangeShared: true },
    query,
    label,
    Infinity,
  );
  if (flags.apply) await apply();
  await printRows({ tables: [hitTable(preview.examples)], json: { ...preview } }, flags);
  for (const [reason, trees] of preview.skipped) console.error(`Left ${counted(trees, 'tree')} alone. ${reason}`);
  if (preview.along > 0) console.error(alongText(preview.along));
  const what = `${counted(preview.links, 'link')} in ${counted(preview.trees, 'tree')}`;
  console.error(flags.apply ? `Relabelled ${what}; --undo takes that back.` : `--apply would relabel ${what}.`);
}

async function runSearch(project: Project, text: string | undefined, flags: SearchFlags): Promise<void> {
  if (flags.apply && flags.relabel === undefined) throw new UserError('--apply goes with --relabel');
  if (flags.regex !== undefined && (text ?? flags.text) !== undefined)
    throw new UserError('Give either words or --regex');
  checkFields(() => fieldCounts(project), flags);
  // The flag --task names a round to make of the results.
  const query: Query = {
    ...flags,
    ...flags.depth,
    task: undefined,
    text: flags.regex ? `/${flags.regex}/` : (text ?? flags.text),
    layer: flags.layer ?? flags.person,
  };
  if (flags.undo) return console.log(`Restored ${counted(await undoChange(project), 'tree')}.`);
  if (flags.check) return printRows(consistency(project, query.layer), flags);
  if (flags.precedents !== undefined) return printRows(precedentsOf(project, flags.precedents), flags);
  if (flags.relabel !== undefined) return runRelabel(project, query, flags.relabel.trim(), flags);
  const matches = matchesOf(project, fullSight, query);
  if (flags.task !== undefined) {
    const [items, annotators] = [
      matches.map(({ item }) => item.id),
      flags.annotators ?? campaignOf(project).annotators,
    ];
    return printDealt(await makeTask(project, flags.task, items, annotators), flags);
  }
  const found = hitsOf(matches, query, Infinity);
  await printRows({ tables: [hitTable(found.hits)], json: { ...found } }, flags);
  console.error(`${counted(found.total, 'result')} in ${counted(found.items, 'item')}`);
}

export function addSearchCommand(program: Command): void {
  const actions = ['task', 'relabel', 'undo', 'check', 'precedents'];
  const action = (flags: string, description: string): Option => {
    const option = new Option(flags, description);
    return option.conflicts(actions.filter((name) => name !== option.name()));
  };
  const command = program
    .command('search')
    .description("find items and links in a project's trees; make a task of them, or relabel them")
    .argument('<project>')
    .argument('[text]', 'words in the item, in any case and spacing; or /pattern/, or /pattern/i for any case')
    .option('--text <words>', 'the same as [text]')
    .option('--regex <pattern>', 'the same as /pattern/')
    .option('--relation <label>', 'a label, or a class such as Adverbial or elab')
    .option('--marker <words>', "the link's connective")
    .option('--parent <label>', 'the relation of the node above; ROOT at the top')
    .option('--child <label>', 'the relation of a node below')
    .option('--depth <range>', 'such as 2, 2-4 or 3+', depth)
    .option('--concept <name>', 'a node of a graph, such as want-01; “no” or ! before this or the next two negates it')
    .option('--role <name>', 'a role in a graph, such as :condition')
    .option('--edge <edge>', 'what joins the clause, such as :time, contrast-01 or none; or “want-01 :ARG0 *”')
    .option('--graphs <layer>', "the graphs to search (default: gold, else people's, else imported)")
    .option('--framework <name>', 'such as amr or dm (default: any)')
    .option('--layer <name>', "default: gold, people's and imported trees; where there are none, a suggestion")
    .addOption(new Option('--person <name>', 'the same as --layer').conflicts('layer'))
    .addOption(new Option('--status <name>').choices(searchStatuses))
    .addOption(whereOption())
    .option('--disagreement', 'only items whose finished trees differ')
    .addOption(action('--task <name>', 'give the items out as a round of this name'))
    .option('--annotators <names>', 'who gets the task (default: everybody in the plan)', names)
    .addOption(action('--relabel <label>', 'preview giving the matching links this label'))
    .option('--apply', 'carry out --relabel')
    .option('--as <name>', 'the person whose own trees --relabel may change')
    .addOption(action('--undo', 'take back the last bulk change'))
    .addOption(action('--check', 'find the same text with different trees, and rare pairs of marker and label'))
    .addOption(action('--precedents <marker>', 'show how gold labels this connective'));
  withTables(command).action((path: string, text: string | undefined, flags: SearchFlags) =>
    withProject(path, (project) => runSearch(project, text, flags)),
  );
}
