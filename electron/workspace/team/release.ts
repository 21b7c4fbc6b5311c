/** A release is a folder that appears whole or not at all. The same gold and choices give the same bytes. */
import { createHash } from 'node:crypto';
import { createReadStream, existsSync, readdirSync, statSync } from 'node:fs';
import { rm, rmdir } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { Released, ReleaseOrder } from '../../../core/api/team.ts';
import { clauseLabelsName } from '../../../core/formats/clause-labels.ts';
import type { Context, Entry, Format, Report } from '../../../core/formats/format.ts';
import { convertEntries } from '../../../core/formats/pipeline.ts';
import { formatNamed } from '../../../core/formats/table.ts';
import { isGraphTask, type Task, teamRulesOf, toTrees } from '../../../core/project/tasks.ts';
import { statisticsOf } from '../../../core/score/statistics.ts';
import type { Findings } from '../../../core/score/table.ts';
import { samePerson } from '../../../core/team/campaign.ts';
import { datasetLines } from '../../../core/team/dataset.ts';
import { cardName, datasetCard, datasetFile } from '../../../core/team/dataset-card.ts';
import { standoffExtension, standoffFormat, toStandoff } from '../../../core/team/standoff.ts';
import { tableExtensions, writeTables } from '../../../core/team/table-formats.ts';
import { counted } from '../../../core/text/count.ts';
import { languageOf } from '../../../core/text/item.ts';
import { fieldsOf } from '../../../core/text/metadata.ts';
import { UserError } from '../../files/faults.ts';
import { Output, writeWhole } from '../../files/output.ts';
import { fileSource } from '../../files/source.ts';
import { clearPartials, makeFolder, partialPath, renameOver } from '../../files/staging.ts';
import { clauseLabelsToPack } from '../clause-labels.ts';
import { guidelinesToPack } from '../guidelines.ts';
import { createJob, type Job } from '../jobs.ts';
import { sourcesOf } from '../current-sources.ts';
import type { Project } from '../project.ts';
import { withProjectSets } from '../relation-sets.ts';
import { backlogOf, goldLayer } from './adjudication.ts';
import { agreementReport } from './agreement.ts';
import { campaignOf, idOf, record } from './campaign.ts';
import { checksumsName, readChecksums, sha256, writeChecksums } from './checksums.ts';
import { splitsOf } from './release-splits.ts';
import { guidelinesName, refusing } from './texts.ts';

export const dataFolder = 'data';

export function writableFormat(name: string): Format {
  const format = formatNamed(name);
  if (!format?.write) throw new UserError(`“${name}” is no format that can be written`);
  return format;
}

export function writeSplit(
  output: Output,
  stem: string,
  entries: Iterable<Entry>,
  format: Format,
  context: Context,
): Promise<void> {
  const out = stem + (format.perDocument ? '' : format.extensions[0]);
  return output.entries(convertEntries(entries, context, format), format, out, context);
}

/** Without statuses and comments, which are the campaign's and not the corpus's. */
function* goldEntries(
  project: Project,
  tasks: readonly Task[],
  ids: readonly string[],
  job: Job,
  analysed = true,
): Generator<Entry> {
  const gold = project.layer(goldLayer.name);
  for (const id of ids) {
    job.signal.throwIfAborted();
    const revisions = tasks.flatMap((task) => gold.current(id, task) ?? []);
    const trees = toTrees(revisions);
    // The source of an imported discourse tree is one annotator's reading, which gold replaces.
    const { analyses = [], records } = analysed ? sourcesOf(project, id) : {};
    yield {
      item: project.items.get(id)!,
      analyses: analyses.filter(({ kind }) => kind !== 'discourse'),
      records,
      trees,
      layer: gold.name,
    };
  }
}

/** A graph spells out its words, so a stand-off release has none. */
function releasedTasks(project: Project, { task }: ReleaseOrder, isStandoff: boolean, report: Report): Task[] {
  const tasks = project.layers.get(goldLayer.name)?.tasks.filter((own) => own === (task ?? own)) ?? [];
  if (!isStandoff || !tasks.some(isGraphTask)) return tasks;
  const cause = 'a graph spells out the words of its text, so a stand-off release holds none';
  if (tasks.every(isGraphTask)) throw new UserError(`Nothing was released: ${cause}`);
  report({ severity: 'warning', message: `left out the gold graphs: ${cause}` });
  return tasks.filter((own) => !isGraphTask(own));
}

function goldItems(project: Project, tasks: readonly Task[], order: ReleaseOrder, report: Report): string[] {
  const gold = project.layers.get(goldLayer.name);
  const heads = project.items.heads.filter((head) => tasks.some((task) => gold!.status(head.id, task)));
  if (heads.length === 0) throw new UserError('There is no gold to release yet; adjudicate first');
  const split = heads.find((head) => tasks.some((task) => gold!.headIds(head.id, task).length > 1));
  if (split) throw new UserError(`Gold has two versions of ${split.id}; adjudicate it first`);
  const disputed = heads.find(({ conflict }) => conflict);
  if (disputed)
    throw new UserError(`The text of ${disputed.id} was changed in different ways; choose one in the editor first`);
  const unchecked = heads.filter(({ id }) => tasks.some((task) => gold!.needsCheck(id, task)));
  if (unchecked.length > 0) {
    const message = `a correction of the text touched the gold of ${counted(unchecked.length, 'item')}, first ${unchecked[0].id}, which nobody has checked`;
    report({ severity: 'warning', message });
  }
  const left = project.items.heads.length - heads.length;
  const asked = order.task ? [order.task] : [undefined, ...tasks.filter(isGraphTask)];
  const differing = [...new Set(asked.flatMap((task) => backlogOf(project, order.layers, task).differing))];
  if (left > 0) {
    const waiting = differing.length > 0 ? `; ${differing.length} await adjudication` : '';
    const message = `left out ${counted(left, 'item')} with no gold ${teamRulesOf(tasks[0]).noun}${waiting}`;
    report({ severity: 'warning', message });
  } else if (differing.length > 0)
    report({
      severity: 'warning',
      message: `${counted(differing.length, 'item')} changed after adjudication, first ${differing[0]}`,
    });
  return heads.map(({ id }) => id);
}

async function checksumsIn(folder: string): Promise<[path: string, sha256: string][]> {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((path) => path.replaceAll('\\', '/'));
  const sums: [string, string][] = [];
  for (const path of paths.sort().filter((own) => own !== checksumsName && statSync(join(folder, own)).isFile())) {
    const hash = createHash('sha256');
    await pipeline(createReadStream(join(folder, path)), hash);
    sums.push([path, hash.digest('hex')]);
  }
  return sums;
}

const json = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

function* standoffLines(entries: Iterable<Entry>): Generator<string> {
  for (const entry of entries) yield `${JSON.stringify(toStandoff(entry, sha256))}\n`;
}

function reportFiles(name: string, { tables, json: figures }: Findings): [string, string][] {
  const formats = (['markdown', 'csv', 'latex'] as const).filter(() => tables.length > 0);
  return [
    [`${name}.json`, json(figures)],
    ...formats.map((format): [string, string] => [name + tableExtensions[format], writeTables(tables, format)]),
  ];
}

/** The languages of some items and the names of their fields, in order. */
function surveyOf(project: Project, ids: Iterable<string>): { languages: string[]; fields: string[] } {
  const languages = new Set<string>();
  const fields = new Set<string>();
  for (const id of ids) {
    const item = project.items.get(id)!;
    languages.add(languageOf(item.text));
    for (const name of Object.keys(fieldsOf(item))) fields.add(name);
  }
  return { languages: [...languages].sort(), fields: [...fields].sort() };
}

/** Gives the ids that are in the split's files. Without a format, it is written stand-off. */
async function writeData(
  stem: string,
  ids: readonly string[],
  entries: Iterable<Entry>,
  format: Format | undefined,
  context: Context,
): Promise<readonly string[]> {
  if (format) return (await Output.write(context, (output) => writeSplit(output, stem, entries, format, context))).ids;
  await writeWhole(stem + standoffExtension, standoffLines(entries));
  return ids;
}

export async function release(
  project: Project,
  order: ReleaseOrder,
  asked: Context,
  job = createJob(),
): Promise<Released> {
  const format = order.format.toLowerCase() === standoffFormat ? undefined : writableFormat(order.format);
  const [path, context] = [resolve(order.path), { ...asked, choices: withProjectSets(project, asked.choices) }];
  if (existsSync(path) && (!statSync(path).isDirectory() || readdirSync(path).length > 0))
    throw new UserError(`A release is never overwritten, and ${order.path} is not empty; choose a new folder`);
  const tasks = releasedTasks(project, order, !format, context.report);
  const ids = goldItems(project, tasks, order, context.report);
  const splits = splitsOf(project, ids, order, context.report);

  // A name stands for one set of trees and splits, in whatever format.
  const content = createHash('sha256');
  for (const [split, own] of splits)
    for (const { item, trees } of goldEntries(project, tasks, own, job, false))
      content.update(JSON.stringify([split, item.id, item.text, trees]));
  const checksum = content.digest('hex');
  if (
    campaignOf(project)
      .records('release')
      .some((old) => samePerson(old.name, order.name) && old.checksum !== checksum)
  )
    throw new UserError(`“${order.name}” was released with other trees or splits; give this release another name`);

  await makeFolder(dirname(path));
  await clearPartials([path]);
  const folder = partialPath(path);
  try {
    // From here on, every figure is of what the format could hold.
    const written = new Map<string, readonly string[]>();
    for (const [at, [name, own]] of [...splits].entries()) {
      job.progress(at / (splits.size + 1));
      const entries = goldEntries(project, tasks, own, job, !!format);
      written.set(name, await writeData(join(folder, dataFolder, name), own, entries, format, context));
    }
    const held = new Set([...written.values()].flat());
    const leftOut = ids.filter((id) => !held.has(id));
    if (held.size === 0) throw new UserError(`${order.format} can hold none of the gold items; choose another format`);
    if (leftOut.length > 0) {
      const message = `left out ${leftOut.length} of ${counted(ids.length, 'gold item')}, which release.json lists; hca holds them all`;
      context.report({ severity: 'warning', message });
    }
    const sizes = [...written].map(([name, own]) => [name, own.length] as const);
    const rows = [...written].flatMap(([name, own]) => own.map((id) => [id, name]));
    const about = { name: order.name, project: project.manifest.name, format: format?.name ?? standoffFormat };
    // Guidelines are apt to quote the corpus.
    const guidelines = format && guidelinesToPack(project);
    const labels = tasks.includes('clauses') && clauseLabelsToPack(project, !!format);
    const files = [
      [
        'release.json',
        json({
          ...about,
          items: held.size,
          splits: Object.fromEntries(sizes),
          leftOut: leftOut.length > 0 ? leftOut : undefined,
          task: order.task,
          seed: order.seed,
          stratifiedBy: order.stratify,
          checksum,
        }),
      ],
      ['splits.csv', writeTables([{ title: 'Splits', columns: ['id', 'split'], rows }], 'csv')],
      ...reportFiles(
        'statistics',
        statisticsOf(
          goldEntries(
            project,
            tasks,
            ids.filter((id) => held.has(id)),
            job,
            false,
          ),
        ),
      ),
      ...reportFiles('agreement', agreementReport(project, { layers: order.layers, task: order.task })),
      ...(labels ? [[clauseLabelsName, labels]] : []),
      ...(guidelines ? [[guidelinesName, guidelines]] : []),
    ];
    for (const [name, text] of files) await writeWhole(join(folder, name), [text]);
    const { languages, fields } = surveyOf(project, held);
    const shape = { tasks, fields, hasText: !!format };
    for (const [name, own] of written) {
      const lines = datasetLines(goldEntries(project, tasks, own, job, false), shape);
      if (own.length > 0) await writeWhole(join(folder, datasetFile(name)), lines);
    }
    await writeWhole(join(folder, checksumsName), [writeChecksums(await checksumsIn(folder))]);
    // It has no checksum, since its authors have their licence and citation to add.
    const card = { ...about, checksum, languages, shape, splits: sizes, files: files.map(([name]) => name) };
    await writeWhole(join(folder, cardName), [datasetCard(card)]);
    // Git would otherwise change the line ends on Windows, and the checksums with them.
    await writeWhole(join(folder, '.gitattributes'), ['* -text\n']);
    job.signal.throwIfAborted();
    if (existsSync(path)) await rmdir(path);
    await renameOver(folder, path);
    const facts = { name: order.name, items: held.size, format: about.format, checksum };
    await record(project, { type: 'release', id: idOf(facts), ...facts, time: new Date().toISOString() });
    return { checksum, splits: sizes };
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** Reports each file that is missing or changed, and gives how many are as they were released. */
export async function verifyRelease(folder: string, report: Report): Promise<number> {
  const list = join(folder, checksumsName);
  if (!existsSync(list)) throw new UserError(`${folder} is no release: it has no ${checksumsName}`);
  const [listed, found] = [
    readChecksums(refusing(list, () => fileSource(list).text())),
    new Map(await checksumsIn(folder)),
  ];
  if (listed.size === 0) report({ severity: 'error', file: list, message: 'it lists no files' });
  const changed = [...listed].filter(([path, sum]) => found.get(path) !== sum);
  for (const [path] of changed)
    report({
      severity: 'error',
      file: join(folder, path),
      message: `the file ${found.has(path) ? 'has changed' : 'is missing'}`,
    });
  return listed.size - changed.length;
}
