import type { Command } from 'commander';
import type { Receipt } from '../../../../core/api/team.ts';
import { samePerson } from '../../../../core/team/campaign.ts';
import { learntText, strayText } from '../../../../core/team/progress.ts';
import { longestComment } from '../../../../core/team/records.ts';
import { oneLine } from '../../../../core/team/table-formats.ts';
import { counted } from '../../../../core/text/count.ts';
import { UserError } from '../../../files/faults.ts';
import { Project } from '../../../workspace/project.ts';
import { isProject } from '../../../workspace/store/manifest.ts';
import { headNamed } from '../../../workspace/team/adjudication.ts';
import { memberNamed, packageOf } from '../../../workspace/team/campaign.ts';
import { addComment, allExchanges, exchangesOn } from '../../../workspace/team/comments.ts';
import { inspect, mergePackage, packagesAt, projectFor } from '../../../workspace/team/merging.ts';
import { packReturn, packWork } from '../../../workspace/team/packing.ts';
import { adoptWork } from '../../../workspace/team/stray-work.ts';
import { report } from '../../io.ts';
import { withProgress } from '../../progress.ts';
import { names, withProject } from './frame.ts';

interface PackFlags {
  readonly output: string;
  readonly annotators?: string[];
  readonly suggestions?: string[] | false;
  readonly precedents: boolean;
  readonly model?: boolean;
  readonly include?: string[];
}

async function runPack(
  project: Project,
  { output: out, annotators = [], suggestions, precedents, model, include = [] }: PackFlags,
): Promise<void> {
  const order = { out, annotators, suggestions: suggestions === false ? [] : suggestions, precedents, model };
  await adoptWork(project, include);
  const packed = packageOf(project)
    ? [await packReturn(project, out)]
    : await withProgress('Packing', (job) => packWork(project, order, job));
  for (const { path, annotator, items } of packed) console.log(`${path}\t${annotator}\t${counted(items, 'item')}`);
  for (const { path, annotator, learnt } of packed) {
    if (learnt) report({ severity: 'warning', file: path, message: learntText(annotator, learnt) });
  }
  const { leftOut, path: file } = packed[0];
  if (leftOut)
    report({
      severity: 'warning',
      file,
      message: `left out: ${strayText(leftOut)}; --include NAME sends that work too`,
    });
}

async function runMerge(path: string, paths: string[], { json }: { json?: boolean }): Promise<void> {
  const receipts: Receipt[] = [];
  let project = isProject(path) ? new Project(path) : undefined;
  project?.damage.forEach(report);
  for (const file of packagesAt(paths)) {
    const pack = inspect(file);
    // Only a package that brings work can begin a project; for any other, opening says what is wrong with the path.
    if (!('outcome' in pack)) project ??= pack.kind === 'work' ? await projectFor(pack, path) : new Project(path);
    const receipt = 'outcome' in pack ? pack : await mergePackage(project!, file, pack);
    const [{ outcome }, message] = [receipt, oneLine(receipt.message)];
    if (outcome !== 'merged' && outcome !== 'known')
      report({ severity: outcome === 'stale' ? 'warning' : 'error', file, message });
    else if (!json) console.log(`${file}: ${message}`);
    receipts.push(receipt);
  }
  await project?.close();
  if (json) console.log(JSON.stringify(receipts, null, 2));
}

interface CommentFlags {
  readonly annotator?: string;
  readonly as: string;
  readonly json?: boolean;
}

async function runComment(
  project: Project,
  id: string | undefined,
  text: string | undefined,
  flags: CommentFlags,
): Promise<void> {
  const item = id === undefined ? undefined : headNamed(project, id);
  const exchanges = (item ? exchangesOn(project, item) : allExchanges(project)).filter(({ annotator }) =>
    samePerson(annotator, flags.annotator ?? annotator),
  );
  if (item && text !== undefined) {
    if (text.trim() === '' || text.length > longestComment || flags.as.trim() === '' || flags.as.length > 60)
      throw new UserError(`A comment needs an author, and from 1 to ${longestComment} characters`);
    const own = packageOf(project)?.annotator;
    const asked = exchanges.length === 1 ? exchanges[0].annotator : undefined;
    const annotator = own ?? asked ?? (flags.annotator && memberNamed(project, flags.annotator));
    if (!annotator) throw new UserError('Say whom the comment is for with --annotator');
    return addComment(project, item, { annotator, author: own ?? flags.as.trim(), text: text.trim() });
  }
  if (flags.json) return console.log(JSON.stringify(exchanges, null, 2));
  for (const { item: name, annotator, open, remarks } of exchanges) {
    console.log(oneLine(`${name} (${annotator}, ${open ? 'open' : 'answered'})`));
    for (const remark of remarks) console.log(`  ${oneLine(`${remark.author}: ${remark.text}`)}`);
  }
}

export function addPackageCommands(program: Command): void {
  program
    .command('pack')
    .description("write a blind work package for each annotator; in an annotator's project, the one to send back")
    .argument('<project>')
    .option('-o, --output <path>', 'a folder, or one .cwpack file', '.')
    .option('--annotators <names>', 'default: everybody who has work, or has just lost it all', names)
    .option('--suggestions <layers>', 'default: the silver and model layers, and “imported”', names)
    .option('--no-suggestions', 'leave out all suggestions')
    .option('--no-precedents', 'leave out the excerpts from gold')
    .option('--model', 'send the learnt clause model that is in use, without its trees')
    .option('--include <names>', "in an annotator's project, make the trees made under these names theirs first", names)
    .action((path: string, flags: PackFlags) => withProject(path, (project) => runPack(project, flags)));

  program
    .command('merge')
    .description("merge returned work packages; or open one that brings work, creating the annotator's project")
    .argument('<project>')
    .argument('<packages...>', '.cwpack files, or folders of them')
    .option('--json', 'print what became of each as JSON')
    .action(runMerge);

  program
    .command('comment')
    .description("list annotators' flags and comments, or add one")
    .argument('<project>')
    .argument('[item]')
    .argument('[text]')
    .option('--annotator <name>', 'whose exchange')
    .option('--as <name>', "the lead's name", 'lead')
    .option('--json', 'list them as JSON')
    .action((path: string, item: string | undefined, text: string | undefined, flags: CommentFlags) =>
      withProject(path, (project) => runComment(project, item, text, flags)),
    );
}
