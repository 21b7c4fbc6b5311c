/** Makes a project's items follow one corrected file. The trees follow the items by themselves. */
import { randomBytes } from 'node:crypto';
import type { Entry, Losses, Report } from '../../../core/formats/format.ts';
import { baseNameOf, fileNameOf } from '../../../core/formats/source.ts';
import { type ImportRecord, importsTopic } from '../../../core/project/imports.ts';
import { type ItemRevision, keyOf } from '../../../core/project/item-revision.ts';
import { retyped } from '../../../core/text/correct.ts';
import { filled } from '../../../core/text/metadata.ts';
import { skeleton } from '../../../core/text/skeleton.ts';
import { textRulesOf } from '../abbreviations.ts';
import { following } from '../correcting.ts';
import { isExcluded } from '../corpus/parts.ts';
import { History } from '../history.ts';
import { importEntries } from '../import.ts';
import type { Job } from '../jobs.ts';
import type { ItemChange, Project } from '../project.ts';
import { joinRevisions, splitRevisions } from '../recutting.ts';
import { firstRevision, itemKey } from '../store/ids.ts';
import type { ItemHead } from '../store/items.ts';
import { sourcedContents, type StoredLine, storedLine } from './contents.ts';
import type { Known } from './joining.ts';
import { type DeletedLine, deletedLines, editedAcross, overlaid, tokenAfter } from './update-heirs.ts';
import {
  type Change,
  type FilePlan,
  isCounted,
  isTokenised,
  type NewLine,
  type OldLine,
  rootOf,
  treeLayerOf,
} from './update-plan.ts';

export class FileUpdate {
  readonly #project: Project;
  readonly #plan: FilePlan;
  readonly #losses: Losses;
  readonly #record: ImportRecord;
  /** One action, under the import's id, so that taking the import back undoes it. */
  readonly #stamp: ItemChange;
  readonly #revisions: ItemRevision[] = [];
  /** What each line of the file now stands for. One that could not be followed keeps its old print, and so stays due. */
  readonly #lines = new Map<NewLine, StoredLine>();
  /** The old lines that are listed in the place of a new one, whose cut could not be followed. */
  readonly #due = new Map<NewLine, StoredLine[]>();
  /** The new texts of sentences that were split or joined in the project. Several lines may change one. */
  readonly #heirs = new Map<ItemHead, string>();
  /** The new lines that were cut from excluded ones, with the reason. */
  readonly #excluded = new Map<NewLine, string>();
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
      layer: plan.layer,
      choices,
      encoding,
      updates: true,
      follows: rootOf(plan.record),
      time,
    };
    this.#stamp = { action: { ...new History(project).stamp(`Update from ${name}`, undefined), id, bulk: true }, time };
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

  /** `text` is that of the version. */
  #place(line: NewLine, { version, text }: Pick<ItemRevision, 'version' | 'text'>): void {
    const apart = text !== line.text && skeleton(text) !== skeleton(line.text);
    this.#lines.set(line, { version, print: line.print, text: apart ? line.text : undefined });
  }

  #revise({ id }: ItemHead, change: ItemChange): ItemRevision {
    const revision = this.#project.itemSuccessor(id, { ...change, ...this.#stamp });
    this.#revisions.push(revision);
    return revision;
  }

  #insert(line: NewLine, beside: ItemRevision['beside'], deleted: Map<string, DeletedLine[]>): void {
    const { items } = this.#project;
    const earlier = deleted.get(`${line.kind} ${line.text}`)?.shift();
    if (earlier) {
      for (const heir of earlier.heirs.filter(isExcluded)) this.#revise(heir, { removed: undefined });
      return this.#place(line, { version: earlier.version, text: items.at(earlier.version)!.text });
    }
    const item = { ...line.entry!.item, id: this.#idFor(line), document: this.#documentFor(line) };
    let key = itemKey(item);
    for (let repeat = 1; items.keyed(key) || this.#keys.has(key); repeat++) key = itemKey(item, repeat);
    const revision = { ...firstRevision(item, key), import: this.#record.id, beside };
    this.#ids.add(item.id);
    this.#keys.add(key);
    this.#revisions.push(revision);
    this.#place(line, revision);
  }

  /** Makes the file's change in the sentences that a person has cut the line into, or joined it to. */
  #editHeirs(old: OldLine, line: NewLine): void {
    const { items } = this.#project;
    const heirs = items.heirs(old.head);
    const current = heirs.map((heir) => this.#heirs.get(heir) ?? heir.text);
    const texts = editedAcross(current, old.text, line.text);
    if (!texts) {
      this.#losses.add('left a sentence as it is, since it has been recut and changed in the project', old.id);
      return void this.#lines.set(line, old.stored);
    }
    heirs.forEach((heir, at) => this.#heirs.set(heir, texts[at]));
    this.#place(line, { version: old.version, text: items.at(old.version)!.text });
  }

  /** What people have corrected stays, but in the words that the file changes too. */
  #edit({ before: [old], after: [line] }: Change): void {
    const project = this.#project;
    const { head } = old;
    if (head.cut === 'replaced' || head.cut === 'undone') return this.#editHeirs(old, line);
    const { text, tokens } = line.entry!.item;
    const merged = overlaid(old.text, head.text, text);
    const retype = (): ItemChange => retyped(project.items.get(head.id)!, merged.text, textRulesOf(project));
    const corrected = project.items.outlines(head.id).some(({ action }) => action?.by !== undefined);
    const ownTokens = isTokenised(this.#plan.format) || skeleton(text) === skeleton(old.text);
    if (merged.clash || (ownTokens && head.version !== old.version && head.text === old.text))
      this.#losses.add('replaced a correction that was made in the project', head.id);
    if (merged.text === text)
      return this.#place(line, this.#revise(head, corrected && !ownTokens ? retype() : { text, tokens }));
    // The file's text is a version too, for its trees to stand on. Undo follows the first parent, and so passes it by.
    const asRead = project.itemSuccessor(head.id, { text, tokens });
    const both = project.itemSuccessor(head.id, { ...retype(), ...this.#stamp });
    this.#revisions.push(asRead, { ...both, parents: [...both.parents, asRead.id] });
    this.#place(line, asRead);
  }

  #delete({ head, own }: OldLine): void {
    const { items } = this.#project;
    const heirs = items.heirs(head).filter(({ removed }) => removed === undefined);
    const joined = items.family(head).some((other) => items.recutsOf(other).some(({ from }) => from.length > 1));
    if (!own) this.#losses.add('kept an item that the file no longer has, since another file brought it', head.id);
    else if (joined && heirs[0] !== head)
      this.#losses.add('kept a sentence that the file no longer has, since it has been joined to another', head.id);
    else for (const heir of heirs) this.#revise(heir, { removed: this.#gone });
  }

  /** Says whether the project could follow: the sentences must stand, and part between tokens. */
  #recut({ before, after }: Change): boolean {
    const project = this.#project;
    const [{ id, version }] = before;
    if (before.some(({ head }) => head.removed !== undefined) || after[0].kind !== 'sentence') return false;
    let revisions: ItemRevision[];
    if (before.length === 2) revisions = joinRevisions(project, [id, before[1].id], this.#stamp);
    else {
      const token = tokenAfter(after[0].text, project.items.at(version)!, project.items.get(id)!);
      if (token === undefined) return false;
      revisions = splitRevisions(project, id, token, this.#stamp);
    }
    this.#revisions.push(...revisions);
    after.forEach((line, at) => this.#place(line, revisions[at]));
    return true;
  }

  /** Whether the user has made the same cut in the project already. */
  #isCutSo({ before, after }: Change): boolean {
    const { items } = this.#project;
    const heirs = items.heirs(before[0].head);
    if (heirs.length !== after.length) return false;
    const versions = heirs.map(({ id }, at) =>
      items.history(id).findLast(({ text }) => skeleton(text) === skeleton(after[at].text)),
    );
    const same = versions.every((version) => version !== undefined);
    if (same) after.forEach((line, at) => this.#place(line, versions[at]));
    return same;
  }

  /** Whether a person has cut the sentences in another way. Their cut stands, and the file's stays due. */
  #isCutOtherwise({ before, after }: Change): boolean {
    if (before.every(({ head }) => head.cut !== 'replaced' && head.cut !== 'undone')) return false;
    this.#losses.add('did not follow a new cut, since the project has another; make it in the editor', before[0].id);
    for (const line of after) {
      this.#lines.set(line, before.at(-1)!.stored);
      this.#due.set(line, line === after[0] ? before.map(({ stored }) => stored) : []);
    }
    return true;
  }

  /** Corrects the documents of a file's sentences, or the sentences of its documents. A file that has both says it all. */
  #followDocuments(): void {
    if (new Set([...this.#lines.keys()].map(({ kind }) => kind)).size > 1) return;
    const { revisions, left } = following(this.#project, this.#revisions, this.#stamp);
    this.#revisions.push(...revisions);
    for (const id of left) this.#losses.add('could not make the same correction in its document or sentence', id);
  }

  #follow(): void {
    const project = this.#project;
    const { changes } = this.#plan;
    const deleted = deletedLines(project, this.#plan, this.#gone);
    let last: NewLine | undefined;
    const beside = ({ kind }: NewLine): ItemRevision['beside'] => {
      if (last?.kind === kind) return { key: keyOf(this.#lines.get(last)!.version), side: 'after' };
      const first = changes.find(({ before }) => before[0]?.head.kind === kind)?.before[0];
      return first && { key: first.head.key, side: 'before' };
    };
    for (const change of changes) {
      const { kind, before, after } = change;
      if (kind === 'same' || kind === 'annotation')
        this.#lines.set(after[0], { ...before[0].stored, print: after[0].print });
      else if (kind === 'edited') this.#edit(change);
      else if (
        kind === 'inserted' ||
        kind === 'deleted' ||
        !(this.#isCutSo(change) || this.#isCutOtherwise(change) || this.#recut(change))
      ) {
        if (before.length * after.length > 0)
          this.#losses.add(
            'could not follow a new cut, so the old item is removed with its trees, and new ones are added',
            before[0].id,
          );
        for (const old of before) this.#delete(old);
        for (const line of after) {
          this.#insert(line, beside(line), deleted);
          if (before.length > 0 && before.every(({ head }) => isExcluded(head)))
            this.#excluded.set(line, before[0].head.removed!);
          last = line;
        }
      }
      last = after.at(-1) ?? last;
    }
    for (const [heir, text] of this.#heirs)
      if (text !== heir.text) this.#revise(heir, retyped(project.items.get(heir.id)!, text, textRulesOf(project)));
    this.#followDocuments();
  }

  /** The record under its item's id, and with an empty value for each field that the file no longer gives. */
  #entryFor(line: NewLine, { id, key }: ItemHead): Entry {
    const { item } = line.entry!;
    const given = this.#project.items.fieldsGivenBy(key, this.#plan.imports);
    const dropped = filled(given).map(([name]) => [name, ''] as const);
    const fields = dropped.length > 0 ? { ...Object.fromEntries(dropped), ...item.fields } : item.fields;
    return { ...line.entry!, item: { ...item, id: isCounted(line.id, this.#plan.path) ? id : line.id, fields } };
  }

  /** The list of the file's records comes last, so an update that was cut short is found to be still due. */
  async run(report: Report, job: Job): Promise<void> {
    const project = this.#project;
    const { path, format, contents } = this.#plan;
    this.#follow();
    const record = this.#record;
    await project.addRecords(importsTopic, [record]);
    await project.saveItems(this.#revisions);
    const headOf = (line: NewLine): ItemHead => project.items.keyed(this.#lines.get(line)!.version)!;
    await project.saveItems(
      [...this.#excluded].map(([line, removed]) => project.itemSuccessor(headOf(line).id, { removed, ...this.#stamp })),
    );
    const matches = new Map<Entry, Known>();
    for (const [line, { version, print }] of this.#lines) {
      if (!line.entry || print !== line.print) continue;
      const head = headOf(line);
      const known = { id: head.id, key: head.key, version, text: project.items.at(version)!.text };
      matches.set(this.#entryFor(line, head), known);
    }
    const part = { origin: path, format, entries: matches.keys(), matches };
    const earlier = this.#plan.record;
    const treeLayer = earlier && treeLayerOf(project, earlier);
    const graphLayer =
      contents?.graphLayer && (project.names.since(contents.graphLayer, earlier!.time)?.name ?? contents.graphLayer);
    const had = new Set(project.layers.all.map(({ name }) => name));
    const { trees, graphs } = await importEntries(
      project,
      [part],
      { layer: record.layer, update: { record, treeLayer, graphLayer } },
      report,
      job,
    );
    for (const name of Object.keys({ ...trees, ...graphs }).filter((own) => !had.has(own)))
      report({ severity: 'warning', file: path, message: `started the layer ${name}, with the changed records alone` });
    const lines = [...this.#lines].flatMap(([line, stored]) => this.#due.get(line) ?? stored).map(storedLine);
    await project.saveItems([], [sourcedContents(record.id, { file: record.name, graphLayer, lines })]);
  }
}
