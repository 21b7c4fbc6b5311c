import { statSync } from 'node:fs';
import type { ImportSummary, Input } from '../../core/api/files.ts';
import { hasArcs } from '../../core/discourse/tree.ts';
import { attempt, type Entry, type Format, Losses, type Report } from '../../core/formats/format.ts';
import { convertEntries, readSource } from '../../core/formats/pipeline.ts';
import { formatNamed, formatOf } from '../../core/formats/table.ts';
import { derivedLayers } from '../../core/project/derived.ts';
import { kindOfLayer } from '../../core/project/layer.ts';
import type { Revision } from '../../core/project/revision.ts';
import { rulesOf, type Task, tasks, type Trees } from '../../core/project/tasks.ts';
import type { Analysis, Item } from '../../core/text/item.ts';
import { differInLetters, ItemIndex, type Joinable } from '../../core/text/join.ts';
import { UserError } from '../files/faults.ts';
import { diskContext, filesAt, fileSource } from '../files/source.ts';
import { createJob, type Job } from './jobs.ts';
import type { Project } from './project.ts';
import { withProjectSets } from './relation-sets.ts';

/** Each file of an input with its format and its records, converted as chosen. */
export function* readFiles(
  input: Input,
  report: Report,
  job?: Job,
): Generator<{ format: Format; entries: Iterable<Entry> }> {
  const context = diskContext(input.choices, report, input.encoding);
  const chosen = input.format === undefined ? undefined : formatNamed(input.format);
  if (input.format !== undefined && !chosen) throw new UserError(`There is no format “${input.format}”`);
  const files = input.paths.flatMap((path) => filesAt(path, report));
  const total = files.reduce((sum, file) => sum + statSync(file).size, 1);
  const records = new Set<string>();
  let read = 0;
  for (const file of files) {
    const format =
      chosen ??
      attempt(
        (found) => report({ file, ...found }),
        undefined,
        () => formatOf(fileSource(file, input.encoding)),
      );
    const source = fileSource(file, input.encoding, (bytes) => job?.progress((read += bytes) / total));
    if (format) yield { format, entries: convertEntries(readSource(source, context, format, records), context) };
  }
}

const batchSize = 2_000;

/** Whether a tree attaches anything; undefined for a graph or a lone clause, which leave nothing unattached. */
function attaches(tree: Trees[Task]): boolean | undefined {
  if ('units' in tree) return hasArcs(tree);
  return 'markers' in tree && tree.nodes.length > 1 ? tree.nodes.some(({ link }) => link) : undefined;
}

/** Collects what an import adds, and writes it in batches: items first, so that no tree is ever without its item. */
class Batch {
  items: Item[] = [];
  analyses: [string, Analysis][] = [];
  readonly revisions = new Map<string, Revision[]>();
  readonly trees: Record<string, number> = {};
  readonly losses = new Losses();
  records = 0;
  readonly #project: Project;

  constructor(project: Project) {
    this.#project = project;
  }

  addTrees(layer: string, trees: Partial<Trees>, entry: Entry, item: Item, report: Report): void {
    for (const task of tasks) {
      const written = trees[task];
      if (!written) continue;
      const tree = item === entry.item ? written : rulesOf(task).carry(written, entry.item, item);
      if (!tree) {
        report({ severity: 'error', message: `${item.id}: its tree does not fit the text that the project has` });
        continue;
      }
      const own = trees === entry.trees;
      const status = (own ? entry.status : undefined) ?? (kindOfLayer(layer) === 'gold' ? 'accepted' : 'suggested');
      const comment = own ? entry.comment : undefined;
      const old = this.#project.layers.get(layer)?.current(item.id, task);
      const same = old && JSON.stringify(old.tree) === JSON.stringify(tree);
      if (same && (!own || !entry.status || (old.status === status && old.comment === comment))) continue;
      if (own && old?.tree && attaches(old.tree) && attaches(tree) === false) {
        this.losses.add(
          `kept the tree in ${layer}, since the file only segments; another layer would take that`,
          item.id,
        );
        continue;
      }
      if (old?.author)
        report({ severity: 'warning', message: `${item.id}: replaces ${old.author}'s tree, which undo brings back` });
      else if (own && old && !same) this.losses.add(`replaced a different tree in ${layer}`, item.id);
      if (!this.revisions.has(layer)) this.revisions.set(layer, []);
      this.revisions.get(layer)!.push(this.#project.successor(layer, { item: item.id, task, status, comment, tree }));
    }
  }

  async write(): Promise<void> {
    await this.#project.addItems(this.items, this.analyses);
    for (const [name, revisions] of this.revisions) {
      const kind = this.#project.layers.get(name)?.kind ?? kindOfLayer(name);
      this.trees[name] = (this.trees[name] ?? 0) + (await this.#project.save({ name, kind }, revisions));
    }
    [this.items, this.analyses, this.records] = [[], [], 0];
    this.revisions.clear();
  }
}

const clashes = { reordered: 'its words in another order', different: 'another text' };

/**
 * Adds the records of some files to a project. Those that it has already are joined, so an import
 * that was cut short can simply be run again.
 */
export async function importFiles(
  project: Project,
  input: Input & { layer: string },
  report: Report,
  job = createJob(),
): Promise<ImportSummary> {
  // A sentence and a document have different editors, so neither joins the other.
  const indexes = { sentence: new ItemIndex<Joinable>(), document: new ItemIndex<Joinable>() };
  for (const head of project.items.heads) indexes[head.kind].add(head);
  const batch = new Batch(project);
  // Files of one format are parts of one corpus: a heading that two of them share is two items.
  const claimed = new Map<Format, Set<Joinable>>();
  let [added, joined] = [0, 0];
  const choices = withProjectSets(project, input.choices);
  for (const { format, entries } of readFiles({ ...input, choices }, report, job)) {
    if (!claimed.has(format)) claimed.set(format, new Set());
    const joiners = {
      sentence: indexes.sentence.joiner(claimed.get(format)),
      document: indexes.document.joiner(claimed.get(format)),
    };
    const fresh = new Map<string, Joinable>();
    for (const entry of entries) {
      if (job.signal.aborted) break;
      const here: Report = (found) => report({ file: entry.file, line: entry.line, ...found });
      // Bare text has only its words to give, and its ids are often mere line numbers.
      const bare = entry.analyses.length + Object.keys(entry.trees).length === 0;
      const { match, clash } = joiners[entry.item.kind](entry.item, bare);
      if (match && differInLetters(entry.item, match))
        batch.losses.add('joined by id although the wording differs; the project keeps its own', match.id);
      let item = (match && project.items.get(match.id)) ?? entry.item;
      if (match) claimed.get(format)!.add(match);
      else {
        let id = item.id;
        for (let copy = 2; fresh.has(id) || project.items.head(id); copy++) id = `${item.id}~${copy}`;
        if (id !== item.id) {
          here({
            severity: 'warning',
            message: `${clash ? `the project has ${item.id} with ${clashes[clash]}` : `the id ${item.id} is used again`}; added as ${id}`,
          });
          item = { ...item, id };
        }
        fresh.set(id, { id, text: item.text });
        batch.items.push(item);
      }
      const known = match ? project.items.analyses(item.id) : [];
      for (const analysis of entry.analyses) {
        if (!known.some(({ kind, source }) => kind === analysis.kind && source === analysis.source))
          batch.analyses.push([item.id, analysis]);
      }
      batch.addTrees(input.layer, entry.trees, entry, item, here);
      for (const { layer, trees } of derivedLayers(entry, here)) batch.addTrees(layer, trees, entry, item, here);
      if (match) joined++;
      else added++;
      if (++batch.records >= batchSize) await batch.write();
      await job.breathe();
    }
    await batch.write();
    for (const id of fresh.keys()) {
      const head = project.items.head(id)!;
      indexes[head.kind].add(head);
      claimed.get(format)!.add(head);
    }
    if (job.signal.aborted) break;
  }
  batch.losses.tell(report);
  await project.unlock();
  project.onChange({ type: 'changed' });
  return { added, joined, trees: batch.trees, cancelled: job.signal.aborted };
}
