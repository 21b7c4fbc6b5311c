/** A project's campaign, as its records have it. */
import { defaultTask } from '../../../core/project/tasks.ts';
import { Campaign } from '../../../core/team/campaign.ts';
import { type RecordOf, type Round, type TeamRecord, teamRecordSchema, teamTopic } from '../../../core/team/records.ts';
import { UserError } from '../../files/faults.ts';
import type { Project } from '../project.ts';
import { keptFor } from './cache.ts';
import { sha256 } from './checksums.ts';

const nothingKept = (): { version?: string; campaign?: Campaign } => ({});

/** The campaign that some records make of a project's items. */
export function campaignFrom(project: Project, records: readonly TeamRecord[]): Campaign {
  const { items } = project;
  return new Campaign(
    records,
    (id) => defaultTask(items.head(id) ?? { kind: 'sentence' }),
    (id) => !!items.head(id),
  );
}

export function campaignOf(project: Project): Campaign {
  const kept = keptFor(project, nothingKept);
  // Items may arrive after the batches that name them.
  const version = `${project.records.count(teamTopic)} ${project.items.heads.length}`;
  if (kept.version === version) return kept.campaign!;
  // A record that this version does not know stays in its log for one that does.
  const known = project.records.list(teamTopic).flatMap((record) => teamRecordSchema.safeParse(record).data ?? []);
  kept.version = version;
  kept.campaign = campaignFrom(project, known);
  return kept.campaign;
}

/** An id that follows from the content, so that two machines that record the same thing record it once. */
export function idOf(...content: unknown[]): string {
  return sha256(JSON.stringify(content)).slice(0, 20);
}

export async function record(project: Project, ...records: TeamRecord[]): Promise<void> {
  await project.addRecords(teamTopic, records);
}

export function memberNamed(project: Project, name: string): string {
  const campaign = campaignOf(project);
  const member = campaign.member(name);
  if (member !== undefined) return member;
  throw new UserError(`“${name}” is not in the plan, which has ${campaign.annotators.join(', ') || 'nobody yet'}`);
}

export function roundNamed(project: Project, name: string): Round {
  const campaign = campaignOf(project);
  const round = campaign.round(name);
  if (round) return round;
  const names = campaign.rounds.map((other) => other.name).join(', ');
  throw new UserError(`There is no round “${name}”; the plan has ${names || 'none'}`);
}

/** The latest work package opened here, if the project was made from one. */
export function packageOf(project: Project): RecordOf<'issue'> | undefined {
  return campaignOf(project)
    .numbered('issue')
    .findLast((issue) => issue.project !== project.manifest.id);
}

export async function setLeading(project: Project, person: string, leading: boolean): Promise<void> {
  if (packageOf(project)) throw new UserError('A work package holds one person’s work, so there is nothing to lead');
  const number = (campaignOf(project).numbered('role').at(-1)?.number ?? 0) + 1;
  await record(project, { type: 'role', id: idOf(person, leading, number), person, leading, number });
}
