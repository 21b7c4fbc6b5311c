import { randomBytes } from 'node:crypto';
import type { Input } from '../../core/api/files.ts';
import { frameworkOfRows } from '../../core/formats/conllu/graph.ts';
import { parseConllu } from '../../core/formats/conllu/sentence.ts';
import { attempt, type Choices, type Entry, type Report } from '../../core/formats/format.ts';
import { graphOfAnalysis, holdsGraph } from '../../core/formats/graph/graphs.ts';
import { featuresFields } from '../../core/formats/metadata.ts';
import { baseNameOf, fileNameOf } from '../../core/formats/source.ts';
import { graphKinds } from '../../core/graph/graph.ts';
import { derivedLayers } from '../../core/project/derived.ts';
import type { ImportRecord, ImportSummary } from '../../core/project/imports.ts';
import { defaultLayer } from '../../core/project/layer.ts';
import { isGraphTask, rulesOf, type Task, taskOfGraph, type Trees, treesIn } from '../../core/project/tasks.ts';
import { type Analysis, isParse, type Item } from '../../core/text/item.ts';
import { differInLetters, type Joined } from '../../core/text/join.ts';
import { wording } from '../../core/text/skeleton.ts';
import { withProjectAbbreviations } from './abbreviations.ts';
import { withClauseConventions } from './clause-labels.ts';
import { Batch, type Incoming } from './importing/batch.ts';
import { printOf } from './importing/contents.ts';
import { fieldsAdded } from './importing/fields.ts';
import { type Part, readFiles } from './importing/files.ts';
import { Joining, type Known } from './importing/joining.ts';
import { createJob, type Job } from './jobs.ts';
import type { Project } from './project.ts';
import { withProjectSets } from './relation-sets.ts';
import { firstRevision, itemKey } from './store/ids.ts';
import { isPersonal } from './team/layer-roles.ts';

export interface ImportOptions {
  /** Without one, trees go to the usual layer, and so do graphs unless it has others for the same sentences. */
  readonly layer?: string;
  /** Joins a record to the item of its id even where a few words differ. */
  readonly joinById?: boolean;
  /** How the files were read, which an update repeats. */
  readonly choices?: Choices;
  readonly encoding?: string;
  /** For an update: the import to go on with, and the layers whose trees and graphs it replaces. */
  readonly update?: { readonly record: ImportRecord; readonly treeLayer?: string; readonly graphLayer?: string };
}

/** An item of the project, or about to be, at the version that a record speaks of. */
interface Target {
  readonly item: Item;
  readonly key: string;
  readonly version: string;
}

const clashes = { reordered: 'its words in another order', reworded: 'other words', different: 'another text' };

/** V8 keeps a whole string for as long as a slice of it lives, which here would be every parse of the corpus. */
const copyOf = (slice: string): string => JSON.parse(JSON.stringify(slice)) as string;

/** Undefined if the source has been damaged. */
function graphIn(analysis: Analysis, item: Item): Pick<Incoming, 'task' | 'tree'> | undefined {
  const { kind, format, source } = analysis;
  const sentence =
    kind === 'ud' &&
    format === 'conllu' &&
    attempt(
      () => {},
      undefined,
      () => parseConllu(source),
    );
  if (sentence) return { task: taskOfGraph({ framework: frameworkOfRows(sentence) }), tree: { conllu: source } };
  const tree = graphOfAnalysis(analysis, item);
  return tree && { task: taskOfGraph(tree), tree };
}

class Import {
  added = 0;
  joined = 0;
  readonly batch: Batch;
  readonly #project: Project;
  readonly #options: ImportOptions;
  readonly #report: Report;
  readonly #job: Job;
  readonly #joining: Joining;
  /** The last repeat of each id and text that was given a key. */
  readonly #repeats = new Map<string, number>();
  #origin: { readonly path: string; graphLayer: string } | undefined;

  constructor(project: Project, options: ImportOptions, report: Report, job: Job) {
    this.#project = project;
    this.#options = options;
    this.#report = report;
    this.#job = job;
    this.batch = new Batch(project);
    this.#joining = new Joining(project.items, options.joinById ? 'words' : 'punctuation');
  }

  #newItem({ item }: Entry, clash: Joined<Known>['clash'], report: Report): Target {
    const first = itemKey(item);
    let key = first;
    while (this.batch.holds(key) || this.#project.items.keyed(key)) {
      this.#repeats.set(first, (this.#repeats.get(first) ?? 0) + 1);
      key = itemKey(item, this.#repeats.get(first));
    }
    const id = this.batch.freeId(item.id);
    const named = id === item.id ? item : { ...item, id };
    const revision = firstRevision(named, key);
    this.batch.addItem(revision);
    if (named.id !== item.id) {
      this.batch.addMention({ of: key, name: item.id });
      const cause = clash ? `the project has ${item.id} with ${clashes[clash]}` : `the id ${item.id} is used again`;
      report({ severity: 'warning', message: `${cause}; added as ${named.id}` });
      if (clash === 'reworded')
        this.batch.losses.add(
          'kept apart from an item of the same id and nearly the same words; joining by id would make them one',
          named.id,
        );
    }
    const known = { id: copyOf(item.id), text: copyOf(item.text), key, version: revision.version };
    this.#joining.add(item.kind, { ...known, document: item.kind === 'document' ? id : item.document });
    this.added++;
    return { item: named, key, version: revision.version };
  }

  #joinedItem({ item: record }: Entry, match: Known): Target {
    const { key, version } = match;
    const { losses } = this.batch;
    const head = this.#project.items.keyed(key)!;
    const item = this.#project.items.at(version)!;
    if (!this.#options.update && differInLetters(record, match)) {
      const what = wording(record.text) === wording(match.text) ? 'punctuation' : 'wording';
      losses.add(`joined by id although the ${what} differs; the project keeps its own`, item.id);
    }
    if (head.removed !== undefined && this.#project.items.heirs(head).every(({ removed }) => removed !== undefined))
      losses.add('joined an item that was removed, and stays so until it is restored', item.id);
    const fields = Object.entries(record.meta ?? {}).filter(
      ([name, value]) => name !== 'standIn' && item.meta?.[name] !== value,
    );
    // A change to metadata is named by `fieldsAdded`.
    const replaced = fields
      .filter(([name, value]) => item.meta?.[name] !== undefined && !featuresFields({ [name]: value }))
      .map(([name]) => name);
    if (replaced.length > 0 && !this.#options.update) losses.add('replaced the value of a field', item.id, replaced);
    const document = item.document === undefined ? record.document : undefined;
    const isNewId = record.id !== head.id && !head.aliases.includes(record.id);
    if (isNewId) this.#joining.add(head.kind, { ...match, id: copyOf(record.id) });
    const added = fieldsAdded(this.#project.items, head, record, losses);
    if (isNewId || fields.length > 0 || document !== undefined || added)
      this.batch.addMention({
        of: key,
        name: record.id,
        document,
        meta: fields.length > 0 ? Object.fromEntries(fields) : undefined,
        ...added,
      });
    this.joined++;
    return { item, key, version };
  }

  #addSources(entry: Entry, { item, key }: Target, isNew: boolean): void {
    if (entry.analyses.length === 0 && !entry.records) return;
    const known = isNew ? { analyses: [], records: [] } : this.#project.sources.of(item.id);
    const analyses = entry.analyses
      .filter(isParse)
      .filter(({ kind, source }) => !known.analyses.some((other) => other.kind === kind && other.source === source));
    for (const { kind, name } of this.#options.update ? [] : analyses) {
      if (known.analyses.some((other) => other.kind === kind && other.name === name))
        this.batch.losses.add(`replaced the ${kind} analysis from an earlier file of the same name`, item.id);
    }
    const records = entry.records?.filter(({ text }) => !known.records.some((other) => other.text === text)) ?? [];
    this.batch.addSourced({ of: key, analyses, records });
  }

  /** Over the item's own tokens. A graph brings its own. */
  #carried(trees: Partial<Trees>, entry: Entry, { item, version }: Target, report: Report): Incoming[] {
    return treesIn(trees).flatMap(({ task, tree: written }) => {
      const tree = isGraphTask(task) ? written : rulesOf(task).carry(written, entry.item, item);
      if (tree) return { item: item.id, textVersion: version, task, tree, report };
      report({ severity: 'error', message: `${item.id}: its tree does not fit the text that the project has` });
      return [];
    });
  }

  /** The record's trees and graphs. Of two graphs in one framework, the first counts. */
  #annotationsOf(entry: Entry, target: Target, report: Report): Incoming[] {
    const { item, version } = target;
    const { status, comment } = entry;
    const found: Incoming[] = this.#carried(entry.trees, entry, target, report).map((own) =>
      Object.assign(own, { status, comment }),
    );
    for (const analysis of entry.analyses.filter((own) => graphKinds.some((kind) => holdsGraph(own, kind)))) {
      const graph = graphIn(analysis, item);
      if (graph && found.every((other) => other.task !== graph.task))
        found.push({ item: item.id, textVersion: version, task: graph.task, tree: graph.tree, report });
      else if (!isParse(analysis)) {
        this.batch.losses.add('left out a further graph of one framework, since a layer holds one', item.id, [
          analysis.name,
        ]);
      }
    }
    return found;
  }

  /** The first layer in which these graphs replace none: that of their folder's other files, or else one named after them. */
  #layerFor(graphs: readonly Incoming[], file: string | undefined): string {
    const origin = this.#origin!;
    const stem = baseNameOf(file ?? origin.path);
    const isFree = (name: string): boolean => {
      const layer = this.#project.layers.get(name);
      if (layer && isPersonal(this.#project, layer)) return false;
      return graphs.map((graph) => this.batch.standing(name, graph)).every(({ old, same }) => !old || same);
    };
    let name = [origin.graphLayer, baseNameOf(origin.path), stem].find(isFree);
    for (let copy = 2; name === undefined; copy++) name = [`${stem}-${copy}`].find(isFree);
    if (name !== origin.graphLayer) {
      const message = `${origin.graphLayer} has other graphs for these sentences, so these go to the layer ${name}`;
      this.#report({ severity: 'warning', file, message });
    }
    return (origin.graphLayer = name);
  }

  /** `contested` are the tasks in which a layer may have graphs already, and gains this part's. */
  async add({ origin, format, entries, matches }: Part, contested: Set<Task>): Promise<void> {
    const { batch } = this;
    const { layer, choices, encoding, update } = this.#options;
    if (this.#origin?.path !== origin) {
      this.#origin = { path: origin, graphLayer: update?.graphLayer ?? defaultLayer };
      const id = randomBytes(9).toString('base64url');
      const time = new Date().toISOString();
      batch.begin(
        update?.record ?? { id, name: fileNameOf(origin), format: format?.name, layer, choices, encoding, time },
      );
    }
    const undecided: Incoming[] = [];
    const tasks = new Set<Task>();
    let file: string | undefined;
    const lines: { line: number; stored: string }[] = [];
    const joined: Iterable<Joined<Known> & { entry: Entry }> = matches
      ? [...matches].map(([entry, match]) => ({ entry, match }))
      : this.#joining.join(entries, format);
    for (const { entry, match, clash } of joined) {
      if (this.#job.signal.aborted) return;
      if (batch.isFull || (match && batch.holds(match.key))) await batch.write();
      ({ file } = entry);
      const place = { file, line: entry.line };
      const report: Report = (found) => this.#report({ ...place, ...found });
      const target = match ? this.#joinedItem(entry, match) : this.#newItem(entry, clash, report);
      lines.push({ line: entry.line ?? 0, stored: target.version + printOf(entry) });
      if (match) batch.addJoined(target.key, entry);
      this.#addSources(entry, target, !match);
      for (const incoming of this.#annotationsOf(entry, target, report)) {
        const unplaced = layer === undefined && isGraphTask(incoming.task);
        if (unplaced) tasks.add(incoming.task);
        if (unplaced && !update && contested.has(incoming.task)) undecided.push(incoming);
        else
          batch.addTree(layer ?? (unplaced ? this.#origin.graphLayer : (update?.treeLayer ?? defaultLayer)), incoming);
      }
      for (const derived of derivedLayers(entry, report)) {
        for (const incoming of this.#carried(derived.trees, entry, target, report))
          batch.addTree(derived.layer, Object.assign(incoming, { derived: true }));
      }
      await this.#job.breathe();
    }
    for (const task of tasks) contested.add(task);
    const graphLayer = this.#layerFor(undecided, file);
    for (const graph of undecided) {
      if (batch.isFull) await batch.write();
      batch.addTree(graphLayer, graph);
    }
    const inOrder = lines.sort((a, b) => a.line - b.line).map(({ stored }) => stored);
    if (file !== undefined && !update) batch.addContents({ file: fileNameOf(file), graphLayer, lines: inOrder });
  }
}

/**
 * Adds records to a project. Those that it has already are joined, so an import that was cut short can simply be
 * run again.
 */
export async function importEntries(
  project: Project,
  parts: Iterable<Part>,
  options: ImportOptions,
  report: Report,
  job = createJob(),
): Promise<ImportSummary> {
  await project.refresh();
  const run = new Import(project, options, report, job);
  const contested = new Set(project.layers.get(defaultLayer)?.tasks);
  for (const part of parts) {
    await run.add(part, contested);
    if (job.signal.aborted) break;
  }
  const { added, joined, batch } = run;
  await batch.finish();
  batch.losses.tell(report);
  project.onChange({ type: 'changed' });
  return { added, joined, trees: batch.trees, graphs: batch.graphs, cancelled: job.signal.aborted };
}

export function importFiles(
  project: Project,
  input: Input & ImportOptions,
  report: Report,
  job = createJob(),
): Promise<ImportSummary> {
  const choices = withProjectAbbreviations(
    project,
    withProjectSets(project, withClauseConventions(project, input.choices)),
  );
  return importEntries(project, readFiles({ ...input, choices }, report, job), input, report, job);
}
