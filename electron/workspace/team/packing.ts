/** What goes into a work package, on its way out and on its way back. */
import { join } from 'node:path';
import type { Packed } from '../../../core/api/team.ts';
import { clauseLabelsName } from '../../../core/formats/clause-labels.ts';
import { withoutTreeComments } from '../../../core/formats/metadata.ts';
import type { ItemRevision } from '../../../core/project/item-revision.ts';
import { isDone } from '../../../core/project/status.ts';
import { samePerson } from '../../../core/team/campaign.ts';
import { packageExtension, type TeamRecord } from '../../../core/team/records.ts';
import type { Analysis } from '../../../core/text/item.ts';
import { UserError } from '../../files/faults.ts';
import { type Guard, Output, safeFileName } from '../../files/output.ts';
import { clauseLabelsToPack } from '../clause-labels.ts';
import { isExcluded } from '../corpus/parts.ts';
import { contextToPack } from '../context.ts';
import { createJob } from '../jobs.ts';
import { guidelinesToPack } from '../guidelines.ts';
import { rulingsToPack } from '../study/rulings.ts';
import type { Project } from '../project.ts';
import { relationSetsName, relationSetsToPack } from '../relation-sets.ts';
import type { Layer } from '../store/layers.ts';
import { itemsNamedIn } from '../store/records.ts';
import { visibleAnalyses } from '../visibility.ts';
import { contextName, modelsName, precedentsName, type WorkPackage, writePackage, zipPackage } from './archive.ts';
import { campaignOf, idOf, memberNamed, packageOf, record } from './campaign.ts';
import { suggestionLayers } from './layer-roles.ts';
import { modelsToPack } from './packed-models.ts';
import { goldPrecedents } from './precedents.ts';
import { removalsToPack } from './removals.ts';
import { strayWork } from './stray-work.ts';
import { guidelinesName } from './texts.ts';

export interface PackingOrder {
  /** A folder; or the file itself, for one annotator. */
  readonly out: string;
  /** `recipientsOf`, if empty. */
  readonly annotators: readonly string[];
  readonly suggestions?: readonly string[];
  readonly precedents: boolean;
  /** Whether the learnt clause models that are in use go too. */
  readonly model?: boolean;
  readonly replace?: boolean;
}

/** With all its history, so that a later package's trees replace an earlier one's. */
function treesOf(layer: Layer, item: string): WorkPackage['trees'] {
  const { name, kind } = layer;
  return layer.tasks.flatMap((task) => layer.asMade(item, task).map((revision) => ({ name, kind, revision })));
}

function ownTrees(project: Project, annotator: string): WorkPackage['trees'] {
  const layer = project.layers.get(annotator);
  return layer ? [...project.items.all].flatMap(({ id }) => treesOf(layer, id)) : [];
}

function keysOf({ items }: Project, ids: Iterable<string>): WorkPackage['keys'] {
  return [...new Set(ids)].flatMap((id) => items.named(id) ?? []).map(({ id, key }) => [id, key]);
}

/** A source's own fields may hold a tree too, so they stay out. */
function historyOf({ items }: Project, id: string): ItemRevision[] {
  return items.history(id).map((revision) => ({ ...revision, meta: undefined }));
}

/** A CoNLL-U file may mark somebody's clauses or discourse units in its last column. */
function withoutUnits(analysis: Analysis): Analysis {
  if (analysis.format !== 'conllu') return analysis;
  const source = withoutTreeComments(analysis.source).replace(/(?<=^\d.*\t)[^\t\n]*$/gm, (misc) => {
    const kept = misc.split('|').filter((part) => !/^(?:BeginSeg|Seg|Discourse)=/i.test(part));
    return kept.join('|') || '_';
  });
  return { ...analysis, source };
}

/** The rounds and batches that make up one person's work, and what was said to them. */
function recordsFor(project: Project, annotator: string): TeamRecord[] {
  const campaign = campaignOf(project);
  const own = campaign.records('batch').filter((batch) => samePerson(batch.annotator, annotator));
  const taken = campaign.records('batch').filter(({ takenFrom }) => own.some(({ id }) => id === takenFrom));
  const comments = campaign.records('comment').filter((comment) => samePerson(comment.annotator, annotator));
  return [...new Set([...own, ...taken]), ...campaign.records('round'), ...campaign.records('withdrawal'), ...comments];
}

function workFor(
  project: Project,
  annotator: string,
  offered: readonly Layer[],
  isFirst: boolean,
): Pick<WorkPackage, 'items' | 'keys' | 'analyses' | 'trees' | 'records'> {
  const assignments = campaignOf(project).ofAnnotator(annotator);
  const assigned = new Set(assignments.map(({ item }) => item));
  const { items } = project;
  const isPresent = (id: string): boolean => {
    const head = items.named(id);
    return !!head && items.heirs(head).some(({ removed }) => removed === undefined);
  };
  const all = recordsFor(project, annotator);
  const records = all.filter((other) => other.type !== 'comment' || isPresent(other.item));
  const written = ownTrees(project, annotator);
  const own = written.filter(({ revision }) => isPresent(revision.item));
  // An earlier package may have brought these, so they go bare, to be taken away.
  const excluded = [...all.flatMap(itemsNamedIn), ...written.map(({ revision }) => revision.item)]
    .flatMap((id) => (isFirst ? [] : (items.named(id) ?? [])))
    .filter(isExcluded)
    .flatMap((head) => items.family(head).map(({ id }) => id));
  const named = new Set([
    ...assignments.map(({ item }) => item),
    ...own.map(({ revision }) => revision.item),
    ...records.flatMap((other) => (other.type === 'comment' ? other.item : [])),
  ]);
  // A sentence that was split or joined has its trees through the others.
  const families = [...named]
    .flatMap((id) => project.items.named(id) ?? [])
    .map((head) => project.items.family(head).map(({ id }) => id));
  const ids = [...new Set(families.flat())];
  const unaided = new Set(assignments.filter((own) => own.unaided).map(({ item }) => item));
  const aided = new Set(
    families.filter((family) => family.some((id) => assigned.has(id)) && !family.some((id) => unaided.has(id))).flat(),
  );
  const shown = (id: string): readonly Layer[] => (aided.has(id) ? offered : []);
  return {
    items: [...new Set([...ids, ...excluded])].flatMap((id) => historyOf(project, id)),
    keys: keysOf(project, [...ids, ...records.flatMap(itemsNamedIn)]),
    analyses: ids.map((item) => ({ item, analyses: visibleAnalyses(project, item, shown(item)).map(withoutUnits) })),
    trees: [...own, ...ids.flatMap((id) => shown(id).flatMap((layer) => treesOf(layer, id)))],
    records,
  };
}

function chosenSuggestions(project: Project, names: readonly string[] | undefined): Layer[] {
  const possible = suggestionLayers(project);
  if (!names) return possible.filter(({ usual }) => usual).map(({ layer }) => layer);
  return [...new Set(names.map((name) => project.layer(name)))].map((layer) => {
    if (possible.some((other) => other.layer === layer)) return layer;
    throw new UserError(`A work package is blind, so “${layer.name}” cannot go into it`);
  });
}

/** Those who have work, and those whose last package gave them work that has since been taken from them. */
export function recipientsOf(project: Project): string[] {
  const campaign = campaignOf(project);
  return campaign.annotators.filter((name) => {
    const last = campaign.numbered('issue').findLast((issue) => samePerson(issue.annotator, name));
    return campaign.ofAnnotator(name).length > 0 || (last && !last.idle);
  });
}

/** Writes one blind package for each annotator. */
export async function packWork(project: Project, order: PackingOrder, job = createJob()): Promise<Packed[]> {
  const campaign = campaignOf(project);
  const annotators =
    order.annotators.length > 0 ? order.annotators.map((name) => memberNamed(project, name)) : recipientsOf(project);
  if (annotators.length === 0) throw new UserError('Nobody has been given work; make a plan first');
  const toFile = order.out.toLowerCase().endsWith(packageExtension);
  if (toFile && annotators.length > 1) throw new UserError('Each annotator gets a file; name a folder to write to');
  const [offered, packed] = [chosenSuggestions(project, order.suggestions), [] as Packed[]];
  const { id, name } = project.manifest;
  const issues: TeamRecord[] = [];
  const models = order.model ? modelsToPack(project) : undefined;

  async function stage(output: Output, annotator: string): Promise<void> {
    job.signal.throwIfAborted();
    const earlier = campaign.numbered('issue').filter((issue) => samePerson(issue.annotator, annotator));
    const number = (earlier.at(-1)?.number ?? 0) + 1;
    const work = { ...workFor(project, annotator, offered, number === 1), ...removalsToPack(project, annotator) };
    const ids = new Set(work.items.map((item) => item.name).filter((item) => project.items.head(item)));
    const precedents = order.precedents ? goldPrecedents(project, ({ item }) => !ids.has(item.id)) : [];
    const texts = Object.entries({
      [guidelinesName]: guidelinesToPack(project),
      ...rulingsToPack(project),
      [relationSetsName]: relationSetsToPack(project),
      [clauseLabelsName]: clauseLabelsToPack(project),
      [precedentsName]: JSON.stringify(precedents),
      [contextName]: contextToPack(project, ids),
      [modelsName]: models?.text,
    });
    const files = Object.fromEntries(texts.filter(([, text]) => text !== undefined));
    let stem = safeFileName(`${name.slice(0, 60)}-${annotator}`);
    while (packed.some(({ path }) => samePerson(path, join(order.out, stem + packageExtension)))) stem += '_';
    const path = toFile ? order.out : join(order.out, stem + packageExtension);
    const idle = campaign.ofAnnotator(annotator).length === 0 || undefined;
    issues.push({ type: 'issue', id: idOf(id, annotator, number), project: id, annotator, number, idle });
    await output.text(path, zipPackage({ kind: 'work', project: { id, name }, annotator, number, ...work, files }));
    const toDo = [...ids].filter((item) => !isDone(project.layers.get(annotator)?.status(item, 'clauses')));
    const learnt = models && toDo.filter((item) => models.hasLearnt(project.items.head(item)!.text)).length;
    job.progress(packed.push({ path, annotator, items: ids.size, learnt }) / annotators.length);
  }

  await Output.write({ replace: order.replace }, async (output) => {
    for (const annotator of new Set(annotators)) await stage(output, annotator);
  });
  await record(project, ...issues);
  return packed;
}

/** Writes all that the annotator has done so far, so that the latest such file is the only one that the lead needs. */
export async function packReturn(project: Project, out: string, guard?: Guard): Promise<Packed> {
  const issue = packageOf(project);
  if (!issue)
    throw new UserError('This project did not come from a work package, so there is nobody to send it back to');
  const { annotator, number } = issue;
  const trees = ownTrees(project, annotator);
  const leftOut = strayWork(project);
  if (leftOut.length > 0 && trees.length === 0)
    throw new UserError(
      `This package is ${annotator}'s, but its trees were made as “${leftOut[0].name}”; include them to send them`,
    );
  const comments = campaignOf(project).records('comment');
  const records = comments.filter((own) => samePerson(own.author, annotator) && samePerson(own.annotator, annotator));
  const { name } = project.manifest;
  const file = `${safeFileName(`${name.slice(0, 60)}-${annotator}`)}-return${packageExtension}`;
  const path = out.toLowerCase().endsWith(packageExtension) ? out : join(out, file);
  const header = { kind: 'return', project: { id: issue.project, name }, annotator, number } as const;
  const changed = [...project.items.all].filter(({ id, cut }) => cut || project.items.outlines(id).length > 1);
  const changes = changed
    .flatMap(({ id }) => historyOf(project, id))
    .filter(({ parents, recut }) => recut || parents.length > 0);
  const keys = keysOf(project, records.flatMap(itemsNamedIn));
  await writePackage(path, { ...header, keys, items: changes, analyses: [], trees, records, files: {} }, guard);
  const items = new Set(trees.map(({ revision }) => revision.item)).size;
  return { path, annotator, items, leftOut: leftOut.length > 0 ? leftOut : undefined };
}
