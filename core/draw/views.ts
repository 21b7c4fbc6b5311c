import type { Entry } from '../formats/format.ts';
import { drawClauseTree } from './clause-tree.ts';
import { discourseViews } from './discourse/views.ts';
import { drawFigure, graphViews } from './graph/views.ts';
import type { Scene } from './scene.ts';
import { syntaxViews } from './syntax/views.ts';
import type { View } from './view.ts';

export const views: readonly View[] = [
  { name: 'clauses', draw: ({ item, trees }) => trees.clauses && drawClauseTree(item, trees.clauses) },
  ...discourseViews,
  ...graphViews,
  ...syntaxViews,
  { name: 'figure', draw: (entry) => drawFigure(entry) },
];

/** Without a name, the first view that fits the record. */
export async function drawView(entry: Entry, name?: string): Promise<Scene | undefined> {
  for (const view of views.filter((own) => own.name === (name ?? own.name))) {
    const scene = await view.draw(entry);
    if (scene) return scene;
  }
  return undefined;
}
