/** What the lead has removed or renamed, on its way to an annotator; and work that comes back from before that. */
import { fatesTopic, repeatsTopic } from '../../../core/project/removals.ts';
import { samePerson } from '../../../core/team/campaign.ts';
import { teamRecordSchema, teamTopic } from '../../../core/team/records.ts';
import { counted } from '../../../core/text/count.ts';
import { isExcluded, listed } from '../corpus/parts.ts';
import type { Project } from '../project.ts';
import { withCurrentNames } from '../store/records.ts';
import type { WorkPackage } from './archive.ts';

/** The name under which somebody's first package went out, which is how their own project knows them. */
function firstIssuedAs(project: Project, annotator: string): string | undefined {
  return project.records
    .asWritten(teamTopic)
    .filter((record) => 'type' in record && record.type === 'issue')
    .flatMap((record) => teamRecordSchema.safeParse(record).data ?? [])
    .filter((record) => record.type === 'issue')
    .find((issue) => issue.number === 1 && samePerson(project.names.person(issue.annotator), annotator))?.annotator;
}

export function removalsToPack(
  project: Project,
  annotator: string,
): Pick<WorkPackage, 'fates' | 'repeats' | 'formerly'> {
  const { fates } = project;
  if (fates.length === 0) return {};
  const repeats = project.arrivals.takenBack.imports.size > 0 ? project.repeats : undefined;
  return { fates, repeats, formerly: firstIssuedAs(project, annotator) };
}

/** Call it before the rest of a package is saved. What it gives says, afterwards, what has left the annotator's project. */
export async function takeInRemovals(project: Project, pack: WorkPackage): Promise<() => string[]> {
  const items = project.items.heads.map(({ id, key }) => ({ id, key }));
  const layers = project.layers.all.map(({ name, stored }) => ({ name, stored }));
  await project.addRecords(repeatsTopic, pack.repeats ?? []);
  await project.addRecords(fatesTopic, pack.fates ?? []);
  await project.refresh();
  return () => {
    const gone = items.flatMap(({ id, key }) => {
      const head = project.items.keyed(key);
      if (!head || project.items.heirs(head).length === 0) return id;
      return isExcluded(head) ? `${id}${head.removed ? ` (${head.removed})` : ''}` : [];
    });
    const changed = layers.flatMap(({ name, stored }) => {
      const now = project.layers.all.find((layer) => layer.stored === stored)?.name;
      if (now === undefined) return `The lead has removed the layer ${name}.`;
      return now === name ? [] : `${name} is now called ${now}.`;
    });
    return gone.length > 0
      ? [`The lead has removed ${counted(gone.length, 'item')}: ${listed(gone)}.`, ...changed]
      : changed;
  };
}

/** A returned package under its annotator's present name, and without what has been removed here, which the notes tell. */
export function asOfNow(project: Project, pack: WorkPackage): { pack: WorkPackage; notes: string[] } {
  const { names, layers, items, arrivals } = project;
  const annotator = names.person(pack.annotator);
  const removed = layers.onceCalled(pack.annotator).filter((layer) => layer !== layers.get(annotator));
  const keys = new Map(pack.keys);
  const withheld = new Set<string>();
  const discarded = new Set<string>();
  const trees: WorkPackage['trees'][number][] = [];
  for (const tree of pack.trees) {
    const { textVersion = '', task, id } = tree.revision;
    const item = items.keyed(textVersion)?.id ?? tree.revision.item;
    if (arrivals.withholds(textVersion)) withheld.add(item);
    else if (removed.some((layer) => layer.has({ item, task, id }))) discarded.add(item);
    else trees.push({ ...tree, name: names.person(tree.name) });
  }
  const records = pack.records
    .filter((own) => own.type !== 'comment' || !arrivals.withholds(keys.get(own.item) ?? ''))
    .map((own) => withCurrentNames(own, names));
  const excluded = new Set(
    trees.flatMap(({ revision }) => items.keyed(revision.textVersion ?? '') ?? []).filter(isExcluded),
  );
  const notes = [
    !samePerson(annotator, pack.annotator) && `${pack.annotator} is now called ${annotator}.`,
    withheld.size > 0 &&
      `Left out, as their import was taken back: ${counted(withheld.size, 'item')}; to have that work, restore the import and merge again.`,
    discarded.size > 0 &&
      `Left out, as it is in a layer that was removed: earlier work on ${counted(discarded.size, 'item')}.`,
    excluded.size > 0 && `Kept for when they are restored: the work on ${counted(excluded.size, 'excluded item')}.`,
  ];
  const changes = pack.items.filter(({ version }) => !arrivals.withholds(version));
  return {
    pack: { ...pack, annotator, trees, records, items: changes },
    notes: notes.filter((note) => note !== false),
  };
}
