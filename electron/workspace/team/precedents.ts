import { z } from 'zod';
import { type Task, treeTasks } from '../../../core/project/tasks.ts';
import { excerptOf } from '../../../core/trees/links.ts';
import { examplesOfPrecedent, type Precedent, precedentSchema } from '../../../core/team/precedents.ts';
import { skeleton } from '../../../core/text/skeleton.ts';
import type { Project } from '../project.ts';
import { taskAsked } from '../task-asked.ts';
import type { Sight } from '../visibility.ts';
import { goldLayer, headNamed } from './adjudication.ts';
import { precedentsName } from './archive.ts';
import { packageOf } from './campaign.ts';
import { projectText } from './texts.ts';
import { type Row, rowGroups } from './tree-index.ts';

/** The labels of gold's markers, or of one marker, the commonest first. */
export function goldPrecedents(project: Project, wanted: (row: Row) => boolean, only?: string): Precedent[] {
  const gold = project.layers.get(goldLayer.name);
  const found = new Map<string, Precedent>();
  for (const rows of gold ? rowGroups(project, [gold], treeTasks) : []) {
    const row = rows.find(({ layer }) => layer === gold);
    if (!row || !wanted(row)) continue;
    const { task } = row;
    const { id, text } = row.item;
    for (const { marker, relation, head, dependent } of row.links) {
      if (!marker || marker !== (only ?? marker)) continue;
      const key = `${task} ${relation} ${marker}`;
      const precedent = found.get(key) ?? found.set(key, { task, marker, relation, count: 0, examples: [] }).get(key)!;
      if (precedent.count++ < examplesOfPrecedent)
        precedent.examples.push({ item: id, head: excerptOf(text, head), dependent: excerptOf(text, dependent) });
    }
  }
  return [...found.values()].sort((a, b) => b.count - a.count);
}

/** Those that came in the work package. They are only an aid, so a file that cannot be read gives none. */
export function packedPrecedents(project: Project): Precedent[] {
  try {
    return packageOf(project) ? z.array(precedentSchema).parse(JSON.parse(projectText(project, precedentsName)!)) : [];
  } catch {
    return [];
  }
}

/** For a marker in an item, from the other items. */
export function precedentsFor(project: Project, sees: Sight, id: string, marker: string, named?: Task): Precedent[] {
  const task = taskAsked(headNamed(project, id), named);
  const gold = goldPrecedents(
    project,
    ({ layer, item }) => item.id !== id && sees(layer, item.id),
    marker.toLowerCase(),
  );
  const packed = packedPrecedents(project).filter((own) => skeleton(own.marker) === skeleton(marker));
  return [...gold, ...packed].filter((own) => own.task === task);
}
