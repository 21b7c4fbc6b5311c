/**
 * Taking in work packages. Revisions and records are only ever added, so a merge is a union: it can be
 * repeated, reordered, or cut short and run again.
 */
import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { Receipt } from '../../../core/api/team.ts';
import { clauseLabelsName } from '../../../core/formats/clause-labels.ts';
import { BadInput } from '../../../core/formats/format.ts';
import { extensionOf } from '../../../core/formats/source.ts';
import { kindOfLayer, layerKey } from '../../../core/project/layer.ts';
import { headsOf, type Revision } from '../../../core/project/revision.ts';
import { type Assignment, type Campaign, samePerson } from '../../../core/team/campaign.ts';
import { groupBy } from '../../../core/team/group.ts';
import { packageExtension } from '../../../core/team/records.ts';
import { counted } from '../../../core/text/count.ts';
import { explainFault, UserError } from '../../files/faults.ts';
import { safeFileName, writeWhole } from '../../files/output.ts';
import { filesAt } from '../../files/source.ts';
import { takeInClauseLabels, unlistedLabels } from '../clause-labels.ts';
import { saveReturned } from '../correcting.ts';
import { isExcluded } from '../corpus/parts.ts';
import { takeInGuidelines } from '../guidelines.ts';
import { saveAll } from '../history.ts';
import { Project } from '../project.ts';
import { relationSetsName, takeInRelationSets } from '../relation-sets.ts';
import { homePath } from '../settings.ts';
import type { Layer } from '../store/layers.ts';
import { contextName, modelsName, precedentsName, readPackage, type WorkPackage } from './archive.ts';
import { campaignOf, idOf, packageOf, record } from './campaign.ts';
import { contentFault, localised } from './package-content.ts';
import { takeInModels } from './packed-models.ts';
import { takeInRulings } from '../study/rulings.ts';
import { asOfNow, takeInRemovals } from './removals.ts';
import { guidelinesName } from './texts.ts';

type Outcome = Omit<Receipt, 'file'>;

const namedAtMost = 5;

/** The files themselves, and the packages in any folders. */
export function packagesAt(paths: readonly string[]): string[] {
  return paths.flatMap((path) => {
    const files = filesAt(path).filter(
      (file) => !statSync(path).isDirectory() || extensionOf(file) === packageExtension,
    );
    if (files.length === 0) throw new UserError(`${path} has no ${packageExtension} files`);
    return files;
  });
}

const damaged = (cause: string): Outcome => ({
  outcome: 'damaged',
  message: `The package is damaged: ${cause}. Nothing was changed; ask for it again.`,
});

/** The package, or the receipt that says why it cannot be read. */
export function inspect(file: string): WorkPackage | Receipt {
  try {
    const pack = readPackage(file);
    const fault = pack.kind === 'work' && contentFault(pack);
    return fault ? { file, ...damaged(fault) } : pack;
  } catch (error) {
    const cause = error instanceof BadInput ? error.message : explainFault(error);
    if (cause === undefined) throw error;
    return { file, ...damaged(cause) };
  }
}

/** A draft that compaction has dropped is still named by the revision that replaced it. */
function isKnown(layer: Layer | undefined, revision: Revision): boolean {
  if (!layer || layer.has(revision)) return !!layer;
  const { item, task, id, status } = revision;
  return status === 'in-progress' && layer.storedOutlines(item, task).some(({ parents }) => parents.includes(id));
}

async function saveTrees(project: Project, trees: WorkPackage['trees']): Promise<void> {
  for (const own of groupBy(trees, ({ name }) => layerKey(name)).values()) {
    const revisions = new Map(
      own.map(({ revision }) => [`${revision.task} ${revision.item} ${revision.id}`, revision]),
    );
    await saveAll(project, own[0], [...revisions.values()]);
  }
}

function whyForeign(project: Project, pack: WorkPackage): string | undefined {
  if (pack.project.id !== project.manifest.id) {
    return packageOf(project)?.project === pack.project.id
      ? 'The package is finished work, which is merged in the lead’s project'
      : `The package belongs to another project, “${pack.project.name}”`;
  }
  if (campaignOf(project).member(pack.annotator) === undefined)
    return `${pack.annotator} is not in this project's plan`;
  return undefined;
}

/**
 * Whether an item can have gone out in one of an annotator's packages. Any other is from a file of their own,
 * and may only share its id with one of the project's.
 */
function handedTo(project: Project, annotator: string): (item: string) => boolean {
  const campaign = campaignOf(project);
  const own = [...campaign.records('batch'), ...campaign.records('comment')].filter((other) =>
    samePerson(other.annotator, annotator),
  );
  const layer = project.layers.get(annotator);
  const ids = new Set([...own.flatMap((other) => (other.type === 'batch' ? other.items : other.item))]);
  return (item) => ids.has(item) || !!layer?.tasks.some((task) => layer.outlines(item, task).length > 0);
}

async function mergeReturn(project: Project, sent: WorkPackage): Promise<Outcome> {
  const { pack, notes } = asOfNow(project, sent);
  const { annotator } = pack;
  const foreign = whyForeign(project, pack);
  if (foreign) return { outcome: 'foreign', message: `${foreign}. Nothing was changed.` };
  const isOwn = (name: string): boolean => samePerson(name, annotator);
  const comments = pack.records.filter((own) => own.type === 'comment');
  const theirs =
    pack.trees.every(({ name, kind }) => isOwn(name) && (kind === 'person' || kind === kindOfLayer(name))) &&
    comments.length === pack.records.length &&
    comments.every((own) => isOwn(own.author) && isOwn(own.annotator));
  if (!theirs) return damaged(`it holds more than ${annotator}'s own work`);
  const { leftOut, ...handed } = localised(pack, project, handedTo(project, annotator));
  const fault = contentFault(handed, project);
  if (fault) return damaged(fault);
  const { outcome, message: saved } = await saveReturn(project, handed);
  const message = [saved, ...notes].join(' ');
  if (leftOut.length === 0) return { outcome, message };
  const some = leftOut.slice(0, namedAtMost).join(', ') + (leftOut.length > namedAtMost ? '…' : '');
  const note = `Left out, as never handed to ${annotator}: ${counted(leftOut.length, 'item')} (${some}).`;
  return { outcome, message: `${message} ${note}`, leftOut };
}

async function saveReturn(
  project: Project,
  { annotator, items: changes, trees, records }: WorkPackage,
): Promise<Outcome> {
  const isOwn = (name: string): boolean => samePerson(name, annotator);
  const [campaign, layer] = [campaignOf(project), project.layers.get(annotator)];
  const changed = new Set(
    changes.filter((change) => change.parents.length > 0 && !project.items.has(change)).map(({ name }) => name),
  );
  const excluded = [...project.items.all].filter(isExcluded).map(({ id, removed }) => ({ id, removed }));
  await saveReturned(project, changes);
  // A correction made before its maker knew of an exclusion does not bring the item back.
  const revived = excluded.filter(
    ({ id }) => project.items.named(id)!.conflict && !isExcluded(project.items.named(id)!),
  );
  await project.saveItems(revived.map(({ id, removed }) => project.itemSuccessor(id, { removed })));
  const disputed = [...changed].filter((id) => project.items.named(id)?.conflict);
  const fresh = trees
    .map(({ revision }) => ({ ...revision, item: project.items.keyed(revision.textVersion!)!.id }))
    .filter((revision) => !isKnown(layer, revision));
  const said = new Set(campaign.records('comment').map(({ id }) => id));
  const comments = records.filter(({ id }) => !said.has(id));
  if (fresh.length + comments.length + changed.size === 0) {
    const ids = new Set(trees.map(({ revision }) => revision.id));
    const newer = layer?.tasks.some((task) =>
      [...layer.items(task)].some((item) => headsOf(layer.storedOutlines(item, task)).some(({ id }) => !ids.has(id))),
    );
    return newer
      ? {
          outcome: 'stale',
          message: `The package is stale: the project has all of it, and later work by ${annotator}. Nothing was changed.`,
        }
      : { outcome: 'known', message: `The project has all of this work by ${annotator} already. Nothing was changed.` };
  }
  const unlistedIn = unlistedLabels(project);
  await saveTrees(project, trees);
  await record(project, ...comments);

  const items = [...new Set(fresh.map(({ item }) => item))];
  const merged = project.layers.get(annotator);
  const split = items.filter((item) => merged!.tasks.some((task) => merged!.headIds(item, task).length > 1));
  const lost = items.filter((item) => merged!.tasks.some((task) => merged!.isLost(item, task)));
  const assignmentsOf = (item: string): Assignment[] =>
    project.items.heirs(project.items.named(item)!).flatMap(({ id }) => campaignOf(project).ofItem(id));
  const moved = items.filter((item) => !assignmentsOf(item).some((assignment) => isOwn(assignment.annotator)));
  const flags = new Set(fresh.flatMap(({ item, comment }) => (comment ? `${item} ${comment}` : [])));
  const current = items.flatMap((item) => merged!.heads(item, 'clauses'));
  const unlisted = new Set(current.flatMap(({ tree }) => (tree ? unlistedIn(tree) : [])));
  const notes = [
    `Merged ${annotator}'s work: ${counted(items.length, 'item')}, ${counted(flags.size + comments.length, 'comment')}.`,
    changed.size > 0 && `Changed the text of ${counted(changed.size, 'item')}, first ${[...changed][0]}.`,
    disputed.length > 0 &&
      `Changed here too, so choose the text in the editor: ${counted(disputed.length, 'item')}, first ${disputed[0]}.`,
    lost.length > 0 &&
      `Kept, though it does not fit the corrected text: the work on ${counted(lost.length, 'item')}, first ${lost[0]}.`,
    moved.length > 0 && `Kept, though no longer assigned to ${annotator}: ${counted(moved.length, 'item')}.`,
    unlisted.size > 0 &&
      `Kept, though the project does not list them: the labels ${[...unlisted].join(', ')}; see Corpus, Clause labels.`,
    split.length > 0 &&
      `Edited in two places, and both versions kept: ${counted(split.length, 'item')}, first ${split[0]}.`,
  ];
  return { outcome: 'merged', message: notes.filter(Boolean).join(' ') };
}

/** Another id than the lead's, since both may be opened on one computer. */
const identityOf = ({ project, annotator, formerly }: WorkPackage): { id: string; name: string } => ({
  id: idOf(project.id, layerKey(formerly ?? annotator)),
  name: project.name,
});

/** What a package changed for its annotator, beside bringing items. */
function newsOf(project: Project, before: Campaign, annotator: string): string[] {
  const { items } = project;
  const after = campaignOf(project);
  const heard = new Set(before.records('comment').map(({ id }) => id));
  const answers = after.records('comment').filter(({ id, author }) => !heard.has(id) && !samePerson(author, annotator));
  const kept = new Set(after.ofAnnotator(annotator).map(({ item }) => item));
  const taken = before
    .ofAnnotator(annotator)
    .filter(({ item }) => !items.heirs(items.named(item)!).some(({ id }) => kept.has(id)));
  return [
    answers.length > 0 && `The lead has sent ${counted(answers.length, 'answer')}; see Comments on the Team screen.`,
    taken.length > 0 && `No longer assigned to you: ${counted(taken.length, 'item')}.`,
    kept.size === 0 && 'You have no items now; send back any work that you have done.',
  ].filter((note) => note !== false);
}

async function mergeWork(project: Project, pack: WorkPackage): Promise<Outcome> {
  const { annotator, number } = pack;
  if (identityOf(pack).id !== project.manifest.id) {
    const message =
      pack.project.id === project.manifest.id
        ? `This is the package that went out to ${annotator}, and holds no new work; ask for the one that “Send back” writes`
        : `The package is ${annotator}'s work in “${pack.project.name}”, which this project is not`;
    return { outcome: 'foreign', message: `${message}. Nothing was changed.` };
  }
  const latest = packageOf(project)?.number ?? 0;
  if (number < latest)
    return {
      outcome: 'stale',
      message: `Package ${number} is stale: package ${latest} is open already. Nothing was changed.`,
    };
  const removals = await takeInRemovals(project, pack);
  const before = campaignOf(project);
  const { [relationSetsName]: sets, [guidelinesName]: guidelines, [precedentsName]: precedents } = pack.files;
  if (sets !== undefined) await takeInRelationSets(project, sets);
  if (guidelines !== undefined) await takeInGuidelines(project, guidelines);
  const labels = pack.files[clauseLabelsName];
  if (labels !== undefined) await takeInClauseLabels(project, labels);
  await takeInRulings(project, pack.files);
  const unknown = pack.items.filter(({ version }) => !project.items.keyed(version));
  await project.saveItems(pack.items);
  // A sentence that was split travels with its parts, and is no item.
  const added = new Set(unknown.flatMap(({ version }) => project.items.head(project.items.keyed(version)!.id) ?? []))
    .size;
  const { analyses, trees, records } = localised(pack, project);
  const sourced = analyses.map(({ item, analyses: own }) => {
    const held = project.sources.analyses(item).map(({ source }) => source);
    return {
      of: project.items.named(item)!.key,
      analyses: own.filter(({ source }) => !held.includes(source)),
      records: [],
    };
  });
  await project.saveItems(
    [],
    sourced.filter((own) => own.analyses.length > 0),
  );
  await saveTrees(project, trees);
  if (precedents !== undefined) await writeWhole(join(project.path, precedentsName), [precedents]);
  const context = pack.files[contextName];
  if (context !== undefined) await writeWhole(join(project.path, contextName), [context]);
  const models = await takeInModels(project, pack.files[modelsName]);
  // Last, since it marks the package as taken in.
  const issue = {
    type: 'issue',
    id: idOf(pack.project.id, annotator, number),
    project: pack.project.id,
    annotator,
    number,
  } as const;
  await record(project, ...records, issue);
  project.onChange({ type: 'changed' });
  if (number === latest && added === 0) return { outcome: 'known', message: `Package ${number} is open already.` };
  const opened = `Opened package ${number} for ${annotator}: ${counted(added, 'new item')}.`;
  return {
    outcome: 'merged',
    message: [opened, ...removals(), ...newsOf(project, before, annotator), ...models].join(' '),
  };
}

export async function mergePackage(project: Project, file: string, pack = inspect(file)): Promise<Receipt> {
  if ('outcome' in pack) return pack;
  return { file, ...(await (pack.kind === 'work' ? mergeWork(project, pack) : mergeReturn(project, pack))) };
}

/** The annotator's project for a package that brings work; by default in this installation's own folder. */
export function projectFor(pack: WorkPackage, path?: string): Promise<Project> {
  const identity = identityOf(pack);
  return Project.openOrCreate(
    path ?? homePath('Packages', `${safeFileName(pack.annotator)}-${identity.id.slice(0, 8)}`),
    identity,
  );
}
