/** Work packages that are double-clicked, dropped or chosen in the app. */
import type { Receipt } from '../../../core/api/team.ts';
import { extensionOf } from '../../../core/formats/source.ts';
import { samePerson } from '../../../core/team/campaign.ts';
import { packageExtension } from '../../../core/team/records.ts';
import { UserError } from '../../files/faults.ts';
import type { Job } from '../jobs.ts';
import type { Project } from '../project.ts';
import { changeSettings, readSettings } from '../settings.ts';
import type { Workspace } from '../workspace.ts';
import type { WorkPackage } from './archive.ts';
import { campaignOf, packageOf } from './campaign.ts';
import { inspect, mergePackage, packagesAt, projectFor } from './merging.ts';

function openProjectOf(workspace: Workspace): Project | undefined {
  return workspace.state.project && workspace.project;
}

/** A package's name holds while it is open, and becomes a person's own only if they have none. */
function nameNewcomer({ annotator }: WorkPackage): void {
  if (readSettings().annotator === undefined) changeSettings({ annotator });
}

/** Brings the annotator's project for this package up to date, and opens it under their name. */
async function openWork(workspace: Workspace, file: string, pack: WorkPackage): Promise<Receipt> {
  const open = openProjectOf(workspace);
  const issue = open && packageOf(open);
  const isOpen =
    issue?.project === pack.project.id &&
    samePerson(issue.annotator, open!.names.person(pack.formerly ?? pack.annotator));
  const project = isOpen ? open! : await projectFor(pack);
  const receipt = await mergePackage(project, file, pack);
  if (!isOpen) await workspace.open(project);
  nameNewcomer(pack);
  const name = project.names.person(pack.annotator);
  if (!samePerson(workspace.annotator ?? '', name)) workspace.annotator = name;
  else if (isOpen && issue.annotator !== name) workspace.emit({ type: 'state' });
  return receipt;
}

/** Whether work is planned here, so that a package is something to merge and never somewhere to go. */
function isLeadsProject(project: Project, person: string | undefined): boolean {
  const campaign = campaignOf(project);
  return !packageOf(project) && (campaign.leads(person) || campaign.annotators.length > 0);
}

const isWork = (pack: WorkPackage): boolean => pack.kind === 'work';

/** Whether the files that can be read all bring one person's work in one project. */
function bringOnesWork(files: readonly string[]): boolean {
  let first: WorkPackage | undefined;
  for (const file of files) {
    const pack = inspect(file);
    if ('outcome' in pack) continue;
    first ??= pack;
    if (!isWork(pack) || pack.project.id !== first.project.id || !samePerson(pack.annotator, first.annotator))
      return false;
  }
  return true;
}

async function merge(project: Project | undefined, file: string, pack: WorkPackage): Promise<Receipt> {
  const whose = `The package is ${pack.annotator}'s`;
  const message = isWork(pack)
    ? `${whose} work in “${pack.project.name}”, and came with other people's. Nothing was changed.`
    : `${whose} finished work; open “${pack.project.name}” to merge it.`;
  const receipt: Receipt = project ? await mergePackage(project, file, pack) : { file, outcome: 'foreign', message };
  return isWork(pack) && receipt.outcome === 'foreign' ? { ...receipt, opensAs: pack.annotator } : receipt;
}

/**
 * Gives a receipt for each file. Merging never changes the open project or the name. An annotator's packages are opened
 * instead when they come alone and outside a lead's project, or when `open` says so.
 */
export async function takePackages(
  workspace: Workspace,
  { paths, open }: { paths: readonly string[]; open?: boolean },
  job: Job,
): Promise<Receipt[]> {
  const files = packagesAt(paths);
  const project = openProjectOf(workspace);
  const mayOpen = open ?? !(project && isLeadsProject(project, workspace.annotator));
  const opening = mayOpen && bringOnesWork(files);
  const receipts: Receipt[] = [];
  for (const file of files) {
    // Opening a project cancels every job, this one too.
    if (job.signal.aborted && !opening) break;
    const pack = inspect(file);
    if ('outcome' in pack) receipts.push(pack);
    else receipts.push(await (opening ? openWork(workspace, file, pack) : merge(project, file, pack)));
    job.progress(receipts.length / files.length);
  }
  return receipts;
}

/** The project to open for a path on the command line. A work package is taken in first; any other path is itself. */
export async function unpacked(file: string | undefined): Promise<string | undefined> {
  if (file === undefined || extensionOf(file) !== packageExtension) return file;
  const pack = inspect(file);
  if ('outcome' in pack) throw new UserError(`${file}: ${pack.message}`);
  if (pack.kind === 'return') throw new UserError(`${file} is finished work; run clauseworks merge PROJECT ${file}`);
  const project = await projectFor(pack);
  await mergePackage(project, file, pack).finally(() => project.close());
  nameNewcomer(pack);
  return project.path;
}
