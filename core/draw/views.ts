import { drawClauseTree } from './clause-tree.ts';
import { discourseViews } from './discourse/views.ts';
import { drawFigure, graphViews } from './graph/views.ts';
import { syntaxViews } from './syntax/views.ts';
import type { View } from './view.ts';

/** Without `--view`, the first that fits the record is drawn. */
export const views: readonly View[] = [
  { name: 'clauses', draw: ({ item, trees }) => trees.clauses && drawClauseTree(item, trees.clauses) },
  ...discourseViews,
  ...graphViews,
  ...syntaxViews,
  { name: 'figure', draw: (entry) => drawFigure(entry) },
];
