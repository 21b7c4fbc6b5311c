/** Makes a project's items follow corrected files. The trees follow the items by themselves. */
import { randomBytes } from 'node:crypto';
import type { Input } from '../../../core/api/files.ts';
import { type Entry, Losses, type Report } from '../../../core/formats/format.ts';
import { baseNameOf, fileNameOf } from '../../../core/formats/source.ts';
import { type ImportRecord, importsTopic } from '../../../core/project/imports.ts';
import { type ItemRevision, keyOf } from '../../../core/project/item-revision.ts';
import type { UpdateSummary } from '../../../core/project/updates.ts';
import { wordsOf } from '../../../core/text/item.ts';
import { skeleton } from '../../../core/text/skeleton.ts';
import { History } from '../history.ts';
import { importEntries } from '../import.ts';
import { createJob, type Job } from '../jobs.ts';
import type { ItemChange, Project } from '../project.ts';
import { joinRevisions, splitRevisions } from '../recutting.ts';
import { firstRevision, itemKey } from '../store/ids.ts';
import type { ItemHead } from '../store/items.ts';
import { sourcedContents } from './contents.ts';
import type { Known } from './joining.ts';
import { type Change, type FilePlan, isCounted, type NewLine, planUpdate, summaryOf } from './update-plan.ts';

class FileUpdate {
  readonly #project: Project;
  readonly #plan: FilePlan;
  readonly #losses: Losses;
  readonly #record: ImportRecord;
  /** One action, under the import's id, so that taking the import back undoes it. */
  readonly #stamp: ItemChange;
  readonly #revisions: ItemRevision[] = [];
  /** The version of the text that each line of the file now stands for. */
  readonly #versions = new Map<NewLine, string>();
  readonly #ids = new Set<string>();
  readonly #keys = new Set<string>();
  readonly #gone: string;
  #count: number;

  constructor(project: Project, plan: FilePlan, losses: Losses) {
    const name = fileNameOf(plan.path);
    const { choices, encoding } = plan.input;
    const id = randomBytes(9).toString('base64url');
    const time = new Date().toISOString();
    this.#project = project;
    this.#plan = plan;
    this.#losses = losses;
    this.#record = {
      id,
      name,
      format: plan.format.name,
      layer: plan.record?.layer,
      choices,
      encoding,
      updates: true,
      time,
    };
    this.#stamp = { action: { ...new History(project).stamp(`Update from ${name}`, undefined), id }, time };
    this.#gone = `no longer in ${name}`;
    this.#count = plan.changes.filter(({ before }) => before.length > 0).length;
  }

  /** Ids that count the lines have moved on with them, so a new line gets the next free number. */
  #idFor({ id }: NewLine): string {
    const { items } = this.#project;
    const { path } = this.#plan;
    while (isCounted(id, path) && (items.named(id) || this.#ids.has(id))) id = `${baseNameOf(path)}-${++this.#count}`;
    return items.freeId(id, this.#ids);
  }

  /** A document that is named after the file may have got another id in the project. */
  #documentFor({ entry }: NewLine): string | undefined {
    const { document } = entry!.item;
    if (document === undefined || !isCounted(document, this.#plan.path)) return document;
    return this.#plan.changes.find(({ before }) => before[0]?.head.document)?.before[0].head.document ?? document;
  }

  #insert(line: NewLine, beside: ItemRevision['beside'], comeBack: Map<string, ItemHead[]>): void {
    const { items } = this.#project;
    const earlier = comeBack.get(`${line.kind} ${line.text}`)?.shift();
    if (earlier) return this.#revise(line, earlier, { removed: undefined });
    const item = { ...line.entry!.item, id: this.#idFor(line), document: this.#documentFor(line) };
    let key = itemKey(item);
    for (let repeat = 1; items.keyed(key) || this.#keys.has(key); repeat++) key = itemKey(item, repeat);
    const revision = { ...firstRevision(item, key), import: this.#record.id, beside };
    this.#ids.add(item.id);
    this.#keys.add(key);
    this.#revisions.push(revision);
    this.#versions.set(line, revision.version);
  }

  #revise(line: NewLine, { id }: ItemHead, change: ItemChange): void {
    const revision = this.#project.itemSuccessor(id, { ...change, ...this.#stamp });
    this.#revisions.push(revision);
    this.#versions.set(line, revision.version);
  }

  #edit({ before: [old], after: [line] }: Change): void {
    const { head, version } = old;
    if (head.cut === 'replaced') {
      this.#losses.add(
        'left a sentence as it is, since it has been split or joined in the project; correct it there',
        head.id,
      );
      return void this.#versions.set(line, version);
    }
    const { text, tokens } = line.entry!.item;
    if (head.version !== version && head.text !== text)
      this.#losses.add('replaced a correction that was made in the project', head.id);
    this.#revise(line, head, { text, tokens });
  }

  #delete({ head, own }: Change['before'][number]): void {
    const { items } = this.#project;
    const heirs = items.heirs(head).filter(({ removed }) => removed === undefined);
    const joined = items.family(head).some((other) => items.recutsOf(other).some(({ from }) => from.length > 1));
    if (!own) this.#losses.add('kept an item that the file no longer has, since another file brought it', head.id);
    else if (joined && heirs[0] !== head)
      this.#losses.add('kept a sentence that the file no longer has, since it has been joined to another', head.id);
    else
      this.#revisions.push(
        ...heirs.map(({ id }) => this.#project.itemSuccessor(id, { removed: this.#gone, ...this.#stamp })),
      );
  }

  /** Says whether the project could follow: the sentences must stand as they were imported, and part between tokens. */
  #recut({ before, after }: Change): boolean {
    const project = this.#project;
    const stand = before.every(({ head, version }) => head.version === version && head.removed === undefined);
    if (!stand || after[0].kind !== 'sentence') return false;
    let revisions: ItemRevision[];
    if (before.length === 2) revisions = joinRevisions(project, [before[0].id, before[1].id], this.#stamp);
    else {
      let letters = skeleton(after[0].text).length;
      const token = wordsOf(project.items.get(before[0].id)!).findIndex(
        (word) => (letters -= skeleton(word).length) <= 0,
      );
      if (letters !== 0) return false;
      revisions = splitRevisions(project, before[0].id, token + 1, this.#stamp);
    }
    this.#revisions.push(...revisions);
    after.forEach((line, at) => this.#versions.set(line, revisions[at].version));
    return true;
  }

  /** Whether the user has made the same cut in the project already. */
  #isCutSo({ before, after }: Change): boolean {
    const heirs = this.#project.items.heirs(before[0].head);
    const same =
      heirs.length === after.length && heirs.every(({ text }, at) => skeleton(text) === skeleton(after[at].text));
    if (same) after.forEach((line, at) => this.#versions.set(line, heirs[at].version));
    return same;
  }

  #follow(): void {
    const { changes } = this.#plan;
    const comeBack = new Map<string, ItemHead[]>();
    for (const head of this.#project.items.all) {
      const key = head.removed === this.#gone && `${head.kind} ${head.text}`;
      if (key && !comeBack.get(key)?.push(head)) comeBack.set(key, [head]);
    }
    let last: NewLine | undefined;
    const beside = ({ kind }: NewLine): ItemRevision['beside'] => {
      if (last?.kind === kind) return { key: keyOf(this.#versions.get(last)!), side: 'after' };
      const first = changes.find(({ before }) => before[0]?.head.kind === kind)?.before[0];
      return first && { key: first.head.key, side: 'before' };
    };
    for (const change of changes) {
      const { kind, before, after } = change;
      if (kind === 'same' || kind === 'annotation') this.#versions.set(after[0], before[0].version);
      else if (kind === 'edited') this.#edit(change);
      else if (kind === 'inserted' || kind === 'deleted' || !(this.#isCutSo(change) || this.#recut(change))) {
        if (before.length * after.length > 0)
          this.#losses.add(
            'could not follow a new cut, so the old item is removed with its trees, and new ones are added',
            before[0].id,
          );
        for (const old of before) this.#delete(old);
        for (const line of after) {
          this.#insert(line, beside(line), comeBack);
          last = line;
        }
      }
      last = after.at(-1) ?? last;
    }
  }

  /** The list of the file's records comes last, so an update that was cut short is found to be still due. */
  async run(report: Report, job: Job): Promise<void> {
    const project = this.#project;
    const { path, format, changes, contents } = this.#plan;
    this.#follow();
    const record = this.#record;
    await project.addRecords(importsTopic, [record]);
    await project.saveItems(this.#revisions);
    const matches = new Map<Entry, Known>();
    for (const line of changes.flatMap(({ after }) => after).filter(({ entry }) => entry)) {
      const version = this.#versions.get(line)!;
      const { id, key } = project.items.keyed(version)!;
      const entry = { ...line.entry!, item: { ...line.entry!.item, id: isCounted(line.id, path) ? id : line.id } };
      matches.set(entry, { id, key, version, text: project.items.at(version)!.text });
    }
    const part = { origin: path, format, entries: matches.keys(), matches };
    await importEntries(
      project,
      [part],
      { layer: record.layer, update: { record, graphLayer: contents?.graphLayer } },
      report,
      job,
    );
    const lines = changes.flatMap(({ after }) => after).map((line) => this.#versions.get(line)! + line.print);
    await project.saveItems(
      [],
      [sourcedContents(record.id, { file: record.name, graphLayer: contents?.graphLayer, lines })],
    );
  }
}

/** Names the trees that the new texts have touched or left behind. */
function tellOfTrees({ layers }: Project, plans: readonly FilePlan[], losses: Losses): void {
  for (const { before } of plans.flatMap(({ changes }) => changes.filter(({ kind }) => kind === 'edited'))) {
    const [{ id }] = before;
    const carried = layers.all.flatMap((layer) =>
      layer.tasks.flatMap((task) =>
        layer.heads(id, task).map((head) => ({ layer: layer.name, carried: head.carried })),
      ),
    );
    const where = (how: string): string[] => carried.filter((own) => own.carried === how).map(({ layer }) => layer);
    if (where('check').length > 0) losses.add('marked a tree to check, in', id, where('check'), 'note');
    if (where('lost').length > 0) losses.add('kept a tree that does not fit the new text, in', id, where('lost'));
  }
}

export async function updateFiles(
  project: Project,
  input: Input & { layer?: string },
  report: Report,
  job = createJob(),
): Promise<UpdateSummary> {
  const plans = await planUpdate(project, input, report, job);
  const summary = summaryOf(project, plans);
  const losses = new Losses();
  // Once begun, it is not stopped half-way.
  const steady = { ...job, signal: new AbortController().signal };
  for (const plan of plans.filter(({ changes }) =>
    changes.some(({ kind, after }) => kind !== 'same' || after[0].entry),
  ))
    await new FileUpdate(project, plan, losses).run(report, steady);
  tellOfTrees(project, plans, losses);
  losses.tell(report);
  return summary;
}
