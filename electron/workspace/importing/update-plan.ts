/** Sets corrected files against what was imported under their names. Nothing here writes. */
import type { Input } from '../../../core/api/files.ts';
import { describeDiagnostic, type Entry, type Format, type Report } from '../../../core/formats/format.ts';
import { baseNameOf, fileNameOf } from '../../../core/formats/source.ts';
import { groupBy } from '../../../core/group.ts';
import type { ImportRecord } from '../../../core/project/imports.ts';
import { defaultLayer, layerKey } from '../../../core/project/layer.ts';
import type { ChangeKind } from '../../../core/project/updates.ts';
import { counted } from '../../../core/text/count.ts';
import type { Item } from '../../../core/text/item.ts';
import { type Line, lineChanges } from '../../../core/text/line-changes.ts';
import { skeleton } from '../../../core/text/skeleton.ts';
import { UserError } from '../../files/faults.ts';
import { filesAt } from '../../files/source.ts';
import { withProjectAbbreviations } from '../abbreviations.ts';
import { withClauseConventions } from '../clause-labels.ts';
import type { Job } from '../jobs.ts';
import type { Project } from '../project.ts';
import { withProjectSets } from '../relation-sets.ts';
import type { ItemHead } from '../store/items.ts';
import type { Contents } from '../store/sources.ts';
import { partsOfLine, printOf, type StoredLine } from './contents.ts';
import { readFiles } from './files.ts';

/** A record of the file as it was imported. */
export interface OldLine extends Line {
  readonly head: ItemHead;
  readonly version: string;
  /** Whether this file brought the item, and did not only join it. */
  readonly own: boolean;
  readonly stored: StoredLine;
}

/** Only a record that may have changed is kept whole. */
export interface NewLine extends Line {
  readonly kind: Item['kind'];
  readonly entry?: Entry;
}

export interface Change {
  readonly kind: ChangeKind | 'same';
  readonly before: readonly OldLine[];
  readonly after: readonly NewLine[];
}

/** A file as it was last imported or updated. A project of format 1 recorded no import. */
interface Earlier {
  readonly record?: ImportRecord;
  readonly contents?: Contents;
  /** All of its name, the latest first. */
  readonly imports: ReadonlySet<string | undefined>;
}

export interface FilePlan extends Earlier {
  readonly path: string;
  readonly format: Format;
  readonly input: Input;
  /** The layer that was asked for, as it is called now. */
  readonly layer?: string;
  readonly changes: readonly Change[];
}

/** As in `story-12`, which a reader makes from the file's name and a count. */
export function isCounted(id: string, path: string): boolean {
  const stem = baseNameOf(path);
  return id.startsWith(stem) && /^(?:-\d+)?(?:~\d+)?$/.test(id.slice(stem.length));
}

/** The import that a record is, or updates. */
export const rootOf = (record: ImportRecord | undefined): string | undefined =>
  record?.updates ? record.follows : record?.id;

/** What the layer that an import's trees went to is called now. A removed one's name starts a new layer. */
export function treeLayerOf(project: Project, record: ImportRecord): string {
  const { layer = defaultLayer, time } = project.imports.find(({ id }) => id === record.follows) ?? record;
  return project.names.since(layer, time)?.name ?? layer;
}

/** Gives each file that came under a name, the latest first; at least one, which may have no record. */
function earlierImports(project: Project, layer: string | undefined): (path: string) => Earlier[] {
  const found = project.imports
    .filter((record) => layer === undefined || layerKey(treeLayerOf(project, record)) === layerKey(layer))
    .toSorted((a, b) => (a.time < b.time ? 1 : -1))
    .flatMap((record): { record: ImportRecord; contents?: Contents }[] => {
      const contents = project.sources.contentsOf(record.id);
      return contents.length > 0 ? contents.map((own) => ({ record, contents: own })) : [{ record }];
    });
  const byName = new Map<string, typeof found>();
  for (const own of found) {
    const name = (own.contents?.file ?? own.record.name).normalize('NFC').toLowerCase();
    if (!byName.get(name)?.push(own)) byName.set(name, [own]);
  }
  return (path) => {
    const all = byName.get(fileNameOf(path).normalize('NFC').toLowerCase()) ?? [];
    if (all.length === 0) return [{ imports: new Set([undefined]) }];
    const ids = all.map(({ record }) => record.id);
    const files = groupBy(all, ({ record }) => rootOf(record));
    // The items that an update found in a project of format 1 are its file's own.
    return [...files].map(([root, [latest]]) => ({ ...latest, imports: new Set(root ? ids : [...ids, undefined]) }));
  };
}

/** Without a list of the file's records, those are the items that it brought; in format 1, those under its ids. */
function oldLines({ items }: Project, earlier: Earlier, path: string, ids: ReadonlySet<string>): OldLine[] {
  const { record, contents, imports } = earlier;
  const listed: StoredLine[] =
    contents?.lines.map(partsOfLine) ??
    [...items.all]
      .filter((head) => imports.has(head.import) && (record || ids.has(head.id) || isCounted(head.id, path)))
      .filter(({ id }) => !items.outlines(id)[0].recut)
      .map(({ id }) => ({ version: items.outlines(id)[0].version, print: '' }));
  return listed.flatMap((stored) => {
    const { version, print } = stored;
    const head = items.keyed(version);
    const text = stored.text ?? (head?.version === version ? head.text : items.at(version)?.text);
    if (!head || text === undefined) return [];
    return { id: head.id, text, print, head, version, stored, own: imports.has(head.import) };
  });
}

export const isTokenised = ({ name }: Format): boolean => name !== 'text' && name !== 'csv';

/** An item that another file brought keeps that file's spelling and tokens. */
function isRetexted({ items }: Project, old: OldLine, { item }: Entry, format: Format): boolean {
  if (item.meta?.standIn) return false;
  if (!old.own || old.stored.text !== undefined) return skeleton(old.text) !== skeleton(item.text);
  return old.text !== item.text || (isTokenised(format) && `${items.at(old.version)!.tokens}` !== `${item.tokens}`);
}

function changesOf(project: Project, before: readonly OldLine[], after: readonly NewLine[], format: Format): Change[] {
  return (['document', 'sentence'] as const).flatMap((kind) => {
    const olds = before.filter(({ head }) => head.kind === kind);
    const nows = after.filter((line) => line.kind === kind);
    // A file that is one document is that document, however much of it has changed.
    const whole = kind === 'document' && olds.length === 1 && nows.length === 1 && olds[0].print !== nows[0].print;
    const found = whole ? [{ kind: 'edited' as const, before: [0], after: [0] }] : lineChanges(olds, nows);
    return found.map((change): Change => {
      const lines = { before: change.before.map((at) => olds[at]), after: change.after.map((at) => nows[at]) };
      const entry = lines.after.at(0)?.entry;
      if (change.kind !== 'edited' || (entry && isRetexted(project, lines.before[0], entry, format)))
        return { kind: change.kind, ...lines };
      return { kind: lines.before[0].print === '' ? 'same' : 'annotation', ...lines };
    });
  });
}

async function planFile(
  project: Project,
  path: string,
  asked: Input & { layer?: string },
  earlier: Earlier,
  tell: Report,
  job: Job,
): Promise<FilePlan> {
  if (earlier.record?.format === 'metadata')
    throw new UserError(
      `${fileNameOf(path)} is a table of fields. Import it as one again, and its new values replace the old`,
    );
  const given = Object.entries(asked.choices).filter(([, value]) => value !== undefined);
  const {
    format = earlier.record?.name === fileNameOf(path) ? earlier.record.format : undefined,
    encoding = earlier.record?.encoding,
  } = asked;
  const input = {
    paths: [path],
    format,
    encoding,
    choices: { ...earlier.record?.choices, ...Object.fromEntries(given) },
  };
  const report: Report = (found) => {
    if (found.severity !== 'error') return tell(found);
    throw new UserError(
      `Nothing was changed, since a record that cannot be read would count as deleted. ${describeDiagnostic(found)}`,
    );
  };
  const unmatched = new Map<string, number>();
  for (const { print } of earlier.contents?.lines.map(partsOfLine) ?? [])
    unmatched.set(print, (unmatched.get(print) ?? 0) + 1);
  const choices = withProjectAbbreviations(
    project,
    withProjectSets(project, withClauseConventions(project, input.choices)),
  );
  const [part] = readFiles({ ...input, choices }, report, job);
  const after: NewLine[] = [];
  const first = new Map<string, Entry>();
  for (const entry of part.entries) {
    const { id, kind, text } = entry.item;
    const print = printOf(entry);
    // Which of a line's repeats is the new one is known only later.
    const known = unmatched.get(print) ?? 0;
    unmatched.set(print, known - 1);
    if (known <= 0) first.set(print, entry);
    after.push({
      id,
      kind,
      text,
      print,
      get entry() {
        return first.get(print);
      },
    });
    job.signal.throwIfAborted();
    await job.breathe();
  }
  const before = oldLines(project, earlier, path, new Set(after.map(({ id }) => id)));
  if (!earlier.record && before.length > 0 && after.some(({ id }) => !isCounted(id, path))) {
    const message =
      'an earlier Clauseworks imported it and kept no list of its records, so any that were deleted stay; exclude them';
    tell({ severity: 'note', file: path, message });
  }
  const layer = earlier.record ? earlier.record.layer && treeLayerOf(project, earlier.record) : asked.layer;
  const changes = changesOf(project, before, after, part.format);
  return { ...earlier, path, format: part.format, input, layer, changes };
}

const matchesIn = ({ changes }: FilePlan): number =>
  changes.filter(({ before, after }) => before.length * after.length > 0).length;

/** Of several files of one name the latest is meant, unless most of the lines are not its own and another has more of them. */
async function planNamesake(
  project: Project,
  path: string,
  input: Input & { layer?: string },
  [latest, ...others]: readonly Earlier[],
  report: Report,
  job: Job,
): Promise<FilePlan> {
  let best = await planFile(project, path, input, latest, report, job);
  for (const other of others) {
    if (matchesIn(best) > best.changes.length / 2) break;
    const plan = await planFile(project, path, input, other, () => {}, job);
    if (matchesIn(plan) > matchesIn(best)) best = plan;
  }
  return best;
}

/** Whether an import of one of these files' names stands. */
export function wasImported(project: Project, paths: readonly string[]): boolean {
  const earlierOf = earlierImports(project, undefined);
  const unrecorded = project.items.heads.filter((head) => head.import === undefined);
  return paths
    .flatMap((path) => filesAt(path))
    .some((path) => earlierOf(path)[0].record || unrecorded.some(({ id }) => isCounted(id, path)));
}

/** Refuses files that match nothing, since they would only delete what is there and add something else. */
export async function planUpdate(
  project: Project,
  input: Input & { layer?: string },
  report: Report,
  job: Job,
): Promise<FilePlan[]> {
  await project.refresh();
  const earlierOf = earlierImports(project, input.layer);
  const plans: FilePlan[] = [];
  for (const path of input.paths.flatMap((own) => filesAt(own, report)))
    plans.push(await planNamesake(project, path, input, earlierOf(path), report, job));
  const matches = (plan: FilePlan): boolean => matchesIn(plan) > 0;
  const unmatched =
    plans.find((plan) => plan.record && !matches(plan)) ?? (plans.some(matches) ? undefined : plans.at(0));
  if (plans.length === 0) throw new UserError('There is no file to update from');
  if (!unmatched) return plans;
  const name = fileNameOf(unmatched.path);
  throw new UserError(
    unmatched.record
      ? `No record of ${name} is like any of the ${counted(unmatched.changes.filter(({ before }) => before.length > 0).length, 'item')} that were imported under that name. Nothing was changed; import it as a new file`
      : `No file called ${name} has been imported${input.layer ? ` into ${input.layer}` : ''}, so there is nothing to update. Nothing was changed`,
  );
}
