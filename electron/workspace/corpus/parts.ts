/** Finding the import, layer or items that a person names. */
import { fileNameOf } from '../../../core/formats/source.ts';
import { groupBy } from '../../../core/group.ts';
import type { ImportRecord } from '../../../core/project/imports.ts';
import { layerKey } from '../../../core/project/layer.ts';
import { type Standing, standingsOf } from '../../../core/project/removals.ts';
import { UserError } from '../../files/faults.ts';
import { documentsOf } from '../documents.ts';
import type { Project } from '../project.ts';
import type { ItemHead } from '../store/items.ts';

const namedAtMost = 12;

export function listed(names: readonly string[]): string {
  return names.slice(0, namedAtMost).join(', ') + (names.length > namedAtMost ? '…' : '') || 'none';
}

/** By id. Imports of one name are numbered, and keep their numbers when one is taken back. */
export function importLabels(project: Project): Map<string, string> {
  const namesakes = [...groupBy(project.allImports, ({ name }) => name).values()];
  return new Map(
    namesakes.flatMap((own) => own.map(({ id, name }, at) => [id, own.length > 1 ? `${name}#${at + 1}` : name])),
  );
}

/** By its id or its numbered name; or else all of that name, which may be given as a path. */
function importsCalled(project: Project, name: string, among: readonly ImportRecord[]): ImportRecord[] {
  const labels = importLabels(project);
  const exact = among.filter(({ id }) => id === name || labels.get(id) === name);
  return exact.length > 0 ? exact : among.filter((own) => own.name === fileNameOf(name.replace(/[\\/]+$/, '')));
}

/** The later updates of an import's files, or of the file that an update corrected. */
function updatesOf(first: ImportRecord, imports: readonly ImportRecord[]): ImportRecord[] {
  const follows = (record: ImportRecord): boolean =>
    first.updates ? record.follows === first.follows && record.name === first.name : record.follows === first.id;
  return imports.slice(imports.indexOf(first) + 1).filter((record) => record.updates && follows(record));
}

/** An import that stands, and then the updates that corrected it. */
export function standingImport(project: Project, name: string): ImportRecord[] {
  const { imports } = project;
  const labels = importLabels(project);
  const called = importsCalled(project, name, imports);
  const found = called.some(({ updates }) => !updates) ? called.filter(({ updates }) => !updates) : called;
  if (found.length > 1) {
    const choices = found.map(({ id, layer, time }) => `${labels.get(id)} (${layer ? `into ${layer}, ` : ''}${time})`);
    throw new UserError(`Several imports are called “${name}”; name one of ${listed(choices)}`);
  }
  if (found.length === 1) return [found[0], ...updatesOf(found[0], imports)];
  if (importsCalled(project, name, project.allImports).length > 0)
    throw new UserError(`The import “${name}” has been taken back already`);
  const hint = project.items.heads.some((head) => head.import === undefined)
    ? '. Earlier versions of Clauseworks recorded no imports; remove what those brought by item, document or layer'
    : '';
  throw new UserError(
    `There is no import “${name}”; the project has ${listed(imports.map(({ id }) => labels.get(id)!))}${hint}`,
  );
}

/** The latest first. */
export function removedOf(project: Project, of: Standing['of']): Standing[] {
  return [...standingsOf(project.fates, of).values()]
    .filter(({ removed }) => removed)
    .sort((a, b) => b.action.order - a.action.order);
}

/** The import of this name that was taken back last, and the updates that went with it. */
export function removedImport(project: Project, name: string): ImportRecord[] {
  const removed = removedOf(project, 'import');
  const gone = project.allImports.filter(({ id }) => removed.some(({ subject }) => subject === id));
  const called = importsCalled(project, name, gone);
  const latest = removed.find(({ subject }) => called.some(({ id }) => id === subject));
  if (!latest) {
    const labels = importLabels(project);
    throw new UserError(
      `No import “${name}” has been taken back; those that have: ${listed(gone.map(({ id }) => labels.get(id)!))}`,
    );
  }
  return gone.filter(({ id }) =>
    removed.some(({ subject, action }) => subject === id && action.id === latest.action.id),
  );
}

/** The layer of this name that was removed last. */
export function removedLayer(project: Project, name: string): Standing {
  const removed = removedOf(project, 'layer');
  const found = removed.find((own) => own.id === name || layerKey(own.name) === layerKey(name));
  if (found) return found;
  throw new UserError(
    `No layer “${name}” has been removed; those that have: ${listed(removed.map((own) => own.name))}`,
  );
}

/** A sentence that a split or a join has replaced is out of the lists too, but was not excluded. */
export function isExcluded({ removed, cut }: ItemHead): boolean {
  return removed !== undefined && cut !== 'replaced' && cut !== 'undone';
}

/** Excluded or not. An id that only one item came under will do, and that of a split sentence names its parts. */
export function itemsNamed({ items }: Project, ids: readonly string[]): ItemHead[] {
  const heads = ids.flatMap((id) => {
    const own = items.named(id);
    const found = own ? items.heirs(own) : [...items.all].filter(({ aliases }) => aliases.includes(id));
    if (found.length === 0) throw new UserError(`The project has no item ${id}`);
    if (own || found.length === 1) return found;
    throw new UserError(`Several items came under the id ${id}; name one of ${listed(found.map((head) => head.id))}`);
  });
  return [...new Set(heads)];
}

/** A document's own item, if it has one, and its sentences. */
export function itemsOfDocument(project: Project, id: string): ItemHead[] {
  const document = documentsOf(project).find((own) => own.id === id);
  if (!document) throw new UserError(`The project has no document ${id}`);
  return [...(document.item ? [document.item] : []), ...document.sentences];
}
