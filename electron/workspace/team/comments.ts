/** An annotator's flags, the lead's answers, and the replies to those. */
import { randomUUID } from 'node:crypto';
import { layerKey } from '../../../core/project/layer.ts';
import { samePerson } from '../../../core/team/campaign.ts';
import { type Exchange, exchangeOf, type Remark } from '../../../core/team/exchange.ts';
import { groupBy } from '../../../core/team/group.ts';
import type { RecordOf } from '../../../core/team/records.ts';
import type { Project } from '../project.ts';
import type { ItemHead } from '../store/items.ts';
import type { Layer } from '../store/layers.ts';
import { campaignOf, idOf, record } from './campaign.ts';
import { isPersonal } from './layer-roles.ts';
import { rowGroups, rowsIn } from './tree-index.ts';

/** Every edit repeats its flag's comment, so a flag is known by its words. */
function flagsIn(layer: Layer, item: ItemHead): Remark[] {
  const texts = layer.tasks
    .flatMap((task) => layer.history(item.id, task))
    .flatMap(({ comment, status }) => comment ?? (status === 'flagged' ? 'Flagged, with no comment.' : []));
  return [...new Set(texts)].map((text) => ({ id: idOf(item.id, text), author: layer.name, text, after: [] }));
}

const personalLayers = (project: Project): Layer[] => project.layers.all.filter((layer) => isPersonal(project, layer));

/** One for each annotator who has said or been told something about the item. */
export function exchangesOn(
  project: Project,
  item: ItemHead,
  comments: readonly RecordOf<'comment'>[] = campaignOf(project)
    .records('comment')
    .filter((comment) => comment.item === item.id),
): Exchange[] {
  const flags = personalLayers(project).flatMap((layer) => flagsIn(layer, item));
  const said = [...flags.map((flag) => ({ ...flag, annotator: flag.author })), ...comments];
  return [...groupBy(said, ({ annotator }) => layerKey(annotator)).values()].map((own) =>
    exchangeOf(item.id, item.text, own[0].annotator, own),
  );
}

/** Those that await an answer first. */
export function allExchanges(project: Project): Exchange[] {
  const comments = groupBy(campaignOf(project).records('comment'), ({ item }) => item);
  const layers = personalLayers(project);
  const commented = new Set(
    rowGroups(project, layers, [...new Set(layers.flatMap(({ tasks }) => tasks))])
      .filter((rows) => rowsIn(rows, layers).some(({ digest }) => digest.comment))
      .map(([{ item }]) => item.id),
  );
  const isFlagged = ({ id }: ItemHead): boolean =>
    layers.some((layer) => layer.tasks.some((task) => layer.standing(id, task) === 'flagged'));
  return project.items.heads
    .filter((item) => comments.has(item.id) || commented.has(item.id) || isFlagged(item))
    .flatMap((item) => exchangesOn(project, item, comments.get(item.id) ?? []))
    .sort((a, b) => +b.open - +a.open);
}

/** The comments that others have written to an annotator. */
export function answersTo(project: Project, name = ''): { id: string; item: string }[] {
  return campaignOf(project)
    .records('comment')
    .filter(({ annotator, author }) => samePerson(annotator, name) && !samePerson(author, name))
    .map(({ id, item }) => ({ id, item }));
}

export async function addComment(
  project: Project,
  item: ItemHead,
  { annotator, author, text }: { annotator: string; author: string; text: string },
): Promise<void> {
  const exchange = exchangesOn(project, item).find((other) => layerKey(other.annotator) === layerKey(annotator));
  const after = exchange?.remarks.map(({ id }) => id) ?? [];
  const [id, time] = [randomUUID(), new Date().toISOString()];
  await record(project, { type: 'comment', id, item: item.id, annotator, author, text, after, time });
}
