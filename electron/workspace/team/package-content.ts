/** Checking what a work package holds, and putting it in a project's own terms. */
import { type ItemRevision, keyOf } from '../../../core/project/item-revision.ts';
import { checked } from '../../../core/project/tasks.ts';
import { faultOfTokens, type Item, wordsOf } from '../../../core/text/item.ts';
import type { Project } from '../project.ts';
import { textVersion } from '../store/ids.ts';
import { renamed } from '../store/records.ts';
import type { WorkPackage } from './archive.ts';

/** Why a text is not the one that it claims to be, a tree does not fit its text, or a comment has no item. */
export function contentFault({ items, trees, records }: WorkPackage, project?: Project): string | undefined {
  for (const item of items) {
    if (textVersion(keyOf(item.version), item) !== item.version) return `its text of ${item.name} has been altered`;
    const fault = faultOfTokens(item);
    if (fault) return `its text of ${item.name} cannot be held, as ${fault}`;
  }
  const texts = new Map(items.map((item): [string, Item] => [item.version, item]));
  const wordsAt = (versions: readonly string[]): string =>
    versions
      .flatMap((version) => wordsOf(texts.get(version) ?? project?.items.at(version) ?? { text: '', tokens: [] }))
      .join('\n');
  const miscut = items.find(({ recut }) => recut && wordsAt(recut.from) !== wordsAt(recut.into));
  if (miscut) return `its split or join of ${miscut.name} does not keep the words`;
  for (const { item: id, textVersion: version = '', task, tree } of trees.map(({ revision }) => revision)) {
    const item = texts.get(version) ?? project?.items.at(version);
    if (!item) return `it has a tree of ${id} on a text that neither it nor the project has`;
    const fault = tree && checked(task, tree, item).fault;
    if (fault) return `its tree of ${id} cannot be held, as ${fault}`;
  }
  const names = new Set(items.map(({ name }) => name));
  const stray = records.find(
    (own) => own.type === 'comment' && !names.has(own.item) && !project?.items.named(own.item),
  );
  return stray && 'it has a comment on an item that the project lacks';
}

/**
 * The package with each item under the id that it has in the project, and without the work on those that are not
 * `wanted`, whose ids in the package are `leftOut`.
 */
export function localised(
  pack: WorkPackage,
  { items }: Project,
  wanted: (id: string) => boolean = () => true,
): WorkPackage & { readonly leftOut: string[] } {
  const keys = new Map(pack.keys);
  const leftOut = new Set<string>();
  const oldVersion = (name: string): string | undefined => items.versionsInFormat1(name).at(0);
  const keyFor = (name: string, version?: string): string => keyOf(version ?? keys.get(name) ?? oldVersion(name) ?? '');
  const idOf = (name: string, version?: string): string | undefined => items.keyed(keyFor(name, version))?.id;
  const born = pack.items.filter(({ parents, recut }) => recut && parents.length === 0);
  const origins = new Map(born.map(({ version, recut }) => [keyOf(version), recut!.from.map(keyOf)]));
  const verdicts = new Map<string, boolean>();

  /** A sentence that the package itself cuts from others is wanted if they all are. */
  function isWanted(key: string): boolean {
    if (!verdicts.has(key)) {
      const head = items.keyed(key);
      verdicts.set(key, false);
      verdicts.set(key, head ? items.family(head).some(({ id }) => wanted(id)) : !!origins.get(key)?.every(isWanted));
    }
    return verdicts.get(key)!;
  }

  /** An item that the project has yet to take from the package keeps its name. */
  function kept(name: string, version?: string): string | undefined {
    if (isWanted(keyFor(name, version))) return idOf(name, version) ?? name;
    leftOut.add(name);
    return undefined;
  }

  const revisions = pack.items.filter(({ name, version }: ItemRevision) => kept(name, version) !== undefined);
  const trees = pack.trees.flatMap(({ revision, ...layer }) => {
    const { textVersion: version = oldVersion(revision.item) } = revision;
    const item = kept(revision.item, version);
    return item === undefined ? [] : { ...layer, revision: { ...revision, item, textVersion: version } };
  });
  const records = pack.records
    .filter((own) => own.type !== 'comment' || kept(own.item) !== undefined)
    .map((own) => renamed(own, (name) => [idOf(name) ?? name]));
  const analyses = pack.analyses.flatMap(({ item: name, analyses: own }) => {
    const item = kept(name);
    return item === undefined ? [] : { item, analyses: own };
  });
  return { ...pack, items: revisions, trees, records, analyses, leftOut: [...leftOut] };
}
