import { type Entry, Losses, type Report } from '../../../core/formats/format.ts';
import type { ClauseTree } from '../../../core/hca/tree.ts';
import { type ImportRecord, importsTopic } from '../../../core/project/imports.ts';
import { type ItemRevision, keyOf, type Mention } from '../../../core/project/item-revision.ts';
import { kindOfLayer } from '../../../core/project/layer.ts';
import type { Revision } from '../../../core/project/revision.ts';
import type { Status } from '../../../core/project/status.ts';
import { isGraphTask, rulesOf, type Task, type Trees } from '../../../core/project/tasks.ts';
import { unlistedLabels } from '../clause-labels.ts';
import type { Project } from '../project.ts';
import { revisionId } from '../store/ids.ts';
import type { Serialised } from '../store/layers.ts';
import { built, type Rows } from '../store/rows.ts';
import type { Contents, Sourced } from '../store/sources.ts';
import { sourcedContents } from './contents.ts';
import { Repeats } from './repeats.ts';

/** A tree or graph on its way into a layer. */
export interface Incoming extends Pick<Revision, 'item' | 'task' | 'comment'> {
  readonly textVersion: string;
  readonly tree: Trees[Task] | Rows;
  /** As the file has it. */
  readonly status?: Status;
  /** Made by a rule, and not read from the file. */
  readonly derived?: boolean;
  readonly report: Report;
}

const size = 2_000;

/** Collects what an import adds, and writes it in batches: items first, so that no tree is ever without its item. */
export class Batch {
  readonly trees: Record<string, number> = {};
  readonly graphs: Record<string, number> = {};
  readonly losses = new Losses();
  readonly #project: Project;
  readonly #unlistedIn: (tree: ClauseTree) => string[];
  #import: ImportRecord | undefined;
  readonly #recorded = new Set<ImportRecord>();
  readonly #contents: [ImportRecord, Contents][] = [];
  readonly #repeats = new Repeats();
  #items: ItemRevision[] = [];
  #sourced: Sourced[] = [];
  #mentions: Mention[] = [];
  readonly #revisions = new Map<string, { revision: Serialised; stated: boolean }[]>();
  readonly #keys = new Set<string>();
  readonly #ids = new Set<string>();
  /** Whether the files have told finished trees from others. Where none has, a suggestion is all that its maker has to say. */
  #statusesVary = false;

  constructor(project: Project) {
    this.#project = project;
    this.#unlistedIn = unlistedLabels(project);
  }

  /** What is added from now on comes with this import, which is recorded if anything does. */
  begin(record: ImportRecord): void {
    this.#import = record;
  }

  #stamp(key: string): string {
    this.#keys.add(key);
    this.#recorded.add(this.#import!);
    return this.#import!.id;
  }

  /** Whether something about an item is still to be written, so that the project does not know it. */
  holds(key: string): boolean {
    return this.#keys.has(key);
  }

  get isFull(): boolean {
    return this.#keys.size >= size;
  }

  freeId(name: string): string {
    return this.#project.items.freeId(name, this.#ids);
  }

  addItem(revision: ItemRevision): void {
    this.#ids.add(revision.name);
    this.#items.push(Object.assign(revision, { import: this.#stamp(keyOf(revision.version)) }));
  }

  /** Notes that a record speaks of an item that the project has. */
  addJoined(key: string, entry: Entry): void {
    const { items, sources } = this.#project;
    const head = items.keyed(key)!;
    for (const member of head.cut ? items.family(head) : [head])
      this.#repeats.add(this.#import!, member.import, 'joined', member.key);
    for (const earlier of sources.importsOf(key, entry))
      this.#repeats.add(this.#import!, earlier, 'sources', `${key} ${earlier}`);
  }

  addMention(mention: Mention): void {
    this.#mentions.push(Object.assign(mention, { import: this.#stamp(mention.of) }));
  }

  /** Records are copied, since a reader's own hold on to all that was parsed from them. */
  addSourced({ of, analyses, records }: Sourced): void {
    if (analyses.length + records.length === 0) return;
    this.#sourced.push({
      of,
      import: this.#stamp(of),
      analyses,
      records: records.map(({ format, text }) => ({ format, text })),
    });
  }

  /** The layer's tree of the item, and whether the incoming one is the same. */
  standing(layer: string, { item, task, tree }: Incoming): { old?: Revision; same: boolean } {
    const known = this.#project.layers.get(layer);
    const old = known?.current(item, task);
    const made = old?.carried ? known!.revision(item, task, old.id) : undefined;
    const json = old && JSON.stringify(built(tree));
    return { old, same: [old, made].some((other) => other && JSON.stringify(other.tree) === json) };
  }

  addTree(layer: string, incoming: Incoming): void {
    const { item, textVersion, task, comment, derived, report } = incoming;
    // The rules of graphs ask nothing of rows, and the layer builds them when it is read.
    const tree = incoming.tree as Trees[Task];
    const rules = rulesOf(task);
    const awaited = rules.awaitsReview(tree);
    const isGold = (this.#project.layers.get(layer)?.kind ?? kindOfLayer(layer)) === 'gold';
    const status = incoming.status ?? (isGold && !awaited ? 'accepted' : 'suggested');
    this.#statusesVary ||= (incoming.status ?? 'suggested') !== 'suggested';
    const { old, same } = this.standing(layer, incoming);
    // A file that has the corrected text and the same tree has checked that.
    const confirms = same && old!.carried === 'check' && !old!.author && old!.textVersion === textVersion;
    if (same && !confirms && (!incoming.status || (old!.status === status && old!.comment === comment)))
      return this.#repeats.add(this.#import!, old!.import, 'trees', old!.id);
    if (!derived && old && rules.isSegmentation(tree) && rules.attaches(old.tree!))
      return this.losses.add(
        `kept the tree in ${layer}, since the file only segments; another layer would take that`,
        item,
      );
    const what = isGraphTask(task) ? 'graph' : 'tree';
    if (old?.author)
      report({ severity: 'warning', message: `${item}: replaces ${old.author}'s ${what}, which stays in its history` });
    else if (!derived && old && !same) this.losses.add(`replaced a different ${what} in ${layer}`, item);
    const unlisted = task === 'clauses' ? this.#unlistedIn(tree as ClauseTree) : [];
    if (unlisted.length > 0)
      this.losses.add('kept labels that the project does not list; see Corpus, Clause labels', item, unlisted);
    const detail = awaited && isGold ? { unfinished: true } : undefined;
    const parents = this.#project.layers.get(layer)?.headIds(item, task) ?? [];
    const json = JSON.stringify(tree);
    const id = revisionId(layer, { item, textVersion, task, parents, status, comment }, json);
    const by = this.#stamp(keyOf(textVersion));
    const revision = { item, textVersion, task, id, parents, status, comment, detail, import: by, tree: null, json };
    if (!this.#revisions.has(layer)) this.#revisions.set(layer, []);
    this.#revisions.get(layer)!.push({ revision, stated: !!incoming.status });
  }

  addContents(contents: Contents): void {
    this.#contents.push([this.#import!, contents]);
  }

  /** Writes the rest, and then what the files of each recorded import held. */
  async finish(): Promise<void> {
    await this.write();
    for (const record of await this.#repeats.write(this.#project)) this.#recorded.add(record);
    const kept = this.#contents.filter(([record]) => this.#recorded.has(record));
    await this.#project.saveItems(
      [],
      kept.map(([{ id }, contents]) => sourcedContents(id, contents)),
    );
  }

  async write(): Promise<void> {
    const project = this.#project;
    if (this.#keys.size === 0) return;
    await project.addRecords(importsTopic, [...this.#recorded]);
    await project.saveItems(this.#items, this.#sourced, this.#mentions);
    for (const [name, own] of this.#revisions) {
      const revisions = own.map(({ revision, stated }) =>
        stated && this.#statusesVary && revision.status === 'suggested'
          ? { ...revision, detail: { unfinished: true } }
          : revision,
      );
      await project.save({ name, kind: project.layers.get(name)?.kind ?? kindOfLayer(name) }, revisions);
      for (const { task } of revisions) {
        const counts = isGraphTask(task) ? this.graphs : this.trees;
        counts[name] = (counts[name] ?? 0) + 1;
      }
    }
    this.#items = [];
    this.#sourced = [];
    this.#mentions = [];
    for (const collected of [this.#revisions, this.#keys, this.#ids]) collected.clear();
  }
}
