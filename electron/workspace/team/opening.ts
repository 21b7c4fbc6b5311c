/** Work packages that are double-clicked, dropped or chosen in the app. */
import type { Receipt } from '../../../core/api/team.ts';
import { extensionOf } from '../../../core/formats/source.ts';
import { samePerson } from '../../../core/team/campaign.ts';
import { packageExtension } from '../../../core/team/records.ts';
import { UserError } from '../../files/faults.ts';
import type { Project } from '../project.ts';
import { changeSettings } from '../settings.ts';
import type { Workspace } from '../workspace.ts';
import type { WorkPackage } from './archive.ts';
import { packageOf } from './campaign.ts';
import { inspect, mergePackage, projectFor } from './merging.ts';

function openProjectOf(workspace: Workspace): Project | undefined {
  return workspace.state.project && workspace.project;
}

/** Brings the annotator's project for this package up to date, and opens it under their name. */
async function openWork(workspace: Workspace, file: string, pack: WorkPackage): Promise<Receipt> {
  const open = openProjectOf(workspace);
  const issue = open && packageOf(open);
  const isOpen = issue?.project === pack.project.id && samePerson(issue.annotator, pack.annotator);
  const project = isOpen ? open! : await projectFor(pack);
  const receipt = await mergePackage(project, file, pack);
  if (!isOpen) await workspace.open(project);
  workspace.annotator = pack.annotator;
  return receipt;
}

/** A lead who drops the packages that went out among those that came back stays in their project, and is told. */
export async function takePackage(workspace: Workspace, file: string, alone: boolean): Promise<Receipt> {
  const [pack, open] = [inspect(file), openProjectOf(workspace)];
  if ('outcome' in pack) return pack;
  if (pack.kind === 'work' && (alone || pack.project.id !== open?.manifest.id)) return openWork(workspace, file, pack);
  if (open) return mergePackage(open, file, pack);
  const message = `The package is ${pack.annotator}'s finished work; open “${pack.project.name}” to merge it.`;
  return { file, outcome: 'foreign', message };
}

/** The project to open for a path on the command line. A work package is taken in first; any other path is itself. */
export async function unpacked(file: string | undefined): Promise<string | undefined> {
  if (file === undefined || extensionOf(file) !== packageExtension) return file;
  const pack = inspect(file);
  if ('outcome' in pack) throw new UserError(`${file}: ${pack.message}`);
  if (pack.kind === 'return') throw new UserError(`${file} is finished work; run clauseworks merge PROJECT ${file}`);
  const project = await projectFor(pack);
  await mergePackage(project, file, pack).finally(() => project.close());
  changeSettings({ annotator: pack.annotator });
  return project.path;
}
