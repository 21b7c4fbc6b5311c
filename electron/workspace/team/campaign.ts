/** A project's campaign: its records, and the part that each layer plays in it. */
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { attempt, describeDiagnostic, type Report } from '../../../core/formats/format.ts';
import { defaultLayer, layerKey } from '../../../core/project/layer.ts';
import { isDone, type Status } from '../../../core/project/status.ts';
import { Campaign } from '../../../core/team/campaign.ts';
import { byName } from '../../../core/team/group.ts';
import { type RecordOf, type Round, type TeamRecord, teamRecordSchema, teamTopic } from '../../../core/team/records.ts';
import { UserError } from '../../files/faults.ts';
import { writeWhole } from '../../files/output.ts';
import { fileSource } from '../../files/source.ts';
import type { Project } from '../project.ts';
import type { Layer } from '../store/layers.ts';

const campaigns = new WeakMap<object, { count: number; campaign: Campaign; members: Map<Layer, boolean> }>();

function cached({ records }: Project): NonNullable<ReturnType<typeof campaigns.get>> {
  const count = records.count(teamTopic);
  if (campaigns.get(records)?.count !== count) {
    // A record that this version does not know stays in its log for one that does.
    const known = records.list(teamTopic).flatMap((record) => teamRecordSchema.safeParse(record).data ?? []);
    campaigns.set(records, { count, campaign: new Campaign(known), members: new Map() });
  }
  return campaigns.get(records)!;
}

export function campaignOf(project: Project): Campaign {
  return cached(project).campaign;
}

export function sha256(data: string | Uint8Array): string {
  return createHash('sha256').update(data).digest('hex');
}

/** An id that follows from the content, so that two machines that record the same thing record it once. */
export function idOf(...content: unknown[]): string {
  return sha256(JSON.stringify(content)).slice(0, 20);
}

export async function record(project: Project, ...records: TeamRecord[]): Promise<void> {
  await project.addRecords(teamTopic, records);
  await project.unlock();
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

/** A person's layer: written in the app, or imported under the name of somebody in the plan. */
export function isPersonal(project: Project, layer: Layer): boolean {
  if (layer.kind !== 'imported') return layer.kind === 'person';
  const { campaign, members } = cached(project);
  if (!members.has(layer)) members.set(layer, campaign.member(layer.name) !== undefined);
  return members.get(layer)!;
}

/** A layer that came whole from files which know no status is taken as finished. */
export function isFinished(layer: Layer, status: Status | undefined): boolean {
  return isDone(status) || (status === 'suggested' && layer.kind !== 'person' && layer.done === 0);
}

/** The layers named, or else people's. Without a plan and two people, the layers imported under a name count as people. */
export function comparedLayers(project: Project, names?: readonly string[]): Layer[] {
  if (names) return [...new Set(names.map((name) => project.layer(name)))];
  const people = project.layers.all.filter((layer) => isPersonal(project, layer));
  const named = project.layers.all.filter(({ kind, name }) => kind === 'imported' && layerKey(name) !== defaultLayer);
  const enough = people.length > 1 || campaignOf(project).annotators.length > 0;
  return (enough ? people : [...people, ...named]).sort((a, b) => byName(a.name, b.name));
}

/** A layer imported under a name may be somebody's own work, so it is no `usual` suggestion. */
export function suggestionLayers(project: Project): { layer: Layer; usual: boolean }[] {
  return project.layers.all
    .filter((layer) => layer.kind !== 'gold' && !isPersonal(project, layer))
    .map((layer) => ({ layer, usual: layer.kind !== 'imported' || layerKey(layer.name) === defaultLayer }));
}

export const guidelinesName = 'guidelines.md';

/** Runs a reader of one file, turning its bad input into a refusal. */
export function refusing<T>(file: string, read: () => T): T {
  const refuse: Report = (diagnostic) => {
    throw new UserError(describeDiagnostic({ ...diagnostic, file }).replace(' error:', ''));
  };
  return attempt(refuse, undefined, read)!;
}

const textAt = (path: string): string => refusing(path, () => fileSource(path).text());

/** The text of a file in the project's folder, if it is there. */
export function projectText(project: Project, name: string): string | undefined {
  const path = join(project.path, name);
  return existsSync(path) ? textAt(path) : undefined;
}

export async function saveGuidelines(project: Project, from: { text: string } | { path: string }): Promise<void> {
  if ('path' in from && /\.(?:pdf|docx?|odt|rtf|pages)$/i.test(from.path))
    throw new UserError(`Guidelines are shown beside the tree, so save ${from.path} as Markdown or plain text first`);
  await writeWhole(join(project.path, guidelinesName), ['text' in from ? from.text : textAt(from.path)]);
  project.onChange({ type: 'records', topic: teamTopic });
}
