import type { Found, Hit } from '../../../core/api/team.ts';
import { layerKinds } from '../../../core/project/layer.ts';
import type { Task } from '../../../core/project/tasks.ts';
import { type RarePair, rarePairs, type RepeatedText, repeatedTexts } from '../../../core/team/consistency.ts';
import { byName } from '../../../core/team/group.ts';
import { type LabelledLink, quoted, sameEnds } from '../../../core/trees/links.ts';
import { linkTest, type Query } from '../../../core/team/query.ts';
import { placeOf } from '../../../core/text/find.ts';
import { UserError } from '../../files/faults.ts';
import { clauseLabelsOf } from '../clause-labels.ts';
import type { Job } from '../jobs.ts';
import { fieldTest } from '../metadata.ts';
import type { Project } from '../project.ts';
import type { ItemHead } from '../store/items.ts';
import type { Layer } from '../store/layers.ts';
import { graphSearch } from '../study/graph-search.ts';
import { skeletonsIn, textTest } from '../text-search.ts';
import type { Sight } from '../visibility.ts';
import { comparedLayers } from './layer-roles.ts';
import { type Row, rowsByItem, rowsIn, tasksMeant } from './tree-index.ts';

/** An item that fits a query, with the trees that do and, if it speaks of links, the links that do. */
export interface Match {
  readonly item: ItemHead;
  readonly trees: readonly { readonly row: Row; readonly links: readonly LabelledLink[] }[];
}

const none: readonly never[] = [];
const isMachine = ({ kind }: Layer): boolean => kind === 'model' || kind === 'silver';

/**
 * The trees of an item that a search looks at: one layer's; or else gold, people's and imported ones, and where
 * there are none, the suggestion that an annotator would open on.
 */
function searchedRows(
  project: Project,
  sees: Sight,
  name: string | undefined,
  only?: Task,
): (position: number) => readonly Row[] {
  const layers = name ? [project.layer(name)] : project.layers.all.filter((layer) => sees(layer));
  if (!layers.every((layer) => sees(layer))) throw new UserError(`Only a lead sees the trees of “${name}”`);
  const byTask = tasksMeant(only).map((task) => rowsByItem(project, layers, task));
  const [made, suggested] = [new Set(layers.filter((layer) => !isMachine(layer))), layers.filter(isMachine)];
  const searched = (rows: readonly Row[]): Row[] => {
    const shown = rows.filter((row) => made.has(row.layer) && sees(row.layer, row.item.id));
    if (shown.length > 0) return shown;
    return rowsIn(rows, suggested)
      .filter((row) => sees(row.layer, row.item.id))
      .slice(0, 1);
  };
  return (position) => {
    const found: Row[] = [];
    for (const rows of byTask) if (rows[position].length > 0) found.push(...searched(rows[position]));
    return found;
  };
}

function disagreements(project: Project, sees: Sight, only: Task | undefined): (position: number) => boolean {
  const people = new Set(comparedLayers(project));
  const byTask = tasksMeant(only).map((task) => rowsByItem(project, [...people], task));
  return (position) =>
    byTask.some((rows) => {
      const finished = rows[position].filter(
        ({ layer, item, finished }) => people.has(layer) && finished && sees(layer, item.id),
      );
      return finished.length > 1 && finished.some(({ digest }) => digest.key !== finished[0].digest.key);
    });
}

/** In the project's order. */
export function matchesOf(project: Project, sees: Sight, query: Query): Match[] {
  const { text = '', status } = query;
  const hasWords = textTest(project, text);
  const hasFields = fieldTest(project, query.where);
  const fits = linkTest(query);
  const inGraphs = graphSearch(project, sees, query);
  const rowsAt = searchedRows(project, sees, query.layer, query.task);
  const disputed = query.disagreement ? disagreements(project, sees, query.task) : undefined;
  const needsTree = !!(fits ?? status ?? query.layer ?? query.task);
  const matches: Match[] = [];
  for (const item of project.items.heads) {
    if (!hasWords(item) && item.id !== text && !item.aliases.includes(text)) continue;
    if (!hasFields(item)) continue;
    if (disputed && !disputed(item.position)) continue;
    if (inGraphs && !fits && !inGraphs.holdsOf(item.id)) continue;
    const trees: Match['trees'][number][] = [];
    for (const row of rowsAt(item.position)) {
      if (status && !(status === 'done' ? !isMachine(row.layer) && row.finished : row.status === status)) continue;
      if (fits && !row.links.some(fits)) continue;
      const fitting = fits ? row.links.filter(fits) : none;
      const links = inGraphs?.among(row, fitting) ?? fitting;
      if (!fits || links.length > 0) trees.push({ row, links });
    }
    if (trees.length > 0 || !needsTree) matches.push({ item, trees });
  }
  return matches;
}

function hitOf({ id, text }: ItemHead, trees: Match['trees'], query: Query, link?: LabelledLink): Hit {
  const layers = trees
    .map(({ row: { layer, status } }) => ({ name: layer.name, kind: layer.kind, status }))
    .sort((a, b) => layerKinds.indexOf(a.kind) - layerKinds.indexOf(b.kind) || byName(a.name, b.name));
  const { relation, marker, depth, dependent } = link ?? {};
  const excerpt = quoted(text, dependent ?? placeOf(query.text ?? '', text));
  return { item: id, layers, relation, marker, depth, start: dependent?.[0], ...excerpt };
}

function hasLink({ links }: Match['trees'][number], link: LabelledLink): boolean {
  return links.includes(link) || links.some((other) => other.relation === link.relation && sameEnds(other, link));
}

/** The first `most` hits, and the number of all. A link that several trees have is one hit. */
export function hitsOf(matches: readonly Match[], query: Query, most: number): Found {
  const hits: Hit[] = [];
  let total = 0;
  for (const { item, trees } of matches) {
    if (!trees[0]?.links.length && ++total <= most) hits.push(hitOf(item, trees, query));
    for (const tree of trees) {
      for (const link of tree.links) {
        const isFirst = tree === trees.find((other) => other === tree || hasLink(other, link));
        if (isFirst && ++total <= most)
          hits.push(
            hitOf(
              item,
              trees.filter((other) => hasLink(other, link)),
              query,
              link,
            ),
          );
      }
    }
  }
  return { items: matches.length, total, hits };
}

/** Reads in every tree that a search looks at, and gives their labels and the project's own. Other calls get their turn meanwhile. */
export async function prepareSearch(project: Project, sees: Sight, job: Job): Promise<string[]> {
  const labels = new Set(clauseLabelsOf(project).labels.map(({ name }) => name));
  const { length } = project.items.heads;
  const skeletonOf = skeletonsIn(project);
  let rowsAt = searchedRows(project, sees, undefined);
  for (let position = 0; position < Math.min(length, project.items.heads.length); position++) {
    skeletonOf(project.items.heads[position]);
    for (const { links } of rowsAt(position)) for (const { relation } of links) labels.add(relation);
    job.progress(position / length);
    const pause = job.breathe();
    if (!pause) continue;
    await pause;
    job.signal.throwIfAborted();
    rowsAt = searchedRows(project, sees, undefined);
  }
  return [...labels].filter(Boolean).sort(byName);
}

/** Over one layer; or else over gold, and where an item has none, the finished trees that people made or imported. */
export function consistencyOf(
  project: Project,
  sees: Sight,
  layer: string | undefined,
): { repeated: RepeatedText[]; rare: RarePair[] } {
  const rowsAt = searchedRows(project, sees, layer);
  const skeletonOf = skeletonsIn(project);
  const trees = project.items.heads.flatMap((item) => {
    const rows = rowsAt(item.position).filter((row) => layer || (!isMachine(row.layer) && row.finished));
    const gold = rows.filter((row) => row.layer.kind === 'gold');
    const distinct = new Map((gold.length > 0 ? gold : rows).map((row) => [row.digest.key, row]));
    const { id, text } = item;
    return [...distinct].map(([key, { task, links }]) => ({
      item: id,
      task,
      text,
      form: skeletonOf(item),
      key,
      links,
    }));
  });
  return { repeated: repeatedTexts(trees), rare: rarePairs(trees) };
}
